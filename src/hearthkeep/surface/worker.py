"""The background threads of a running server: jobs, batched writes, and fetching the model."""

import logging
import threading
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial

from hearthkeep.core.records.erasure import VACUUM_JOB
from hearthkeep.errors import Outage, Refusal, without_words
from hearthkeep.store.jobs import Handler, run_next
from hearthkeep.store.outages import outage_behind, unless_out_of_order
from hearthkeep.surface.home import Home
from hearthkeep.surface.recovery import Restarts, keep_time

_TICK_SECONDS = 0.5
_AFTER_AN_OUTAGE_SECONDS = 2
_BETWEEN_WARNINGS_SECONDS = 60
_BETWEEN_LOOKS_AT_BACKUPS = 300
_RETRY_MODEL_SECONDS = (15, 60, 300, 900)

log = logging.getLogger(__name__)


def work_until_stopped(home: Home) -> None:
    with working(home):
        log.info("Running jobs, from %s", home.settings.home)
        while True:
            time.sleep(3600)


@contextmanager
def working(home: Home, *, jobs: bool = True) -> Iterator[None]:
    """Without `jobs`, it only keeps this process up to date, and leaves the rest to another."""
    stop, checked = threading.Event(), threading.Event()

    def run_jobs(lane: Mapping[str, Handler]) -> None:
        if VACUUM_JOB in lane and home.database.file and not home.lulls.take_turn():
            return
        while not stop.is_set() and run_next(home.database, lane, until=stop.is_set):
            pass

    def keep_up() -> None:
        with home.database.read() as tx:
            home.indexes.refresh(tx)
        home.follow_erasures()
        home.database.flush()
        keep_time(home)

    def check_vectors() -> None:
        if home.meanings.model and not checked.is_set():
            home.embed_everything()
            checked.set()

    def keep_backups() -> None:
        try:
            home.keep_backups()
        except (OSError, Refusal) as error:
            log.warning("No backup could be made in %s: %s", home.shelf.folder, error)
        stop.wait(_BETWEEN_LOOKS_AT_BACKUPS)

    home.meanings.leave_a_core_for_calls()
    if home.meanings.load(download=False):
        with unless_out_of_order():
            check_vectors()
    elif home.meanings.wanted:
        log.warning("Searching by keyword until the embedding model %s is here. Fetching it now.", home.meanings.name)
        # Not waited for at the end, since a download cannot be interrupted.
        threading.Thread(target=_fetch_model, args=(home, stop), name="model", daemon=True).start()
    else:
        log.info("Searching by keyword only, since no embedding model is set.")
    tasks: list[Callable[[], None]] = [keep_up, check_vectors, home.keep_the_ledger]
    if not home.database.file:
        tasks.append(Restarts(home).look)
    if jobs:
        tasks += [home.wake_model_jobs, keep_backups, *(partial(run_jobs, lane) for lane in home.lanes())]
    repeat = partial(_repeat, stop=stop, outages=_Outages())
    threads = [threading.Thread(target=repeat, args=(task,), name="worker", daemon=True) for task in tasks]
    for thread in threads:
        thread.start()
    try:
        yield
    finally:
        stop.set()
        for thread in threads:
            while thread.is_alive():
                home.models.hang_up()
                thread.join(_TICK_SECONDS)


class _Outages:
    """Every thread meets the same outage, over and over. The log tells of it once a minute."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._quiet_until = time.monotonic()

    def tell_of(self, outage: Outage) -> None:
        with self._lock:
            if (now := time.monotonic()) >= self._quiet_until:
                self._quiet_until = now + _BETWEEN_WARNINGS_SECONDS
                log.warning("Background work is held up, and is tried again every few seconds: %s", outage)


def _repeat(task: Callable[[], None], stop: threading.Event, outages: _Outages) -> None:
    while not stop.wait(_TICK_SECONDS):
        try:
            task()
        except Exception as error:  # noqa: BLE001 - the database may be away for a moment; the loop must outlive that
            if outage := outage_behind(error):
                outages.tell_of(outage)
            else:
                log.warning("Background work failed, and will be tried again: %s", without_words(error))
            stop.wait(_AFTER_AN_OUTAGE_SECONDS if outage else 5)


def _fetch_model(home: Home, stop: threading.Event) -> None:
    tries = 0
    while not home.meanings.load(download=True):
        pause = _RETRY_MODEL_SECONDS[min(tries, len(_RETRY_MODEL_SECONDS) - 1)]
        log.warning("The embedding model could not be loaded. Searching by keyword; next try in %d s.", pause)
        tries += 1
        if stop.wait(pause):
            return
    if not stop.is_set():
        log.info("The embedding model is ready. Search now goes by meaning too.")
