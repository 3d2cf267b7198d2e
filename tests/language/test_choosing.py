from statistics import mean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.decisions import CASES, NOW, Case, cases_in, is_right
from hearthkeep.core.search.meanings import Meanings
from hearthkeep.language.choosing import Said, Scales, read_offer
from hearthkeep.settings import DEFAULT_MODEL


def pull(memory, *options):
    return Scales(Said("Pick one", NOW), options, "USD", "US").pull_of(Said(memory, NOW))


@pytest.mark.parametrize("name", ["development", "second", "third", "fourth", "fifth"])
def test_most_model_written_decisions_are_right_with_no_embedding_model(name):
    assert mean(map(is_right, cases_in(CASES / f"{name}.txt"))) >= 0.88


def test_the_embedding_model_matches_what_the_lists_do_not_know(embedder):
    meanings = Meanings(DEFAULT_MODEL, lambda *_: embedder)
    meanings.load(download=False)
    case = Case(
        "Pick an outing",
        ["I love astronomy"],
        ["Pottery class", "Stargazing with telescopes"],
        "Stargazing with telescopes",
    )

    assert (is_right(case), is_right(case, meanings.fitted)) == (False, True)


@pytest.mark.parametrize(
    ("option", "figures"),
    [
        ("$1,289.50, 2 stops, 11h05", {"price": 1289.5, "stops": 2, "minutes": 665}),
        ("Nonstop, an hour and a half, free", {"price": 0, "stops": 0, "minutes": 90}),
        ("Rated 4.6, 800 m away, 1.2 kg", {"stars": 4.6, "metres": 800, "grams": 1200}),
        ("Thu 2:30pm", {"clock": 870, "moment": 2 * 1440 + 870}),
    ],
)
def test_an_options_figures_are_read_in_units_that_compare(option, figures):
    assert read_offer(option, NOW, "USD").figures == figures


@pytest.mark.parametrize(
    "memory",
    [
        "I'm not allergic to cashews",
        "I used to love cashews",
        "Do I like cashews?",
        "The cashews are in the top cupboard",
        "The bins go out on Friday night",
        "I never spend more than $20 on a flight",
        "Amount due: $20, within 14 days",
        "The boiler repair cost over $20",
        "I like expensive perfume",
        "I love long walks",
        "I must renew my passport soon",
    ],
)
def test_what_is_no_present_wish_about_such_things_has_no_pull(memory):
    assert not any(pull(memory, "Cashew dinner, Friday 8pm, $30", "Soup dinner, Monday 8pm, $10"))


def test_a_clear_saving_outweighs_a_dislike_and_not_a_hatred():
    options = ("Direct, $350", "Overnight layover, $290", "Direct, first class, $1,900")

    def for_the_layover(memory):
        direct, layover, _ = pull(memory, *options)
        return layover - direct

    assert -for_the_layover("I hate layovers") > for_the_layover("I like cheap fares")
    assert for_the_layover("I like cheap fares") > -for_the_layover("I dislike layovers") > 0
    assert for_the_layover("I hate sleeping in airports") < 0


def test_what_is_someones_own_is_not_taken_for_a_dislike():
    assert pull("Sushi is my usual order", "Sushi", "Soup")[0] >= 0


def test_an_allergy_outweighs_a_love_which_outweighs_a_dislike():
    allergy, love, dislike = (
        pull(f"{words} prawns", "Prawns", "Soup")[0] for words in ("I'm allergic to", "I love", "I dislike")
    )

    assert -allergy > love > -dislike > 0


_PIECES = "I never|love|no|not|more than|$0|$5|0 km|3 stars|before 9|Fridays|31 Feb|"
_PIECES += "cheap|free|-free|,|(|and|than|vegan|9999-12-31|é茶"
_TEXT = st.lists(st.sampled_from(_PIECES.split("|")), min_size=1, max_size=7).map(" ".join)


@settings(max_examples=150)
@given(_TEXT, _TEXT, st.lists(_TEXT, min_size=1, max_size=3))
def test_any_words_give_a_pull_for_each_option(request, memory, options):
    scales = Scales(Said(request, NOW), options, "USD", "US")

    assert len(scales.pull_of(Said(memory, NOW))) == len(scales.pull_of_the_request()) == len(options)
