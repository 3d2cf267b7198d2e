"""What a question asks, of whom, and what sort of answer it expects."""

import re
from collections.abc import Container
from dataclasses import dataclass
from datetime import datetime
from enum import Enum, auto

from hearthkeep.language import vocabulary as v
from hearthkeep.language.knowledge import Lead, leads_from
from hearthkeep.language.mentions import SPEAKER, Mention, Reading, read
from hearthkeep.language.times import Period, periods_named
from hearthkeep.language.words import Word, term, terms


class Expects(Enum):
    TIME = auto()
    FIGURE = auto()
    PLACE = auto()
    SOMEONE = auto()


# Each pattern also marks the words that only ask for that sort of answer, and need not be in it.
_EXPECTING = {
    Expects.TIME: re.compile(r"^(?:\w+ )?when\b|\b(?:what|which) (?:time|day|night|evening|date|year|month)s?\b"),
    Expects.FIGURE: re.compile(
        r"\bhow (?:many|much|long|often)\b|\bhow(?= (?:old|tall|far|big|heavy|deep|wide|high)\b)"
    ),
    Expects.PLACE: re.compile(r"^(?:\w+ )?where\b"),
    Expects.SOMEONE: re.compile(r"^(?:\w+ )?(?:who|whom|whose)\b"),
}
# In "where can I find a torch", the "I" is only the one who asks.
_ONLY_ASKING = re.compile(r"\b(?:can|could|should|shall|would|may|might|must) i\b|\bi (?:can|could|should|need)\b")
_WHETHER = re.compile(r"^(?:can|could|would|will)\b|\b(?:can|could|shall|would) (?:i|we)\b|\ball right\b")
_TIME_WORDS = v.TIME | {f"{word}s" for word in v.TIME}
_PAST = re.compile(r"\buse[d]? to\b|\b(?:previous|previously|formerly|before that|before the change)\b")


@dataclass(frozen=True)
class Question:
    reading: Reading
    people: tuple[Mention, ...]
    topic: dict[int, Word]
    terms: tuple[str, ...]
    leads: list[Lead]
    expects: Expects | None
    periods: list[Period]
    seeks_advice: bool

    @property
    def only_of_oneself(self) -> bool:
        return all(mention.name == SPEAKER for mention in self.people)

    @property
    def asks_who(self) -> bool:
        """As in "who is my sister?" and "what is the dog called?"."""
        naming = any(word.text in ("called", "name", "named", "names") for word in self.reading.words)
        return not self.topic and (naming or self.expects is Expects.SOMEONE)

    @property
    def in_latin_letters(self) -> bool:
        return any(word.text.isascii() for word in self.topic.values()) or not self.topic


def read_question(text: str, known_names: Container[str], now: datetime) -> Question:
    reading = read(text, known_names)
    plain = " ".join(word.text for word in reading.words)
    expects, asking = next(((e, m[0]) for e, p in _EXPECTING.items() if (m := p.search(plain))), (None, ""))

    others = [mention for mention in reading.mentions if mention.name != SPEAKER]
    only_asking = _ONLY_ASKING.search(plain) and not {"my", "mine", "me"}.intersection(plain.split())
    people = others or ([] if only_asking else list(reading.mentions))
    # Once "my sister Lou" has given her name, that she is a sister is no part of what is asked.
    spent = set(asking.split()) | {
        word for word, same in v.RELATIONS.items() if any(m.relation == same for m in people)
    }
    subject_matter = {
        i: word
        for i, word in enumerate(reading.words)
        if not reading.named[i] and word.text not in v.STOP and word.text not in v.TITLES and word.text not in spent
    }
    topic = {i: word for i, word in subject_matter.items() if word.text not in v.ASKING}
    relations = [mention.relation for mention in people if mention.relation and not mention.name]
    return Question(
        reading=reading,
        people=tuple(people),
        topic=topic,
        terms=tuple(dict.fromkeys([*terms(list((topic or subject_matter).values())), *map(term, relations)])),
        leads=[lead for lead in leads_from(reading.words) if _is_about_something(lead, reading)],
        expects=expects,
        periods=periods_named(text, now),
        seeks_advice=bool(_WHETHER.search(plain)) or not v.ADVICE.isdisjoint(plain.split()),
    )


def is_about_the_past(text: str) -> bool:
    """As in "where did I use to work?", which history answers."""
    return bool(_PAST.search(text.casefold()))


def could_give(expects: Expects | None, reading: Reading) -> bool:
    """Whether a text has in it the sort of thing that a question expects."""
    said = [word.text for word in reading.words]
    figure = any(word[0].isdigit() or word in v.NUMBERS for word in said)
    match expects:
        case Expects.FIGURE | Expects.TIME:
            return figure or is_timed(reading)
        case Expects.PLACE:
            return not v.PREPOSITIONS.isdisjoint(said)
        case Expects.SOMEONE:
            return bool(reading.mentions) or any(
                (word.capital and not word.opens_sentence) or not v.lemmas(word.text) for word in reading.words
            )
    return True


def is_timed(reading: Reading) -> bool:
    return not _TIME_WORDS.isdisjoint([word.text for word in reading.words])


def _is_about_something(lead: Lead, reading: Reading) -> bool:
    if any(reading.named[i] for i in lead.span):
        return False
    return len(lead.span) > 1 or reading.words[lead.span[0]].text not in v.STOP
