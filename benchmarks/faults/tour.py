"""The demo's whole tour, with every connection that the server or the page tries recorded.

strace sees the system calls, so it also sees native libraries and name lookups. It all runs in a network namespace
that has only loopback, so whatever is tried goes nowhere.
"""

import json
import os
import re
import signal
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

import anyio
from playwright.async_api import expect

from benchmarks.faults.box import until
from benchmarks.serving import environment
from hearthkeep.outside.embedder import model_files
from hearthkeep.simulator.page import tour
from tests.chromium import DESKTOP, launched_chromium

_STRACE = ["strace", "--follow-forks", "--seccomp-bpf", "-qq", "--trace=connect,sendto,sendmsg,sendmmsg", "-s0"]
_OWN_NETWORK = ["unshare", "--user", "--map-root-user", "--net", "sh", "-c", 'ip link set lo up && exec "$@"', "sh"]
_ADDRESS = re.compile(r"\{sa_family=AF_(?!NETLINK)[^}]*\}")
# Switches that a test suite or its machine may have set, and that the product must not rely on.
_QUIETENING = re.compile("TELEMETRY|OFFLINE|DO_NOT_TRACK|METADATA|NO_BANNER|XET|PROXY", re.IGNORECASE)


def run(model: str, stops: int | None = None) -> tuple[list[str], str]:
    """Gives what was tried beyond the demo's own port."""
    model_files(model, download=True)
    command = [*_OWN_NETWORK, sys.executable, "-m", __name__, model, str(stops or len(tour()["stops"]))]
    env = os.environ | {"PATH": f"{os.environ['PATH']}:/usr/sbin:/sbin"}
    done = subprocess.run(command, env=env, cwd=Path(__file__).parents[2], stdout=subprocess.PIPE, check=True)
    outgoing, said = json.loads(done.stdout)
    return outgoing, said


@contextmanager
def recorded(command: Sequence[str], env: dict[str, str], log: Path) -> Iterator[list[str]]:
    """The list has every address that the command connected or sent to, once the command has been stopped."""
    trace, addresses = log.with_suffix(".trace"), list[str]()
    with log.open("w") as output:
        traced = [*_STRACE, "--output", str(trace), *command]
        with subprocess.Popen(traced, env=env, stdout=output, stderr=output, start_new_session=True) as process:
            try:
                yield addresses
            finally:
                os.killpg(process.pid, signal.SIGTERM)
    addresses += _ADDRESS.findall(trace.read_text())


def _take_the_tour(model: str, stops: int) -> tuple[list[str], str]:
    with TemporaryDirectory() as folder:
        log, given = Path(folder, "log"), environment(Path(folder), {"HEARTHKEEP_EMBEDDING_MODEL": model})
        env = {name: value for name, value in given.items() if not _QUIETENING.search(name)}
        with recorded([sys.executable, "-m", "hearthkeep", "demo", "--port", "0"], env, log) as addresses:
            url = until(lambda: re.search(r"Serving MCP at (\S+)/mcp", log.read_text()), "the demo to start")[1]
            steps, requests = anyio.run(_click_through, url, stops)
        if "by keyword" in log.read_text():
            raise SystemExit("The demo did not load its model.")
    own = f'sin_port=htons({urlsplit(url).port}), sin_addr=inet_addr("127.0.0.1")'
    outgoing = [each for each in addresses if own not in each]
    outgoing += [each for each in requests if not each.startswith((f"{url}/", "data:", "blob:"))]
    made = f"the server made {len(addresses)} connections and the page {len(requests)} requests"
    return outgoing, f"{steps} steps of the tour: {made}, {len(outgoing)} of them to anywhere but the demo itself"


async def _click_through(url: str, stops: int) -> tuple[int, list[str]]:
    requests, steps = list[str](), [step for stop in tour()["stops"][:stops] for step in stop["steps"]]
    async with launched_chromium() as browser:
        page = await browser.new_page(viewport=DESKTOP, reduced_motion="reduce")
        page.set_default_timeout(120_000)
        page.context.on("request", lambda request: requests.append(request.url))
        page.on("websocket", lambda socket: requests.append(socket.url))
        # What the page's own policy blocks is never requested, and was tried all the same.
        page.on("console", lambda said: "Content Security Policy" in said.text and requests.append(said.text))
        await page.goto(url)
        await page.get_by_role("link", name="Open the simulator").click()
        await page.locator(".step.next").first.wait_for()
        for number, step in enumerate(steps, start=1):
            await page.locator("#sim-next").click()
            if "phone" in step:
                await page.get_by_role("button", name=step["phone"], exact=True).click()
            await expect(page.locator("#sim-tour .step.done")).to_have_count(number, timeout=120_000)
    return len(steps), requests


if __name__ == "__main__":
    print(json.dumps(_take_the_tour(sys.argv[1], int(sys.argv[2]))))
