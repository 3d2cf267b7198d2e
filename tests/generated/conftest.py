import logging
import os
import socket
from random import Random

import pytest
from hypothesis import settings
from sqlalchemy import make_url

from hearthkeep.outside.messages import sending
from hearthkeep.outside.messages.errand import Outcome


@pytest.fixture(autouse=True)
def nothing_goes_out(monkeypatch):
    """Generated input holds addresses. None is looked up or connected to, and no courier is started for one.

    PostgreSQL's driver has sockets of its own, and needs only its own host's name. A test that starts a server adds
    its address to the set that this gives.
    """
    database, look_up = os.environ.get("HEARTHKEEP_TEST_POSTGRES"), socket.getaddrinfo
    our_own, connect = set(), socket.socket.connect

    def only_ours_by_name(host, port, *more, **options):
        if (host, port) in our_own or (database and host and host == make_url(database).host):
            return look_up(host, port, *more, **options)
        raise socket.gaierror(socket.EAI_NONAME, "No name is known in these tests")

    def refused(*_):
        raise ConnectionRefusedError

    def only_our_own(line, address):
        return connect(line, address) if address in our_own else refused()

    monkeypatch.setattr(socket, "getaddrinfo", only_ours_by_name)
    monkeypatch.setattr(socket.socket, "connect", only_our_own)
    for name in ("connect_ex", "sendto"):
        monkeypatch.setattr(socket.socket, name, refused)
    monkeypatch.setattr(sending, "_run", lambda errand: Outcome.READY if errand.rehearsal else Outcome.UNREADABLE)
    return our_own


@pytest.fixture
def chance(request):
    """For tests whose home changes as they go, where Hypothesis could not replay a case. Each database gets its own."""
    seed = request.config.getoption("--hypothesis-seed") or "0"
    if not settings().derandomize and not request.config.getoption("--hypothesis-seed"):
        print(f"To repeat this run: --hypothesis-seed {(seed := Random().randrange(10**6))}")
    return Random(f"{seed} {request.node.name}")


@pytest.fixture
def share(request):
    """Of the things to try, a quick run gives each database every other one. A long run gives both all."""
    first = request.node.callspec.params["new_database"] == "postgres"
    return lambda things: list(things)[first::2] if settings().derandomize else list(things)


class Faults(logging.Handler):
    """One example of each distinct fault. An error in the log is one, whatever the caller was told."""

    def __init__(self):
        super().__init__(logging.ERROR)
        self.found, self.trying = {}, None

    def emit(self, record):
        self.note(self.format(record))

    def note(self, fault):
        self.found.setdefault(fault, ascii(self.trying)[:1500])

    def check(self):
        if self.found:
            pytest.fail("\n\n".join(f"{given}\n{fault}" for fault, given in self.found.items()), pytrace=False)


@pytest.fixture
def faults():
    logging.getLogger().addHandler(handler := Faults())
    yield handler
    logging.getLogger().removeHandler(handler)
