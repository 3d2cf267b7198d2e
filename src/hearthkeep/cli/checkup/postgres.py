"""PostgreSQL: its settings that bear on keeping and on erasing, and pgvector."""

from collections.abc import Iterator

from sqlalchemy import text

from hearthkeep.core.search.pgvector import pgvector_schema
from hearthkeep.store.scrubbing import awaits_a_scrub, last_scrubbed
from hearthkeep.store.scrubbing.wal import kept_elsewhere
from hearthkeep.surface.checks import Finding
from hearthkeep.surface.home import Home

_TURNED_OFF = text(
    "SELECT name FROM pg_settings WHERE name IN ('fsync', 'full_page_writes', 'synchronous_commit') AND setting = 'off'"
)
_RISKS = {
    "current_setting('log_error_verbosity') <> 'terse'": (
        "An error in PostgreSQL's log may quote a row. Set log_error_verbosity to terse."
    ),
    "current_setting('wal_keep_size') <> '0'": "Old WAL is kept from the scrub. Set wal_keep_size to 0.",
    # Before PostgreSQL 15 there is no such role, and it takes the superuser, who is role 10.
    """NOT (has_function_privilege('pg_switch_wal()', 'EXECUTE') AND has_function_privilege('pg_ls_waldir()', 'EXECUTE')
    AND pg_has_role(coalesce(to_regrole('pg_checkpoint')::oid, 10), 'USAGE'))""": (
        "This role may not clear the WAL in a scrub. In this database, grant it the rights in docs/postgres.md."
    ),
}


def look_at_postgres(home: Home) -> Iterator[Finding]:
    if home.database.file:
        return
    with home.database.read() as tx:
        off = sorted(tx.execute(_TURNED_OFF).scalars())
        risks = [risk for condition, risk in _RISKS.items() if tx.execute(text(f"SELECT {condition}")).scalar()]
    if off:
        advice = f"Turn on {', '.join(off)}."
        yield Finding("durability", "warning", f"A power cut could lose what PostgreSQL has acknowledged. {advice}")
    else:
        yield Finding("durability", "ok", "PostgreSQL writes each commit to its disk before it answers.")
    risks += [left.detail for left in kept_elsewhere(home.database)]
    yield from (Finding("erasure", "warning", risk) for risk in risks)
    if not risks:
        yield Finding(
            "erasure", "ok", "PostgreSQL's settings keep no words from `hearthkeep scrub`. Run it each night."
        )


def look_at_the_scrub(home: Home) -> Iterator[Finding]:
    if home.database.file:
        return
    with home.database.read() as tx:
        waiting, at = awaits_a_scrub(tx), last_scrubbed(tx)
    if waiting:
        last = f"The last scrub was on {at:%Y-%m-%d at %H:%M} UTC." if at else "No scrub is on record."
        yield Finding("scrub", "warning", f"Erased words are still in PostgreSQL's files. {last} Run: hearthkeep scrub")
    else:
        yield Finding("scrub", "ok", "No erasure is waiting for a scrub.")


def look_for_pgvector(home: Home) -> Iterator[Finding]:
    if home.database.file:
        return
    with home.database.read() as tx:
        in_use = pgvector_schema(tx) is not None
    if in_use:
        yield Finding("pgvector", "ok", "pgvector can answer a household while its index loads.")
    else:
        waits = "so a household's first question waits for its index"
        yield Finding("pgvector", "off", f"pgvector is not in use, {waits}. To set it up, see docs/capacity.md.")
