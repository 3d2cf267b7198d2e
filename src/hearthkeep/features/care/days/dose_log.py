"""The dose log: reading it, adding to it, and reminding the person. No message or announcement names a medicine."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from sqlalchemy import insert, select

from hearthkeep.core.household.caller import Caller
from hearthkeep.features.care.days.alerts import OPEN, alerts_of, raise_alert
from hearthkeep.features.care.days.asking import About, ask, asks, note_as_answered
from hearthkeep.features.care.days.doses import (
    Dose,
    Medicine,
    Report,
    day_of,
    doses_meant,
    is_an_echo,
    may_be_a_second_dose,
    unscheduled_dose,
)
from hearthkeep.features.care.days.escalation import Kind
from hearthkeep.features.care.days.medicines import add_medicine, medicines_of
from hearthkeep.features.care.days.plans import Care, is_away
from hearthkeep.features.care.days.tables import care_alerts, dose_reports
from hearthkeep.features.care.days.wording import clock, dated
from hearthkeep.language.care.medicines import named_in, naming

_DAY = timedelta(days=1)
# Hearthkeep may have been down, and missed being told. A reminder any later could bring a second dose.
_REMIND_WITHIN = timedelta(minutes=10)


@dataclass(frozen=True)
class Which:
    """What somebody called a dose, and about when. Words like "my pills" name no medicine, and so mean any."""

    words: str
    at: datetime
    hours: range | None = None


def doses_between(care: Care, start: datetime, end: datetime) -> list[Dose]:
    """Those that were due, and those that were only reported, in order of time."""
    reports: defaultdict[tuple[str, datetime], list[Report]] = defaultdict(list)
    within = (dose_reports.c.dose_at >= start) & (dose_reports.c.dose_at < end)
    theirs = select(dose_reports).filter_by(**care.key).where(within).order_by(dose_reports.c.position)
    for row in care.tx.execute(theirs):
        reports[row.record_id, row.dose_at].append(Report(row.at, row.taken, row.carer_id, row.overheard_in))
    reminded = {at for at, asked in asks(care, About.DOSE, start).items() if asked.reached}
    doses = []
    for medicine in medicines_of(care):
        due = set(medicine.due_between(start, end, care.household.zone))
        for at in due | {at for record_id, at in reports if record_id == medicine.id}:
            doses.append(Dose(medicine, at, at in due, tuple(reports.get((medicine.id, at), ())), at in reminded))
    return sorted(doses, key=lambda dose: dose.at)


def doses_asked_about(care: Care, which: Which) -> list[Dose]:
    """Where nothing was scheduled, the last of each medicine that was reported that day."""
    doses, zone = _doses_near(care, which), care.household.zone
    that_day = [dose for dose in doses if not dose.scheduled and day_of(dose.at, zone) == day_of(which.at, zone)]
    return doses_meant(doses, which.at, which.hours, zone) or list({dose.medicine: dose for dose in that_day}.values())


def doses_to_log(care: Care, caller: Caller, which: Which) -> list[Dose]:
    """A medicine that nobody has set up is added, without a schedule, so that what was said is not lost."""
    doses = _doses_near(care, which)
    if scheduled := doses_meant(doses, which.at, which.hours, care.household.zone):
        return scheduled
    known = _named(care, which.words) or [each for each in medicines_of(care) if _is_plain(each, which.words)]
    return [unscheduled_dose(doses, known[-1] if known else add_medicine(care, caller, which.words), which.at)]


def log_report(care: Care, doses: Sequence[Dose], report: Report) -> list[Dose]:
    """Gives the doses as they then stand."""
    if all(is_an_echo(dose, report, care.tx.now) for dose in doses):
        return list(doses)
    for dose in doses:
        care.tx.execute(
            insert(dose_reports).values(record_id=dose.medicine.id, dose_at=dose.at, **vars(report), **care.key)
        )
        note_as_answered(care, About.DOSE, dose.at)
    if twice := [dose for dose in doses if may_be_a_second_dose(dose, report)]:
        sentence = (
            f"{care.person.name}'s dose of {dated(care, twice[0].at)} has been confirmed more than once. "
            "It may have been taken twice, or only mentioned twice. Please check."
        )
        if not alerts_of(care, OPEN, care_alerts.c.sentence == sentence, care_alerts.c.at > care.tx.now - _DAY):
            raise_alert(care, Kind.SECOND_DOSE, sentence)
    return [replace(dose, reports=(*dose.reports, report)) for dose in doses]


def keep_reminders(care: Care) -> list[datetime]:
    """Gives the times at which to look again."""
    now = care.tx.now
    doses = [dose for dose in doses_between(care, now - _REMIND_WITHIN, now + _DAY) if dose.scheduled]
    for at in sorted({dose.at for dose in doses if dose.medicine.started_at <= dose.at <= now and not dose.reports}):
        if care.carers and at not in asks(care, About.DOSE, at) and not is_away(care, at):
            rest = "the rest of " if any(dose.reports for dose in doses if dose.at == at) else ""
            sentence = (
                f"{care.person.name}, it is time for {rest}your {clock(care, at)} medicine, unless you have had it."
            )
            ask(care, About.DOSE, at, f"{sentence} Please tell your assistant once it is taken.")
    return [dose.at for dose in doses if dose.at > now]


def _doses_near(care: Care, which: Which) -> list[Dose]:
    doses, named = doses_between(care, which.at - _DAY, which.at + _DAY), _named(care, which.words)
    return [dose for dose in doses if dose.medicine in named or not naming(which.words)]


def _named(care: Care, words: str) -> list[Medicine]:
    known = medicines_of(care)
    names = named_in(words, {each.name for each in known})
    return [each for each in known if each.name in names]


def _is_plain(medicine: Medicine, words: str) -> bool:
    """Without a schedule, "pills" and "my tablets" are one medicine."""
    return not (medicine.times or naming(medicine.name) or naming(words))
