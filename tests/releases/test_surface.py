"""What a release made public stays. surface.py wrote it down."""

import pytest

from tests.releases.surface import FOLDER, breaches, read, surface, written

RELEASED = read("tool recall\n  takes: limit query\n  requires: query\n  gives: memories\ntool reflect\n")


def test_every_name_that_was_released_is_still_there_and_asks_no_more(tmp_path):
    now, releases = surface(tmp_path), sorted(FOLDER.glob("*/surface.txt"))
    assert releases
    assert [each for release in releases for each in breaches(read(release.read_text(encoding="utf-8")), now)] == []
    assert {key: names for key, names in read(written(now)).items() if names} == {k: v for k, v in now.items() if v}


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({("tool recall", "takes"): {"limit", "query", "tags"}, ("tool new", "requires"): {"text"}}, []),
        ({("tool recall", "requires"): set()}, []),
        ({("tool recall", "gives"): {"results"}}, ["tool recall no longer gives memories"]),
        ({("tool recall", "requires"): {"limit", "query"}}, ["tool recall now requires limit"]),
        ({("tool reflect", "requires"): {"date"}}, ["tool reflect now requires date"]),
        ({("tool reflect", "takes"): None}, ["tool reflect is gone"]),
    ],
)
def test_additions_pass_while_a_removal_a_rename_or_a_new_demand_does_not(change, said):
    assert breaches(RELEASED, {key: names for key, names in (RELEASED | change).items() if names is not None}) == said
