"""Clients that hold one short conversation after another, each with some household, and never pause.

They speak MCP with the standard library's HTTP, which leaves more of the machine to the server than the SDK would.
"""

import json
import random
import re
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass, field
from http.client import HTTPConnection, HTTPException
from itertools import accumulate, count, islice
from typing import Any

from benchmarks.large import MEMBERS, Material
from benchmarks.load.town import Resident

_PROTOCOL = "2025-06-18"
_HELLO = {"protocolVersion": _PROTOCOL, "capabilities": {}, "clientInfo": {"name": "load", "version": "1"}}
_MIX = {"recall": 70, "remember": 20, "know_about": 9, "forget": 1}
_NO_TOOL = "initialize"
_SKEW = 0.8
_AN_ID = re.compile(rb'"(?:id|memory_id)":\s*"([0-9a-f]{24})"')


@dataclass
class Heard:
    """`taken` has milliseconds by tool, and `seen` each id in a reply, with the household that it was told to."""

    taken: defaultdict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    seen: set[tuple[str, str]] = field(default_factory=set)
    failures: list[str] = field(default_factory=list)
    conversations: list[str] = field(default_factory=list)
    seconds: float = 0

    @property
    def calls(self) -> list[float]:
        return [each for name, taken in self.taken.items() if name != _NO_TOOL for each in taken]


class Crowd:
    """The nth busiest household holds conversations in proportion to n to the power of -0.8, whatever its size."""

    def __init__(self, url: str, residents: Sequence[Resident], made_of: Material) -> None:
        self._address, self._made_of = url.removeprefix("http://"), made_of
        self._residents = random.Random(0).sample(residents, len(residents))
        self._weights = [*accumulate(rank**-_SKEW for rank in range(1, len(residents) + 1))]
        self._seeds = count()

    def talk(self, clients: int, calls: int, seconds: float) -> Heard:
        """Until so many requests are made, or the time is up."""
        heard, start = Heard(), time.perf_counter()
        with ThreadPoolExecutor(clients) as pool:
            seeds = islice(self._seeds, clients)
            for client in [pool.submit(self._client, seed, calls // clients, start + seconds, heard) for seed in seeds]:
                client.result()
        heard.seconds = time.perf_counter() - start
        return heard

    def _client(self, seed: int, calls: int, until: float, heard: Heard) -> None:
        with closing(HTTPConnection(self._address, timeout=60)) as line:
            for resident, name, arguments in islice(self._requests(random.Random(seed), heard), calls):
                if (start := time.perf_counter()) > until:
                    return
                try:
                    reply = _send(line, resident.token, name, arguments)
                except (OSError, HTTPException) as error:
                    heard.failures.append(f"{name}: {error}")
                    line.close()
                else:
                    heard.taken[name].append(1000 * (time.perf_counter() - start))
                    heard.seen.update((each.decode(), resident.caller.household.id) for each in _AN_ID.findall(reply))

    def _requests(self, draw: random.Random, heard: Heard) -> Iterator[tuple[Resident, str, dict[str, Any]]]:
        """Half of the conversations begin with a handshake and the brief. Then come one to four calls."""
        while True:
            [resident] = draw.choices(self._residents, cum_weights=self._weights)
            heard.conversations.append(resident.caller.household.id)
            if draw.random() < 0.5:
                yield resident, _NO_TOOL, _HELLO
                yield resident, "session_brief", {}
            for tool in draw.choices([*_MIX], [*_MIX.values()], k=draw.randint(1, 4)):
                if tool == "recall":
                    yield resident, tool, {"query": draw.choice(self._made_of.questions)}
                elif tool == "know_about":
                    yield resident, tool, {"person": draw.choice(MEMBERS)}
                else:
                    yield resident, "remember", {"text": f"{draw.choice(self._made_of.notes)} ({draw.randrange(999)})"}
                    if tool == "forget":
                        yield resident, tool, {"last": True}


def _send(line: HTTPConnection, token: str, name: str, arguments: dict[str, Any]) -> bytes:
    method, params = (name, arguments) if name == _NO_TOOL else ("tools/call", {"name": name, "arguments": arguments})
    headers = {
        "Authorization": f"Bearer {token}",
        "Content-Type": "application/json",
        "Accept": "application/json, text/event-stream",
        "MCP-Protocol-Version": _PROTOCOL,
    }
    line.request(
        "POST", "/mcp", json.dumps({"jsonrpc": "2.0", "id": 1, "method": method, "params": params}).encode(), headers
    )
    response = line.getresponse()
    reply = response.read()
    result = json.loads(reply).get("result") if response.status == 200 else None
    if result is None or result.get("isError") or result.get("structuredContent", {}).get("status") == "failed":
        raise HTTPException(f"{response.status} {reply[:200].decode(errors='replace')}")
    return reply
