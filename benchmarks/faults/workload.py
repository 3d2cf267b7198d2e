"""One family, all talking at once: the mixed writes that every fault interrupts."""

import json
import random
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import httpx2

from benchmarks.faults.book import ABSENT, MARKED, Book, Item, Outcome, State, word_in
from benchmarks.faults.box import Box, Run, plain_client, until
from hearthkeep.core.household.care import link_carer
from hearthkeep.core.household.connections import create_connection
from hearthkeep.core.household.roster import add_member, create_household, load_household
from hearthkeep.core.household.sessions import start_session

MEMBERS = ("Ines", "Raj", "Priya")
DISK_IS_FULL = "The disk is full"
_PLACES = ("barn", "attic", "cellar", "shed", "pantry", "garage")
_TURNS = 12
# A confirmation lapses if the clock jumps, and is then asked for again.
_REFUSALS = ("failed", "turned_away", "confirm")


def move_in(box: Box, spares: int = 4) -> Book:
    """Three adults, who all look after Gran."""
    with box.opened() as home, home.database.write(None) as tx:
        ours = create_household("Silva", "America/Chicago", "US", "USD", tx).id
        *carers, gran = [add_member(ours, name, tx, is_admin=name == "Ines") for name in (*MEMBERS, "Gran")]
        for carer in carers:
            household = load_household(ours, tx)
            link_carer(household, carer, household.by_id[gran.id], tx, by=None)
        household = load_household(ours, tx)

        def token(label: str, name: str) -> str:
            return create_connection(household, label, household.member(name), tx, toolsets=["all"])[1]

        return Book(
            tokens={name: token(name, name) for name in (*MEMBERS, "Gran")},
            spares={f"Spare {n}": token(f"Spare {n}", "Ines") for n in range(spares)},
            session=start_session(ours, carers[0], tx),
        )


@dataclass(frozen=True)
class Assistant:
    """It posts MCP's messages itself, since the SDK's client keeps HTTP's codes from its caller."""

    book: Book
    name: str
    url: str
    http: httpx2.Client
    dice: random.Random

    def call(self, tool: str, **arguments: object) -> dict[str, Any]:
        """The result. Without one, the status is `cut_off`, or `turned_away` if no tool was reached."""
        book, began = self.book, time.monotonic()
        message = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {"name": tool, "arguments": arguments}}
        headers = {"Authorization": f"Bearer {book.tokens[self.name]}", "Accept": "application/json, text/event-stream"}
        try:
            response = self.http.post(f"{self.url}/mcp", json=message, headers=headers)
        except httpx2.TransportError as error:
            book.expect(not isinstance(error, httpx2.TimeoutException), f"{tool} hung")
            return {"status": "cut_off", "speech": ""}
        book.codes[response.status_code] += 1
        book.expect(response.status_code in (200, 503), f"{tool} was answered with {response.status_code}")
        result = response.json()["result"] if response.is_success else {"isError": True}
        words = [word.lower() for word in MARKED.findall(response.text)]
        if result.get("isError"):
            book.slowest_refusal = max(book.slowest_refusal, time.monotonic() - began)
            book.expect(not words, f"an error from {tool} had words in it")
            book.expect("went wrong on my side" not in response.text, f"{tool} failed without saying why")
        for item in filter(None, map(book.by_word.get, words)):
            book.expect(item.owner == self.name or item.ever_shared, f"{self.name} saw {item.owner}'s private words")
        return result.get("structuredContent") or {"status": "turned_away", "speech": response.text}

    def change(self, item: Item, wanted: State, tool: str, **arguments: object) -> dict[str, Any]:
        item.ever_shared |= wanted.shared
        result = self.call(tool, **arguments)
        if result["status"] == "confirm":
            result = self.call(tool, **arguments, confirmation=result["confirmation"])
        if result["status"] in ("saved", "forgotten"):
            outcome, item.id = Outcome.DONE, result.get("memory", {}).get("id", "")
        elif result["status"] in ("cut_off", "failed") and DISK_IS_FULL not in result["speech"]:
            outcome = Outcome.UNKNOWN
        else:
            outcome = Outcome.REFUSED
            self.book.expect(result["status"] in _REFUSALS, f"{tool} said {result['status']}")
        self.book.note(tool, [(item, wanted)], outcome)
        return result

    def add(self, kind: str, form: str, tool: str, field: str = "text", *, shared: bool, **arguments: object) -> Item:
        item = self.book.new_item(kind, self.name)
        text = self.book.new_text(item, form, self.dice)
        # Her carers all see Gran's medicines, though the household does not.
        item.ever_shared = kind == "dose"
        self.change(item, State((text,), shared), tool, **{field: text}, **arguments)
        return item

    def remember(self) -> Item:
        shared = self.dice.random() < 0.4
        return self.add("note", self._somewhere(), "remember", shared=shared, audience=_audience(shared))

    def correct(self, item: Item, state: State) -> None:
        text = self.book.new_text(item, self._somewhere(), self.dice)
        self.change(item, replace(state, texts=(*state.texts, text)), "correct", memory_id=item.id, text=text)

    def set_audience(self, item: Item, state: State) -> None:
        wanted = replace(state, shared=not state.shared)
        self.change(item, wanted, "set_audience", memory_id=item.id, audience=_audience(wanted.shared))

    def forget(self, item: Item, _: object = None) -> dict[str, Any]:
        return self.change(item, ABSENT, "forget", memory_id=item.id)

    def do_something(self) -> None:
        dice, items = self.dice, self.book.items[-200:]
        own = [(i, i.state) for i in items if i.owner == self.name and i.kind == "note" and i.id and i.state]
        anything = [item.texts[-1] for item in items if item.texts] or ["zqaaaaaaaaa"]
        choices: dict[Callable[[], object], int] = {
            self.remember: 8,
            partial(self.add, "entry", "Today I walked to {} and back", "save_journal_entry", shared=False): 2,
            partial(self.add, "rule", "No {} after 9 pm", "set_rule", shared=True): 1,
            partial(self.add, "dose", "{}", "log_dose", "medicine", shared=False, person="Gran"): 1,
            partial(self.call, "recall", query=word_in(dice.choice(anything))): 3,
            partial(self.call, "session_brief"): 1,
        }
        if own:
            choices |= {partial(do, *dice.choice(own)): 3 for do in (self.correct, self.set_audience, self.forget)}
        dice.choices(list(choices), list(choices.values()))[0]()

    def _somewhere(self) -> str:
        return f"The {{}} is in the {self.dice.choice(_PLACES)}"


@contextmanager
def assistant(book: Book, name: str, url: str, dice: random.Random) -> Iterator[Assistant]:
    with plain_client() as http:
        yield Assistant(book, name, url, http, random.Random(dice.random()))


@contextmanager
def talking(book: Book, url: str, dice: random.Random) -> Iterator[Callable[[int], None]]:
    """Every member keeps calling meanwhile. Gives a way to wait for so many more writes to have been tried."""
    stop = threading.Event()

    def talk(name: str, own_dice: random.Random) -> None:
        with assistant(book, name, url, own_dice) as theirs:
            while not stop.wait(0.005):
                theirs.do_something()

    def wait_for(writes: int) -> None:
        enough = sum(map(book.count, Outcome)) + writes
        until(lambda: sum(map(book.count, Outcome)) >= enough or any(each.done() for each in talkers), "more writes")

    with ThreadPoolExecutor(len(MEMBERS)) as threads:
        talkers = [threads.submit(talk, name, random.Random(dice.random())) for name in MEMBERS]
        try:
            yield wait_for
        finally:
            stop.set()
    for each in talkers:
        each.result()


@dataclass(frozen=True)
class Errand:
    """A command that runs beside the server. It is acknowledged by its exit code."""

    run: Run
    note: Callable[[Outcome], None]

    def finish(self) -> bool:
        succeeded = self.run.succeeds()
        self.note(Outcome.DONE if succeeded else Outcome.UNKNOWN)
        return succeeded


def revoking(box: Box, book: Book) -> Errand:
    label = next(label for label in book.spares if label not in book.revoked)

    def note(outcome: Outcome) -> None:
        book.revoked[label] = outcome
        book.note("revoke", [], outcome)

    return Errand(box.start("revoke", label), note)


def importing(box: Box, book: Book, dice: random.Random) -> Callable[[], Errand]:
    """Gives what starts the import, which may be done again if it was cut short."""
    name, file = dice.choice(MEMBERS), box.folder / f"talk-{len(book.items)}.jsonl"
    items = [book.new_item("turn", name) for _ in range(_TURNS)]
    texts = [book.new_text(item, "We talked about {} at supper", dice) for item in items]
    file.write_text("\n".join(json.dumps({"speaker": name, "text": text}) for text in texts))
    note = partial(book.note, "import", [(item, State((text,))) for item, text in zip(items, texts, strict=True)])
    return lambda: Errand(box.start("import", file, "--as", name), note)


def _audience(shared: bool) -> str:
    return "household" if shared else "me"
