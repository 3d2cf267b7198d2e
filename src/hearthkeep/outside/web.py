"""One HTTP request to an address that a member typed.

It goes only to an address that was judged, through no proxy and no redirect, and ends by its deadline.
"""

import re
import socket
import ssl
import threading
from collections.abc import Iterator, Mapping
from concurrent.futures import Future
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, field
from enum import StrEnum
from http.client import HTTPConnection, HTTPException
from time import monotonic
from typing import Self
from urllib.parse import urlsplit

from hearthkeep.outside.addresses import Objection, allowances, objection
from hearthkeep.outside.routes import source_for

_PRINTABLE = re.compile(r"[!-~]{1,2000}")
_USUAL_PORTS = {"http": 80, "https": 443}
# Where a family's own devices can be. Nobody is ever advised to open the rest.
_AT_HOME = (Objection.LOCAL_NAME, Objection.LOOPBACK, Objection.PRIVATE, Objection.CARRIER, Objection.NEIGHBOUR)


class Trouble(StrEnum):
    MALFORMED = "malformed"
    CLOSED = "closed"  # until the operator opens it
    FORBIDDEN = "forbidden"
    NO_SUCH_HOST = "no_such_host"
    UNREACHABLE = "unreachable"
    INSECURE = "insecure"
    REDIRECTED = "redirected"
    UNAUTHORISED = "unauthorised"
    NOT_FOUND = "not_found"
    REJECTED = "rejected"
    BROKEN = "broken"
    NO_ANSWER = "no_answer"
    UNREADABLE = "unreadable"

    @property
    def leaves_doubt(self) -> bool:
        """Whether the request may have been acted on all the same."""
        return self in (Trouble.BROKEN, Trouble.NO_ANSWER, Trouble.UNREADABLE)


class WebFailure(Exception):
    """It holds nothing of the request or of the answer."""

    def __init__(self, trouble: Trouble) -> None:
        super().__init__(trouble)
        self.trouble = trouble


@dataclass(frozen=True)
class Url:
    """`target` is the path and the query, either of which may hold a secret."""

    scheme: str
    host: str
    port: int
    target: str = field(repr=False)

    @classmethod
    def read(cls, written: str) -> Self:
        with suppress(ValueError):
            parts = urlsplit(written)
            plain = _PRINTABLE.fullmatch(written) and "@" not in parts.netloc
            if plain and parts.scheme in _USUAL_PORTS and parts.hostname:
                target = (parts.path or "/") + (f"?{parts.query}" if parts.query else "")
                return cls(parts.scheme, parts.hostname, parts.port or _USUAL_PORTS[parts.scheme], target)
        raise WebFailure(Trouble.MALFORMED)

    @property
    def place(self) -> str:
        """As HEARTHKEEP_ALLOWED_DESTINATIONS would list it."""
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"

    @property
    def authority(self) -> str:
        return self.place.removesuffix(f":{_USUAL_PORTS[self.scheme]}")


class Deadline:
    def __init__(self, seconds: float) -> None:
        self._ends = monotonic() + seconds

    def left(self) -> float:
        if (seconds := self._ends - monotonic()) <= 0:
            raise TimeoutError
        return seconds


def fetch(
    url: Url, headers: Mapping[str, str], body: bytes | None, *, allowed: str, deadline: Deadline, most_bytes: int
) -> bytes:
    """GET, or POST if there is a body. Anything but success is a WebFailure. With no `most_bytes`, nothing is read."""
    with closing(HTTPConnection(url.host, url.port)) as http:
        addresses = judged_addresses(url.host, url.port, allowed, deadline)
        http.sock = connect(url.host, url.port, addresses, deadline, encrypted=url.scheme == "https")
        try:
            with hanging_up(http.sock, deadline):
                http.request("GET" if body is None else "POST", url.target, body, {"Host": url.authority, **headers})
                with http.getresponse() as response:
                    if not 200 <= response.status < 300:
                        raise WebFailure(_trouble_with(response.status))
                    if not most_bytes:
                        return b""
                    answer = response.read(most_bytes + 1)
                    # Hanging up looks like the end of the answer.
                    deadline.left()
        except (OSError, HTTPException):
            raise WebFailure(Trouble.NO_ANSWER) from None
    if len(answer) > most_bytes:
        raise WebFailure(Trouble.UNREADABLE)
    return answer


def check_address(written: str, allowed: str) -> None:
    """Raises WebFailure if a request to it would be refused. Nothing is sent."""
    url = Url.read(written)
    judged_addresses(url.host, url.port, allowed, Deadline(5))


def judged_addresses(host: str, port: int, allowed: str, deadline: Deadline) -> list[str]:
    """One look-up serves both to judge and to connect, so a name cannot change its answer in between."""
    found: list[str] = []

    def resolve(name: str) -> list[str]:
        found.extend(_look_up(name, port, deadline))
        return found

    if reason := objection(host, port, allowances(allowed), resolve=resolve, source_for=source_for):
        raise WebFailure(refusal_for(reason))
    return found or resolve(host)


def refusal_for(reason: Objection) -> Trouble:
    return Trouble.CLOSED if reason in _AT_HOME else Trouble.FORBIDDEN


def _look_up(name: str, port: int, deadline: Deadline) -> list[str]:
    """A resolver takes no time limit, so it runs in a thread that can be left behind."""
    found: Future[list[str]] = Future()

    def look() -> None:
        try:
            found.set_result([str(each[-1][0]) for each in socket.getaddrinfo(name, port, type=socket.SOCK_STREAM)])
        except (OSError, UnicodeError) as error:
            found.set_exception(error)

    threading.Thread(target=look, name="look-up", daemon=True).start()
    try:
        return found.result(deadline.left())
    except (OSError, UnicodeError):
        raise WebFailure(Trouble.NO_SUCH_HOST) from None


def connect(host: str, port: int, addresses: list[str], deadline: Deadline, *, encrypted: bool) -> socket.socket:
    for tried, address in enumerate(addresses):
        # An address that never answers must leave time for the others.
        share = min(len(addresses) - tried, 2)
        try:
            with socket.create_connection((address, port), deadline.left() / share) as plain:
                plain.settimeout(deadline.left())
                if not encrypted:
                    return plain.dup()
                return ssl.create_default_context().wrap_socket(plain, server_hostname=host)
        except ssl.SSLError:
            raise WebFailure(Trouble.INSECURE) from None
        except OSError:
            continue
    raise WebFailure(Trouble.UNREACHABLE)


@contextmanager
def hanging_up(line: socket.socket, deadline: Deadline) -> Iterator[None]:
    """A socket's own timeout bounds each read, which an answer that trickles in would never meet."""
    with socket.fromfd(line.fileno(), line.family, line.type) as twin:

        def hang_up() -> None:
            with suppress(OSError):
                twin.shutdown(socket.SHUT_RDWR)

        timer = threading.Timer(deadline.left(), hang_up)
        timer.start()
        try:
            yield
        finally:
            timer.cancel()
            timer.join()


def _trouble_with(status: int) -> Trouble:
    if status in (401, 403):
        return Trouble.UNAUTHORISED
    if status == 404:
        return Trouble.NOT_FOUND
    return {3: Trouble.REDIRECTED, 4: Trouble.REJECTED}.get(status // 100, Trouble.BROKEN)
