"""All that a member can see, by day, with search and filters."""

from datetime import date, datetime, time, timedelta
from itertools import groupby
from urllib.parse import urlencode

from sqlalchemy import ColumnElement, false

from hearthkeep.core.household.audience import HOUSEHOLD, audience_for_words_of
from hearthkeep.core.records.disputes import open_disputes
from hearthkeep.core.records.reading import newest_visible
from hearthkeep.core.records.record import FACT, LOGGED, SUMMARY, Origin, Record
from hearthkeep.core.records.tables import records
from hearthkeep.core.search.finding import Query, find
from hearthkeep.core.search.view import Reach
from hearthkeep.errors import Invalid
from hearthkeep.features.remembering.recalling import MAX_LIMIT
from hearthkeep.features.remembering.waiting import waiting_to_go
from hearthkeep.surface.arguments import MAX_SENTENCE
from hearthkeep.surface.pages.memories import PAGE_SIZE, cards
from hearthkeep.surface.pages.page import MemberPage, MenuEntry, Redirect, Screen, Visit

_FILTERS = ("said_by", "seen_by", "since", "until", "history", "aside")


def timeline(visit: Visit) -> Screen:
    fields, zone = visit.fields, visit.household.zone
    filters = {name: fields[name] for name in _FILTERS if fields[name]}
    if fields["words"]:
        found = _search(visit)
    else:
        page = {"limit": PAGE_SIZE + 1, "offset": fields.page * PAGE_SIZE}
        found = newest_visible(visit.caller, visit.tx, *_conditions(visit), **page)
    shown = cards(visit, found[:PAGE_SIZE])
    by_day = groupby(shown, lambda card: card.record.source.said_at.astimezone(zone).date())
    return Screen(
        "remembering/timeline.html",
        cards=shown,
        days=[(day, list(its)) for day, its in by_day],
        more=len(found) > PAGE_SIZE,
        filtered=bool(filters),
        address=f"/memories?{urlencode(filters)}".removesuffix("?"),
        disagreements=len(open_disputes(visit.caller, visit.tx)),
        waiting=len(waiting_to_go(visit.caller, visit.tx)),
    )


def _search(visit: Visit) -> list[Record]:
    """Best first, as an assistant would find them."""
    reach = Reach.HISTORY if visit.fields["history"] else Reach.CURRENT
    query = Query(
        visit.fields["words"][:MAX_SENTENCE], MAX_LIMIT, reach=Reach.EVERYTHING if visit.fields["aside"] else reach
    )
    findings = find(visit.caller, query, visit.home.indexes, visit.tx)
    ranked = [*findings.answers, *findings.nearby]
    among = records.c.id.in_([record.id for record in ranked])
    passing = {r.id for r in newest_visible(visit.caller, visit.tx, among, *_conditions(visit), limit=MAX_LIMIT)}
    return [record for record in ranked if record.id in passing]


def _conditions(visit: Visit) -> list[ColumnElement[bool]]:
    fields = visit.fields
    conditions: list[ColumnElement[bool]] = [records.c.kind.not_in([FACT, SUMMARY, *LOGGED])]
    if fields["aside"]:
        conditions.append(records.c.quarantined_at.is_not(None))
    elif not fields["history"]:
        conditions.append(records.c.quarantined_at.is_(None))
        conditions += [end.is_(None) | (end > visit.tx.now) for end in (records.c.expires_at, records.c.sources_end_at)]
        conditions.append(records.c.replaced_by.is_(None))
    if said_by := fields["said_by"]:
        conditions.append((records.c.origin if said_by in list(Origin) else records.c.speaker_id) == said_by)
    if fields["seen_by"]:
        private = records.c.audience == audience_for_words_of(visit.caller, "me").stored
        at_home = records.c.audience.contains(f" {HOUSEHOLD} ")
        choices = {"me": private, HOUSEHOLD: at_home, "some": ~private & ~at_home}
        conditions.append(choices.get(fields["seen_by"], false()))
    if since := _midnight(visit, fields["since"]):
        conditions.append(records.c.said_at >= since)
    if until := _midnight(visit, fields["until"]):
        conditions.append(records.c.said_at < until + timedelta(days=1))
    return conditions


def _midnight(visit: Visit, written: str) -> datetime | None:
    if not written:
        return None
    try:
        day = date.fromisoformat(written)
    except ValueError:
        raise Invalid("Write the dates like 2026-03-14.") from None
    # The far ends of the calendar overflow when they are moved between zones.
    day = min(max(day, date(1000, 1, 1)), date(9000, 1, 1))
    return datetime.combine(day, time(), visit.household.zone)


PAGES = [
    MemberPage("/", lambda _: Redirect("/memories")),
    # A search is posted, so that its words stay out of the browser's history and a proxy's log.
    MemberPage("/memories", timeline, timeline, MenuEntry("Memories", "memory", 10)),
]
