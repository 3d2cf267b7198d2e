"""Replaying a reported decision in the background. Every run is stored, and the search carries on from those."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum, auto

from sqlalchemy import delete, insert, select, update

from hearthkeep.attribution import Cause, Explanation, Run, find_causes
from hearthkeep.features.decisions.deciders import ByModel, Decide, note_read_by_the_model, same_decider
from hearthkeep.features.decisions.snapshots import Decision, Entry, as_its_asker
from hearthkeep.features.decisions.tables import replay_runs, replays
from hearthkeep.outside.models.failures import ModelFailure, Trouble
from hearthkeep.store.jobs import Job, schedule
from hearthkeep.store.transaction import Transaction
from hearthkeep.surface.home import Home

REPLAY_JOB = "replay"
# A model's runs cost time and money. The built-in decider's cost neither.
_MODELS_BUDGET, _BUILT_IN_BUDGET = 150, 600
_MOST_FAILURES = 6

log = logging.getLogger(__name__)


class State(StrEnum):
    RUNNING = auto()
    EXPLAINED = auto()
    UNSTABLE = auto()
    STOPPED = auto()  # its model is gone, keeps failing, or may no longer be sent these words


@dataclass(frozen=True)
class Replay:
    """Positions are the snapshot's. A cause's `memories` are those of them that have not been erased."""

    state: State
    memory_count: int
    failures: int = 0
    complete: bool = False
    causes: Sequence[Cause[Entry, int]] = ()
    runs: Sequence[Run[int]] = ()
    recheck_key: str | None = None
    recheck_choices: Sequence[int] = ()

    def choices_without(self, *positions: int) -> list[int]:
        return [run.choice for run in self.runs if run.without == frozenset(positions)]


def budget_of(decision: Decision) -> int:
    return _MODELS_BUDGET if decision.outcome.basis.model else _BUILT_IN_BUDGET


def state_of(decision: Decision, tx: Transaction) -> State | None:
    state = tx.execute(select(replays.c.state).filter_by(id=decision.id)).scalar()
    return State(state) if state else None


def replay_of(decision: Decision, tx: Transaction) -> Replay | None:
    if (row := tx.execute(select(replays).filter_by(id=decision.id)).first()) is None:
        return None
    causes: list[Cause[Entry, int]] = [
        Cause(tuple(each for each in decision.entries if each.position in positions), tuple(positions), *figures)
        for positions, *figures in row.causes
    ]
    rows = tx.execute(select(replay_runs).filter_by(replay_id=decision.id).order_by("number"))
    runs = [Run(frozenset(each.without), each.choice) for each in rows]
    return Replay(
        State(row.state),
        row.memory_count,
        row.failures,
        row.complete,
        causes,
        runs,
        row.recheck_key,
        row.recheck_choices,
    )


def as_started(decision: Decision, replay: Replay | None) -> Replay:
    """What a report makes of it. One that has its answer is left alone, unless a memory has been erased since."""
    if replay is None or replay.state is State.UNSTABLE or replay.memory_count != len(decision.entries):
        return Replay(State.RUNNING, len(decision.entries))
    return replace(replay, state=State.RUNNING, failures=0) if replay.state is State.STOPPED else replay


def start_replay(decision: Decision, tx: Transaction) -> None:
    earlier, household_id = replay_of(decision, tx), decision.record.household_id
    if (replay := as_started(decision, earlier)) is earlier:
        return
    if replay.runs:
        _update(decision.id, tx, state=replay.state, failures=replay.failures)
    else:
        tx.execute(delete(replays).filter_by(id=decision.id))
        columns = {name: value for name, value in vars(replay).items() if name != "runs"}
        tx.execute(insert(replays).values(id=decision.id, household_id=household_id, **columns))
    schedule(household_id, REPLAY_JOB, tx, subject_id=decision.id)


def carry_on(home: Home, job: Job) -> None:
    """A model is asked once a job, so that no job outlasts its lease, and consent is checked before every call."""
    with home.database.read() as tx:
        found = as_its_asker(job.subject_id, tx)
        replay = found and replay_of(found[1], tx)
        decide = found and same_decider(home, found[0].household, found[1], found[1].entries, tx)
    if not (found and replay and decide):
        with home.database.write(job.household_id) as tx:
            tx.execute(update(replays).filter_by(id=job.subject_id, state=State.RUNNING).values(state=State.STOPPED))
        return
    if replay.state is not State.RUNNING:
        return
    asker, decision = found
    if replay.memory_count != len(decision.entries):
        with home.database.write(job.household_id) as tx:
            if fresh := as_its_asker(decision.id, tx):
                start_replay(fresh[1], tx)
        return

    budget = min(len(replay.runs) + 1, budget_of(decision)) if isinstance(decide, ByModel) else budget_of(decision)
    try:
        explanation = _search(decide, decision, replay.runs, budget)
    except ModelFailure as failure:
        _try_later(home, job, replay, failure)
        return
    with home.database.write(job.household_id) as tx:
        # It may have been erased, begun again, or carried on by another server.
        if (now := replay_of(decision, tx)) and (now.runs, now.memory_count) == (replay.runs, replay.memory_count):
            _keep(decision, explanation, tx)
            if not replay.runs:
                note_read_by_the_model(asker, decision.outcome.basis, decision.entries, tx)


def _search(decide: Decide, decision: Decision, runs: Sequence[Run[int]], budget: int) -> Explanation[Entry, int]:
    """The search counts the memories that are left, where stored runs count all that the snapshot had."""
    positions = [entry.position for entry in decision.entries]
    earlier = [Run(frozenset(map(positions.index, run.without)), run.choice) for run in runs]
    found = find_causes(
        decide, decision.entries, choice=decision.outcome.choice, budget=budget, each_alone=True, earlier=earlier
    )
    return replace(
        found,
        runs=tuple(Run(frozenset(positions[i] for i in run.without), run.choice) for run in found.runs),
        causes=tuple(
            replace(each, positions=tuple(entry.position for entry in each.memories)) for each in found.causes
        ),
    )


def _keep(decision: Decision, found: Explanation[Entry, int], tx: Transaction) -> None:
    ours = {"household_id": decision.record.household_id, "replay_id": decision.id}
    tx.execute(delete(replay_runs).filter_by(**ours))
    rows = [
        {**ours, "number": n, "without": sorted(run.without), "choice": run.choice} for n, run in enumerate(found.runs)
    ]
    tx.execute(insert(replay_runs), rows)
    if found.complete or len(found.runs) >= budget_of(decision):
        causes = [[each.positions, each.instead, each.changed, each.runs] for each in found.causes]
        state = State.EXPLAINED if found.stable else State.UNSTABLE
        _update(decision.id, tx, state=state, complete=found.complete, causes=causes)
    else:
        _update(decision.id, tx, failures=0)
        schedule(decision.record.household_id, REPLAY_JOB, tx, subject_id=decision.id)


def _try_later(home: Home, job: Job, replay: Replay, failure: ModelFailure) -> None:
    log.warning("The model %s", failure)
    assert home.models.generative is not None
    line, failures = home.models.generative.line, replay.failures + (failure.trouble is not Trouble.INTERRUPTED)
    with home.database.write(job.household_id) as tx:
        if failures >= _MOST_FAILURES:
            _update(job.subject_id, tx, state=State.STOPPED)
        else:
            _update(job.subject_id, tx, failures=failures)
            schedule(job.household_id, REPLAY_JOB, tx, subject_id=job.subject_id, at=line.resting_until)


def _update(decision_id: str, tx: Transaction, **columns: object) -> None:
    tx.execute(update(replays).filter_by(id=decision_id).values(columns))
