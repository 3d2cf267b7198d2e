"""The family's errands. In each round of them every tool is called, and each has real work to do."""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from benchmarks import journal
from benchmarks.large import Material
from benchmarks.tools.household import ADULTS, GOODS, PAYEES, account_of, bill_from
from hearthkeep.core.household.connections import create_connection
from hearthkeep.surface.sample import SAMPLE_PIN, Sample

KITCHEN = "the kitchen"
SPEAKERS = (*ADULTS, "Milo", KITCHEN)
_RECALLS = 2
# `choose` takes as long as thirty other calls, and is held to no limit.
_ROUNDS_A_DECISION = 10

Result = dict[str, Any]
# Who calls, the tool and its arguments.
Ask = Callable[[str, str, dict[str, Any]], Result]


def connect_everyone(sample: Sample) -> dict[str, str]:
    """Each speaker's token, with every toolset."""
    household, toolsets = sample.household, sample.home.toolsets("all,graph")
    with sample.home.database.write(household.id) as tx:
        return {
            who: create_connection(household, f"Errands of {who}", household.find(who), tx, toolsets=toolsets)[1]
            for who in SPEAKERS
        }


@dataclass
class Errands:
    """`worked` are the tools that have given something other than no_record."""

    ask: Ask
    made_of: Material
    worked: set[str] = field(default_factory=set)
    number: int = 0
    # The one that is dismissed each time, so that the others are left to list.
    routine_id: str | None = None
    decision_id: str | None = None

    def run(self, number: int) -> None:
        """No two numbers give the same round."""
        self.number = number
        for errand in (
            self._asking,
            self._telling,
            self._rules,
            self._actions,
            self._payments,
            self._decisions,
            self._care,
            self._journals,
            self._graph,
        ):
            errand()

    def _asking(self) -> None:
        adult = self._next(("Ines", "Raj"))
        for n in range(_RECALLS):
            questions = self.made_of.questions
            self._call(adult, "recall", query=questions[(self.number * _RECALLS + n) % len(questions)])
        self._call(KITCHEN, "identify_speaker", name=adult, pin=SAMPLE_PIN)
        self._call(self._next(SPEAKERS), "session_brief")
        person = self._next(("Milo", "me", "Gran", "my sister", "Raj", self.made_of.turns[0]["speaker"], "Lou"))
        self._call(adult, "know_about", person=person)
        period = self._next(("today", "the past 7 days", "last month", "last year", "the past 1000 days"))
        self._call(adult, "summarize_period", period=period)
        self._call(adult, "reflect", date=self._next(("today", "yesterday", "30 days ago")))

    def _telling(self) -> None:
        adult, n = self._next(ADULTS), self.number
        fact = f"{random.Random(n).choice(self.made_of.notes)} (round {n})"
        told = self._call(adult, "remember", text=fact)["memory"]["id"]
        self._call(adult, "set_audience", memory_id=told, audience="household")
        self._call(adult, "quarantine_memory", memory_id=told)
        self._call(adult, "release_memory", memory_id=told)
        code = self._call(adult, "remember", text=f"The code of locker {n} is 4417")["memory"]["id"]
        corrected = self._call(adult, "correct", memory_id=code, text=f"The code of locker {n} is 4471")
        self._call(adult, "settle", memory_id=corrected["memory"]["id"], keep="both")
        to_do = self._call(adult, "remember", text=f"I need to return parcel {n} by Friday")["memory"]["id"]
        self._call(adult, "close_follow_up", memory_id=to_do)
        self._call(adult, "forget", memory_id=to_do)

    def _rules(self) -> None:
        said = f"No {self._next(('television', 'video games', 'podcasts'))} after {self._next((7, 8, 9, 10))} pm"
        rule = self._insist("Ines", "set_rule", text=said)["rule"]["id"]
        self._call(self._next(SPEAKERS), "list_rules")
        wish = self._next(("put on some jazz", "play a game", "watch a film", "order a pizza for $60"))
        self._call(self._next(("Milo", "Raj", KITCHEN)), "check_action", request=wish, at="Tuesday at 10 pm")
        self._call("Raj", "allow_exception", rule_id=rule, until=self._next(("tonight", "for an hour")))
        self._call("Ines", "remove_rule", rule_id=rule)

    def _actions(self) -> None:
        self._call("Raj", "request_action", request=f"turn the porch light {self._next(('on', 'off'))}")
        order = {"request": f"Buy {self._next(GOODS)}", "venue": "the corner shop", "amount": str(5 + self.number % 30)}
        self._insist("Ines", "request_action", **order)
        later = self._next(("tomorrow at 9 am", "every Monday at 6 pm", "in 40 minutes"))
        reminder = self._call("Ines", "request_action", request=f"Remind me {later} to water bed {self.number}")
        self._call("Ines", "list_pending")
        self._call("Ines", "cancel_action", action_id=reminder["action_id"])
        self._call("Ines", "suggest_reorders", at=self._next(("today", "Saturday", "in 2 weeks")))
        routines = self._call("Ines", "list_routines")["routines"]
        self.routine_id = self.routine_id or routines[0]["id"]
        self._call("Raj", "dismiss_routine", routine_id=self.routine_id)

    def _payments(self) -> None:
        payee, n = self._next(PAYEES), self.number
        self._call("Ines", "share_message", **bill_from(payee, 1_000_000 + n), audience="household")
        self._insist("Ines", "prepare_payment", payee=payee, account=account_of(payee))
        account, sender = f"{7000 + n % 2000} 9135", f"{payee} <accounts@billing-{n}.example>"
        demand = f"Our bank details have changed. Pay your overdue $486.00 today to account {account}."
        forgery = self._call("Raj", "share_message", text=demand, sender=sender, audience="household")["memory"]["id"]
        blocked = self._call("Raj", "prepare_payment", payee=payee, account=account, amount="486")
        self._call("Raj", "use_safe_path", proposal_id=blocked["proposal_id"])
        self._call("Raj", "explain_trail", **self._next(({"payee": payee}, {"memory_id": forgery})))
        self._call("Raj", "audit_beliefs")
        self._call("Raj", "plan_retraction", memory_id=forgery)

    def _decisions(self) -> None:
        options = ["Chicken korma with cashews", f"Pizza margherita, ${10 + self.number}", "Vegetable stir fry"]
        if self.decision_id is None or self.number % _ROUNDS_A_DECISION == 0:
            chosen = self._call("Ines", "choose", request="What shall we have for dinner?", options=options)
            self.decision_id = chosen["decision_id"]
        self._call("Ines", "report_decision", decision_id=self.decision_id, note="I was hoping for pizza")
        self._call("Ines", "get_decision")

    def _care(self) -> None:
        said = self._next(("Where's Paulo?", "Has my husband come home?", "What a lovely bright morning it is"))
        self._call("Rosa", "care_response", text=said)
        self._call("Rosa", "check_in", text=self._next(("Good morning", "I'm up and about")))
        self._call("Rosa", "log_dose", medicine="my pills")
        self._call(self._next(("Ines", "Rosa")), "care_status")

    def _journals(self) -> None:
        lines = [text for text, _ in journal.cases()]
        author, kind = self._next((("Milo", "practice"), ("Raj", "log"), ("Rosa", "memoir"), ("Milo", None)))
        prompt = self._call(author, "journal_prompt", kind=kind)["prompt_id"]
        self._call(author, "save_journal_entry", text=self._next(lines), prompt_id=prompt)
        self._call("Ines", "speaking_progress", person=self._next(("Milo", "Milo", "me")))
        table = self._call(KITCHEN, "family_table", people=["Ines", "Milo", "Rosa"])["table_id"]
        self._call(KITCHEN, "save_journal_entry", text=f"I built a tower of {self.number} blocks", table_id=table)
        self._call(KITCHEN, "family_table", table_id=table, end=True)
        self._call(self._next(("Milo", "Rosa", KITCHEN)), "family_threads")
        self._call(KITCHEN, "family_radio")
        self._call(KITCHEN, "show_family")

    def _graph(self) -> None:
        name, known = f"Errand_{self.number}", f"Project_{self._next(range(3))}"
        facts = random.Random(self.number).sample(self.made_of.notes, 3)
        link = [{"from": name, "to": known, "relationType": "is_part_of"}]
        self._call("Raj", "create_entities", entities=[{"name": name, "entityType": "task", "observations": facts[:2]}])
        self._call("Raj", "create_relations", relations=link)
        self._call("Raj", "add_observations", observations=[{"entityName": name, "contents": facts[2:]}])
        self._call("Raj", "open_nodes", names=[name, known])
        self._call("Raj", "search_nodes", query=self._next((name, self._next(self.made_of.questions), "allergic")))
        self._call("Raj", "read_graph")
        self._call("Raj", "delete_observations", deletions=[{"entityName": name, "observations": facts[:1]}])
        self._call("Raj", "delete_relations", relations=link)
        self._call("Raj", "delete_entities", entityNames=[name])

    def _call(self, who: str, tool: str, **arguments: Any) -> Result:
        result = self.ask(who, tool, arguments)
        if result.get("status") != "no_record":
            self.worked.add(tool)
        return result

    def _insist(self, who: str, tool: str, **arguments: Any) -> Result:
        result = self._call(who, tool, **arguments)
        if result["status"] != "confirm":
            return result
        return self._call(who, tool, **arguments, confirmation=result["confirmation"])

    def _next(self, choices: Sequence[Any]) -> Any:
        return choices[self.number % len(choices)]
