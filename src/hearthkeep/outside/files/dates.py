"""A column of dates. One cell cannot say whether 03/04 is in March or in April, but its column often can."""

import re
import warnings
from collections.abc import Callable, Iterable
from datetime import UTC, datetime, timedelta, tzinfo
from enum import StrEnum

from dateutil import parser

from hearthkeep.errors import Invalid

_NUMERIC = re.compile(r"(?<![\d:./-])(\d\d?)([/.-])(\d\d?)\2(?:\d{4}|\d\d)(?![\d:])")
_NUMBER = re.compile(r"\d+(?:[.,]\d+)?")


class DateOrder(StrEnum):
    DAY_FIRST = "day-first"
    MONTH_FIRST = "month-first"


class UnclearDates(Invalid):
    """`doubt` is the sentence without the command line's remedy."""

    def __init__(self, doubt: str) -> None:
        super().__init__(f"{doubt} Add --dates day-first or --dates month-first.")
        self.doubt = doubt


def date_reader(
    column: Iterable[tuple[int, str]], zone: tzinfo | None, order: DateOrder | None = None
) -> Callable[[str], datetime]:
    """A reader for the cells of this column, given with their lines. A time with no offset is in `zone`."""
    day_first = (order or _order_of(column)) is DateOrder.DAY_FIRST

    def read(cell: str) -> datetime:
        try:
            moment = _read(cell, day_first)
            # The parser accepts an offset of more than a day, and that fails only once it is used.
            if moment:
                moment.utcoffset()
        except (ValueError, ArithmeticError, OSError, parser.UnknownTimezoneWarning):
            moment = None
        if moment is None or not 1900 <= moment.year <= 2200:
            raise Invalid(f"“{cell[:40]}” is not a whole date. Write it like 2026-03-14 09:30.")
        return moment if moment.tzinfo else moment.replace(tzinfo=zone)

    return read


def moment_if_any(cell: str, read_date: Callable[[str], datetime], now: datetime) -> datetime | None:
    """For a time that a program wrote. One that is missing or wrong is no reason to lose the words."""
    try:
        return min(read_date(cell), now) if cell else None
    except Invalid:
        return None


def _order_of(column: Iterable[tuple[int, str]]) -> DateOrder | None:
    shown: dict[DateOrder, tuple[int, str]] = {}
    doubtful = None
    for line, cell in column:
        if parts := _NUMERIC.search(cell):
            first, second = int(parts[1]), int(parts[3])
            if (first > 12) != (second > 12):
                shown.setdefault(DateOrder.DAY_FIRST if first > 12 else DateOrder.MONTH_FIRST, (line, cell))
            elif first != second and first <= 12:
                doubtful = doubtful or (line, cell)
    if doubtful and len(shown) != 1:
        why = "The file writes its dates both ways round" if shown else "Nothing in the file says which"
        raise UnclearDates(f"Line {doubtful[0]}: “{doubtful[1]}” could have the day or the month first. {why}.")
    return next(iter(shown), None)


def _read(cell: str, day_first: bool) -> datetime | None:
    if _NUMBER.fullmatch(cell) and not re.fullmatch(r"(19|20)\d{6}", cell):
        return _counted(float(cell.replace(",", ".")))
    try:
        return datetime.fromisoformat(cell)
    except ValueError:
        pass
    # The parser fills in what a cell leaves out. Two different fillings show whether it had to.
    with warnings.catch_warnings(action="error", category=parser.UnknownTimezoneWarning):
        first, second = (
            parser.parse(cell, default=filler, dayfirst=day_first and bool(_NUMERIC.search(cell)))
            for filler in (datetime(2000, 1, 1), datetime(2004, 3, 3))  # noqa: DTZ001
        )
    return first if first == second else None


def _counted(number: float) -> datetime | None:
    """A spreadsheet's count of days, or Unix time in seconds or milliseconds."""
    if 10_000 <= number < 100_000:
        return datetime(1899, 12, 30) + timedelta(seconds=round(number * 86_400))  # noqa: DTZ001
    if number >= 1e8:
        return datetime.fromtimestamp(number / 1000 if number >= 1e11 else number, UTC)
    return None
