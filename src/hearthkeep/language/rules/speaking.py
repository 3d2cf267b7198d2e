"""Saying what a rule was understood to mean, with every hour that was guessed at."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import time
from itertools import pairwise

from hearthkeep.language.amounts import spoken_amount
from hearthkeep.language.phrasing import listed, speakable, upper_first
from hearthkeep.language.rules.rule import Group, People, Rule
from hearthkeep.language.rules.schedule import ALWAYS, EVERY_DAY, HOUR, MIDNIGHT, WEEK, Day, Schedule, Window
from hearthkeep.language.rules.subjects import BUYING
from hearthkeep.language.rules.wording import DOING
from hearthkeep.language.times.speaking import spoken_clock

_GROUPS = {Group.EVERYONE: "anyone", Group.CHILDREN: "the kids"}
_CALENDAR = {
    Day.SCHOOL: "school days",
    Day.SCHOOL_EVE: "school nights",
    Day.NO_SCHOOL: "days without school",
    Day.NO_SCHOOL_EVE: "nights before a day without school",
    Day.HOLIDAY: "public holidays",
    Day.BREAK: "school breaks",
}


def spoken_rule(rule: Rule, names: Mapping[str, str]) -> str:
    """As in "No music for anyone from 9:30 pm until 6 am on school nights." `names` has each member's, by id."""
    opening = "No requests by {who} to {what}" if _is_a_deed(rule) else "No {what} for {who}"
    said = [opening.format(what=_what(rule), who=spoken_people(rule.people, names)), spoken_schedule(rule.schedule)]
    return upper_first(" ".join(said)) + (", unless an adult approves." if rule.unless_approved else ".")


def spoken_people(people: People, names: Mapping[str, str]) -> str:
    def each(keys: frozenset[str], joiner: str) -> str:
        groups = [_GROUPS.get(group, group.value) for group in Group if group in keys]
        return listed([*groups, *(name for member_id, name in names.items() if member_id in keys)], joiner)

    return each(people.named, "or") + (f" but {each(people.spared, 'and')}" if people.spared else "")


def spoken_schedule(schedule: Schedule) -> str:
    windows = schedule.during
    # Days that the next window names too are said once.
    said = [_window(replace(w, days=EVERY_DAY) if w.days == later.days else w) for w, later in pairwise(windows)]
    during = "at any time" if windows == ALWAYS.during else listed([*said, _window(windows[-1])])
    hours = {(window.start, window.end) for window in schedule.during}
    spared = [_days(w.days) if (w.start, w.end) in hours else _window(w) for w in schedule.spared]
    return f"{during}, except {listed([*dict.fromkeys(spared)])}" if spared else during


def spoken_minute(minute: int) -> str:
    return spoken_clock(time(*divmod(minute % MIDNIGHT, HOUR)))


def _what(rule: Rule) -> str:
    what = speakable(rule.activity.spoken) if rule.activity else ""
    if rule.limit is None:
        return what if _is_a_deed(rule) else _as_a_noun(what)
    over = f" over {spoken_amount(rule.limit)}" if rule.limit.value else ""
    return f"single purchase{f' of {_as_a_noun(what)}'.replace(BUYING, '') if what else ''}{over}"


def _is_a_deed(rule: Rule) -> bool:
    """A topic such as "play Minecraft", which cannot follow "no"."""
    topics = rule.activity.topics if rule.activity and not rule.activity.kinds and not rule.limit else ()
    return bool(topics) and " " in topics[0] and topics[0].split()[0].lower() in DOING


def _as_a_noun(what: str) -> str:
    return what.removeprefix("the ")


def _window(window: Window) -> str:
    if (window.start, window.end) == (0, MIDNIGHT):
        return f"all day {_days(window.days)}"
    hours = f"from {spoken_minute(window.start)} until {spoken_minute(window.end)}"
    if window.days == EVERY_DAY:
        return hours
    return f"{hours} {_days(window.days, nights=window.start >= 17 * HOUR and window.end > MIDNIGHT)}"


def _days(days: frozenset[Day], *, nights: bool = False) -> str:
    week = [day for day in WEEK if day in days]
    names = [day.title() for day in week]
    first = next((n for n, day in enumerate(WEEK) if day in days and WEEK[n - 1] not in days), 0)
    run = [WEEK[(first + n) % 7] for n in range(len(week))]
    if week == list(WEEK[:5]) and not nights:
        said = ["weekdays"]
    elif len(week) > 2 and set(run) == set(week):
        said = [f"{run[0].title()} to {run[-1].title()}{' nights' * nights}"]
    else:
        said = [f"{listed(names)} nights"] if nights and names else [f"{name}s" for name in names]
    return f"on {listed([*said, *(words for day, words in _CALENDAR.items() if day in days)])}"
