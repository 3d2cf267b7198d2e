"""Running the real command line, and talking to it with the SDK's own client."""

import json
import os
import re
import sys
import time
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass
from multiprocessing.process import BaseProcess
from pathlib import Path
from subprocess import CompletedProcess
from tempfile import TemporaryDirectory

import httpx2
from mcp import Client, StdioServerParameters
from mcp.client.streamable_http import streamable_http_client

from hearthkeep.core.household.connections import create_connection
from hearthkeep.features import load_features
from hearthkeep.settings import Settings
from hearthkeep.surface.home import Home
from tests import forking
from tests.family import Family, Result


class Machine:
    def __init__(self, folder: Path, database_url):
        self.folder, self.home = folder, folder / "home"
        self.command = [sys.executable, "-m", "hearthkeep"]
        self.env = os.environ | {"HEARTHKEEP_HOME": str(self.home), "HEARTHKEEP_EMBEDDING_MODEL": "none"}
        if database_url:
            self.env["HEARTHKEEP_DATABASE_URL"] = database_url

    def run(self, *arguments, stdin="", check=True):
        with TemporaryDirectory() as folder:
            given, *said = (Path(folder, name) for name in ("stdin", "stdout", "stderr"))
            given.write_text(stdin, encoding="utf-8")
            process = forking.start(arguments, self.env, self.folder, given, *said)
            process.join(600)
            process.kill()
            done = CompletedProcess(arguments, process.exitcode, *(each.read_text(encoding="utf-8") for each in said))
        assert not check or done.returncode == 0, done.stderr
        return done

    def json(self, *arguments):
        return Result(json.loads(self.run(*arguments, "--json").stdout))

    def use_the_model(self):
        del self.env["HEARTHKEEP_EMBEDDING_MODEL"]

    def opened(self):
        return Home(Settings(home=self.home, database_url=self.env.get("HEARTHKEEP_DATABASE_URL")), load_features())

    def move_in(self, toolsets=("memory",)):
        """The test family, and a bearer token for Ines, for Raj, for the kitchen and for the hall."""
        with self.opened() as home:
            household, tokens = Family.move_in(home).household, {}
            with home.database.write(household.id) as tx:
                for name in ("Ines", "Raj", "Kitchen", "Hall"):
                    given = {"voice_id": name == "Hall", "toolsets": toolsets}
                    _, tokens[name] = create_connection(household, f"{name} 2", household.find(name), tx, **given)
        return tokens

    def stdio(self, *arguments):
        return Client(
            StdioServerParameters(command=self.command[0], args=[*self.command[1:], "stdio", *arguments], env=self.env)
        )

    @contextmanager
    def serving(self, command="serve", port="0"):
        with self.started(command, "--port", port) as (process, log):
            yield Server(process, said_by(process, log, r"Serving MCP at (\S+)/mcp")[1], log)

    @contextmanager
    def started(self, *arguments):
        log = self.folder / f"server-{time.monotonic_ns()}.log"
        log.touch()
        process = forking.start(arguments, self.env, self.folder, os.devnull, log, log)
        try:
            yield process, log
        finally:
            process.terminate()
            process.join(60)


@dataclass
class Server:
    process: BaseProcess
    url: str
    log: Path

    def request(self, method, path, **options):
        return httpx2.request(method, self.url + path, trust_env=False, timeout=60, **options)

    @asynccontextmanager
    async def client(self, token, mode="auto"):
        async with (
            httpx2.AsyncClient(headers={"Authorization": f"Bearer {token}"}, timeout=120, trust_env=False) as http,
            Client(streamable_http_client(f"{self.url}/mcp", http_client=http), mode=mode) as client,
        ):
            yield client


async def call(client, tool, meta=None, **arguments):
    result = await client.call_tool(tool, arguments, meta=meta)
    return Result(result.structured_content, is_error=result.is_error)


def said_by(process, log, pattern):
    found = eventually(lambda: not process.is_alive() or re.search(pattern, log.read_text()))
    assert found is not True, log.read_text()
    return found


def eventually(condition):
    """For what another process or thread does in its own time."""
    deadline = time.monotonic() + 120
    while not (result := condition()):
        assert time.monotonic() < deadline, "it did not happen"
        time.sleep(0.05)
    return result
