"""Which stories are waiting for whom, and which have been answered."""

from dataclasses import dataclass
from datetime import timedelta

from sqlalchemy import insert, select

from hearthkeep.core.household.household import Household, Member, Role
from hearthkeep.core.records.tables import records
from hearthkeep.features.journal.entries import Entry, of_kind, since
from hearthkeep.features.journal.family.hearing import Hearing
from hearthkeep.features.journal.family.moods import is_heavy, looks_back
from hearthkeep.features.journal.family.tables import thread_answers
from hearthkeep.features.journal.memoir.asking import MEMOIR
from hearthkeep.features.journal.prompts import ANSWERED
from hearthkeep.features.journal.tables import journal_prompts
from hearthkeep.features.journal.threads.themes import OTHER, Theme, theme_of
from hearthkeep.store.transaction import Transaction

THREAD, TABLE = "thread", "table"
WAITS = timedelta(days=14)
_A_GENERATION = 16
_SHORTEST_STORY = 5


@dataclass(frozen=True)
class Thread:
    """The answers are those that may be heard here, oldest first."""

    story: Entry
    answers: list[Entry]


def generations_apart(one: Member, other: Member, household: Household) -> bool:
    """Adults whose ages are not known count as that only in a home with no child to tell."""
    roles = {one.role, other.role}
    if one == other or Role.CARER in roles or roles == {Role.CHILD}:
        return False
    if Role.CHILD in roles:
        return True
    if one.born and other.born:
        return abs(one.born.year - other.born.year) >= _A_GENERATION
    return all(member.role is not Role.CHILD for member in household.members)


def theme_in(story: Entry) -> Theme:
    return theme_of(story.record.text, story.question.text if story.question else "")


def is_a_story(entry: Entry) -> bool:
    """An answer starts no new thread, and a hard day is not made into someone else's question."""
    if entry.kind in (THREAD, TABLE) or entry.follows_up:
        return False
    return entry.word_count >= _SHORTEST_STORY and (_is_of_a_life(entry) or not is_heavy(entry.record.text))


def is_for(story: Entry, listener: Member, household: Household) -> bool:
    """Between adults, only the stories of a life go round."""
    between_adults = Role.CHILD not in (story.author.role, listener.role)
    return generations_apart(story.author, listener, household) and (_is_of_a_life(story) or not between_adults)


def waiting_for(listener: Member, hearing: Hearing) -> list[Entry]:
    """The best first: stories of a life, then those with a theme, and the newest of each."""
    household, recent = hearing.call.caller.household, hearing.lately(WAITS)
    stories = [entry for entry in recent if is_a_story(entry) and is_for(entry, listener, household)]
    if not stories:
        return []
    done = _answered_here(listener, hearing)
    done |= {t.story.record.id for t in _joined(recent, hearing) if any(a.author == listener for a in t.answers)}
    return sorted(
        (story for story in stories if story.record.id not in done),
        key=lambda story: (not _is_of_a_life(story), theme_in(story).name == OTHER),
    )


def on_their_way(hearing: Hearing) -> list[tuple[Entry, list[Member]]]:
    """Stories that have no answer to be heard yet, and whom each is for."""
    call, household = hearing.call, hearing.call.caller.household
    recent = hearing.lately(WAITS)
    answered = {thread.story.record.id for thread in _joined(recent, hearing)}
    theirs = {member: Hearing(call, [member]) for member in household.at_home}

    def reaches(story: Entry, member: Member) -> bool:
        meant = story.author.role is Role.CHILD or story.record.audience.takes_in(member, household)
        return meant and is_for(story, member, household) and theirs[member].suits(story.record)

    stories = (entry for entry in recent if is_a_story(entry) and entry.record.id not in answered)
    return [(story, to) for story in stories if (to := [member for member in theirs if reaches(story, member)])]


def answered(hearing: Hearing, within: timedelta) -> list[Thread]:
    """The one with the newest answer first."""
    return _joined(hearing.recent(of_kind(THREAD, TABLE), since(hearing.call.tx.now - within)), hearing)


def story_by_id(story_id: str | None, hearing: Hearing) -> Entry | None:
    return next(iter(hearing.entries(records.c.id == story_id)), None) if story_id else None


def note_answer(answer: Entry, story_id: str, tx: Transaction) -> None:
    teller_id = tx.execute(select(records.c.author_id).filter_by(id=story_id)).scalar()
    if teller_id not in (None, answer.author.id):
        ids = {"answer_id": answer.record.id, "story_id": story_id, "teller_id": teller_id}
        tx.execute(
            insert(thread_answers).values(household_id=answer.record.household_id, given_at=tx.now, announced=0, **ids)
        )


def _joined(entries: list[Entry], hearing: Hearing) -> list[Thread]:
    answers = {entry.record.id: entry for entry in entries if entry.kind in (THREAD, TABLE)}
    if not answers:
        return []
    rows = hearing.call.tx.execute(select(thread_answers).where(thread_answers.c.answer_id.in_(answers)))
    story_of = {row.answer_id: row.story_id for row in rows}
    stories = hearing.by_id(set(story_of.values()))
    threads: dict[str, Thread] = {}
    for answer_id, answer in answers.items():
        if story := stories.get(story_of.get(answer_id, "")):
            threads.setdefault(story.record.id, Thread(story, [])).answers.insert(0, answer)
    return list(threads.values())


def _answered_here(listener: Member, hearing: Hearing) -> set[str]:
    """An answer that may not be heard still ends the wait, but only for its author and where it was given."""
    caller = hearing.call.caller
    theirs = select(journal_prompts.c.made_from).where(journal_prompts.c.member_id == listener.id, ANSWERED)
    if caller.identified != listener:
        theirs = theirs.where(journal_prompts.c.connection_id == caller.connection.id)
    return set(hearing.call.tx.execute(theirs.where(journal_prompts.c.made_from.is_not(None))).scalars())


def _is_of_a_life(entry: Entry) -> bool:
    return entry.kind == MEMOIR.name or (entry.author.role is not Role.CHILD and looks_back(entry.record.text))
