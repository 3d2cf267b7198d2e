"""A throwaway PostgreSQL that has pgvector, and a way to ask every question as if its household were cold."""

import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from benchmarks.postgres import Cluster, cluster
from hearthkeep.core.household.caller import Caller
from hearthkeep.core.search.cold import ColdStarts
from hearthkeep.core.search.finding import Findings, Query, find
from hearthkeep.core.search.skim import NeedsIndex
from hearthkeep.core.search.skimming import find_by_skimming
from hearthkeep.store.transaction import Transaction
from hearthkeep.surface.home import Home

_ROOT = Path(__file__).parent.parent


def binaries() -> Path:
    """Where scripts/install-pgvector puts them."""
    return Path(os.environ.get("HEARTHKEEP_TEST_PGVECTOR") or _ROOT / ".tools" / "postgres", "bin")


@contextmanager
def pgvector_cluster() -> Iterator[Cluster]:
    if subprocess.run([_ROOT / "scripts" / "install-pgvector"], check=False).returncode:
        raise SystemExit("PostgreSQL with pgvector could not be fetched.")
    with cluster(binaries(), shared_buffers="1GB", max_wal_size="2GB") as started:
        yield started


class AlwaysCold(ColdStarts):
    """It skims however small the household, whether or not its index is there. It loads none ahead of time."""

    def warm(self, household_id: str) -> None:
        pass

    def find(self, caller: Caller, query: Query, tx: Transaction) -> Findings:
        try:
            findings = find_by_skimming(caller, query, self._indexes, tx)
        except NeedsIndex:
            return find(caller, query, self._indexes, tx)
        self.skimmed += 1
        return findings


@contextmanager
def always_cold(home: Home) -> Iterator[AlwaysCold]:
    usual, cold = home.cold_starts, AlwaysCold(home.indexes, home.database)
    home.cold_starts = cold
    try:
        yield cold
    finally:
        home.cold_starts = usual
