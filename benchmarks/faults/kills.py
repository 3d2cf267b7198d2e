"""kill -9 under mixed writes: at random moments, and at the worst ones."""

import os
import pkgutil
import random
import signal
import threading
import time
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta
from functools import partial

from benchmarks.faults.book import Book
from benchmarks.faults.box import Box, new_box, until
from benchmarks.faults.checker import check_everything, check_tables
from benchmarks.faults.workload import Errand, importing, move_in, revoking, talking
from hearthkeep.core.records.erasure import VACUUM_AFTER
from hearthkeep.surface.lulls import QUIET_FOR

# Where each is, and the most seconds into it that the signal comes. With None, it comes as the function returns.
_MIGRATION = ("hearthkeep.store.migrations:upgrade", 0.05)
_WORST_MOMENTS = {
    "before a forget's commit": ("hearthkeep.features.remembering.forgetting:erase", None),
    "in a scrub": ("hearthkeep.store.database:Database.scrub", 0.0),
    "in a VACUUM": ("hearthkeep.store.database:Database.vacuum", 0.01),
    "in a backup": ("hearthkeep.store.backups.writing:write_backup", 0.02),
}
_AT_RANDOM, _STARTING = "at random", "while starting"


@dataclass(frozen=True)
class _Trap:
    """Set in a server's own process, which it has killed by its pid."""

    function: str
    seconds: float | None

    def __call__(self) -> None:
        owner_name, _, name = self.function.replace(":", ".").rpartition(".")
        owner = pkgutil.resolve_name(owner_name)
        real, kill = getattr(owner, name), partial(os.kill, os.getpid(), signal.SIGKILL)

        def fatal(*arguments: object, **named: object) -> None:
            if self.seconds is not None:
                threading.Timer(self.seconds, kill).start()
            real(*arguments, **named)
            kill()

        setattr(owner, name, fatal)


def run(model: str, rounds: int = 100, most_writes: int = 30, seed: int = 13) -> tuple[Book, str]:
    dice = random.Random(seed)
    # The first of these leaves something to rewrite and to back up.
    cycle = [*_WORST_MOMENTS, _STARTING, *[_AT_RANDOM] * 7]
    moments = [_AT_RANDOM, *cycle * rounds][:rounds]
    with new_box(model) as box:
        migrating = box.serve(_trap(*_MIGRATION, dice))
        migrating.succeeds()
        book = move_in(box, spares=rounds // 3 + 1)
        book.expect(migrating.process.exitcode == -signal.SIGKILL, "the migration was not killed")
        cut_short: list[Callable[[], Errand]] = []
        for number, moment in enumerate(moments):
            errand = [importing(box, book, dice)] if number % 6 == 0 else []
            errand += [partial(revoking, box, book)] if number % 3 == 1 else []
            if not _round(box, book, moment, errand, dice.randint(4, most_writes), dice) and number % 6 == 0:
                cut_short += errand
        for start in cut_short:
            book.expect(start().finish(), "an import that was cut short could not be run again")
        # What a killed backup left is removed after a day.
        box.clock.move(timedelta(days=1))
        check_everything(box, book)
    counts = ", ".join(f"{count} {moment}" for moment, count in Counter(moments).most_common())
    return book, f"{rounds} rounds of kill -9 ({counts}), after one in a migration"


def _round(
    box: Box, book: Book, moment: str, errands: list[Callable[[], Errand]], writes: int, dice: random.Random
) -> bool:
    """Gives whether the commands that ran beside the server had finished."""
    hours = int(moment == "in a backup")
    box.clock.move(VACUUM_AFTER + timedelta(hours=hours))
    box.env["HEARTHKEEP_BACKUP_EVERY_HOURS"] = str(hours)
    server = box.serve(_trap(*_WORST_MOMENTS[moment], dice) if moment in _WORST_MOMENTS else None)
    running = []
    if moment == _STARTING:
        time.sleep(dice.uniform(0, 0.4))
    elif url := server.url():
        check_tables(box, book)
        running = [start() for start in errands]
        with talking(book, url, dice) as wait_for:
            if moment == _AT_RANDOM:
                wait_for(writes)
                server.kill()
            until(partial(_has_ended, box, server.process.is_alive, moment), f"a kill {moment}")
    for each in (server, *(errand.run for errand in running)):
        each.kill()
    book.expect(server.process.exitcode == -signal.SIGKILL, f"a server ended by itself: {server.log.read_text()}")
    return sum(errand.finish() for errand in running) == len(errands)


def _has_ended(box: Box, is_alive: Callable[[], bool], moment: str) -> bool:
    if moment == "in a VACUUM":
        box.clock.move(2 * QUIET_FOR)
    return not is_alive()


def _trap(function: str, within: float | None, dice: random.Random) -> _Trap:
    return _Trap(function, within and dice.uniform(0, within))
