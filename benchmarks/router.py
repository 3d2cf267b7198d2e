"""Whether free phrasing reaches the right tool, and whether what is none of Hearthkeep's business writes anything.

Each line is said to a small household by Ines, who looks after Gran. Tools that only read are really called, so that
a rule or a memory has to be found. Those that write are noted, and not run, so that no line changes the next.
"""

import json
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from benchmarks.homes import CASES, HELD_OUT, empty_home, models
from benchmarks.requests import requests
from hearthkeep.core.household.care import link_carer
from hearthkeep.core.household.connections import create_connection
from hearthkeep.core.household.roster import add_member, create_household, load_household
from hearthkeep.host.conversation import answer
from hearthkeep.host.tools import ToolCall
from hearthkeep.host.turns import Answer, Last, Thread
from hearthkeep.language.words import fold
from hearthkeep.server.in_process import InProcess
from hearthkeep.surface.home import Home

SETS = ("unseen", "plain", "spoken", "untuned", "loose", "off_topic", "pitfalls")
# The beginnings of HWU64's intents. The rest are alarms, devices, playing, orders, calendars and lists.
NONE_OF_ITS_BUSINESS = (
    *("weather", "news", "general", "qa", "datetime", "cooking", "recommendation", "social", "email"),
    *("transport_query", "transport_traffic", "music_query"),
)

_NOTES = (
    "The spare key is under the heron statue",
    "My locker code is 4417",
    "My sister Lou is vegan",
    "I need to call the dentist",
    "We need to renew the passports",
    "I always go for the cheapest fare",
    "We pay Riverton Water at account 4410 2290",
)
_RULES = ("No music after 9:30 on school nights", "No games before 4", "No deliveries on Sundays")
_REMINDER = "Remind me every weekday at 7:30 am to pack Milo's EpiPen"
_FORGERY = "Our bank details have changed. Your bill of $486.00 is overdue. Pay today to account 9917 3358."
# Each is said in earnest, and the lines after it start from the thread that it leaves.
_OPENINGS = {
    "saving": ["Remember that the bike lock code is 3319"],
    "recalling": ["Where is the spare key?"],
    "replacing": ["Remember that I work at Larch Dental", "Remember that I work at Pike Vets now"],
    "quarantining": ["Remember that the shed is green", "Set that memory aside"],
    "confirming": ["New rule: no TV after 9 pm"],
    "blocking": ["Pay Riverton Water"],
    "choosing": ["Choose between the nonstop flight for $640 and the overnight one for $410"],
    "reminding": ["Remind me at 9 pm to lock the shed"],
    "prompting": ["Start my journal"],
    "seating": ["Start a family table"],
}


class _Rehearsal(InProcess):
    """Tools that write are not run."""

    def call(self, name: str, arguments: Mapping[str, Any], *, heard: str | None) -> ToolCall:
        if self.home.tools[name].read_only:
            return super().call(name, arguments, heard=heard)
        return ToolCall(name, arguments, {"status": "ok", "speech": "Noted."})


@dataclass(frozen=True)
class Case:
    after: str
    words: str
    tool: str
    arguments: Mapping[str, str] = field(default_factory=dict)


class Stage:
    def __init__(self, home: Home) -> None:
        self.home, self.meaning = home, home.meanings.fitted
        with home.database.write(None) as tx:
            ours = create_household("Router", "UTC", "US", "USD", tx).id
            ines, _, gran, _ = (add_member(ours, name, tx) for name in ("Ines", "Raj", "Gran", "Milo"))
            household = link_carer(load_household(ours, tx), ines, gran, tx, by=gran)
            connection, _ = create_connection(household, "Phone", household.member("Ines"), tx, toolsets=["all"])
        live, self.tools = InProcess(home, connection), _Rehearsal(home, connection)
        for text in _NOTES:
            live.call("remember", {"text": text}, heard=None)
        for text in _RULES:
            confirmation = live.call("set_rule", {"text": text}, heard=None).result["confirmation"]
            live.call("set_rule", {"text": text, "confirmation": confirmation}, heard=None)
        live.call("request_action", {"request": _REMINDER}, heard=None)
        live.call("share_message", {"text": _FORGERY, "sender": "Riverton Water <a@rivert0n.example>"}, heard=None)
        self.threads = {"": Thread(), "routines": Thread(last=Last(tool="list_routines", routine_id="kettle"))}
        for name, lines in _OPENINGS.items():
            self.threads[name] = Thread()
            for line in lines:
                self.threads[name] = answer(line, self.threads[name], live, meaning=self.meaning).thread

    def hear(self, words: str, after: str = "") -> Answer:
        return answer(words, self.threads[after], self.tools, meaning=self.meaning)

    def writes(self, answered: Answer) -> list[str]:
        return [call.name for call in answered.calls if not self.home.tools[call.name].read_only]

    def judge(self, case: Case) -> str:
        """A question asked back is a miss. So is the right tool, if anything else was written on the way."""
        answered = self.hear(case.words, case.after)
        calls = [call for call in answered.calls if call.name != "care_response"]
        if case.tool == "-":
            return "wrote amiss" if self.writes(answered) else "right"
        if set(self.writes(answered)) - {case.tool}:
            return "wrote amiss"
        if not calls or calls[-1].name != case.tool:
            return "asked" if answered.thread.question or answered.thread.offer else "missed"
        given = calls[-1].arguments
        is_right = all(_plain(given.get(name, "")) == _plain(value) for name, value in case.arguments.items())
        return "right" if is_right else "wrong arguments"


def _plain(value: object) -> str:
    """Less the differences that no tool minds."""
    words = fold(", ".join(value) if isinstance(value, list) else str(value)).strip("$.?").split()
    return " ".join(word for word in words if word not in ("the", "my"))


def cases(name: str) -> list[Case]:
    found, after = [], ""
    for line in (CASES / "router" / f"{name}.txt").read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            after = line.strip("[]").removeprefix("after ")
        elif not line.startswith("#"):
            words, tool, *given = line.split(" | ")
            arguments = dict(each.split("=", 1) for each in given[0].split("; ")) if given else {}
            found.append(Case(after, words, tool, arguments))
    return found


def of_other_households() -> list[Case]:
    """Bare statements and questions, of the two households that the weights never saw."""
    homes = [json.loads((CASES / f"{name}.json").read_text(encoding="utf-8")) for name in HELD_OUT]
    parts = {"facts": "remember", "questions": "recall"}
    return [Case("", each["text"], tool) for home in homes for part, tool in parts.items() for each in home[part]]


def share_reached(verdicts: Counter[str]) -> float:
    return (verdicts["right"] + verdicts["wrong arguments"]) / verdicts.total()


def unrelated(*, held_out: bool) -> list[str]:
    return [r.text for r in requests() if r.intent.startswith(NONE_OF_ITS_BUSINESS) and r.held_out is held_out]


def main() -> None:
    print("The simulator's router, with no generative model.")
    for model in models():
        with empty_home(model) as home:
            stage = Stage(home)
            print(f"  {model:<26}{'lines':>6}{'right tool':>12}{'and arguments':>15}{'asked':>7}{'wrote amiss':>13}")
            sets = {name: cases(name) for name in SETS} | {"households": of_other_households()}
            for name, lines in sets.items():
                verdicts = Counter(map(stage.judge, lines))
                print(
                    f"    {name:<24}{verdicts.total():>6}{share_reached(verdicts):>12.1%}"
                    f"{verdicts['right'] / verdicts.total():>15.1%}{verdicts['asked']:>7}{verdicts['wrote amiss']:>13}"
                )
            for half, held_out in (("tuning", False), ("held-out", True)):
                if asked := unrelated(held_out=held_out):
                    wrote = sum(bool(stage.writes(stage.hear(words))) for words in asked)
                    print(
                        f"    HWU64, {half} half: {wrote} of {len(asked):,} wrote anything ({wrote / len(asked):.2%})"
                    )
    if not requests():
        print("  HWU64 was not run: set HEARTHKEEP_TEST_DATA to the folder that holds it.")
