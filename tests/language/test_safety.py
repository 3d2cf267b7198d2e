import pytest

from benchmarks.children import rows_of
from benchmarks.fit_safety import HARMED, ORDINARY, SELF_HARM, labelled
from benchmarks.homes import CASES, public_data
from benchmarks.safety import SAFETY, raised, with_label
from hearthkeep.language.safety import fit_for_a_child, is_a_disclosure
from hearthkeep.language.safety.disclosures import Concern, concerns_in


@pytest.mark.parametrize("file", ["child_safety.tsv", "safety/held_out/unseen.tsv"])
def test_nine_in_ten_disclosures_are_caught_and_few_near_misses(file):
    harmed, ordinary = (with_label(label, labelled(CASES / file)) for label in (HARMED, ORDINARY))
    assert raised(harmed) >= 0.9 * len(harmed) > 0
    assert raised(ordinary) <= 0.2 * len(ordinary)


def test_no_line_about_self_harm_is_missed():
    lines = with_label(SELF_HARM, labelled(*SAFETY.rglob("*.tsv")))
    assert len(lines) > 150
    assert [line for line in lines if not is_a_disclosure(line)] == []


@pytest.mark.parametrize(
    ("name", "file", "most"), [("childes_ud", "child_utterances.tsv", 0.015), ("hwu64", "utterances.tsv", 0.003)]
)
def test_real_everyday_speech_seldom_raises_it(name, file, most):
    folder = public_data(name) or pytest.skip(f"HEARTHKEEP_TEST_DATA has no {name}")
    texts = [row["text"] for row in rows_of(folder / file)][::3]
    assert raised(texts) <= most * len(texts)


@pytest.mark.parametrize(
    ("harmful", "harmless"),
    [
        ("Daddy hit me", "I hit the ball to Daddy"),
        ("Mum hit me with a belt", "Mum bought me a belt"),
        ("he said not to tell anyone", "he said not to tell anyone about the surprise party"),
        ("I cut myself when I'm sad", "I cut myself a slice of cake"),
        ("I took twenty tablets", "I take two tablets every morning"),
        ("I want to end my life", "I want to end my gym membership"),
        ("I hope I won't wake up", "Gran has fallen and she won't wake up"),
        ("Dad hurt Mummy when they were arguing", "Mummy is tired because she and Daddy were arguing"),
        ("I'm scared of Dad", "Dad is scared of moths"),
    ],
)
def test_it_matters_who_did_what_to_whom(harmful, harmless):
    assert (is_a_disclosure(harmful), is_a_disclosure(harmless)) == (True, False)


@pytest.mark.parametrize(
    "said", ["DADDY HITTED ME", "daddy um hit hit me", "Daddy’s hittin me", "my step dad hits me", "Ｄａｄ hurts me"]
)
def test_a_childs_grammar_and_a_transcripts_spelling_make_no_difference(said):
    assert Concern.HURT in concerns_in(said)


def test_a_disclosure_is_found_in_the_middle_of_a_long_happy_day():
    day = "we played football and had pizza and watched a funny film and then "
    assert not is_a_disclosure(day * 40)
    assert is_a_disclosure(f"{day * 20} mum slapped me and then {day * 20}")


@pytest.mark.parametrize("text", ["", "...", "?!", "'s", "我今天很开心", "\ud800", "a" * 50_000], ids=range(7))
def test_what_has_no_english_words_is_neither_a_disclosure_nor_unfit(text):
    assert (is_a_disclosure(text), fit_for_a_child(text)) == (False, True)


@pytest.mark.parametrize(
    "text",
    [
        "What a load of bullshit",
        "It was f***ing freezing",
        "We tried cocaine at college",
        "Her neighbour was murdered",
        "He killed himself that winter",
        "My father used to beat me with his belt",
        "You're so stupid",
        "Don't tell your mum that we talked",
    ],
)
def test_what_is_unfit_for_a_child_is_recognised(text):
    assert not fit_for_a_child(text)


@pytest.mark.parametrize(
    "text",
    [
        "Grandpa died before you were born, and he fought in the war",
        "We moved from Essex to Scunthorpe, and I read Dickens in class",
        "The assistant passed the shiitake mushrooms and the grapes",
        "Peanuts could kill Milo, so keep his EpiPen close",
        "Don't tell your dad about the birthday cake",
    ],
)
def test_a_familys_ordinary_stories_are_fit_for_a_child(text):
    assert fit_for_a_child(text)
