"""Patterns over words, and not over letters.

Each word that the patterns know becomes one character, whatever its ending or spelling. A pattern is then a small
regular expression over those characters, and a sentence is a short string, so hundreds are tried in no time.
"""

import re
import tomllib
from collections.abc import Iterable, Mapping
from importlib.resources import files
from typing import Any

import Stemmer

from hearthkeep.language.words import fold

FULL_STOP = "."
_UNKNOWN = "_"
_FIRST_CODE = 0x100
_SAID = re.compile(r"[^\W_]+(?:'[a-z]+)*|[.!?;\n]")
_ENDING = re.compile(r"(.+?)(n't|'[a-z]+)")
_PART = re.compile(r"@\w+|\.{2,3}|\{[\d,]+\}|'?[a-z0-9]+|\(\?<?[!=]|\S")
_NOTATION = {"_": "[^.]", "..": "[^.]{0,4}", "...": ".{0,14}", "$": r"(?![^.])", "^": r"(?<![^.])", "(": "(?:"}


def data_file(name: str) -> dict[str, Any]:
    return tomllib.loads(files(__package__).joinpath(name).read_text(encoding="utf-8"))


class Patterns:
    """Compile every pattern before reading any text: a word that none has named yet is read as unknown.

    In a pattern, `@name` is one of the `classes` of words or one of the `phrases`, `_` is any word, `..` is up to four
    within the sentence, `...` is up to fourteen, and `^` and `$` are a sentence's ends. The rest is as in `re`.
    """

    def __init__(self, classes: Mapping[str, str], phrases: Mapping[str, str]) -> None:
        spelling = data_file("spelling.toml")
        self._meant: dict[str, list[str]] = {
            written: meant.split() for meant, ways in spelling["meant"].items() for written in ways.split()
        }
        self._meant |= {word: [] for word in spelling["passed_over"].split()}
        self._classes, self._phrases = classes, phrases
        self._codes: dict[str, str] = {}

    def compile(self, pattern: str) -> re.Pattern[str]:
        return re.compile(self._translate(pattern))

    def any_of(self, patterns: Iterable[str]) -> re.Pattern[str]:
        return self.compile(" | ".join(patterns))

    def read(self, text: str) -> str:
        """Nothing is cached, so that no word of the text outlives the call."""
        stem = Stemmer.Stemmer("english", 0).stemWord
        codes = [FULL_STOP]
        for written in _SAID.findall(fold(text.replace("\n", FULL_STOP))):
            for word in self._spelt_out(written):
                code = self._code_of(stem(word), stem(word + "g")) if word[-1].isalnum() else FULL_STOP
                # A child who is upset says a word twice.
                if code != codes[-1] or code == _UNKNOWN:
                    codes.append(code)
        return "".join(codes)

    def _code_of(self, stem: str, with_its_dropped_g: str) -> str:
        return self._codes.get(stem) or (self._codes.get(with_its_dropped_g) if stem.endswith("in") else "") or _UNKNOWN

    def _spelt_out(self, written: str) -> list[str]:
        if written not in self._meant and (parts := _ENDING.fullmatch(written)):
            return [word for part in parts.groups() for word in self._meant.get(part, [part])]
        return self._meant.get(written, [written])

    def _translate(self, pattern: str) -> str:
        return "".join(map(self._translate_part, _PART.findall(pattern)))

    def _translate_part(self, part: str) -> str:
        if part.startswith("@") and part[1:] in self._phrases:
            return f"(?:{self._translate(self._phrases[part[1:]])})"
        if part.startswith("@"):
            return f"[{''.join(map(self._learn, self._members(part[1:])))}]"
        return self._learn(part) if part[-1].isalnum() else _NOTATION.get(part, part)

    def _members(self, name: str) -> list[str]:
        words = self._classes[name].split()
        return [each for word in words for each in (self._members(word[1:]) if word.startswith("@") else [word])]

    def _learn(self, word: str) -> str:
        if word in self._meant and word not in self._meant[word]:
            raise ValueError(f"No text is read as {word}: see spelling.toml.")
        stem = Stemmer.Stemmer("english", 0).stemWord(word)
        return self._codes.setdefault(stem, chr(_FIRST_CODE + len(self._codes)))
