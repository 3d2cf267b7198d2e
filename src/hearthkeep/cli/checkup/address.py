"""The public address, tried from here as an assistant would reach it."""

import os
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from hearthkeep.features.linking.protocol import RESOURCE_METADATA
from hearthkeep.surface.checks import Finding
from hearthkeep.surface.home import Home

if TYPE_CHECKING:
    from httpx2 import Response

_PATIENCE_SECONDS = 5


def try_the_public_address(home: Home) -> Iterator[Finding]:
    if (site := home.settings.public_url) is None:
        yield Finding("public_url", "off", "No public address is set. For one, see docs/public-address.md.")
        return
    import httpx2

    trusted = httpx2.create_ssl_context()

    try:
        with httpx2.Client(base_url=site, timeout=_PATIENCE_SECONDS, verify=trusted, trust_env=False) as http:
            named, ready = http.get(RESOURCE_METADATA), http.get("/readyz")
    except httpx2.HTTPError as error:
        if "CERTIFICATE_VERIFY_FAILED" in str(error):
            yield Finding("public_url", "problem", f"The certificate of {site} is not trusted. See the proxy's log.")
        else:
            # Many routers do not let a machine reach its own home's public address.
            advice = "Check that the server and its proxy are running, or try it from another network."
            yield Finding("public_url", "warning", f"{site} did not answer from here. {advice}")
        return
    if _fields_of(named).get("resource") == f"{site}/mcp":
        yield Finding("public_url", "ok", f"{site} leads to a Hearthkeep that goes by that address.")
        yield from _judge_the_proxy(_fields_of(ready)) if site.startswith("https:") and ready.is_success else ()
    elif named.is_server_error:
        yield Finding("public_url", "warning", f"A proxy answers at {site}, but no server behind it. Start the server.")
    else:
        advice = (
            "Set HEARTHKEEP_PUBLIC_URL for the server too, and have the proxy pass every path, and Host, unchanged."
        )
        yield Finding("public_url", "problem", f"What answers at {site} does not go by that address. {advice}")


def _judge_the_proxy(readiness: dict[str, Any]) -> Iterator[Finding]:
    shared = "so all callers share one limit on signing in"
    if "proxy" not in readiness:
        yield Finding("proxy", "warning", f"The proxy sends no X-Forwarded-For, {shared}. Have it add that header.")
    elif readiness["proxy"] != "trusted":
        advice = "Put the proxy's address in the server's FORWARDED_ALLOW_IPS."
        yield Finding("proxy", "warning", f"The proxy's X-Forwarded-For is not believed, {shared}. {advice}")
    elif os.environ.get("FORWARDED_ALLOW_IPS") == "*":
        advice = "Name the proxy's address or network instead."
        yield Finding("proxy", "warning", f"FORWARDED_ALLOW_IPS is *, so a caller may claim any address. {advice}")
    else:
        yield Finding("proxy", "ok", "The proxy passes on each caller's address, and is believed.")


def _fields_of(response: "Response") -> dict[str, Any]:
    try:
        fields = response.json()
    except ValueError:
        return {}
    return fields if isinstance(fields, dict) else {}
