"""What a courier may touch. It judges what is done, not what was asked, so no option or redirect gets round it."""

import os
import socket
import sys
import zoneinfo
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from hearthkeep.outside.addresses import Allowance, objection
from hearthkeep.outside.messages.errand import Outcome
from hearthkeep.outside.routes import Probe, source_for

_OTHER_WAYS_OUT = (
    "socket.sendto",
    "socket.sendmsg",
    "subprocess.",
    "syslog.",
    "os.exec",
    "os.fork",
    "os.posix_spawn",
    "os.spawn",
    "os.startfile",
    "os.system",
)


class Halt(BaseException):
    """Ends the errand. It is no Exception, so that a plug-in does not catch it and carry on."""

    def __init__(self, outcome: Outcome) -> None:
        self.outcome = outcome


class Fence:
    def __init__(
        self, allowed: Sequence[Allowance], library: Path, note: Callable[[Outcome], None], *, rehearsal: bool
    ) -> None:
        self._allowed, self._note, self._rehearsal = allowed, note, rehearsal
        self._readable = [each.resolve() for each in (library, *map(Path, zoneinfo.TZPATH))]
        self._getaddrinfo = socket.getaddrinfo
        self._judged: set[tuple[str, int]] = set()

    def put_up(self) -> None:
        """For the rest of this process's life: an audit hook cannot be removed."""
        socket.getaddrinfo = self._look_up
        sys.addaudithook(self._audit)

    def _look_up(self, host: Any, port: Any, *more: Any, **options: Any) -> list[Any]:
        """One look-up serves both to judge and to connect, so a name cannot change its answer in between."""
        found: list[Any] = []

        def resolve(name: str) -> list[str]:
            found.extend(self._getaddrinfo(name, port, *more, **options))
            return [each[-1][0] for each in found]

        self._note(Outcome.NO_SUCH_HOST)
        if objection(str(host), int(port), self._allowed, resolve=resolve, source_for=source_for):
            raise Halt(Outcome.FORBIDDEN)
        if not found:
            resolve(host)
        self._judged.update(each[-1][:2] for each in found)
        return found

    def _audit(self, event: str, arguments: tuple[Any, ...]) -> None:
        if event == "socket.connect" and not isinstance(arguments[0], Probe):
            self._connecting(arguments[1])
        elif event == "open":
            self._opening(arguments[0], arguments[2])
        elif event in ("socket.gethostbyname", "socket.gethostbyaddr"):
            # smtplib asks for the server's own name, and does well without.
            raise socket.gaierror(socket.EAI_NONAME, "not looked up")
        elif event.startswith(_OTHER_WAYS_OUT):
            raise Halt(Outcome.UNSUPPORTED)

    def _connecting(self, address: Any) -> None:
        if not isinstance(address, tuple) or address[:2] not in self._judged:
            raise Halt(Outcome.FORBIDDEN)
        if self._rehearsal:
            raise Halt(Outcome.READY)
        self._note(Outcome.UNREACHABLE)

    def _opening(self, file: Any, flags: int) -> None:
        """Python's modules, Apprise's icons and time zones may be read. Nothing may be written."""
        if isinstance(file, int) or file == os.devnull:
            return
        path = Path(os.fsdecode(file)).resolve()
        is_library = path.suffix in (".py", ".pyc") or any(map(path.is_relative_to, self._readable))
        if not is_library or flags & (os.O_WRONLY | os.O_RDWR):
            raise PermissionError("a courier does not open the server's files")
