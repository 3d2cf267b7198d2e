"""A damaged model cache. The cache is a copy, and the hub a mock on loopback that is down at first."""

import random
import shutil
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

import numpy as np
from sqlalchemy import select

from benchmarks.faults.book import Book
from benchmarks.faults.box import Box, get, new_box, until
from benchmarks.faults.checker import check_everything
from benchmarks.faults.workload import assistant, move_in, talking
from hearthkeep.core.household.roster import household_ids
from hearthkeep.core.records.reading import stored_records
from hearthkeep.core.search.embeddings import stored_vectors
from hearthkeep.core.search.meanings import Meanings
from hearthkeep.core.search.tables import embeddings
from hearthkeep.outside.embedder import model_files
from hearthkeep.surface import worker


def _flip_a_bit(link: Path) -> None:
    """One that leaves the file readable: the case of a letter in the tokenizer, and most likely a weight otherwise."""
    content = bytearray(link.read_bytes())
    content[content.find(b'"barn"') + 1 or len(content) // 2] ^= 0x20
    link.write_bytes(content)


DAMAGES: dict[str, Callable[[Path], object]] = {
    "a flipped bit": _flip_a_bit,
    "truncated": lambda link: link.write_bytes(link.read_bytes()[: link.stat().st_size // 2]),
    "empty": lambda link: link.write_bytes(b""),
    "missing": lambda link: (link.resolve().unlink(), link.unlink()),
    "a broken link": lambda link: link.resolve().unlink(),
}
TOKENIZER, WEIGHTS = 0, 1
_EVERY_CASE = [(damage, file) for damage in DAMAGES for file in (TOKENIZER, WEIGHTS)]


class _Hub(ThreadingHTTPServer):
    def __init__(self, snapshot: Path) -> None:
        super().__init__(("127.0.0.1", 0), _Files)
        self.snapshot, self.is_up = snapshot, False


class _Files(BaseHTTPRequestHandler):
    server: _Hub

    def do_HEAD(self) -> Path | None:
        file = self.server.snapshot / self.path.partition("/resolve/")[2].partition("/")[2]
        if not (self.server.is_up and file.is_file()):
            self.send_error(403)
            return None
        self.send_response(200)
        about = {"X-Repo-Commit": self.server.snapshot.name, "ETag": f'"{file.resolve().name}"'}
        for name, value in {**about, "Content-Length": str(file.stat().st_size)}.items():
            self.send_header(name, value)
        self.end_headers()
        return file

    def do_GET(self) -> None:
        if file := self.do_HEAD():
            self.wfile.write(file.read_bytes())

    def log_message(self, *_: object) -> None:
        pass


def run(
    model: str, cases: Sequence[tuple[str, int]] = _EVERY_CASE, writes: int = 10, seed: int = 13
) -> tuple[Book, str]:
    dice, sound = random.Random(seed), model_files(model, download=True)
    snapshot = sound[TOKENIZER].parent
    original = snapshot.parents[1]
    with new_box(model) as box, _hub(snapshot) as hub:
        copy = Path(shutil.copytree(original, box.folder / "hub" / original.name, symlinks=True))
        box.env |= {"HF_HOME": str(box.folder), "HF_HUB_CACHE": str(copy.parent), "HF_TOKEN": "", "HF_HUB_OFFLINE": "0"}
        box.env |= {"HF_ENDPOINT": f"http://127.0.0.1:{hub.server_port}", "NO_PROXY": "127.0.0.1"}
        book = move_in(box)
        for number, (damage, file) in enumerate(cases):
            link, hub.is_up = copy / sound[file].relative_to(original), False
            if not link.resolve().is_relative_to(copy.resolve()):
                raise SystemExit("The cache links to files outside itself, which must not be damaged.")
            DAMAGES[damage](link)
            if number == 0:
                doctor = box.start("doctor", first=_in_the_copy)
                says_so = not doctor.succeeds() and f"{link} is damaged" in doctor.printed.read_text()
                book.expect(says_so, "doctor did not name the damaged file")
            with box.serving(_in_the_copy) as (server, url):
                _check_it_goes_by_keyword(book, url, writes, dice)
                book.expect("Searching by keyword until" in server.log.read_text(), "the log does not say so")
                hub.is_up = True
                until(lambda url=url: _search_of(url) == "hybrid", f"healing, with {link.name} {damage}")
            book.expect(link.read_bytes() == sound[file].read_bytes(), f"{link.name} was not fetched again")
        check_everything(box, book)
        _check_vectors(box, book)
    return book, f"{len(cases)} kinds of damage to the model cache, each searched by keyword and then healed"


def _check_it_goes_by_keyword(book: Book, url: str, writes: int, dice: random.Random) -> None:
    with talking(book, url, dice) as wait_for:
        wait_for(writes)
    with assistant(book, "Ines", url, dice) as ines:
        text = ines.remember().texts[0]
        book.expect(text in str(ines.call("recall", query=text)["memories"]), "nothing was found by keyword")
    book.expect(_search_of(url) == "keyword", "a damaged model was used")


def _check_vectors(box: Box, book: Book) -> None:
    meanings = Meanings(box.model)
    meanings.load(download=False)
    with box.database() as database, database.read() as tx:
        models = set(tx.execute(select(embeddings.c.model)).scalars())
        book.expect(models == {meanings.model}, "vectors of another model are stored")
        (ours,) = household_ids(tx)
        stored = stored_records(ours, tx)
        vectors = stored_vectors(stored, meanings.model or "", tx)
        for record in stored:
            book.expect(np.array_equal(vectors[record.id], meanings.of_record(record.text)), "a vector is wrong")


def _search_of(url: str) -> str:
    return str(get(f"{url}/readyz").json().get("search"))


def _in_the_copy() -> None:
    if "huggingface_hub.constants" in sys.modules:
        raise SystemExit("The hub's client was imported before it could be told of the copy.")
    worker._RETRY_MODEL_SECONDS = (0.3,)


@contextmanager
def _hub(snapshot: Path) -> Iterator[_Hub]:
    with _Hub(snapshot) as hub:
        Thread(target=hub.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield hub
        finally:
            hub.shutdown()
