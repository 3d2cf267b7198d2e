from datetime import UTC, date, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hearthkeep.language.mentions import Part, nicknames, read
from hearthkeep.language.phrasing import quotation, spoken_day
from hearthkeep.language.questions import read_question
from hearthkeep.language.words import sentences, split_words, terms


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("She bought the colours", "buying color"),
        ("Zoë’s CAFÉ", "zoe cafe"),
        ("allergies", "allergic"),
        ("the 3rd, at seven", "3 7"),
        ("Where's the torch?", "flashlights"),
    ],
)
def test_forms_of_a_word_are_one_term(one, other):
    assert terms(split_words(one)) == terms(split_words(other))


@pytest.mark.parametrize(
    ("text", "subjects"),
    [
        ("colm has borrowed our ladder", ["colm"]),
        ("joy is afraid of the dark", ["joy"]),
        ("Pepper the cat hides upstairs", ["pepper"]),
        ("Priya and I got married in June", ["priya", "<speaker>"]),
        ("my brother rich keeps bees", ["rich"]),
        ("Dr. Joan Pell's office is in town", ["joan pell"]),
        ("Gran says Otto is ill", ["otto"]),
        ("Otto is scared of Lou", ["otto"]),
        ("School finishes at three", []),
        ("Life's too short", []),
        ("The dog lead is by the door", []),
        ("Tuesday is bin day", []),
    ],
)
def test_a_sentence_shows_whom_it_is_about_with_or_without_capitals(text, subjects):
    assert [mention.name for mention in read(text).mentions if mention.part is Part.SUBJECT] == subjects


@pytest.mark.parametrize(
    ("text", "names"),
    [("who will feed biscuit", ["biscuit"]), ("Will has the biscuit tin", ["will"]), ("we leave in April", [])],
)
def test_a_known_name_can_still_be_an_ordinary_word(text, names):
    assert [mention.name for mention in read(text, {"will", "biscuit", "april"}).mentions] == names


@pytest.mark.parametrize(
    ("text", "pairs"),
    [
        ("We call Margaret Peggy", [("peggy", "margaret")]),
        ("The kids call me Nana", [("nana", "<speaker>")]),
        ("Mel is short for Melanie", [("mel", "melanie")]),
        ("I need to call Otto back", []),
        ("Call Otto Tuesday", []),
        ("Mum is tired", []),
    ],
)
def test_a_nickname_is_taken_only_from_words_that_give_one(text, pairs):
    assert nicknames(read(text)) == pairs


def test_a_title_does_not_end_a_sentence():
    assert sentences("See Dr. Pell at 3. Take 2.5 mg!\nOk") == ["See Dr. Pell at 3.", "Take 2.5 mg!", "Ok"]


def test_days_are_spoken_as_people_say_them():
    days = [date(2026, 3, 10), date(2026, 3, 9), date(2026, 3, 6), date(2026, 3, 3), date(2023, 5, 8)]
    assert [spoken_day(day, days[0]) for day in days] == [
        "today",
        "yesterday",
        "on Friday",
        "on 3 March",
        "on 8 May 2023",
    ]


PIECES = "my Mum's sister is called I Dr. Lou the dog 's , ? \n 花生 \u0301 ’ said not call me".split(" ")


@given(st.text(min_size=1) | st.lists(st.sampled_from(PIECES), min_size=1).map(" ".join))
def test_any_text_can_be_read_as_a_statement_and_as_a_question(text):
    reading = read(text, {"lou"})
    assert len(reading.named) == len(reading.words)
    assert isinstance(reading.nameless, str)
    assert all(nick != name for nick, name in nicknames(reading))
    assert read_question(text, {"lou"}, datetime(2026, 3, 10, tzinfo=UTC)).reading == reading
    assert len(quotation(text, 8, {"dog"}).split()) <= 8
