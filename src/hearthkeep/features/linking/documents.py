"""Client ID metadata documents: a client whose id is the address of a page that describes it.

Reading one is a request that leaves the machine, so it is made only to hosts that the operator has listed.
"""

import asyncio
import json
import re
from typing import Any

from hearthkeep.errors import Invalid
from hearthkeep.features.linking.clients import Client, Kind, own_name
from hearthkeep.features.linking.redirects import checked_redirects
from hearthkeep.settings import Settings

MAX_DOCUMENT_BYTES = 2**14
PATIENCE_SECONDS = 5.0

_ADDRESS = re.compile(r"https://(?P<host>[a-z0-9.-]+(:[0-9]{1,5})?)(/(?!\.\.?(/|\Z))[\w.~-]{1,100}){1,10}", re.ASCII)
_UNREADABLE = "This assistant's own site did not say who it is, so nothing was connected. Try again later."


def document_hosts(settings: Settings) -> frozenset[str]:
    return frozenset(settings.client_document_hosts.lower().replace(",", " ").split())


def is_a_document(client_id: str, settings: Settings) -> bool:
    address = _ADDRESS.fullmatch(client_id)
    return address is not None and address["host"] in document_hosts(settings)


def published_client(url: str) -> Client:
    try:
        document: Any = json.loads(download(url))
    except (ValueError, RecursionError):
        raise Invalid(_UNREADABLE) from None
    match document:
        case {"client_id": str(client_id), "client_name": str(name), "redirect_uris": [*uris]} if (
            client_id == url and all(isinstance(uri, str) for uri in uris)
        ):
            return Client(url, Kind.PUBLISHED, own_name(name), checked_redirects(uris))
    raise Invalid(_UNREADABLE)


def download(url: str) -> bytes:
    """Redirects are not followed. The time limit is on the whole, which a slow trickle cannot stretch."""
    # Imported late, so that commands start quickly.
    import httpx2

    async def read() -> bytes:
        body, headers = b"", {"Accept": "application/json", "Accept-Encoding": "identity"}
        async with httpx2.AsyncClient() as http, http.stream("GET", url, headers=headers) as response:
            response.raise_for_status()
            async for chunk in response.aiter_raw():
                body += chunk
                if len(body) > MAX_DOCUMENT_BYTES:
                    raise Invalid(_UNREADABLE)
        return body

    try:
        return asyncio.run(asyncio.wait_for(read(), PATIENCE_SECONDS))
    except (httpx2.HTTPError, OSError):
        raise Invalid(_UNREADABLE) from None
