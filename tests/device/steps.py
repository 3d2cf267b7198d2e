"""Devices in this process, each on a line to the server that can be cut."""

from contextlib import ExitStack, contextmanager
from dataclasses import dataclass

import httpx2
from sqlalchemy import select
from starlette.testclient import TestClient

from hearthkeep.core.household.connections import create_connection, revoke
from hearthkeep.core.records.tables import record_words
from hearthkeep.device.answering import answer
from hearthkeep.device.running import open_device
from hearthkeep.device.syncing import Device, join, sync
from hearthkeep.server.app import create_app
from hearthkeep.settings import Settings
from hearthkeep.surface.dispatch import Turn
from tests.console import SITE
from tests.family import Result, Voice, bytes_in


class Line:
    """It is `up` or `down`, or only the feed gets through: `mute` loses what is sent, `deaf` loses the
    replies, and `busy` says to wait.
    """

    def __init__(self, server):
        self.server, self.state, self.stranger = server, "up", None

    def __call__(self, request):
        if self.state == "down":
            raise httpx2.ConnectError("down")
        if self.state == "mute" and request.method == "POST":
            raise httpx2.WriteTimeout("mute")
        if self.stranger:
            return self.stranger
        if self.state == "busy" and request.method == "POST":
            return httpx2.Response(429, json={"status": "too_often", "speech": "Wait 1 second, and try again."})
        sent = self.server.request(request.method, str(request.url), headers=request.headers, content=request.content)
        if self.state == "deaf" and request.method == "POST":
            raise httpx2.ReadTimeout("deaf")
        return httpx2.Response(sent.status_code, content=sent.content)


@dataclass
class Gadget:
    """`online` is the same connection, calling the server with no device between."""

    device: Device
    line: Line
    online: Voice = None

    def connect(self, family, member=None, **options):
        household = family.household
        with family.home.database.write(household.id) as tx:
            owner = member and household.member(member)
            connection, self.token = create_connection(household, "Gadget", owner, tx, **options)
        self.online, self.line.state = Voice(family.home, connection), "up"
        join(self.device, SITE, self.token)
        self.sync()
        return self

    def revoke(self):
        connection = self.online.connection
        with self.online.home.database.write(connection.household_id) as tx:
            revoke(connection.household_id, [connection.id], tx)

    def call(self, tool, turn=Turn(), **arguments):  # noqa: B008
        return Result(answer(self.device, tool, arguments, turn).as_dict())

    def remember(self, text, **arguments):
        return self.call("remember", text=text, **arguments)

    def recall(self, query):
        return self.call("recall", query=query)

    def sync(self, **options):
        return sync(self.device, **options)

    def go_offline(self):
        self.sync()
        self.line.state = "down"

    def come_back(self):
        self.line.state = "up"
        assert self.sync()

    @property
    def held(self):
        with self.device.copy.home.database.read() as tx:
            return sorted(tx.execute(select(record_words.c.text)).scalars())

    @property
    def bytes(self):
        return bytes_in(self.device.folder.path)


@contextmanager
def gadgets(home, folder, sqlite):
    """Gives a function that opens a device by name. The same name opens the same folder again."""
    with TestClient(create_app(home), base_url=SITE) as server, ExitStack() as stack:

        def opened(name="gadget"):
            sqlite.ready(folder / name / "device")
            line = Line(server)
            http = stack.enter_context(httpx2.Client(transport=httpx2.MockTransport(line)))
            settings = Settings(home=folder / name, embedding_model="none")
            return Gadget(stack.enter_context(open_device(settings, home.features, http, home.database.clock)), line)

        opened.server = server
        yield opened
