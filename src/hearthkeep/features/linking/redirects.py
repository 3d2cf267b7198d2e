"""Where a member's browser may be sent with a code."""

import re
from collections.abc import Iterable, Sequence
from urllib.parse import urlencode, urlsplit

from hearthkeep.errors import Invalid

MAX_REDIRECTS = 10
MAX_REDIRECT_LENGTH = 500

# Stricter than RFC 3986, so that a browser cannot find another host in an address than the one shown for it.
_PORT = r"(:[0-9]{1,5})?"
_REST = r"([/?][\w.~!$&'()*+,;=:@%/?-]*)?"
_HTTPS = re.compile(rf"https://[a-z0-9.-]+{_PORT}{_REST}", re.ASCII | re.IGNORECASE)
_LOOPBACK = re.compile(rf"http://(?P<host>127\.0\.0\.1|localhost|\[::1\]){_PORT}(?P<rest>{_REST})", re.ASCII)
_APP = re.compile(rf"(?P<scheme>[a-z][a-z0-9.+-]+):(//[\w.-]+{_PORT}|(?=/)){_REST}", re.ASCII)
# A browser or the system acts on these itself, so they belong to no app.
_NOT_PRIVATE = re.compile(
    r".*https?|.*script|data|file|filesystem|blob|about|view-source|jar|content|intent|chrome.*|ms-.*"
    r"|s?ftps?|wss?|smb|ssh|telnet|mailto|tel|sms"
)


def checked_redirects(uris: Iterable[str]) -> tuple[str, ...]:
    distinct = tuple(dict.fromkeys(uris))
    if len(distinct) > MAX_REDIRECTS or any(len(uri) > MAX_REDIRECT_LENGTH for uri in distinct):
        raise Invalid(f"Give at most {MAX_REDIRECTS} redirect addresses, of up to {MAX_REDIRECT_LENGTH} characters.")
    if not all(_HTTPS.fullmatch(uri) or is_loopback(uri) or _is_an_apps(uri) for uri in distinct):
        raise Invalid(
            "A redirect address must begin with https://, or http://127.0.0.1, or an app's own scheme. "
            "It cannot hold a space, a user name or a # sign."
        )
    return distinct


def is_registered(uri: str, registered: Sequence[str]) -> bool:
    """Letter for letter, but for a loopback port: a native app takes whichever is free (RFC 8252)."""
    return _without_loopback_port(uri) in map(_without_loopback_port, registered)


def is_loopback(uri: str) -> bool:
    return _LOOPBACK.fullmatch(uri) is not None


def destination(uri: str) -> str:
    """In words for the member who decides."""
    url = urlsplit(uri)
    if url.scheme == "https":
        return url.netloc.lower()
    if is_loopback(uri):
        return "a program on this device"
    return f"an app on this device ({url.scheme}{f'://{url.netloc}' if url.netloc else ''})"


def with_query(uri: str, **parameters: str) -> str:
    """The address's own query is kept as it was written, and empty parameters are left out."""
    return uri + ("&" if "?" in uri else "?") + urlencode({name: value for name, value in parameters.items() if value})


def _is_an_apps(uri: str) -> bool:
    app = _APP.fullmatch(uri)
    return app is not None and not _NOT_PRIVATE.fullmatch(app["scheme"])


def _without_loopback_port(uri: str) -> str:
    loopback = _LOOPBACK.fullmatch(uri)
    return f"http://{loopback['host']}{loopback['rest']}" if loopback else uri
