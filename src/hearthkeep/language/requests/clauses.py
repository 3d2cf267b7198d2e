"""A request as clauses, each with its verb, and with whether it asks for anything to be done."""

import re
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cache

from hearthkeep.language.requests.lexicon import QUOTING, Phrase, lexicon, longest_at, phrases_in, phrasing, plain_words
from hearthkeep.language.vocabulary import DETERMINERS

_SENTENCES = re.compile(r"[;!?\n]|\.\s|\bthen\b", re.IGNORECASE)
_JOINTS = re.compile(r",|\b(?:and|but|so|or)\b", re.IGNORECASE)
_BEFORE_A_NOUN = DETERMINERS - {"that", "this", "all", "both", "no"}
_CONDITIONS = {("if",), ("when",)}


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
    for words in filter(None, map(plain_words, _JOINTS.split(sentence))):
        clause = _clause(words)
        stands_alone = clause.verb or words[-1:] in phrasing("downwards") | phrasing("upwards")
        if clauses and (clauses[-1].quotes or not stands_alone):
            clauses[-1] = replace(clauses[-1], rest=(*clauses[-1].rest, "and", *words))
        elif clause.verb or clause.rest:
            clauses.append(clause)
    return [replace(clause, mood=_mood(clause)) for clause in clauses]


def _clause(words: Phrase) -> Clause:
    """The verb is the first word that can be one, so a wake word or a time before it does no harm."""
    start = at = 0
    while at < len(words):
        phrase = longest_at(words, at, _openers())
        noun = longest_at(words, at, lexicon().nouns)
        if phrase in phrasing("lead_ins"):
            start += len(phrase) * (start == at)
        elif at == start and not phrase and words[at : at + 1] in phrasing("asking_first"):
            return Clause(Mood.ASKING, words[at : at + 1], (), words[at + 1 :])
        elif len(noun) > len(phrase):
            phrase = noun
        elif phrase in _CONDITIONS and (main := _main_clause(words[at + 1 :])):
            return main
        elif phrase and (at == start or words[at - 1] not in _BEFORE_A_NOUN):
            return Clause(_openers()[phrase], phrase, words[start:at], words[at + len(phrase) :])
        at += len(phrase) or 1
    return Clause(Mood.DOING, (), (), words[start:])


def _main_clause(words: Phrase) -> Clause | None:
    """What is asked for in "when I get home play jazz". In "when does it play?" nothing is."""
    if words[:1] in {("i",), ("we",), ("you",), ("it",), ("its",), ("im",), ("the",), ("my",)}:
        for at, verb in phrases_in(words, _openers()):
            if at > 1 and (verb in lexicon().deeds or verb in {("turn",), ("switch",), ("start",), ("remind",)}):
                return Clause(_openers()[verb], verb, (), words[at + len(verb) :])
    return None


def _mood(clause: Clause) -> Mood:
    """The verb's own mood, unless the rest turns it round."""
    if clause.mood is not Mood.DOING:
        return clause.mood
    if not clause.verb or clause.verb in phrasing("turning"):
        directions = phrasing("downwards") | phrasing("upwards")
        said = [word for _, word in phrases_in(clause.rest, directions)]
        # "Turn on the lamp down the hall" starts something, and "turn the sound on the TV down" does not.
        if clause.rest[:1] not in phrasing("upwards") and not phrasing("downwards").isdisjoint(said):
            return Mood.ENDING
    in_a_notebook = any(
        clause.rest[at - 1 : at] != ("play",) for at, _ in phrases_in(clause.rest, phrasing("notebooks"))
    )
    return Mood.NOTING if in_a_notebook and clause.verb not in lexicon().deeds else Mood.DOING


@cache
def _openers() -> dict[Phrase, Mood]:
    moods = {"asking": Mood.ASKING, "noting": Mood.NOTING, "quoting": Mood.QUOTING, "ending": Mood.ENDING}
    doing = (*lexicon().verbs, *phrasing("wanting"), *phrasing("turning"), *phrasing("lead_ins"))
    return dict.fromkeys(doing, Mood.DOING) | {
        phrase: mood for name, mood in moods.items() for phrase in phrasing(name)
    }
