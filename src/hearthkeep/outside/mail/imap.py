"""Reading one folder of an IMAP server, and changing nothing in it.

Like a web request, it goes only to an address that was judged, and ends by its deadline.
"""

import base64
import imaplib
import re
import socket
import ssl
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, field
from enum import StrEnum
from ipaddress import ip_address

from hearthkeep.errors import Invalid
from hearthkeep.outside.mail.limits import MAX_MESSAGE_BYTES, too_large
from hearthkeep.outside.web import Deadline, Trouble, WebFailure, connect, hanging_up, judged_addresses

_PATIENCE_SECONDS = 15


class Security(StrEnum):
    TLS = "tls"
    STARTTLS = "starttls"
    NONE = "none"


@dataclass(frozen=True)
class Mailbox:
    host: str
    port: int
    security: Security
    username: str
    password: str = field(repr=False)
    folder: str


class _Client(imaplib.IMAP4):
    def __init__(self, host: str, line: socket.socket) -> None:
        self._line, self.allowance = line, MAX_MESSAGE_BYTES
        super().__init__(host)

    def _create_socket(self, timeout: float | None) -> socket.socket:
        return self._line

    def read(self, size: int) -> bytes:
        """A server could announce any size, whatever it said before."""
        self._spend(size)
        return super().read(size)

    def readline(self) -> bytes:
        line = super().readline()
        self._spend(len(line))
        return line

    def _spend(self, size: int) -> None:
        self.allowance -= size
        if self.allowance < 0:
            raise WebFailure(Trouble.UNREADABLE)


class OpenFolder:
    """A message keeps its UID for as long as the folder keeps its `validity`."""

    def __init__(self, client: _Client, name: str) -> None:
        status, counts = client.select(_quoted(_in_utf7(name)), readonly=True)
        if status != "OK":
            raise WebFailure(Trouble.NOT_FOUND)
        self._client = client
        self.size = int(counts[-1] or 0)
        self.validity = int(client.response("UIDVALIDITY")[1][-1] or 0)

    def uids_after(self, uid: int) -> list[int]:
        status, lines = self._client.uid("SEARCH", f"UID {uid + 1}:*")
        if status != "OK":
            raise WebFailure(Trouble.BROKEN)
        # A range that ends in * always has the last message in it, however old.
        return sorted(found for line in lines for found in map(int, (line or b"").split()) if found > uid)

    def message(self, uid: int) -> bytes | None:
        """None if it has been deleted meanwhile. One that is too large is `Invalid`, and is not fetched."""
        self._client.allowance = 2 * MAX_MESSAGE_BYTES
        sizes = re.findall(r"RFC822\.SIZE (\d+)", str(self._fetch(uid, "RFC822.SIZE")))
        if any(int(size) > MAX_MESSAGE_BYTES for size in sizes):
            raise too_large()
        return next((each[1] for each in self._fetch(uid, "BODY.PEEK[]") if isinstance(each, tuple)), None)

    def _fetch(self, uid: int, what: str) -> list[object]:
        status, answers = self._client.uid("FETCH", str(uid), f"({what})")
        if status != "OK":
            raise WebFailure(Trouble.BROKEN)
        return answers


@contextmanager
def open_folder(mailbox: Mailbox, *, allowed: str, deadline: Deadline) -> Iterator[OpenFolder]:
    """Any trouble with the server, then or later, is a WebFailure, which holds nothing that the server said."""
    host, port, reaching = mailbox.host, mailbox.port, Deadline(_PATIENCE_SECONDS)
    addresses = judged_addresses(host, port, allowed, reaching)
    if mailbox.security is Security.NONE and not all(ip_address(each).is_loopback for each in addresses):
        raise WebFailure(Trouble.INSECURE)
    line = connect(host, port, addresses, reaching, encrypted=mailbox.security is Security.TLS)
    try:
        with closing(line), hanging_up(line, deadline):
            line.settimeout(_PATIENCE_SECONDS)
            client = _Client(host, line)
            try:
                _sign_in(client, mailbox)
                yield OpenFolder(client, mailbox.folder)
                with suppress(OSError, imaplib.IMAP4.error):
                    client.logout()
            finally:
                with suppress(OSError):
                    client.shutdown()
    except ssl.SSLCertVerificationError:
        raise WebFailure(Trouble.INSECURE) from None
    except (OSError, imaplib.IMAP4.abort):
        raise WebFailure(Trouble.NO_ANSWER) from None
    except (imaplib.IMAP4.error, ValueError):
        raise WebFailure(Trouble.UNREADABLE) from None


def _sign_in(client: _Client, mailbox: Mailbox) -> None:
    if mailbox.security is Security.STARTTLS:
        # Someone in between could hide the offer, or greet as if we were signed in already.
        if "STARTTLS" not in client.capabilities or client.state != "NONAUTH":
            raise WebFailure(Trouble.INSECURE)
        client.starttls(ssl.create_default_context())
    try:
        if "AUTH=PLAIN" in client.capabilities:
            client.authenticate("PLAIN", lambda _: f"\0{mailbox.username}\0{mailbox.password}".encode())
        else:
            client.login(_quoted(mailbox.username), mailbox.password)
    except imaplib.IMAP4.abort:
        raise
    except (imaplib.IMAP4.error, UnicodeError):
        raise WebFailure(Trouble.UNAUTHORISED) from None


def check_mailbox(mailbox: Mailbox) -> None:
    """A line break in any of these would start a command of its own."""
    given = {"server": mailbox.host, "user name": mailbox.username, "password": mailbox.password}
    for name, value in (given | {"folder": mailbox.folder}).items():
        if not re.fullmatch(r"[^\x00-\x1f\x7f]{1,255}", value):
            raise Invalid(f"Give the {name}, on one line of at most 255 characters.")
    if not 0 < mailbox.port < 2**16:
        raise Invalid("The port must be a number such as 993.")


def _quoted(text: str) -> str:
    return '"{}"'.format(re.sub(r'["\\]', r"\\\g<0>", text))


def _in_utf7(name: str) -> str:
    """IMAP's own variety of it, from RFC 3501."""

    def shifted(run: re.Match[str]) -> str:
        return f"&{base64.b64encode(run[0].encode('utf-16-be'), b'+,').decode().rstrip('=')}-"

    return re.sub(r"[^ -~]+", shifted, name.replace("&", "&-"))
