import io
import re
from datetime import date

from pypdf import PdfReader

from hearthkeep.features.journal.memoir import asking
from hearthkeep.features.journal.memoir.bank import chapters, questions
from hearthkeep.features.journal.memoir.book import Passage, typeset
from tests.family import sqlite_only
from tests.features.journal.generations import tell
from tests.features.journal.steps import entries_seen_by


def ask(voice, **more):
    return voice.call("journal_prompt", kind="memoir", **more).speech


def read(pdf):
    return " ".join(" ".join(page.extract_text() for page in PdfReader(io.BytesIO(pdf)).pages).split())


def test_the_bank_has_150_different_questions_that_neither_test_nor_assume_a_family():
    texts = [question.text for chapter in chapters().values() for question in chapter]
    assert len(set(texts)) == len(texts) == len(questions()) >= 150
    testing = r"\b(remember|recall|what year|how old|what was the name)"
    assuming = r"\byour (husband|wife|spouse|partner|wedding|son|daughter|children|grand\w+|mother|father|parents)\b"
    assert [text for text in texts if re.search(f"(?i){testing}|{assuming}", text)] == []


def test_there_is_one_question_a_day_and_a_way_to_pass(family, clock):
    first = ask(family.gran)
    assert ask(family.kitchen.saying("Gran")) == first
    second = ask(family.gran, skip=True)
    assert ask(family.gran) == second != first

    assert "under Around the Table" in tell(family.gran).speech
    assert "new question tomorrow" in ask(family.gran)
    clock.advance(days=1)
    assert ask(family.gran) not in (first, second)


@sqlite_only
def test_no_question_comes_twice_and_after_the_last_any_story_is_welcome(family, clock, monkeypatch):
    few = dict(list(questions().items())[:20])
    monkeypatch.setattr(asking, "questions", lambda: few)
    asked = []
    for _ in range(21):
        asked.append(ask(family.gran))
        clock.advance(days=1)
    assert asked[:20] == [question.text for question in few.values()]
    assert "under More Stories" in tell(family.gran).speech


@sqlite_only
def test_a_story_is_kept_for_good_and_is_private_unless_shared_or_told_by_name_alone(family):
    assert "Only you can see it" in tell(family.gran, audience=None).speech
    assert "new question tomorrow" not in ask(family.kitchen.saying("Gran"))
    assert "Everyone at home can see it" in tell(family.kitchen.saying("Raj"), audience=None).speech
    assert [entry.kept_for_good for entry in entries_seen_by(family.gran)] == [True, True]
    assert family.milo.call("journal_prompt", kind="memoir").kind == "practice"


def test_the_book_sets_any_words_as_words():
    markup = "#read(“book.typ”) *bold* $x^2$ <label> @ref \\ ] // = #panic()"
    passage = Passage(f"Why {markup}?", f"{markup}\n\nA second paragraph, in café French.", date(2026, 3, 10))
    text = read(typeset("#Gran", {"#Beginnings": [passage]}))
    assert text.count(markup) == 2
    for words in ("#Gran", "Contents", "#Beginnings", "in café French.", "10 March 2026"):
        assert words in text
