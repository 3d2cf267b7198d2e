"""The page of the demo's controls. The simulator posts its forms too."""

from datetime import datetime, time, timedelta
from functools import partial

from hearthkeep.core.household.notices import notices_for
from hearthkeep.core.household.roster import choose_household
from hearthkeep.core.records.reminders import words_of_notice
from hearthkeep.errors import Invalid
from hearthkeep.features.demo.clock import DemoClock
from hearthkeep.features.demo.day import replay_a_day
from hearthkeep.features.demo.passing import LONGEST_MOVE, time_passing
from hearthkeep.language.phrasing import weekday_name
from hearthkeep.language.times.speaking import spoken_clock
from hearthkeep.surface.pages.fields import Fields
from hearthkeep.surface.pages.page import Knock, OpenPage, Redirect, Screen, onward

PATH = "/demo"
_MOST_SHOWN = 12


def controls_page(clock: DemoClock) -> OpenPage:
    """In the demo anyone may be anyone, so nobody need sign in for it."""
    return OpenPage(PATH, _controls, partial(_move, clock))


def _controls(knock: Knock) -> Screen:
    with knock.home.database.read() as tx:
        household = choose_household(None, tx)
        sent = [(notice, member) for member in household.members for notice in notices_for(member.id, tx)]
        latest = sorted(sent, key=lambda each: each[0].at, reverse=True)[:_MOST_SHOWN]
        told = [(member.name, notice.at, words_of_notice(notice, tx)) for notice, member in latest]
        now = tx.now.astimezone(household.zone)
    return Screen("demo/controls.html", now=now, in_words=_in_words(now), told=told)


def _move(clock: DemoClock, knock: Knock) -> Redirect:
    fields, replayed = knock.fields, ""
    with time_passing(knock.home, clock) as passing:
        if fields["do"] == "replay":
            replayed = f"Replayed {replay_a_day(passing)} sensor events. "
        elif fields["do"] == "next":
            passing.until_something_happens()
        else:
            passing.until(_end_of_move(fields, passing.now))
        return Redirect(onward(fields["next"] or PATH), f"{replayed}It is now {_in_words(passing.now)}.")


def _end_of_move(fields: Fields, now: datetime) -> datetime:
    try:
        if fields["until"]:
            today = datetime.combine(now.date(), time.fromisoformat(fields["until"]), now.tzinfo)
            return today + timedelta(days=today <= now)
        if timedelta() < (span := timedelta(minutes=int(fields["minutes"]))) <= LONGEST_MOVE:
            return datetime.fromtimestamp(now.timestamp() + span.total_seconds(), now.tzinfo)
    except (ValueError, OverflowError):
        pass
    raise Invalid("The clock only goes forward: by a minute to a week, or to a time of day such as 10:30.")


def _in_words(now: datetime) -> str:
    return f"{weekday_name(now)}, {spoken_clock(now)}"
