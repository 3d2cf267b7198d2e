"""Wording the usual recaps and each member's profile ahead of time, so that they can be spoken at once."""

from collections.abc import Iterator, Sequence

from pydantic import BaseModel

from hearthkeep.core.household.caller import Caller
from hearthkeep.core.household.household import Household
from hearthkeep.core.records.reading import ever_stored
from hearthkeep.core.records.record import Origin, Record
from hearthkeep.core.records.summaries import Part, Purpose, add_summary, parts_of, summary_id
from hearthkeep.core.search.profiles import profile
from hearthkeep.core.search.recaps import recap_of
from hearthkeep.language.phrasing import spoken_date
from hearthkeep.language.support import objection, says_it_all
from hearthkeep.language.times import read_time
from hearthkeep.language.vocabulary import CAUTION, DIETS, EMERGENCY, HEALTH, PASSING, WEEKDAYS
from hearthkeep.language.words import split_words, term, terms, tidy
from hearthkeep.store.transaction import Transaction, Write
from hearthkeep.surface.consulting.consultation import Consultation, Task, readers, who_is_i
from hearthkeep.surface.tool import Call

_USUAL_PERIODS = ("today", "yesterday", "this week", "last week", "this month", "last month")
_OF_THE_MOMENT = PASSING | {*WEEKDAYS, "this", "next", "last", "now"}


class Line(BaseModel):
    note: int
    sentence: str


class Summary(BaseModel):
    lines: list[Line]


POLISHING = Task(__package__, "summary", Summary)


def unpolished(call: Call) -> Iterator[Consultation[Summary]]:
    indexes, tx = call.home.indexes, call.tx
    for reader in readers(call.caller):
        wanted = [(Purpose.PROFILE, profile(reader, m.name, indexes, tx).highlights) for m in reader.household.members]
        for period in _USUAL_PERIODS:
            wanted.append((Purpose.RECAP, recap_of(reader, read_time(period, call.local_now), indexes, tx).highlights))
        for purpose, highlights in wanted:
            # One memory is best heard as it was said.
            if len(highlights) > 1:
                yield from (_polishing(call.caller, part) for part in parts_of(reader, purpose, highlights, tx))


def wording(lines: Sequence[Line], part: Part, household: Household) -> str | None:
    """The summary, if all of it is supported, it is short enough, and it leaves out nothing on health."""
    if not {line.note for line in lines} <= set(range(1, len(part.sources) + 1)):
        return None
    told = []
    for number, source in enumerate(part.sources, start=1):
        claims = list(dict.fromkeys(tidy(line.sentence) for line in lines if line.note == number))
        if any(objection(claim, source.text, who_is_i(source, household)) for claim in claims):
            return None
        if _bears_on_health(source) and not says_it_all(claims, source.text):
            return None
        if claims:
            told.append(_lead(source, household) + " ".join(f"{claim.rstrip('.!')}." for claim in claims))
    text = " ".join(told)
    return text if 2 * len(told) >= len(part.sources) and len(text.split()) <= part.room else None


def _polishing(model: Caller, part: Part) -> Consultation[Summary]:
    household, key = model.household, summary_id(model, part)
    notes = [
        {"note": number, "speaker": who_is_i(source, household), "text": source.text, "whole": _bears_on_health(source)}
        for number, source in enumerate(part.sources, start=1)
    ]
    room = part.room - sum(len(_lead(source, household).split()) for source in part.sources)

    def sift(answer: Summary) -> Write:
        text = wording(answer.lines, part, household)

        def keep(tx: Transaction) -> None:
            if text and not ever_stored([key], tx):
                add_summary(model, part, text, tx)

        return keep

    return Consultation(POLISHING, key, part.sources, {"most_words": room, "notes": notes}, sift)


def _bears_on_health(record: Record) -> bool:
    return not set(map(term, HEALTH | EMERGENCY | DIETS | CAUTION)).isdisjoint(terms(split_words(record.text)))


def _lead(source: Record, household: Household) -> str:
    """What the words cannot be heard without: that their speaker is not known, or when their "tomorrow" was."""
    day = source.source.said_at.astimezone(household.zone)
    dated = any(word.text in _OF_THE_MOMENT for word in split_words(source.text))
    when = f" on {spoken_date(day)}" if dated else ""
    if source.origin is not Origin.FAMILY:
        return f"Someone said{when}: "
    return f"Said{when}: " if dated else ""
