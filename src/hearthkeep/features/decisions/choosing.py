"""Making a decision: the rules first, then the model if it may be asked, or else the built-in decider."""

import logging
import threading
from collections.abc import Sequence
from concurrent.futures import Future, wait
from dataclasses import asdict
from datetime import timedelta
from typing import Annotated

from pydantic import Field

from hearthkeep.core.records.consent import may_send, may_send_words_of
from hearthkeep.errors import Invalid
from hearthkeep.features.decisions.deciders import (
    NO_USABLE_ANSWER,
    BuiltIn,
    ByModel,
    note_read_by_the_model,
    same_decider,
)
from hearthkeep.features.decisions.describing import told_of_choice
from hearthkeep.features.decisions.forbidding import forbidding_rules, verdicts_on
from hearthkeep.features.decisions.gathering import Gathered, gather, in_order
from hearthkeep.features.decisions.snapshots import (
    Entry,
    Outcome,
    PassedOver,
    Question,
    add_decision,
    as_its_asker,
    settle,
)
from hearthkeep.outside.models.failures import ModelFailure, Trouble
from hearthkeep.store.jobs import Job, schedule
from hearthkeep.surface.arguments import Arguments, Sentence, Tidy
from hearthkeep.surface.home import Home
from hearthkeep.surface.reply import Reply
from hearthkeep.surface.tool import Call, Write

DECIDE_JOB = "decide"
MOST_OPTIONS = 20

log = logging.getLogger(__name__)


class Choose(Arguments):
    request: Sentence
    """What is to be chosen, and for whom, in the speaker's words."""
    options: Annotated[list[Annotated[str, Field(max_length=500), Tidy]], Field(max_length=MOST_OPTIONS)]
    """Each option in a few words, with what sets it apart: price, day and time, length, ingredients."""


def choose(call: Call, args: Choose) -> Reply | Write:
    """Choose among options that you already have, such as flights, products, dishes or appointment times, by the
    speaker's remembered preferences and the house rules. It finds no options, and books and buys nothing. If it answers
    pending, call get_decision in a moment."""
    caller, options = call.caller, list(dict.fromkeys(args.options))
    if not options:
        raise Invalid("There are no options. Give some to choose from.")
    verdicts = verdicts_on(call, args.request, options)
    forbidden_by = forbidding_rules(verdicts)
    if all(forbidden_by):
        reasons = dict.fromkeys(reason for each in verdicts for reason in each.reasons)
        return Reply("blocked", f"None of those will do. {verdicts[0].speech}", reasons=list(map(asdict, reasons)))

    question = Question(args.request, options, forbidden_by, call.tx.now, caller.member.name if caller.member else None)
    entries, outcome, later = _decide(call, question, gather(call, question))

    speech, fields = told_of_choice(call, question, entries, outcome, verdicts)

    def save(call: Call) -> Reply:
        decision = add_decision(caller, question, entries, outcome, call.tx)
        if later:
            # The job is only for a server that stops before the answer comes.
            given_up_at = call.tx.now + timedelta(seconds=call.home.settings.model_timeout + 1)
            schedule(caller.household.id, DECIDE_JOB, call.tx, subject_id=decision.id, at=given_up_at)
            call.tx.after_commit(
                lambda: later.add_done_callback(
                    lambda _: _keep(call.home, caller.household.id, decision.id, later.result())
                )
            )
        return Reply("pending" if later else "chosen", speech, decision_id=decision.id, **fields)

    return save


def decide_after_a_restart(home: Home, job: Job) -> None:
    with home.database.read() as tx:
        found = as_its_asker(job.subject_id, tx)
        if found is None or found[1].outcome.choice is not None:
            return
        asker, decision = found
        by_model = same_decider(home, asker.household, decision, decision.entries, tx)
    built_in = BuiltIn(decision.question, asker.household, home)
    outcome = Outcome(built_in(decision.entries), built_in.basis, PassedOver.NO_ANSWER)
    if isinstance(by_model, ByModel):
        outcome = _ask(by_model, decision.entries, outcome)
    if outcome.choice is None:
        raise InterruptedError("the server is stopping")
    _keep(home, job.household_id, decision.id, outcome)


def _decide(call: Call, question: Question, gathered: Gathered) -> tuple[list[Entry], Outcome, Future[Outcome] | None]:
    """The memories used, the outcome so far, and the one to come if a model has outlasted the voice budget."""
    caller, model, tx = call.caller, call.home.models.generative, call.tx
    built_in, entries = BuiltIn(question, caller.household, call.home), in_order(gathered.bearing)
    if model is None or len(question.allowed) == 1:
        return entries, Outcome(built_in(entries), built_in.basis), None

    def may_go(*some: Entry) -> bool:
        return may_send(caller.household, [entry.record for entry in some], model.recipient, tx)

    # Leaving out a memory that may not be sent could be leaving out an allergy.
    if not (may_send_words_of(caller, model.recipient, tx) and may_go(*entries)):
        return entries, Outcome(built_in(entries), built_in.basis, PassedOver.NO_CONSENT), None
    if model.line.resting_until:
        return entries, Outcome(built_in(entries), built_in.basis, PassedOver.NO_ANSWER), None

    entries = in_order([*entries, *filter(may_go, gathered.others)])
    by_model, instead = (
        ByModel(question, caller.household, model),
        Outcome(built_in(entries), built_in.basis, PassedOver.NO_ANSWER),
    )
    note_read_by_the_model(caller, by_model.basis, entries, tx)
    later: Future[Outcome] = Future()
    threading.Thread(
        target=lambda: later.set_result(_ask(by_model, entries, instead)), name="decision", daemon=True
    ).start()
    if wait([later], call.home.settings.voice_budget).done and later.result().choice is not None:
        return entries, later.result(), None
    return entries, Outcome(None, by_model.basis), later


def _ask(by_model: ByModel, entries: Sequence[Entry], instead: Outcome) -> Outcome:
    """Somebody is waiting, so a model that fails is not asked again."""
    try:
        choice = by_model(entries)
    except ModelFailure as failure:
        log.warning("The model %s", failure)
        return Outcome(None, by_model.basis) if failure.trouble is Trouble.INTERRUPTED else instead
    return instead if choice == NO_USABLE_ANSWER else Outcome(choice, by_model.basis)


def _keep(home: Home, household_id: str, decision_id: str, outcome: Outcome) -> None:
    if outcome.choice is not None:
        with home.database.write(household_id) as tx:
            settle(decision_id, outcome, tx)
