"""Typesetting a memoir. The words reach the typesetter as JSON, so nothing in them can be taken for markup."""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from importlib.resources import files
from tempfile import TemporaryDirectory

from hearthkeep.language.phrasing import month_name

# A run longer than a line would leave the page, so it is given places to break.
_UNBROKEN = re.compile(r"[!-~]{40}(?=[!-~])")


@dataclass(frozen=True, repr=False)
class Passage:
    question: str | None
    text: str
    day: date


def typeset(author: str, chapters: Mapping[str, Sequence[Passage]]) -> bytes:
    """A PDF. There must be at least one passage."""
    import typst  # It is large, and most households never print a book.

    days = [passage.day for passages in chapters.values() for passage in passages]
    first, last = _month(min(days)), _month(max(days))
    book = {
        "title": f"{author}: a life in stories",
        "author": author,
        "told": f"Told in {first}" if first == last else f"Told from {first} to {last}",
        "chapters": [{"title": title, "stories": list(map(_story, passages))} for title, passages in chapters.items()],
    }
    template = files(__package__).joinpath("book.typ").read_bytes()
    # An empty root, so that there is no file for the typesetter to read.
    with TemporaryDirectory() as nothing:
        pdf = typst.Compiler(template, root=nothing, sys_inputs={"book": json.dumps(book)}).compile()
    assert isinstance(pdf, bytes)
    return pdf


def _story(passage: Passage) -> dict[str, object]:
    paragraphs = [" ".join(line.split()) for line in passage.text.splitlines() if line.strip()]
    return {
        "question": passage.question and _curled(passage.question),
        "paragraphs": [_UNBROKEN.sub("\\g<0>\u200b", _curled(paragraph)) for paragraph in paragraphs],
        "told": f"{passage.day.day} {_month(passage.day)}",
    }


def _curled(text: str) -> str:
    return re.sub(r"(?<=\w)'", "’", re.sub(r'"([^"]*)"', r"“\1”", text))


def _month(day: date) -> str:
    return f"{month_name(day)} {day.year}"
