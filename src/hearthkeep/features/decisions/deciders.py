"""The two deciders. Each takes some of a snapshot's memories, and gives the index of an option."""

import json
from collections.abc import Callable, Sequence
from hashlib import sha256
from typing import Any, Literal

from pydantic import create_model

from hearthkeep.core.household.caller import Caller, as_the_model
from hearthkeep.core.household.household import Household
from hearthkeep.core.records.audit import Action, note_in_audit
from hearthkeep.core.records.consent import may_send
from hearthkeep.core.records.record import Record
from hearthkeep.data_files import text_in
from hearthkeep.features.decisions.snapshots import Basis, Decision, Entry, Question
from hearthkeep.language.choosing import VERSION, Said, Scales, Sway, best_option
from hearthkeep.language.phrasing import speakable
from hearthkeep.language.requests import Meaning
from hearthkeep.outside.models.failures import ModelFailure
from hearthkeep.outside.models.generative import Model
from hearthkeep.store.transaction import Transaction
from hearthkeep.surface.home import Home

NO_USABLE_ANSWER = -1
# Of a long memory, such as a pasted e-mail, only so much is weighed.
_CHARACTERS = 1000
_TEMPERATURE = 0
_INSTRUCTIONS = text_in(__package__, "prompt.txt")

Decide = Callable[[Sequence[Entry]], int]


class BuiltIn:
    def __init__(self, question: Question, household: Household, home: Home, *, by_meaning: bool = True) -> None:
        meaning: Meaning = home.meanings.fitted if by_meaning else None
        self.basis = Basis(None, {"embedding_model": home.meanings.name if meaning else None}, VERSION)
        self._allowed, self._zone = question.allowed, household.zone
        request = Said(question.request, question.asked_at.astimezone(self._zone))
        options = [question.options[index] for index in self._allowed]
        self.scales = Scales(request, options, household.currency, household.country, meaning)
        self._of_the_request = self.scales.pull_of_the_request()
        self._pulls: dict[str, list[float]] = {}

    def __call__(self, entries: Sequence[Entry]) -> int:
        return self._allowed[best_option([self._of_the_request, *map(self.pull_of, entries)])]

    def said(self, record: Record, sway: Sway) -> Said:
        return Said(record.text[:_CHARACTERS], record.source.said_at.astimezone(self._zone), sway)

    def pull_of(self, entry: Entry) -> list[float]:
        if entry.record.id not in self._pulls:
            self._pulls[entry.record.id] = self.scales.pull_of(self.said(entry.record, entry.sway))
        return self._pulls[entry.record.id]

    def favour(self, entry: Entry, choice: int) -> float:
        """How much more the memory speaks for this option than for the others, on average."""
        pull = self.pull_of(entry)
        return round(pull[self._allowed.index(choice)] - sum(pull) / len(pull), 6)


class ByModel:
    """It raises `ModelFailure` if the model could not be asked. Whoever calls it has seen to consent."""

    def __init__(self, question: Question, household: Household, model: Model) -> None:
        settings = {"provider": model.line.endpoint.provider.value, "temperature": _TEMPERATURE}
        self.basis = Basis(model.name, settings, sha256(_INSTRUCTIONS.encode()).hexdigest()[:12])
        self._question, self._household, self._model = question, household, model
        # Some providers take no quotation marks or line breaks in a schema.
        self._indexes = {" ".join(speakable(question.options[i]).split()): i for i in question.allowed}

    def __call__(self, entries: Sequence[Entry]) -> int:
        question = self._question
        one_of: Any = Literal[*self._indexes]
        content = {
            "asker": question.asker,
            "now": f"{question.asked_at.astimezone(self._household.zone):%A %Y-%m-%d %H:%M}",
            "request": question.request,
            "options": list(self._indexes),
            "memories": [self._told(entry.record) for entry in entries],
        }
        answer = create_model("Decision", choice=(one_of, ...))
        try:
            given: Any = self._model.ask(
                _INSTRUCTIONS,
                json.dumps(content, ensure_ascii=False),
                answer,
                temperature=_TEMPERATURE,
            )
        except ModelFailure as failure:
            if failure.trouble.is_final:
                return NO_USABLE_ANSWER
            raise
        return self._indexes[given.choice]

    def _told(self, record: Record) -> dict[str, object]:
        return {
            "speaker": record.source.said_by(self._household),
            "said": f"{record.source.said_at.astimezone(self._household.zone):%A %Y-%m-%d}",
            "origin": record.origin.value,
            **({"about": record.about} if record.about else {}),
            "text": record.text[:_CHARACTERS],
        }


def same_decider(
    home: Home, household: Household, decision: Decision, entries: Sequence[Entry], tx: Transaction
) -> BuiltIn | ByModel | None:
    """None if its model is no longer the household's, or these words may no longer go to it."""
    basis, model = decision.outcome.basis, home.models.generative
    if basis.model is None:
        return BuiltIn(decision.question, household, home, by_meaning=basis.by_meaning)
    if model is None or model.name != basis.model:
        return None
    sent = [decision.record, *(entry.record for entry in entries)]
    return ByModel(decision.question, household, model) if may_send(household, sent, model.recipient, tx) else None


def note_read_by_the_model(caller: Caller, basis: Basis, entries: Sequence[Entry], tx: Transaction) -> None:
    if basis.model:
        note_in_audit(as_the_model(caller.household, basis.model), Action.READ, [e.record.id for e in entries], tx)
