"""The demo's household, some years on: every feature has been in use, and has grown with the rest."""

import random
import re
from collections.abc import Iterator, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from itertools import cycle, islice

from benchmarks import journal
from benchmarks.homes import import_transcript
from benchmarks.large import Material
from hearthkeep.core.events.purchases import MOST_ITEMS, add_purchases
from hearthkeep.core.events.series import Subject
from hearthkeep.core.household.audience import HOUSEHOLD, audience_from
from hearthkeep.core.household.caller import Caller, at_this_machine
from hearthkeep.core.records.graph import entity_draft, observation_draft, relation_draft
from hearthkeep.core.records.writing import Draft, add_record
from hearthkeep.features.journal.entries import Wording, journal_audience, new_entry, save_entry
from hearthkeep.features.journal.kinds import own_kind
from hearthkeep.features.journal.prompts import author_of
from hearthkeep.features.payments.inbox import opened, receive
from hearthkeep.outside.embedder import OnnxEmbedder, Vector
from hearthkeep.outside.mail.forwards import unwrap
from hearthkeep.store.transaction import batches
from hearthkeep.surface.home import Home
from hearthkeep.surface.sample import Sample, create_sample

ADULTS = ("Ines", "Raj", "Rosa")
# Each one's share of the records. Whichever is the bulk has what is left over, too.
SHARES = {"talk": 0.05, "notes": 0.1, "journal": 0.05, "orders": 0.03, "mail": 0.02, "graph": 0.02}
PAYEES = ("Harbour Gas", "Northgate Electric", "Lantern Broadband", "Oakfield Insurance", "Bluebell Nursery")
GOODS = ("oat milk", "dish soap", "coffee beans", "cat litter", "printer paper", "batteries", "olive oil", "shampoo")
_YEARS = timedelta(days=5 * 365)
_ORDERED_AGAIN = 10
_LEFT_FOR_THE_DEMO = 100
_SMALL_PRINT = """

Thank you for being our customer. On our site you can see earlier statements, tell us of a move, and change how we write
to you. If you think that something here is wrong, or are finding it hard to keep up, please talk to us: we can often
help. We will never ask you for a password. This message was sent to the address that we hold for you."""


class Repeating(OnnxEmbedder):
    """For filling a home quickly: texts that differ only in their digits share a vector."""

    def __init__(self, model: str, download: bool) -> None:
        super().__init__(model, download)
        self._made: dict[str, Vector] = {}

    def embed_each(self, texts: Sequence[str], threads: Executor) -> Iterator[Vector]:
        keys = [re.sub(r"\d+", "0", text) for text in texts]
        new = {key: text for key, text in zip(keys, texts, strict=True) if key not in self._made}
        self._made.update(zip(new, super().embed_each(list(new.values()), threads), strict=True))
        return (self._made[key] for key in keys)


def account_of(payee: str) -> str:
    return f"{5100 + 37 * PAYEES.index(payee)} 2204"


def bill_from(payee: str, number: int) -> dict[str, str]:
    """As `share_message` takes it."""
    owed = f"Amount due: ${40 + number % 90}.{number % 100:02}, within 14 days."
    return {
        "text": f"Dear customer,\n\nStatement {number} is ready. {owed}\nPlease pay to account {account_of(payee)}."
        + _SMALL_PRINT,
        "sender": f"{payee} <bills@{payee.replace(' ', '').lower()}.example>",
        "subject": "Your statement",
    }


def live_in(home: Home, made_of: Material, records: int, bulk: str) -> Sample:
    """The demo's own few hundred records come on top. Talk stands in for more items than a home can hold."""
    sample = Sample(home, create_sample(home, "America/Chicago").id)
    years = _Years(sample, made_of, random.Random(0))
    counts = {part: round(records * share) for part, share in SHARES.items()}
    counts[bulk] += records - sum(counts.values())
    counts["orders"] = min(counts["orders"], MOST_ITEMS - _LEFT_FOR_THE_DEMO)
    counts["talk"] += records - sum(counts.values())
    for part, count in counts.items():
        getattr(years, part)(count)
    return sample


@dataclass(frozen=True)
class _Years:
    sample: Sample
    made_of: Material
    chance: random.Random

    def talk(self, count: int) -> None:
        """Every third conversation is the family's own."""
        turns = []
        conversations = list(batches(self.made_of.turns[:count], 25))
        for n, (at, conversation) in enumerate(zip(self._moments(len(conversations)), conversations, strict=True)):
            for turn, adult in zip(conversation, cycle(ADULTS)):
                turns.append(turn | {"said_at": at.isoformat(), "speaker": turn["speaker"] if n % 3 else adult})
        import_transcript(self.sample.home, self._as("Ines"), turns)

    def notes(self, count: int) -> None:
        told = zip(self._moments(count), _numbered(self.made_of.notes), cycle(map(self._as, ADULTS)))
        for batch in batches(told):
            with self.sample.home.database.write(self.sample.household.id) as tx:
                for at, text, caller in batch:
                    audience = audience_from(caller, self.chance.choice([HOUSEHOLD, HOUSEHOLD, "me"]))
                    add_record(caller, Draft(text, audience, said_at=at), tx)

    def journal(self, count: int) -> None:
        lines = _numbered([text for text, _ in journal.cases()])
        told = zip(self._moments(count), lines, cycle(map(self._as, (*ADULTS, "Milo"))))
        for batch in batches(told):
            with self.sample.home.database.write(self.sample.household.id) as tx:
                for at, text, caller in batch:
                    draft = Draft(text, journal_audience(caller, self.chance.choice([HOUSEHOLD, "me"])), said_at=at)
                    kind = own_kind(author_of(caller)).name
                    save_entry(caller, new_entry(caller, draft, kind, Wording.HEARD, None, tx), tx)

    def orders(self, count: int) -> None:
        """A record is an item. Most were bought once, and one in ten every few weeks for a year."""
        caller, bought = self._as("Ines"), []
        for n, (at, item) in enumerate(zip(self._moments(count), _numbered(GOODS), strict=False)):
            gap = timedelta(days=self.chance.randint(14, 45))
            again = [self.sample.now - gap * times for times in range(1, timedelta(days=365) // gap)]
            bought += [(Subject(item), each) for each in ([at] if n % _ORDERED_AGAIN else again)]
        with self.sample.home.database.write(self.sample.household.id) as tx:
            add_purchases(caller, bought, audience_from(caller, HOUSEHOLD), tx)

    def mail(self, count: int) -> None:
        for payee in PAYEES:
            told = f"We pay {payee} at account {account_of(payee)}"
            self.sample.call("Ines", "remember", text=told, audience=HOUSEHOLD)
        caller = self._as("Ines")
        for batch in batches(zip(range(count), self._moments(count), cycle(PAYEES))):
            with self.sample.home.database.write(self.sample.household.id) as tx:
                for n, at, payee in batch:
                    letter = replace(unwrap(**bill_from(payee, n)), sent_at=at)
                    receive(caller, opened(letter, caller.household, tx.now), audience_from(caller, HOUSEHOLD), tx)

    def graph(self, count: int) -> None:
        """An entity, three observations and a relation make five records."""
        caller, facts = self._as("Raj"), _numbered(self.made_of.notes[::-1])
        audience = audience_from(caller, "me")
        with self.sample.home.database.write(self.sample.household.id) as tx:
            for n in range(count // 5):
                entity = add_record(caller, entity_draft(f"Project_{n}", "project", audience, caller.member), tx)
                for fact in islice(facts, 3):
                    add_record(caller, observation_draft(fact, entity, audience), tx)
                link = (f"Project_{n}", "follows", f"Project_{n // 2}")
                add_record(caller, relation_draft(link, audience, caller.member), tx)

    def _as(self, name: str) -> Caller:
        return at_this_machine(self.sample.household, self.sample.household.member(name), f"{name}'s phone")

    def _moments(self, count: int) -> list[datetime]:
        """Evenly over the years, up to now."""
        return [self.sample.now - _YEARS * (count - 1 - n) / count for n in range(count)]


def _numbered(texts: list[str] | tuple[str, ...]) -> Iterator[str]:
    """Without end, and each repeat told apart by a number."""
    for n, text in enumerate(cycle(texts)):
        yield f"{text} ({n // len(texts)})" if n >= len(texts) else text
