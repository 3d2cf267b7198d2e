"""A decision as it was made: the request, the options, the memories in order, and who decided."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from enum import StrEnum, auto
from typing import Any

from sqlalchemy import ColumnElement, Row, exists, insert, select, update

from hearthkeep.core.household.audience import audience_for_words_of
from hearthkeep.core.household.caller import Assurance, Caller, as_the_model
from hearthkeep.core.household.household import Standing
from hearthkeep.core.household.roster import load_household
from hearthkeep.core.records.reading import visible_by_id, visible_record, visible_to
from hearthkeep.core.records.record import DECISION, Record
from hearthkeep.core.records.tables import records
from hearthkeep.core.records.writing import Draft, add_record
from hearthkeep.errors import NoRecord
from hearthkeep.features.decisions.tables import decision_memories, decisions
from hearthkeep.language.choosing import Sway
from hearthkeep.store.transaction import Transaction


class PassedOver(StrEnum):
    """Why the built-in decider chose, though there is a model."""

    NO_CONSENT = auto()
    NO_ANSWER = auto()


@dataclass(frozen=True)
class Basis:
    """Who decides, and how. With no `model` it is the built-in decider, whose rules have versions as a prompt does."""

    model: str | None
    settings: Mapping[str, Any]
    prompt_version: str

    @property
    def by_meaning(self) -> bool:
        return bool(self.settings.get("embedding_model"))


@dataclass(frozen=True)
class Entry:
    """A memory in a snapshot, with how much it counted, and when it was then due to expire."""

    position: int
    record: Record
    sway: Sway
    expires_at: datetime | None


@dataclass(frozen=True, repr=False)
class Question:
    """`forbidden_by` has, for each option, the id of any rule that took it out."""

    request: str
    options: Sequence[str]
    forbidden_by: Sequence[str | None]
    asked_at: datetime
    asker: str | None

    @property
    def allowed(self) -> list[int]:
        return [index for index, rule_id in enumerate(self.forbidden_by) if rule_id is None]


@dataclass(frozen=True)
class Outcome:
    """No `choice` while a model is still at work."""

    choice: int | None
    basis: Basis
    passed_over: PassedOver | None = None


@dataclass(frozen=True, repr=False)
class Decision:
    record: Record
    question: Question
    entries: Sequence[Entry]
    memory_count: int
    outcome: Outcome

    @property
    def id(self) -> str:
        return self.record.id

    @property
    def erased(self) -> int:
        return self.memory_count - len(self.entries)


def add_decision(
    caller: Caller, question: Question, entries: Sequence[Entry], outcome: Outcome, tx: Transaction
) -> Decision:
    still_here = {record.id for record in visible_by_id(caller, (entry.record.id for entry in entries), tx)}
    kept = [entry for entry in entries if entry.record.id in still_here]
    words, cited = "\n".join([question.request, *question.options]), [entry.record for entry in kept]
    draft = Draft(words, audience_for_words_of(caller, None), DECISION, said_at=question.asked_at, cites=cited)
    record, ours = add_record(caller, draft, tx), {"household_id": caller.household.id}
    asked = {"request": question.request, "options": question.options, "forbidden_by": question.forbidden_by}
    asker = {"member_id": record.author_id, "assurance": caller.assurance}
    tx.execute(
        insert(decisions).values(id=record.id, memory_count=len(entries), **ours, **asked, **asker, **_stored(outcome))
    )
    for entry in kept:
        its = {
            "position": entry.position,
            "record_id": entry.record.id,
            "sway": entry.sway,
            "expires_at": entry.expires_at,
        }
        tx.execute(insert(decision_memories).values(decision_id=record.id, **ours, **its))
    return Decision(record, question, kept, len(entries), outcome)


def settle(decision_id: str, outcome: Outcome, tx: Transaction) -> None:
    """The first answer stands."""
    tx.execute(update(decisions).filter_by(id=decision_id, choice=None).values(_stored(outcome)))


def visible_decisions(
    caller: Caller, tx: Transaction, *conditions: ColumnElement[bool], limit: int, offset: int = 0
) -> list[Decision]:
    """The newest first. A choice gives its memories away, so one hidden memory hides the whole decision."""
    seen = exists().where(records.c.id == decision_memories.c.record_id, visible_to(caller)).correlate_except(records)
    hidden = exists().where(decision_memories.c.decision_id == decisions.c.id, ~seen)
    query = (
        select(decisions)
        .filter_by(household_id=caller.household.id)
        .join(records, records.c.id == decisions.c.id)
        .where(visible_to(caller), ~hidden, *conditions)
    )
    rows = tx.execute(query.order_by(records.c.number.desc()).limit(limit).offset(offset)).all()
    return [_decision(caller, row, tx) for row in rows]


def visible_decision(caller: Caller, decision_id: str | None, tx: Transaction) -> Decision:
    """With no id, the speaker's own latest. For a voice that is not known, that is this device's."""
    if decision_id:
        which = decisions.c.id == decision_id
    elif caller.identified:
        which = decisions.c.member_id == caller.identified.id
    else:
        which = records.c.connection_id == caller.connection.id
    for decision in visible_decisions(caller, tx, which, limit=1):
        return decision
    raise NoRecord


def as_its_asker(decision_id: str, tx: Transaction) -> tuple[Caller, Decision] | None:
    """For a job, which sees no more than whoever asked. None if the decision is no longer theirs to see."""
    if (row := tx.execute(select(decisions).filter_by(id=decision_id)).first()) is None:
        return None
    household = load_household(row.household_id, tx)
    member = household.by_id.get(row.member_id)
    asker = replace(as_the_model(household, row.model or ""), member=member, assurance=Assurance(row.assurance))
    found = visible_decisions(asker, tx, decisions.c.id == decision_id, limit=1)
    return (asker, found[0]) if found and (member is None or member.standing is Standing.HERE) else None


def _stored(outcome: Outcome) -> dict[str, Any]:
    return {"choice": outcome.choice, "passed_over": outcome.passed_over, **vars(outcome.basis)}


def _decision(caller: Caller, row: Row[*tuple[Any, ...]], tx: Transaction) -> Decision:
    record = visible_record(caller, row.id, tx)
    rows = tx.execute(select(decision_memories).filter_by(decision_id=row.id).order_by("position")).all()
    memories = {each.id: each for each in visible_by_id(caller, (each.record_id for each in rows), tx)}
    entries = [
        Entry(each.position, memories[each.record_id], Sway(each.sway), each.expires_at)
        for each in rows
        if each.record_id in memories
    ]
    asker = record.source.said_by(caller.household)
    return Decision(
        record,
        Question(row.request, row.options, row.forbidden_by, record.source.said_at, asker),
        entries,
        row.memory_count,
        Outcome(
            row.choice,
            Basis(row.model, row.settings, row.prompt_version),
            row.passed_over and PassedOver(row.passed_over),
        ),
    )
