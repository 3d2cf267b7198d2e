"""What may be said aloud to some listeners. Threads, the table, the radio and the family's pages all read through here.

Nothing is copied out of an entry ahead of time. So whatever erases it, narrows it, sets it aside or withdraws a
guardian's consent takes it out of all of them at once.
"""

from collections.abc import Sequence, Set
from dataclasses import dataclass, field
from datetime import timedelta
from functools import cached_property, partial
from typing import Self

from sqlalchemy import ColumnElement, select

from hearthkeep.core.household.audience import Audience
from hearthkeep.core.household.caller import as_the_model, at_this_machine
from hearthkeep.core.household.connections import MODEL
from hearthkeep.core.household.household import Member, Role
from hearthkeep.core.household.roster import load_household
from hearthkeep.core.records.hard_topics import topics_of
from hearthkeep.core.records.reading import withheld_from
from hearthkeep.core.records.record import Record, Status, recency
from hearthkeep.core.records.tables import records
from hearthkeep.features.journal.entries import ALL, Entry, entries_heard_at_home, latest_entries, since
from hearthkeep.features.journal.family.tables import screenings
from hearthkeep.language.hard_topics import Outline, touches
from hearthkeep.language.safety import fit_for_a_child
from hearthkeep.store.jobs import schedule
from hearthkeep.store.transaction import Transaction
from hearthkeep.surface.home import Home
from hearthkeep.surface.tool import Call

PREPARE_JOB = "family_radio"
# Of one person's recent entries. Only a journal that was brought in all at once has so many.
_RECENT = 100


def prepare_soon(call: Call) -> None:
    """From a read. A job does not ask for itself, or it would never rest."""
    household_id = call.caller.household.id
    if not call.caller.connection.id.startswith(MODEL):
        call.tx.defer(household_id, partial(schedule, household_id, PREPARE_JOB))


@dataclass(frozen=True)
class Hearing:
    """Listeners only ever narrow what the caller may hear: naming someone opens nothing."""

    call: Call
    listeners: Sequence[Member]
    _lately: dict[timedelta, list[Entry]] = field(default_factory=dict, init=False, repr=False, compare=False)
    _by_id: dict[str, Entry | None] = field(default_factory=dict, init=False, repr=False, compare=False)

    @classmethod
    def of(cls, call: Call) -> Self:
        """Anyone at home may be within earshot of a shared speaker."""
        caller = call.caller
        return cls(
            call, [caller.member] if caller.member and not caller.connection.shared else caller.household.at_home
        )

    @classmethod
    def by_everyone(cls, call: Call) -> Self:
        return cls(call, call.caller.household.at_home)

    @classmethod
    def in_a_job(cls, home: Home, household_id: str, tx: Transaction) -> Self:
        return cls.by_everyone(Call(as_the_model(load_household(household_id, tx), "Family Radio"), tx, home))

    @property
    def has_a_child(self) -> bool:
        return any(listener.role is Role.CHILD for listener in self.listeners)

    def entries(self, *conditions: ColumnElement[bool]) -> list[Entry]:
        """The newest first."""
        return [entry for entry in self.shared(*conditions) if self.suits(entry.record)]

    def recent(self, *conditions: ColumnElement[bool]) -> list[Entry]:
        """The same, but only each person's latest, since a listener is waiting."""
        return [entry for entry in self.shared(*conditions, each=_RECENT) if self.suits(entry.record)]

    def lately(self, within: timedelta) -> list[Entry]:
        """The same, read once for all who ask."""
        if within not in self._lately:
            self._lately[within] = self.recent(since(self.call.tx.now - within))
        return self._lately[within]

    def by_id(self, record_ids: Set[str]) -> dict[str, Entry]:
        """Each is read once for all who ask."""
        if new := record_ids - self._by_id.keys():
            self._by_id.update(dict.fromkeys(new) | {e.record.id: e for e in self.entries(records.c.id.in_(new))})
        return {record_id: entry for record_id in record_ids if (entry := self._by_id[record_id])}

    def shared(self, *conditions: ColumnElement[bool], each: int = ALL) -> list[Entry]:
        """Those that are meant for every listener, suitable or not. A child's need a guardian's consent even to be
        passed on to a guardian, who reads the rest in the child's own journal."""
        caller, tx = self.call.caller, self.call.tx
        has_a_carer = any(listener.role is Role.CARER for listener in self.listeners)
        at_home = [] if has_a_carer else entries_heard_at_home(caller, tx, *conditions, each=each)
        read = {entry.record.id for entry in at_home}

        def is_theirs_too(record_id: str, audience: Audience) -> bool:
            return record_id not in read and all(audience.takes_in(one, caller.household) for one in self.listeners)

        others = latest_entries(caller, tx, *conditions, each=each, wanted=is_theirs_too)
        found = [*(entry for entry in others if entry.author.role is not Role.CHILD), *at_home]
        current = {
            entry.record.id: entry
            for entry in found
            if entry.record.status(tx.now) is Status.CURRENT and entry.record.origin.is_a_voice_at_home
        }
        return sorted(current.values(), key=lambda entry: recency(entry.record), reverse=True)

    def suits(self, record: Record) -> bool:
        """Where a guardrail is set, what it has not yet judged does not reach a child."""
        if not self._passes_offline(record):
            return False
        if not self._is_guarded:
            return True
        if record.id not in self._verdicts:
            prepare_soon(self.call)
        return self._verdicts.get(record.id, False)

    def unjudged(self, *conditions: ColumnElement[bool]) -> list[Record]:
        """What lacks only the guardrail's verdict."""
        shared = (entry.record for entry in self.shared(*conditions)) if self._is_guarded else ()
        return [record for record in shared if record.id not in self._verdicts and self._passes_offline(record)]

    def may_say(self, text: str) -> bool:
        """For words of our own, such as a question."""
        return self._is_fit(text) and not any(touches(topic, text) for topic in self._hard_topics)

    @property
    def _is_guarded(self) -> bool:
        return self.has_a_child and self.call.home.models.guardrail is not None

    def _passes_offline(self, record: Record) -> bool:
        return record.id not in self._withheld and self._is_fit(record.text)

    def _is_fit(self, text: str) -> bool:
        return not self.has_a_child or fit_for_a_child(text)

    @cached_property
    def _withheld(self) -> set[str]:
        household, label = self.call.caller.household, self.call.caller.connection.label
        each_ones = (withheld_from(at_this_machine(household, each, label), self.call.tx) for each in self.listeners)
        return set().union(*each_ones)

    @cached_property
    def _hard_topics(self) -> list[Outline]:
        household = self.call.caller.household
        return [
            topic.wording.outline(person, household)
            for person in self.listeners
            if person.carer_ids
            for topic in topics_of(household, person, self.call.tx)
        ]

    @cached_property
    def _verdicts(self) -> dict[str, bool]:
        ours = select(screenings).filter_by(household_id=self.call.caller.household.id)
        return {row.record_id: row.allowed for row in self.call.tx.execute(ours)}
