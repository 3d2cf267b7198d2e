import pytest

from benchmarks.children import added_by, childrens_turns
from benchmarks.homes import public_data
from hearthkeep.language.children.acknowledgements import acknowledgement
from hearthkeep.language.children.big_words import big_words
from hearthkeep.language.children.counting import words_in
from hearthkeep.language.children.follow_ups import follow_up
from hearthkeep.language.children.lists import LISTS
from hearthkeep.language.children.recasts import recast
from hearthkeep.language.safety import fit_for_a_child


@pytest.mark.parametrize(
    ("said", "said_back"),
    [
        ("me goed park", "you went to the park."),
        ("doggy running", "the doggy is running."),
        ("big truck", "a big truck."),
        ("I not like it", "you don't like it."),
        ("him runned fast", "he ran fast."),
        ("um I I saw two mouses", "you saw two mice."),
        ("we builded a enormous castle", "you built an enormous castle."),
        ("I didn't went outside", "you didn't go outside."),
        ("yesterday I play with my cat", "yesterday you played with your cat."),
        ("I ain't got no homework", "you haven't got any homework."),
        ("we like did an experiment", "you did an experiment."),
        ("I like baked beans", "you like baked beans."),
        ("Good. We was playing tag.", "you were playing tag."),
        ("Me and Sam played football and I scored", "you and Sam played football and you scored."),
        ("I was happy because my teacher gave me a sticker", "you were happy because your teacher gave you a sticker."),
        ("When I grow up I wanna be a vet", "when you grow up you want to be a vet."),
        ("I dreamed I could fly. I went to the moon.", "you dreamed you could fly."),
    ],
)
def test_an_idea_is_said_back_whole_with_its_pronouns_turned_round(said, said_back):
    assert recast(said).split(" ", 1)[1] == said_back


@pytest.mark.parametrize(
    "said",
    [
        *("", "yes", "I don't know", "where's my hat?", "put it there", "I went to the", "Daddy fix it"),
        *("I'm stupid", "nobody likes me", "Mum said I love you", "I saw a blorfle", "when it's dark", "我今天很开心"),
    ],
)
def test_where_there_is_no_good_recast_there_is_an_acknowledgement(said):
    assert recast(said) is None
    assert acknowledgement(said).endswith(".")


def test_the_check_on_recasts_notices_an_added_event_feeling_or_denial():
    assert added_by("So you went to the park.", "me goed park") == set()
    assert added_by("So you happily ran and didn't fall.", "I fall") == {"happily", "ran", "and", "not"}


def test_no_recast_of_five_hundred_real_turns_adds_anything():
    folder = public_data("childes_dialogues") or pytest.skip("HEARTHKEEP_TEST_DATA has no childes_dialogues")
    recasts = [(said_back, turn) for turn in childrens_turns(folder) if (said_back := recast(turn))]
    assert len(recasts) > 50
    assert [each for each in recasts if added_by(*each)] == []


def test_a_follow_up_fits_what_was_said_and_is_never_the_question_just_asked():
    assert "the ducks" in follow_up("we fed the ducks", "What did you do today?")
    assert "best" not in follow_up("we played and I fell and cried", "")
    assert "dog" not in follow_up("I didn't see the dog", "")
    assert follow_up("I love it", "What do you like most about that?") != "What do you like most about that?"


def test_every_follow_up_is_one_open_question_that_is_fit_for_a_child():
    lists = [*(topic["ask"] for topic in LISTS["topics"]), *LISTS["follow_ups"].values()]
    for question in (each for asks in lists if isinstance(asks, list) for each in asks):
        assert question.startswith(("What", "How"))
        assert (question.count("?"), fit_for_a_child(question)) == (1, True)


def test_hesitations_and_stutters_are_not_counted_as_words():
    assert (words_in("Um, I I didn't see it!"), words_in("...")) == (4, 0)


def test_big_words_leave_out_names_non_words_nursery_words_and_echoes():
    said = "Saffron and I saw an enormous stegosaurus with Clementine, a banana, flibberty and enormous volcanoes"
    assert big_words(said, age=7, question="What is a volcano like?", names=["Saffron"]) == ["enormous", "stegosaurus"]


def test_a_word_is_big_only_for_a_child_young_enough():
    said = "it was delicious and nocturnal"
    assert (big_words(said, age=5), big_words(said, age=12)) == (["delicious", "nocturnal"], ["nocturnal"])
