"""Prometheus metrics, on a port of their own, so that no proxy in front of the server passes them on.

No label names a household, or comes from a caller. Nor are jobs told apart: their kinds would show that a payment or
a care alert is on its way.
"""

import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial

from prometheus_client import (
    CollectorRegistry,
    Counter,
    Histogram,
    ProcessCollector,
    disable_created_metrics,
    start_http_server,
)
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from hearthkeep import __version__
from hearthkeep.errors import Invalid
from hearthkeep.server.probing import PATIENCE_SECONDS, Probe
from hearthkeep.server.watching import Served
from hearthkeep.store.backlog import backlog
from hearthkeep.store.jobs import Handler, Job
from hearthkeep.surface.home import Home

# A voice assistant allows half a second.
_SECONDS = (0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)

log = logging.getLogger(__name__)


class Metrics:
    def __init__(self, home: Home) -> None:
        # They would say, to the second, when each tool was first used.
        disable_created_metrics()  # type: ignore[no-untyped-call]
        self.registry = CollectorRegistry()
        histogram = partial(Histogram, buckets=_SECONDS, registry=self.registry)
        self._calls = histogram("hearthkeep_tool_duration_seconds", "Tool calls.", ["tool", "status"])
        self._requests = histogram("hearthkeep_http_duration_seconds", "HTTP requests.", ["route", "method", "code"])
        self._failures = Counter("hearthkeep_job_failures", "Tries of a job that failed here.", registry=self.registry)
        home.jobs = {kind: partial(self._run, handler) for kind, handler in home.jobs.items()}
        self.registry.register(_State(home))
        ProcessCollector(registry=self.registry)

    def count(self, served: Served) -> None:
        self._requests.labels(served.route, served.method, served.code).observe(served.seconds)
        for call in served.calls:
            self._calls.labels(call.tool, call.status).observe(call.seconds)

    def _run(self, handler: Handler, job: Job) -> object:
        with self._failures.count_exceptions():
            return handler(job)


class _State(Collector):
    """What is looked up at each scrape."""

    def __init__(self, home: Home) -> None:
        self._home, self._jobs = home, Probe(home.database, partial(backlog, list(home.jobs)))

    def collect(self) -> Iterator[Metric]:
        yield _one_of("info", "The version that is running.", "version", {__version__: True})
        modes = {mode: mode == self._home.meanings.mode for mode in ("hybrid", "keyword")}
        yield _one_of("search_mode", "How search goes just now.", "mode", modes)
        indexes = self._home.indexes
        yield _gauge("indexes", "Households whose index is in memory.", indexes.households_held)
        yield _gauge("index_bytes", "The memory that those take.", indexes.bytes_held)
        yield _counter("index_evictions", "Indexes that had to make room.", indexes.evictions)
        yield _counter("cold_answers", "Recalls that were answered without the index.", self._home.cold_starts.skimmed)
        jobs = None
        with suppress(TimeoutError):
            jobs = self._jobs.ask().result(PATIENCE_SECONDS)
        yield _gauge("database_up", "Whether the database answered this scrape.", jobs is not None)
        if jobs:
            yield _gauge("jobs_waiting", "Jobs that are due, and not begun.", jobs.waiting)
            yield _gauge("jobs_longest_wait_seconds", "How long the oldest has.", jobs.longest_wait.total_seconds())
            yield _gauge("jobs_retried", "Jobs that were tried more than once, and are not done.", jobs.retried)


@contextmanager
def serving_metrics(home: Home) -> Iterator[Metrics | None]:
    """None unless the operator asked for them. Enter it before the jobs start, so that their failures are counted."""
    if home.settings.metrics_address is None:
        yield None
        return
    host, _, port = home.settings.metrics_address.rpartition(":")
    metrics = Metrics(home)
    try:
        server, _ = start_http_server(int(port), host.strip("[]"), metrics.registry)
    except OSError:
        raise Invalid(f"Cannot serve metrics on {host}:{port}. Choose another HEARTHKEEP_METRICS_ADDRESS.") from None
    log.info("Serving metrics at http://%s:%d/metrics", host, server.server_port)
    try:
        yield metrics
    finally:
        server.shutdown()
        server.server_close()


def _gauge(name: str, about: str, value: float) -> Metric:
    return GaugeMetricFamily(f"hearthkeep_{name}", about, value)


def _counter(name: str, about: str, value: float) -> Metric:
    return CounterMetricFamily(f"hearthkeep_{name}", about, value)


def _one_of(name: str, about: str, label: str, values: dict[str, bool]) -> Metric:
    gauge = GaugeMetricFamily(f"hearthkeep_{name}", about, labels=[label])
    for value, holds in values.items():
        gauge.add_metric([value], holds)
    return gauge
