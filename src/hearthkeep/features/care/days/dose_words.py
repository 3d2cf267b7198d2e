"""What is said about a dose. It never invites another, nor tells the person that they are repeating themselves."""

from collections.abc import Sequence
from datetime import datetime

from hearthkeep.features.care.days.doses import Dose, State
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


def answer(care: Care, doses: Sequence[Dose]) -> str:
    """To "Did I take my pills?". Only a confirmation is certain: after a no, it may have been taken since."""
    taken, doubtful = [d for d in doses if d.is_confirmed], [d for d in doses if not d.is_confirmed]
    said = []
    if taken and (report := taken[0].standing):
        by = f" by {care.household.by_id[report.carer_id].name}" if report.carer_id else ""
        said.append(f"Your {_which(care, taken)} was noted as taken{by} {_when(care, report.at)}.")
    if doubtful and (report := doubtful[0].standing):
        said.append(f"Your {_which(care, doubtful)} was noted as not taken {_when(care, report.at)}.")
    elif doubtful or not doses:
        said.append(f"I can't be sure about {f'your {_which(care, doubtful)}' if doses else 'that'}.")
    # Without a schedule, nothing says that what was noted is the dose they mean.
    is_certain = taken and not doubtful and taken[0].scheduled
    return " ".join(["Yes.", *said] if is_certain else [*said, words_when_unsure(care)])


def thanks(care: Care, doses: Sequence[Dose], *, taken: bool) -> str:
    """The same however often it is said."""
    if taken:
        return f"Thank you. I've noted your {_which(care, doses)} as taken."
    if confirmed := [dose for dose in doses if dose.is_confirmed]:
        return f"Thank you. {answer(care, confirmed).removeprefix('Yes. ')}"
    return f"Thank you, I've noted that. {words_when_unsure(care)}"


def to_a_carer(care: Care, before: Sequence[Dose], *, taken: bool) -> str:
    noted = f"I've noted {care.person.name}'s {_which(care, before)} as {'taken' if taken else 'not taken'}."
    earlier = [report for dose in before for report in dose.confirmations]
    if not earlier:
        return noted
    who = care.household.by_id[earlier[0].carer_id or care.person.id].name
    return f"{noted} {who} had confirmed it {_when(care, earlier[0].at)}, so check that it is not taken twice."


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
