import pytest

from tests.family import Family
from tests.receivers import receivers

__all__ = ["receivers"]


@pytest.fixture
def family(open_home, receivers, monkeypatch):
    """A family whose operator has opened loopback, where the receivers are."""
    monkeypatch.setenv("HEARTHKEEP_ALLOWED_DESTINATIONS", "127.0.0.1")
    return Family.move_in(open_home())
