import pytest

from benchmarks.check_ins import Post
from tests.features.care.days.steps import settle_in


@pytest.fixture
def post(clock, monkeypatch):
    """What would have been sent. Real sending has its own tests, and starts a process for each message."""
    post = Post(clock)
    monkeypatch.setattr("hearthkeep.features.messages.jobs.send", post.send)
    return post


@pytest.fixture
def family(open_home, post):
    return settle_in(open_home())
