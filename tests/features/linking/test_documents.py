"""Clients whose id is the address of a document, which a real HTTPS server on loopback publishes."""

import json
import ssl
import subprocess
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from tests.family import sqlite_only
from tests.oauth import CALLBACK, Assistant, gets_in, running

pytestmark = sqlite_only


class Publisher(HTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Reply)
        self.host = f"127.0.0.1:{self.server_port}"
        self.url, self.status, self.asked = f"https://{self.host}/client.json", 200, []
        self.document = {"client_id": self.url, "client_name": "Claude", "redirect_uris": [CALLBACK]}


class _Reply(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        self.send_response_only(self.server.status)
        self.send_header("Location", "/moved.json")
        self.end_headers()
        self.wfile.write(json.dumps(self.server.document).encode())


@pytest.fixture
def publisher(tmp_path, monkeypatch):
    key, certificate = tmp_path / "key.pem", tmp_path / "certificate.pem"
    request = "openssl req -x509 -nodes -newkey ed25519 -subj /CN=publisher -addext subjectAltName=IP:127.0.0.1"
    subprocess.run([*request.split(), "-keyout", key, "-out", certificate], check=True, capture_output=True)
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)
    with Publisher() as publisher:
        publisher.socket = context.wrap_socket(publisher.socket, server_side=True)
        threading.Thread(target=publisher.serve_forever, args=(0.01,)).start()
        yield publisher
        publisher.shutdown()


def test_a_client_on_a_listed_host_links_without_registering(family, ines, publisher):
    with running(family.home, client_document_hosts=f"other.example, {publisher.host}") as server:
        claude = Assistant(server, publisher.url)

        assert server.get("/.well-known/oauth-authorization-server").json()["client_id_metadata_document_supported"]
        assert f"Its name comes from {publisher.host}" in ines.get(claude.request())
        assert gets_in(server, claude.refresh(claude.link(ines)).json()["access_token"])


def test_a_host_that_is_not_listed_is_never_asked_even_if_it_once_was(family, ines, publisher):
    with running(family.home, client_document_hosts=publisher.host) as server:
        Assistant(server, publisher.url).link(ines)
    publisher.asked.clear()
    for hosts in ("", "127.0.0.1"):
        with running(family.home, client_document_hosts=hosts) as server:
            assert "doesn't know the assistant" in ines.get(Assistant(server, publisher.url).request())
    assert publisher.asked == []


def test_a_document_that_is_anothers_malformed_huge_moved_or_untrusted_connects_nothing(
    family, ines, publisher, monkeypatch
):
    good = publisher.document
    with running(family.home, client_document_hosts=publisher.host) as server:

        def is_refused(status, document):
            publisher.status, publisher.document = status, document
            return "did not say who it is" in ines.get(Assistant(server, publisher.url).request())

        assert not is_refused(200, good)
        for change in ({"client_id": "https://other.example/c.json"}, {"redirect_uris": [7]}, {"more": "x" * 2**14}):
            assert is_refused(200, good | change)
        assert is_refused(302, good)
        assert set(publisher.asked) == {"/client.json"}
        monkeypatch.delenv("SSL_CERT_FILE")
        assert is_refused(200, good)
