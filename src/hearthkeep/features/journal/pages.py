"""Each journal: its entries, a child's progress, and what is chosen for it."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any

from hearthkeep.core.household.household import Member, Role
from hearthkeep.core.records.audit import Action, note_in_audit
from hearthkeep.core.records.consent import decided_for_by
from hearthkeep.core.search.patterns import own_patterns
from hearthkeep.errors import Invalid, NoRecord
from hearthkeep.features.journal.chart import chart_of
from hearthkeep.features.journal.choices import Choices, choices_for, choose, may_be_spoken_at_home, years_from
from hearthkeep.features.journal.entries import Entry, by, entries_of, having
from hearthkeep.features.journal.keeping import keep
from hearthkeep.features.journal.logs import past_days
from hearthkeep.features.journal.progress import CAVEAT, may_follow, progress_of
from hearthkeep.features.journal.tables import journal_entries
from hearthkeep.surface.pages.memories import PAGE_SIZE, Card, cards
from hearthkeep.surface.pages.page import MemberPage, MenuEntry, Redirect, Screen, UseTool, Visit, by_button, writing
from hearthkeep.surface.reply import Reply

_GOING = having(journal_entries.c.goes_at.is_not(None))
_BIG_WORDS = 60


def journals(visit: Visit) -> Screen:
    caller, tx = visit.caller, visit.tx
    members = sorted(visit.household.members, key=lambda member: member != visit.member)
    latest = {member: entries_of(caller, tx, by(member), limit=1) for member in members}
    shown = [
        (member, found[0] if found else None) for member, found in latest.items() if found or may_follow(caller, member)
    ]
    going = [member for member in _deciding(visit) if entries_of(caller, tx, by(member), _GOING, limit=1)]
    return Screen("journal/journals.html", journals=shown, going=going)


def journal(visit: Visit) -> Screen:
    author, only_going = _author(visit), bool(visit.fields["going"])
    page = {"limit": PAGE_SIZE + 1, "offset": visit.fields.page * PAGE_SIZE}
    found = entries_of(visit.caller, visit.tx, by(author), *[_GOING] * only_going, **page)
    is_the_top = author == visit.member and not visit.fields.page and not only_going
    week, month = (
        own_patterns(visit.caller, past_days(visit, days), visit.tx) if is_the_top else [] for days in (7, 30)
    )
    month = [pattern for pattern in month if pattern.feeling not in {each.feeling for each in week}]
    return Screen(
        "journal/journal.html",
        days=_by_day(visit, found[:PAGE_SIZE]),
        more=len(found) > PAGE_SIZE,
        patterns=[*((each, "this week") for each in week), *((each, "in the last month") for each in month)],
        going=len(_going(visit, author)),
        only_going=only_going,
        spoken_at_home=may_follow(visit.caller, author) and may_be_spoken_at_home(author, visit.tx),
        may_write=is_the_top,
        **_frame(visit, author),
    )


def write(visit: Visit) -> UseTool:
    if (author := _author(visit)) != visit.member:
        raise Invalid("You can only write in your own journal.")

    def then(reply: Reply) -> Redirect:
        # Anything else is an answer in place of saving, which has none of the writer's words in it.
        return Redirect(_address(author), "Saved." if reply.status == "saved" else reply.speech)

    return UseTool("save_journal_entry", {"text": visit.fields["text"]}, then)


@writing
def keep_one(visit: Visit) -> Redirect:
    author = _author(visit)
    keep(visit.caller, author, [visit.fields["entry"]], visit.tx)
    more_to_decide = visit.fields["going"] and _going(visit, author)
    return Redirect(_address(author) + "?going=yes" * bool(more_to_decide), "It will stay until you delete it.")


@writing
def keep_all(visit: Visit) -> Redirect:
    author = _author(visit)
    keep(visit.caller, author, [entry.record.id for entry in _going(visit, author)], visit.tx)
    return Redirect(_address(author), "They will stay until you delete them.")


def progress(visit: Visit) -> Screen:
    frame = _frame(visit, child := _author(visit))
    if not frame["may_follow"]:
        raise NoRecord
    found = progress_of(visit.caller, child, visit.tx)
    words = found.big_words[:_BIG_WORDS]
    if child != visit.member:
        note_in_audit(visit.caller, Action.READ, {each.record_id for each in words}, visit.tx)
    chart = chart_of(found.weeks) if found.weeks else None
    return Screen("journal/progress.html", progress=found, chart=chart, words=words, caveat=CAVEAT, **frame)


def settings(visit: Visit) -> Screen:
    frame = _frame(visit, author := _author(visit))
    if not frame["may_decide"]:
        raise NoRecord
    return Screen("journal/settings.html", chosen=choices_for(author, visit.tx), **frame)


@writing
def save_settings(visit: Visit) -> Redirect:
    author, fields = _author(visit), visit.fields
    ticked = {name: bool(fields[name]) for name in ("aloud", "spoken_at_home", "nudges")}
    choose(visit.caller, author, Choices(years_from(fields["kept"]), **ticked), visit.tx)
    return Redirect(f"{_address(author)}/settings", "Saved.")


def _author(visit: Visit) -> Member:
    for member in visit.household.members:
        if member.id == visit.fields["member"]:
            return member
    raise NoRecord


def _address(author: Member) -> str:
    return f"/journals/{author.id}"


def _deciding(visit: Visit) -> list[Member]:
    return decided_for_by(visit.member, visit.household)


def _going(visit: Visit, author: Member) -> list[Entry]:
    return entries_of(visit.caller, visit.tx, by(author), _GOING) if author in _deciding(visit) else []


def _frame(visit: Visit, author: Member) -> dict[str, Any]:
    return {
        "author": author,
        "address": _address(author),
        "may_decide": author in _deciding(visit),
        "may_follow": author.role is Role.CHILD and may_follow(visit.caller, author),
    }


def _by_day(visit: Visit, entries: Sequence[Entry]) -> list[tuple[object, list[tuple[Entry, Card]]]]:
    """The latest day first, and each day in the order in which it was told."""
    pairs = zip(entries, cards(visit, [entry.record for entry in entries]), strict=True)
    days = groupby(pairs, lambda pair: visit.household.day_of(pair[0].record.source.said_at))
    return [(day, list(its)[::-1]) for day, its in days]


PAGES = [
    MemberPage("/journals", journals, menu=MenuEntry("Journals", "memory", 17)),
    MemberPage("/journals/{member}", journal, by_button(write=write, keep=keep_one, keep_all=keep_all)),
    MemberPage("/journals/{member}/progress", progress),
    MemberPage("/journals/{member}/settings", settings, save_settings),
]
