import subprocess
import sys
from itertools import combinations
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.attribution import KINDS, by_groups, leave_one_out, score
from hearthkeep import find_causes


def needing(*causes):
    return lambda memories: any(set(cause).isdisjoint(memories) for cause in causes)


def test_it_is_imported_with_nothing_but_the_standard_library():
    program = (
        "import sys; before = set(sys.modules); from hearthkeep import find_causes\n"
        "print(*{name.split('.')[0] for name in set(sys.modules) - before} - sys.stdlib_module_names)"
    )
    assert (
        subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout
        == "hearthkeep\n"
    )


def test_memories_may_come_from_a_generator():
    assert find_causes(needing("b"), (letter for letter in "abc")).causes[0].memories == ("b",)


def test_memories_and_choices_can_be_anything():
    memories = [{"likes": "cheap"}, {"likes": "aisle"}, {"likes": "cheap"}]

    found = find_causes(lambda some: ["layover"] if {"likes": "cheap"} in some else ["nonstop"], memories)

    (cause,) = found.causes
    assert (found.choice, cause.instead, cause.positions) == (["layover"], ["nonstop"], (0, 2))
    assert [found.influence(position) for position in range(3)] == ["medium", "none", "medium"]
    assert 0.5 < cause.interval[0] < cause.agreement == 1


@given(st.lists(st.frozensets(st.integers(0, 14), min_size=1, max_size=4), max_size=3))
def test_every_minimal_set_of_a_steady_decider_is_found(causes):
    found = find_causes(needing(*causes), range(15), budget=2000)

    assert found.complete
    assert {frozenset(each.memories) for each in found.causes} == {c for c in causes if not any(o < c for o in causes)}


def test_a_cause_is_found_though_removing_any_other_memory_with_it_restores_the_choice():
    found = find_causes(lambda some: len(some) == 29 and 7 not in some, range(30), each_alone=True)

    assert [cause.memories for cause in found.causes] == [(7,)]


def test_a_choice_that_does_not_come_back_is_unstable():
    found = find_causes(lambda _: "b", range(5), choice="a")

    assert (found.stable, found.causes) == (False, ())
    assert all(not run.without for run in found.runs)


def test_the_toss_of_a_coin_is_seldom_blamed_on_a_memory():
    random = Random(0)

    assert sum(bool(find_causes(lambda _: random.random() < 0.5, range(20)).causes) for _ in range(200)) <= 6


def test_the_budget_is_kept_and_what_was_found_within_it_holds():
    found = find_causes(needing(*combinations(range(6), 3)), range(6), budget=80)

    assert (len(found.runs), found.complete) == (80, False)
    assert {len(cause.memories) for cause in found.causes} == {3}
    with pytest.raises(ValueError, match="at least one"):
        find_causes(bool, [], budget=0)


def test_a_search_that_is_carried_on_run_by_run_ends_as_one_that_never_stopped():
    def noisy(random):
        return lambda some: random.random() < 0.5 if random.random() < 0.15 else needing([2, 5])(some)

    whole, decide, runs = find_causes(noisy(Random(1)), range(9)), noisy(Random(1)), ()
    while not (found := find_causes(decide, range(9), budget=len(runs) + 1, earlier=runs)).complete:
        runs = found.runs

    assert found == whole


@pytest.mark.parametrize("kind", KINDS)
def test_planted_causes_are_found_among_fifty_memories_at_ten_percent_noise(kind):
    result = score(by_groups, KINDS[kind], 50, 0.1, trials=100)

    assert result.found >= 0.97 and result.innocent <= 0.01 and result.calls <= 75


def test_leaving_out_one_at_a_time_finds_nothing_when_either_of_two_suffices():
    assert score(leave_one_out, KINDS["either suffices"], 5, 0, trials=5).found == 0
