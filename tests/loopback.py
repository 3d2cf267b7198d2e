"""A small HTTP server on loopback, for mocks to build on, and a webhook's receiver."""

import base64
import hmac
import json
import sys
import threading
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from email.message import Message
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer
from urllib.parse import urlsplit

HANG, HANG_UP, TRICKLE = "hang", "hang up", "trickle"
_REACHING_OUT = [
    f"socket.{name}" for name in ("connect", "sendto", "sendmsg", "getaddrinfo", "gethostbyname", "gethostbyaddr")
]


@dataclass
class Request:
    method: str
    path: str
    headers: Message
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)


class Loopback(ThreadingTCPServer):
    """An answer is a status and a body, or HANG, HANG_UP or TRICKLE. `answer`, if set, is given to every request."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.port = self.server_address[1]
        self.address = f"127.0.0.1:{self.port}"
        self.url, self.settings = f"http://{self.address}", {"allowed_destinations": self.address}
        self.answer, self.requests, self.closing = None, [], threading.Event()

    def respond(self, request):
        return 200, {}


class Receiver(Loopback):
    """Verifies as the Standard Webhooks specification says, without the library that signed."""

    def __init__(self):
        super().__init__()
        self.secret, self.events = "whsec_", []

    def respond(self, request):
        event_id, timestamp = request.headers["webhook-id"], request.headers["webhook-timestamp"]
        key = base64.b64decode(self.secret.removeprefix("whsec_"))
        digest = hmac.digest(key, f"{event_id}.{timestamp}.".encode() + request.body, "sha256")
        if f"v1,{base64.b64encode(digest).decode()}" not in request.headers["webhook-signature"].split():
            return 401, {}
        self.events.append({"id": event_id, "sent_at": int(timestamp), **request.json})
        return 200, {}


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        server, body = self.server, self.rfile.read(int(self.headers.get("Content-Length", 0)))
        server.requests.append(request := Request(self.command, self.path, self.headers, body))
        answer = server.answer or server.respond(request)
        with suppress(ConnectionError):
            if answer == HANG:
                server.closing.wait()
            elif answer == TRICKLE:
                self.wfile.write(b"HTTP/1.0 200 OK\r\n\r\n")
                while not server.closing.wait(0.02):
                    self.wfile.write(b" ")
            elif answer != HANG_UP:
                self._send(*answer)

    do_POST = do_GET

    def _send(self, status, content):
        body = (content if isinstance(content, str) else json.dumps(content)).encode()
        self.send_response(status)
        self.send_header("Content-Length", str(len(body)))
        if 300 <= status < 400:
            self.send_header("Location", f"{self.server.url}/elsewhere")
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@contextmanager
def running(server):
    with server:
        thread = threading.Thread(target=server.serve_forever, args=(0.01,))
        thread.start()
        try:
            yield server
        finally:
            server.closing.set()
            server.shutdown()
            thread.join()


@contextmanager
def noting_connections(noted, *, but):
    """Every address that this process connects to, sends to or looks up meanwhile, but for that URL's own.

    It sees only what goes through Python. `scripts/bench faults-tour` sees native libraries too.
    """
    own, listening = urlsplit(but), [True]

    def hear(event, arguments):
        if listening and event in _REACHING_OUT:
            address = arguments[1] if event in _REACHING_OUT[:3] else arguments[:2]
            if address not in (None, (own.hostname, own.port), (own.hostname.encode(), own.port)):
                noted.append((event, address))

    sys.addaudithook(hear)
    try:
        yield
    finally:
        # An audit hook cannot be removed.
        listening.clear()
