"""What a question asks, of whom, and what sort of answer it expects."""

import re
from collections.abc import Container
from dataclasses import dataclass, replace
from datetime import datetime
from enum import Enum, auto
from functools import cached_property

from hearthkeep.language import vocabulary as v
from hearthkeep.language.knowledge import Lead, Phrase, leads_from, phrases_in
from hearthkeep.language.mentions import SPEAKER, Mention, Reading, read
from hearthkeep.language.times import Edge, Grain, Period, When, periods_named, times_in
from hearthkeep.language.words import Word, split_words, term, terms


class Expects(Enum):
    TIME = auto()
    FIGURE = auto()
    PLACE = auto()
    SOMEONE = auto()


class Looks(Enum):
    AT_THE_PRESENT = auto()
    IN_THE_PAST_TENSE = auto()  # "when did the plumber come?"
    AT_A_TIME_GONE_BY = auto()  # "where did I work last spring?"
    FOR_WHAT_CHANGED = auto()  # "where did I use to work?"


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
TIME_WORDS = v.TIME | {f"{word}s" for word in v.TIME}
_FORMERLY = re.compile(
    r"\buse[d]? to\b|\b(?:previous|previously|former|formerly|originally|at first|before (?:that|the change))\b"
    r"|\b(?:did|was|were)\b.{0,200}\bbefore\W*$|\b(?:was|were) (?:my|our|the|\w+'s) old\b"
    r"|^(?:did|was|were|has|have)\b.*\bever\b"
)
_PAST_TENSE = re.compile(r"^(?:\w+ ){0,3}?(?:did|was|were|happened|came)\b")
_TELLER = re.compile(
    r"\b(?:did|has|have) (?P<who>(?:[\w'’.]+ ){1,3}?)(?:ever |just |last )?(?:say|said|tell|told|mention|mentioned)\b"
    r"|\baccording to (?P<cited>[\w'’. ]+?)(?:,|\?|$| (?=wh|how))",
    re.IGNORECASE,
)
# "My journal from Tuesday" is that day's, and not all since.
_ENTRIES_FROM = re.compile(r"\b(journal|diary|log|entry|entries) from\b(?!.* (?:to|until|till) )", re.IGNORECASE)
_SAYING = re.compile(r"\b(?:say|said|tell|told|mention|mentioned|talk|talked|discuss|discussed|save|saved|noted?)\b")
_TO_DO = re.compile(
    r"^what (?:\w+ ){0,3}?(?:i|we) (?:still )?(?:need|have|got|meant|supposed) to do\b(?! (?:about|with|for|if|when))"
    r"|\b(?:to do list|todo|follow ups?|(?:left|still) to do)\b"
    r"|\b(?:my|our|any) (?:reminders|tasks)$|^what .*\bremind (?:me|us)(?: about| of| to do)?$"
)
_AHEAD = re.compile(r"\b(?:coming up|upcoming|on the (?:calendar|schedule|agenda)|in the diary)\b")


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
    time: When | None
    time_words: frozenset[int]
    is_past: bool
    teller: Mention | None

    @cached_property
    def phrases(self) -> set[Phrase]:
        return phrases_in(self.reading.words)

    @cached_property
    def plain(self) -> str:
        return _plain(self.reading)

    @property
    def asks_what_was_said(self) -> bool:
        return bool(_SAYING.search(self.plain))

    @property
    def asks_what_is_ahead(self) -> bool:
        return bool(_AHEAD.search(self.plain))

    @property
    def asks_what_is_to_do(self) -> bool:
        return bool(_TO_DO.search(self.plain))

    @property
    def has_no_subject_matter(self) -> bool:
        """As in "what is on tomorrow?" and "what did Raj say?"."""
        others = [word for i, word in self.topic.items() if i not in self.time_words and word.text not in v.WHAT_IS_ON]
        return not others and self.expects is None and not (self.seeks_advice and not self.time)

    @property
    def asks_for_entries(self) -> bool:
        """As in "read my journal from yesterday" and "how was Milo's day?"."""
        words = {word.text for i, word in self.topic.items() if i not in self.time_words}
        only_those = words <= v.JOURNAL | v.WITH_A_JOURNAL | v.WHAT_IS_ON and self.expects is None
        # What is in the diary for today is what is planned.
        return only_those and not words.isdisjoint(v.JOURNAL - (set() if self.is_past else {"diary", "day"}))

    @property
    def only_names_a_time(self) -> bool:
        return self.time is not None and self.has_no_subject_matter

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


def reading_of_question(text: str, known_names: Container[str]) -> Reading:
    return read(_ENTRIES_FROM.sub(r"\1 for", text), known_names)


def read_question(text: str, known_names: Container[str], now: datetime, country: str | None = None) -> Question:
    reading = reading_of_question(text, known_names)
    text, plain = reading.text, _plain(reading)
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
    time = _time_named(text, now, country)
    return Question(
        reading=reading,
        people=tuple(people),
        topic=topic,
        terms=tuple(dict.fromkeys([*terms(list((topic or subject_matter).values())), *map(term, relations)])),
        leads=[lead for lead in leads_from(reading.words) if _is_about_something(lead, reading)],
        expects=expects,
        periods=periods_named(text, now),
        seeks_advice=bool(_WHETHER.search(plain)) or not v.ADVICE.isdisjoint(plain.split()),
        time=time,
        time_words=_words_within(reading, time.span) if time else frozenset(),
        is_past=bool(_PAST_TENSE.match(plain)) or (time is not None and time.period.end <= now),
        teller=_teller(text, known_names),
    )


def looks_back(text: str, now: datetime, country: str | None = None) -> Looks:
    if _FORMERLY.search(text.casefold()):
        return Looks.FOR_WHAT_CHANGED
    if (time := _time_named(text, now, country)) and time.period.end <= now:
        return Looks.AT_A_TIME_GONE_BY
    return Looks.IN_THE_PAST_TENSE if _PAST_TENSE.match(_plain(read(text))) else Looks.AT_THE_PRESENT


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
    return not TIME_WORDS.isdisjoint([word.text for word in reading.words])


def _plain(reading: Reading) -> str:
    return " ".join(word.text for word in reading.words)


def _time_named(text: str, now: datetime, country: str | None) -> When | None:
    when = next((when for when in times_in(text, now, country=country) if when.dated), None)
    if when and when.edge is Edge.SINCE and when.period.start < now:
        return replace(when, period=Period(when.period.start, now), grain=Grain.DAYS)
    if when and when.edge in (Edge.UNTIL, Edge.BY):
        return replace(when, period=Period(now, when.period.end), grain=Grain.DAYS) if when.period.end > now else None
    return when


def _words_within(reading: Reading, span: tuple[int, int]) -> frozenset[int]:
    before, through = (len(split_words(reading.text[:offset])) for offset in span)
    return frozenset(range(before, through))


def _teller(text: str, known_names: Container[str]) -> Mention | None:
    """Whose words are asked for, as in "what did Raj say about the boiler?"."""
    asked = _TELLER.search(text)
    mentions = read(asked["who"] or asked["cited"], known_names).mentions if asked else ()
    return mentions[-1] if mentions else None


def _is_about_something(lead: Lead, reading: Reading) -> bool:
    if any(reading.named[i] for i in lead.span):
        return False
    return len(lead.span) > 1 or reading.words[lead.span[0]].text not in v.STOP
