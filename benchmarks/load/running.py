"""One load run, and what is read from the server and the database around it."""

import os
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

import httpx2
from prometheus_client.parser import text_string_to_metric_families
from sqlalchemy import func, select

from benchmarks.homes import empty_home
from benchmarks.large import material
from benchmarks.load.crowd import Crowd, Heard
from benchmarks.load.town import Resident, settle
from benchmarks.pgvector import always_cold
from benchmarks.postgres import Cluster, free_port
from benchmarks.serving import serving
from hearthkeep.core.records.tables import record_words
from hearthkeep.settings import Settings
from hearthkeep.store.transaction import batches
from hearthkeep.surface.dispatch import call_tool
from hearthkeep.surface.home import Home

_MOST_NOTES = 1000


@dataclass(frozen=True)
class Plan:
    """One household in ten has `large` records, and the others `small`. A phase ends after `calls` or `seconds`.

    A few more have the size that is `assumed` for the future. They take no part, and have their cold starts measured.
    """

    households: int = 1000
    large: int = 500
    small: int = 100
    assumed: int = 2000
    megabytes: int = 64
    clients: int = 32
    calls: int = 1_000_000
    seconds: float = 45

    @property
    def sizes(self) -> list[int]:
        return [self.small if number % 10 else self.large for number in range(self.households)] + [self.assumed] * 3


@dataclass(frozen=True)
class ColdStart:
    """For each record: its part of the index, and CPU seconds for a cold answer and a load, with all caches empty."""

    index_bytes: float
    server_seconds: float
    database_seconds: float


@dataclass(frozen=True)
class Outcome:
    """`during` is by how much each reading grew while the `crowd` talked. The others are readings at one time."""

    crowd: Heard
    alone: Heard
    failures: list[str]
    at_start: dict[str, float]
    at_end: dict[str, float]
    during: dict[str, float]
    most_megabytes: float
    memories_checked: int
    strays: int
    disk_bytes_a_record: float
    cold_start: ColdStart


def run(postgres: Cluster, url: str, plan: Plan) -> Outcome:
    with empty_home(Settings().embedding_model, url) as home:
        plenty, empty = material(_MOST_NOTES + plan.assumed), _bytes_on_disk(home)
        made_of = replace(plenty, notes=plenty.notes[: plan.assumed], turns=plenty.turns[: plan.assumed])
        residents = settle(home, plan.sizes, made_of)
        postgres.run("vacuumdb", "--analyze", postgres.url)
        disk = (_bytes_on_disk(home) - empty) / sum(plan.sizes)
        metrics = f"127.0.0.1:{free_port()}"
        settings = {"DATABASE_URL": url, "INDEX_MEMORY_MB": str(plan.megabytes), "METRICS_ADDRESS": metrics}
        with serving(home.settings.home, settings={f"HEARTHKEEP_{k}": v for k, v in settings.items()}) as server:
            crowd, at_start = Crowd(server.url, residents[: plan.households], made_of), _readings(metrics, postgres)
            warming = crowd.talk(plan.clients, plan.calls // 3, plan.seconds / 3)
            before = _readings(metrics, postgres)
            together = crowd.talk(plan.clients, plan.calls, plan.seconds)
            after = _readings(metrics, postgres)
            alone = crowd.talk(1, plan.calls // 4, plan.seconds / 4)
            most = server.most_megabytes()
        phases = warming, together, alone
        checked, strays = _strays(home, {pair for heard in phases for pair in heard.seen})
        return Outcome(
            together,
            alone,
            [each for heard in phases for each in heard.failures],
            at_start,
            after,
            {name: after[name] - before[name] for name in before},
            most,
            checked,
            strays,
            disk,
            _cold_starts(home, postgres, residents[plan.households :] * 3, made_of.questions),
        )


def _readings(metrics: str, postgres: Cluster) -> dict[str, float]:
    families = text_string_to_metric_families(httpx2.get(f"http://{metrics}", timeout=60, trust_env=False).text)
    found = {
        each.name.removeprefix("hearthkeep_"): each.value for f in families for each in f.samples if not each.labels
    }
    return found | {"database_cpu": _cpu_seconds(postgres), "clients_cpu": time.process_time()}


def _cpu_seconds(postgres: Cluster) -> float:
    """Of the postmaster and its children, living or not."""
    postmaster, ticks = (postgres.folder / "data" / "postmaster.pid").read_text().split()[0], 0
    for path in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):
            fields = path.read_text(errors="replace").rpartition(")")[2].split()
            if postmaster in (path.parent.name, fields[1]):
                ticks += sum(map(int, fields[11:15]))
    return ticks / os.sysconf("SC_CLK_TCK")


def _bytes_on_disk(home: Home) -> int:
    with home.database.read() as tx:
        return int(tx.execute(select(func.pg_database_size(func.current_database()))).scalar_one())


def _strays(home: Home, seen: set[tuple[str, str]]) -> tuple[int, int]:
    """How many records were told to someone, and how many of them to another household than their own."""
    owners: dict[str, str] = {}
    with home.database.read() as tx:
        for batch in batches({record_id for record_id, _ in seen}):
            query = select(record_words.c.record_id, record_words.c.household_id)
            owners |= dict(tx.execute(query.where(record_words.c.record_id.in_(batch))).all())
    told = [owners[record_id] != household_id for record_id, household_id in seen if record_id in owners]
    return len(told), sum(told)


def _cold_starts(home: Home, postgres: Cluster, residents: Sequence[Resident], questions: Sequence[str]) -> ColdStart:
    size, server, database = 0, time.process_time(), _cpu_seconds(postgres)
    for resident, question in zip(residents, questions, strict=False):
        home.indexes.drop_all()
        with always_cold(home):
            call_tool(home, resident.caller.connection, "recall", {"query": question})
        with home.database.read() as tx:
            home.indexes.view(resident.caller, tx)
        size += home.indexes.bytes_held
    costs = size, time.process_time() - server, _cpu_seconds(postgres) - database
    return ColdStart(*(cost / sum(resident.records for resident in residents) for cost in costs))
