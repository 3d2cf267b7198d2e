"""The hooks by which any tool hears the person: that they spoke at all, and what they said of their medicine."""

from collections.abc import Callable
from datetime import time, timedelta
from functools import partial

from hearthkeep.core.household.caller import Assurance, Caller
from hearthkeep.core.household.household import Member
from hearthkeep.features.care.days.asking import note_as_briefed, waiting_for_the_brief
from hearthkeep.features.care.days.calls import as_their_own
from hearthkeep.features.care.days.check_ins import is_awaited, note_sign
from hearthkeep.features.care.days.dose_log import Which, doses_asked_about, doses_to_log, log_report
from hearthkeep.features.care.days.dose_words import answer, thanks
from hearthkeep.features.care.days.doses import Report, day_of
from hearthkeep.features.care.days.medicines import medicines_of
from hearthkeep.features.care.days.plans import Care
from hearthkeep.features.care.days.status import dose_fields
from hearthkeep.features.care.days.windows import Sign, on_the_clock
from hearthkeep.language.care.medicines import Remark, Says, remark_in
from hearthkeep.store.transaction import Transaction
from hearthkeep.surface.feature import BriefPart
from hearthkeep.surface.reply import Reply
from hearthkeep.surface.tool import Call, Write

_NOTHING = BriefPart("", {})
_NOT_HERE = "I can't open a medicine log without a name and PIN. Please check with a carer before taking any."


def the_person(caller: Caller) -> Member | None:
    """The caller, if they are looked after and this is more than a name that anyone could give."""
    is_them = caller.identified or caller.assurance is Assurance.ASSUMED
    return caller.member if is_them and caller.member and caller.member.carer_ids else None


def hear_speaking(call: Call) -> Callable[[Transaction], None] | None:
    household, person = call.caller.household, the_person(call.caller)
    if person is None or not is_awaited(Care(household, person, call.tx)):
        return None
    return lambda tx: note_sign(Care(household, person, tx), Sign.SPOKE, call.caller.connection.label, tx.now)


def answer_about_doses(call: Call, words: str) -> Reply | Write | None:
    """Kept as a note, "I've taken my tablets" would be found tomorrow, and taken for tomorrow's."""
    caller, household, person = call.caller, call.caller.household, the_person(call.caller)
    if person is None:
        may_be_them = caller.member.carer_ids if caller.member else any(m.carer_ids for m in household.members)
        return Reply("scripted", _NOT_HERE) if may_be_them and remark_in(words, (), household.names) else None
    care = Care(household, person, call.tx)
    others = [name for name in household.names if household.find(name) != person]
    known = {each.name for each in medicines_of(care)}
    if (remark := remark_in(as_their_own(person, words), known, others)) is None:
        return None
    # Where the host has a transcript, it outranks what the assistant made of it.
    return partial(_from_the_log, person, remark_in(call.heard or "", known, others) or remark)


def brief_part(call: Call) -> BriefPart:
    person = the_person(call.caller)
    waiting = waiting_for_the_brief(Care(call.caller.household, person, call.tx)) if person else []
    if not waiting:
        return _NOTHING
    lists = {"waiting": [{"kind": each.about, "count": 1} for each in waiting]}
    return BriefPart(" ".join(each.in_a_brief for each in waiting), lists, partial(note_as_briefed, waiting))


def _from_the_log(person: Member, remark: Remark, call: Call) -> Reply:
    care = Care(call.caller.household, person, call.tx)
    at = call.tx.now
    if remark.yesterday:
        yesterday = min(day_of(at, care.household.zone), care.now.date() - timedelta(1))
        at = on_the_clock(yesterday, time(23), care.household.zone)
    which = Which(remark.what or "medicine", at, remark.hours)
    overheard_in = call.tool.name if call.tool and call.tool.read_only else None
    if remark.says is Says.UNSURE or (overheard_in and not remark.outright):
        doses = doses_asked_about(care, which)
        speech = answer(care, doses, about_taking=remark.about_taking)
        return Reply("scripted", speech, doses=[dose_fields(care, dose) for dose in doses])
    report = Report(call.tx.now, remark.says is Says.TAKEN, overheard_in=overheard_in)
    doses = log_report(care, doses_to_log(care, call.caller, which), report)
    return Reply("scripted", thanks(care, doses, taken=report.taken), doses=[dose_fields(care, d) for d in doses])
