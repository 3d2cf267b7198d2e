"""An export for people: Markdown to read, and CSV for a spreadsheet. In both, words stay words. Pure."""

import csv
import io
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime, tzinfo
from itertools import groupby

from hearthkeep.core.household.audience import Circles
from hearthkeep.core.records import record as kinds
from hearthkeep.core.records.record import Origin, Status
from hearthkeep.features.exchange.export.document import Item
from hearthkeep.features.exchange.export.gathering import Export
from hearthkeep.language.phrasing import listed, upper_first
from hearthkeep.surface.exporting import Details

# The words come first: where a spreadsheet splits on semicolons, only the first cell's quotes are heeded.
COLUMNS = (
    "text",
    "kind",
    "said_by",
    "said_at",
    "origin",
    "audience",
    "status",
    "about",
    "tags",
    "via",
    "ref",
    "details",
)
TITLE = "# Hearthkeep export for"

_CHAPTERS = {
    kinds.TURN: "Conversations",
    kinds.RULE: "House rules",
    kinds.HARD_TOPIC: "Hard topics",
    kinds.CARE_LOG: "Care",
    kinds.ACTION: "Requests",
    kinds.PAYMENT: "Payments",
    kinds.DECISION: "Decisions",
    kinds.PURCHASE: "Purchases",
    kinds.SENSOR: "Sensors",
}
_ORIGINS = {Origin.ASSISTANT: "an assistant's words", Origin.OUTSIDE: "from outside the home"}
_STATUSES = {Status.REPLACED: "since replaced", Status.QUARANTINED: "set aside", Status.EXPIRED: "no longer current"}
_MOST_LISTED = 20

_MARKUP = re.compile(r"[\\`*\[<~|]|(?<!\w)_|_(?!\w)|&(?=#?\w+;)|^[ \t]*[#>+=-]|^[ \t]*\d+[.)](?!\S)", re.MULTILINE)
_FORMULA = re.compile(r"\s*[-=+@'＝＋－＠]")
_FORMULA_AFTER_A_BREAK = re.compile(r'(?<=[;\t\n])(?=(?:[^\S\t\n]|")*+[-=+@])')
_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
# What a spreadsheet would take for a number, a date, a time or a truth value, and rewrite.
_A_VALUE = re.compile(rf"true|false|(?=.*\d)(?:[\d\W]|{_MONTH}|[ap]m?|e)+", re.IGNORECASE)
_LONGEST_VALUE = 60


def as_markdown(export: Export) -> Iterator[str]:
    heading, zone = export.heading, export.zone
    yield f"{TITLE} {escaped(heading.exported_by)}\n\n"
    about = f"All that {heading.exported_by} could see in {heading.household} on {_day(heading.exported_at, zone)}."
    yield f"{escaped(about)} Times are those of {heading.timezone}.\n"
    for title, items in _in_chapters(export.items):
        yield f"\n## {escaped(title)}\n"
        for day, of_the_day in groupby(items, key=lambda item: _day(item.said_at, zone)):
            yield f"\n### {day}\n"
            yield from (_passage(item, zone) for item in of_the_day)
    for name, log in export.logs.items():
        yield f"\n## {upper_first(name.replace('_', ' '))}\n\n"
        yield from (f"- {escaped(_in_words(line, zone))}\n" for line in log)


def as_csv(export: Export) -> Iterator[str]:
    # Without this mark, Excel does not take it for UTF-8.
    yield "\ufeff" + _row(COLUMNS)
    for item in export.items:
        cells = item.model_dump(include=set(COLUMNS)) | {
            "said_at": item.said_at.astimezone(export.zone).isoformat(timespec="seconds"),
            "audience": _readers(item.audience),
            "about": ", ".join(item.about),
            "tags": ", ".join(item.tags),
            "details": _in_words(item.details, export.zone),
        }
        yield _row(cells[name] or "" for name in COLUMNS)
    for name, log in export.logs.items():
        for line in log:
            yield _row({"kind": name, "details": _in_words(line, export.zone)}.get(each, "") for each in COLUMNS)


def escaped(text: str) -> str:
    """So that a viewer shows it as it was said, and follows no link or image in it."""
    return _MARKUP.sub(lambda mark: f"{mark[0][:-1]}\\{mark[0][-1]}", text)


def as_text(cell: str) -> str:
    """An apostrophe in front is how spreadsheets are told that a cell is text."""
    is_a_value = len(cell) <= _LONGEST_VALUE and _A_VALUE.fullmatch(cell)
    return f"'{cell}" if is_a_value or _FORMULA.match(cell) else cell


def _row(cells: Iterable[str]) -> str:
    first, *rest = map(as_text, cells)
    csv.writer(line := io.StringIO(), quoting=csv.QUOTE_ALL).writerow(
        [first, *(_FORMULA_AFTER_A_BREAK.sub("'", cell) for cell in rest)]
    )
    return line.getvalue()


def _in_chapters(items: Sequence[Item]) -> list[tuple[str, list[Item]]]:
    found: defaultdict[str, list[Item]] = defaultdict(list)
    for item in sorted(items, key=lambda item: item.said_at):
        found[f"{item.said_by}'s journal" if item.kind == kinds.ENTRY else _CHAPTERS.get(item.kind, "Memories")].append(
            item
        )
    places = {"Memories": -1} | {title: place for place, title in enumerate(_CHAPTERS.values(), start=1)}
    return sorted(found.items(), key=lambda chapter: (places.get(chapter[0], 0), chapter[0]))


def _passage(item: Item, zone: tzinfo) -> str:
    who = item.said_by or ("Someone" if item.origin.is_a_voice_at_home else "Unsigned")
    notes = [
        f"{item.said_at.astimezone(zone):%H:%M}",
        _ORIGINS.get(item.origin),
        _STATUSES.get(item.status),
        item.conversation,
        f"for {_readers(item.audience)}",
        f"tags: {', '.join(item.tags)}" if item.tags else None,
    ]
    question = item.details.get("question") if item.kind == kinds.ENTRY else None
    lines = [f"**{_on_one_line(who)}** · {_on_one_line(' · '.join(filter(None, notes)))}"]
    lines += [f"*{_on_one_line(question)}*"] if question else []
    lines.append("  \n".join(f"> {line}" for line in escaped(item.text).split("\n")))
    lines += [_on_one_line(_in_words(item.details, zone))] if item.details and item.kind != kinds.ENTRY else []
    return "".join(f"\n{line}\n" for line in lines)


def _on_one_line(text: str) -> str:
    return escaped(" ".join(text.split()))


def _readers(audience: Circles) -> str:
    readers = [*["everyone at home"] * audience.household, *["carers"] * audience.carers, *audience.members]
    for names, whom in (
        (audience.guardians_of, "guardians"),
        (audience.carers_of, "carers"),
        (audience.proxy_of, "proxy"),
        (audience.room_of, "speaker"),
    ):
        readers += [f"{name}'s {whom}" for name in names]
    return listed(readers)


def _in_words(details: Details, zone: tzinfo) -> str:
    def said(value: object) -> str:
        if isinstance(value, list):
            more = f" and {len(value) - _MOST_LISTED:,} before" if len(value) > _MOST_LISTED else ""
            return ", ".join(map(said, value[-_MOST_LISTED:])) + more
        if isinstance(value, datetime):
            return f"{value.astimezone(zone):%Y-%m-%d %H:%M}"
        return "yes" if value is True else str(value)

    return "; ".join(f"{name.replace('_', ' ')}: {said(value)}" for name, value in details.items() if value)


def _day(moment: datetime, zone: tzinfo) -> str:
    local = moment.astimezone(zone)
    return f"{local:%A} {local.day} {local:%B %Y}"
