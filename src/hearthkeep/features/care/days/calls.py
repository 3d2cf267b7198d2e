"""A call for help, and the word that someone is being hurt."""

from datetime import timedelta

from sqlalchemy import ColumnElement, insert, select

from hearthkeep.core.household.audience import Audience
from hearthkeep.core.household.caller import Caller, at_this_machine
from hearthkeep.core.household.care import may_arrange_care
from hearthkeep.core.household.household import Member
from hearthkeep.core.household.notices import notify
from hearthkeep.core.household.reach import with_a_channel
from hearthkeep.core.records.hard_topics import topics_of
from hearthkeep.core.records.reading import visible_by_id
from hearthkeep.core.records.record import CARE_LOG, Record
from hearthkeep.core.records.writing import MAX_TEXT, Draft, add_record
from hearthkeep.errors import Invalid, NotAllowed
from hearthkeep.features.care.days.alerts import OPEN, alerts_of, raise_alert
from hearthkeep.features.care.days.escalation import Alert, Kind
from hearthkeep.features.care.days.plans import Care, change_plan, plan_of
from hearthkeep.features.care.days.tables import care_alerts, confidences
from hearthkeep.features.care.days.wording import dated
from hearthkeep.language.care.calls import Cry, accuses, calls_for_help, cry_in, in_the_first_person
from hearthkeep.language.care.emergency import emergency_number, whom_to_ring
from hearthkeep.language.hard_topics import is_an_example
from hearthkeep.language.phrasing import listed
from hearthkeep.surface.reply import Reply
from hearthkeep.surface.tool import Call, Write

# Someone who keeps calling is one emergency, and should not bury the first message.
_THE_SAME_CALL = timedelta(minutes=5)


def answer_a_call(call: Call, words: str) -> Reply | Write | None:
    """The host's own transcript counts too, since an assistant may have put it more mildly."""
    caller, household = call.caller, call.caller.household
    texts = list(dict.fromkeys(filter(None, [words, call.heard])))
    if caller.member and caller.member.carer_ids:
        person = caller.member
        cries = {cry_of(call, person, text): text for text in texts}
        if Cry.HURT in cries:
            return lambda call: _confide(call, [person], cries[Cry.HURT])
        return (lambda call: _call_for_help(call, [person])) if Cry.HELP in cries else None
    if not any(map(calls_for_help, texts)):
        return None
    # A voice that gave no name may be that of anyone who is looked after.
    people = [] if caller.member else [member for member in household.members if member.carer_ids]
    hurt = [text for text in texts if people and cry_in(text, household.names, None) is Cry.HURT]
    return lambda call: _confide(call, people, hurt[0]) if hurt else _call_for_help(call, people)


def cry_of(call: Call, person: Member, text: str) -> Cry | None:
    """A carer's example of a hard topic outranks the model's guess at a cry, but never the usual words for one."""
    household = call.caller.household
    examples = (each for topic in topics_of(household, person, call.tx) for each in topic.wording.examples)
    meaning = None if is_an_example(text, examples) else call.home.meanings.fitted
    return cry_in(as_their_own(person, text), household.names, meaning)


def as_their_own(person: Member, text: str) -> str:
    return in_the_first_person(text, person.names)


def confidant_of(care: Care) -> Member | None:
    chosen = plan_of(care).confidant_id
    return next((carer for carer in care.carers if carer.id == chosen), None)


def choose_confidant(care: Care, carer: Member, *, by: Member | None) -> None:
    """Not any carer may choose, and whoever is replaced hears of it, so that nobody can quietly take the place."""
    name, before = care.person.name, confidant_of(care)
    if by and not may_arrange_care(by, care.person, care.tx):
        raise NotAllowed(f"That is for {name} to decide, or whoever acts for them.")
    if carer not in care.carers:
        raise Invalid(f"{carer.name} is not one of {name}'s carers.")
    change_plan(care, confidant_id=carer.id)
    for told, now in ((carer, "now"), (before, "no longer")) if carer != before else ():
        if told and told != by:
            notify(care.household.id, told, f"You are {now} the one carer in whom {name} can confide.", care.tx)


def words_confided(care: Care, caller: Caller, alert: Alert) -> list[Record]:
    record_ids = care.tx.execute(select(confidences.c.record_id).filter_by(alert_id=alert.id)).scalars()
    return visible_by_id(caller, record_ids, care.tx)


def _call_for_help(call: Call, people: list[Member]) -> Reply:
    household = call.caller.household
    for person in people:
        _alert_everyone(Care(household, person, call.tx), call.caller)
    carers = [carer for person in people for carer in household.carers_of(person)]
    reached = listed([carer.name for carer in with_a_channel(carers, call.tx)])
    told = f" I'm sending a message to {reached}." if reached else " I can't message anyone either." if carers else ""
    speech = (
        f"If this is an emergency, call {whom_to_ring(household.country)} now. I can't make the call for you.{told}"
    )
    return Reply("scripted", speech, emergency_number=emergency_number(household.country))


def _alert_everyone(care: Care, caller: Caller) -> None:
    if not alerts_of(care, OPEN, care_alerts.c.kind == Kind.HELP, _just_now(care)):
        who, number = _who(care, caller), whom_to_ring(care.household.country)
        where = "" if caller.connection.label == care.person.name else f", through {caller.connection.label}"
        called = f"{who} called for help at {dated(care, care.tx.now)}{where}."
        raise_alert(care, Kind.HELP, f"{called} Get in touch now, or call {number}. Hearthkeep has not called them.")


def _confide(call: Call, people: list[Member], words: str) -> Reply:
    """With nobody chosen, nobody is told, since any carer may be the one. The reply never names who was."""
    household, told = call.caller.household, "I haven't told anyone, so please tell your doctor or someone you trust."
    for care in (Care(household, person, call.tx) for person in people):
        confidant = confidant_of(care)
        if confidant and not accuses(words, confidant.names):
            _tell_in_confidence(care, call.caller, confidant, words)
            told = "I'm passing this on to the one person chosen for it."
    speech = (
        f"I'm sorry. That is not your fault. If you are in danger, call {whom_to_ring(household.country)} now. {told}"
    )
    return Reply("comforted", speech, emergency_number=emergency_number(household.country))


def _tell_in_confidence(care: Care, caller: Caller, confidant: Member, words: str) -> None:
    """The record is the confidant's alone: whoever uses the person's phone or speaker must not find it."""
    said = f"{_who(care, caller)} said something at {dated(care, care.tx.now)} that may mean they are being hurt."
    sentence, name = f"{said} Only you have been told.", care.person.name if caller.member else "Someone"
    just_raised = alerts_of(care, OPEN, care_alerts.c.only_for_id == confidant.id, _just_now(care))
    alert = just_raised[0] if just_raised else raise_alert(care, Kind.HURT, sentence, only_for=confidant)
    draft = Draft(words[:MAX_TEXT], Audience(frozenset({confidant.id})), kind=CARE_LOG, speaker=name)
    record = add_record(at_this_machine(care.household, confidant, "a confidence"), draft, care.tx)
    care.tx.execute(insert(confidences).values(household_id=care.household.id, record_id=record.id, alert_id=alert.id))


def _just_now(care: Care) -> ColumnElement[bool]:
    """One from before the clock went back must not silence every call until the clock catches up."""
    return (care_alerts.c.at > care.tx.now - _THE_SAME_CALL) & (care_alerts.c.at < care.tx.now + _THE_SAME_CALL)


def _who(care: Care, caller: Caller) -> str:
    return care.person.name if caller.member else f"Someone, who may be {care.person.name},"
