import random
from functools import cache, partial

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks import fit_requests, requests
from hearthkeep.core.search.meanings import NO_MODEL, Meanings
from hearthkeep.language.requests import FITTED_TO, KINDS, Activity, Sure, asks_for, read_activity, spends_money
from hearthkeep.language.requests.likelihood import WEIGHTS
from hearthkeep.settings import DEFAULT_MODEL

# What a rule restricts, and then requests that are that, that may be, and that are not. All are model-written.
CASES = {
    "music": (
        "put on some jazz | play Adele | Alexa, could you play the Beatles? | some reggae please | sing me a lullaby"
        " | turn off the lights and play a song | lights off, music on | don't stop the music | turn the music up"
        " | when I get home play some blues | play the Minecraft soundtrack | put on some quiet music"
        " | stop the podcast play some rock | is it ok if I put Mozart on",
        "play Frozen | turn on the radio | stop this song and play Jolene",
        "no music please | stop the music"
        " | turn the music down a bit | pause | music off | who sings this song? | I love this song"
        " | remind me to play some jazz | play Minecraft | play a podcast about music | put on the kettle"
        " | text Sam to play some music | don't play music | turn on the music room lights | buy the new album"
        " | turn off the lights and the music | stop playing jazz | tell me a joke | set a timer for ten minutes",
    ),
    "games": (
        "play Minecraft | let's play chess | turn on the Xbox | start Fortnite | can I play a game",
        "",
        "play Adele | buy a game for Lou | who won the game? | quit Roblox | play Game of Thrones",
    ),
    "screens": (
        "put on Bluey | play Roblox | open TikTok | can I use the iPad | turn on the TV and the lights | watch a film",
        "play Frozen | play a game",
        "play Adele | turn the TV off | turn on the TV room lamp | read me a story",
    ),
    "deliveries": (
        "order a pizza | order more dog food | buy batteries on Amazon | have some flowers delivered | get a takeaway",
        "",
        "order a taxi | where is my order? | cancel my order | add milk to the shopping list | put beer on the list",
    ),
    "takeaway": ("order a curry from the Taj | get me a pizza", "", "order toilet paper | how do I make a pizza?"),
    "spending": (
        "book a taxi | buy a kite | pay the gas bill | send Lou $20 | get me an Uber down to the pier | book a flight",
        "",
        "how much is a taxi? | remind me to pay the gas bill | call Grandma | play 50 Cent | turn on the lights",
    ),
    "calls or texts": ("call Grandma | text Sam that I'm late | send Mum a message", "", "call a taxi | hang up"),
    "the lights": ("lights on | turn on the lamp down the hall", "", "dim the lights | lights out | order light bulbs"),
    "the heating": ("turn up the heating | set the thermostat to 23", "", "turn the heating down | heat the oven"),
    "unlock the doors": ("unlock the front door | open the garage", "", "lock the door | is the door locked?"),
    "use the oven": ("preheat the oven to 200 | turn on the stove", "", "turn off the oven | set an oven timer"),
    "noise": ("run the dishwasher | vacuum the hall | volume up | play jazz", "turn on the TV", "volume down"),
    "sweets": ("order some Haribo | buy chocolate", "", "order sweet potatoes | add chocolate to the list"),
    "alcohol": ("order a pizza and six beers | buy wine", "", "order ginger beer | play Red Red Wine"),
    "fizzy drinks": ("order some Coke | buy fizzy drinks | get me a soda", "", "order milk | is Coke bad for you?"),
    "Minecraft": ("play Minecraft | open minecraft", "", "play Adele | quit Minecraft"),
    "scary movies": ("put on a scary film", "watch a movie", "play Adele"),
    "use the sauna": ("turn on the sauna", "", "turn off the sauna | turn on the lights"),
    "turn off the freezer": ("switch the freezer off", "", "turn on the freezer | turn off the TV"),
}


@pytest.fixture(scope="module")
def fitted(embedder):
    meanings = Meanings(DEFAULT_MODEL, lambda *_: embedder)
    meanings.load(download=False)
    return cache(meanings.fitted)


@pytest.fixture(params=["with the model", "with none"])
def meaning(request):
    return request.getfixturevalue("fitted") if request.param == "with the model" else None


@pytest.mark.parametrize("words", CASES)
def test_a_request_is_the_activity_or_may_be_or_is_not(words, meaning):
    wanted = {
        request: sure
        for sure, listed in zip((Sure.YES, Sure.PERHAPS, Sure.NO), CASES[words], strict=True)
        for request in filter(None, listed.split(" | "))
    }
    assert {request: asks_for(read_activity(words), request, meaning) for request in wanted} == wanted


@pytest.mark.parametrize(
    ("kind", "request_"),
    [
        ("music", "play Creep by Stone Temple Pilots"),
        ("heating", "brr, I'm so cold"),
        ("rides", "have a car collect me"),
    ],
)
def test_meaning_catches_what_no_list_has(kind, request_, fitted):
    assert asks_for(KINDS[kind], request_, fitted) >= Sure.PERHAPS


def test_with_no_model_an_unknown_title_is_asked_about():
    assert {asks_for(KINDS[kind], "play Zorblax", None) for kind in ("music", "tv", "games")} == {Sure.PERHAPS}


def test_an_order_for_something_unknown_spends_money_whatever_it_is(meaning):
    assert spends_money("order a zorblax", meaning) is Sure.YES


@pytest.mark.parametrize(
    ("words", "spoken", "is_known"),
    [
        ("music", "music", True),
        ("playing any music", "music", True),
        ("listen to the radio", "the radio", True),
        ("play games or watch the telly", "games or TV", True),
        ("play video games", "video games", True),
        ("screen time", "screens", True),
        ("order takeaway", "takeaway food", True),
        ("order food", "takeaway food", True),
        ("buy anything", "spending", True),
        ("make phone calls", "calls", True),
        ("go online", "the internet", True),
        ("turn on the A/C", "the air conditioning", True),
        ("buying alcohol", "alcohol", True),
        ("TV, sweets or fizzy drinks", "TV, sweets or fizzy drinks", False),
        ("loud music", "loud music", False),
        ("buy games", "buy games", False),
        ("rock and roll", "rock and roll", False),
        ("turn off the heating", "turn off the heating", False),
    ],
)
def test_an_activity_is_read_back_no_wider_than_it_was_said(words, spoken, is_known):
    activity = read_activity(words)
    assert (activity.spoken, activity.is_known) == (spoken, is_known)
    assert Activity.from_stored(activity.stored) == activity


@pytest.mark.parametrize("words", ["", " ?! ", "it", "do that", "anything", "the"])
def test_words_that_name_nothing_are_no_activity(words):
    assert read_activity(words) is None


def test_every_kind_is_read_from_the_way_it_is_spoken():
    assert {name: read_activity(kind.spoken) for name, kind in KINDS.items()} == KINDS


@given(
    st.lists(st.sampled_from("play on off and the music if i order list , . to $5 don't 音楽 me".split())).map(" ".join)
)
def test_any_run_of_words_gets_an_answer(words):
    assert asks_for(read_activity(words) or KINDS["noise"], words, None) in Sure


def test_only_the_model_that_the_weights_were_fitted_to_is_used(embedder):
    others = [Meanings(NO_MODEL), Meanings("another/model", lambda *_: embedder)]
    for meanings in others:
        meanings.load(download=False)
    assert [meanings.fitted for meanings in (*others, Meanings(DEFAULT_MODEL))] == [None] * 3
    assert FITTED_TO == DEFAULT_MODEL


def test_the_weights_have_a_row_for_each_group_of_examples():
    rows = WEIGHTS.read_text(encoding="utf-8").splitlines()[1:]
    assert [row.split("\t")[0] for row in rows] == list(fit_requests.examples())


def test_a_rule_against_music_catches_real_requests_and_spares_the_unrelated(fitted):
    asked = requests.requests() or pytest.skip("HEARTHKEEP_TEST_DATA names no folder with hwu64 in it")
    sample = {*filter(requests.MUSIC.means, asked), *random.Random(5).sample(asked, 1000)}
    score = requests.score(requests.MUSIC, list(sample), partial(requests.judge, fitted))
    assert score.caught >= 0.96
    assert score.unrelated_blocked <= 0.005
    assert score.unrelated_asked <= 0.02
