"""What must hold after any fault. Each check adds what it finds wrong to the book's faults."""

import random
import re
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from datetime import timedelta
from pathlib import Path
from typing import Any

import anyio
from sqlalchemy import Row, func, select, text

from benchmarks.faults.book import ABSENT, MARKED, Book, Item, Outcome, State, word_in
from benchmarks.faults.box import Box, get, until
from benchmarks.faults.workload import MEMBERS
from benchmarks.serving import Server, connected
from hearthkeep.core.household.audience import Audience
from hearthkeep.core.records.tables import record_words, records
from hearthkeep.core.rules.tables import rules
from hearthkeep.core.search.tables import embeddings
from hearthkeep.features.care.days.tables import dose_reports
from hearthkeep.features.journal.tables import journal_entries
from hearthkeep.store.jobs import LEASE
from hearthkeep.store.ledger import entries_in, lines_after
from hearthkeep.store.private_files import UNFINISHED
from hearthkeep.store.schema import jobs

_KEPT_BESIDE = {"rule": rules, "dose": dose_reports, "entry": journal_entries}
_RECALLED = ("note", "turn")


def check_everything(box: Box, book: Book, postgres_files: Path | None = None) -> None:
    """With a server started anew, since an opening applies the ledger."""
    with box.serving() as (server, url):
        let_jobs_finish(box)
        check_tables(box, book)
        check_integrity(box, book)
        check_connections(book, url)
        anyio.run(check_answers, book, Server(url, server.process.pid or 0))
        if postgres_files:
            book.expect(box.start("scrub").succeeds(), "the scrub was not complete")
        check_bytes(book, postgres_files or box.home)
    check_logs(box, book)


def let_jobs_finish(box: Box) -> None:
    """The clock is moved past a dead worker's lease, a failed job's pause and the wait before a VACUUM."""
    box.clock.move(LEASE)
    with box.database() as database:

        def finished() -> bool:
            with database.read() as tx:
                due = tx.execute(select(func.count()).where(jobs.c.due_at <= tx.now)).scalar()
                begun = tx.execute(select(func.count()).where(jobs.c.attempts > 0)).scalar()
            if begun and not due:
                box.clock.move(timedelta(seconds=1))
            return not (due or begun)

        until(finished, "the jobs to finish")


def check_tables(box: Box, book: Book) -> None:
    """All that was acknowledged is there, and the rest is whole or absent. From now on it must stay as it is found."""
    found: defaultdict[Item, list[Row[Any]]] = defaultdict(list)
    with box.database() as database, database.read() as tx:
        worded = select(records.c.id, records.c.audience, records.c.replaced_by, record_words.c.text)
        worded = worded.join_from(record_words, records, records.c.id == record_words.c.record_id, isouter=True)
        for row in tx.execute(worded.where(record_words.c.text.is_not(None)).order_by(record_words.c.position)):
            for word in MARKED.findall(row.text):
                found[book.by_word[word]].append(row)
        beside = {kind: set(tx.execute(select(table.c.record_id)).scalars()) for kind, table in _KEPT_BESIDE.items()}
    for item in book.items:
        rows = found[item]
        state = _state_of(rows)
        chained = [row.replaced_by for row in rows] == [*(row.id for row in rows[1:]), None][: len(rows)]
        is_whole = chained and all(row.id and row.id in beside.get(item.kind, [row.id]) for row in rows)
        book.expect(is_whole, f"one {item.kind} is half there")
        book.expect(state in item.possible, f"one {item.kind} is {state}, and should be {item.possible}")
        item.possible, item.id = {state}, rows[-1].id if rows else ""
        item.was_stored |= bool(rows)


def check_integrity(box: Box, book: Book) -> None:
    with box.database() as database, database.read() as tx:
        if database.file:
            book.expect(tx.execute(text("PRAGMA integrity_check")).scalar() == "ok", "the database is damaged")
            book.expect(not tx.execute(text("PRAGMA foreign_key_check")).all(), "a row has lost its parent")
        copy = box.home / "ledger.txt"
        copied = list(entries_in(copy.read_bytes().splitlines())) if copy.exists() else []
        book.expect(copied == list(entries_in(lines_after(0, tx))), "the ledger's copy is not the ledger")
        worded = select(record_words.c.record_id).where(record_words.c.text.is_not(None))
        book.expect(not tx.execute(select(records.c.id).except_(worded)).all(), "a record has no words")
        embedded = select(embeddings.c.record_id).where(embeddings.c.vectors.is_not(None))
        if box.model != "none":
            book.expect(not tx.execute(select(records.c.id).except_(embedded)).all(), "a record was never embedded")


def check_connections(book: Book, url: str) -> None:
    allowed = {None: (200,), Outcome.DONE: (401,), Outcome.UNKNOWN: (200, 401)}
    for label, token in book.spares.items():
        code = get(f"{url}/api/memories?limit=1", {"Authorization": f"Bearer {token}"}).status_code
        book.expect(code in allowed[book.revoked.get(label)], f"{label} is answered with {code}")


async def check_answers(book: Book, server: Server) -> None:
    """Through the SDK's client, each memory is asked for by its owner and by one other member."""
    dice = random.Random(0)
    asking = {item: (item.owner, dice.choice([name for name in MEMBERS if name != item.owner])) for item in book.items}
    for name in MEMBERS:
        async with connected(server, book.tokens[name]) as client:
            for item in (item for item in book.items if item.kind in _RECALLED and name in asking[item]):
                state = item.state or ABSENT
                latest = (state.texts or item.texts)[-1]
                result = (await client.call_tool("recall", {"query": word_in(latest)})).structured_content or {}
                is_given = any(memory["text"] == latest for memory in result["memories"])
                may_see = bool(state.texts) and (state.shared or name == item.owner)
                wrong = "cannot recall" if may_see else "can recall a private or forgotten"
                book.expect(is_given == may_see, f"{name} {wrong} {item.kind} of {item.owner}'s")


def check_bytes(book: Book, folder: Path) -> None:
    files = [path for path in folder.rglob("*") if path.is_file()]
    forgotten = {word for word, item in book.by_word.items() if item.was_stored and item.state == ABSENT}
    for path in files:
        book.expect(forgotten.isdisjoint(_words_in(path)), f"forgotten words are in {path.name}")
    book.expect(not any(path.suffix == UNFINISHED for path in files), "an unfinished file was left")


def check_logs(box: Box, book: Book) -> None:
    logs = "".join(run.log.read_text(errors="replace") for run in box.runs)
    book.expect(not MARKED.search(logs), "a log has words in it")
    book.faults += re.findall(r".*(?: ERROR |Traceback|went wrong in Hearthkeep).*(?:\n  .*)*", logs)


def _words_in(path: Path) -> list[str]:
    """PostgreSQL may remove a file while this reads the others."""
    with suppress(FileNotFoundError):
        return re.findall(MARKED.pattern, path.read_bytes().decode("latin-1"))
    return []


def _state_of(rows: Sequence[Row[Any]]) -> State:
    shared = any(Audience.from_stored(row.audience or "").is_household for row in rows[-1:])
    return State(tuple(row.text for row in rows), shared)
