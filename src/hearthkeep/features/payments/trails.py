"""Which outside text a record goes back to, and what came of a message. Only what the caller may see counts here."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Collection, Sequence
from datetime import timedelta

from sqlalchemy import ColumnElement, func, select

from hearthkeep.core.records.lineage import ITS_SOURCES, MADE_FROM_IT, reached_from
from hearthkeep.core.records.reading import newest_visible, visible_by_id
from hearthkeep.core.records.record import LOGGED, SUMMARY, Origin, Record
from hearthkeep.core.records.tables import records
from hearthkeep.features.payments.books import Books
from hearthkeep.features.payments.mentions import (
    AT_HOME,
    Voice,
    first_mentions,
    keys_by_record,
    mentions_of,
    outside_first,
)
from hearthkeep.features.payments.messages import Message, meant_by
from hearthkeep.features.payments.tables import mentions, talk_of_paying
from hearthkeep.language.amounts import amounts_in
from hearthkeep.language.payees.names import is_among, own_words
from hearthkeep.language.payees.statements import bill_spoken_of, is_about_paying
from hearthkeep.store.transaction import batches

_NOTES_READ = 500
# After this, "that bill" is more likely one that Hearthkeep never saw.
_STILL_THAT_BILL = timedelta(days=60)


def echoes(books: Books, *conditions: ColumnElement[bool]) -> list[tuple[Record, list[str]]]:
    """What was said at home that goes back to outside text, oldest first, each with the ids of that text."""
    ours = {"household_id": books.caller.household.id}
    with_an_account = select(mentions.c.record_id).filter_by(**ours).where(AT_HOME)
    of_money = records.c.id.in_(with_an_account.union(select(talk_of_paying.c.record_id).filter_by(**ours)))
    at_home = (records.c.origin != Origin.OUTSIDE) & records.c.kind.not_in([SUMMARY, *LOGGED])
    notes = newest_visible(books.caller, books.tx, at_home, of_money, *conditions, limit=_NOTES_READ)
    notes.sort(key=lambda note: note.number)
    sources = sources_of(books, notes)
    return [(note, sources[note.id]) for note in notes if sources[note.id]]


def sources_of(books: Books, said: Sequence[Record]) -> dict[str, list[str]]:
    """By an account that it repeats. Failing that, by a company that it names, or as "that bill"."""
    keys = keys_by_record([record.id for record in said], books.tx)
    firsts = first_mentions(books.caller, {key for own in keys.values() for key in own}, books.tx)
    in_doubt = {each.key for each in outside_first(m for m in firsts if m.seen or m.voice is Voice.OUTSIDE)}
    everywhere = mentions_of(books.caller, in_doubt, books.tx, max((record.number for record in said), default=0))
    first = defaultdict(list)
    for mention in outside_first(each for each in everywhere if each.seen):
        first[mention.key].append(mention)
    found = {}
    for record in said:
        earlier = sorted((m.number, m.record_id or "") for key in keys[record.id] for m in first[key])
        by_account = dict.fromkeys(record_id for number, record_id in earlier if number < record.number)
        found[record.id] = list(by_account) or [each.id for each in filter(None, [_bill_behind(books, record)])]
    return found


def came_from(books: Books, message: Record) -> list[Record]:
    """The message, what repeats it, and all that was made from either."""
    repeats = _repeats_of(books, {message.id})
    return _in_order(books, reached_from([message.id, *repeats], books.tx, MADE_FROM_IT))


def trail_of(books: Books, said: Sequence[Record]) -> list[Record]:
    """These records among their sources and all else that came from those, in the order of receipt."""
    behind = _in_order(books, reached_from([record.id for record in said], books.tx, ITS_SOURCES))
    at_home = [record for record in behind if record.origin is not Origin.OUTSIDE]
    sources = {record.id for record in behind}.union(*sources_of(books, at_home).values())
    repeats = _repeats_of(books, sources)
    return _in_order(books, reached_from([*sources, *repeats], books.tx, MADE_FROM_IT), also=said)


def _repeats_of(books: Books, sources: Collection[str]) -> list[str]:
    """Nothing that came before all of them can repeat one."""
    lowest = select(func.min(records.c.number))
    numbers = (books.tx.execute(lowest.where(records.c.id.in_(batch))).scalar() or 0 for batch in batches(sources))
    later = echoes(books, records.c.number > min(numbers, default=0))
    return [note.id for note, its in later if any(each in sources for each in its)]


def _in_order(books: Books, record_ids: set[str], also: Sequence[Record] = ()) -> list[Record]:
    found = [r for r in visible_by_id(books.caller, record_ids, books.tx) if r.kind not in (SUMMARY, *LOGGED)]
    return sorted({record.id: record for record in (*found, *also)}.values(), key=lambda record: record.number)


def _bill_behind(books: Books, note: Record) -> Message | None:
    if not is_about_paying(note.text):
        return None
    said = own_words(note.text)
    run_together = "".join(said)
    # A name that was the family's before its first bill was theirs before the later ones too.
    for (name, key), first in books.first_bills.items():
        is_named = key in run_together and first.number < note.number and is_among(name, said)
        if is_named and not _is_the_familys(books, name, first):
            return first
    if not (earlier := books.bills_seen[: bisect_left(books.bills_seen, note.number, key=lambda m: m.number)]):
        return None
    lately = note.received_at - _STILL_THAT_BILL
    recent = (each for each in reversed(earlier) if each.record and each.record.received_at > lately)
    amount = next(iter(amounts_in(note.text, books.caller.household.currency)), None)
    if phrase := bill_spoken_of(note.text):
        return meant_by(phrase, amount, [*recent][::-1])
    return next((message for message in recent if message.asks_for(amount)), None) if amount else None


def _is_the_familys(books: Books, name: str, message: Message) -> bool:
    recorded = any(company.usual and company.likeness(name) for company in books.companies)
    return recorded or books.family_named(name, before=message.number)
