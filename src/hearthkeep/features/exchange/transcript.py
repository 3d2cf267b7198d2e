"""Reading a transcript: JSON Lines or CSV, one turn to a row."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from hearthkeep.core.household.particulars import checked_name
from hearthkeep.core.records.writing import checked_text
from hearthkeep.errors import Invalid
from hearthkeep.language.words import tidy
from hearthkeep.outside.files.dates import DateOrder, date_reader
from hearthkeep.outside.files.file import File
from hearthkeep.outside.files.rows import Problem, columns_in, read_rows
from hearthkeep.surface.arguments import MAX_LABEL

# Each column's own name, then what else people call it.
_COLUMNS = {
    "speaker": ("role", "sender", "author", "from", "who", "name"),
    "text": ("content", "message", "utterance", "body"),
    "said_at": ("timestamp", "date time", "created at", "date", "time", "when"),
    "conversation": ("conversation id", "session", "session id", "thread", "chat"),
    "ref": ("id",),
}
_NEEDED = ("speaker", "text")


@dataclass(frozen=True, repr=False)
class Turn:
    speaker: str
    text: str
    said_at: datetime | None = None
    conversation: str | None = None
    ref: str | None = None


def fit_as_transcript(text: str) -> int:
    found = columns_in(text, _COLUMNS)
    return len(found) if found.issuperset(_NEEDED) else 0


def read_transcript(
    path: File, now: datetime, *, encoding: str | None = None, dates: DateOrder | None = None
) -> tuple[list[Turn], list[Problem]]:
    """The turns that can be read, and why each other row cannot. Times without an offset are in `now`'s zone."""
    rows, problems = read_rows(path, _COLUMNS, required=_NEEDED, encoding=encoding)
    read_date = date_reader([(row.line, row.cells["said_at"]) for row in rows], now.tzinfo, dates)
    turns = []
    for row in rows:
        cells = {name: tidy(value) for name, value in row.cells.items()}
        try:
            if empty := [name for name in _NEEDED if not cells[name]]:
                raise Invalid(f"The {empty[0]} is empty.")
            if long := [name for name in ("conversation", "ref") if len(cells[name]) > MAX_LABEL]:
                raise Invalid(f"The {long[0]} is longer than {MAX_LABEL} characters.")
            said_at = read_date(cells["said_at"]) if cells["said_at"] else None
            if said_at and said_at > now + timedelta(days=1):
                raise Invalid(f"{cells['said_at']} is in the future.")
            speaker, text = checked_name(cells["speaker"], "The speaker"), checked_text(cells["text"])
        except Invalid as reason:
            problems.append(row.problem(str(reason)))
        else:
            turns.append(Turn(speaker, text, said_at, cells["conversation"] or None, cells["ref"] or None))
    if not turns:
        why = f" {min(problems)}" if problems else ""
        raise Invalid(f"{path.name} has no turns to import.{why}")
    return turns, sorted(problems)
