"""Whom to ring in an emergency."""

import tomllib
from functools import cache
from importlib.resources import files


@cache
def emergency_number(country: str) -> str | None:
    """None for a country that is not listed: a guess could cost minutes."""
    numbers: dict[str, str] = tomllib.loads(files(__package__).joinpath("numbers.toml").read_text(encoding="utf-8"))
    return next((number for number, countries in numbers.items() if country.upper() in countries.split()), None)


def whom_to_ring(country: str) -> str:
    return emergency_number(country) or "your local emergency number"
