"""Days with names, from Christmas to Diwali. Each is a rule in named_days.toml."""

import warnings
from datetime import date, timedelta
from functools import lru_cache
from typing import Any

from dateutil.easter import easter

from hearthkeep.language.times.dates import Dates, Days, View, cyclic, one
from hearthkeep.language.times.lengths import YEAR
from hearthkeep.language.times.when import Grain


def named_day(entry: dict[str, Any]) -> Dates:
    def pick(january: date, view: View) -> Days:
        local = (rule for countries, rule in entry.get("in", {}).items() if view.country in countries.split())
        return one(_day(next(local, entry), january.year))

    return cyclic(Grain.DAY, YEAR, pick)


def _day(rule: dict[str, Any], year: int) -> date:
    if "listed" in rule:
        day = _listed(*rule["listed"], year)
    else:
        day = date(year, *rule["on"]) if "on" in rule else easter(year)
    if "weekday" in rule:
        day += timedelta((rule["weekday"] - day.weekday()) % 7)
    return day + timedelta(rule.get("plus", 0))


@lru_cache(maxsize=256)
def _listed(country: str, name: str, year: int) -> date:
    # Imported here because few sentences need it, and it is slow to load.
    from holidays import country_holidays

    categories = country_holidays(country).supported_categories
    # It warns of a year that it has no list for, which then has no such day.
    with warnings.catch_warnings(action="ignore"):
        calendar = country_holidays(country, years=year, categories=categories, language="en_US", observed=False)
    return min(calendar.get_named(name, lookup="istartswith"))
