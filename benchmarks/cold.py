"""A household whose index is not in memory: how long its first answer takes, and whether that answer is the same."""

import gc
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from statistics import median

from sqlalchemy import select, text

from benchmarks.homes import (
    FITTED_ON,
    HELD_OUT,
    empty_home,
    household_case,
    import_transcript,
    locomo_case,
    locomo_samples,
    move_in,
)
from benchmarks.large import MEMBERS, fill, material
from benchmarks.pgvector import always_cold, pgvector_cluster
from hearthkeep.core.household.caller import Caller
from hearthkeep.core.records.reading import visible_to
from hearthkeep.core.records.tables import records
from hearthkeep.core.search.tables import embeddings
from hearthkeep.settings import Settings
from hearthkeep.surface.dispatch import call_tool
from hearthkeep.surface.home import Home
from hearthkeep.surface.reply import Reply

RECORDS = 2000
_TIMED = 9
_COMPARED = 200
_DISTANCE = text("(SELECT min(chunk <=> CAST(:asked AS halfvec)) FROM unnest(halfvecs) AS chunk)")


@dataclass(frozen=True)
class Agreement:
    """Counts. The rest are of those that were `skimmed`. `too_sure` said found or no_record, and the index did not."""

    asked: int
    skimmed: int
    same_status: int
    same_status_and_first: int
    same_reply: int
    too_sure: int


def agreement(home: Home, questions: Sequence[tuple[Caller, str]]) -> Agreement:
    pairs = []
    for caller, question in questions:
        with always_cold(home) as cold:
            reply = _recall(home, caller, question)
        if cold.skimmed:
            with home.database.read() as tx:
                home.indexes.view(caller, tx)
            pairs.append((reply, _recall(home, caller, question)))
    alike = [(one, other) for one, other in pairs if one.status == other.status]
    first = sum(one.fields["memories"][:1] == other.fields["memories"][:1] for one, other in alike)
    whole = sum(one.as_dict() == other.as_dict() for one, other in alike)
    too_sure = sum(one.status not in ("unsure", other.status) for one, other in pairs)
    return Agreement(len(questions), len(pairs), len(alike), first, whole, too_sure)


def main() -> None:
    with pgvector_cluster() as postgres, empty_home(Settings().embedding_model, postgres.url) as home:
        ours, more = material(RECORDS), material(2 * RECORDS)
        caller, neighbour = (move_in(home, name, MEMBERS)[MEMBERS[0]] for name in ("Cold", "Next door"))
        fill(home, caller, ours)
        import_transcript(home, neighbour, more.turns[-RECORDS:])
        postgres.run("vacuumdb", "--analyze", postgres.url)
        print(f"A household of {len(ours.notes):,} notes and {len(ours.turns):,} turns, on PostgreSQL with pgvector.")
        # As a server does once it has started.
        gc.freeze()
        _time(home, caller, neighbour, ours.questions[:_TIMED])

        print("Cold answers beside warm ones.")
        _compare(home, "that household", [(caller, question) for question in ours.questions[:_COMPARED]])
        cases = [asked for name in (*FITTED_ON, *HELD_OUT) for asked in household_case(home, name)]
        _compare(home, "household cases", [(asked.caller, asked.text) for asked in cases[1::2]])
        talks = [asked for sample in locomo_samples()[-3:] for asked in locomo_case(home, sample)]
        postgres.run("vacuumdb", "--analyze", postgres.url)
        _compare(home, "LoCoMo", [(asked.caller, asked.text) for asked in talks[1::2]])


def _time(home: Home, caller: Caller, neighbour: Caller, questions: Sequence[str]) -> None:
    """Before each, all caches are emptied, and another household fills those that households share."""

    def skim(whose: Caller, question: str) -> None:
        with always_cold(home):
            _recall(home, whose, question)

    def brief(_: str) -> None:
        with always_cold(home):
            assert not call_tool(home, caller.connection, "session_brief", {}).is_error

    def load(whose: Caller) -> None:
        with home.database.read() as tx:
            home.indexes.view(whose, tx)

    def wait(question: str) -> None:
        load(caller)
        _recall(home, caller, question)

    def after_a_neighbour() -> None:
        skim(neighbour, "What is new?")
        load(neighbour)

    def timed(step: Callable[[str], object], before: Callable[[], object]) -> float:
        taken = []
        for question in questions:
            home.indexes.drop_all()
            before()
            start = time.perf_counter()
            step(question)
            taken.append(1000 * (time.perf_counter() - start))
        return median(taken)

    def get_warm() -> None:
        wait("What is new?")

    times = {
        "warm recall": timed(lambda question: _recall(home, caller, question), get_warm),
        "embedding and pgvector's exact top 10": timed(lambda question: _nearest(home, caller, question), get_warm),
        "first recall, waiting for the index": timed(wait, after_a_neighbour),
        "first recall, from pgvector": timed(lambda question: skim(caller, question), after_a_neighbour),
        "the same, just after an erasure": timed(lambda question: skim(caller, question), lambda: None),
        "first brief, from the notes": timed(brief, after_a_neighbour),
    }
    for name, taken in times.items():
        print(f"  {name:<40} median {taken:7.1f} ms, {taken / times['warm recall']:5.1f} times warm")


def _nearest(home: Home, caller: Caller, question: str) -> None:
    query = select(records.c.id).join(embeddings).where(visible_to(caller)).order_by(_DISTANCE).limit(10)
    with home.database.read() as tx:
        assert tx.execute(query, {"asked": str(home.meanings.of(question).tolist())}).all()


def _compare(home: Home, name: str, questions: Sequence[tuple[Caller, str]]) -> None:
    if not questions:
        print(f"  {name:<16} not run: set HEARTHKEEP_TEST_DATA.")
        return
    found = agreement(home, questions)
    print(
        f"  {name:<16} {found.asked:,} asked, {found.asked - found.skimmed:,} waited for the index. Of the other "
        f"{found.skimmed:,}: same status {found.same_status:,}, and first memory {found.same_status_and_first:,}, "
        f"and whole reply {found.same_reply:,}; too sure {found.too_sure}"
    )


def _recall(home: Home, caller: Caller, question: str) -> Reply:
    reply = call_tool(home, caller.connection, "recall", {"query": question})
    assert not reply.is_error, reply.speech
    return reply
