import pytest

from tests.family import Family
from tests.features.enriching.steps import FACTS


@pytest.fixture
def family(open_home, provider):
    """With a model on their own machine, which finds the facts of TALK in whatever it is given."""
    provider.answer = {"facts": FACTS}
    return Family.move_in(open_home(settings=provider.as_model()))
