"""What a rule restricts, read from the words that the rule has for it."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import takewhile
from typing import Self

from hearthkeep.language.phrasing import listed
from hearthkeep.language.requests.clauses import Mood, clauses_of
from hearthkeep.language.requests.lexicon import SPOKEN, Kinds, Phrase, lexicon, phrasing, plain_words, unpadded, within
from hearthkeep.language.vocabulary import STOP

_MOST_PADDING = 20
_JOINTS = re.compile(r"[,&]|(?<=\w\w)/|\b(?:and|or|nor)\b", re.IGNORECASE)


@dataclass(frozen=True)
class Activity:
    """Known kinds, and topics in the family's own words. So `stored` may hold their words."""

    kinds: tuple[str, ...] = ()
    topics: tuple[str, ...] = ()

    @property
    def is_known(self) -> bool:
        return not self.topics

    @property
    def spoken(self) -> str:
        return listed([*(SPOKEN[kind] for kind in self.kinds), *self.topics], "or")

    @property
    def stored(self) -> str:
        return json.dumps({"kinds": self.kinds, "topics": self.topics}, ensure_ascii=False)

    @classmethod
    def from_stored(cls, stored: str) -> Self:
        parts = json.loads(stored)
        return cls(tuple(parts["kinds"]), tuple(parts["topics"]))


KINDS: Mapping[str, Activity] = {kind: Activity((kind,)) for kind in SPOKEN}


def read_activity(words: str) -> Activity | None:
    """Only a name for a whole kind gives that kind. "Minecraft" and "loud music" are narrower, and stay topics."""
    kinds: list[str] = []
    topics: list[str] = []
    for part in _parts(" ".join(words.split()).strip(" .!?")):
        if named := _kinds_called(part):
            kinds += named
        elif not STOP.issuperset(unpadded(plain_words(part))):
            topics.append(part)
    return Activity(tuple(dict.fromkeys(kinds)), tuple(dict.fromkeys(topics))) if kinds or topics else None


def _parts(words: str) -> list[str]:
    if plain_words(words) in lexicon().nouns or plain_words(words) in lexicon().called:
        return [words]
    parts = [part.strip() for part in _JOINTS.split(words) if part.strip()]
    # In "turn off the heating or the lights", the verb is the second part's too.
    first = clauses_of(parts[0]) if parts else []
    if first and first[0].mood is Mood.ENDING:
        return [parts[0], *(part if _has_a_verb(part) else f"stop {part}" for part in parts[1:])]
    return parts


def _has_a_verb(part: str) -> bool:
    return any(clause.verb and clause.rest for clause in clauses_of(part))


def _kinds_called(part: str) -> list[str]:
    kinds = _called(plain_words(part))
    clause = next(iter(clauses_of(part)), None)
    if not kinds and clause and clause.mood is Mood.DOING and not unpadded(clause.before):
        kinds = _called(clause.rest)
        # "Buy games" restricts neither all buying nor all games.
        if clause.verb not in phrasing("wanting") and clause.verb not in phrasing("turning"):
            kinds = frozenset(kind for kind in kinds if within([kind]) & lexicon().verbs.get(clause.verb, frozenset()))
    return [kind for kind in SPOKEN if kind in kinds]


def _called(words: Phrase) -> Kinds:
    """Padding goes word by word, since it may be part of the name, as in "the A/C" and "screen time"."""
    starts = takewhile(lambda start: not unpadded(words[:start]), range(min(len(words), _MOST_PADDING)))
    tries = (*(words[start:] for start in starts), unpadded(words))
    return next(filter(None, map(lexicon().called.get, tries)), frozenset())
