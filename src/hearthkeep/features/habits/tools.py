"""Telling of routines and reorders. Nothing here acts on one."""

from collections.abc import Iterable
from datetime import date, timedelta
from typing import Any

from hearthkeep.core.events.purchases import visible_purchases
from hearthkeep.core.records.audit import Action, note_in_audit
from hearthkeep.features.habits.habits import Habit
from hearthkeep.features.habits.marks import current_habits, dismiss, habit_named
from hearthkeep.features.habits.regulars import Regular, regulars_among
from hearthkeep.features.habits.windows import DAY
from hearthkeep.features.habits.wording import evidence, how_often, in_quotes, title
from hearthkeep.language.phrasing import counted, spoken_day
from hearthkeep.language.times import read_time
from hearthkeep.language.vocabulary import WEEKDAYS
from hearthkeep.surface.arguments import Arguments, Label
from hearthkeep.surface.reply import Reply
from hearthkeep.surface.tool import Call, Tool, Write

TOOLSET = "actions"
_MOST_LISTED = 50
_SPOKEN_NAME = 6


class DismissRoutine(Arguments):
    routine_id: Label
    """From list_routines, or from the brief."""


class SuggestReorders(Arguments):
    at: Label | None = None
    """The day to look from, such as "Saturday" or 2026-03-14. Default: now."""


def list_routines(call: Call, args: Arguments) -> Reply:
    """The habits that the home's sensors and devices show, such as the kettle going on at seven, each with its
    evidence. They are only observations: offer one if it helps, and never act on it unless the speaker asks. For timers
    and schedules that someone set, use list_pending."""
    habits = current_habits(call.caller, call.tx)[:_MOST_LISTED]
    if not habits:
        none = "I have no routine to tell of. One takes a week or more of events from sensors or devices."
        return Reply("no_record", none + _only_shared(call), routines=[])
    _note_as_read(call, (sensor.id for habit in habits for sensor in habit.sensors))
    surest = max(habits, key=lambda habit: (habit.routine.held + 1) / (habit.routine.of + 2))
    lead = f"I've noticed {len(habits)} routines, such as" if len(habits) > 1 else "I've noticed"
    return Reply("found", f"{lead} {spoken(call, surest)}.", routines=[routine_fields(call, each) for each in habits])


def dismiss_routine(call: Call, args: DismissRoutine) -> Write:
    """Stop listing and offering a routine, when the speaker says that it is wrong or of no interest."""
    habit = habit_named(call.caller, args.routine_id, call.tx)

    def write(call: Call) -> Reply:
        dismiss(call.caller, habit, call.tx)
        name = in_quotes(title(habit.subject), _SPOKEN_NAME)
        return Reply("ok", f"I won't mention {name} again. You can bring it back on the Routines page.")

    return write


def suggest_reorders(call: Call, args: SuggestReorders) -> Reply:
    """What is bought regularly, and would usually be ordered again about now. Say when it was last ordered and
    about how often. Never say that it has run out, which nobody knows, and order nothing unless the speaker asks."""
    at = call.local_now
    if args.at:
        period = read_time(args.at, at, ahead=True, country=call.caller.household.country)
        at = max(period.start, period.end - timedelta(seconds=1)).astimezone(at.tzinfo)
    today, day = call.local_now.date(), at.date()
    regulars = [r for r in regulars_among(visible_purchases(call.caller, call.tx), at) if not r.cycle.has_lapsed(day)]
    due = [each for each in regulars if each.cycle.is_due(day)]
    due = sorted(due, key=lambda each: abs(day - each.cycle.next))[:_MOST_LISTED]
    later = [each for each in regulars if not each.cycle.is_due(day)][:_MOST_LISTED]
    _note_as_read(call, (record_id for each in (*due, *later) for record_id in each.record_ids))
    fields = {
        "suggestions": [_reorder_fields(each) for each in due],
        "later": [_reorder_fields(each) for each in later],
    }
    if due:
        others = f" {counted(len(due) - 1, 'other item is', 'other items are')} about due too." if due[1:] else ""
        return Reply("found", f"Going by past orders, {_history(due[0], today)}.{others}", **fields)
    if later:
        return Reply("no_record", f"No regular order is due. {_history(later[0], today)}.", **fields)
    none = "I know of nothing that is being ordered regularly. That takes several orders at steady intervals."
    return Reply("no_record", none + _only_shared(call), **fields)


def spoken(call: Call, habit: Habit) -> str:
    name = in_quotes(title(habit.subject), _SPOKEN_NAME)
    return f"{name}: {evidence(habit.routine, habit.place, call.local_now.date())}"


def routine_fields(call: Call, habit: Habit) -> dict[str, Any]:
    routine, window = habit.routine, habit.routine.window
    around, start, end = ("{:02}:{:02}".format(*divmod(m % DAY, 60)) for m in (routine.usual, window.start, window.end))
    return {
        "id": habit.id,
        "name": habit.subject.name,
        "state": habit.subject.state or None,
        "device": habit.place or None,
        "days": [WEEKDAYS[day] for day in sorted(window.days)],
        "around": around,
        "start": start,
        "end": end,
        "held": routine.held,
        "of": routine.of,
        "evidence": evidence(routine, habit.place, call.local_now.date()),
    }


def _history(regular: Regular, today: date) -> str:
    last, often = spoken_day(regular.cycle.last, today), how_often(regular.cycle.days)
    return f"{in_quotes(regular.item, _SPOKEN_NAME)} was last ordered {last}, and is ordered {often}"


def _reorder_fields(regular: Regular) -> dict[str, Any]:
    cycle = regular.cycle
    return {
        "item": regular.item,
        "last_ordered": cycle.last.isoformat(),
        "cycle_days": round(cycle.days, 1),
        "due": cycle.next.isoformat(),
        "purchases": cycle.purchases,
    }


def _only_shared(call: Call) -> str:
    """Added whether or not there is more, so that it gives nothing away."""
    return "" if call.caller.identified else " Some need your name and PIN."


def _note_as_read(call: Call, record_ids: Iterable[str]) -> None:
    note_in_audit(call.caller, Action.READ, dict.fromkeys(record_ids), call.tx)


TOOLS = [
    Tool(list_routines, TOOLSET, ("found", "no_record"), read_only=True),
    Tool(dismiss_routine, TOOLSET, ("ok", "no_record")),
    Tool(suggest_reorders, TOOLSET, ("found", "no_record"), read_only=True),
]
