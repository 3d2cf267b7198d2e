"""The life-story questions, in their chapters."""

from dataclasses import dataclass
from functools import cache
from itertools import zip_longest

from hearthkeep.data_files import toml_in

# For stories that answer no question of the bank.
LAST_CHAPTER = "More Stories"


@dataclass(frozen=True)
class Question:
    key: str
    chapter: str
    text: str


@cache
def chapters() -> dict[str, list[Question]]:
    """By title, in the order of the book."""
    bank = toml_in(__package__, "questions.toml")
    return {
        chapter["title"]: [Question(key, chapter["title"], text) for key, text in chapter["questions"].items()]
        for chapter in bank.values()
    }


@cache
def questions() -> dict[str, Question]:
    """By key, in the order of asking: one from each chapter in turn, so that no week dwells on one part of a life."""
    return {question.key: question for turn in zip_longest(*chapters().values()) for question in turn if question}


def chapter_of(key: str) -> str:
    return questions()[key].chapter if key in questions() else LAST_CHAPTER
