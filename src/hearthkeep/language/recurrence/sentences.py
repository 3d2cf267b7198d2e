"""Whether a time in a request says when to carry it out, or is part of a title, a topic or a thing."""

import re
from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise

from hearthkeep.language.recurrence import reminders
from hearthkeep.language.recurrence.grammar import parse, tokens_of
from hearthkeep.language.recurrence.lexicon import WORDS
from hearthkeep.language.times.chart import Match
from hearthkeep.language.times.clocks import Part
from hearthkeep.language.times.context import Surroundings, Tense
from hearthkeep.language.times.lexicon import HINTS, SMALL_WORDS

_QUOTED = re.compile(r'"[^"]*"|“[^”]*”|(?<!\w)[\'‘][^\'’]*[\'’](?!\w)')
_OPENS_A_TOPIC = {"that", "about", "of"}
_STILL_TO_COME = {"tomorrow", "tonight", "next", "every", "each"}
_ALWAYS_CAPITALISED = ("WEEKDAY_NAME", "WEEKDAYS", "MONTH", "FEAST", "AM_PM", "ISO_MOMENT")


class Sentence:
    def __init__(self, text: str) -> None:
        self.text = text
        self.tokens = tokens_of(text)
        self.words = [token.text for token in self.tokens]
        self.chart = parse(self.tokens)
        self._quoted = [range(*found.span()) for found in _QUOTED.finditer(text)]
        asks = reminders.where_it_asks(text)
        self.reminds = None if asks is None else sum(token.end <= asks for token in self.tokens)
        """The place after "remind me"."""

    def word(self, at: int) -> str:
        return self.words[at] if 0 <= at < len(self.words) else ""

    def phrase(self, symbol: str, start: int) -> Match | None:
        """The longest that starts at a place."""
        ends = self.chart[start].get(symbol)
        return Match(symbol, start, max(ends), ends[max(ends)]) if ends else None

    def says_when(self, time: Match) -> bool:
        if any(self.tokens[time.start].start in quoted for quoted in self._quoted):
            return False
        if self.reminds is not None and self.word(time.end) == "reminder" and time.end < self.reminds:
            return True
        # "When I get home" runs on past the words that mark it.
        event = "EVENT" in self.chart[time.start] and time.symbol == "VAGUE"
        if not event and (self._describes_a_thing(time) or self._is_a_level(time)):
            return False
        if self.in_front(time):
            return event or self.reminds is not None or not self._asks(time.end)
        if self._tells_of_the_past(time):
            return False
        if self.reminds is not None:
            return True
        return not (self._is_talked_about(time) or self.has_its_own_time or self._is_in_a_title(time))

    def may_end_a_title(self, time: Match) -> bool:
        """Nothing tells whether "play Blue Monday at 7" is to wait for Monday."""
        inside = self.words[time.start + 1 : time.end]
        unled = self.word(time.start) not in WORDS["leading"] and not self._describes_a_thing(time)
        return unled and not {"at", "every", "each"}.isdisjoint(inside) and self._is_in_a_title(time)

    def in_front(self, time: Match) -> bool:
        """Ahead of the request, or straight after its "remind me"."""
        return time.start <= self._opening(0) or self.reminds in (time.start, time.start - self._set_for(time))

    def is_in_the_topic(self, time: Match) -> bool:
        """Of a reminder, as in "remind me that the dentist is at 3"."""
        return self.reminds is not None and not _OPENS_A_TOPIC.isdisjoint(self.words[self.reminds : time.start])

    def with_its_lead(self, time: Match) -> range:
        """The tokens that go with a timing. The "on" of "turn it on tomorrow" does not."""
        lead, others = self.word(time.start), self.words[: time.start] + self.words[time.end :]
        switches = self._verb in ("turn", "switch", "put") or (
            0 < time.start <= 3 and self._verb not in WORDS["commands"]
        )
        needed = switches and self.reminds is None and {"on", "off", "up", "down", "out", "to"}.isdisjoint(others)
        spare = self.word(time.start + 1) in WORDS["leading"] | {"from"}
        if (lead in ("on", "in", "over", "around") and spare) or (lead == "on" and needed):
            return range(time.start + 1, time.end)
        return range(time.start - self._set_for(time), time.end)

    @property
    def switches(self) -> bool:
        return self._verb in WORDS["switching"]

    @property
    def also_commands(self) -> bool:
        """As "turn off the oven and remind me to check it" does, besides reminding."""
        joined = not {"and", "then"}.isdisjoint(self.words[self._opening(0) : self.reminds or 0])
        return joined and self._verb in WORDS["commands"]

    def leads_to_a_timing(self, at: int) -> bool:
        """Whether this is the "for" of "set a reminder for 6" or "schedule the vacuum for 6"."""
        sets = self._verb in WORDS["setting"] if self.reminds is None else self.reminds == at
        return sets and self.word(at) == "for"

    @cached_property
    def has_its_own_time(self) -> bool:
        if self.switches:
            return False
        arranges = self._verb in WORDS["arranging"] or (self.reminds is not None and "book" in self.words)
        return arranges or not WORDS["arranged"].isdisjoint(self.words)

    @cached_property
    def part_of_day(self) -> Part | None:
        """As "wake me" or "for dinner" tells it, though not "the night light"."""
        hints = (word for at, word in enumerate(self.words) if word in HINTS and self._is_free(at + 1))
        return next((Part(*HINTS[word]) for word in hints), None)

    @cached_property
    def _verb(self) -> str:
        return self.word(self._opening(0))

    def _opening(self, at: int) -> int:
        while self.word(at) in WORDS["polite"] or self.word(at) == ",":
            at += 1
        return at

    def _asks(self, start: int) -> bool:
        opening = self._opening(start)
        word, then = self.word(opening), self.word(opening + 1)
        # "Have the heating on at 7" and "do the washing at 9" are commands.
        if word in ("have", "do"):
            return then in WORDS["subjects"]
        asks = word in WORDS["asking"] or (word == "it" and "will" in self.words[start:opening])
        return asks and self.word(opening + 2) != "possible"

    def _is_talked_about(self, time: Match) -> bool:
        """In a question or a message: "give me the weather tomorrow", "announce that dinner is at 7"."""
        before = self.words[: time.start]
        if self._asks(0) or before[-1:] in (["is"], ["are"]) or "saying" in before:
            return True
        if self._verb in WORDS["writing"] and time.symbol != "TERM" and not WORDS["stating"].isdisjoint(before):
            return True
        enquires = not self.switches and not WORDS["enquiring"].isdisjoint(before)
        return enquires and time.symbol == "WHEN" and not self._is_exact(time)

    def _set_for(self, time: Match) -> bool:
        return self.leads_to_a_timing(time.start - 1)

    def _is_free(self, at: int) -> bool:
        """Whether what comes before this place stands by itself, and does not describe the word in it."""
        return "$" in self.chart[at] or self.word(at) in SMALL_WORDS

    def _describes_a_thing(self, time: Match) -> bool:
        """As in "the 9 o'clock news", "tomorrow's forecast" and "the episode from Monday"."""
        lead, before = self.word(time.start), self.word(time.start - 1)
        if self.word(time.end) == "'s" or (
            lead in ("of", "from") and not self.in_front(time) and not self._begins(time)
        ):
            return True
        if lead in WORDS["leading"]:
            led = lead in ("at", "in", "on", "every", "each")
            if before in WORDS["describing"] and not self._set_for(time) and not (led and before in ("that", "to")):
                return True
            return not (self._is_free(time.end) or self.in_front(time) or self._is_exact(time))
        if self.in_front(time):
            return not (self._is_free(time.end) or self.reminds == time.start)
        return not self._is_free(time.end) or (before in WORDS["describing"] and not self._set_for(time))

    def _begins(self, time: Match) -> bool:
        """Whether its "from" says when something starts."""
        by_the_clock = self._is_exact(time) and WORDS["playing"].isdisjoint(self.words)
        return time.symbol == "TERM" or "CLOCK_RANGE" in self.chart[time.start] or by_the_clock

    def _is_a_level(self, time: Match) -> bool:
        if self.word(time.start) != "at" or time.end not in self.chart[time.start + 1].get("NUMBER", {}):
            return False
        sets = self._verb in WORDS["setting"] and {"to", "on", "off"}.isdisjoint(self.words[1 : time.start])
        return self.word(time.start - 1) in WORDS["levels"] or (sets and self.reminds is None)

    def _tells_of_the_past(self, time: Match) -> bool:
        """As in "order what we had on Friday"."""
        around = Surroundings.of(self.tokens, time.start, time.end)
        if not _STILL_TO_COME.isdisjoint(around.inside) or "OFFSET" in self.chart[time.start]:
            return "ago" in around.inside and self._has_a_subject(time)
        return self._has_a_subject(time) and around._replace(after=[]).tense() is Tense.PAST

    def _has_a_subject(self, time: Match) -> bool:
        return not WORDS["subjects"].isdisjoint(self.words[self._opening(0) : time.start])

    def _is_exact(self, time: Match) -> bool:
        """Few titles hold "in ten minutes", "at 7" or "every Monday"."""
        lead = self.word(time.start)
        charts = [self.chart[at] for at in range(time.start, time.end)]
        by_the_clock = any("at" in each and "DIAL" in then for each, then in pairwise(charts))
        return by_the_clock or (lead in ("in", "after") and "OFFSET" in charts[0]) or any("AM_PM" in c for c in charts)

    def _is_in_a_title(self, time: Match) -> bool:
        verb = next((at for at, word in enumerate(self.words[: time.start]) if self._plays(at)), None)
        if verb is None:
            # Shops have such names too: "order from Ruby Tuesday".
            return "DAY_NUMBER" in self.chart[time.start] and "from" in self.words[max(time.start - 3, 0) : time.start]
        named = [word for word in self.words[verb + 1 : time.start] if word not in ("to", "on", "me", "us")]
        if self.word(time.end) == "by" or (any(self._capitalised(time)) and not (named and self._is_exact(time))):
            return True
        if self.word(time.start) not in WORDS["leading"] and time.symbol != "VAGUE":
            return not (named and named[-1] in WORDS["untitled"] and (time.symbol == "TERM" or self._is_exact(time)))
        if self._is_exact(time):
            return False
        if not named or named[-1] == "song":
            return True
        # "Play some jazz tonight", but "play Wonderful Tonight".
        plain = named[-1] in WORDS["untitled"] or named[0] in ("some", "my", "our")
        return not plain and (time.end - time.start == 1 or self.word(time.start) in ("before", "after", "later"))

    def _plays(self, at: int) -> bool:
        return self.word(at) in WORDS["playing"] or self.words[at : at + 2] == ["put", "on"]

    def _capitalised(self, time: Match) -> Iterator[bool]:
        for at in range(time.start, time.end):
            written = self.text[self.tokens[at].start : self.tokens[at].end]
            name = written == "I" or any(symbol in self.chart[at] for symbol in _ALWAYS_CAPITALISED)
            yield written.istitle() and not name and self.word(at - 1) not in ("christmas", "new", "boxing")
