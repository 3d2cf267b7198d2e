"""A large household, and questions to ask of it."""

import json
import random
from dataclasses import dataclass
from datetime import timedelta
from itertools import cycle, islice

from benchmarks.homes import CASES, import_transcript, locomo_samples, locomo_turns
from hearthkeep.core.household.caller import Caller
from hearthkeep.surface.dispatch import call_tool
from hearthkeep.surface.home import Home

MEMBERS = ("Tom", "Priya")
_TURNS_IN_A_CONVERSATION = 25


@dataclass(frozen=True)
class Material:
    notes: list[str]
    turns: list[dict[str, str]]
    questions: list[str]

    @property
    def texts(self) -> list[str]:
        return [*self.notes, *(turn["text"] for turn in self.turns)]


def material(records: int) -> Material:
    """The household cases' facts as notes, then talk up to the full count, each repeat told apart by a number.

    The questions are all different, and in a seeded order.
    """
    cases = [json.loads(path.read_text(encoding="utf-8")) for path in sorted(CASES.glob("*.json"))]
    notes = list(dict.fromkeys(fact["text"] for case in cases for fact in case["facts"]))[:records]
    samples = locomo_samples()
    if not samples:
        print("  LoCoMo is not here, so the talk is made of the household cases' facts.")
    talk = [turn for sample in samples for turn in locomo_turns(sample)]
    talk = talk or [{"speaker": fact["said_by"], "text": fact["text"]} for case in cases for fact in case["facts"]]
    turns = [
        {
            "speaker": turn["speaker"],
            "text": f"{turn['text']} ({n // len(talk)})",
            "conversation": str(n // _TURNS_IN_A_CONVERSATION),
        }
        for n, turn in enumerate(islice(cycle(talk), records - len(notes)))
    ]
    questions = {q["text"] for case in cases for q in case["questions"]}
    questions |= {q["question"] for sample in samples for q in sample["qa"]}
    return Material(notes, turns, random.Random(0).sample(sorted(questions), len(questions)))


def fill(home: Home, caller: Caller, made_of: Material) -> None:
    """The notes are told one by one, dated a day apart, and the talk is imported."""
    now = home.database.clock()
    for n, text in enumerate(made_of.notes):
        told = {"text": text, "audience": "household", "said_at": (now - timedelta(days=n)).isoformat()}
        call_tool(home, caller.connection, "remember", told)
    import_transcript(home, caller, made_of.turns)
    home.run_due_jobs()
