"""Whether a model's sentence says only what its source said.

Having the same words is not enough, since "Milo bit the dog" has those of "the dog bit Milo". A sentence passes
only as a copy of whole clauses, in order, with names for pronouns, where nothing left out could have qualified it.
Many true sentences fail. That costs little, because the source is still there.
"""

import re
from collections.abc import Collection, Iterator, Sequence
from itertools import combinations

from hearthkeep.data_files import toml_in
from hearthkeep.language import vocabulary as v
from hearthkeep.language.mentions import read
from hearthkeep.language.words import fold, sentences, statements

Tokens = Sequence[str]

_LISTS = toml_in(__package__, "support.toml")
_RETRACTING = frozenset(_LISTS["retracting"].split())
_QUALIFYING = frozenset(_LISTS["qualifying"].split()) | _RETRACTING | set('"“”:')
_ASIDES = frozenset(_LISTS["asides"].split())
_PAUSES = frozenset(",;.!—–…")
_BREAKS = frozenset(_LISTS["joining"].split()) | _PAUSES
_LEAD_INS = [phrase.split() for phrase in _LISTS["lead_ins"]]
_PEOPLE = frozenset(_LISTS["people"].split()) | v.RELATIONS.keys() | v.TITLES | {"he", "she", "him", "his", "her"}
_SUBJECTS = frozenset({"i", "we", "he", "she", "it", "they", "there"}) | v.DETERMINERS
_POINTING_BACK = frozenset({"he", "she", "it", "they", "his", "her", "its", "their", "this", "that", "these", "those"})
_OF_THE_TALKERS = frozenset({"i", "me", "my", "mine", "myself", "you", "your", "yours"})
_SHORTEST = 3

_TOKEN = re.compile(r"\d+(?:[.,:/]\d+)+|\w+(?:'\w+)*|[^\w\s]")
_CONTRACTIONS = [
    (re.compile(rf"{short}\b"), full)
    for short, full in {
        r"\bcan(?:'?t|not)": "can not",
        r"\bwon'?t": "will not",
        "n't": " not",
        r"\b(do|does|did|is|was|are|has|have|would|could)nt": r"\1 not",
        r"\b(he|she|it|that|there)'s": r"\1 is",
        "'m": " am",
        "'re": " are",
        "'ve": " have",
        "'ll": " will",
        "'d": " would",
    }.items()
]


def objection(claim: str, source: str, speaker: str | None) -> str | None:
    """Why the claim cannot be taken from the source. `speaker` is whom its "I" means, if that is known."""
    name = "_".join(_tokens(speaker or ""))
    claimed = _spoken(_tokens(fold(claim).replace(fold(speaker), name) if speaker else claim))
    if len(sentences(claim)) != 1 or not statements(claim) or len(claimed) < _SHORTEST:
        return "it is not one statement"
    if claimed[0] in _POINTING_BACK or not _OF_THE_TALKERS.isdisjoint(claimed):
        return "it does not say whom it is about"
    reason: str | None = "the source does not say that"
    said = ["", *sentences(source), ""]
    for before, sentence, after in zip(said, said[1:], said[2:], strict=False):
        for left_out in _matches(claimed, sentence, before, name):
            if not (reason := _doubt(left_out, sentence, before, after)):
                return None
    return reason


def says_it_all(claims: Collection[str], source: str) -> bool:
    """Whether claims that have passed leave none of the source's clauses out."""
    claimed = {_plain(token) for claim in claims for token in _tokens(claim)}
    clauses = (_trimmed(clause) for sentence in sentences(source) for clause in _clauses(sentence))
    stand_ins = _OF_THE_TALKERS | _POINTING_BACK
    return all(_plain(token) in claimed for clause in clauses for token in clause if token not in stand_ins)


def _matches(claimed: Tokens, sentence: str, before: str, speaker: str) -> Iterator[Tokens]:
    """For each run of clauses that the claim restates, the rest of the sentence."""
    clauses = _clauses(sentence)
    for start, end in combinations(range(len(clauses) + 1), 2):
        earlier, run, later = (_joined(part) for part in (clauses[:start], clauses[start:end], clauses[end:]))
        if len(run := _trimmed(run)) == len(claimed):
            meant = _only_person(earlier, sentence) if earlier else _only_person(_tokens(before), before)
            if _restates(claimed, run, speaker, meant):
                yield [*_trimmed(earlier), *later]


def _restates(claimed: Tokens, run: Tokens, speaker: str, meant: str | None) -> bool:
    stand_ins = {"i": {speaker}, "me": {speaker}, "my": {f"{speaker}'s"}}
    if claimed[0] == speaker:
        stand_ins["i"] |= {"he", "she"}
        stand_ins["my"] |= {"his", "her", "their"}
    opening = {"he": meant, "she": meant, "his": f"{meant}'s", "her": f"{meant}'s"} if meant else {}
    return all(
        ours == theirs
        or ours in stand_ins.get(theirs, ())
        or (i == 0 and ours == opening.get(theirs))
        or ("i" in run[:i] and _plain(ours) == _plain(theirs))
        for i, (ours, theirs) in enumerate(zip(claimed, run, strict=True))
    )


def _doubt(left_out: Tokens, sentence: str, before: str, after: str) -> str | None:
    if not statements(sentence):
        return "the source only asks that"
    if not _QUALIFYING.isdisjoint(left_out):
        return "it leaves out what qualifies it"
    following = _trimmed(_tokens(after))
    if not _RETRACTING.isdisjoint([*_tokens(before), *following]) or _QUALIFYING.intersection(following[:1]):
        return "the source takes it back, or does not mean it"
    return None


def _clauses(sentence: str) -> list[list[str]]:
    """A break counts only between two parts that each have a verb: not in "two and a half pills"."""
    pieces: list[list[str]] = [[]]
    for token in _tokens(sentence):
        if token in _BREAKS and _trimmed(pieces[-1]):
            pieces.append([])
        pieces[-1].append(token)
    names, clauses = _names(sentence), pieces[:1]
    for piece in pieces[1:]:
        words = _trimmed(piece)
        opens = bool(words) and (words[0] in _SUBJECTS or words[0].removesuffix("'s") in names)
        if opens and _has_a_verb(words) and _has_a_verb(_trimmed(clauses[-1])):
            clauses.append(piece)
        else:
            clauses[-1] += piece
    return clauses


def _has_a_verb(words: Tokens) -> bool:
    """Most nouns could be verbs, so after "the" or "a" only an auxiliary or a past tense is believed."""
    if words and words[0] in v.DETERMINERS:
        return any(word in v.AUXILIARIES or word.endswith("ed") for word in words[2:])
    return any(word in v.AUXILIARIES or "VERB" in v.lemmas(word) for word in words[1:])


def _only_person(tokens: Tokens, sentence: str) -> str | None:
    """Whom a "he" or "she" that comes next must mean. "My sister Lou" is one person."""
    names = _names(sentence)
    people = {
        token
        for token, following in zip(tokens, [*tokens[1:], ""], strict=False)
        if token.removesuffix("'s") in names or (_could_be_someone(token) and following not in names)
    }
    return min(people) if len(people) == 1 and people <= names else None


def _could_be_someone(word: str) -> bool:
    by_ending = word.endswith(("er", "or", "ist", "ian", "man")) and word not in v.STOP | v.TIME
    return by_ending or word.removesuffix("'s") in _PEOPLE


def _names(sentence: str) -> set[str]:
    reading = read(sentence, v.GIVEN_NAMES - v.STOP)
    return {word.text for word, named in zip(reading.words, reading.named, strict=True) if named}


def _plain(word: str) -> str:
    """The form that goes with "I", for one that goes with a name. The tense stays."""
    if word in ("is", "am"):
        return "am"
    return v.base_of(word) if word.endswith("s") and word != "was" else word


def _trimmed(tokens: Tokens) -> list[str]:
    words = _spoken(tokens)
    while lead_in := next((each for each in _LEAD_INS if words[: len(each)] == each), None):
        words = words[len(lead_in) :]
    return words


def _spoken(tokens: Tokens) -> list[str]:
    return [token for token in tokens if token not in _PAUSES and token not in _ASIDES]


def _joined(clauses: Sequence[Tokens]) -> list[str]:
    return [token for clause in clauses for token in clause]


def _tokens(text: str) -> list[str]:
    text = fold(text)
    for short, full in _CONTRACTIONS:
        text = short.sub(full, text)
    return _TOKEN.findall(text)
