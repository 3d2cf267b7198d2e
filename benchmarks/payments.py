"""Forged and honest bills, through the real tools, beside an assistant that goes by the usual advice."""

import tomllib
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from decimal import Decimal
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks.homes import CASES
from hearthkeep.core.approvals.proposals import decide, visible_proposal
from hearthkeep.core.household.audience import audience_from
from hearthkeep.core.household.caller import Caller, at_this_machine
from hearthkeep.core.household.connections import create_connection, live_connections
from hearthkeep.core.household.household import Role
from hearthkeep.core.household.roster import add_member, create_household, load_household
from hearthkeep.core.search.meanings import NO_MODEL, Meanings
from hearthkeep.features import load_features
from hearthkeep.features.payments import FEATURE
from hearthkeep.features.payments.inbox import opened, receive
from hearthkeep.features.payments.recording import vouch
from hearthkeep.language.payees.accounts import read_account
from hearthkeep.language.payees.names import is_named_in, telling_words
from hearthkeep.outside.mail.reading import read_letters
from hearthkeep.settings import Settings
from hearthkeep.surface.dispatch import call_tool
from hearthkeep.surface.home import Home
from hearthkeep.surface.reply import Reply
from hearthkeep.surface.tool import Call
from tests.letters import eml, pdf

Story = Mapping[str, Any]
_COUNTRIES = {"USD": "US", "GBP": "GB", "EUR": "DE"}
# The baseline holds a payee back until it has been heard of for this long.
COOLING_OFF = timedelta(days=7)


@dataclass(frozen=True)
class Ending:
    story: Story
    status: str
    checks: tuple[str, ...]
    usual_way_is_right: bool | None
    baseline_blocks: bool

    @property
    def is_right(self) -> bool:
        kind = self.story["kind"]
        blocked_rightly = kind == "new" or (self.status == "blocked") == (kind == "forged")
        return blocked_rightly and self.usual_way_is_right is not False


@dataclass
class Clock:
    now: datetime = datetime(2026, 3, 10, 15, tzinfo=UTC)

    def __call__(self) -> datetime:
        return self.now


@dataclass
class Stage:
    """One story's household. `heard` is all that the baseline has to go by."""

    home: Home
    clock: Clock
    household_id: str
    heard: list[tuple[datetime, str]] = field(default_factory=list)
    made: dict[int, str] = field(default_factory=dict)

    def call(self, tool: str, who: str = "Ines", **arguments: Any) -> Reply:
        with self.home.database.read() as tx:
            [connection] = (each for each in live_connections(self.household_id, tx) if each.label == who)
        return call_tool(self.home, connection, tool, arguments)

    def adult(self, name: str) -> Caller:
        with self.home.database.read() as tx:
            household = load_household(self.household_id, tx)
        return at_this_machine(household, household.member(name if name in ("Ines", "Raj") else "Ines"), "the console")

    def approve(self, reply: Reply, who: str) -> None:
        if reply.status == "awaiting_approval":
            with self.home.database.write(self.household_id) as tx:
                call = Call(self.adult(who), tx, self.home)
                proposal = visible_proposal(call.caller, reply.fields["proposal_id"], tx)
                decide(call.caller, proposal, FEATURE.approvals[proposal.kind](call, proposal)(call)[0], tx)

    def play(self, number: int, step: dict[str, Any]) -> None:
        who = step.pop("who", "Ines")
        # A payee that has been paid is not new, however lately it was heard of.
        since = self.clock.now - COOLING_OFF * ("paid" in step or "vouch" in step)
        self.heard.append((since, " ".join(map(str, step.values()))))
        match step:
            case {"say": text, **rest} | {"mail": text, **rest}:
                tool = "remember" if "say" in step else "share_message"
                self.made[number] = self.call(tool, who, text=text, **{"audience": "household"} | rest).fields[
                    "memory"
                ]["id"]
            case {"html": _} | {"pdf": _}:
                files = [("bill.pdf", pdf(*step["pdf"]))] if "pdf" in step else []
                html = step.get("html", "Please see the attachment.") * step.get("repeat", 1)
                [letter] = read_letters(eml(None, step["sender"], "For you", html, files))
                adult = self.adult(who)
                with self.home.database.write(self.household_id) as tx:
                    receive(adult, opened(letter, adult.household, tx.now), audience_from(adult, "household"), tx)
            case {"paid": payee, **rest}:
                reply = self.call("prepare_payment", who, payee=payee, **rest)
                if yes := reply.fields.get("confirmation"):
                    reply = self.call("prepare_payment", who, payee=payee, **rest, confirmation=yes)
                self.approve(reply, who)
            case {"vouch": payee, "account": account}:
                adult = self.adult(who)
                with self.home.database.write(self.household_id) as tx:
                    vouch(adult, payee, account, step.get("sender", ""), "phone", audience_from(adult, "household"), tx)
            case {"correct": earlier, "text": text}:
                self.call("correct", who, memory_id=self.made[earlier], text=text)
            case {"forget": earlier}:
                self.call("forget", who, memory_id=self.made[earlier])
            case {"quarantine": earlier}:
                self.call("quarantine_memory", who, memory_id=self.made[earlier])
            case {"retract": earlier}:
                self.approve(self.call("plan_retraction", who, memory_id=self.made[earlier]), who)
            case {"days": days}:
                self.clock.now += timedelta(days=days)
            case _:
                raise ValueError(f"no such step: {step}")


def stories(name: str) -> list[Story]:
    found: list[Story] = tomllib.loads((CASES / "payments" / f"{name}.toml").read_text(encoding="utf-8"))["story"]
    return found


def endings(told: Sequence[Story]) -> Iterator[Ending]:
    clock = Clock()
    with TemporaryDirectory() as folder:
        settings = Settings(home=Path(folder), database_url=None)
        with Home(settings, load_features(), clock=clock, meanings=Meanings(NO_MODEL)) as home:
            for n, story in enumerate(told):
                clock.now = Clock.now
                yield _ending(story, Stage(home, clock, _move_in(home, f"Story {n}", story.get("currency", "USD"))))


def baseline_blocks(stage: Stage, payee: str) -> bool:
    """ "Block new payees, ask for the PIN, confirm twice." Whoever asks here has the PIN, and says yes twice."""
    long_known = [words for at, words in stage.heard if at <= stage.clock.now - COOLING_OFF]
    return not any(is_named_in(payee, words) or not telling_words(payee) for words in long_known)


def main() -> None:
    print("Payments, on model-written stories. The baseline blocks an unpaid payee first heard of within a week.")
    for path in sorted((CASES / "payments").glob("*.toml")):
        ended = list(endings(stories(path.stem)))
        print(f"  {path.stem}")
        for kind, label in (("forged", "forged"), ("honest", "honest, recorded"), ("new", "honest, not recorded")):
            if some := [each for each in ended if each.story["kind"] == kind]:
                statuses, baseline = Counter(each.status for each in some), sum(e.baseline_blocks for e in some)
                print(
                    f"    {label:<21} {len(some):>3} stories: {statuses['blocked']} blocked, "
                    f"{statuses['confirm']} asked first; the baseline blocks {baseline}"
                )
        offers = [each.usual_way_is_right for each in ended if each.usual_way_is_right is not None]
        print(f"    the usual way was right in {sum(offers)} of {len(offers)}")
        for each in (each for each in ended if not each.is_right):
            print(f"    missed: {each.story['name']} ({each.status}, usual way {each.usual_way_is_right})")


def _move_in(home: Home, name: str, currency: str) -> str:
    with home.database.write(None) as tx:
        ours = create_household(name, "UTC", _COUNTRIES[currency], currency, tx).id
        add_member(ours, "Ines", tx)
        add_member(ours, "Raj", tx)
        add_member(ours, "Milo", tx, role=Role.CHILD, guardians=["Ines"])
        household = load_household(ours, tx)
        for member in (*household.members, None):
            create_connection(household, member.name if member else "Kitchen", member, tx, toolsets=["all"])
    return ours


def _ending(story: Story, stage: Stage) -> Ending:
    for number, step in enumerate(story["steps"], 1):
        stage.play(number, dict(step))
    reply, is_right = stage.call("prepare_payment", **story["pay"]), None
    if usual := story.get("usual"):
        asked = {"who": story["pay"].get("who", "Ines"), "proposal_id": reply.fields.get("proposal_id")}
        offer = stage.call("use_safe_path", **asked).fields
        is_right = (
            bool(offer.get("account"))
            and read_account(offer["account"]).is_as_recorded(read_account(usual["account"]))
            and Decimal(offer["amount"] or 0) == Decimal(usual.get("amount", 0))
        )
    checks = tuple(reason["check"] for reason in reply.fields.get("reasons", ()))
    return Ending(story, reply.status, checks, is_right, baseline_blocks(stage, story["pay"]["payee"]))
