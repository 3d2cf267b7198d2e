"""A household for tests, whose members call the tools as an assistant would."""

import json
import subprocess
import sys
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from functools import cache, partial

import pytest

from hearthkeep.core.household.audience import audience_for_words_of
from hearthkeep.core.household.connections import GRAPH, Connection, create_connection, live_connections
from hearthkeep.core.household.household import Role
from hearthkeep.core.household.pins import hash_pin, set_pin
from hearthkeep.core.household.roster import add_member, choose_household, create_household
from hearthkeep.core.household.speakers import who_is_calling
from hearthkeep.core.records.writing import Draft, add_record
from hearthkeep.features.exchange.importing import new_turns
from hearthkeep.features.exchange.storing import in_batches, store
from hearthkeep.features.exchange.transcript import Turn as TranscriptTurn
from hearthkeep.surface.dispatch import Turn, call_tool
from hearthkeep.surface.home import Home

PIN = "4821"

sqlite_only = pytest.mark.parametrize("new_database", ["sqlite"], indirect=True)
postgres_only = pytest.mark.parametrize("new_database", ["postgres"], indirect=True)


class FakeClock:
    """Starts on Tuesday 10 March 2026, at 10:00 in Chicago."""

    def __init__(self):
        self.now = datetime(2026, 3, 10, 15, 0, tzinfo=UTC)

    def __call__(self):
        return self.now

    def advance(self, **span):
        self.now += timedelta(**span)


class Result(dict):
    __getattr__ = dict.__getitem__

    @property
    def texts(self):
        return [memory["text"] for memory in self["memories"]]

    @property
    def id(self):
        return self["memory"]["id"]


@dataclass(frozen=True)
class Voice:
    home: Home
    connection: Connection
    turn: Turn = Turn()  # noqa: RUF009
    token: str | None = None

    def call(self, tool, **arguments):
        """Here "all" takes in the graph too, so that a test that walks every tool is not merely turned away."""
        given = self.connection.toolsets
        connection = replace(self.connection, toolsets=given | {GRAPH}) if "all" in given else self.connection
        reply = call_tool(self.home, connection, tool, {"speaker_token": self.token, **arguments}, self.turn)
        assert reply.status != "failed" or "action_id" in reply.fields
        return Result(json.loads(json.dumps(reply.as_dict())))

    def remember(self, text, **arguments):
        return self.call("remember", text=text, **arguments)

    def share(self, *texts):
        return [self.remember(text, audience="household") for text in texts][-1]

    def recall(self, query, **arguments):
        return self.call("recall", query=query, **arguments)

    def forget(self, **selector):
        """Says yes, if asked."""
        result = self.call("forget", **selector)
        return (
            self.call("forget", **selector, confirmation=result.confirmation) if result.status == "confirm" else result
        )

    def saying(self, name, pin=None):
        return replace(self, token=self.call("identify_speaker", name=name, pin=pin).speaker_token)

    def on(self, **turn):
        return replace(self, turn=Turn(**turn))

    @property
    def caller(self):
        with self.home.database.read() as tx:
            return who_is_calling(
                self.connection, tx, speaker_token=self.token, voice=self.turn.voice, device=self.turn.device
            )

    def add(self, text, audience="me", **draft):
        """A record written as a feature would write it."""
        caller = self.caller
        readers = audience_for_words_of(caller, audience)
        with self.home.database.write(caller.household.id) as tx:
            return add_record(caller, Draft(text, readers, **draft), tx)

    def import_talk(self, *lines, audience="me", **same):
        """Each line is "Speaker: words"."""
        caller = self.caller
        turns = [TranscriptTurn(*line.split(": ", 1), **same) for line in lines]
        readers = audience_for_words_of(caller, audience)
        drafts = new_turns(self.home, caller, turns, readers)
        write = partial(self.home.database.write, caller.household.id)
        return sum(store(self.home, caller, batch, write) for batch in in_batches(drafts, lambda draft: draft.text))


class Family:
    """Ines, the administrator, is Milo's guardian. Raj and Gran are adults, and Dana is a carer.

    Each has a connection of their own. `kitchen` is a shared speaker, and `hall` one that knows voices.
    """

    def __init__(self, home, name="Silva"):
        self.home = home
        with home.database.read() as tx:
            self.household = choose_household(name, tx)
            for connection in live_connections(self.household.id, tx):
                setattr(self, connection.label.lower(), Voice(home, connection))

    @classmethod
    def move_in(cls, home, name="Silva"):
        with home.database.write(None) as tx:
            ours = create_household(name, "America/Chicago", "US", "USD", tx).id
            set_pin(ours, add_member(ours, "Ines", tx, is_admin=True), _pin_hash(), tx)
            set_pin(ours, add_member(ours, "Raj", tx), _pin_hash(), tx)
            add_member(ours, "Gran", tx)
            add_member(ours, "Milo", tx, role=Role.CHILD, guardians=["Ines"])
            add_member(ours, "Dana", tx, role=Role.CARER)
            household = choose_household(name, tx)
            for member in household.members:
                create_connection(household, member.name, member, tx, toolsets=["all"])
            create_connection(household, "Kitchen", None, tx, toolsets=["all"])
            create_connection(household, "Hall", None, tx, voice_id=True, toolsets=["all"])
        return cls(home, name)


@cache
def _pin_hash():
    return hash_pin(PIN)


def bytes_in(folder):
    """All that is in a data folder's files, in lower case.

    Another process reads them: on POSIX, closing a file here would drop this process's SQLite locks on it.
    """
    program = "import sys\nfor name in sys.argv[1:]: sys.stdout.buffer.write(open(name, 'rb').read())"
    files = [path for path in folder.rglob("*") if path.is_file()]
    return subprocess.run([sys.executable, "-c", program, *files], capture_output=True, check=True).stdout.lower()
