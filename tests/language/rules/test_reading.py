from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hearthkeep.language.rules.noticing import looks_like_rule
from hearthkeep.language.rules.reading import read_rule
from hearthkeep.language.rules.schedule import Schedule
from hearthkeep.language.rules.speaking import spoken_rule
from hearthkeep.language.rules.unclear import Unclear

MEMBERS = {name: name for name in ("Ines", "Raj", "Gran", "Milo", "Dana")}
NAMES = MEMBERS | dict.fromkeys(("i", "me", "Mum"), "Ines")

_LINES = Path(__file__).with_name("phrasings.txt").read_text(encoding="utf-8").splitlines()
PHRASINGS = dict(line.split(" => ") for line in _LINES if line and not line.startswith("#"))
CLEAR = [text for text, meaning in PHRASINGS.items() if meaning != "unclear"]


def meaning_of(text):
    try:
        return spoken_rule(read_rule(text, NAMES, "USD"), MEMBERS)
    except Unclear:
        return "unclear"


def test_each_phrasing_means_what_it_must():
    assert {text: meaning_of(text) for text in PHRASINGS} == PHRASINGS


def test_a_transcript_without_capitals_or_apostrophes_means_the_same():
    heard = {text: text.lower().replace("n't", "nt").rstrip(".") for text in CLEAR}
    assert [text for text in CLEAR if meaning_of(heard[text]).lower() != PHRASINGS[text].lower()] == []


@pytest.mark.parametrize(
    "condition",
    ["until homework is done", "when Gran is asleep", "upstairs", "for over an hour", "on birthdays", "if it rains"],
)
def test_no_rule_is_understood_without_a_condition_that_was_added_to_it(condition):
    assert [text for text in CLEAR if meaning_of(f"{text.rstrip('.')} {condition}") != "unclear"] == []


@pytest.mark.parametrize(
    ("text", "missing"),
    [
        ("no TV until homework is done", "can't tell when “until homework is done” is"),
        ("only an hour of games a day", "can't keep count"),
        ("never spend more than $100 a week", "can't keep count"),
        ("no TV in the bedroom", "can't tell where"),
        ("Otto can't watch TV", "don't know who “Otto” is"),
        ("no TV after 8 and no games before 4", "one at a time"),
        ("not after 9", "didn't hear what it restricts"),
    ],
)
def test_an_unclear_rule_says_what_was_missing(text, missing):
    with pytest.raises(Unclear, match=missing):
        read_rule(text, NAMES, "USD")


def test_a_name_may_be_two_words_or_also_a_word_of_the_grammar():
    names = {"may": "1", "mary ann": "2"}
    assert read_rule("May may not watch TV", names, "USD").people.named == {"1"}
    assert read_rule("no TV for mary ann", names, "USD").people.named == {"2"}
    assert read_rule("the kids may not watch TV", names, "USD").people.named == {"children"}


def test_a_schedule_is_stored_without_loss():
    for text in CLEAR:
        schedule = read_rule(text, NAMES, "USD").schedule
        again = Schedule.from_stored(schedule.stored)
        assert (set(again.during), set(again.spared)) == (set(schedule.during), set(schedule.spared))


@settings(max_examples=400)
@given(st.lists(st.sampled_from(sorted({word for text in PHRASINGS for word in text.split()})), max_size=9) | st.text())
def test_any_words_at_all_are_either_read_back_or_unclear(words):
    text = words if isinstance(words, str) else " ".join(words)
    assert looks_like_rule(text, NAMES) in (True, False)
    with suppress(Unclear):
        assert spoken_rule(read_rule(text, NAMES, "USD"), MEMBERS).startswith("No ")


def test_a_rule_is_noticed_among_things_that_are_told():
    rules = [
        "No music after 9:30 on school nights",
        "the kids can't play games before 4",
        "never spend more than $50 without asking",
        "no deliveries on Sundays",
        "no TV until homework is done",
        "Milo is not allowed to watch TV",
        "Milo isn't allowed Minecraft on school nights",
        "House rule: shoes off at the door",
    ]
    assert [text for text in rules if not looks_like_rule(text, MEMBERS)] == []


def test_an_ordinary_fact_is_not_taken_for_a_rule():
    facts = [
        "Milo can't eat peanuts",
        "Milo is not allowed peanuts",
        "Gran can't hear the TV",
        "Gran can't watch TV without her glasses",
        "I never watch TV",
        "Raj doesn't drink alcohol",
        "No school on Friday",
        "No deliveries on Friday",
        "No news from Lou",
        "No news",
        "Don't forget to order takeaway on Fridays",
        "I can't play games on Tuesdays",
        "The TV can't connect to the wifi",
        "We never spend more than $50 on wine",
        "Only Raj knows the wifi password",
        "Milo needs permission for the school trip",
        "No parking on Tuesdays",
    ]
    assert [text for text in facts if looks_like_rule(text, MEMBERS)] == []
