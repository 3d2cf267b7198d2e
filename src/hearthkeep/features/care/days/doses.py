"""Doses: when they are due, which one somebody means, and what is known of it. Pure."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta, tzinfo
from enum import StrEnum

from hearthkeep.features.care.days.windows import on_the_clock

# A dose may be taken this much before it is due.
_EARLY = timedelta(hours=2)
# Without a schedule, two reports this close are of one dose.
_THE_SAME_DOSE = timedelta(hours=3)
# Tablets at one in the morning are the evening's.
_DAY_BEGINS = timedelta(hours=4)
_ONE_TURN = timedelta(seconds=30)
_DAY = timedelta(days=1)


class State(StrEnum):
    CONFIRMED_BY_VOICE = "confirmed_by_voice"
    CONFIRMED_BY_CARER = "confirmed_by_carer"
    SAID_NOT_TAKEN = "said_not_taken"
    UNANSWERED = "unanswered"  # a reminder reached them, and no answer was heard
    NO_RECORD = "no_record"  # no reminder reached them, and nothing was heard


@dataclass(frozen=True)
class Medicine:
    """With no `times`, it has no schedule, and is only logged."""

    id: str
    name: str = field(repr=False)
    times: tuple[time, ...]
    weekdays: frozenset[int]
    started_at: datetime
    stopped_at: datetime | None = None

    def due_between(self, start: datetime, end: datetime, zone: tzinfo) -> Iterator[datetime]:
        """From the whole of its first day, so that a dose taken before it was set up has a place."""
        first, last = max(start, self.started_at).astimezone(zone).date(), end.astimezone(zone).date()
        for day in map(date.fromordinal, range(first.toordinal(), last.toordinal() + 1)):
            moments = {on_the_clock(day, each, zone) for each in self.times if day.weekday() in self.weekdays}
            yield from (at for at in sorted(moments) if start <= at < min(end, self.stopped_at or end))


@dataclass(frozen=True)
class Report:
    """With no carer, it is the person's own word. `overheard_in` is a tool called only to look something up."""

    at: datetime
    taken: bool
    carer_id: str | None = None
    overheard_in: str | None = None


@dataclass(frozen=True)
class Dose:
    """`reports` are in the order in which they came."""

    medicine: Medicine
    at: datetime
    scheduled: bool = True
    reports: tuple[Report, ...] = ()
    reminded: bool = False

    @property
    def standing(self) -> Report | None:
        """A carer's last word outranks the person's, unless the person took it after a carer saw that they had not."""
        standing: Report | None = None
        for report in self.reports:
            outranked = standing and standing.carer_id and standing.taken and not report.carer_id
            repeated = standing and (standing.taken, standing.carer_id) == (report.taken, report.carer_id)
            standing = standing if outranked or repeated else report
        return standing

    @property
    def state(self) -> State:
        if (report := self.standing) is None:
            return State.UNANSWERED if self.reminded else State.NO_RECORD
        if not report.taken:
            return State.SAID_NOT_TAKEN
        return State.CONFIRMED_BY_CARER if report.carer_id else State.CONFIRMED_BY_VOICE

    @property
    def is_confirmed(self) -> bool:
        return self.state in (State.CONFIRMED_BY_VOICE, State.CONFIRMED_BY_CARER)

    @property
    def confirmations(self) -> list[Report]:
        """Since a carer last said that it was not taken. The person's own "no" may be forgetfulness."""
        found: list[Report] = []
        for report in self.reports:
            found = [*found, report] if report.taken else [] if report.carer_id else found
        return found

    @property
    def is_disputed(self) -> bool:
        """The person confirmed it, and later said that they had not taken it."""
        return bool(self.confirmations) and not self.is_confirmed


def is_an_echo(dose: Dose, report: Report, now: datetime) -> bool:
    """An assistant may look up what was said and then log it too. That is one statement, and not two."""
    return any(
        last.overheard_in not in (None, report.overheard_in)
        and (last.taken, last.carer_id) == (report.taken, report.carer_id)
        and abs(now - last.at) < _ONE_TURN
        for last in dose.reports[-1:]
    )


def may_be_a_second_dose(dose: Dose, report: Report) -> bool:
    """A carer who vouches for the person's word, or repeats their own, is no sign of one."""
    earlier = dose.confirmations if report.taken else []
    return any(report.carer_id is None or each.carer_id not in (None, report.carer_id) for each in earlier)


def doses_meant(doses: Sequence[Dose], at: datetime, hours: range | None, zone: tzinfo) -> list[Dose]:
    """Those due at one time: the nearest of that day which could be taken by then, or else the nearest of all."""
    due = [dose for dose in doses if dose.scheduled and abs(dose.at - at) < _DAY]
    due = [dose for dose in due if hours is None or _hour(dose.at, zone) in hours]
    by_then = [dose for dose in due if day_of(dose.at, zone) >= day_of(at, zone) and dose.at <= at + _EARLY]
    nearest = min(by_then or due, key=lambda dose: abs(dose.at - at), default=None)
    return [dose for dose in due if nearest and dose.at == nearest.at]


def unscheduled_dose(doses: Sequence[Dose], medicine: Medicine, at: datetime) -> Dose:
    near = (dose for dose in doses if dose.medicine == medicine and abs(dose.at - at) < _THE_SAME_DOSE)
    return next(near, Dose(medicine, at, scheduled=False))


def day_of(moment: datetime, zone: tzinfo) -> date:
    return (moment.astimezone(zone) - _DAY_BEGINS).date()


def _hour(moment: datetime, zone: tzinfo) -> int:
    local = moment.astimezone(zone)
    return local.hour if day_of(moment, zone) == local.date() else 23
