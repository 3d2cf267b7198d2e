"""Checking what people type of a household and its members: a name, a place, a date of birth. Pure."""

import re
from datetime import date
from importlib.resources import files
from zoneinfo import available_timezones

from hearthkeep.core.household.household import Household, Standing
from hearthkeep.errors import Invalid
from hearthkeep.language.amounts import read_currency
from hearthkeep.language.words import fold, tidy

MAX_NAME = 60


def read_birthday(written: str) -> date:
    try:
        return date.fromisoformat(written)
    except ValueError:
        raise Invalid("Write the date of birth like 2019-04-02.") from None


def checked_name(name: str, what: str) -> str:
    name = " ".join(tidy(name).split())
    if len(name) > MAX_NAME or not any(character.isalnum() for character in name):
        raise Invalid(f"{what} needs a letter or a digit in it, and at most {MAX_NAME} characters.")
    return name


def unused_name(household: Household, name: str) -> str:
    name = checked_name(name, "A name")
    if "," in fold(name) or fold(name) in ("me", "household"):
        raise Invalid('A name cannot hold a comma, or be "me" or "household".')
    if taken := household.find(name):
        raise Invalid(f"{name} already means {taken.name} in this household. Choose another name.")
    for removed in (each for each in household.former if each.standing is Standing.REMOVED):
        if fold(name) in map(fold, removed.names):
            raise Invalid(f"{name} means {removed.name}, who was removed and can be brought back. Choose another name.")
    return name


def checked_place(timezone: str, country: str | None, currency: str) -> dict[str, str]:
    zone = {known.casefold(): known for known in available_timezones()}.get(timezone.strip().casefold())
    if zone is None:
        raise Invalid(f"{timezone} is not a time zone. Give one like America/Chicago or Europe/London.")
    country = country or _country_of(zone)
    if not re.fullmatch("[A-Za-z]{2}", country):
        raise Invalid("Give the country as two letters, like US or GB.")
    return {"timezone": zone, "country": country.upper(), "currency": read_currency(currency)}


def _country_of(zone: str) -> str:
    """The US, for a zone such as UTC that lies in no country."""
    table = (files("tzdata") / "zoneinfo" / "zone.tab").read_text(encoding="utf-8")
    row = re.search(rf"^(\w\w)\t\S+\t{re.escape(zone)}(?:\t|$)", table, re.MULTILINE)
    return row[1] if row else "US"
