"""Throwaway homes for the benchmarks, filled through the same import and tools as anyone's."""

import json
import os
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from hearthkeep.core.household.audience import audience_from
from hearthkeep.core.household.caller import Caller, at_this_machine
from hearthkeep.core.household.roster import add_member, create_household, load_household
from hearthkeep.core.search.meanings import NO_MODEL, Loader, Meanings
from hearthkeep.features import load_features
from hearthkeep.features.exchange.importing import TRANSCRIPT
from hearthkeep.features.exchange.running import run_import
from hearthkeep.outside.embedder import OnnxEmbedder
from hearthkeep.settings import Settings
from hearthkeep.surface.dispatch import call_tool
from hearthkeep.surface.home import Home
from hearthkeep.surface.importer import Importing

CASES = Path(__file__).parent / "cases"
FITTED_ON = ("household_qa", "chicago", "perth", "toronto", "glasgow", "leeds")
HELD_OUT = ("denver", "bristol")


@dataclass(frozen=True)
class Asked:
    """A question, and the refs or ids of the records that answer it: none, if it has no answer."""

    caller: Caller
    text: str
    answers: frozenset[str]
    kind: str


def public_data(name: str) -> Path | None:
    folder = os.environ.get("HEARTHKEEP_TEST_DATA")
    return Path(folder, name) if folder and Path(folder, name).exists() else None


def models() -> list[str]:
    """The configured embedding model, and none."""
    return list(dict.fromkeys([Settings().embedding_model, NO_MODEL]))


@contextmanager
def empty_home(model: str, database_url: str | None = None, loader: Loader = OnnxEmbedder) -> Iterator[Home]:
    meanings = Meanings(model, loader)
    if meanings.wanted and not meanings.load(download=True):
        raise SystemExit(f"The embedding model {model} could not be loaded.")
    with (
        TemporaryDirectory() as folder,
        Home(Settings(home=Path(folder), database_url=database_url), load_features(), meanings=meanings) as home,
    ):
        yield home


def move_in(home: Home, household: str, names: Sequence[str]) -> dict[str, Caller]:
    with home.database.write(None) as tx:
        household_id = create_household(household, "UTC", "US", "USD", tx).id
        members = [add_member(household_id, name, tx) for name in names]
        ours = load_household(household_id, tx)
    return {member.name: at_this_machine(ours, member, "benchmark") for member in members}


def import_transcript(home: Home, caller: Caller, rows: Sequence[dict[str, str]]) -> None:
    path = home.settings.home / "transcript.jsonl"
    path.write_text("\n".join(map(json.dumps, rows)), encoding="utf-8")
    imported = run_import(TRANSCRIPT, Importing(home, caller, path, audience_from(caller, "household")))
    assert not imported.problems, imported.problems


def household_case(home: Home, name: str, told: slice = slice(None)) -> list[Asked]:
    """Each member tells the household their facts. With only some of them told, fewer questions have an answer."""
    case = json.loads((CASES / f"{name}.json").read_text(encoding="utf-8"))
    callers, ids = move_in(home, f"{name} {told}", case["members"]), {}
    for fact in case["facts"][told]:
        arguments = {"text": fact["text"], "audience": "household"}
        ids[fact["id"]] = call_tool(home, callers[fact["said_by"]].connection, "remember", arguments).fields["memory"][
            "id"
        ]
    home.run_due_jobs()
    return [
        Asked(
            callers[q["asked_by"]], q["text"], frozenset(ids[each] for each in q["answers"] if each in ids), q["kind"]
        )
        for q in case["questions"]
    ]


def small_households(home: Home, name: str) -> list[Asked]:
    """A new household has a handful of facts. Each tenth of a case makes one, which is asked every question
    that it can answer and a tenth of the others."""
    asked = []
    for tenth in range(10):
        questions = household_case(home, name, slice(tenth, None, 10))
        asked += [q for q in questions if q.answers] + [q for q in questions if not q.answers][tenth::10]
    return asked


def locomo_samples() -> list[dict]:
    path = public_data("locomo/conversations.json")
    return json.loads(path.read_text(encoding="utf-8")) if path else []


def locomo_turns(sample: dict) -> list[dict[str, str]]:
    """A turn is its text and the caption of its photo."""
    talk = sample["conversation"]
    return [
        {
            "speaker": turn["speaker"],
            "text": f"{turn['text']} {turn.get('blip_caption', '')}".strip(),
            "said_at": datetime.strptime(f"{talk[f'{session}_date_time']} Z", "%I:%M %p on %d %B, %Y %z").isoformat(),
            "conversation": session,
            "ref": turn["dia_id"],
        }
        for session in talk
        if re.fullmatch(r"session_\d+", session)
        for turn in talk[session]
    ]


def locomo_case(home: Home, sample: dict) -> list[Asked]:
    """The first speaker imports the conversation and asks. Category 5 names the wrong speaker, and has no answer."""
    talk = sample["conversation"]
    caller = move_in(home, sample["sample_id"], [talk["speaker_a"], talk["speaker_b"]])[talk["speaker_a"]]
    import_transcript(home, caller, locomo_turns(sample))
    asked = []
    for q in sample["qa"]:
        if evidence := frozenset(re.findall(r"D\d+:\d+", " ".join(q["evidence"]))):
            asked.append(
                Asked(caller, q["question"], evidence if q["category"] < 5 else frozenset(), str(q["category"]))
            )
    return asked
