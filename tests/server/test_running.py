"""What a load balancer and a service manager see."""

import json
import os
import signal
import socket
import threading
from contextlib import suppress
from functools import partial
from urllib.parse import urlsplit

import httpx2
import pytest
from sqlalchemy import event, select, text
from starlette.testclient import TestClient

from hearthkeep.core.records.consent import set_consent
from hearthkeep.core.records.tables import audit
from hearthkeep.core.search.embeddings import EMBED_JOB
from hearthkeep.errors import Invalid
from hearthkeep.server import health, probing, stopping
from hearthkeep.server.app import create_app
from hearthkeep.settings import Settings
from hearthkeep.store.database import Database
from hearthkeep.store.schema import jobs
from tests import forking
from tests.family import Family, sqlite_only
from tests.processes import eventually
from tests.providers import HANG, TITAN


def prober(home):
    """It knows the server only by an address."""
    http = TestClient(create_app(home), base_url="http://10.0.3.7:8470")
    return lambda path="/readyz": ((answer := http.get(path)).status_code, answer.json()["status"])


def test_a_server_is_not_ready_once_a_newer_one_has_upgraded_the_database(open_home):
    home = open_home(blank=True)
    probe = prober(home)
    assert probe() == (200, "ok")
    with home.database.write(None) as tx:
        tx.execute(text("UPDATE alembic_version SET version_num = 'tomorrow'"))
    assert (probe(), probe("/healthz")) == ((503, "newer_database"), (200, "ok"))


@sqlite_only
def test_a_database_that_fails_or_hangs_makes_it_unready_but_alive_until_it_is_back(open_home, monkeypatch):
    home, released, asked = open_home(), threading.Event(), []
    probe = prober(home)

    def fail(*_):
        raise ConnectionError

    def hang(*_):
        asked.append(True)
        released.wait(60)

    event.listen(home.database.engine, "checkout", fail)
    assert (probe(), probe("/healthz")) == ((503, "no_database"), (200, "ok"))
    event.remove(home.database.engine, "checkout", fail)

    event.listen(home.database.engine, "checkout", hang)
    with monkeypatch.context() as hurried:
        hurried.setattr(health, "PATIENCE_SECONDS", 0.01)
        hurried.setattr(probing, "_GIVEN_UP_AFTER_SECONDS", 3600)
        assert {probe() for _ in range(5)} == {(503, "no_database")}
    assert eventually(lambda: asked) == [True]
    event.remove(home.database.engine, "checkout", hang)

    monkeypatch.setattr(probing, "_GIVEN_UP_AFTER_SECONDS", 0)
    assert probe() == (200, "ok")
    released.set()


def half_sent(server, token, tool, **arguments):
    """A call that the server has begun on. Gives what sends the rest, and returns the result."""
    message = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {"name": tool, "arguments": arguments}}
    body, line = json.dumps(message).encode(), socket.create_connection(("127.0.0.1", urlsplit(server.url).port), 60)
    line.sendall(
        f"POST /mcp HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {token}\r\nAccept: application/json\r\n"
        f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\nExpect: 100-continue\r\n\r\n".encode()
    )
    assert b" 100 " in line.recv(1024)

    def finish():
        with line, line.makefile("rb") as answer:
            line.sendall(body)
            return json.loads(answer.read().partition(b"\r\n\r\n")[2])["result"]["structuredContent"]

    return finish


def readiness(server):
    with suppress(httpx2.TransportError):
        return server.request("GET", "/readyz").json()["status"]
    return "closed"


@pytest.mark.parametrize(
    ("new_database", "stop"), [("sqlite", signal.SIGINT), ("postgres", signal.SIGTERM)], indirect=["new_database"]
)
def test_told_to_stop_it_finishes_its_calls_writes_what_it_put_off_holds_no_job_and_exits_with_0(machine, stop):
    token = machine.move_in()["Ines"]
    with machine.serving() as server:
        remember = half_sent(server, token, "remember", text="My locker code is 4417")
        recall = half_sent(server, token, "recall", query="What is my locker code?")
        os.kill(server.process.pid, stop)
        eventually(lambda: readiness(server) == "closed")
        assert (remember()["status"], recall()["status"]) == ("saved", "found")
        server.process.join(60)
        assert (server.process.exitcode, "Traceback" in server.log.read_text()) == (0, False)
    with machine.opened() as home, home.database.read() as tx:
        assert "read" in tx.execute(select(audit.c.action)).scalars().all()
        assert not any(tx.execute(select(jobs.c.attempts)).scalars())


@sqlite_only
def test_a_job_that_waits_on_a_model_is_given_back_and_holds_up_no_stop(provider, machine):
    with machine.opened() as home:
        ines = Family.move_in(home).ines
        ines.remember("The heron statue is green")
        caller = ines.caller
        with home.database.write(caller.household.id) as tx:
            set_consent(caller, caller.member, "Amazon Bedrock", True, tx)
    provider.answer = HANG
    machine.env |= {f"HEARTHKEEP_{name.upper()}": value for name, value in provider.as_embedder(TITAN).items()}
    with machine.serving() as server:
        eventually(lambda: provider.requests)
    assert server.process.exitcode == 0
    assert "was still working when Hearthkeep stopped" in server.log.read_text()
    with machine.opened() as home, home.database.read() as tx:
        assert set(tx.execute(select(jobs.c.attempts).filter_by(kind=EMBED_JOB)).scalars()) == {0}


def hang_when_writing(folder):
    stopping.PATIENCE_SECONDS = 0.2

    def hang(_):
        (folder / "hung").touch()
        threading.Event().wait(60)

    Database.flush = hang


@sqlite_only
@pytest.mark.parametrize("command", [["serve", "--port", "0"], ["worker"]])
def test_a_database_that_hangs_holds_up_no_stop_for_good(machine, command):
    log = machine.folder / "log"
    log.touch()
    first = partial(hang_when_writing, machine.folder)
    process = forking.start(command, machine.env, machine.folder, os.devnull, log, log, first)
    eventually((machine.folder / "hung").exists)
    process.terminate()
    process.join(30)

    assert (process.exitcode, "without waiting any longer" in log.read_text()) == (1, True)


@sqlite_only
def test_over_stdio_a_signal_ends_it_though_the_host_holds_the_pipe_open(machine):
    stdin, said = machine.folder / "stdin", machine.folder / "said"
    os.mkfifo(stdin)
    said.touch()
    process = forking.start(["stdio", "--as", "Sam"], machine.env, machine.folder, stdin, said, said)
    with stdin.open("w", buffering=1) as host:
        print(json.dumps({"jsonrpc": "2.0", "id": 1, "method": "ping"}), file=host)
        eventually(lambda: '"result"' in said.read_text())
        process.terminate()
        process.join(60)
        assert process.exitcode == 0


@sqlite_only
def test_while_it_drains_it_says_so_and_still_answers(machine):
    machine.env["HEARTHKEEP_DRAIN_SECONDS"] = "600"
    with machine.serving() as server:
        assert readiness(server) == "ok"
        server.process.terminate()
        eventually(lambda: readiness(server) == "stopping")
        assert [server.request("GET", path).status_code for path in ("/readyz", "/sign-in")] == [503, 200]
        os.kill(server.process.pid, signal.SIGINT)


@pytest.mark.parametrize(
    "wrong",
    [
        {"log_format": "xml"},
        {"log_level": "loud"},
        {"drain_seconds": "soon"},
        *({"metrics_address": each} for each in ("9470", "localhost", "localhost:99999", "http://localhost:9470")),
    ],
)
def test_a_wrong_setting_is_named(wrong):
    with pytest.raises(Invalid, match=f"HEARTHKEEP_{next(iter(wrong)).upper()} must"):
        Settings(**wrong)
