"""Every connection here is to a server of the test's own. Other addresses are only ever read, or judged."""

import socket
import ssl
from time import monotonic

import pytest
import trustme

from hearthkeep.core.devices.outcomes import Via, advice
from hearthkeep.outside.addresses import Objection, allowances, objection
from hearthkeep.outside.web import Deadline, Trouble, Url, WebFailure, fetch, refusal_for
from tests.loopback import HANG, TRICKLE, Loopback, running


@pytest.fixture
def server():
    with running(Loopback()) as loopback:
        yield loopback


@pytest.fixture
def looked_up(monkeypatch):
    """Leads hub.test to loopback, and lists each look-up of it."""
    names, real = [], socket.getaddrinfo

    def look_up(host, *more, **options):
        names.extend([host] * (host != "127.0.0.1"))
        if host not in ("127.0.0.1", "hub.test"):
            raise socket.gaierror
        return real("127.0.0.1", *more, **options)

    monkeypatch.setattr(socket, "getaddrinfo", look_up)
    return names


def get(url, allowed="127.0.0.1", seconds=5):
    try:
        return fetch(Url.read(url), {}, None, allowed=allowed, deadline=Deadline(seconds), most_bytes=1000)
    except WebFailure as failure:
        return failure.trouble


@pytest.mark.parametrize(
    "written", ["", "4321", "ftp://a.test", "http://", "http://u:p@a.test", "http://a.test:x", "http://a.test/\r\nX: y"]
)
def test_only_a_plain_web_address_is_read(written):
    with pytest.raises(WebFailure, match="malformed"):
        Url.read(written)


@pytest.mark.parametrize("address", ["http://homeassistant.local:8123", "http://192.168.1.9", "https://[fd00::9]:8123"])
def test_a_refusal_names_the_very_setting_that_lifts_it(address):
    url = Url.read(address)

    def judged(setting):
        return objection(url.host, url.port, allowances(setting), resolve=lambda _: [], source_for=lambda _: None)

    sentence = advice(Via.HOME_ASSISTANT, refusal_for(judged("")), address)
    assert judged(sentence.partition("HEARTHKEEP_ALLOWED_DESTINATIONS=")[2].split()[0]) is None


def test_nobody_is_advised_to_open_a_metadata_address():
    assert refusal_for(Objection.LINK_LOCAL) is Trouble.FORBIDDEN


def test_nothing_is_sent_where_the_check_objects(server, monkeypatch):
    monkeypatch.setattr("hearthkeep.outside.web.objection", lambda *_, **__: Objection.PRIVATE)
    assert (get(server.url), server.requests) == (Trouble.CLOSED, [])


def test_a_name_is_looked_up_once_and_no_proxy_is_used(server, looked_up, monkeypatch):
    monkeypatch.setenv("HTTP_PROXY", server.url)
    assert get(f"http://hub.test:{server.port}/a?b=c") == b"{}"
    assert looked_up == ["hub.test"]
    assert [(each.path, each.headers["Host"]) for each in server.requests] == [("/a?b=c", f"hub.test:{server.port}")]
    assert get("http://unknown.test") is Trouble.NO_SUCH_HOST


def test_a_redirect_is_not_followed_and_a_long_answer_is_not_read(server):
    server.answer = 307, ""
    assert (get(server.url), len(server.requests)) == (Trouble.REDIRECTED, 1)
    server.answer = 200, "x" * 1001
    assert get(server.url) is Trouble.UNREADABLE


@pytest.mark.parametrize("answer", [HANG, TRICKLE])
def test_no_answer_outlasts_the_deadline(server, answer):
    server.answer, started = answer, monotonic()
    assert get(server.url, seconds=0.3) is Trouble.NO_ANSWER
    assert monotonic() - started < 2


def test_a_server_that_is_not_listening_leaves_no_doubt():
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))
        assert not get(f"http://127.0.0.1:{ours.getsockname()[1]}").leaves_doubt


def test_a_certificate_must_be_for_the_name_that_was_typed(looked_up, monkeypatch, tmp_path):
    authority, tls, server = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH), Loopback()
    authority.issue_cert("hub.test").configure_cert(tls)
    authority.cert_pem.write_to_path(tmp_path / "authority.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "authority.pem"))
    server.socket = tls.wrap_socket(server.socket, server_side=True)
    with running(server):
        assert get(f"https://hub.test:{server.port}") == b"{}"
        assert get(f"https://127.0.0.1:{server.port}") is Trouble.INSECURE
