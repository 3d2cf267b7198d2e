"""The tools for check-ins and doses."""

from collections import Counter
from datetime import UTC, timedelta
from typing import Annotated, Any

from pydantic import Field

from hearthkeep.core.household.caller import Caller
from hearthkeep.core.household.household import Member
from hearthkeep.core.household.notices import tell_group_of
from hearthkeep.core.records.writing import MAX_TEXT
from hearthkeep.errors import Invalid, NoRecord, NotAllowed
from hearthkeep.features.care.days.alerts import OPEN, alerts_for
from hearthkeep.features.care.days.check_ins import note_check_in
from hearthkeep.features.care.days.dose_log import Which, doses_asked_about, doses_to_log, log_report
from hearthkeep.features.care.days.dose_words import STATES, answer, thanks, to_a_carer
from hearthkeep.features.care.days.doses import Report, day_of
from hearthkeep.features.care.days.hearing import the_person
from hearthkeep.features.care.days.plans import Care, change_plan, plan_of
from hearthkeep.features.care.days.status import CHECK_IN_STATES, Day, check_in_fields, days_up_to_today, dose_fields
from hearthkeep.features.care.days.windows import Sign
from hearthkeep.features.care.days.wording import SIGNS, clock
from hearthkeep.features.care.screens import CARE
from hearthkeep.language.care.medicines import hours_in
from hearthkeep.language.phrasing import counted, listed
from hearthkeep.language.times import read_time
from hearthkeep.language.words import fold
from hearthkeep.surface.arguments import Arguments, Label
from hearthkeep.surface.reply import Reply
from hearthkeep.surface.tool import Call, Tool, Write

_LOGGED_WITHIN = timedelta(days=31)
_WHO_IS_IT = "I don't know who is speaking. Tell me your name and PIN, or ask a carer to set this speaker up as yours."


class CheckingIn(Arguments):
    text: Annotated[str, Field(max_length=MAX_TEXT)] | None = None
    """What they said, word for word, such as "Good morning". It is not kept."""


class Dosing(Arguments):
    medicine: Label
    """What they called it, such as "metformin", "my evening tablets" or just "my pills"."""
    taken: bool = True
    """False if they say that it was not taken. If they are unsure, do not log it: use care_status."""
    person: Label | None = None
    """Whose dose it is, when a carer is speaking. Leave it out for the speaker's own."""
    at: Label | None = None
    """When it was taken, if not just now: ISO 8601, or words such as "8 am" or "last night"."""


class Asking(Arguments):
    person: Label | None = None
    """Whom a carer is asking about. Leave it out for the speaker themselves, or for everyone they look after."""


def check_in(call: Call, args: CheckingIn) -> Write:
    """Call when someone who is looked after says good morning, good night, or that they are up or fine. It lets their
    carers see that they are about. Say the speech as it is, and never that they have checked in before. It is not for
    anyone else's greeting, nor for checking on someone: that is care_status."""
    person = call.caller.member
    if person is None:
        raise NotAllowed("I don't know who is speaking. Tell me your name, and I'll check you in.")
    if not person.carer_ids:
        raise NotAllowed("Check-ins are for someone who has a carer. That can be set up under Care in Hearthkeep.")

    def note(call: Call) -> Reply:
        care, sign = (
            Care(call.caller.household, person, call.tx),
            Sign.CHECK_IN if the_person(call.caller) else Sign.CLAIMED,
        )
        is_new, greeting = note_check_in(care, sign, call.caller.connection.label), _greeting(care, args.text)
        if greeting:
            _pass_on(care, greeting)
        speech = f"{f'Good {greeting}' if greeting else 'Thank you'}, {person.name}. It's good to hear from you."
        return Reply("saved" if is_new else "already_known", speech)

    return note


def log_dose(call: Call, args: Dosing) -> Write:
    """Log that someone who is looked after has taken their medicine, or says that they have not. Call it only on a
    plain statement, once. Say the speech as it is: give no medical advice, and never tell them they said it before."""
    if not (args.person or the_person(call.caller)):
        raise (
            Invalid("Say whose dose it is: someone whom you look after.")
            if call.caller.identified
            else NotAllowed(_WHO_IS_IT)
        )
    which, is_exact = _which(call, args)

    def note(call: Call) -> Reply:
        caller, person = call.caller, _people(call.caller, args.person)[0]
        care, carer = Care(caller.household, person, call.tx), None if person == caller.member else caller.member
        report = Report(which.at if is_exact else call.tx.now, args.taken, carer.id if carer else None)
        before = doses_to_log(care, caller, which)
        after = log_report(care, before, report)
        is_known = all(old.standing and old.state is new.state for old, new in zip(before, after, strict=True))
        speech = to_a_carer(care, before, taken=args.taken) if carer else thanks(care, after, taken=args.taken)
        return Reply("already_known" if is_known else "saved", speech, doses=[dose_fields(care, d) for d in after])

    return note


def care_status(call: Call, args: Asking) -> Reply:
    """Today's check-ins and doses, for a carer or for the person themselves. Use it for "Did I take my pills?" and
    "Is Mum up?". A dose that nobody confirmed may still have been taken: never suggest taking it."""
    caller, speech = call.caller, []
    fields: dict[str, list[Any]] = {"people": [], "check_ins": [], "doses": []}
    for person in _people(caller, args.person):
        care = Care(caller.household, person, call.tx)
        (today,) = days_up_to_today(care, 1)
        fields["check_ins"] += [check_in_fields(care, each) for each in today.check_ins]
        fields["doses"] += [dose_fields(care, dose) for dose in today.doses]
        if caller.member and caller.member != person:
            # This may be said aloud, with other carers in the room.
            alerts = sum(not alert.only_for_id for alert in alerts_for(care, caller.member, OPEN))
            fields["people"].append({"name": person.name, "is_speaker": False, "alerts": alerts})
            speech.append(_for_a_carer(care, today, alerts))
        else:
            fields["people"].append({"name": person.name, "is_speaker": True, "alerts": 0})
            speech.append(answer(care, doses_asked_about(care, Which("medicine", call.tx.now))))
    nobody = "You don't look after anyone here, and have no carer." if caller.identified else _WHO_IS_IT
    return Reply("ok", " ".join(speech) or nobody, now=call.local_now.isoformat(timespec="minutes"), **fields)


def _people(caller: Caller, name: str | None) -> list[Member]:
    """Someone else's care is answered as if there were none."""
    own = the_person(caller)
    people = [*filter(None, [own]), *(caller.household.cared_for_by(caller.identified) if caller.identified else ())]
    if name is None:
        return [own] if own else people
    named = caller.member if fold(name) in ("me", "myself") else caller.household.member(name)
    if named is None or named not in people:
        raise NoRecord
    return [named]


def _which(call: Call, args: Dosing) -> tuple[Which, bool]:
    """And whether its time is exact."""
    now, hours = call.tx.now, hours_in(args.medicine)
    if args.at is None:
        return Which(args.medicine, now, hours), True
    period = read_time(args.at, call.local_now, country=call.caller.household.country)
    start, end = period.start.astimezone(UTC), period.end.astimezone(UTC)
    if not now - _LOGGED_WITHIN <= start <= now + timedelta(minutes=5):
        raise Invalid("A dose is logged once it has happened, and within a month. Check the time.")
    if start == end:
        return Which(args.medicine, min(start, now), hours), True
    return Which(
        args.medicine, min(start + (end - start) / 2 if end < now else now, now), hours or hours_in(args.at)
    ), False


def _for_a_carer(care: Care, today: Day, alerts: int) -> str:
    name = care.person.name
    signs = [(each.check_in.met_at, each.check_in.met_by) for each in today.check_ins]
    if heard := max(((at, sign) for at, sign in signs if at and sign), default=None):
        said = [f"{name} {SIGNS[heard[1]]} at {clock(care, heard[0])}."]
    else:
        why = [CHECK_IN_STATES[each.state] for each in today.check_ins if each.state not in ("open", "later")]
        said = [f"I have no record of a check-in from {name} today.", *(f"{each}." for each in why[-1:])]
    if states := Counter(dose.state for dose in today.doses if dose.reports or dose.at <= care.tx.now):
        said.append(f"Doses: {listed([f'{count} {STATES[state].lower()}' for state, count in states.items()])}.")
    if any(dose.is_disputed for dose in today.doses):
        said.append(f"{name} had first confirmed one that is now said not taken, so check before it is given.")
    if alerts:
        said.append(f"{counted(alerts, 'alert is', 'alerts are')} waiting under Care.")
    return " ".join(said)


def _greeting(care: Care, text: str | None) -> str | None:
    """Their own word for it, or else the hour's."""
    said, hour = fold(text or ""), care.now.hour
    if "morning" in said and hour < 17:
        return "morning"
    if ("night" in said or "bed" in said.split()) and not 4 <= hour < 17:
        return "night"
    return "morning" if 4 <= hour < 12 else "night" if hour >= 20 and not said else None


def _pass_on(care: Care, greeting: str) -> None:
    """Once a day each, and never their own words."""
    plan, last = plan_of(care), f"good_{greeting}_on"
    owner = next((carer for carer in care.carers if carer.id == plan.group_owner_id), None)
    today = day_of(care.tx.now, care.household.zone)
    if owner and getattr(plan, last) != today:
        tell_group_of(care.household.id, owner, f"{care.person.name} says good {greeting}.", care.tx)
        change_plan(care, **{last: today})


TOOLS = [
    Tool(check_in, "care", ("saved", "already_known"), words="text"),
    Tool(log_dose, "care", ("saved", "already_known", "no_record")),
    Tool(care_status, "care", ("ok", "no_record"), read_only=True, shown_on=CARE),
]
