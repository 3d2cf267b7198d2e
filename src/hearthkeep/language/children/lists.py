"""The word lists and phrases of words.toml."""

import tomllib
from collections.abc import Sequence
from importlib.resources import files
from zlib import crc32

LISTS = tomllib.loads(files(__package__).joinpath("words.toml").read_text(encoding="utf-8"))


def word_class(name: str) -> frozenset[str]:
    return frozenset(LISTS[name].split())


HESITATIONS = word_class("hesitations")
UNHAPPY = word_class("unhappy")


def one_of(phrases: Sequence[str], answer: str) -> str:
    """Varied from one answer to the next, and always the same for the same one."""
    return phrases[crc32(answer.encode(errors="replace")) % len(phrases)]
