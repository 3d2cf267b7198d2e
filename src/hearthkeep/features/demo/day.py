"""A day of sensor events, played as it would happen: each at its time, with the clock moving between them."""

from datetime import datetime, time, timedelta

from hearthkeep.core.events.events import add_events
from hearthkeep.core.events.series import Entry, Subject
from hearthkeep.core.household.audience import HOUSEHOLD, audience_from
from hearthkeep.core.household.caller import at_this_machine
from hearthkeep.core.household.household import Household
from hearthkeep.data_files import toml_in
from hearthkeep.features.demo.passing import Passing
from hearthkeep.surface.home import Home


def replay_a_day(passing: Passing) -> int:
    """From now until this time tomorrow. Gives the number of events."""
    _report(_first_days_of_the_new_habit(passing.now), passing.household, passing.home)
    end = passing.now + timedelta(days=1)
    events = _events_between(passing.now, end)
    for subject, at in events:
        passing.until(at)
        _report([(subject, at)], passing.household, passing.home)
    passing.until(end)
    return len(events)


def _first_days_of_the_new_habit(now: datetime) -> list[Entry]:
    """They come with each replay, since an evening that the visitor skipped would break the run."""
    habit = toml_in(__package__, "day.toml")["new_habit"]
    events = _events_between(now - timedelta(days=habit["days"]), now)
    return [(subject, at) for subject, at in events if subject.name == habit["name"]]


def _events_between(start: datetime, end: datetime) -> list[Entry]:
    days = (start.date() + timedelta(n) for n in range((end.date() - start.date()).days + 1))
    script = toml_in(__package__, "day.toml")["events"]
    scripted = (
        (Subject(name, state, room), datetime.combine(day, time.fromisoformat(clock), start.tzinfo))
        for day in days
        for clock, name, state, room, weekdays in script
        if str(day.weekday()) in weekdays
    )
    return [(subject, at) for subject, at in scripted if start < at <= end]


def _report(events: list[Entry], household: Household, home: Home) -> None:
    caller = at_this_machine(household, next(member for member in household.members if member.is_admin), "import")
    with home.database.write(household.id) as tx:
        add_events(caller, events, audience_from(caller, HOUSEHOLD), tx)
