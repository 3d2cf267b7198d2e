"""A machine for things to go wrong on: a data folder, a clock that can be set, and real processes."""

import os
import re
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from functools import partial
from multiprocessing.process import BaseProcess
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar

import httpx2

from benchmarks.serving import environment
from hearthkeep.features import load_features
from hearthkeep.settings import Settings
from hearthkeep.store.database import Database
from hearthkeep.surface import commands
from hearthkeep.surface.home import Home
from tests import forking

T = TypeVar("T")

# A Tuesday, at noon in Chicago.
BEGINNING = datetime(2030, 3, 12, 17, tzinfo=UTC)
_PATIENCE_SECONDS = 120


@dataclass(frozen=True)
class SharedClock:
    """It keeps real time from wherever it was set, in every process that has it."""

    file: Path

    def __call__(self) -> datetime:
        return datetime.fromtimestamp(time.time() + float(self.file.read_text()), UTC)

    def set(self, moment: datetime) -> None:
        (new := self.file.with_suffix(".new")).write_text(str(moment.timestamp() - time.time()))
        new.replace(self.file)

    def move(self, by: timedelta) -> None:
        self.set(self() + by)


@dataclass(frozen=True)
class Run:
    """One process. What it prints may have words in it, and its log may not."""

    process: BaseProcess
    printed: Path
    log: Path

    def url(self) -> str | None:
        """Of a server, once it answers. None if it has ended."""

        def answering() -> str | bool:
            if found := re.search(r"Serving MCP at (\S+)/mcp", self.log.read_text()):
                with suppress(httpx2.TransportError):
                    get(f"{found[1]}/healthz")
                    return found[1]
            return not self.process.is_alive()

        url = until(answering, "a server to start")
        return url if isinstance(url, str) else None

    def succeeds(self) -> bool:
        self.process.join(_PATIENCE_SECONDS)
        return self.process.exitcode == 0

    def kill(self) -> None:
        self.process.kill()
        self.process.join()


@dataclass
class Box:
    """Logs are kept in `folder`, which a full disk under `home` leaves alone."""

    folder: Path
    home: Path
    model: str
    database_url: str | None = None
    env: dict[str, str] = field(default_factory=dict)
    runs: list[Run] = field(default_factory=list)

    @property
    def clock(self) -> SharedClock:
        return SharedClock(self.folder / "clock")

    def start(self, *arguments: object, first: Callable[[], object] | None = None) -> Run:
        """`first` runs in the new process, before the command does."""
        printed, log = (self.folder / f"{len(self.runs)}.{ending}" for ending in ("printed", "log"))
        log.touch()
        ours = {"HEARTHKEEP_EMBEDDING_MODEL": self.model, "HEARTHKEEP_DATABASE_URL": self.database_url or ""}
        env, prepare = environment(self.home, ours | self.env), partial(_prepare, self.clock, first)
        self.runs.append(
            Run(forking.start(arguments, env, self.folder, os.devnull, printed, log, prepare), printed, log)
        )
        return self.runs[-1]

    def serve(self, first: Callable[[], object] | None = None) -> Run:
        return self.start("serve", "--port", 0, first=first)

    @contextmanager
    def serving(self, first: Callable[[], object] | None = None) -> Iterator[tuple[Run, str]]:
        server = self.serve(first)
        if (url := server.url()) is None:
            raise RuntimeError(f"The server did not start: {server.log.read_text()}")
        yield server, url
        server.process.terminate()
        server.process.join(_PATIENCE_SECONDS)

    def opened(self) -> Home:
        """For setting up. Opening applies the ledger, so what is checked goes by `database`."""
        settings = Settings(home=self.home, database_url=self.database_url, embedding_model="none")
        return Home(settings, load_features(), clock=self.clock)

    def database(self) -> closing[Database]:
        return closing(Database(self.home, self.database_url, self.clock))


@contextmanager
def new_box(model: str, *, home: Path | None = None, database_url: str | None = None) -> Iterator[Box]:
    with TemporaryDirectory(prefix="hearthkeep-faults-") as folder:
        box = Box(Path(folder), home or Path(folder, "home"), model, database_url)
        box.clock.set(BEGINNING)
        try:
            yield box
        finally:
            for run in box.runs:
                run.kill()


def get(url: str, headers: Mapping[str, str] | None = None) -> httpx2.Response:
    with plain_client() as http:
        return http.get(url, headers=headers)


def plain_client() -> httpx2.Client:
    """Nothing here is HTTPS, and loading certificates would take longer than most calls."""
    return httpx2.Client(timeout=60, trust_env=False, verify=False)


def until(condition: Callable[[], T], what: str) -> T:
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Waited in vain for {what}.")
        time.sleep(0.03)
    return result


def _prepare(clock: SharedClock, first: Callable[[], object] | None) -> None:
    commands.Home = partial(Home, clock=clock)
    if first:
        first()
