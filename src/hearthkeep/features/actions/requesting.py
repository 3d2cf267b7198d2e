"""Asking whether something may be done, and asking for it to be."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import timedelta
from functools import partial

from hearthkeep.core.approvals.proposals import audience_of_a_request, audience_with_an_approver, propose
from hearthkeep.core.devices.executors import Errand, errand_for
from hearthkeep.core.household.audience import HOUSEHOLD, audience_for_words_of
from hearthkeep.core.household.confirmations import ask_to_confirm, use_confirmation
from hearthkeep.core.records.record import ACTION
from hearthkeep.core.records.writing import Draft, add_record
from hearthkeep.core.rules.verdicts import Ruling, Verdict
from hearthkeep.errors import Invalid
from hearthkeep.features.actions import describing
from hearthkeep.features.actions.background import A_REPEAT_WITHIN, background
from hearthkeep.features.actions.carrying_out import ACTION_JOB, begin, carry_through
from hearthkeep.features.actions.judging import grounds_of, meaning_for_one_call, objections_to, verdict_on
from hearthkeep.features.actions.log import Action, State, Step, log_action, orders_since
from hearthkeep.features.actions.preflight import Concern, preflight
from hearthkeep.features.actions.wishes import Asked, Nature, Wish, read_wish
from hearthkeep.store.jobs import schedule
from hearthkeep.surface.arguments import Arguments, Decimals, Label, Sentence
from hearthkeep.surface.reply import Reply
from hearthkeep.surface.tool import Call, Write

PROPOSAL_KIND = "actions"
_OFTENEST = timedelta(minutes=5)
APPROVAL_WAITS = timedelta(hours=1)


class CheckAction(Arguments):
    request: Sentence
    """What is wanted, in the speaker's own words, such as "put on some jazz"."""
    at: Label | None = None
    """When, if not now: ISO 8601, or words such as Sunday at 10 pm."""


def check_action(call: Call, args: CheckAction) -> Reply:
    """Answer "am I allowed to...?": whether the house rules would allow something. It does nothing, and records
    nothing. When the speaker wants it done, even if they ask "can you...?", use request_action, which checks by
    itself."""
    meaning = meaning_for_one_call(call.home)
    try:
        wish = read_wish(Asked(args.request, args.at), call.caller.household, call.local_now, meaning)
    except Invalid:
        # A timing that would not do for a timer is no reason to leave a question unanswered.
        at = args.at and read_wish(Asked("that", args.at), call.caller.household, call.local_now, None).at
        wish = Wish(Nature.DEED, args.request, at or None)
    if wish.nature is Nature.REMINDER and wish.at is None:
        # With no time it would set no reminder, so whatever else it asks for is judged.
        wish = Wish(Nature.DEED, args.request)
    # The question is about that time alone, and not about placing an order now.
    verdict = verdict_on(call.caller, replace(wish, at=None), meaning, call.tx, at=wish.at)
    status = {Ruling.ALLOWED: "allowed", Ruling.BLOCKED: "blocked"}.get(verdict.ruling, "ask")
    speech = verdict.speech if verdict.reasons else "No house rule stands against that."
    if wish.nature is Nature.PURCHASE and status == "allowed":
        speech += " Spending still needs an adult's approval."
    return Reply(status, speech, reasons=[vars(reason) for reason in verdict.reasons])


class RequestAction(Arguments):
    request: Sentence
    """What is wanted, in the speaker's own words, with any timing: "turn the lights off in five minutes"."""
    at: Label | None = None
    """When, if the request does not say: ISO 8601, or words such as every weekday at 7 am. For a purchase, the
    time that it is for."""
    amount: Decimals | None = None
    """What it will cost, such as 42.50, if the speaker or the seller said. Never an estimate."""
    currency: Label | None = None
    """Its ISO code, if not the household's."""
    venue: Label | None = None
    """The shop or restaurant."""
    address: Label | None = None
    """Where it would be delivered."""
    confirmation: Label | None = None
    """From a confirm result. Send it with the same arguments, and only once the speaker has said yes."""


@dataclass(frozen=True)
class _Case:
    """A request, and all that was found out about it."""

    request: str
    wish: Wish
    verdict: Verdict
    concerns: Sequence[Concern]
    errand: Errand | None
    is_a_quiet_repeat: bool = False

    @property
    def reasons(self) -> list[dict[str, str]]:
        asked = [{"check": concern.check, "detail": concern.question} for concern in self.concerns]
        return [*map(vars, self.verdict.reasons), *asked]


def request_action(call: Call, args: RequestAction) -> Write:
    """Call before you do anything for the household: play, switch, order, book, or set a timer, a reminder or a
    schedule. It applies the house rules, and carries the request out where it can. Do it yourself only if the status is
    not_executed. With blocked, say why and try no other wording. With confirm, ask the speaker. With awaiting_approval,
    an adult must approve on their phone: list_pending then shows whether they did. It pays no bill and sends no money:
    that is prepare_payment."""
    caller, meaning = call.caller, meaning_for_one_call(call.home)
    asked = Asked(args.request, args.at, args.amount, args.currency, args.venue, args.address)
    wish = read_wish(asked, caller.household, call.local_now, meaning)
    verdict_on(caller, wish, meaning, call.tx)
    known = background(call, wish) if wish.order else None

    def decide(call: Call) -> Reply:
        case = _Case(args.request, wish, verdict_on(caller, wish, meaning, call.tx), [], None)
        if case.verdict.ruling is Ruling.BLOCKED:
            return _logged(call, case, State.BLOCKED, case.verdict.speech)[1]
        if objections := objections_to(call, wish):
            speech = f"I won't do that. {objections[0].question}"
            return _logged(call, replace(case, concerns=objections), State.BLOCKED, speech)[1]
        _check_the_timing(call, wish)
        if wish.nature is not Nature.REMINDER:
            case = replace(case, errand=errand_for(caller, wish.words, call.tx, spends=wish.order is not None))
        if wish.nature is Nature.DEED and wish.is_for_later and case.errand is None:
            return _refused_for_want_of_an_executor(call, case)
        if wish.order and known:
            just_ordered = orders_since(caller.household.id, call.tx.now - A_REPEAT_WITHIN, call.tx)
            case = replace(case, concerns=preflight(wish.order, replace(known, just_ordered=just_ordered)))
            if caller.cared_for:
                # They are never told that they already asked. Whoever approves it is.
                spoken = [concern for concern in case.concerns if concern.check != "repeat"]
                case = replace(case, concerns=spoken, is_a_quiet_repeat=spoken != case.concerns)
        if (case.concerns or case.verdict.ruling is Ruling.UNSURE) and not _confirmed(
            call, asked, case, args.confirmation
        ):
            return _ask_first(call, asked, case)
        if wish.order or case.verdict.ruling is Ruling.NEEDS_APPROVAL:
            return _propose(call, case)
        return _go_ahead(call, case)

    return decide


def _check_the_timing(call: Call, wish: Wish) -> None:
    if wish.at and wish.at < call.tx.now - timedelta(minutes=1):
        raise Invalid("That time has passed. Give one that is still to come, or leave it out.")
    if wish.nature is Nature.REMINDER and wish.at is None:
        raise Invalid("Say when I should remind you, such as in an hour, or tomorrow at 9 am.")
    if wish.recurrence and wish.at and (wish.recurrence.after(wish.at) or wish.at + _OFTENEST) < wish.at + _OFTENEST:
        raise Invalid("That is too often. A schedule can repeat every five minutes at most.")
    if wish.order and wish.recurrence:
        raise Invalid("Each purchase needs its own approval, so it can't be scheduled. I can remind you instead.")


def _confirmed(call: Call, asked: Asked, case: _Case, confirmation: str | None) -> bool:
    return confirmation is not None and use_confirmation(
        call.caller, (vars(asked), case.reasons), confirmation, call.tx
    )


def _ask_first(call: Call, asked: Asked, case: _Case) -> Reply:
    on_the_rules = [case.verdict.speech] * (case.verdict.ruling is Ruling.UNSURE)
    speech = " ".join([*on_the_rules, *(concern.question for concern in case.concerns)])
    if not speech.endswith("?"):
        speech += " Is it all right to go ahead?"
    confirmation = ask_to_confirm(call.caller, (vars(asked), case.reasons), call.tx)
    return Reply("confirm", speech, action_id=None, reasons=case.reasons, confirmation=confirmation)


def _refused_for_want_of_an_executor(call: Call, case: _Case) -> Reply:
    """Left to the assistant, it would run later with nobody to check the rules again."""
    speech = "I can't do that later, since nothing here is set up to carry it out. Ask me again at the time."
    case = replace(case, concerns=[Concern("no_executor", speech)])
    return _logged(call, case, State.BLOCKED, speech)[1]


def _propose(call: Call, case: _Case) -> Reply:
    line = describing.awaiting_approval(call, case.wish)
    action, reply = _logged(call, case, State.AWAITING_APPROVAL, line)
    details = describing.details(call, case.wish, case.errand, [concern.check for concern in case.concerns])
    if case.is_a_quiet_repeat:
        details = [*details, ("Take care", describing.CHECKS["repeat"])]
    site = call.home.settings.public_url
    proposal = propose(
        call.caller.household, action.record, PROPOSAL_KIND, line, details, call.tx, waits=APPROVAL_WAITS, site=site
    )
    reply.fields["proposal_id"] = proposal.id
    return reply


def _go_ahead(call: Call, case: _Case) -> Reply:
    if case.wish.is_for_later:
        action, reply = _logged(call, case, State.SCHEDULED, describing.scheduled(call, case.wish, case.errand))
        schedule(call.caller.household.id, ACTION_JOB, call.tx, subject_id=action.id, at=case.wish.at)
        return reply
    if case.errand is None:
        return _logged(call, case, State.NOT_EXECUTED, "No house rule stands against that.")[1]
    action, reply = _logged(call, case, State.RUNNING, "")
    call.tx.after_commit(partial(_report, reply, call, begin(action, call.tx), case.errand))
    return reply


def _report(reply: Reply, call: Call, action: Action, errand: Errand) -> None:
    step = carry_through(call.home, call.caller, action, errand, unheard=False)
    reply.status = "done" if step.state is State.DONE else "failed"
    done = f"Done: {errand.what}. " if step.state is State.DONE and errand.on_a_device else ""
    reply.speech = f"{done}{step.remark}".strip()
    reply.fields["state"] = step.state.value


def _logged(call: Call, case: _Case, state: State, speech: str) -> tuple[Action, Reply]:
    """What is done to the house is the household's business. Anything else is the asker's, and their approvers'."""
    caller, tx = call.caller, call.tx
    on_the_house = case.errand is not None and case.errand.on_a_device
    audience = audience_for_words_of(caller, HOUSEHOLD) if on_the_house else audience_of_a_request(caller)
    if state is State.AWAITING_APPROVAL:
        audience = audience_with_an_approver(caller, audience)
    record = add_record(caller, Draft(case.request, audience, kind=ACTION, cites=case.verdict.rules), tx)
    action = Action(record, case.wish, state, tx.now, frozenset(rule.id for rule in case.verdict.rules))
    grounds = [*grounds_of(case.verdict), *((concern.check, concern.record_id) for concern in case.concerns)]
    log_action(caller, action, Step(state, grounds), tx)
    at = case.wish.at and caller.household.written(case.wish.at)
    return action, Reply(state.value, speech, action_id=action.id, reasons=case.reasons, state=state.value, at=at)
