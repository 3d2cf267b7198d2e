"""PostgreSQL restarted under load, cleanly and by a crash, and then put back to before its last commits."""

import random
import subprocess
import time

from benchmarks.faults.book import ABSENT, Book
from benchmarks.faults.box import Box, get, new_box, until
from benchmarks.faults.checker import check_everything, check_tables
from benchmarks.faults.workload import Assistant, assistant, importing, move_in, revoking, talking
from benchmarks.postgres import Cluster, Stopping, cluster

_MODES: tuple[Stopping, ...] = ("immediate", "fast")


def run(model: str, restarts: int = 6, writes: int = 40, seed: int = 13) -> tuple[Book, str]:
    dice, slowest_return = random.Random(seed), 0.0
    with cluster(fsync="on", wal_recycle="off") as postgres, new_box(model, database_url=postgres.url) as box:
        book = move_in(box, spares=restarts)
        with box.serving() as (server, url):
            for number in range(restarts):
                with talking(book, url, dice) as wait_for:
                    errand = revoking(box, book) if number % 2 else importing(box, book, dice)()
                    wait_for(writes)
                    postgres.stop(_MODES[number % 2])
                    wait_for(writes // 4)
                    _check_refusals(book, url)
                    slowest_return = max(slowest_return, _start_again(postgres, url))
                    wait_for(writes // 4)
                errand.finish()
            with assistant(book, "Ines", url, dice) as ines:
                _lose_the_last_commits(box, postgres, ines)
            book.expect(server.process.is_alive(), "the server ended")
        check_everything(box, book, postgres.folder / "data")
    times = f"slowest refusal {book.slowest_refusal:.2f} s, ready again within {slowest_return:.2f} s"
    return book, f"{restarts} restarts of PostgreSQL, half by a crash ({book.codes[503]} answers of 503, {times})"


def _start_again(postgres: Cluster, url: str) -> float:
    """Gives the seconds from then until the server is ready."""
    postgres.start()
    began = time.monotonic()
    until(lambda: get(f"{url}/readyz").is_success, "the server to be ready again")
    return time.monotonic() - began


def _check_refusals(book: Book, url: str) -> None:
    headers = {"Authorization": f"Bearer {book.tokens['Ines']}", "Cookie": f"hearthkeep={book.session}"}
    for path, wanted in (("/healthz", 200), ("/readyz", 503), ("/api/memories", 503), ("/memories", 503)):
        code = get(url + path, headers).status_code
        book.expect(code == wanted, f"{path} gave {code} while the database was away")


def _lose_the_last_commits(box: Box, postgres: Cluster, ines: Assistant) -> None:
    """As when a standby that lagged takes over. What it lacks is lost, but an erasure must hold and search go on."""
    book, forgotten, data = ines.book, ines.remember(), postgres.folder / "data"
    postgres.stop()
    subprocess.run(["cp", "-a", data, data.with_name("earlier")], check=True)
    _start_again(postgres, ines.url)
    forgotten_id, lost = forgotten.id, [ines.remember() for _ in range(5)]
    ines.forget(forgotten)
    ines.call("recall", query=lost[-1].texts[0])
    postgres.stop()
    data.rename(data.with_name("later"))
    data.with_name("earlier").rename(data)
    _start_again(postgres, ines.url)
    for item in lost:
        item.possible = {ABSENT}
    text = ines.remember().texts[0]
    until(lambda: text in str(ines.call("recall", query=text).get("memories")), "a new memory to be found")
    bearer = {"Authorization": f"Bearer {book.tokens['Ines']}"}
    until(lambda: get(f"{ines.url}/api/memories/{forgotten_id}", bearer).status_code == 404, "the erasure to hold")
    check_tables(box, book)
