"""Lengths of time. Hours pass in real time, and days on the calendar: the two differ when the clocks change."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta

from dateutil.relativedelta import relativedelta


@dataclass(frozen=True)
class Length:
    years: float = 0
    months: float = 0
    days: float = 0
    workdays: float = 0
    seconds: float = 0

    def __add__(self, other: "Length") -> "Length":
        return Length(**{unit: count + getattr(other, unit) for unit, count in vars(self).items()})

    def __mul__(self, factor: float) -> "Length":
        return Length(**{unit: count * factor for unit, count in vars(self).items()})

    @property
    def in_whole_days(self) -> bool:
        return not self.seconds and self.days % 1 == 0

    def roughly(self) -> timedelta:
        """With no date to count from, a month is 30 days and a year 365."""
        return timedelta(self.years * 365 + self.months * 30 + self.days + self.workdays, self.seconds)

    def after_day(self, day: date) -> date:
        months = self.years * 12 + self.months
        if months:
            day += relativedelta(months=int(months), days=round((months - int(months)) * 30))
        step = timedelta(1 if self.workdays > 0 else -1)
        for _ in range(abs(int(self.workdays))):
            day += step
            while day.weekday() >= 5:
                day += step
        return day + timedelta(int(self.days))

    def after(self, moment: datetime) -> datetime:
        moved = datetime.combine(self.after_day(moment.date()), moment.timetz())
        return (moved.astimezone(UTC) + timedelta(self.days - int(self.days), self.seconds)).astimezone(moment.tzinfo)


DAY = Length(days=1)
WEEK = Length(days=7)
MONTH = Length(months=1)
YEAR = Length(years=1)
