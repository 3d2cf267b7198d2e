"""What goes on while the tools are timed. Each gives a way to ask whether it still does."""

import json
import sqlite3
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

from benchmarks.serving import environment
from hearthkeep.store.database import SQLITE_FILE
from hearthkeep.store.engine import BUSY_SECONDS


@contextmanager
def importing(turns: Sequence[dict[str, str]], folder: Path) -> Iterator[Callable[[], bool]]:
    """Into the same household. It starts when it is first asked after, and is stopped when the phase ends."""
    file, running = folder / "more.jsonl", list[subprocess.Popen[bytes]]()
    rows = (turn | {"text": f"{turn['text']} Again, {n}."} for n, turn in enumerate(turns))
    file.write_text("\n".join(map(json.dumps, rows)), encoding="utf-8")
    command = [sys.executable, "-m", "hearthkeep", "import", file, "--as", "Ines", "--audience", "household", "--json"]

    def goes_on() -> bool:
        if not running:
            running.append(subprocess.Popen(command, env=environment(folder), stdout=subprocess.DEVNULL))
            before = _count(folder, "imported_records")
            while running[0].poll() is None and _count(folder, "imported_records") == before:
                time.sleep(0.1)
        return running[0].poll() is None

    try:
        yield goes_on
    finally:
        for process in running:
            process.kill()
            process.wait()


@contextmanager
def embedding_again(folder: Path) -> Iterator[Callable[[], bool]]:
    """As after a change of model. When it is half done, it is set back to its beginning."""
    everything = _count(folder, "embeddings")

    def begin() -> None:
        with closing(sqlite3.connect(folder / SQLITE_FILE, timeout=BUSY_SECONDS)) as database, database:
            database.execute("UPDATE embeddings SET model = 'earlier'")

    def goes_on() -> bool:
        left = _count(folder, "embeddings WHERE model = 'earlier'")
        if 0 < left < everything / 2:
            begin()
        return left > 0

    begin()
    yield goes_on


def _count(folder: Path, rows: str) -> int:
    with closing(sqlite3.connect(folder / SQLITE_FILE)) as database:
        return int(database.execute(f"SELECT count(*) FROM {rows}").fetchone()[0])
