"""A child says that a parent seems tired, and the other guardian is prompted to check in.

The nudge has none of the child's words, not even the feeling, and comes at a set hour of the next day, so that its
timing does not point to the child either.
"""

from collections.abc import Iterable
from datetime import datetime, time, timedelta

from sqlalchemy import delete, insert, select

from hearthkeep.core.household.caller import at_this_machine
from hearthkeep.core.household.household import Household, Member, Role
from hearthkeep.core.household.notices import notify
from hearthkeep.core.household.roster import load_household
from hearthkeep.core.records.tables import records
from hearthkeep.features.journal.choices import choices_for
from hearthkeep.features.journal.entries import Entry, by, entries_of, since
from hearthkeep.features.journal.tables import journal_nudges
from hearthkeep.language.feelings import feelings_in, tells_of_conflict
from hearthkeep.language.vocabulary import RELATIONS
from hearthkeep.language.words import fold, split_words
from hearthkeep.store.jobs import Job, schedule
from hearthkeep.store.transaction import Transaction
from hearthkeep.surface.home import Home

NUDGE_JOB = "journal_nudge"
BETWEEN_NUDGES = timedelta(days=14)
_AT = time(12, 30)
_WORN_DOWN = ("tiredness", "poor sleep", "stress", "worry")
# Any word of conflict from the child in this long stops a nudge, and one that is this late is dropped.
_THESE_DAYS = timedelta(days=3)


def guardians_who_seem_worn(text: str, child: Member, household: Household) -> list[Member]:
    """ "Mummy" is whoever goes by "Mum". Where it could be either of two guardians, it is neither.

    Words about two guardians may tell of a quarrel in a way that no list foresees, so they count for nobody.
    """
    guardians = [member for member in household.members if member.id in child.guardian_ids]
    said = [word.text for word in split_words(text)]
    if sum(any(_is_called(each, word, household) for word in said) for each in guardians) > 1:
        return []
    found = []
    for felt in feelings_in(text, household.ids_by_name):
        meant = [each for each in guardians if _is_called(each, felt.who, household)]
        if felt.feeling in _WORN_DOWN and len(meant) == 1:
            found += meant
    return list(dict.fromkeys(found))


def consider_a_nudge(household: Household, entry: Entry, tx: Transaction) -> None:
    child = entry.author
    if child.role is Role.CHILD and not entry.held_back and choices_for(child, tx).nudges:
        tomorrow = household.day_of(tx.now) + timedelta(days=1)
        at = datetime.combine(tomorrow, _AT, household.zone)
        schedule(household.id, NUDGE_JOB, tx, subject_id=entry.record.id, at=at)


def nudge(home: Home, job: Job) -> None:
    """All is decided now, so that words taken back, or a choice changed, in the meantime send nothing."""
    with home.database.write(job.household_id) as tx:
        household = load_household(job.household_id, tx)
        author_id = tx.execute(select(records.c.author_id).filter_by(id=job.subject_id)).scalar()
        child = household.by_id.get(author_id or "")
        if child is None or child not in household.members or not choices_for(child, tx).nudges:
            return
        lately = entries_of(at_this_machine(household, child, NUDGE_JOB), tx, by(child), since(tx.now - _THESE_DAYS))
        if any(tells_of_conflict(entry.record.text) for entry in lately):
            return
        for text in (entry.record.text for entry in lately if entry.record.id == job.subject_id):
            _tell_the_others(household, child, guardians_who_seem_worn(text, child, household), tx)


def drop_nudges(member_id: str, tx: Transaction) -> None:
    tx.execute(delete(journal_nudges).filter_by(member_id=member_id))


def _tell_the_others(household: Household, child: Member, worn: Iterable[Member], tx: Transaction) -> None:
    recent = select(journal_nudges.c.member_id).filter_by(household_id=household.id)
    for parent in worn:
        resting = set(tx.execute(recent.where(journal_nudges.c.at > tx.now - BETWEEN_NUDGES)).scalars())
        for other_id in child.guardian_ids - {parent.id} - resting:
            sentence = f"A gentle thought: today might be a good day to ask {parent.name} how they are doing."
            notify(household.id, household.by_id[other_id], sentence, tx)
            drop_nudges(other_id, tx)
            tx.execute(insert(journal_nudges).values(household_id=household.id, member_id=other_id, at=tx.now))


def _is_called(member: Member, word: str, household: Household) -> bool:
    if named := household.find(word):
        return named == member
    return word in RELATIONS and RELATIONS[word] in (RELATIONS.get(fold(name)) for name in member.names)
