import pytest

from tests.console import signed_in
from tests.oauth import Assistant, running


@pytest.fixture
def server(family):
    with running(family.home) as server:
        yield server


@pytest.fixture
def ines(family):
    return signed_in(family, "Ines")


@pytest.fixture
def claude(server):
    return Assistant.registered(server)
