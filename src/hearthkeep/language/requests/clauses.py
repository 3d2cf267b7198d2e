"""A request as clauses, each with its verb, and with whether it asks for anything to be done."""

import re
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cache

from hearthkeep.language.requests.lexicon import (
    QUOTING,
    Phrase,
    lexicon,
    longest_at,
    phrases_in,
    phrasing,
    plain_words,
    unpadded,
)
from hearthkeep.language.vocabulary import AUXILIARIES, DETERMINERS, STOP

_SENTENCES = re.compile(r"[;!?\n]|\.\s|\bthen\b", re.IGNORECASE)
_JOINTS = re.compile(r",|\b(?:and|but|so|or)\b|\b(?=(?:please|can you|could you) )", re.IGNORECASE)
_BEFORE_A_NOUN = DETERMINERS - {"that", "this", "all", "both", "no"}
_CONDITIONS = {("if",), ("when",)}
_SUBJECTS = {"i", "im", "we", "you", "it", "its", "the", "my"}
_FRESH_STARTS = {("play",), ("put", "on"), ("turn", "on"), ("switch", "on")}
_INTO = {"on", "onto", "to", "in", "into", "off"}


class Mood(Enum):
    DOING = auto()
    ENDING = auto()  # "stop the music", "lights off"
    ASKING = auto()  # "who sings this?"
    NOTING = auto()  # "add beer to the list", "I love this song"
    QUOTING = auto()  # "remind me to order pizza"


@dataclass(frozen=True)
class Clause:
    """`verb` is empty if the lists know none of the words. `rest` is what follows it, or else the whole."""

    mood: Mood
    verb: Phrase
    before: Phrase
    rest: Phrase

    @property
    def quotes(self) -> bool:
        kinds = lexicon().deeds.get(self.verb, frozenset())
        return self.mood is Mood.QUOTING or bool(kinds and kinds <= QUOTING)


def clauses_of(request: str) -> list[Clause]:
    return [clause for sentence in _SENTENCES.split(request) for clause in _clauses(sentence)]


def _clauses(sentence: str) -> list[Clause]:
    """A part with no verb of its own goes with the one before it, as in "turn off the TV and the lights"."""
    clauses: list[Clause] = []
    for words in (words for part in _JOINTS.split(sentence) for words in _run_together(plain_words(part))):
        clause = _clause(words)
        stands_alone = clause.verb or words[-1:] in phrasing("downwards") or words[-1:] in phrasing("upwards")
        if clauses and (clauses[-1].quotes or not stands_alone):
            clauses[-1] = replace(clauses[-1], rest=(*clauses[-1].rest, "and", *words))
        elif clause.verb or clause.rest:
            clauses.append(clause)
    return [replace(clause, mood=_mood(clause)) for clause in clauses]


def _run_together(words: Phrase) -> list[Phrase]:
    """Speech has no commas: "lights off play some jazz" is two requests."""
    for at, verb in phrases_in(words, _FRESH_STARTS):
        if at and unpadded(words[at + len(verb) :]):
            first = _clause(words[:at])
            if _mood(first) is Mood.ENDING and any(phrases_in(first.rest, lexicon().things)):
                return [words[:at], words[at:]]
    return [words] if words else []


def _clause(words: Phrase) -> Clause:
    """The verb is the first word that can be one, so a wake word or a time before it does no harm."""
    start = at = 0
    while at < len(words):
        phrase = longest_at(words, at, _openers())
        noun = longest_at(words, at, lexicon().nouns)
        if phrase in phrasing("lead_ins") or _only_introduces(phrase, words[at + len(phrase) :]):
            start += len(phrase) * (start == at)
        elif at == start and not phrase and words[at : at + 1] in phrasing("asking_first"):
            return Clause(Mood.ASKING, words[at : at + 1], (), words[at + 1 :])
        elif len(noun) > len(phrase):
            phrase = noun
        elif phrase in _CONDITIONS and (main := _main_clause(words[at + 1 :])):
            return main
        elif phrase and (at == start or words[at - 1] not in _BEFORE_A_NOUN):
            rest = words[at + len(phrase) :]
            verb = ("put", "on") if (*phrase, *rest[-1:]) == ("put", "on") else phrase
            return Clause(_openers()[verb], verb, words[start:at], rest)
        at += len(phrase) or 1
    return Clause(Mood.ENDING if words[start : start + 1] == ("no",) else Mood.DOING, (), (), words[start:])


def _only_introduces(verb: Phrase, rest: Phrase) -> bool:
    """As "start" does in "start playing"."""
    return verb in phrasing("wanting") and rest[:1] in lexicon().deeds and rest[0].endswith("ing")


def _main_clause(words: Phrase) -> Clause | None:
    """What is asked for in "when I get home play jazz". In "when does it play?" nothing is."""
    for at, verb in phrases_in(words, _openers()) if _SUBJECTS.intersection(words[:1]) else ():
        rest = words[at + len(verb) :]
        is_an_order = verb in lexicon().deeds or verb in phrasing("turning") or _openers()[verb] is Mood.QUOTING
        if is_an_order and at > 1 and rest and rest[0] not in AUXILIARIES:
            return Clause(_openers()[verb], verb, (), rest)
    return None


def _mood(clause: Clause) -> Mood:
    """The verb's own mood, unless the rest turns it round. After a deed it cannot: "play What's Going On"."""
    if clause.mood is not Mood.DOING or clause.verb in lexicon().deeds:
        return clause.mood
    rest = clause.rest[1:] if clause.rest[:1] in {("me",), ("us",)} else clause.rest
    if rest[:1] in phrasing("asking") and rest[0] in STOP:
        return Mood.ASKING
    if any(_INTO.intersection(rest[:at]) for at, _ in phrases_in(rest, phrasing("notebooks"))):
        return Mood.NOTING
    return Mood.ENDING if _goes_down(clause.verb, rest) else Mood.DOING


def _goes_down(verb: Phrase, rest: Phrase) -> bool:
    """True of "turn the TV down a bit". Not of "turn on the lamp down the hall" or "get a taxi down to the pier"."""
    if rest[:1] in phrasing("upwards"):
        return False
    for at, phrase in phrases_in(rest, _nouns_and_directions()):
        after = rest[at + len(phrase) :]
        is_an_adjective = phrase not in {("off",), ("down",)} and longest_at(after, 0, lexicon().things)
        ends_a_phrase = after[:1] in {("in",), ("and",)} or not unpadded(after)
        is_placed = at == 0 or ends_a_phrase or verb in phrasing("turning") or (not verb and phrase == ("off",))
        if phrase in phrasing("downwards") and is_placed and not is_an_adjective:
            return True
    return False


@cache
def _nouns_and_directions() -> frozenset[Phrase]:
    """Together, so that "take out" hides its "out"."""
    return lexicon().nouns | phrasing("downwards")


@cache
def _openers() -> dict[Phrase, Mood]:
    moods = {"asking": Mood.ASKING, "noting": Mood.NOTING, "quoting": Mood.QUOTING, "ending": Mood.ENDING}
    doing = (*lexicon().verbs, *phrasing("wanting"), *phrasing("turning"), *phrasing("lead_ins"))
    return dict.fromkeys(doing, Mood.DOING) | {
        phrase: mood for name, mood in moods.items() for phrase in phrasing(name)
    }
