"""The names by which this server may be reached, and what a request says of where it came and from whom."""

import re
from ipaddress import IPv6Address, IPv6Network
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.requests import HTTPConnection
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from hearthkeep.settings import LOOPBACK, Settings

# A probe knows the server by its address alone, and learns nothing from the answer.
_ANY_HOST = ("/healthz", "/readyz")


def known_hosts(settings: Settings, listening_on: str) -> frozenset[str]:
    names = {*LOOPBACK, *(name.strip() for name in settings.allowed_hosts.split(",") if name.strip())}
    if listening_on not in ("0.0.0.0", "::"):
        names.add(f"[{listening_on}]" if ":" in listening_on else listening_on)
    if settings.public_url:
        names.add(urlsplit(settings.public_url).netloc)
    return frozenset(map(_without_port, names))


def site_of(request: HTTPConnection, settings: Settings) -> str:
    """The public address if there is one, and otherwise the one that this request came by."""
    return settings.public_url or origin_of(request, settings)


def origin_of(request: HTTPConnection, settings: Settings) -> str:
    """As the browser sees it. A proxy in front of the public address may not say that it took the TLS off."""
    host = request.headers["host"].lower()
    if settings.public_url and urlsplit(settings.public_url).netloc == host:
        return settings.public_url
    return f"{request.url.scheme}://{host}"


def address_of(request: HTTPConnection) -> str:
    """Whom to count attempts against. One IPv6 network has more addresses than any limit, so it counts as one."""
    host = request.client.host if request.client else ""
    try:
        return str(IPv6Address(host).ipv4_mapped or IPv6Network((host, 64), strict=False))
    except ValueError:
        return host


def bearer_token(request: HTTPConnection) -> str | None:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


class OnlyKnownHosts:
    """Checking Host keeps a web page from reaching the server under its own name, through the family's browser."""

    def __init__(self, app: ASGIApp, hosts: frozenset[str]) -> None:
        self._app, self._hosts = app, hosts

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        checked = scope["type"] == "http" and scope["path"] not in _ANY_HOST
        if checked and _without_port(Headers(scope=scope).get("host", "")) not in self._hosts:
            sentence = "Hearthkeep does not go by this name. To allow it, add it to HEARTHKEEP_ALLOWED_HOSTS."
            await PlainTextResponse(sentence, 421)(scope, receive, send)
        else:
            await self._app(scope, receive, send)


def _without_port(host: str) -> str:
    return re.sub(r":[0-9]{1,5}\Z", "", host.lower())
