import gc
import os
from contextlib import ExitStack, closing

import pytest
from hypothesis import settings as hypothesis_settings

from hearthkeep.core.search.meanings import NO_MODEL, Meanings
from hearthkeep.features import load_features
from hearthkeep.outside.embedder import OnnxEmbedder
from hearthkeep.settings import DEFAULT_MODEL, Settings
from hearthkeep.surface.home import Home
from tests.chromium import launched_chromium
from tests.databases import Postgres, Sqlite
from tests.family import FakeClock, Family
from tests.processes import Machine
from tests.providers import KEY, mock_provider

os.environ["AWS_EC2_METADATA_DISABLED"] = "true"
for name in [name for name in os.environ if name.startswith("HEARTHKEEP_") and "_TEST_" not in name]:
    del os.environ[name]

hypothesis_settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
hypothesis_settings.register_profile("long", max_examples=2000, derandomize=False, database=None, deadline=None)
hypothesis_settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="count a skipped test as failed")


def pytest_collection_finish():
    """All that has been imported stays, so the collector need not search it again and again."""
    gc.freeze()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.skipped and item.config.getoption("--no-skips"):
        report.outcome, report.longrepr = "failed", f"No test may be skipped here: {report.longrepr[-1]}"
    return report


@pytest.fixture(scope="session")
def anyio_backend():
    return "asyncio"


@pytest.fixture(scope="session")
def embedder():
    try:
        return OnnxEmbedder(DEFAULT_MODEL, download=True)
    except OSError:
        pytest.skip(f"the embedding model {DEFAULT_MODEL} could not be downloaded")


@pytest.fixture
def clock():
    return FakeClock()


@pytest.fixture(scope="session")
def sqlite(tmp_path_factory):
    return Sqlite(tmp_path_factory.mktemp("sqlite"))


@pytest.fixture(scope="session")
def postgres(tmp_path_factory):
    url = os.environ.get("HEARTHKEEP_TEST_POSTGRES") or pytest.skip("HEARTHKEEP_TEST_POSTGRES names no PostgreSQL")
    with closing(Postgres(tmp_path_factory.mktemp("postgres"), url)) as databases:
        yield databases


@pytest.fixture(params=["sqlite", "postgres"])
def new_database(request):
    """Gives the URL of an empty database, `blank()` or with its tables `ready(home)`. For SQLite that is None."""
    databases = request.getfixturevalue(request.param)
    yield databases
    databases.tidy()


@pytest.fixture
def open_home(tmp_path, clock, new_database):
    """Opens a home. The same name opens the same data again, as a second process or a restart would."""
    urls = {}
    with ExitStack() as stack:

        def opened(name="home", *, embedder=None, model=DEFAULT_MODEL, extra=(), settings=None, blank=False):
            if name not in urls:
                urls[name] = new_database.blank() if blank else new_database.ready(tmp_path / name)
            meanings = Meanings(model, lambda *_: embedder) if embedder else Meanings(NO_MODEL)
            chosen = Settings(home=tmp_path / name, database_url=urls[name], **settings or {})
            given = None if "embedding_model" in chosen.model_fields_set else meanings
            home = stack.enter_context(Home(chosen, [*load_features(), *extra], clock=clock, meanings=given))
            home.meanings.load(download=False)
            return home

        yield opened


@pytest.fixture
def family(open_home):
    """A family whose search goes by keyword."""
    return Family.move_in(open_home())


@pytest.fixture
def family_with_model(open_home, embedder):
    return Family.move_in(open_home(embedder=embedder))


@pytest.fixture
async def chromium():
    """A real browser, for tests marked anyio. `await chromium.new_page()` has cookies of its own."""
    async with launched_chromium() as browser:
        yield browser


@pytest.fixture
def machine(tmp_path, new_database):
    """The real command line, in processes of its own."""
    return Machine(tmp_path, new_database.blank())


@pytest.fixture
def provider(monkeypatch):
    """Every model provider at once, on loopback. Whatever accounts this machine has are out of reach meanwhile."""
    for name in [name for name in os.environ if name.startswith(("AWS_", "GOOGLE_", "GEMINI_", "OPENAI_"))]:
        monkeypatch.delenv(name)
    with mock_provider() as mock:
        aws = {"ACCESS_KEY_ID": KEY, "SECRET_ACCESS_KEY": KEY, "DEFAULT_REGION": "us-east-1", "ENDPOINT_URL": mock.url}
        aws |= {"EC2_METADATA_DISABLED": "true", "CONFIG_FILE": os.devnull, "SHARED_CREDENTIALS_FILE": os.devnull}
        for name, value in aws.items():
            monkeypatch.setenv(f"AWS_{name}", value)
        yield mock
