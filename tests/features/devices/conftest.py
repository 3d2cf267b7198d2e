import pytest

from tests.family import Family
from tests.home_assistant import home_assistant as home_assistant
from tests.loopback import Receiver, running


@pytest.fixture
def receiver():
    with running(Receiver()) as server:
        yield server


@pytest.fixture
def family(open_home, home_assistant, receiver):
    """Its server may reach the two mocks."""
    return Family.move_in(open_home(settings={"allowed_destinations": f"{home_assistant.address},{receiver.address}"}))
