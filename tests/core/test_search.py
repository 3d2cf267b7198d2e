from datetime import timedelta

import numpy as np
import pytest

from benchmarks.homes import FITTED_ON, HELD_OUT, empty_home, household_case, locomo_case, locomo_samples
from benchmarks.quality import score
from hearthkeep.core.search.indexes import IDLE
from hearthkeep.core.search.meanings import Meanings, chunks
from hearthkeep.settings import DEFAULT_MODEL
from hearthkeep.surface.worker import working
from tests.family import Family, sqlite_only
from tests.processes import eventually

# No word of the one is in the other, nor tied to it by everyday knowledge.
FACT, QUESTION = "The sourdough starter needs feeding on Sundays", "leaven fermentation weekly"


class Counting:
    """The real model, or with `turned` another one of the same size whose vectors mean nothing to the first."""

    def __init__(self, embedder, turned=0):
        self.embedder, self.turned, self.texts = embedder, turned, []
        self.identity = f"{embedder.identity}-{turned}"

    def embed(self, text):
        self.texts.append(text)
        return np.roll(self.embedder.embed(text), self.turned)

    def embed_each(self, texts, threads):
        return threads.map(self.embed, texts)


def test_what_was_just_remembered_is_found_by_meaning_in_the_very_next_call(family_with_model):
    family_with_model.ines.remember(FACT)
    result = family_with_model.ines.recall(QUESTION)
    assert (result.texts, result.search) == ([FACT], "hybrid")


def test_without_the_model_search_goes_by_keyword_says_so_and_catches_up_later(family, embedder, caplog):
    reachable, home = [], family.home

    def load(*_):
        return reachable[0]

    home.meanings = home.indexes.meanings = Meanings(DEFAULT_MODEL, load)
    family.ines.remember(FACT)
    for n in range(100):
        family.ines.remember(f"Box {n} holds cables")
    with working(home):
        eventually(lambda: "Searching by keyword" in caplog.text and "next try" in caplog.text)
        assert family.ines.recall("When does the sourdough need feeding?").status == "found"
        missed = family.ines.recall(QUESTION)
        assert (missed.status, missed.search) == ("no_record", "keyword")

    reachable.append(embedder)
    with working(home):
        eventually(lambda: FACT in family.ines.recall(QUESTION).texts)


def test_another_model_of_the_same_size_is_noticed_and_answers_go_on_meanwhile(open_home, embedder):
    first = Family.move_in(open_home(embedder=embedder))
    first.ines.remember(FACT)
    for n in range(80):
        first.ines.remember(f"Box {n} holds cables")
    first.home.run_due_jobs()

    other = Counting(embedder, turned=7)
    second = Family(open_home(embedder=other))
    assert second.ines.recall("When does the sourdough need feeding?").texts[0] == FACT
    second.home.embed_everything()
    second.home.run_due_jobs()

    assert other.texts.count(FACT) == 1
    assert second.ines.recall(QUESTION).texts[0] == FACT


def test_an_unknown_model_ranks_but_has_no_say_in_what_counts_as_an_answer(open_home, embedder):
    family = Family.move_in(open_home(embedder=embedder, model="someone/else"))
    family.ines.remember("The kayak is tied up at the boathouse")
    assert family.ines.recall("Where is the kayak?").status == "found"
    assert family.ines.recall("Where did we moor the little paddling craft?").status != "found"


def test_the_same_words_are_not_embedded_twice_even_across_a_restart(open_home, embedder):
    counting = Counting(embedder)
    family = Family.move_in(open_home(embedder=counting))
    family.ines.remember(FACT)
    family.ines.recall("anything")
    family.raj.remember(FACT)
    family.home.run_due_jobs()

    again = Family(open_home(embedder=counting))
    again.gran.remember(FACT)
    again.gran.recall("anything")
    again.gran.import_talk(f"Gran: {FACT}", f"Raj: {FACT}")
    again.home.embed_everything()
    again.home.run_due_jobs()

    assert counting.texts.count(FACT) == 1


def test_the_end_of_a_long_text_is_found_by_meaning_and_spoken_by_itself(family_with_model):
    long = " ".join([*(f"On day {n} of the trip the train was late and the hotel was dull." for n in range(60)), FACT])
    family_with_model.ines.remember(long)

    assert max(len(chunk.split()) for chunk in chunks(long)) <= 40
    assert " ".join(chunks(long)) == long
    assert family_with_model.ines.recall(QUESTION).texts == [long]
    assert family_with_model.ines.recall("When does the sourdough need feeding?").speech.endswith(f"“{FACT}.”")


def test_a_turn_is_found_through_the_question_before_it(family_with_model):
    chatter = [f"Raj: Crate {n} is heavy" for n in range(30)]
    family_with_model.ines.import_talk(*chatter, "Ines: What did the vet say?", "Raj: Just a tick, all fine", *chatter)
    assert "Just a tick, all fine" in family_with_model.ines.recall("What did the vet say?", limit=3).texts


def test_an_idle_households_index_is_dropped_and_built_again_when_needed(family, clock):
    family.ines.remember(FACT)
    family.ines.recall("sourdough")
    clock.now += IDLE + timedelta(seconds=1)
    with family.home.database.read() as tx:
        family.home.indexes.refresh(tx)

    assert not family.home.indexes._active
    assert family.ines.recall("sourdough").texts == [FACT]


@sqlite_only
@pytest.mark.parametrize("name", [FITTED_ON[0], *HELD_OUT])
def test_household_questions_are_answered_and_unanswerable_ones_are_not(open_home, embedder, name):
    home = open_home(embedder=embedder)
    result = score(home, household_case(home, name))
    assert result.found_right >= 0.8
    # One held-out set is at 10%, and another processor rounds the model differently.
    assert result.unanswerable_found <= (0.1 if name in FITTED_ON else 0.12)


def test_the_evidence_in_real_conversations_is_among_the_first_ten(embedder):
    samples = locomo_samples() or pytest.skip("HEARTHKEEP_TEST_DATA names no folder with LoCoMo in it")
    with empty_home(DEFAULT_MODEL) as home:
        assert score(home, [asked for sample in samples for asked in locomo_case(home, sample)]).recall_at_10 >= 0.81
