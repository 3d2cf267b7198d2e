"""An entry is a record with a few figures beside it. Saving one, and reading those that a caller may see."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from enum import StrEnum
from typing import Any

from sqlalchemy import ColumnElement, Row, func, insert, select

from hearthkeep.core.household.audience import HOUSEHOLD, Audience, audience_for_words_of, circles_of
from hearthkeep.core.household.caller import Assurance, Caller, at_this_machine
from hearthkeep.core.household.household import Member, Role
from hearthkeep.core.records.audit import Action
from hearthkeep.core.records.reading import newest_visible, visible_by_id, visible_to
from hearthkeep.core.records.record import ENTRY, Record, recency
from hearthkeep.core.records.tables import audit, records
from hearthkeep.core.records.writing import Draft, add_record
from hearthkeep.features.journal.choices import children_spoken_at_home
from hearthkeep.features.journal.prompts import Prompt, Question, author_of, question_in
from hearthkeep.features.journal.tables import journal_entries, journal_prompts
from hearthkeep.language.children.big_words import big_words
from hearthkeep.language.children.counting import words_in
from hearthkeep.store.transaction import Transaction, batches

ALL = 1_000_000
_CURRENT = (records.c.kind == ENTRY) & records.c.quarantined_at.is_(None)


class Wording(StrEnum):
    """How sure we are that these are the author's exact words."""

    HEARD = "heard"  # they match the host's own transcript
    RELAYED = "relayed"  # an assistant passed them on, with no transcript to check them against
    WRITTEN = "written"


@dataclass(frozen=True)
class Entry:
    """`question` is left out where it has been erased, or was made from something that the reader may not see."""

    record: Record
    author: Member
    kind: str
    wording: Wording
    word_count: int
    big_words: tuple[str, ...] = field(repr=False)
    question: Question | None = None
    held_back: bool = False
    kept_for_good: bool = False
    goes_at: datetime | None = None

    @property
    def follows_up(self) -> bool:
        """It may make little sense without the answer before it."""
        return self.question is not None and self.question.follows_up


@dataclass(frozen=True, repr=False)
class NewEntry:
    """Made by `new_entry` in a read, since grading words is too slow for a write."""

    draft: Draft
    kind: str
    wording: Wording
    prompt: Prompt | None
    big_words: tuple[str, ...]
    held_back: bool = False
    kept_for_good: bool = False


def journal_audience(caller: Caller, asked_for: str | None) -> Audience:
    """Private unless shared. A child's goes to their guardians and no further, whatever the child asks."""
    asked = audience_for_words_of(caller, asked_for or "me")
    return audience_for_words_of(caller, "me") if author_of(caller).role is Role.CHILD else asked


def new_entry(
    caller: Caller, draft: Draft, kind: str, wording: Wording, prompt: Prompt | None, tx: Transaction
) -> NewEntry:
    """The draft's audience is taken as it is: see `journal_audience`."""
    author, household = author_of(caller), caller.household
    graded = []
    if author.role is Role.CHILD:
        age = author.age_on((draft.said_at or tx.now).astimezone(household.zone).date())
        graded = big_words(draft.text, age=age, question=prompt.question.text if prompt else "", names=household.names)
    tags = tuple(dict.fromkeys(["journal", *[wording.value] * (wording is Wording.RELAYED), *draft.tags]))
    audience = draft.audience.in_the_journal_of(author, household)
    return NewEntry(replace(draft, kind=ENTRY, audience=audience, tags=tags), kind, wording, prompt, tuple(graded))


def save_entry(caller: Caller, new: NewEntry, tx: Transaction) -> Entry:
    record = add_record(caller, new.draft, tx)
    # What the question was made from may have been erased since the read.
    prompt_id = tx.execute(select(journal_prompts.c.id).filter_by(id=new.prompt.id)).scalar() if new.prompt else None
    question = new.prompt.question if new.prompt and prompt_id else None
    figures = (words_in(record.text), new.big_words)
    entry = Entry(
        record, author_of(caller), new.kind, new.wording, *figures, question, new.held_back, new.kept_for_good
    )
    keep_beside(entry, prompt_id, tx)
    return entry


def keep_beside(entry: Entry, prompt_id: str | None, tx: Transaction) -> None:
    beside = {name: value for name, value in vars(entry).items() if name in journal_entries.c}
    keys = {"household_id": entry.record.household_id, "record_id": entry.record.id, "prompt_id": prompt_id}
    tx.execute(insert(journal_entries), beside | keys)


def entries_of(
    caller: Caller, tx: Transaction, *conditions: ColumnElement[bool], limit: int = ALL, offset: int = 0
) -> list[Entry]:
    """The entries that this caller may see, the newest first. Conditions are on `records`, such as those below."""
    return as_entries(caller, newest_visible(caller, tx, _CURRENT, *conditions, limit=limit, offset=offset), tx)


def latest_entries(
    caller: Caller,
    tx: Transaction,
    *conditions: ColumnElement[bool],
    each: int,
    wanted: Callable[[str, Audience], bool] = lambda _id, _audience: True,
) -> list[Entry]:
    """In no order. So many of `each` author's for each audience, so that nobody's crowd out another's."""
    newest_first = (records.c.said_at.desc(), records.c.number.desc())
    place = func.row_number().over(partition_by=(records.c.author_id, records.c.audience), order_by=newest_first)
    ranked = (
        select(records.c.id, records.c.audience, place.label("place"))
        .where(visible_to(caller), _CURRENT, *conditions)
        .subquery()
    )
    latest = tx.execute(select(ranked).where(ranked.c.place <= each)).all()
    chosen = [row.id for row in latest if wanted(row.id, Audience.from_stored(row.audience))]
    return as_entries(caller, visible_by_id(caller, chosen, tx), tx)


def figures_of(caller: Caller, tx: Transaction, *conditions: ColumnElement[bool]) -> Sequence[Row[*tuple[Any, ...]]]:
    """Of the same entries, the oldest first, only `id`, `said_at`, `wording`, `word_count` and `big_words`."""
    beside = (journal_entries.c.wording, journal_entries.c.word_count, journal_entries.c.big_words)
    figures = select(records.c.id, records.c.said_at, *beside).join(journal_entries)
    theirs = figures.where(visible_to(caller), _CURRENT, *conditions)
    return tx.execute(theirs.order_by(records.c.said_at, records.c.number)).all()


def entries_heard_at_home(
    caller: Caller, tx: Transaction, *conditions: ColumnElement[bool], each: int = ALL
) -> list[Entry]:
    """What may be said in front of everyone, the newest first: entries that were shared with the household, and
    those of children whose guardian allows it. This is the one place where that consent crosses an audience."""
    if HOUSEHOLD not in circles_of(caller):
        return []
    found = latest_entries(replace(caller, member=None, assurance=Assurance.UNKNOWN), tx, *conditions, each=each)
    for child in children_spoken_at_home(caller.household, tx):
        as_the_child = at_this_machine(caller.household, child, caller.connection.label)
        found += latest_entries(as_the_child, tx, by(child), _FREE_TO_TRAVEL, *conditions, each=each)
    return sorted({e.record.id: e for e in found}.values(), key=lambda entry: recency(entry.record), reverse=True)


def is_held_back(record_id: str | None, tx: Transaction) -> bool:
    return bool(tx.execute(select(journal_entries.c.held_back).filter_by(record_id=record_id)).scalar())


def by(author: Member) -> ColumnElement[bool]:
    return records.c.author_id == author.id


def since(moment: datetime) -> ColumnElement[bool]:
    return records.c.said_at >= moment


def of_kind(*kinds: str) -> ColumnElement[bool]:
    return having(journal_entries.c.kind.in_(kinds))


def having(condition: ColumnElement[bool]) -> ColumnElement[bool]:
    """A condition on `journal_entries`, as one on `records`."""
    return select(journal_entries.c.record_id).where(journal_entries.c.record_id == records.c.id, condition).exists()


# Where someone has since chosen who may see an entry, that choice outranks the standing consent.
_FREE_TO_TRAVEL = having(~journal_entries.c.held_back) & ~(
    select(audit.c.position)
    .where(audit.c.record_id == records.c.id, audit.c.action == Action.CHANGED_AUDIENCE)
    .exists()
)


def kept_from_travelling(household_id: str, tx: Transaction) -> set[str]:
    entries = select(records.c.id).filter_by(household_id=household_id, kind=ENTRY)
    return set(tx.execute(entries.where(~_FREE_TO_TRAVEL)).scalars())


def as_entries(caller: Caller, visible: Sequence[Record], tx: Transaction) -> list[Entry]:
    rows = {
        row.record_id: row
        for batch in batches(record.id for record in visible)
        for row in tx.execute(select(journal_entries).where(journal_entries.c.record_id.in_(batch)))
    }
    questions = _questions(caller, [row.prompt_id for row in rows.values() if row.prompt_id], tx)
    return [
        Entry(
            record,
            caller.household.by_id[record.author_id or ""],
            row.kind,
            Wording(row.wording),
            row.word_count,
            tuple(row.big_words),
            questions.get(row.prompt_id),
            row.held_back,
            row.kept_for_good,
            row.goes_at,
        )
        for record in visible
        if (row := rows.get(record.id))
    ]


def _questions(caller: Caller, prompt_ids: Sequence[str], tx: Transaction) -> dict[str, Question]:
    asked = {
        row.id: question_in(row)
        for batch in batches(prompt_ids)
        for row in tx.execute(select(journal_prompts).where(journal_prompts.c.id.in_(batch)))
    }
    sources = visible_by_id(caller, {question.made_from for question in asked.values() if question.made_from}, tx)
    readable = {None, *(record.id for record in sources if not record.quarantined_at)}
    return {prompt_id: question for prompt_id, question in asked.items() if question.made_from in readable}
