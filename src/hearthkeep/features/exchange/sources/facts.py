"""A spreadsheet of facts: one to a row, or else a row for each person or thing with a fact in each cell."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from datetime import datetime, time, timedelta
from functools import partial

from hearthkeep.core.household.audience import Audience, audience_for_words_of
from hearthkeep.core.household.particulars import checked_name
from hearthkeep.core.records.record import Origin
from hearthkeep.core.records.turns import speaker_and_origin
from hearthkeep.core.records.writing import Draft, checked_text
from hearthkeep.errors import Invalid
from hearthkeep.features.exchange.storing import Doubt, Found, Item, bring_in, labels, note_items
from hearthkeep.features.exchange.transcript import fit_as_transcript
from hearthkeep.language.words import fold, tidy
from hearthkeep.outside.files.dates import date_reader
from hearthkeep.outside.files.rows import Columns, Problem, Row, columns_in, heads_of, rows_in, unread_in
from hearthkeep.surface.importer import Imported, Importer, Importing

_FACT = (
    *("facts", "memory", "memories", "text", "note", "notes", "content", "detail", "details", "information", "info"),
    *("statement", "observation", "what to remember", "thing to remember"),
)
# Each column's own name, then what else people call it.
_COLUMNS = {
    "fact": (*_FACT, "description"),
    "about": ("person", "people", "who", "name", "subject", "member", "family member", "about whom", "about who"),
    "tags": ("tag", "category", "categories", "topic", "labels"),
    "said_at": ("date", "when", "created at", "created", "added", "date added", "timestamp", "recorded", "as of"),
    "said_by": ("speaker", "author", "added by"),
    "audience": ("visibility", "visible to", "who can see"),
    "expires": ("expires at", "expiry", "until"),
    "origin": (),
}
# Orders and sensors' logs may have a column of notes too.
_OF_OTHER_FORMATS = {
    "other": (
        *("item", "item name", "product", "product name", "order id", "order date", "quantity", "price", "sensor"),
        *("entity id", "event", "activity", "device", "state", "time", "start time", "last changed", "at"),
    )
}
_WITH_A_DATE = {"when": ("date", "time", "at", "timestamp", "order date", "start time", "last changed", "date time")}
# Above the count of columns that any other format can match.
_CERTAIN = 100
_AUDIENCES = {"private": "me", "only me": "me", "everyone": "household", "family": "household", "shared": "household"}
_NARROWED = (
    "Some rows name people whom this import is not for. To share those too, undo it and choose a wider audience."
)
# Put there so that a spreadsheet shows the cell as text.
_NO_FORMULA = re.compile(r"^'(?=[=+@-])")
_A_FORMULAS_ERROR = re.compile(r"#(?:N/A|NAME\?|(?:REF|VALUE|DIV/0|NUM|NULL|SPILL|CALC|ERROR)!)")
_NO_DATE = re.compile(r"[-–—?]*|#?n/?a|none|null|never|unknown", re.IGNORECASE)

ReadDate = Callable[[str], datetime]


def fit_as_facts(text: str) -> int:
    if "fact" not in (found := columns_in(text, _COLUMNS)):
        return 0
    if columns_in(text, {"fact": ("facts",)}):
        return _CERTAIN
    is_a_log = len(columns_in(text, _OF_OTHER_FORMATS | _WITH_A_DATE)) == 2
    if is_a_log or fit_as_transcript(text):
        return 0
    # A purchase has a description too, so there the format that knows more of the columns wins.
    return _CERTAIN if columns_in(text, {"fact": _FACT}) else len(found & {"fact", "about"})


def import_facts(importing: Importing) -> Imported:
    heads = heads_of(importing.file, importing.encoding)
    if all("fact" not in columns_in(head, _COLUMNS) or _has_facts_beside_notes(head) for head in heads):
        return bring_in(importing, partial(_read_cells, importing, heads), "facts")
    rows = partial(rows_in, importing.file, _COLUMNS, required=["fact"], encoding=importing.encoding)
    dated = ((row.line, row.cells[c]) for row in rows() if isinstance(row, Row) for c in ("said_at", "expires"))
    read_date = date_reader(dated, importing.local_now.tzinfo, importing.dates)

    def read() -> Iterator[Found]:
        for row in rows():
            if isinstance(row, Problem):
                yield row
                continue
            try:
                yield from _fact({name: tidy(cell) for name, cell in row.cells.items()}, importing, read_date)
            except Invalid as reason:
                yield row.problem(str(reason))

    names = [name for head in heads if "fact" in columns_in(head, _COLUMNS) for name in unread_in(head, _COLUMNS)]
    return replace(bring_in(importing, read, "facts"), unread_columns=labels(names))


def _has_facts_beside_notes(head: str) -> bool:
    """Under Name, Allergies and Notes, the notes are what is left over, and the allergies must not be lost."""
    others = {"about": _COLUMNS["about"], "notes": (), "row": ("id", "no", "number")}
    has_only_notes = columns_in(head, {**_COLUMNS, "fact": [each for each in _FACT if each != "notes"]}) == {"about"}
    return has_only_notes and "notes" in columns_in(head, others) and bool(unread_in(head, others))


def _fact(cells: Mapping[str, str], importing: Importing, read_date: ReadDate) -> Iterator[Item | Doubt]:
    household = importing.caller.household
    if not cells["fact"]:
        raise Invalid("The fact is empty.")
    if _A_FORMULAS_ERROR.fullmatch(cells["fact"]):
        raise Invalid(f"The fact is a formula that failed, with {cells['fact']}.")
    said_at, expires_at = (
        None if _NO_DATE.fullmatch(cells[c]) else read_date(cells[c]) for c in ("said_at", "expires")
    )
    if said_at and said_at > importing.local_now + timedelta(days=1):
        raise Invalid(
            f"{cells['said_at']} is in the future. That column is for when it was said: put the day in the fact."
        )
    speaker, origin = None, Origin.FAMILY
    if cells["said_by"]:
        speaker, origin = speaker_and_origin(household, checked_name(cells["said_by"], "Who said it"))
    asked = _audience(cells["audience"], importing)
    draft = Draft(
        checked_text(_NO_FORMULA.sub("", cells["fact"])),
        asked.within(importing.audience, household),
        origin=_origin(cells["origin"]) or origin,
        speaker=speaker,
        said_at=said_at,
        # A day lasts until it is over.
        expires_at=expires_at and expires_at + timedelta(days=expires_at.time() == time()),
        about=_people(cells["about"], importing),
        tags=labels(re.split(r"[,;|]", cells["tags"])),
    )
    if draft.audience != asked:
        yield Doubt(_NARROWED)
    day = said_at.astimezone(household.zone).date().isoformat() if said_at else None
    yield from note_items(draft, *filter(None, (day, speaker)))


def _audience(words: str, importing: Importing) -> Audience:
    return audience_for_words_of(importing.caller, _AUDIENCES.get(fold(words), words)) if words else importing.audience


def _origin(word: str) -> Origin | None:
    """Only one that lowers trust counts."""
    return next((each for each in Origin if each == fold(word) and each is not Origin.FAMILY), None)


def _people(names: str, importing: Importing) -> tuple[str, ...]:
    caller = importing.caller
    members = {
        name: caller.member if fold(name) == "me" else caller.household.find(name)
        for name in labels(re.split(r"[,;]", names))
    }
    return labels(member.name if member else name for name, member in members.items())


def _read_cells(importing: Importing, heads: list[str]) -> Iterator[Found]:
    about: Columns = {"about": _COLUMNS["about"]}
    names = [name for head in heads if columns_in(head, about) for name in unread_in(head, about)]
    if not names:
        raise Invalid(f"{importing.file.name} needs a header row with a column called fact, or one called name.")
    columns = dict.fromkeys(names, ())
    for row in rows_in(importing.file, {**about, **columns}, required=["about"], encoding=importing.encoding):
        if isinstance(row, Problem) or not (whom := tidy(row.cells["about"])):
            yield row if isinstance(row, Problem) else row.problem("The name is empty.")
            continue
        for name in filter(row.cells.get, columns):
            yield from note_items(
                Draft(f"{whom}, {name}: {row.cells[name]}", importing.audience, about=_people(whom, importing))
            )


FACTS = Importer(
    "facts",
    title="Spreadsheet of facts",
    needs="fact",
    fit=fit_as_facts,
    run=import_facts,
    one="fact",
    many="facts",
    page="/memories",
    searched=True,
)
