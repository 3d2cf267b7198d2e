"""What is said about a dose. It never invites another, nor tells the person that they are repeating themselves."""

from collections.abc import Sequence
from datetime import datetime

from hearthkeep.features.care.days.doses import Dose, Report, State
from hearthkeep.features.care.days.medicines import words_when_unsure
from hearthkeep.features.care.days.plans import Care
from hearthkeep.features.care.days.wording import clock
from hearthkeep.language.phrasing import listed, speakable, spoken_day

STATES = {
    State.CONFIRMED_BY_VOICE: "Confirmed by voice",
    State.CONFIRMED_BY_CARER: "Confirmed by a carer",
    State.SAID_NOT_TAKEN: "Said not taken",
    State.UNANSWERED: "Unanswered",
    State.NO_RECORD: "No record",
}
_MOST_NAMED = 2


def answer(care: Care, doses: Sequence[Dose], *, about_taking: bool = False) -> str:
    """To "Did I take my pills?". It never says yes or no, since the question may have been "Shall I take them?"."""
    alike: dict[tuple[Report | None, bool], list[Dose]] = {}
    for dose in sorted(doses, key=lambda dose: not dose.is_confirmed):
        alike.setdefault((dose.standing, dose.is_disputed), []).append(dose)
    said = [_what_is_known(care, each) for each in alike.values()] or ["I can't be sure about your medicine."]
    # Without a schedule, nothing says that what was noted is the dose they mean.
    is_certain = doses and all(dose.is_confirmed and dose.scheduled for dose in doses)
    return " ".join(said if is_certain and not about_taking else [*said, words_when_unsure(care)])


def thanks(care: Care, doses: Sequence[Dose], *, taken: bool) -> str:
    """The same however often it is said."""
    if taken:
        return f"Thank you. I've noted your {_which(care, doses)} as taken."
    if any(dose.confirmations for dose in doses):
        return f"Thank you. {answer(care, doses, about_taking=True)}"
    return f"Thank you, I've noted that. {words_when_unsure(care)}"


def to_a_carer(care: Care, before: Sequence[Dose], *, taken: bool) -> str:
    noted = f"I've noted {care.person.name}'s {_which(care, before)} as {'taken' if taken else 'not taken'}."
    earlier = [report for dose in before for report in dose.confirmations]
    if not earlier:
        return noted
    who = care.household.by_id[earlier[0].carer_id or care.person.id].name
    return f"{noted} {who} had confirmed it {_when(care, earlier[0].at)}, so check that it is not taken twice."


def _what_is_known(care: Care, doses: Sequence[Dose]) -> str:
    """Of doses on which the same word stands."""
    which, report = _which(care, doses), doses[0].standing
    if doses[0].is_disputed:
        return f"You may have had your {which} {_when(care, doses[0].confirmations[0].at)}."
    if report is None:
        return f"I can't be sure about your {which}."
    by = f" by {care.household.by_id[report.carer_id].name}" if report.carer_id else ""
    return f"Your {which} was noted as {'taken' if report.taken else 'not taken'}{by} {_when(care, report.at)}."


def _which(care: Care, doses: Sequence[Dose]) -> str:
    names = [speakable(dose.medicine.name) for dose in doses]
    what = f"dose of {listed(names)}" if len(names) <= _MOST_NAMED else "medicine"
    day = _day(care, doses[0].at)
    due = f"{clock(care, doses[0].at)} {what}" if doses[0].scheduled else what
    return due if day == "today" else f"{due} for {day.removeprefix('on ')}"


def _when(care: Care, moment: datetime) -> str:
    return f"{_day(care, moment)} at {clock(care, moment)}"


def _day(care: Care, moment: datetime) -> str:
    return spoken_day(care.local(moment).date(), care.now.date())
