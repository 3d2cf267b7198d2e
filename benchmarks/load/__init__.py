"""Many households and many clients on one server, and what that says of a hundred times as many."""

from math import ceil

import numpy as np

from benchmarks.load.crowd import Heard
from benchmarks.load.running import Outcome, Plan, run
from benchmarks.pgvector import pgvector_cluster

# The assumptions that docs/capacity.md states.
HOUSEHOLDS = 100_000
CONVERSATIONS_A_DAY = 12
BUSIEST_HOUR = 0.15
BUSY = 0.5
MINUTES_KEPT = 10


def main(plan: Plan = Plan()) -> None:  # noqa: B008 - it is frozen
    print(
        f"{plan.households:,} households on PostgreSQL with pgvector: one in ten of {plan.large:,} records, "
        f"the rest of {plan.small:,}. One server, with {plan.megabytes} MB for indexes.",
        flush=True,
    )
    with pgvector_cluster() as postgres:
        outcome = run(postgres, postgres.url, plan)
    _print_latencies(f"{plan.clients} clients", outcome.crowd)
    _print_latencies("1 client", outcome.alone)
    _print_costs(outcome)
    _print_projection(outcome, plan.assumed)
    if outcome.strays or outcome.failures:
        raise SystemExit(f"{outcome.strays} records went astray. The first failures: {outcome.failures[:3]}")


def _print_latencies(who: str, heard: Heard) -> None:
    calls = len(heard.calls)
    print(f"  {who}: {calls:,} tool calls in {heard.seconds:.0f} s, {calls / heard.seconds:.0f} a second")
    for name, taken in {"all tools": heard.calls, **dict(sorted(heard.taken.items()))}.items():
        median, high, highest = np.percentile(taken, [50, 95, 99])
        print(f"    {name:<14} {len(taken):>6,}   median {median:6.0f} ms   p95 {high:6.0f} ms   p99 {highest:6.0f} ms")


def _print_costs(outcome: Outcome) -> None:
    during, end, talks, cold = outcome.during, outcome.at_end, outcome.crowd.conversations, outcome.cold_start
    loads = during["index_evictions_total"] + during["indexes"]
    server, database, clients = (
        1000 * during[name] / len(outcome.crowd.calls)
        for name in ("process_cpu_seconds_total", "database_cpu", "clients_cpu")
    )
    print(
        f"  Failed calls: {len(outcome.failures)}. Of {outcome.memories_checked:,} records in replies, "
        f"{outcome.strays} were another household's.\n"
        f"  With all clients: {len(talks):,} conversations of {len(set(talks)):,} households, {loads:,.0f} index loads "
        f"({loads / len(talks):.0%} of conversations), {during['index_evictions_total']:,.0f} evictions, "
        f"{during['cold_answers_total']:,.0f} recalls through pgvector.\n"
        f"  CPU for a tool call: server {server:.1f} ms, database {database:.1f} ms, clients {clients:.1f} ms.\n"
        f"  Memory: {end['indexes']:.0f} indexes, estimated at {end['index_bytes'] / 1e6:.0f} MB. Resident "
        f"{outcome.at_start['process_resident_memory_bytes'] / 1e6:.0f} MB at the start, "
        f"{outcome.most_megabytes:.0f} MB at most.\n"
        f"  A record: {outcome.disk_bytes_a_record:,.0f} bytes on disk, {cold.index_bytes:,.0f} in an index. "
        f"Of a cold start: server {cold.server_seconds * 1000:.2f} ms, database {cold.database_seconds * 1000:.3f} ms."
    )


def _print_projection(outcome: Outcome, records: int) -> None:
    """Every conversation pays for its calls as measured, and for a cold start of a whole household on top."""
    during, cold, held = outcome.during, outcome.cold_start, len(outcome.crowd.conversations)
    rate = HOUSEHOLDS * CONVERSATIONS_A_DAY * BUSIEST_HOUR / 3600

    def cores(cpu: str, starting: float) -> tuple[int, str]:
        calls, start = during[cpu] / held, records * starting
        needed = ceil(rate * (calls + start) / BUSY)
        return needed, f"{rate:.0f} x ({calls:.3f} s of calls + {start:.3f} s of cold start) / {BUSY} = {needed}"

    servers, working = cores("process_cpu_seconds_total", cold.server_seconds)
    index = records * cold.index_bytes / 1e6
    indexes, besides = rate * 60 * MINUTES_KEPT * index, outcome.most_megabytes - outcome.at_end["index_bytes"] / 1e6
    print(
        f"For {HOUSEHOLDS:,} households of {records:,} records, in the busiest hour:\n"
        f"  conversations   {rate:.0f} a second, or {rate * len(outcome.crowd.calls) / held:.0f} tool calls\n"
        f"  server cores    {working}\n"
        f"  index memory    {rate:.0f} x {60 * MINUTES_KEPT} s x {index:.1f} MB = {indexes / 1000:.0f} GB\n"
        f"  each server     {indexes / servers:,.0f} MB of indexes + {besides:.0f} MB\n"
        f"  database cores  {cores('database_cpu', cold.database_seconds)[1]}\n"
        f"  database disk   {HOUSEHOLDS * records * outcome.disk_bytes_a_record / 1e9:,.0f} GB"
    )
