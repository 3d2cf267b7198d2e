import json
import re
import subprocess
import sys

import httpx2
import pytest
from prometheus_client import generate_latest
from prometheus_client.parser import text_string_to_metric_families

from hearthkeep.core.household.connections import create_connection
from hearthkeep.server.app import create_app
from hearthkeep.server.metrics import Metrics
from hearthkeep.server.watching import watched
from hearthkeep.store.jobs import schedule
from hearthkeep.surface.feature import Feature
from tests.console import Seen, serving, session_for
from tests.family import Family, sqlite_only
from tests.features.care.steps import add_topic, link_carers
from tests.promises.arguments import calls_for
from tests.promises.lived_in import MARK

TOLD = f"Daddy hit me in the {MARK}"


def samples(text):
    return [sample for family in text_string_to_metric_families(text) for sample in family.samples]


def scraped(metrics):
    found = samples(generate_latest(metrics.registry).decode())
    return {(s.name.removeprefix("hearthkeep_"), *s.labels.values()): s.value for s in found if "hearthkeep" in s.name}


def token_for(family, name, toolsets=("all",)):
    with family.home.database.write(family.household.id) as tx:
        return create_connection(family.household, MARK + name, family.household.member(name), tx, toolsets=toolsets)[1]


def call(http, tool, arguments, **more):
    message = {"method": "tools/call", "params": {"name": tool, "arguments": arguments, **more}}
    return http.post("/mcp", json={"jsonrpc": "2.0", "id": MARK, **message}, headers={"Accept": "application/json"})


@sqlite_only
def test_no_word_name_token_or_id_given_to_any_tool_or_route_is_in_the_log_or_the_metrics(machine):
    with machine.opened() as home:
        family = Family.move_in(home, MARK)
        token, session = token_for(family, "Ines", ("all", "graph")), session_for(family, "Ines")
        tools, routes = home.tools, {route.path: getattr(route, "methods", None) for route in create_app(home).routes}
    machine.env |= {"HEARTHKEEP_LOG_FORMAT": "json", "HEARTHKEEP_LOG_LEVEL": "DEBUG"}
    machine.env["HEARTHKEEP_METRICS_ADDRESS"] = "127.0.0.1:0"
    headers = {"Authorization": f"Bearer {token}", "Cookie": f"hearthkeep={session}", "User-Agent": MARK}

    with (
        machine.serving() as server,
        httpx2.Client(base_url=server.url, headers=headers, trust_env=False, timeout=60) as http,
    ):
        for name, tool in tools.items():
            call(http, name, calls_for(tool, [f"I keep {MARK}"], {})[0], _meta={"hearthkeep/device": MARK})
        call(http, MARK, {MARK: MARK})
        call(http, "recall", {MARK: MARK})
        form = {"form_token": Seen(http.get("/recover")).field("form_token"), "text": MARK, "name": MARK}
        for route in sorted([*routes, f"/{MARK}", f"/static/{MARK}"], key=lambda route: route == "/sign-out"):
            for method in sorted((routes.get(route) or {"GET"}) & {"GET", "POST"}):
                http.request(method, re.sub("{.*?}", MARK, route), params={"q": MARK}, data=form)
        http.request("PURGE", "/")
        http.request(MARK.upper(), "/")
        http.get("/", headers={"Host": MARK})
        assert http.get("/metrics").status_code == 404
        metrics = http.get(re.search(r"http\S+/metrics", server.log.read_text())[0]).text

    log = server.log.read_text().replace(str(machine.home), "")
    assert not re.findall(rf"(?i){MARK}|\bines\b|hk_|{session}|[0-9a-f]{{24}}|purge", log + metrics)
    lines = [json.loads(line) for line in log.splitlines()]
    assert all(line.keys() >= {"time", "level", "logger", "message"} for line in lines)
    for seen in (lines, [sample.labels for sample in samples(metrics)]):
        assert {each["tool"] for each in seen if "tool" in each} >= tools.keys()
        assert {each["status"] for each in seen if "status" in each} <= {"ok", "invalid", "not_allowed", "failed"}
        assert {each["route"] for each in seen if "route" in each} - {"other"} <= routes.keys()
    assert {s.labels.get("route") for s in samples(metrics)} >= {route for route in routes if "{" in route}
    assert "process_resident_memory_bytes" in metrics


@sqlite_only
def test_a_disclosure_moves_no_metric_by_any_way_in_and_a_hard_topic_counts_as_any_answer(family):
    link_carers(family)
    add_topic(family, "Her brother Vic died", ["Where is Vic?"], "Tell me about him.")
    metrics = Metrics(family.home)
    headers = {"Authorization": f"Bearer {token_for(family, 'Milo')}"}
    headers["Cookie"] = f"hearthkeep={session_for(family, 'Milo')}"

    with (
        serving(family.home, lambda app: watched(app, [metrics.count])) as url,
        httpx2.Client(base_url=url, headers=headers, trust_env=False, timeout=60) as milo,
    ):
        form_token = Seen(milo.get("/recover")).field("form_token")
        for answer in (
            call(milo, "save_journal_entry", {"text": TOLD}),
            milo.post("/api/memories", json={"text": TOLD}),
            milo.get("/memories", params={"q": TOLD}),
            milo.post("/sim/turn", data={"form_token": form_token, "words": TOLD, "room": "Hall"}),
        ):
            assert "1-800-422-4453" in answer.text, answer.url
        milo.headers["Authorization"] = f"Bearer {token_for(family, 'Gran')}"
        assert "scripted" in call(milo, "recall", {"query": "Where is Vic?"}).text
    assert {key[1:]: value for key, value in scraped(metrics).items() if key[0].endswith("_count")} == {
        ("200", "GET", "/recover"): 1,
        ("200", "POST", "/mcp"): 1,
        ("ok", "recall"): 1,
    }


def test_the_metrics_tell_of_waiting_and_failing_jobs_and_of_search(open_home, clock):
    family = Family.move_in(home := open_home(extra=[Feature("bells", jobs={"ring": lambda *_: 1 / 0})]))
    metrics = Metrics(home)
    home.run_due_jobs()
    with home.database.write(family.household.id) as tx:
        schedule(family.household.id, "ring", tx)

    def jobs():
        names = ("jobs_waiting", "jobs_longest_wait_seconds", "jobs_retried", "job_failures_total", "database_up")
        return [scraped(metrics)[name,] for name in names]

    clock.advance(seconds=90)
    assert jobs() == [1, 90, 0, 0, 1]
    home.run_due_jobs()
    clock.advance(seconds=90)
    home.run_due_jobs()
    assert jobs() == [0, 0, 1, 2, 1]
    assert (scraped(metrics)["search_mode", "keyword"], scraped(metrics)["search_mode", "hybrid"]) == (1, 0)
    assert (scraped(metrics)["indexes",], scraped(metrics)["index_bytes",]) == (0, 0)
    family.ines.remember("The heron statue is green")
    family.ines.recall("heron")
    assert (scraped(metrics)["indexes",], scraped(metrics)["index_bytes",] > 0) == (1, True)


NOISY = """
import logging, sys, threading, warnings
from hearthkeep.server.logs import start_logging
from hearthkeep.settings import Settings

words, ours, theirs = sys.argv[2], logging.getLogger("hearthkeep.bells"), logging.getLogger("library")
start_logging(Settings(log_format=sys.argv[1], log_level="warning"))

class Clumsy:
    def __del__(self):
        raise KeyError(words)

ours.info("Ringing")
ours.warning("Rang %d times", words)
ours.error("Could not ring", exc_info=ValueError(words))
theirs.error(f"Bad request: {words}")
theirs.error("Bad request: %s", words, exc_info=OSError(words), extra={"fields": {"body": words}})
warnings.warn(words)
Clumsy()
threading.Thread(target=int, args=[words]).start()
"""


@pytest.mark.parametrize("form", ["text", "json"])
def test_no_exception_warning_or_library_gets_its_text_into_the_log(form):
    log = subprocess.run([sys.executable, "-c", NOISY, form, MARK], capture_output=True, text=True, check=True).stderr
    assert (MARK in log, "Ringing" in log) == (False, False)
    kinds = ["ValueError", "OSError", "UserWarning", "KeyError", "ValueError"]
    assert re.findall(r"(?:: |A )(\w+(?:Error|Warning))", log) == kinds
    if form == "json":
        assert "threading.py" in json.loads(log.splitlines()[-1])["stack"]
