"""The routines that one caller may know of, mined from the sensors that they may see and from no others."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta

from hearthkeep.core.events.events import SENSORS
from hearthkeep.core.events.series import Subject, latest_times, times_of, visible_series
from hearthkeep.core.household.caller import Caller
from hearthkeep.core.household.household import Household
from hearthkeep.core.records.record import Record
from hearthkeep.features.habits.mining import Routine, Sighting, mine
from hearthkeep.features.habits.windows import WEEKS_IF_WEEKLY, minutes_apart
from hearthkeep.features.habits.wording import tells_who_is_in
from hearthkeep.store.transaction import Transaction

FADES_AFTER = timedelta(days=10)
# A light that goes on at 7:10 and off at 7:30 is one routine.
_SAME_OCCASION = 60
_MOST_KEPT = 64

# By household and day, and then by the sensors' ids and revisions. It holds digests and numbers, and no words.
_mined: dict[str, tuple[date, dict[object, list[Routine]]]] = {}


@dataclass(frozen=True, repr=False)
class Habit:
    """A routine with its words. `sensors` are the records, one for each place, that it was mined from."""

    id: str
    routine: Routine
    subject: Subject
    place: str
    sensors: Sequence[Record]
    has_faded: bool


def habits_of(caller: Caller, tx: Transaction) -> list[Habit]:
    """In order of the time of day. Whoever is not identified, as a guest, is not told when people come and go."""
    household, sensors = caller.household, visible_series(caller, SENSORS, tx)
    if not sensors:
        return []
    today = household.day_of(tx.now)
    keys = {sensor.id: _keys(household, sensor) for sensor in sensors}
    by_what: defaultdict[str, list[Record]] = defaultdict(list)
    for sensor in sensors:
        by_what[keys[sensor.id][0]].append(sensor)

    def in_words(routine: Routine) -> Habit:
        theirs = by_what[routine.what]
        places = (Subject.of(sensor).place for sensor in theirs if keys[sensor.id][1] == routine.where)
        named = household.fingerprint("routine", routine.what, sorted(routine.window.days), routine.usual // 60)
        return Habit(
            named, routine, Subject.of(theirs[0]), next(places, ""), theirs, today - routine.until > FADES_AFTER
        )

    habits = [in_words(routine) for routine in _routines(household, sensors, keys, today, tx)]
    habits = [habit for habit in habits if not any(_only_follows(habit, other) for other in habits)]
    return [h for h in habits if caller.identified or not any(tells_who_is_in(Subject.of(s)) for s in h.sensors)]


def _keys(household: Household, sensor: Record) -> tuple[str, str]:
    name, state, place = Subject.of(sensor).identity
    return household.fingerprint("what", name, state), household.fingerprint("where", place)


def _routines(
    household: Household,
    sensors: Mapping[Record, int],
    keys: Mapping[str, tuple[str, str]],
    today: date,
    tx: Transaction,
) -> list[Routine]:
    """Today's events are no evidence yet, so the mining is done once a day unless an earlier day changes."""
    day, kept = _mined.get(household.id, (None, {}))
    if day != today or len(kept) > _MOST_KEPT:
        _mined[household.id] = today, (kept := {})
    version = household.history, frozenset((sensor.id, revision) for sensor, revision in sensors.items())
    if version not in kept:
        zone = household.zone
        midnight = datetime.combine(today, time(), zone)
        latest = max(latest_times(sensors, tx, before=midnight).values(), default=midnight)
        times = times_of(keys, tx, since=latest - timedelta(weeks=WEEKS_IF_WEEKLY, days=2), before=midnight)
        kept[version] = mine((Sighting(keys[i][0], at.astimezone(zone), keys[i][1]) for i, at in times), today)
    return kept[version]


def _only_follows(habit: Habit, other: Habit) -> bool:
    ours, theirs = habit.routine, other.routine
    same_thing = habit.subject.identity[0] == other.subject.identity[0] and ours.what != theirs.what
    if not same_thing or not ours.window.days <= theirs.window.days:
        return False
    after = minutes_apart(theirs.usual, ours.usual)
    # Of two at the same minute, "on" outlasts "off", and "open" outlasts "closed".
    return 0 < after <= _SAME_OCCASION or (after == 0 and habit.subject.state < other.subject.state)
