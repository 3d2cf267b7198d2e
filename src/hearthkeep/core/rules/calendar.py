"""The household's calendar: its school days, the public holidays where it lives, and its own breaks."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from datetime import date, timedelta
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from sqlalchemy import Table, delete, insert, select

from hearthkeep.core.household.household import Household
from hearthkeep.core.rules.tables import school_breaks, school_openings, school_weeks
from hearthkeep.errors import Invalid
from hearthkeep.language.rules.schedule import WEEK, Day
from hearthkeep.store.transaction import Transaction

if TYPE_CHECKING:
    from holidays import HolidayBase

_LONGEST_BREAK = timedelta(days=366)


class Break(NamedTuple):
    """Both days are part of it."""

    first_day: date
    last_day: date


@dataclass(frozen=True)
class Calendar:
    """`openings` are the public holidays on which school is open all the same."""

    household: Household
    school_weekdays: frozenset[int]
    breaks: tuple[Break, ...] = ()
    openings: frozenset[date] = frozenset()

    def is_a_break(self, day: date) -> bool:
        return any(first <= day <= last for first, last in self.breaks)

    def has_school(self, day: date) -> bool:
        closed = self.is_a_break(day) or (holiday_on(self.household, day) and day not in self.openings)
        return day.weekday() in self.school_weekdays and not closed

    def kinds_of(self, day: date) -> set[Day]:
        return {
            WEEK[day.weekday()],
            Day.SCHOOL if self.has_school(day) else Day.NO_SCHOOL,
            Day.SCHOOL_EVE if self.has_school(day + timedelta(1)) else Day.NO_SCHOOL_EVE,
            *([Day.HOLIDAY] if holiday_on(self.household, day) else []),
            *([Day.BREAK] if self.is_a_break(day) else []),
        }


def holiday_on(household: Household, day: date) -> str | None:
    """The public holiday's name."""
    return _holidays(household.country, household.region, day.year).get(day)


def knows_holidays_of(household: Household) -> bool:
    return _listed(household.country) is not None


def regions_of(household: Household) -> dict[str, str]:
    """The states or regions of its country that have holidays of their own: a name for each code."""
    if (listed := _listed(household.country)) is None:
        return {}
    aliases = listed.get_subdivision_aliases()
    return {code: max([code, *aliases.get(code, ())], key=len) for code in listed.subdivisions}


def calendar_of(household: Household, tx: Transaction) -> Calendar:
    chosen = tx.execute(select(school_weeks.c.weekdays).filter_by(household_id=household.id)).scalar()
    breaks = tx.execute(select(school_breaks).filter_by(household_id=household.id))
    openings = tx.execute(select(school_openings.c.day).filter_by(household_id=household.id)).scalars()
    return Calendar(
        household,
        _working_week(household.country) if chosen is None else frozenset(chosen),
        tuple(sorted(Break(row.first_day, row.last_day) for row in breaks)),
        frozenset(openings),
    )


def set_school_week(household: Household, weekdays: Collection[int], tx: Transaction) -> None:
    tx.execute(delete(school_weeks).filter_by(household_id=household.id))
    tx.execute(insert(school_weeks).values(household_id=household.id, weekdays=sorted(weekdays)))


def add_break(household: Household, days: Break, tx: Transaction) -> None:
    if days.last_day < days.first_day:
        raise Invalid("That break ends before it begins. Check the two dates.")
    if days.last_day - days.first_day > _LONGEST_BREAK:
        raise Invalid("That break is longer than a year. Check the two dates.")
    _set_row(school_breaks, True, tx, household_id=household.id, **days._asdict())


def remove_break(household: Household, days: Break, tx: Transaction) -> None:
    _set_row(school_breaks, False, tx, household_id=household.id, **days._asdict())


def set_opening(household: Household, holiday: date, is_open: bool, tx: Transaction) -> None:
    _set_row(school_openings, is_open, tx, household_id=household.id, day=holiday)


def _set_row(table: Table, present: bool, tx: Transaction, **row: object) -> None:
    tx.execute(delete(table).filter_by(**row))
    if present:
        tx.execute(insert(table).values(row))


@lru_cache(maxsize=64)
def _working_week(country: str) -> frozenset[int]:
    listed = _listed(country)
    return frozenset(range(7)).difference((5, 6) if listed is None else listed.weekend)


@lru_cache(maxsize=256)
def _holidays(country: str, region: str | None, year: int) -> Mapping[date, str]:
    return dict(_listed(country, region, year) or {})


def _listed(country: str, region: str | None = None, year: int | None = None) -> "HolidayBase | None":
    # Imported here because it is slow to load, and most commands do without it.
    from holidays import country_holidays

    try:
        return country_holidays(country, subdiv=region, years=year, language="en_US")
    except NotImplementedError:
        # A later release of the library may have dropped the region.
        return _listed(country, None, year) if region else None
