"""Whom to ring in an emergency."""

from functools import cache

from hearthkeep.data_files import toml_in


@cache
def emergency_number(country: str) -> str | None:
    """None for a country that is not listed: a guess could cost minutes."""
    numbers: dict[str, str] = toml_in(__package__, "numbers.toml")
    return next((number for number, countries in numbers.items() if country.upper() in countries.split()), None)


def whom_to_ring(country: str) -> str:
    return emergency_number(country) or "your local emergency number"
