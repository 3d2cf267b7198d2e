"""Real HTTP and SMTP servers on loopback, and a stand-in for DNS that leads a courier to them and nowhere else."""

import asyncio
import json
import ssl
import threading
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from email import message_from_bytes, policy
from functools import cache
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from socketserver import ThreadingTCPServer
from tempfile import TemporaryDirectory

import pytest
import trustme
from aiosmtpd.smtp import SMTP, AuthResult

from hearthkeep.outside.messages.sending import rehearse

HANG, HANG_UP = "hang", "hang up"

# Python runs this as a courier starts. Each look-up of a name takes its next port, and the last one repeats.
_SITECUSTOMIZE = """
import pathlib, socket
NAMES = {names!r}

def getaddrinfo(host, port, *_, **__):
    if host != "127.0.0.1":
        if host not in NAMES:
            raise socket.gaierror(socket.EAI_NONAME, "no such name")
        port = NAMES[host].pop(0) if NAMES[host][1:] else NAMES[host][0]
    return [(socket.AF_INET, socket.SOCK_STREAM, 6, "", ("127.0.0.1", port))]

socket.getaddrinfo = getaddrinfo
pathlib.Path(__file__).with_name("in-place").touch()
"""


@dataclass
class Request:
    path: str
    headers: dict
    body: str

    @property
    def json(self):
        return json.loads(self.body)


class Web(ThreadingTCPServer):
    """Gives `answer` to every request: a status, HANG or HANG_UP."""

    def __init__(self, tls):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.socket = tls.wrap_socket(self.socket, server_side=True) if tls else self.socket
        self.port = self.server_address[1]
        self.address = f"127.0.0.1:{self.port}"
        self.answer, self.location, self.on_request = 200, None, lambda: None
        self.requests, self.connections, self.closing = [], 0, threading.Event()

    def verify_request(self, *_):
        self.connections += 1
        return True

    @property
    def messages(self):
        return [request.json["message"] for request in self.requests]


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        web, body = self.server, self.rfile.read(int(self.headers["Content-Length"]))
        web.requests.append(Request(self.path, dict(self.headers), body.decode()))
        web.on_request()
        if web.answer == HANG:
            web.closing.wait()
        elif web.answer != HANG_UP:
            self.send_response(web.answer)
            self.send_header("Content-Length", "2")
            if web.location:
                self.send_header("Location", web.location)
            self.end_headers()
            self.wfile.write(b"{}")

    def log_message(self, *_):
        pass


class Mail:
    """Gives `answer` to every letter: an SMTP reply, or HANG_UP."""

    def __init__(self, password):
        self.password, self.answer, self.letters, self.users = password, "250 OK", [], []

    def authenticate(self, _server, _session, _envelope, _mechanism, given):
        self.users.append(given.login.decode())
        return AuthResult(success=given.password.decode() == self.password, handled=False)

    async def handle_DATA(self, server, _session, envelope):
        self.letters.append((envelope.rcpt_tos, message_from_bytes(envelope.content, policy=policy.default)))
        if self.answer == HANG_UP:
            server.transport.abort()
        return self.answer


class Receivers:
    def __init__(self, folder, monkeypatch, stack):
        self._folder, self._stack, self._names = folder, stack, {}
        self._authority = trustme.CA()
        self._authority.cert_pem.write_to_path(folder / "authority.pem")
        for name in ("SSL_CERT_FILE", "REQUESTS_CA_BUNDLE"):
            monkeypatch.setenv(name, str(folder / "authority.pem"))
        self.name("unused.test", 0)
        monkeypatch.syspath_prepend(folder)

    def name(self, name, *ports):
        self._names[name] = list(ports)
        (self._folder / "sitecustomize.py").write_text(_SITECUSTOMIZE.format(names=self._names))

    def web(self, name=None):
        """With a name, it speaks HTTPS under that name."""
        web = self._stack.enter_context(Web(name and self._tls(name)))
        thread = threading.Thread(target=web.serve_forever, args=(0.01,))
        thread.start()
        for step in (thread.join, web.shutdown, web.closing.set):
            self._stack.callback(step)
        if name:
            self.name(name, web.port)
        return web

    def mail(self, name="smtp.example.org", *, security="starttls", password=None):
        mail, tls = Mail(password), self._tls(name)
        options = {
            "hostname": name,
            "authenticator": mail.authenticate,
            "tls_context": tls if security == "starttls" else None,
            "auth_require_tls": security != "ssl",
        }
        mail.port = self._stack.enter_context(
            _serving(lambda: SMTP(mail, **options), tls if security == "ssl" else None)
        )
        mail.address = f"127.0.0.1:{mail.port}"
        self.name(name, mail.port)
        return mail

    def _tls(self, name):
        context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        self._authority.issue_cert(name).configure_cert(context)
        return context


@contextmanager
def _serving(protocol, tls):
    with asyncio.Runner(loop_factory=asyncio.new_event_loop) as runner:
        loop = runner.get_loop()
        server = runner.run(loop.create_server(protocol, "127.0.0.1", 0, ssl=tls))
        thread = threading.Thread(target=loop.run_forever)
        thread.start()
        try:
            yield server.sockets[0].getsockname()[1]
        finally:
            loop.call_soon_threadsafe(loop.stop)
            thread.join()
            server.close()


@cache
def _check_that_couriers_use_the_stand_in():
    """If they did not, a test of Telegram would write to Telegram."""
    with TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch, ExitStack() as stack:
        Receivers(Path(folder), patch, stack)
        rehearse("nowhere://", "")
        assert Path(folder, "in-place").exists(), "a courier would look names up in the real DNS"


@pytest.fixture
def receivers(tmp_path_factory, monkeypatch):
    _check_that_couriers_use_the_stand_in()
    with ExitStack() as stack:
        yield Receivers(tmp_path_factory.mktemp("receivers"), monkeypatch, stack)
