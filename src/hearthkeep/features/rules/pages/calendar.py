"""The calendar that says which nights are school nights."""

from datetime import date, timedelta

from hearthkeep.core.household.audience import HOUSEHOLD, circles_of
from hearthkeep.core.household.roster import set_region
from hearthkeep.core.rules import calendar
from hearthkeep.core.rules.calendar import Break
from hearthkeep.core.rules.rulebook import may_set_rules, rule_maker
from hearthkeep.errors import Invalid, NotAllowed
from hearthkeep.language.rules.schedule import DAWN, WEEK
from hearthkeep.surface.pages.page import MemberPage, Redirect, Screen, Visit, by_button, writing

_HERE = "/rules/calendar"
_YEARS = range(2000, 2200)


def show(visit: Visit) -> Screen:
    if HOUSEHOLD not in circles_of(visit.caller):
        raise NotAllowed("The calendar is for those who live here.")
    household, today = visit.household, visit.local_now.date()
    ours, tonight = calendar.calendar_of(household, visit.tx), (visit.local_now - timedelta(minutes=DAWN)).date()
    coming_year = (today + timedelta(n) for n in range(365))
    return Screen(
        "rules/calendar.html",
        calendar=ours,
        is_a_school_night=ours.has_school(tonight + timedelta(1)),
        weekdays=[day.title() for day in WEEK],
        regions=sorted(calendar.regions_of(household).items(), key=lambda pair: pair[1]),
        breaks=[each for each in ours.breaks if each.last_day >= today],
        holidays=[(day, name) for day in coming_year if (name := calendar.holiday_on(household, day))],
        knows_holidays=calendar.knows_holidays_of(household),
        may_set=may_set_rules(visit.caller),
    )


@writing
def choose_week(visit: Visit) -> Redirect:
    rule_maker(visit.caller)
    household, region = visit.household, visit.fields["region"]
    if region and region not in calendar.regions_of(household):
        raise Invalid("Choose a state or region from the list.")
    calendar.set_school_week(household, [n for n in range(7) if str(n) in visit.fields.all("weekday")], visit.tx)
    set_region(household.id, region or None, visit.tx)
    return Redirect(_HERE, "Saved.")


@writing
def add_break(visit: Visit) -> Redirect:
    rule_maker(visit.caller)
    days = _break(visit)
    if days.first_day <= days.last_day < visit.local_now.date():
        raise Invalid("That break is already over. Check the year.")
    calendar.add_break(visit.household, days, visit.tx)
    return Redirect(_HERE, "The break is added.")


@writing
def remove_break(visit: Visit) -> Redirect:
    rule_maker(visit.caller)
    calendar.remove_break(visit.household, _break(visit), visit.tx)
    return Redirect(_HERE, "The break is removed.")


@writing
def choose_opening(visit: Visit) -> Redirect:
    rule_maker(visit.caller)
    calendar.set_opening(visit.household, _date(visit.fields["day"]), visit.fields["do"] == "open", visit.tx)
    return Redirect(_HERE, "Saved.")


def _break(visit: Visit) -> Break:
    return Break(_date(visit.fields["first"]), _date(visit.fields["last"] or visit.fields["first"]))


def _date(written: str) -> date:
    try:
        if (day := date.fromisoformat(written)).year in _YEARS:
            return day
    except ValueError:
        pass
    raise Invalid("Give the day as a date, such as 2027-03-22.")


_CHANGES = by_button(week=choose_week, add=add_break, remove=remove_break, open=choose_opening, closed=choose_opening)
PAGES = [MemberPage(_HERE, show, _CHANGES)]
