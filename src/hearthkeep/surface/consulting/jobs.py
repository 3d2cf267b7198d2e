"""Putting consultations to the model, one a job, so that no job outlasts its lease."""

import logging
from collections.abc import Callable, Iterable, Sequence
from datetime import timedelta
from typing import Any

from sqlalchemy import delete, func, insert, select, update

from hearthkeep.core.household.caller import Caller, as_the_model
from hearthkeep.core.household.roster import load_household
from hearthkeep.core.records.audit import Action, note_in_audit
from hearthkeep.core.records.consent import may_send
from hearthkeep.core.records.tables import records
from hearthkeep.language.caches import forget_cached_words
from hearthkeep.outside.models.failures import ModelFailure
from hearthkeep.outside.models.generative import Model
from hearthkeep.store.jobs import LEASE, Job, schedule
from hearthkeep.store.transaction import Transaction, Write
from hearthkeep.surface.consulting.consultation import Consultation
from hearthkeep.surface.consulting.tables import consultations
from hearthkeep.surface.home import Home
from hearthkeep.surface.tool import Call

Finder = Callable[[Call], Iterable[Consultation[Any]]]

_LONGEST_WAIT = timedelta(days=1)

log = logging.getLogger(__name__)


def consult_once(finders: Sequence[Finder], home: Home, job: Job) -> None:
    """The job holds no list of work. It looks for the next thing to ask, and comes round until there is none."""
    model, household_id = home.models.generative, job.household_id
    assert model is not None
    with home.database.read() as tx:
        caller = as_the_model(load_household(household_id, tx), model.name)
        found = (each for finder in finders for each in finder(Call(caller, tx, home)))
        resting_until = model.line.resting_until
        consultation = None if resting_until else next((c for c in found if _is_due(c, caller, model, tx)), None)

    with home.database.write(household_id) as tx:
        if consultation is None:
            retries = select(func.min(consultations.c.retry_at)).filter_by(household_id=household_id)
            if later := resting_until or tx.execute(retries.where(consultations.c.retry_at > tx.now)).scalar():
                schedule(household_id, job.kind, tx, at=later)
            return
        taken = _still_here(consultation, tx) and _is_due(consultation, caller, model, tx)
        if taken:
            _note_attempt(consultation, caller, tx)

    keep = _ask(consultation, model) if taken else None
    with home.database.write(household_id) as tx:
        if not _still_here(consultation, tx):
            forget_cached_words()
        elif keep:
            keep(tx)
            tx.execute(update(consultations).filter_by(key=consultation.key).values(retry_at=None))
        schedule(household_id, job.kind, tx)


def _is_due(consultation: Consultation[Any], caller: Caller, model: Model, tx: Transaction) -> bool:
    asked = tx.execute(select(consultations.c.retry_at).filter_by(key=consultation.key)).first()
    return (
        (asked is None or (asked.retry_at is not None and asked.retry_at <= tx.now))
        and len({source.audience for source in consultation.sources}) == 1
        and may_send(caller.household, consultation.sources, model.recipient, tx)
    )


def _still_here(consultation: Consultation[Any], tx: Transaction) -> bool:
    ids = {source.id for source in consultation.sources}
    return set(tx.execute(select(records.c.id).where(records.c.id.in_(ids))).scalars()) == ids


def _note_attempt(consultation: Consultation[Any], caller: Caller, tx: Transaction) -> None:
    """Before the call, so that no other server makes it too, and what a model always chokes on holds up nothing."""
    tries = tx.execute(select(consultations.c.tries).filter_by(key=consultation.key)).scalar() or 0
    tx.execute(delete(consultations).filter_by(key=consultation.key))
    tx.execute(
        insert(consultations).values(
            key=consultation.key,
            household_id=caller.household.id,
            record_id=consultation.sources[0].id,
            task=consultation.task.name,
            tries=tries + 1,
            retry_at=tx.now + min(LEASE * (1 << min(tries, 10)), _LONGEST_WAIT),
        )
    )
    note_in_audit(caller, Action.READ, [source.id for source in consultation.sources], tx)


def _ask(consultation: Consultation[Any], model: Model) -> Write | None:
    """None if it is worth asking again."""
    try:
        return consultation.sift(consultation.task.put_to(model, consultation.content))
    except ModelFailure as failure:
        log.warning("The model %s", failure)
        return (lambda _: None) if failure.trouble.is_final else None
