"""A full disk: it fills under load, stays full, has room again, and is full at a start."""

import random
import re
import resource
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.faults.book import Book, Outcome
from benchmarks.faults.box import Box, Run, get, new_box, plain_client
from benchmarks.faults.checker import check_everything, check_tables, let_jobs_finish
from benchmarks.faults.workload import DISK_IS_FULL, Assistant, assistant, importing, move_in, revoking, talking

_MEGABYTES = 48
# Less than any write to the database, and more than a command has to say.
_LARGEST_FILE = 2**12


@dataclass
class Disk:
    """A small tmpfs. Where none may be mounted, each process gets a limit on the size of its files instead."""

    folder: Path
    is_mounted: bool

    def fill(self, server: Run | None, but: int = 0) -> None:
        if self.is_mounted:
            with suppress(OSError), (self.folder / "ballast").open("ab", buffering=0) as ballast:
                ballast.write(bytes(max(shutil.disk_usage(self.folder).free - but, 0)))
        elif server:
            _limit(_LARGEST_FILE, server.process.pid or 0)

    def make_room(self, server: Run | None) -> None:
        (self.folder / "ballast").unlink(missing_ok=True)
        if server and not self.is_mounted:
            _limit(resource.RLIM_INFINITY, server.process.pid or 0)

    def start(self, box: Box, *arguments: object) -> Run:
        return box.start(*arguments, first=None if self.is_mounted else partial(_limit, _LARGEST_FILE))


@contextmanager
def small_disk(mount: bool = True) -> Iterator[Disk]:
    with TemporaryDirectory(prefix="hearthkeep-disk-") as folder:
        command = ["mount", "-t", "tmpfs", "-o", f"size={_MEGABYTES}m", "tmpfs", folder]
        disk = Disk(Path(folder), mount and subprocess.run(command, capture_output=True, check=False).returncode == 0)
        try:
            yield disk
        finally:
            if disk.is_mounted:
                subprocess.run(["umount", "--lazy", folder], check=True)


def run(model: str, fillings: int = 6, writes: int = 60, seed: int = 13, *, mount: bool = True) -> tuple[Book, str]:
    dice = random.Random(seed)
    with small_disk(mount) as disk, new_box(model, home=disk.folder / "home") as box:
        book = move_in(box, spares=fillings)
        with box.serving() as (server, url):
            for _ in range(fillings):
                with talking(book, url, dice) as wait_for:
                    wait_for(writes // 2)
                    errands = [importing(box, book, dice)(), revoking(box, book)]
                    disk.fill(server, but=dice.randrange(2**18))
                    wait_for(writes)
                    for errand in errands:
                        errand.finish()
                disk.make_room(server)
                check_tables(box, book)
            with assistant(book, "Ines", url, dice) as ines:
                _while_it_stays_full(box, disk, server, ines)
                disk.make_room(server)
                book.expect(ines.remember().id, "nothing could be saved once there was room")
        _starting_on_it(box, book, disk)
        book.expect(book.count(Outcome.REFUSED), "the disk never filled")
        check_everything(box, book)
    how = f"a tmpfs of {_MEGABYTES} MB" if disk.is_mounted else "a limit on file sizes, since no tmpfs could be mounted"
    return book, f"The disk filled {fillings} times under load, stayed full, and was full at a start ({how})"


def _while_it_stays_full(box: Box, disk: Disk, server: Run, ines: Assistant) -> None:
    book, kept = ines.book, ines.remember()
    let_jobs_finish(box)
    with box.database() as database:
        # A log that has grown is used again from its start, and would take writes for a while.
        database.scrub(patience=30)
    disk.fill(server)

    book.expect(DISK_IS_FULL in ines.forget(kept)["speech"], "forget did not say that the disk is full")
    book.expect(kept.texts[0] in str(ines.call("recall", query=kept.texts[0])), "recall did not answer")
    book.expect(ines.call("session_brief")["status"] == "ok", "session_brief did not answer")
    book.expect("emergency" in ines.call("recall", query="Help, I've fallen")["speech"], "a call for help was ignored")
    book.expect(get(f"{ines.url}/readyz").is_success, "the server stopped being ready, though it can read")
    with plain_client() as http:
        bearer, cookie = {"Authorization": f"Bearer {book.tokens['Ines']}"}, {"Cookie": f"hearthkeep={book.session}"}
        page, told = http.get(f"{ines.url}/memories/new", headers=cookie), {"text": "The rake is in the shed"}
        form = {**told, "who": "me", "form_token": re.findall(r'name="form_token" value="([^"]+)"', page.text)[0]}
        for response in (
            http.post(f"{ines.url}/api/memories", json=told, headers=bearer),
            http.post(f"{ines.url}/memories/new", data=form, headers=cookie),
        ):
            says_so = response.status_code == 503 and DISK_IS_FULL in response.text
            book.expect(says_so, f"{response.url.path} gave {response.status_code}, and not the reason")

    backup = disk.folder / "family.backup"
    for command in (("remember", told["text"], "--as", "Ines"), ("backup", backup)):
        refused = disk.start(box, *command)
        book.expect(not refused.succeeds() and DISK_IS_FULL in refused.log.read_text(), f"{command[0]} did not say why")
    book.expect(not list(disk.folder.glob(f"*{backup.name}*")), "half a backup was left")
    recall = disk.start(box, "recall", kept.texts[0], "--as", "Ines")
    book.expect(recall.succeeds() and kept.texts[0] in recall.printed.read_text(), "the recall command did not answer")


def _starting_on_it(box: Box, book: Book, disk: Disk) -> None:
    """It serves if SQLite has room to open the file at all."""
    disk.fill(None)
    server = disk.start(box, "serve", "--port", 0)
    book.expect(server.url() or DISK_IS_FULL in server.log.read_text(), "a start on a full disk did not say why")
    server.kill()
    disk.make_room(None)


def _limit(size: int, pid: int = 0) -> None:
    resource.prlimit(pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))
