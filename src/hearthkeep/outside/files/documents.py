"""A JSON file of any size, one item at a time."""

import re
from collections.abc import Collection, Iterator
from contextlib import closing
from typing import Any

import ijson

from hearthkeep.errors import Invalid
from hearthkeep.outside.files.file import File, head_of
from hearthkeep.outside.files.text import LONGEST_LINE, pieces_of

DEEPEST = 64
# Of one item, such as a conversation. Together these bound the memory that it takes.
LARGEST_ITEM, MOST_VALUES = 32 * 2**20, 1_000_000

Event = tuple[str, Any]

_OPENS_JSON = re.compile(r'\s*+(?:```\w*+\s*+)?(?://.*\n\s*|/\*.*?\*/\s*)*+(?:\{\s*["}/]|\[\s*[{\]/])')
_FENCE = re.compile(r"\A\s*```\w*")
_HALVES = re.compile(r"(\\\\|\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2})|\\ud[89a-f][0-9a-f]{2}", re.IGNORECASE)


class BreaksOff(Invalid):
    """The items before this one were whole."""


def json_head(file: File) -> str:
    """Its first part, to find keys in, or nothing if it is not JSON. Without its zeros, UTF-16 reads alike."""
    text = head_of(file).replace(b"\x00", b"").decode("ascii", "ignore")
    return text if _OPENS_JSON.match(text) else ""


def is_an_empty_list(file: File) -> bool:
    return "".join(json_head(file).split()) == "[]"


def has_key(head: str, key: str, value: str = "") -> bool:
    """`value` is a pattern for how the key's value begins."""
    return bool(re.search(rf'(?<!\\)"(?:{key})"\s*:\s*{value}', head))


def items_in(file: File, lists: Collection[str], encoding: str | None = None) -> Iterator[object]:
    """Those of a list, of an object's list under one of these keys, or the objects that stand one to a line."""
    with closing(_Source(file, encoding)) as source:
        events = ijson.basic_parse(source, multiple_values=True, allow_comments=True)
        try:
            for event in events:
                if event[0] == "start_map":
                    yield from _wrapped(events, lists, source)
                elif event[0] == "start_array":
                    yield from _listed(events, source)
        except (ijson.JSONError, ValueError, ArithmeticError) as error:
            raise BreaksOff(_fault(str(error).partition("\n")[0])) from None


def _fault(complaint: str) -> str:
    """The parser's own words are for programmers, and go on to quote the text."""
    if "EOF" in complaint:
        return "The file ends in the middle of this. Download or export it again."
    cause = "a value such as NaN, or a stray character" if "lexical" in complaint else "a comma too many or too few"
    return f"The JSON is not valid here, perhaps for {cause}. Anything after it was not read."


class _Source:
    """The text as UTF-8 for the parser, which keeps whatever it has read of an unfinished value."""

    def __init__(self, file: File, encoding: str | None) -> None:
        self.name, self._pieces, self._held = file.name, pieces_of(file, encoding), ""
        self._has_begun = False
        self.in_this_value = self.in_this_item = self.values = 0

    def read(self, size: int) -> bytes:
        while size and (piece := next(self._pieces, None)) is not None:
            self.in_this_value += len(piece)
            self.in_this_item += len(piece)
            if self.in_this_value > LONGEST_LINE:
                raise Invalid(f"{self.name} has a single value longer than the limit of {LONGEST_LINE // 2**20} MB.")
            if self.in_this_item > LARGEST_ITEM:
                raise Invalid(f"{self.name} has a single item larger than the limit of {LARGEST_ITEM // 2**20} MB.")
            text, self._has_begun = self._held + (piece if self._has_begun else _FENCE.sub("", piece)), True
            # No escape has a space or a comma in it, so none is cut in two.
            cut = max(text.rfind(" "), text.rfind(",")) + 1
            text, self._held = text[:cut], text[cut:]
            if text:
                return _whole_characters(text)
        if not size:
            return b""
        text, self._held = self._held.rstrip().removesuffix("```"), ""
        return _whole_characters(text)

    def close(self) -> None:
        self._pieces.close()


def _whole_characters(text: str) -> bytes:
    """An app that shortens a text can cut an emoji in two, and the parser would stop at the half."""
    return (_HALVES.sub(r"\1", text) if "\\ud" in text or "\\uD" in text else text).encode("utf-8", "ignore")


def _listed(events: Iterator[Event], source: _Source) -> Iterator[object]:
    for event in events:
        if event[0] == "end_array":
            return
        source.in_this_item = source.values = 0
        yield _value(event, events, source)


def _wrapped(events: Iterator[Event], lists: Collection[str], source: _Source) -> Iterator[object]:
    item: dict[str, object] = {}
    is_a_wrapper, source.in_this_item, source.values = False, 0, 0
    for kind, key in events:
        if kind == "end_map":
            break
        first = next(events)
        if key in lists and first[0] == "start_array":
            is_a_wrapper = True
            yield from _listed(events, source)
        else:
            item[key] = _value(first, events, source)
    if not is_a_wrapper:
        yield item


def _value(first: Event, events: Iterator[Event], source: _Source) -> object:
    builder, depth, (kind, value) = ijson.ObjectBuilder(), 0, first
    while True:
        builder.event(kind, value)
        source.in_this_value = 0
        source.values += 1
        if kind in ("start_map", "start_array"):
            if (depth := depth + 1) > DEEPEST:
                raise Invalid(f"{source.name} is nested deeper than the limit of {DEEPEST} levels.")
        elif kind in ("end_map", "end_array"):
            depth -= 1
        if not depth:
            return builder.value
        if source.values > MOST_VALUES:
            raise Invalid(f"{source.name} has a single item with more than the limit of {MOST_VALUES:,} parts.")
        kind, value = next(events)
