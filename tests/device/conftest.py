from contextlib import nullcontext

import pytest

from tests.device.steps import gadgets


@pytest.fixture
def open_gadget(family, tmp_path, sqlite, monkeypatch):
    """The server's background threads stay still, so that nothing happens between a test's steps."""
    monkeypatch.setattr("hearthkeep.server.app.working", lambda home, jobs: nullcontext())
    with gadgets(family.home, tmp_path, sqlite) as opened:
        yield opened


@pytest.fixture
def kitchen(open_gadget, family):
    return open_gadget("kitchen").connect(family)


@pytest.fixture
def laptop(open_gadget, family):
    return open_gadget("laptop").connect(family, "Ines")
