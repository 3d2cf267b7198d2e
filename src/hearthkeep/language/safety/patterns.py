"""Patterns over words, and not over letters.

Each stem that the patterns know becomes one character. A pattern is then a small regular expression over those
characters, and a sentence is a short string, so hundreds are tried in no time.
"""

import re
from collections.abc import Iterable, Mapping

from hearthkeep.language.safety.stems import FULL_STOP, members_of, stem_of

_UNKNOWN = "_"
_FIRST_CODE = 0x100
_PART = re.compile(r"@\w+|\.{2,3}|\{[\d,]+\}|'?[a-z0-9]+|\(\?<?[!=]|\S")
_NOTATION = {"_": "[^.]", "..": "[^.]{0,4}", "...": ".{0,14}", "$": r"(?![^.])", "^": r"(?<![^.])", "(": "(?:"}


class Patterns:
    """Compile every pattern before encoding any text: a word that none has named yet counts as unknown.

    In a pattern, `@name` is one of the `classes` of words or one of the `phrases`, `_` is any word, `..` is up to four
    within the sentence, `...` is up to fourteen, and `^` and `$` are a sentence's ends. The rest is as in `re`.
    """

    def __init__(self, classes: Mapping[str, str], phrases: Mapping[str, str]) -> None:
        self._classes, self._phrases = classes, phrases
        self._codes = {FULL_STOP: FULL_STOP}
        self._translated = dict(_NOTATION)

    def any_of(self, patterns: Iterable[str]) -> re.Pattern[str]:
        return re.compile(self._translate(" | ".join(patterns)))

    def encode(self, stems: Iterable[str]) -> str:
        return "".join(self._codes.get(stem, _UNKNOWN) for stem in stems)

    def _translate(self, pattern: str) -> str:
        parts = _PART.findall(pattern)
        for part in parts:
            if part not in self._translated:
                self._translated[part] = self._translate_part(part)
        return "".join(self._translated[part] for part in parts)

    def _translate_part(self, part: str) -> str:
        if part.startswith("@") and part[1:] in self._phrases:
            return f"(?:{self._translate(self._phrases[part[1:]])})"
        if part.startswith("@"):
            return f"[{''.join(map(self._code_for, members_of(part, self._classes)))}]"
        return self._code_for(part) if part[-1].isalnum() else part

    def _code_for(self, word: str) -> str:
        return self._codes.setdefault(stem_of(word), chr(_FIRST_CODE + len(self._codes)))
