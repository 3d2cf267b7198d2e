"""Did it help? The decision is made again, with its memories as they stand after being put right."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import mode

from sqlalchemy import select, update

from hearthkeep.core.household.caller import Caller
from hearthkeep.core.records.lineage import NEWER, reached_from
from hearthkeep.core.records.reading import visible_by_id
from hearthkeep.core.records.record import Record, Status
from hearthkeep.core.records.tables import records
from hearthkeep.features.decisions.deciders import BuiltIn, note_read_by_the_model, same_decider
from hearthkeep.features.decisions.replays import Replay, replay_of
from hearthkeep.features.decisions.snapshots import Decision, Entry, as_its_asker
from hearthkeep.features.decisions.tables import replays
from hearthkeep.outside.models.failures import ModelFailure
from hearthkeep.store.jobs import Job, schedule
from hearthkeep.store.transaction import Transaction
from hearthkeep.surface.home import Home
from hearthkeep.surface.tool import Call

RECHECK_JOB = "recheck"
_RUNS = 3
_KEPT_UP = 10

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Recheck:
    """No `choice` until a model has been asked. If it is `early`, a memory is left out that has yet to expire."""

    choice: int | None
    agreed: int
    runs: int
    early: bool


def newest_version(caller: Caller, entry: Entry, tx: Transaction) -> Record:
    if not entry.record.replaced_by:
        return entry.record
    return max(visible_by_id(caller, reached_from([entry.record.id], tx, NEWER), tx), key=lambda each: each.number)


def recheck_of(call: Call, decision: Decision, replay: Replay | None) -> Recheck | None:
    """None while the memories stand as they did, or if there is nobody to ask."""
    caller, tx = call.caller, call.tx
    entries, early = _as_they_stand(caller, decision, tx)
    key = _key(caller, entries)
    if decision.outcome.choice is None or (key == _key(caller, decision.entries) and not decision.erased):
        return None
    decide = same_decider(call.home, caller.household, decision, entries, tx)
    if isinstance(decide, BuiltIn):
        return Recheck(decide(entries), 1, 1, early)
    choices = replay.recheck_choices if replay and replay.recheck_key == key else []
    if len(choices) == _RUNS:
        return Recheck(mode(choices), choices.count(mode(choices)), _RUNS, early)
    is_due = decide and decision.id in _kept_up(caller.household.id, tx)
    return Recheck(None, 0, 0, early) if is_due else None


def recheck_once(home: Home, job: Job) -> None:
    """It is woken by any change to a record, wherever that was made, and asks the model one thing."""
    with home.database.read() as tx:
        for asker, decision in filter(None, (as_its_asker(each, tx) for each in _kept_up(job.household_id, tx))):
            replay = replay_of(decision, tx) if decision.outcome.basis.model else None
            if replay and (due := recheck_of(Call(asker, tx, home), decision, replay)) and due.choice is None:
                entries, _ = _as_they_stand(asker, decision, tx)
                decide = same_decider(home, asker.household, decision, entries, tx)
                break
        else:
            return
    assert decide is not None and home.models.generative is not None
    key, line = _key(asker, entries), home.models.generative.line
    choices = list(replay.recheck_choices) if replay.recheck_key == key else []
    try:
        choices += [] if line.resting_until else [decide(entries)]
    except ModelFailure as failure:
        log.warning("The model %s", failure)
    with home.database.write(job.household_id) as tx:
        tx.execute(update(replays).filter_by(id=decision.id).values(recheck_key=key, recheck_choices=choices))
        if len(choices) == _RUNS:
            note_read_by_the_model(asker, decision.outcome.basis, entries, tx)
        schedule(job.household_id, RECHECK_JOB, tx, at=line.resting_until)


def _kept_up(household_id: str, tx: Transaction) -> Sequence[str]:
    reported = select(replays.c.id).filter_by(household_id=household_id).join(records, records.c.id == replays.c.id)
    return tx.execute(reported.order_by(records.c.number.desc()).limit(_KEPT_UP)).scalars().all()


def _as_they_stand(caller: Caller, decision: Decision, tx: Transaction) -> tuple[list[Entry], bool]:
    newest = {
        record.id: replace(e, record=record) for e in decision.entries for record in [newest_version(caller, e, tx)]
    }
    current = [entry for entry in newest.values() if entry.record.status(tx.now) is Status.CURRENT]
    lasting = [entry for entry in current if entry.record.expires_at in (None, entry.expires_at)]
    return lasting, len(lasting) < len(current)


def _key(caller: Caller, entries: Sequence[Entry]) -> str:
    return caller.household.fingerprint(RECHECK_JOB, [entry.record.id for entry in entries])
