"""Taking the timing out of a request."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial

from hearthkeep.errors import Invalid
from hearthkeep.language.recurrence.grammar import longest_terms
from hearthkeep.language.recurrence.leftovers import SEVERAL, UNCLEAR, refuse_what_is_left
from hearthkeep.language.recurrence.lexicon import WORDS
from hearthkeep.language.recurrence.moments import moment_of
from hearthkeep.language.recurrence.reminders import is_a_timer
from hearthkeep.language.recurrence.schedule import Recurrence
from hearthkeep.language.recurrence.sentences import Sentence
from hearthkeep.language.recurrence.settling import NO_SUCH_TIME, is_a_guess, settled
from hearthkeep.language.recurrence.terms import Terms
from hearthkeep.language.times import Edge, Grain
from hearthkeep.language.times.chart import Match
from hearthkeep.language.times.dates import View
from hearthkeep.language.times.grammar.moments import exactly_after
from hearthkeep.language.times.reading import view_from
from hearthkeep.language.times.said import Said


@dataclass(frozen=True)
class Timed:
    request: str
    at: datetime | None = None
    """None is now. For a recurrence, its first occurrence."""
    recurrence: Recurrence | None = None
    guessed: bool = False
    """Whether the words left the hour or the day open, so that the choice is worth saying back."""


def split_timing(request: str, now: datetime, country: str | None = None) -> Timed:
    """Raises Invalid for a timing that is there and cannot be kept, so that it is never taken for now."""
    sentence, view = Sentence(request.strip()), view_from(now, True, country)
    if sentence.also_commands:
        raise Invalid("That is a request and a reminder together. Ask for each one separately.")
    with suppress(*NO_SUCH_TIME):
        for read in (_bare_time, _timer, _repeating, _single):
            if timed := read(sentence, now, view):
                return timed
        refuse_what_is_left(sentence, [])
        return Timed(sentence.text)
    raise Invalid(UNCLEAR)


def _bare_time(sentence: Sentence, now: datetime, view: View) -> Timed | None:
    """With no request round it, "7" and "ten minutes" are timings too."""
    whole = partial(sentence.chart.whole, length=len(sentence.words))
    said: Said | None = whole("WHEN") or whole("LOOSE") or (whole("LENGTH") and exactly_after(whole("LENGTH")))
    terms = longest_terms(sentence.chart, 0)
    if not said or said.repeats or (terms and terms.value.repeats):
        return None
    if said.edge in (Edge.UNTIL, Edge.BY):
        raise Invalid(UNCLEAR)
    at, guessed = moment_of(said, now, view)
    return Timed("", at, guessed=guessed)


def _timer(sentence: Sentence, now: datetime, view: View) -> Timed | None:
    """ "A timer for ten minutes", or a reminder for as long, is due in ten minutes."""
    length = next(sentence.chart.longest("DURATION"), None)
    if not length or sentence.word(length.start - 1) in ("in", "every", "after"):
        return None
    reminds = sentence.reminds == length.start and sentence.word(length.start - 1) == "reminder"
    if not (reminds or is_a_timer(sentence.text)) or "TIME" in sentence.chart[length.start + 1]:
        return None
    others = _found(sentence, partial(sentence.phrase, "TIME"))
    if any(sentence.says_when(each) and not length.start <= each.start < length.end for each in others):
        raise Invalid(SEVERAL)
    refuse_what_is_left(sentence, [length])
    if not (at := moment_of(exactly_after(length.value), now, view).at):
        raise Invalid(UNCLEAR)
    lead = sentence.word(length.start - 1) in ("of", "to")
    return Timed(_without(sentence, [range(length.start - lead, length.end)]), at)


def _repeating(sentence: Sentence, now: datetime, view: View) -> Timed | None:
    found = [each for each in _found(sentence, partial(longest_terms, sentence.chart)) if sentence.says_when(each)]
    main = next((each for each in found if each.value.repeats), None)
    if not main or (not sentence.in_front(main) and _is_told_first(sentence, main)):
        return None
    terms: Terms = main.value
    taken = [main]
    for other in found:
        if other is main or not _adds_to_a_schedule(sentence, other, terms):
            continue
        if both := terms.joined(other.value):
            terms, taken = both, [*taken, other]
        elif other.value != Terms(lasting=other.value.lasting):
            raise Invalid(SEVERAL)
    refuse_what_is_left(sentence, taken, repeats=True)
    guessed = is_a_guess(terms)
    if guessed and terms.clocks and sentence.part_of_day:
        terms = replace(terms, parts=(sentence.part_of_day,)) if len(terms.clocks) == 1 else terms
    schedule = settled(terms, now, view)
    return Timed(_without(sentence, [*map(sentence.with_its_lead, taken)]), schedule.after(now), schedule, guessed)


def _is_told_first(sentence: Sentence, schedule: Match) -> bool:
    """In "remind me tomorrow that the bins go out every Monday", the schedule is only what is told."""
    first = sentence.phrase("WHEN", sentence.reminds) if sentence.reminds is not None else None
    return bool(first and (first.value.dates or first.value.exact or sentence.is_in_the_topic(schedule)))


def _adds_to_a_schedule(sentence: Sentence, phrase: Match, terms: Terms) -> bool:
    """Away from the rest, "twice" is how often to do the thing, and "the second" is which."""
    more: Terms = phrase.value
    if more.exceptions or more.lasting or sentence.word(phrase.start) in ("until", "starting"):
        return True
    if sentence.reminds is not None and terms.clocks and not sentence.in_front(phrase) and not more.repeats:
        return not more.clocks and sentence.word(phrase.start) in WORDS["leading"] and not more.count
    led = sentence.word(phrase.start) in WORDS["leading"] or more.repeats or more.clocks or more.window
    return bool(led) and more != Terms(count=more.count)


def _single(sentence: Sentence, now: datetime, view: View) -> Timed | None:
    found = [each for each in _found(sentence, partial(sentence.phrase, "WHEN")) if _is_a_timing(sentence, each)]
    # An opening "now" is only a way to begin.
    found = [each for each in found if each.start or not _is_now(each.value, now)] or found
    if not found:
        return None
    main = next((each for each in found if sentence.in_front(each)), found[-1])
    said: Said = main.value
    taken = [main]
    for other in found:
        if other is main or (sentence.reminds is not None and _is_what_to_say(sentence, main, other)):
            continue
        if both := said.joined(other.value):
            said, taken = both, [*taken, other]
        elif sentence.reminds is None or not sentence.in_front(main):
            raise Invalid(SEVERAL)
    if sentence.reminds is None and _is_under_way(said, view):
        return None
    refuse_what_is_left(sentence, taken)
    hinted = bool(said.clock and len(said.readings) > 1 and sentence.part_of_day)
    at, guessed = moment_of(replace(said, part=sentence.part_of_day) if hinted else said, now, view)
    # "Remind me that the dentist is" would say nothing.
    cut = [each for each in taken if sentence.word(each.start - 1) not in ("is", "are", "be")]
    return Timed(_without(sentence, [*map(sentence.with_its_lead, cut)]), at, guessed=guessed or hinted)


def _is_a_timing(sentence: Sentence, time: Match) -> bool:
    """What lasts until a time, or is due by one, can start now. "In 1985" and "summer" say what, and not when."""
    said: Said = time.value
    led = sentence.word(time.start) in WORDS["leading"]
    if said.edge in (Edge.UNTIL, Edge.BY) or sentence.word(time.start) == "since":
        return False
    if sentence.word(time.start) == "for" and not sentence.leads_to_a_timing(time.start):
        return False
    if said.dates and not said.has_hours and not sentence.in_front(time):
        named_day = time.end in sentence.chart[time.start].get("WEEKDAY", {}) and sentence.reminds is not None
        if said.dates.grain in (Grain.YEAR, Grain.SEASON) or not (led or named_day or said.dates.grain is Grain.DAY):
            return False
        if not led and sentence.word(time.start) != "the" and "FEAST" in sentence.chart[time.start]:
            return False
    return sentence.says_when(time)


def _is_what_to_say(sentence: Sentence, main: Match, other: Match) -> bool:
    return sentence.in_front(main) and (sentence.is_in_the_topic(other) or sentence.has_its_own_time)


def _is_now(said: Said, now: datetime) -> bool:
    return bool(said.exact and said.exact(now).end == now)


def _is_under_way(said: Said, view: View) -> bool:
    """Now is as good as any time "today" or "this week"."""
    days = said.dates.find(view) if said.dates and not said.has_hours else None
    return bool(days and days.first <= view.today <= days.last)


def _found(sentence: Sentence, phrase_at: Callable[[int], Match | None]) -> Iterator[Match]:
    """From left to right, and without overlap. The 4 of "play Radio 4 tomorrow morning" is no hour."""
    at = 0
    while at < len(sentence.words):
        here = sentence.chart[at].keys()
        stray = "NUMBER" in here and here.isdisjoint({"CLOCK", "OFFSET", "DATES", "SO_OFTEN", "RELATED"})
        found = None if stray and at and sentence.word(at - 1) not in ("for", "me") else phrase_at(at)
        if found and sentence.may_end_a_title(found):
            raise Invalid(UNCLEAR)
        if found:
            yield found
        at = found.end if found else at + 1


def _without(sentence: Sentence, cuts: Sequence[range]) -> str:
    kept, reached = [], 0
    for cut in sorted(cuts, key=lambda cut: cut.start):
        kept.append(sentence.text[reached : sentence.tokens[cut.start].start])
        reached = sentence.tokens[cut.stop - 1].end
    kept.append(sentence.text[reached:].rstrip(".!?"))
    return " ".join(filter(None, (each.strip(" ,\n") for each in kept)))
