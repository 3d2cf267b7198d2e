"""The one moment that a timing means, which is never in the past."""

from dataclasses import replace
from datetime import UTC, date, datetime, timedelta
from typing import NamedTuple

from hearthkeep.errors import Invalid
from hearthkeep.language.recurrence.lexicon import USUAL_HOURS
from hearthkeep.language.times.clocks import HOUR, on_the_wall
from hearthkeep.language.times.dates import Days, View
from hearthkeep.language.times.said import Said

_ONE_DAY = timedelta(1)
# A bare "at 3" is not in the night, unless it is said by someone who will still be up.
_ASLEEP, _STILL_UP = range(1, 6), 3 * HOUR
_JUST_NOW = timedelta(minutes=1)
_PAST = "That time has already passed. Tell me one that is still to come."


class Moment(NamedTuple):
    at: datetime | None
    """None is now."""
    guessed: bool


def moment_of(said: Said, now: datetime, view: View) -> Moment:
    """Raises Invalid if it is past, and ValueError if there is no such time."""
    if said.is_range and not (said.dates and said.dates.is_range and not said.has_hours):
        raise ValueError("more than one moment")
    if said.exact:
        at = said.exact(now).start
        if _wait(at, now) <= -_JUST_NOW:
            raise Invalid(_PAST)
        return Moment(at if _wait(at, now) > timedelta() else None, False)
    days, rival = _days(said, view), _days(said, replace(view, rival=True))
    # At half past midnight, "tonight at 1" is in half an hour.
    tonight = view.small_hours and said.clock and said.part and said.part.end > 24
    found = (tonight and _first(said, rival, now)) or _first(said, days, now)
    if not found:
        raise Invalid(_PAST)
    sure = said.clock and len(said.readings) == 1 and (not said.dates or (days == rival and days.first == days.last))
    return Moment(found, not sure or bool(said.edge))


def _days(said: Said, view: View) -> Days:
    return said.dates.find(view) if said.dates else Days(view.today - _ONE_DAY, view.today + _ONE_DAY)


def _first(said: Said, days: Days, now: datetime) -> datetime | None:
    first = max(days.first, now.date() - _ONE_DAY)
    for day in (first + timedelta(count) for count in range(3)):
        ahead = [at for at in _on(day, said, now) if _wait(at, now) > timedelta()] if day <= days.last else []
        if ahead:
            # On a day that was named, "at 7" is the likelier of the two, and otherwise the sooner.
            return ahead[0] if said.dates else min(ahead, key=datetime.timestamp)
    return None


def _on(day: date, said: Said, now: datetime) -> list[datetime]:
    """The moments of a day that may be meant, the likelier first."""
    if said.clock:
        readings = [on_the_wall(day, hours.start, now.tzinfo) for hours in said.readings if hours]
        return [at for at in readings if len(readings) == 1 or at.hour not in _ASLEEP or _wait(at, now) <= _STILL_UP]
    usual = USUAL_HOURS[said.part]
    # Once its usual hour has gone, "this evening" is the next full hour that is left of it.
    last = min(said.part.end if said.part else 24, 24) if said.dates and day == now.date() else 0
    later = (hour * HOUR for hour in range(usual // HOUR + 1, last + 1))
    return [on_the_wall(day, at, now.tzinfo) for at in (usual, *later)]


def _wait(at: datetime, now: datetime) -> timedelta:
    return at.astimezone(UTC) - now.astimezone(UTC)
