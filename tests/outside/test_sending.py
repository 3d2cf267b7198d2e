"""The courier, against real receivers. What it must not reach is always another receiver of ours."""

import socket
import subprocess
import sys
import time

import pytest

from hearthkeep.outside.messages import sending
from hearthkeep.outside.messages.errand import Outcome
from hearthkeep.outside.messages.sending import rehearse, send
from hearthkeep.outside.messages.witness import http_outcome
from tests.receivers import HANG, HANG_UP

MAIL = "mailto://{host}?from=a@example.org&to=b@example.org"


def test_a_rehearsal_connects_to_nothing(receivers):
    web = receivers.web()
    assert rehearse(f"json://{web.address}", web.address) is Outcome.READY
    assert web.connections == 0


def test_a_closed_port_is_a_certain_failure(receivers):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        assert send(f"json://127.0.0.1:{closed.getsockname()[1]}", "Hello", "127.0.0.1") is Outcome.UNREACHABLE


def test_a_certificate_for_another_name_is_refused(receivers):
    web = receivers.web("example.org")
    assert send(f"jsons://{web.address}", "Hello", web.address) is Outcome.INSECURE
    assert web.requests == []


def test_a_status_is_a_certain_failure_unless_the_message_may_have_gone_on():
    assert [http_outcome(status) for status in (301, 400, 401, 429, 503, 504)] == [
        *("rejected", "rejected", "unauthorised", "busy", "busy", "unknown")
    ]


@pytest.mark.parametrize(
    ("answer", "outcome"), [("451 Later", Outcome.BUSY), ("554 No", Outcome.REJECTED), (HANG_UP, Outcome.UNKNOWN)]
)
def test_a_mail_servers_answer_to_the_letter_decides(receivers, answer, outcome):
    mail = receivers.mail()
    mail.answer = answer
    assert send(MAIL.format(host=mail.address), "Hello", mail.address) is outcome


def test_a_message_that_reached_one_recipient_of_two_is_no_certain_failure(receivers):
    web, answers = receivers.web(), iter([200, 503])
    web.on_request = lambda: setattr(web, "answer", next(answers))
    assert send(f"ntfy://{web.address}/one/two?mode=private", "Hello", web.address) is Outcome.UNKNOWN
    assert web.messages == ["Hello"] * 2


def test_no_option_gives_a_hanging_receiver_more_time(receivers, monkeypatch):
    monkeypatch.setattr(sending, "MOST_SECONDS", 5)
    web = receivers.web()
    web.answer = HANG
    started = time.monotonic()
    assert send(f"json://{web.address}?rto=900&cto=900&retry=9&wait=9", "Hello", web.address) is Outcome.UNKNOWN
    assert time.monotonic() - started < 9
    assert len(web.requests) == 1


@pytest.mark.parametrize(
    "url",
    [
        "json://{inner}",
        "json://inner.example.org",
        "json://{outer}?port={port}",
        "mailto://{outer_host}:{port}?smtp=inner.example.org&from=a@example.org",
    ],
)
def test_no_name_or_option_leads_past_the_fence(receivers, url):
    inner, outer = receivers.web(), receivers.web()
    receivers.name("inner.example.org", inner.port)
    url = url.format(inner=inner.address, outer=outer.address, outer_host="outer.example.org", port=inner.port)
    assert send(url, "Hello", f"{outer.address} outer.example.org") is Outcome.FORBIDDEN
    assert inner.connections == 0


def test_a_redirect_is_not_followed_unless_asked_for_and_never_past_the_fence(receivers):
    inner, outer = receivers.web(), receivers.web()
    outer.answer, outer.location = 307, f"http://{inner.address}/"
    assert send(f"json://{outer.address}", "Hello", outer.address) is Outcome.REJECTED
    assert send(f"json://{outer.address}?redirect=yes", "Hello", outer.address) is Outcome.FORBIDDEN
    assert (len(outer.requests), inner.connections) == (2, 0)


def test_a_name_that_changes_its_answer_is_reached_where_it_was_judged(receivers):
    first, second = receivers.web(), receivers.web()
    receivers.name("fickle.example.org", first.port, second.port)
    assert send("json://fickle.example.org", "Hello", "127.0.0.1") is Outcome.SENT
    assert (first.messages, second.connections) == (["Hello"], 0)


def test_a_url_that_names_a_file_is_not_sent(receivers, tmp_path):
    mail = receivers.mail()
    (file := tmp_path / "private.asc").touch()
    assert send(f"{MAIL.format(host=mail.address)}&pgppub={file}", "Hello", mail.address) is Outcome.UNSUPPORTED
    assert mail.letters == []


def test_the_fence_holds_against_code_that_the_courier_knows_nothing_of(receivers, tmp_path):
    web = receivers.web()
    (tmp_path / "private.json").write_text("{}")
    program = f"""
import pathlib, socket, subprocess, sys
from hearthkeep.outside.messages.fence import Fence, Halt
Fence([], pathlib.Path("library"), lambda _: None, rehearsal=False).put_up()
for attempt in (
    lambda: open("private.json"),
    lambda: open("library/../private.json"),
    lambda: open("new.py", "w"),
    lambda: socket.socket().connect(("127.0.0.1", {web.port})),
    lambda: socket.socket(type=socket.SOCK_DGRAM).sendto(b"", ("127.0.0.1", {web.port})),
    lambda: subprocess.run([sys.executable, "-V"]),
):
    try:
        attempt()
    except (Halt, PermissionError):
        print("stopped")
"""
    said = subprocess.run([sys.executable, "-c", program], cwd=tmp_path, capture_output=True, text=True, check=True)
    assert said.stdout.split() == ["stopped"] * 6


def test_the_servers_own_credentials_and_proxy_are_not_used(receivers, tmp_path, monkeypatch):
    web, proxy = receivers.web(), receivers.web()
    (tmp_path / ".netrc").write_text("default login operator password sesame")
    servers_own = {"HOME": tmp_path, "NETRC": tmp_path / ".netrc", "http_proxy": f"http://{proxy.address}"}
    for name, value in (servers_own | {"no_proxy": ""}).items():
        monkeypatch.setenv(name, str(value))

    assert send(f"json://{web.address}", "Hello", "127.0.0.1") is Outcome.SENT
    assert "Authorization" not in web.requests[0].headers
    assert proxy.connections == 0


def test_a_courier_that_cannot_start_has_sent_nothing(receivers, monkeypatch, tmp_path):
    web = receivers.web()
    monkeypatch.setattr(sys, "executable", str(tmp_path / "no-python"))
    assert send(f"json://{web.address}", "Hello", web.address) is Outcome.BROKEN


def test_the_command_line_does_not_import_apprise():
    command = [sys.executable, "-X", "importtime", "-m", "hearthkeep", "--help"]
    imported = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "hearthkeep.outside.messages.sending" in imported
    assert "apprise" not in imported
