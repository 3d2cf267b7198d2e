import pytest
from hypothesis import given
from hypothesis import strategies as st

from hearthkeep.language.support import objection, says_it_all


@pytest.mark.parametrize(
    ("source", "claim"),
    [
        ("We got back late. Milo is allergic to cashews. What a day!", "Milo is allergic to cashews."),
        ("Oh, and by the way, um, the spare key is under the frog", "The spare key is under the frog."),
        ("I work at the library and Raj teaches maths.", "Ines works at the library."),
        ("I work at the library and Raj teaches maths.", "Raj teaches maths"),
        ("I'm vegan, but I don't mind honey.", "Ines is vegan, but she does not mind honey."),
        ("I keep my passport in the desk.", "Ines keeps her passport in the desk."),
        ("My sister lives in Leeds.", "Ines's sister lives in Leeds."),
        ("Milo had a rough week. He's scared of the dark.", "Milo is scared of the dark."),
        ("I rang my sister Lou, and her flat has no lift.", "Lou's flat has no lift."),
        ("Don't forget that Gran takes 2.5 mg at night.", "Gran takes 2.5 mg at night."),
        ("I think Milo has a cold.", "Ines thinks Milo has a cold."),
        ("If it rains, Milo takes the bus.", "If it rains, Milo takes the bus."),
    ],
)
def test_a_whole_clause_passes_with_names_for_its_pronouns(source, claim):
    assert objection(claim, source, "Ines") is None


UNSUPPORTED = {
    "a new name": ("Milo is allergic to cashews.", "Raj is allergic to cashews."),
    "a new word": ("Milo is allergic to cashews.", "Milo is very allergic to cashews."),
    "a new number": ("Gran takes 2.5 mg at night.", "Gran takes 25 mg at night."),
    "part of a number": ("The rent is 1,500 a month.", "The rent is 1"),
    "half an amount": ("Gran takes two and a half pills.", "Gran takes two."),
    "another currency": ("The fee is £40.", "The fee is $40."),
    "a dropped sign": ("The freezer is at -18.", "The freezer is at 18."),
    "an added not": ("Milo is allowed in the pool.", "Milo is not allowed in the pool."),
    "a dropped not": ("Milo isn't allowed in the pool.", "Milo is allowed in the pool."),
    "a moved not": ("Milo can swim and Raj can't dive.", "Milo can't swim and Raj can dive."),
    "a not in front": ("It is not true that Raj left and Gran is ill.", "Gran is ill."),
    "a swapped subject": ("The dog bit Milo.", "Milo bit the dog."),
    "a borrowed subject": ("Milo likes peas and Raj likes beans.", "Milo likes beans."),
    "a relative for the speaker": ("My sister is vegan.", "Ines is vegan."),
    "an owner for the owned": ("Milo's teacher is pregnant.", "Milo is pregnant."),
    "someone else for I": ("I am vegan. Raj is away.", "Raj is vegan."),
    "one of two for he": ("Milo went out with Raj. He broke his arm.", "Milo broke his arm."),
    "a name for a teacher": ("Milo met the new teacher. She is pregnant.", "Milo is pregnant."),
    "an owner for she": ("Lou's flat is lovely. She is ill.", "Lou's is ill."),
    "the speaker for she": ("Lou rang. She is ill.", "Ines is ill."),
    "another tense": ("I worked at the library.", "Ines works at the library."),
    "is for was": ("I was vegan.", "Ines is vegan."),
    "a dropped time": ("On Tuesdays, Milo goes home with Lou.", "Milo goes home with Lou."),
    "a dropped condition": ("If it rains, Milo takes the bus.", "Milo takes the bus."),
    "a dropped exception": ("Milo can swim, but he must not go in alone.", "Milo can swim."),
    "a dropped hedge": ("I think Raj is away and Milo has a cold.", "Milo has a cold."),
    "hearsay": ("Gran says the shop is shut and Lou has moved.", "Lou has moved."),
    "a question": ("Milo is allergic to nuts, and Raj is away?", "Milo is allergic to nuts."),
    "a joke": ("Raj is moving to Peru. Just kidding.", "Raj is moving to Peru."),
    "a slip": ("The code is 4411. No, 4412.", "The code is 4411."),
    "a dream": ("I had a strange dream. Raj has a boat.", "Raj has a boat."),
    "a quotation": ('The sign read "we are shut and the owner has left, so go home".', "The owner has left."),
    "two sentences in one": ("Milo has a cold. Raj is away.", "Milo has a cold. Raj is away."),
    "an unresolved I": ("I am vegan.", "I am vegan."),
    "an unresolved he": ("Milo is ill. He has a cold.", "He has a cold."),
    "markup": ("Milo has a cold.", "<b>Milo</b> has a cold."),
    "nothing": ("Milo has a cold.", " "),
}


@pytest.mark.parametrize("case", UNSUPPORTED)
def test_a_claim_fails_with(case):
    source, claim = UNSUPPORTED[case]
    assert objection(claim, source, "Ines") is not None


def test_the_i_of_an_unknown_voice_is_nobody():
    assert objection("Ines is vegan.", "I am vegan.", None) is not None
    assert objection("Ines's dog is old.", "My dog is old.", None) is not None


def test_a_speaker_may_have_two_names():
    assert objection("Mary Ann keeps bees.", "I keep bees.", "Mary Ann") is None


SOURCE = "Milo takes 5 ml of syrup at night and Raj does not eat 2 eggs"


@given(st.lists(st.sampled_from(SOURCE.split()), min_size=3, max_size=9))
def test_no_rearrangement_of_the_sources_own_words_passes(words):
    claim = " ".join(words)
    assert objection(claim, SOURCE, "Ines") is not None or claim in SOURCE.split(" and ")


@given(st.text(max_size=60), st.text(max_size=60), st.none() | st.text(max_size=5))
def test_any_text_gets_a_verdict_and_none_supports_a_word_that_it_lacks(claim, source, speaker):
    objection(source, source, speaker)
    assert objection(f"{claim} zyxquorl", source, speaker) is not None


def test_claims_say_it_all_only_if_no_clause_is_missing():
    source = "Well, I have asthma. My inhaler is in the hall and I need two puffs."
    claims = ["Ines has asthma.", "Ines's inhaler is in the hall.", "Ines needs two puffs."]
    assert says_it_all(claims, source)
    assert not says_it_all(claims[:2], source)
