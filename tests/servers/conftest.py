import pytest

from benchmarks.postgres import cluster, newest_binaries, pgbouncer, pgbouncer_program
from tests.servers.steps import Databases


@pytest.fixture(scope="session")
def own(tmp_path_factory):
    """A cluster that no other test writes to, whose files may be searched and whose settings may be changed."""
    if not (newest_binaries() and pgbouncer_program()):
        pytest.skip("PostgreSQL's programs or PgBouncer are not installed")
    with cluster(fsync="off", autovacuum="off") as started, pgbouncer(started.url, pool_size=4) as pooled:
        yield Databases(started, pooled, tmp_path_factory.mktemp("template"))
