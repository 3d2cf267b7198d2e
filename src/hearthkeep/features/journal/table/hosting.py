"""Opening a table, and asking each person in turn.

Anyone can name people, so naming opens nothing: the host says only what the caller could hear anyway.
"""

from collections.abc import Sequence
from dataclasses import replace

from hearthkeep.core.household.caller import Caller
from hearthkeep.core.household.household import Member, Role
from hearthkeep.core.records.audit import Action, note_in_audit
from hearthkeep.data_files import lines_in
from hearthkeep.errors import Invalid, NotAllowed
from hearthkeep.features.journal.entries import Entry
from hearthkeep.features.journal.family.hearing import Hearing
from hearthkeep.features.journal.prompts import Question
from hearthkeep.features.journal.table.seating import Seat, Table, clear_table, keep_table, open_table
from hearthkeep.features.journal.threads.threads import TABLE, story_by_id, waiting_for
from hearthkeep.features.journal.threads.wording import question_for, told
from hearthkeep.store.schema import new_id
from hearthkeep.surface.arguments import Arguments, Label, Labels
from hearthkeep.surface.reply import Reply
from hearthkeep.surface.tool import Call, Write

NO_SUCH_TABLE = "That table is over, or I have no record of it."

QUESTIONS = lines_in(__package__, "questions.txt")
# So that tomorrow's table does not go over tonight's questions.
_QUESTIONS_A_DAY = 7


class FamilyTable(Arguments):
    people: Labels | None = None
    """The names of the members who are there. Give them to start, or with table_id when someone joins."""
    table_id: Label | None = None
    """Of a table that is going on."""
    skip: bool = False
    """The person whose turn it is would rather not answer, or has left."""
    end: bool = False
    """They have had enough."""


def family_table(call: Call, args: FamilyTable) -> Reply | Write:
    """Host a conversation for several of the family together, as at dinner. Say the speech, which asks next_speaker a
    question. Pass each answer to save_journal_entry with the table_id: its result asks the next person. Call this
    again only to repeat the question, skip a turn, seat someone, or end."""
    caller = call.caller
    named = _named(caller, args.people or [])
    going_on = args.table_id or args.end or args.skip or not named
    if going_on and (table := open_table(caller, args.table_id, call.tx)):
        return _ending(table) if args.end else _carrying_on(call, table, named, skip=args.skip)
    if args.table_id or args.end or args.skip:
        return Reply("no_record", f"{NO_SUCH_TABLE} Tell me who is here, and I'll start another.", memories=[])
    table = _laid(call, named)
    story = opening_story(call, table)
    if story:
        note_in_audit(caller, Action.READ, [story.record.id], call.tx)
    opening = f"{told(story, hearing_at(call, table.members))} " if story else ""
    speech = f"Welcome. Answers are kept for those here, and guardians. {opening}{invitation(call, table)}"

    def begin(call: Call) -> Reply:
        if earlier := open_table(caller, None, call.tx):
            clear_table(caller.household.id, earlier, call.tx)
        keep_table(caller.household.id, table, call.tx)
        return Reply("ok", speech, **table_fields(table))

    return begin


def hearing_at(call: Call, seated: Sequence[Member]) -> Hearing:
    return Hearing(call, list({*Hearing.of(call).listeners, *seated}))


def opening_story(call: Call, table: Table) -> Entry | None:
    """It lasts for the first round, and only while everyone seated may hear it."""
    return story_by_id(table.story_id, hearing_at(call, table.members)) if table.round == 0 else None


def question_at(call: Call, table: Table, member: Member) -> Question:
    hearing, story = hearing_at(call, table.members), opening_story(call, table)
    if story is None:
        start = (table.first_question + table.round) % len(QUESTIONS)
        fitting = (each for each in (*QUESTIONS[start:], *QUESTIONS) if hearing.may_say(each))
        return Question(TABLE, next(fitting, "What would you like to tell us?"))
    more = "What else would you like to tell us about that?"
    text = more if member == story.author else question_for(member, story, hearing)
    return Question(TABLE, text, made_from=story.record.id)


def invitation(call: Call, table: Table) -> str:
    return f"{table.next_speaker.name}, it's your turn. {question_at(call, table, table.next_speaker).text}"


def table_fields(table: Table) -> dict[str, object]:
    return {"table_id": table.id, "next_speaker": table.next_speaker.name, "people": [m.name for m in table.members]}


def _named(caller: Caller, names: Sequence[str]) -> list[Member]:
    """Seating a carer shares the talk with someone from outside the home."""
    named = list(dict.fromkeys(map(caller.household.member, names)))
    if not caller.is_an_adult and any(member.role is Role.CARER and member != caller.identified for member in named):
        raise NotAllowed("A carer can be seated only by an adult who has given their name and PIN, or on their phone.")
    return named


def _laid(call: Call, named: Sequence[Member]) -> Table:
    """Who goes first changes by the day, unless a story is waiting for someone. Its teller goes last."""
    caller, day = call.caller, call.local_now.date().toordinal()
    people = list(named) or caller.household.at_home
    if len(people) == 1 and caller.member and caller.member not in people:
        people.append(caller.member)
    if len(people) < 2:
        raise Invalid("A table needs at least two people. Tell me who is there.")
    people = people[day % len(people) :] + people[: day % len(people)]
    hearing = hearing_at(call, people)
    children_first = sorted(people, key=lambda member: member.role is not Role.CHILD)
    first, story = next(((m, each) for m in children_first for each in waiting_for(m, hearing)), (None, None))
    people.sort(key=lambda member: (member != first, story is not None and member == story.author))
    seats = tuple(Seat(member, present=bool(named) or member == caller.member) for member in people)
    return Table(new_id(), caller.connection.id, story.record.id if story else None, day * _QUESTIONS_A_DAY, seats)


def _carrying_on(call: Call, table: Table, named: Sequence[Member], *, skip: bool) -> Write:
    after = (table.after_turn_of(table.next_speaker, spoke=False) if skip else table).joined_by(named)
    speech = f"That's fine. {invitation(call, after)}" if skip else invitation(call, after)

    def carry_on(call: Call) -> Reply:
        # Of two calls at once, the first stands.
        if (now := open_table(call.caller, table.id, call.tx)) and now.seats == table.seats:
            keep_table(call.caller.household.id, replace(now, seats=after.seats), call.tx)
        return Reply("ok", speech, **table_fields(after))

    return carry_on


def _ending(table: Table) -> Write:
    def end(call: Call) -> Reply:
        clear_table(call.caller.household.id, table, call.tx)
        thanks = "Thank you, everyone. What each of you said is in your own journal."
        return Reply("ok", thanks, **table_fields(table) | {"next_speaker": None})

    return end
