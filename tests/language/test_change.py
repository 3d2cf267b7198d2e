import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.fit_revisions import FILE
from hearthkeep.language.change.figures import in_figures
from hearthkeep.language.change.judging import compare, open_question
from hearthkeep.language.change.signs import signs_of_change, signs_of_rewording
from hearthkeep.language.change.statements import read_statement
from hearthkeep.language.change.verdicts import Verdict

WORDS = """
I we my our the Milo Milo's sister is has not no never and but , . ? to from in at on instead of now actually um moved
stopped sold fixed broken likes hates key 3 ten half past May where it she keep swapped for back gave lives
"""
talk = st.lists(st.sampled_from(WORDS.split()), max_size=12).map(" ".join) | st.text(max_size=40)


def statement(text):
    return read_statement(text, {"milo"}, lambda mention: mention.name or f"{mention.owner}/{mention.relation}")


@pytest.mark.parametrize(
    ("spoken", "written"),
    [
        ("quarter past three", "3:15"),
        ("quarter to one", "12:45"),
        ("at six thirty pm", "at 18:30"),
        ("the third of November", "the November 3rd"),
        ("two hundred and fifty pounds", "£250"),
        ("three three nine one", "3391"),
    ],
)
def test_a_figure_is_the_same_however_it_is_said(spoken, written):
    assert in_figures(spoken) == in_figures(written)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("The freezer is at -18", "The freezer is at 18"),
        ("It is \N{MINUS SIGN}5 outside", "It is 5 outside"),
        ("Milo's blood type is A+", "Milo's blood type is A-"),
        ("Milo takes 2.5 ml", "Milo takes 25 ml"),
        ("The flight is at 7 am", "The flight is at 7 pm"),
        ("The filter is 16 by 25", "The filter is 25 by 16"),
        ("Milo takes vitamin D", "Milo takes vitamin A"),
        ("The password is otter456", "The password is otter456!"),
    ],
)
def test_a_sign_or_an_order_can_be_all_that_is_new(first, second):
    assert compare(statement(first), statement(second)) not in (Verdict.IDENTICAL, Verdict.REWORDED)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Milo takes 5 mg of warfarin", "Milo has gone up to 10 mg of ramipril"),
        ("Milo's inhaler is in the car", "Milo's inhaler sits in the car door now"),
        ("Milo loves the Tigers", "Milo has signed for the Rovers instead"),
        ("Milo's bike is in the shed", "Milo's bike pump has moved to the garage"),
    ],
)
def test_no_guess_is_made_about_health_feelings_or_another_subject(first, second):
    d, others = open_question(statement(first), statement(second))
    assert not signs_of_change(d, others)
    assert not signs_of_rewording(d)


def test_every_sign_has_a_weight():
    weights = json.loads(FILE.read_text(encoding="utf-8"))
    moved = open_question(statement("Milo has swimming on Tuesdays"), statement("Swimming has moved to Friday"))
    reworded, _ = open_question(statement("The choir meets on Tuesdays"), statement("Choir is on Tuesdays"))
    assert signs_of_change(*moved).keys() == weights["change"].keys()
    assert signs_of_rewording(reworded).keys() == weights["rewording"].keys()


@given(talk, talk)
def test_any_two_texts_can_be_compared_and_each_is_the_same_as_itself(first, second):
    compare(statement(first), statement(second))
    assert compare(statement(first), statement(first)) is Verdict.IDENTICAL
