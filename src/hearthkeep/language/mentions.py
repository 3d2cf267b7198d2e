"""Whom a sentence is about, and what it says about who is who."""

import re
from collections.abc import Container, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple

from hearthkeep.language import vocabulary as v
from hearthkeep.language.caches import holding_texts
from hearthkeep.language.names import find_names, without_names
from hearthkeep.language.words import Word, split_words

SPEAKER = "<speaker>"
EVERYONE = "<everyone>"


class Part(StrEnum):
    """The part that someone plays in a sentence. In "Gran says Milo fears Otto", each plays one."""

    REPORTER = auto()
    SUBJECT = auto()
    ASIDE = auto()


class Mention(NamedTuple):
    """One way of pointing at someone: "Lou", "I", "Mum", "my sister", "Isla's friend Yuki".

    With both a name and a relation, it also says who that relation is.
    """

    name: str = ""
    owner: str = ""
    relation: str = ""
    part: Part = Part.SUBJECT


@dataclass(frozen=True, slots=True)
class Reading:
    """A text, read for its people."""

    text: str
    words: list[Word]
    named: list[bool]
    mentions: tuple[Mention, ...]

    @property
    def nameless(self) -> str:
        return without_names(self.text, self.words, self.named)


# A sentence is matched by its shape, in which each word is one letter:
#   N name   P name with 's   K relation   Q relation with 's   G "Mum"   H "Mum's"   T title
#   I I   M my   E me   O our, the   B is   C called   R reporting verb   a adjective   x other
_PATTERNS = re.compile(
    r"""
    (?=[NPKQGHTIMEO]) (?:
      (?P<apposed>N+) (?: B?(?P<owner2>[MO]|N*P) a{0,2} (?P<relation2>[KG]) ) (?![NP])
    | (?P<owner>[MO]|N*P) a{0,2} (?P<relation>[KQGH]) (?: (?:C?B|B?C)? T? (?P<is>N*[NP]) )?
    | (?P<title>[KG]) (?P<titled>N*[NP])
    | (?P<kin>[GH])
    | T?(?P<name>N*[NP])
    | (?P<speaker>[IME])
    )
    """,
    re.VERBOSE,
)
_LETTERS = {"i": "I", "my": "M", "mine": "I", "me": "E", "myself": "E", "our": "O", "the": "O"}
_LETTERS |= dict.fromkeys(("is", "are", "was"), "B") | dict.fromkeys(("called", "named", "name"), "C")
_LETTERS |= dict.fromkeys(v.RELATIONS, "K") | dict.fromkeys(v.KIN_NAMES, "G")
_LETTERS |= dict.fromkeys(v.TITLES, "T") | dict.fromkeys(v.REPORTING, "R")
_OWNING = {"N": "P", "K": "Q", "G": "H"}
_TELLING = v.REPORTING | {"tell", "remind", "give", "show"}
_NO_THING = v.STOP | v.ASKING
NAMING = frozenset({"call", "calls", "called", "known", "nickname", "name", "short", "by"})
_NICKNAMES = [
    re.compile(pattern.replace("NAME", r"[^\W\d]\w{0,40}"))
    for pattern in (
        r"\bcalls? (?P<name>NAME) (?P<nick>NAME)$",
        r"\b(?P<name>NAME) (?:go(?:es)? by|(?:is|am) (?:also )?known as|prefers? to be called) (?P<nick>NAME)",
        r"\b(?P<name>NAME) nickname is (?P<nick>NAME)",
        r"\b(?P<nick>NAME) is (?:short for|what (?:\w+ ){1,2}calls?) (?P<name>NAME)",
        r"\b(?P<nick>NAME) is (?:\w+ ){0,2}?(?:(?:nick)?name for) (?P<name>NAME)",
        r"\b(?P<nick>NAME) is (?P<name>NAME) nickname",
    )
]


def read(text: str, known_names: Container[str] = ()) -> Reading:
    known = [word.text for word in split_words(text) if word.text in known_names] if known_names else ()
    return _read(text, frozenset(known))


@holding_texts
def _read(text: str, known_names: frozenset[str]) -> Reading:
    words = split_words(text)
    named = find_names(words, known_names)
    mentions = [_mention(match, words) for match in _PATTERNS.finditer(_shape(words, named))]
    return Reading(text, words, named, tuple(dict.fromkeys(filter(None, mentions))))


def nicknames(reading: Reading) -> list[tuple[str, str]]:
    """The (nickname, name) pairs that a text states, as in "we call Margaret Peggy" or "Mum is Ines"."""
    said = [word.text for word in reading.words] or [""]
    if said[0] not in v.KIN_NAMES and NAMING.isdisjoint(said):
        return []
    (first, *rest), line = said, " ".join(said)
    pairs = [(m["nick"], m["name"]) for pattern in _NICKNAMES if (m := pattern.search(line))]
    if first in v.KIN_NAMES and rest[:-1] in (["is"], ["means"], ["name", "is"], ["is", "called"]):
        pairs.append((first, rest[-1]))
    if not pairs:
        return []
    marked = {word.text for word in reading.words if word.capital or not v.lemmas(word.text)} | v.KIN_NAMES
    pairs = [(nick, SPEAKER if name in ("i", "me", "my") else name) for nick, name in pairs]
    usable = (marked - v.STOP - v.TIME) | {SPEAKER}
    return [(nick, name) for nick, name in pairs if {nick, name} <= usable and nick != name]


def _shape(words: Sequence[Word], named: Sequence[bool]) -> str:
    letters, letter = "", "x"
    for i, word in enumerate(words):
        last, letter = letter, _LETTERS.get(word.text, "x")
        if named[i] or (last in "BC" and _completes_introduction(words, i)):
            letter = "N"
        elif letter == "K" and not word.ending and _describes_next(words, i, named):
            letter = "x"
        elif last in "MOPa" and letter == "x" and word.terms:
            letter = "a" if "ADJ" in v.lemmas(word.text) else "x"
        if word.ending == "'s":
            letter = _OWNING.get(letter, letter)
        letters += letter
    return letters


def _describes_next(words: Sequence[Word], i: int, named: Sequence[bool]) -> bool:
    """As "dog" does in "the dog lead", where no dog is spoken of."""
    if v.RELATIONS[words[i].text] not in v.PETS or i + 1 == len(words) or named[i + 1]:
        return False
    following = words[i + 1]
    # In "when does the dog eat", the next word is the verb that "does" called for.
    awaits_verb = any(word.text in ("does", "did", "can", "will") for word in words[max(i - 2, 0) : i])
    forms = v.lemmas(following.text)
    noun = following.text in forms.get("NOUN", ()) or "VERB" not in forms
    return noun and not (awaits_verb or following.after_pause or following.text in _NO_THING)


def _completes_introduction(words: Sequence[Word], i: int) -> bool:
    """The last word of "my sister is Lou" or "the dog is called Pip". "My sister is French" goes without."""
    lead = [word.text for word in words[max(i - 3, 0) : i]]
    if not lead or lead[-1] not in ("is", "called", "named") or v.RELATIONS.keys().isdisjoint(lead):
        return False
    word = words[i]
    ordinary = v.lemmas(word.text)
    return word.text not in v.STOP and (lead[-1] != "is" or (word.capital and "ADJ" not in ordinary))


def _mention(match: re.Match[str], words: Sequence[Word]) -> Mention | None:
    (start, end), speaker = match.span(), match["speaker"]
    before = "" if words[start].after_pause else words[start - 1].text
    subject = (
        not before
        or before in v.CLAUSE_OPENERS
        or before in v.REPORTING
        or words[end - 1].ending == "'s"
        or speaker in ("I", "M")
    )
    part = Part.SUBJECT if subject else Part.ASIDE
    if match.string.startswith("R", end) and end + 2 < len(words):
        part = Part.REPORTER
    if speaker:
        # In "remind me where it is" the speaker only asks. In "remind me to ring" they are the one to ring.
        only_asks = speaker == "E" and before in _TELLING and [word.text for word in words[end : end + 1]] != ["to"]
        return None if only_asks else Mention(SPEAKER, "", "", part)
    name = _text_of(match, words, "apposed", "is", "titled", "name")
    owner = _text_of(match, words, "owner", "owner2")
    owner = {"my": SPEAKER, "our": EVERYONE, "the": EVERYONE}.get(owner, owner)
    relation = v.RELATIONS.get(_text_of(match, words, "relation", "relation2", "title", "kin"), "")
    return Mention(name, owner, relation, part)


def _text_of(match: re.Match[str], words: Sequence[Word], *groups: str) -> str:
    """The words of the first of these groups that matched."""
    for group in groups:
        if match[group]:
            return " ".join([word.text for word in words[match.start(group) : match.end(group)]])
    return ""
