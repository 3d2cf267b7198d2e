"""A decision and its replay, as a tool gives them: for the ear, and as fields."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from hearthkeep.attribution import Cause
from hearthkeep.core.records.reading import visible_by_id
from hearthkeep.core.rules.verdicts import Reason, Ruling, Verdict
from hearthkeep.features.decisions.deciders import NO_USABLE_ANSWER, BuiltIn, same_decider
from hearthkeep.features.decisions.rechecks import Recheck
from hearthkeep.features.decisions.replays import Replay, State, budget_of
from hearthkeep.features.decisions.snapshots import Decision, Entry, Outcome, Question
from hearthkeep.language.phrasing import counted, quotation
from hearthkeep.surface.memories import shown
from hearthkeep.surface.reply import Reply
from hearthkeep.surface.speech import who_said
from hearthkeep.surface.tool import Call

_QUOTED = 10
# From here on, what speaks against a choice is more than a dislike.
_GRAVE = -3
_CAUTIONS = {Ruling.NEEDS_APPROVAL: "It needs an adult's approval.", Ruling.UNSURE: "A house rule may cover it."}
_UNEXPLAINED = {
    State.UNSTABLE: "Asked again with the same memories, the choice did not hold steady. So I can't blame any memory.",
    State.STOPPED: "I can't replay that just now, since the model that chose can't be asked. No memory is blamed.",
}


def told_of_choice(
    call: Call, question: Question, entries: Sequence[Entry], outcome: Outcome, verdicts: Sequence[Verdict] = ()
) -> tuple[str, dict[str, Any]]:
    """What is in quarantine is not told of, even here."""
    in_use = [entry for entry in entries if not entry.record.quarantined_at]
    rules = {rule.id: rule.text for rule in visible_by_id(call.caller, filter(None, question.forbidden_by), call.tx)}
    taken_out = zip(question.options, question.forbidden_by, strict=True)
    reasons: list[Reason] = []
    speech = ["I'm still choosing. Ask me again in a moment."]
    if (choice := outcome.choice) is not None:
        speech = [
            f"{'The model' if outcome.basis.model else 'My built-in decider'} chose {option_words(question, choice)}"
        ]
        if not outcome.basis.model:
            decider = BuiltIn(question, call.caller.household, call.home, by_meaning=outcome.basis.by_meaning)
            weighed = sorted(in_use, key=lambda entry: -abs(decider.favour(entry, choice)))
            favours = [(entry, favour) for entry in weighed if (favour := decider.favour(entry, choice))]
            reasons = [Reason("for" if favour > 0 else "against", entry.record.text) for entry, favour in favours]
            grave = [entry for entry in weighed if decider.pull_of(entry)[question.allowed.index(choice)] <= _GRAVE]
            if grave:
                speech.append(f"But it goes against this. {_quoted(call, grave[0])}")
            elif leading := next((entry for entry, favour in favours if favour > 0), None):
                speech.append(_quoted(call, leading))
            elif len(in_use) == len(entries):
                speech.append("Nothing that I remember speaks for it over the others.")
        if verdicts and verdicts[choice].ruling in _CAUTIONS and not verdicts[choice].needs_amount:
            reasons += verdicts[choice].reasons
            speech.append(_CAUTIONS[verdicts[choice].ruling])
    if ruled_out := [{"option": option, "rule": rules.get(rule_id)} for option, rule_id in taken_out if rule_id]:
        speech.append(f"House rules took out {counted(len(ruled_out), 'option', 'options')}.")
    return " ".join(speech), {
        "choice": option_of(question, choice),
        "decider": "model" if outcome.basis.model else "built-in",
        **vars(outcome.basis),
        "model_passed_over": outcome.passed_over,
        "reasons": list(map(asdict, reasons)),
        "ruled_out": ruled_out,
        "memory_ids": [entry.record.id for entry in entries],
        "memories": shown(call, [entry.record for entry in in_use]),
    }


def decision_reply(call: Call, decision: Decision, replay: Replay | None, recheck: Recheck | None) -> Reply:
    question, status = decision.question, "pending" if decision.outcome.choice is None else "chosen"
    speech, fields = told_of_choice(call, question, decision.entries, decision.outcome)
    causes = [cause for cause in replay.causes if cause.memories] if replay else []
    if replay and replay.state is State.RUNNING:
        status, speech = "pending", "I'm replaying that decision without each memory. Ask me again in a moment."
    elif replay and replay.state is State.EXPLAINED:
        status, speech = "explained", _explanation(call, question, replay, causes)
    elif replay and replay.state is State.UNSTABLE and replay.memory_count < decision.memory_count:
        status, speech = "unstable", "The memories that are left do not give that choice again, so I can't blame any."
    elif replay:
        status, speech = "unstable", _UNEXPLAINED[replay.state]
    if recheck and recheck.choice is not None and status == "explained":
        still = "still " * (recheck.choice == decision.outcome.choice)
        lead = "Once that memory expires" if recheck.early else "With the memories as they are now"
        speech = f"{lead}, the choice is {still}{option_words(question, recheck.choice)}"
    if decision.erased:
        speech += " A memory has been forgotten since, so this is no longer exact."
    return Reply(
        status,
        speech,
        decision_id=decision.id,
        request=question.request,
        options=list(question.options),
        **fields,
        exact=is_exact(call, decision),
        causes=[_cause(question, cause) for cause in causes],
        influence={entry.record.id: influence_of(entry, replay) for entry in decision.entries}
        if replay and status == "explained"
        else {},
        progress=replay and {"calls": len(replay.runs), "budget": budget_of(decision), "complete": replay.complete},
        recheck=recheck and {**asdict(recheck), "choice": option_of(question, recheck.choice)},
    )


def is_exact(call: Call, decision: Decision) -> bool:
    """Whether it can still be replayed just as it was made."""
    decider = same_decider(call.home, call.caller.household, decision, decision.entries, call.tx)
    return not decision.erased and decider is not None and decider.basis == decision.outcome.basis


def influence_of(entry: Entry, replay: Replay) -> str:
    return next((cause.influence for cause in replay.causes if entry.position in cause.positions), "none")


def option_of(question: Question, choice: int | None) -> str | None:
    return None if choice is None or choice == NO_USABLE_ANSWER else question.options[choice]


def option_words(question: Question, choice: int) -> str:
    option = option_of(question, choice)
    return quotation(option, _QUOTED) if option else "none of them."


def _explanation(call: Call, question: Question, replay: Replay, causes: Sequence[Cause[Entry, int]]) -> str:
    if not causes:
        if replay.causes:
            return "No memory that is left changed that choice."
        if not replay.complete:
            return "No memory changed that choice in the replays that I could make."
        return "No memory changed that choice, alone or with others. It comes out the same with none at all."
    cause, more = causes[0], len(causes) - 1
    first, *others = cause.memories
    named = "It is set aside." if first.record.quarantined_at else _quoted(call, first)
    without = f"Without that and {len(others)} more" if others else "Without it"
    found = (
        f"I found {len(causes)} causes."
        if more
        else "These memories decided it."
        if others
        else "One memory decided it."
    )
    return f"{found} {named} {without}, the choice is {option_words(question, cause.instead)}"


def _cause(question: Question, cause: Cause[Entry, int]) -> dict[str, Any]:
    return {
        "memory_ids": [entry.record.id for entry in cause.memories],
        "influence": cause.influence,
        "instead": option_of(question, cause.instead),
        "runs": cause.runs,
        "agreement": round(cause.agreement, 2),
        "interval": [round(end, 2) for end in cause.interval],
    }


def _quoted(call: Call, entry: Entry) -> str:
    return f"{who_said(call, entry.record)}: {quotation(entry.record.text, _QUOTED)}"
