"""Writing a file that holds the family's words: for its owner's eyes only, and whole or not at all."""

import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from tempfile import mkstemp
from typing import BinaryIO

from hearthkeep.errors import Invalid

if sys.platform != "win32":
    import fcntl

UNFINISHED = ".unfinished"
_OURS = f".hearthkeep{UNFINISHED}"


@contextmanager
def written_privately(path: Path) -> Iterator[BinaryIO]:
    """A file that was there before stays as it was until the new one is safely on the disk."""
    if str(path) == "-":
        raise Invalid("This is not written to standard output. Give the name of a file.")
    if path.exists() and not path.is_file():
        raise Invalid(f"{path} is a folder or a device. Give the name of a file.")
    remove_abandoned(path.parent)
    try:
        descriptor, name = mkstemp(_OURS, f".{path.name}.", path.parent)
    except OSError as error:
        raise Invalid(f"Nothing can be written in {path.parent.absolute()}: {error.strerror}.") from None
    try:
        with _in_use(descriptor):
            with os.fdopen(descriptor, "wb") as file:
                yield file
                file.flush()
                os.fsync(descriptor)
            Path(name).replace(path)
    finally:
        Path(name).unlink(missing_ok=True)
    # Windows cannot open a folder, and has no need to.
    with suppress(OSError):
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def remove_abandoned(folder: Path) -> None:
    """What a writer left when it was killed. An empty file holds no words, and its writer may be about to lock it."""
    for path in folder.glob(f".*{_OURS}"):
        with suppress(OSError):
            if path.is_file() and path.stat().st_size:
                if sys.platform != "win32":
                    with path.open("rb") as file:
                        fcntl.flock(file, fcntl.LOCK_SH | fcntl.LOCK_NB)
                path.unlink()


@contextmanager
def _in_use(descriptor: int) -> Iterator[None]:
    """The lock outlasts the descriptor, but not the process. Windows needs none: it removes no file that is open."""
    with ExitStack() as held:
        if sys.platform != "win32":
            held.callback(os.close, locked := os.dup(descriptor))
            # A disk that has no locks refuses the remover's too.
            with suppress(OSError):
                fcntl.flock(locked, fcntl.LOCK_EX)
        yield
