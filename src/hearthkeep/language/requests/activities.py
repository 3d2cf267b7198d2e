"""What a rule restricts, read from the words that the rule has for it."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

from hearthkeep.language.requests.clauses import Mood, clauses_of
from hearthkeep.language.requests.lexicon import SPOKEN, lexicon, phrasing, plain_words
from hearthkeep.language.vocabulary import STOP

_JOINTS = re.compile(r"[,&]|(?<=\w\w)/|\b(?:and|or|nor)\b", re.IGNORECASE)
# With nothing after them, these restrict whatever they are done to.
_BARE_VERBS = {
    "play": ("music", "games"),
    "listen": ("music", "radio", "podcasts", "audiobooks"),
    "watch": ("tv",),
    "order": ("deliveries",),
}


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
        *others, last = *(SPOKEN[kind] for kind in self.kinds), *self.topics
        return f"{', '.join(others)} or {last}" if others else last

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
        elif any(word not in STOP and (word,) not in phrasing("padding") for word in plain_words(part)):
            topics.append(part)
    return Activity(tuple(dict.fromkeys(kinds)), tuple(dict.fromkeys(topics))) if kinds or topics else None


def _parts(words: str) -> list[str]:
    if plain_words(words) in lexicon().nouns:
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
    known = lexicon()
    if kinds := known.names.get(_unpadded(plain_words(part))) or known.names.get(plain_words(part)):
        return sorted(kinds)
    clause = next(iter(clauses_of(part)), None)
    if clause is None or clause.mood is not Mood.DOING or _unpadded(clause.before):
        return []
    if not (rest := _unpadded(clause.rest)):
        verb = "".join(clause.verb[:1]).removesuffix("ing")
        return list(_BARE_VERBS.get(verb, ())) or _spending_or_deed(clause.verb)
    if rest == ("food",) and "takeaway" in known.deeds.get(clause.verb, ()):
        return ["takeaway"]
    kinds = known.names.get(rest, frozenset())
    # "Buy games" restricts neither all buying nor all games.
    return sorted(kinds if clause.verb in phrasing("wanting") else kinds & known.verbs.get(clause.verb, frozenset()))


def _spending_or_deed(verb: tuple[str, ...]) -> list[str]:
    if verb in {("buying",), ("purchasing",), ("paying",)}:
        return ["spending"]
    return sorted(kind for kind in lexicon().deeds.get(verb, ()) if kind in lexicon().names.get(_base(verb), ()))


def _base(verb: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(word.removesuffix("ing") for word in verb)


def _unpadded(words: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(word for word in words if (word,) not in phrasing("padding"))
