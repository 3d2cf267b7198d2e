"""From the terms of a schedule to the schedule itself. Whatever could be taken two ways is declined."""

from contextlib import suppress
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta

from hearthkeep.errors import Invalid
from hearthkeep.language.recurrence.grammar import longest_terms, parse, tokens_of
from hearthkeep.language.recurrence.lexicon import USUAL_HOURS
from hearthkeep.language.recurrence.moments import moment_of
from hearthkeep.language.recurrence.pattern import ANY_DAY, Pattern
from hearthkeep.language.recurrence.schedule import Recurrence
from hearthkeep.language.recurrence.terms import Terms
from hearthkeep.language.times import Grain
from hearthkeep.language.times.clocks import HOUR, Clock, Hours, on_the_wall
from hearthkeep.language.times.dates import Dates, View
from hearthkeep.language.times.lengths import Length
from hearthkeep.language.times.reading import view_from
from hearthkeep.language.times.said import Said

NO_SUCH_TIME = (ValueError, OverflowError)
_ONE_DAY, _TICK = timedelta(1), timedelta(microseconds=1)
_MOST_TIMES = 1000
_WHICH_DAYS = "I can't tell which days you mean. Say it like every Monday, or the first Friday of every month."
_WHICH_TIMES = "I can't tell which times you mean. Say it like every day at 8 am and 6 pm, or every 2 hours."


def read_recurrence(words: str, now: datetime, country: str | None = None) -> Recurrence:
    """A schedule and nothing else, in the zone of `now`. Every word must be accounted for."""
    tokens = tokens_of(words)
    found = longest_terms(parse(tokens), 0)
    if found and found.end == len(tokens) and (found.value.repeats or found.value.every):
        with suppress(*NO_SUCH_TIME):
            return settled(found.value, now, view_from(now, True, country))
    raise Invalid(f"I can't read “{words[:60]}” as a schedule. Say it like every weekday at 7 am, or every 2 hours.")


def settled(terms: Terms, now: datetime, view: View) -> Recurrence:
    """Raises Invalid, or one of NO_SUCH_TIME."""
    schedule = _begun(_with_hours(_with_days(terms, now, view), terms), terms, now, view)
    if terms.per and terms.per != _times_in_a_period(schedule, terms):
        raise Invalid(_WHICH_TIMES if schedule.unit is Grain.DAY else _WHICH_DAYS)
    schedule = replace(schedule, end=min(_ends(schedule, terms, now, view), key=datetime.timestamp, default=None))
    if not schedule.after(now):
        raise Invalid("That schedule would never come round. Check its days and when it ends.")
    return schedule


def is_a_guess(terms: Terms) -> bool:
    """Whether morning or evening, or the hour itself, had to be chosen."""
    if clocks := _clocks(terms) or (terms.window and [terms.window]):
        return not terms.parts and any(len(clock.readings) > 1 for clock in clocks)
    return bool(terms.parts)


def _with_days(terms: Terms, now: datetime, view: View) -> Recurrence:
    first = max(terms.first.find(view).first, view.today) if terms.first else view.today
    unit, interval = _rhythm(terms.every) if terms.every else (_own_unit(terms.days), 1)
    days = terms.days if terms.days.days_named else _as_on(first, unit, terms.days)
    if unit is Grain.DAY and interval == 1:
        unit = _own_unit(days)
    elif unit is not Grain.DAY and not _suits(days, unit):
        raise Invalid(_WHICH_DAYS)
    if (days.ranked and days.weekdays) or (days.weeks and not days.weekdays and unit is not Grain.DAY):
        raise Invalid(_WHICH_DAYS)
    skipped = tuple(each for each in terms.exceptions if isinstance(each, Pattern))
    breaks = tuple(each.find(view) for each in terms.exceptions if isinstance(each, Dates))
    return Recurrence(now, first, unit, interval, days, skipped=skipped, breaks=breaks, deferred=first > view.today)


def _rhythm(every: Length) -> tuple[Grain, int]:
    counts = {Grain.YEAR: every.years, Grain.MONTH: every.months, Grain.DAY: every.days}
    (unit, count), *others = [each for each in counts.items() if each[1]] or [(Grain.DAY, 0)]
    if others or count % 1 or not count or every.workdays:
        raise Invalid(_WHICH_DAYS)
    return (Grain.WEEK, int(count) // 7) if unit is Grain.DAY and count % 7 == 0 else (unit, int(count))


def _own_unit(days: Pattern) -> Grain:
    """How often a pattern comes round by itself."""
    if days.ranked or days.month_days or days.positions:
        return Grain.YEAR if days.months else Grain.MONTH
    return Grain.YEAR if days.year_days or days.weeks else Grain.WEEK if days.weekdays else Grain.DAY


def _suits(days: Pattern, unit: Grain) -> bool:
    """ "Monthly on Tuesday" does not say which Tuesday, nor "every year on the 4th" which month."""
    return _own_unit(replace(days, months=()) if unit is Grain.MONTH else days) is unit


def _as_on(first: date, unit: Grain, days: Pattern) -> Pattern:
    """ "Every week", with no day named, keeps to the day on which it starts."""
    if unit is Grain.WEEK:
        return replace(days, weekdays=(first.weekday(),))
    if unit is Grain.MONTH:
        return replace(days, month_days=(first.day,))
    if unit is Grain.YEAR and days == ANY_DAY:
        return Pattern(month_days=(first.day,), months=(first.month,))
    return days


def _clocks(terms: Terms) -> tuple[Clock, ...]:
    return (*terms.clocks, terms.opening) if terms.opening else terms.clocks


def _with_hours(schedule: Recurrence, terms: Terms) -> Recurrence:
    clocks, parts = _clocks(terms), terms.parts
    if terms.step:
        step = timedelta(seconds=round(terms.step.roughly().total_seconds()))
        window = _window(terms)
        if (
            not step
            or terms.clocks
            or len(parts) > 1
            or (window and (terms.opening or _is_off_the_hour(window, terms)))
        ):
            raise Invalid(_WHICH_TIMES)
        return replace(schedule, step=step, window=window)
    if terms.window or terms.on_the_hour or (clocks and len(parts) not in (0, 1, len(clocks))):
        raise Invalid(_WHICH_TIMES)
    if clocks and parts:
        clocks = tuple(map(Clock.in_part, clocks, parts * len(clocks)))
    times = {clock.readings[0].start for clock in clocks} or {USUAL_HOURS[part] for part in parts}
    if len(times) < len(clocks) or terms.count == len(times) > 1:
        raise Invalid(_WHICH_TIMES)
    return replace(schedule, times=tuple(sorted(times)))


def _is_off_the_hour(window: Hours, terms: Terms) -> bool:
    return terms.on_the_hour and bool(window.start % HOUR)


def _window(terms: Terms) -> Hours | None:
    part = terms.parts[0] if terms.parts else None
    if terms.window:
        return (terms.window.in_part(part) if part else terms.window).readings[0]
    return part.hours if part else None


def _begun(schedule: Recurrence, terms: Terms, now: datetime, view: View) -> Recurrence:
    start = on_the_wall(schedule.anchor, timedelta(), now.tzinfo) if schedule.deferred else now
    if schedule.step and not schedule.window:
        start = _first_step(schedule, schedule.step, terms, now, view)
        return replace(schedule, start=start, deferred=schedule.deferred or bool(terms.opening))
    schedule = replace(schedule, start=start)
    if schedule.interval == 1:
        # Last night may not be over.
        return schedule if terms.first else replace(schedule, anchor=schedule.anchor - _ONE_DAY)
    if not terms.days.days_named:
        return schedule
    # "Every other Monday" begins with the Monday that is coming.
    each = replace(schedule, interval=1)
    if not schedule.has_a_time:
        return replace(schedule, anchor=next(each.days_from(start), schedule.anchor))
    first = each.after(now)
    opens = schedule.window.start if schedule.window else min(schedule.times, default=timedelta())
    return replace(schedule, anchor=(first - opens).date()) if first else schedule


def _first_step(schedule: Recurrence, step: timedelta, terms: Terms, now: datetime, view: View) -> datetime:
    if terms.opening:
        return moment_of(Said(terms.first, clock=terms.opening), now, view).at or now
    if schedule.deferred:
        return on_the_wall(schedule.anchor, timedelta(), now.tzinfo)
    if terms.on_the_hour:
        return Length(seconds=HOUR.seconds).after(now.replace(minute=0, second=0, microsecond=0))
    return (now.astimezone(UTC) + step).astimezone(now.tzinfo)


def _times_in_a_period(schedule: Recurrence, terms: Terms) -> int:
    if terms.step or not terms.every or _rhythm(terms.every)[0] is Grain.DAY:
        return len(schedule.times) or 1
    return schedule.days.days_named * (len(schedule.times) or 1)


def _ends(schedule: Recurrence, terms: Terms, now: datetime, view: View) -> list[datetime]:
    ends = []
    if terms.last and terms.last.has_hours:
        since = schedule.start if schedule.deferred else now
        ends.append(
            moment_of(terms.last, since, view if terms.last.dates else replace(view, today=since.date())).at or now
        )
    elif terms.last and terms.last.dates:
        # In "from Monday until Wednesday", the Wednesday is the one after that Monday.
        onward = schedule.deferred and terms.last.dates is not terms.first
        last = terms.last.dates.find(view.looking(schedule.start.date(), ahead=True) if onward else view).last
        closes = schedule.window.end if schedule.window else max(schedule.times, default=_ONE_DAY - _TICK)
        ends.append(on_the_wall(last, closes, now.tzinfo))
    if terms.lasting:
        end = terms.lasting.after(schedule.start if schedule.deferred else now)
        ends.append((end.astimezone(UTC) - _TICK * schedule.deferred).astimezone(now.tzinfo))
    if terms.count:
        ends.append(_nth_occurrence(schedule, terms.count, now))
    return ends


def _nth_occurrence(schedule: Recurrence, count: int, now: datetime) -> datetime:
    if count > _MOST_TIMES:
        raise Invalid("That is more times than I can count. Tell me the day on which it should end.")
    last = now
    for _ in range(count):
        if not (following := schedule.after(last)):
            break
        last = following
    return last
