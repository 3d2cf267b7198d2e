from datetime import date, timedelta
from itertools import accumulate

import pytest

from benchmarks import reorders as benchmark
from hearthkeep.core.events.purchases import note_purchase
from hearthkeep.core.records.record import ACTION
from hearthkeep.features.habits.cycles import cycle_of
from tests.console import signed_in
from tests.family import bytes_in, sqlite_only
from tests.features.habits.steps import buy


def items(voice, **arguments):
    return [each["item"] for each in voice.call("suggest_reorders", **arguments).suggestions]


@pytest.mark.parametrize(
    ("gaps", "days"),
    [
        ([], None),
        ([14], None),
        ([14, 0, 0], None),
        ([14, 20], None),
        ([3, 40, 9, 65, 2, 30], None),
        ([5, 50, 8, 45], None),
        ([14, 14], 14),
        ([28, 33, 29], 30),
        ([300, 2, *[7] * 8], 7),
    ],
)
def test_only_steady_gaps_give_a_cycle(gaps, days):
    cycle = cycle_of(date(2025, 1, 1) + timedelta(n) for n in accumulate(gaps, initial=0))
    assert (cycle and cycle.days) == days


def test_cycles_beat_the_mean_gap_on_both_halves_of_a_real_shops_customers():
    folder = benchmark.shop() or pytest.skip("HEARTHKEEP_TEST_DATA holds no online_retail")
    for half, occasions in benchmark.occasions_by_half(folder).items():
        score = benchmark.score(occasions)
        assert score.ratio >= 1.35, half
        assert score.claimed >= 0.15, half


def test_a_suggestion_says_when_and_how_often_and_only_to_those_who_may_know(family):
    buy(family.ines, "Coffee beans", 20, 41, 62, 83)
    buy(family.ines, "Candles", 30, 60)

    result = family.ines.call("suggest_reorders")

    said = "Going by past orders, “Coffee beans” was last ordered on 18 February, and is ordered about every 3 weeks."
    assert result.speech == said
    assert result.suggestions == [
        {"item": "Coffee beans", "last_ordered": "2026-02-18", "cycle_days": 21, "due": "2026-03-11", "purchases": 4}
    ]
    assert items(family.raj) == items(family.kitchen) == []


@sqlite_only
def test_it_is_suggested_from_shortly_before_it_comes_round_until_a_turn_has_been_let_go(family):
    buy(family.ines, "Oats", 2, 16, 30, 44)
    days = ("2026-01-30", "2026-03-07", "today", "2026-03-19", "2026-04-10", "2026-04-20")
    assert [bool(items(family.ines, at=day)) for day in days] == [False, True, False, True, True, False]
    assert family.ines.call("suggest_reorders").later[0]["due"] == "2026-03-22"
    assert family.ines.call("suggest_reorders", at="whenever").status == "invalid"


def test_an_approved_order_counts_with_the_imported_ones_and_goes_with_its_action(family, clock):
    buy(family.ines, "Dog food", 28, 56, 84)
    action = family.ines.add("Order dog food", kind=ACTION)
    assert items(family.ines) == ["Dog food"]
    with family.home.database.write(family.household.id) as tx:
        note_purchase(action, "dog food", clock(), tx)
    assert items(family.ines) == []

    family.ines.forget(memory_id=action.id)

    assert items(family.ines) == ["Dog food"]


def test_a_forgotten_item_is_gone_and_only_later_purchases_count_again(family, clock):
    buy(family.ines, "Zyxquorl cream", 7, 14, 21)
    assert family.ines.recall("zyxquorl").status == "no_record"

    assert family.ines.forget(topic="zyxquorl").status == "forgotten"

    assert b"zyxquorl" not in bytes_in(family.home.settings.home)
    assert [buy(family.ines, "zyxquorl cream", 7, 14, audience=each) for each in ("me", "household", "Raj")] == [
        0,
        0,
        0,
    ]
    clock.advance(days=7)
    assert buy(family.ines, "Zyxquorl cream", 0, 14, 21) == 1


@sqlite_only
def test_the_page_lists_what_is_regular_and_erases_what_is_ticked(family):
    ines = signed_in(family, "Ines")
    assert "No purchases yet" in ines.get("/reorders")
    buy(family.ines, "Oats", 13, 27, 41, 55)
    buy(family.ines, "Candles", 30)
    page = ines.get("/reorders")
    assert "About due Oats Last ordered on 25 February, and about every 2 weeks." in page

    assert signed_in(family, "Raj").post("/reorders", do="ticked", ids=page.field("ids")).status == 422
    assert "Among 1 purchase, nothing" in ines.post("/reorders", do="ticked", ids=page.field("ids"))
