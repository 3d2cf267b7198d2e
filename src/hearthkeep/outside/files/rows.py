"""From a file to rows with named cells, whether it is CSV, an Excel workbook, JSON Lines or a JSON array."""

import csv
import io
import json
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache, partial
from itertools import chain, islice

from hearthkeep.errors import Invalid
from hearthkeep.outside.files.file import File, check_size
from hearthkeep.outside.files.sheets import is_a_workbook, sheets_in
from hearthkeep.outside.files.text import LONGEST_LINE, head_text, lines_of, read_text

Columns = Mapping[str, Sequence[str]]

_SEPARATORS = ",;\t|"
_HEADER_WITHIN = 30
_LONGEST_NAME = 500
_HEAD = 2**20
_DECODER = json.JSONDecoder(strict=False, parse_float=str, parse_int=str)
# What ends or fails within a token of a stretch's end may only have been cut there.
_FIRST_STRETCH, _LONGEST_TOKEN = 4096, 16
_FENCE = re.compile(r"\A\s*```\w*[ \t]*$|^```\s*\Z", re.MULTILINE)
_JSON_START = re.compile(r"\s*(?:(?://|#).*\n\s*)*(?:\{|\[\s*[{\]])")
_BETWEEN_ITEMS = re.compile(r"(?:[\s,\[\]]|(?://|#).*)*")


@dataclass(frozen=True, repr=False)
class Row:
    """It has a cell for every column that was asked for: an empty one where the file has none."""

    line: int
    cells: dict[str, str]
    sheet: str = ""

    def problem(self, reason: str) -> "Problem":
        return Problem(self.line, reason, "Row" if self.sheet else "Line", self.sheet)


@dataclass(frozen=True, order=True)
class Problem:
    """`unit` is what is counted where lines mean nothing, like "Conversation 3". `within` names one file of several."""

    line: int
    reason: str
    unit: str = "Line"
    within: str = ""

    def __str__(self) -> str:
        return f"{self.unit} {self.line}{self.within and f' of {self.within}'}: {self.reason}"


def read_rows(
    path: File, columns: Columns, *, required: Sequence[str], encoding: str | None = None
) -> tuple[list[Row], list[Problem]]:
    """`columns` gives each column's name and its other names. The format is told from the content.

    A row that cannot be read is a problem beside the rest. A file that cannot be read is `Invalid`.
    """
    check_size(path)
    found = list(rows_in(path, columns, required=required, encoding=encoding))
    return [row for row in found if isinstance(row, Row)], [row for row in found if isinstance(row, Problem)]


def rows_in(
    file: File, columns: Columns, *, required: Sequence[str], encoding: str | None = None
) -> Iterator[Row | Problem]:
    """The same, one at a time. Only JSON is read whole."""
    if is_a_workbook(file):
        return _workbook_rows(file, columns, required)
    if _JSON_START.match(_unfenced(head_text(file, encoding))):
        return _json_rows(read_text(file, encoding), columns)
    return _csv_rows(lines_of(file, encoding), columns, required, file)


def heads_of(file: File, encoding: str | None = None) -> list[str]:
    """Texts to look for a header in: the file's beginning, or that of each of its sheets as CSV."""
    if not is_a_workbook(file):
        return [head_text(file, encoding)]
    with sheets_in(file) as sheets:
        return [_as_csv(islice(rows, _HEADER_WITHIN)) for _, rows in sheets]


def unread_in(text: str, columns: Columns) -> list[str]:
    """The header's other columns, as it spells them."""
    if _JSON_START.match(head := _unfenced(text[:_HEAD])):
        return []
    header = _likeliest_header(head.split("\n"), columns)[2]
    taken = _matched(header, columns).values()
    return [name.strip() for place, name in enumerate(header) if name.strip() and place not in taken]


def columns_in(text: str, columns: Columns) -> set[str]:
    """Those that a file's header names, or that its first few objects fill."""
    head = _unfenced(text[:_HEAD])
    if not _JSON_START.match(head):
        return set(_matched(_likeliest_header(head.split("\n"), columns)[2], columns))
    rows = (row for row in islice(_json_rows(head, columns), _HEADER_WITHIN) if isinstance(row, Row))
    return {column for row in rows for column, cell in row.cells.items() if cell}


def _unfenced(text: str) -> str:
    return _FENCE.sub("", text) if "```" in text else text


def _matched(names: Iterable[str], columns: Columns) -> dict[str, int]:
    """Where each column is among these names. Case, spacing and punctuation make no difference."""
    keys = [_key(name) for name in names]
    places = {
        column: next((keys.index(key) for key in _keys_of(column, *others) if key in keys), None)
        for column, others in columns.items()
    }
    return {column: place for column, place in places.items() if place is not None}


@lru_cache(maxsize=256)
def _keys_of(*our_names: str) -> list[str]:
    return [_key(name) for name in our_names]


def _key(name: str) -> str:
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", name[:_LONGEST_NAME]).casefold())


def _json_rows(text: str, columns: Columns) -> Iterator[Row | Problem]:
    # Nearly every object has the same keys as the one before it.
    places = lru_cache(maxsize=16)(partial(_matched, columns=columns))
    return (each if isinstance(each, Problem) else _json_row(*each, columns, places) for each in json_values(text))


def json_values(text: str) -> Iterator[tuple[int, object] | Problem]:
    """Each with its line. A damaged one costs only itself. Numbers stay as they were written."""
    text = _unfenced(text)
    position, line = 0, 1
    while (gap := _BETWEEN_ITEMS.match(text, position)) and gap.end() < len(text):
        start = gap.end()
        line += text.count("\n", position, start)
        try:
            item, position = _value_at(text, start)
        except (ValueError, RecursionError):
            # Carry on with the next line that opens an object.
            resume = re.compile(r"\n[ \t]*\{").search(text, start)
            position = resume.start() if resume else len(text)
            yield Problem(line, "This is not valid JSON.")
        else:
            yield line, item
        line += text.count("\n", start, position)


def _value_at(text: str, start: int) -> tuple[object, int]:
    """With its end. The decoder gets only a stretch, since at each error it counts all the lines before it."""
    size = _FIRST_STRETCH
    while True:
        stretch, is_the_rest = text[start : start + size], start + size >= len(text)
        try:
            value, end = _DECODER.raw_decode(stretch)
            if is_the_rest or end < size - _LONGEST_TOKEN:
                return value, start + end
        except json.JSONDecodeError as error:
            if is_the_rest or (error.pos < size - _LONGEST_TOKEN and not error.msg.startswith("Unterminated")):
                raise
        size *= 8


def json_row(line: int, item: object, columns: Columns) -> Row | Problem:
    return _json_row(line, item, columns, partial(_matched, columns=columns))


def _json_row(
    line: int, item: object, columns: Columns, places: Callable[[tuple[str, ...]], dict[str, int]]
) -> Row | Problem:
    if not isinstance(item, dict):
        return Problem(line, "This is not a JSON object.")
    values = list(item.values())
    cells = {column: values[place] for column, place in places(tuple(item)).items()}
    if not cells:
        return Problem(line, f"This has none of the keys {', '.join(columns)}.")
    if odd := [column for column, value in cells.items() if not isinstance(value, str | int | float | Decimal | None)]:
        return Problem(line, f"The {odd[0]} must be text.")
    return Row(line, {column: _as_text(cells.get(column)) for column in columns})


def _as_text(value: object) -> str:
    return (
        ""
        if value is None
        else value.strip()
        if isinstance(value, str)
        else str(value)
        if isinstance(value, Decimal)
        else json.dumps(value)
    )


def _workbook_rows(file: File, columns: Columns, required: Sequence[str]) -> Iterator[Row | Problem]:
    with sheets_in(file) as sheets:
        for name, rows in sheets:
            top = list(islice(rows, _HEADER_WITHIN))
            if not any(map(any, top)):
                continue
            above, header = max(enumerate(top), key=lambda each: len(_matched(each[1], columns)))
            places, sheet = _matched(header, columns), f"the sheet {name}"
            if missing := [column for column in required or [*(places or columns)][:1] if column not in places]:
                yield Problem(
                    above + 1, f"It has no column called {missing[0]}, so the sheet was left out.", "Row", sheet
                )
                continue
            for number, cells in enumerate(chain(top[above + 1 :], rows), above + 2):
                if _says_something(cells, header, columns):
                    yield Row(number, _named(cells, places, columns), sheet)


def _as_csv(rows: Iterable[list[str]]) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows([" ".join(cell.split()) for cell in cells] for cells in rows)
    return text.getvalue()


def _csv_rows(lines: Iterator[str], columns: Columns, required: Sequence[str], path: File) -> Iterator[Row | Problem]:
    top = list(islice(lines, _HEADER_WITHIN))
    above, separator, header = _find_header(top, columns, required, path)
    places = _matched(header, columns)
    width = max(place for place, name in enumerate(header) if name.strip()) + 1
    csv.field_size_limit(LONGEST_LINE)
    below = (f"{line}\n" for line in chain(top[above + 1 :], lines))
    reader = csv.reader(below, delimiter=separator, skipinitialspace=True, strict=True)
    while True:
        line = above + reader.line_num + 2
        try:
            written = next(reader)
        except StopIteration:
            return
        except csv.Error:
            if above + reader.line_num + 1 > line:
                raise Invalid(f"Line {line} of {path.name} opens a quotation mark that is not closed.") from None
            yield Problem(line, "A quotation mark is out of place. Inside a quoted cell, write it twice.")
            continue
        # Where there is only one column, a comma parts nothing.
        cells = [", ".join(filter(None, written)).strip()] if len(header) == 1 else [cell.strip() for cell in written]
        cells = _lined_up(cells, header) if separator == "\t" else cells
        if any(cells[width:]):
            yield Problem(
                line,
                f"It has more cells than the header. Put text that holds {separator!r} in quotation marks.",
            )
        elif _says_something(cells, header, columns):
            yield Row(line, _named(cells, places, columns))


def _named(cells: Sequence[str], places: Mapping[str, int], columns: Columns) -> dict[str, str]:
    return dict.fromkeys(columns, "") | {column: cells[at] for column, at in places.items() if at < len(cells)}


def _says_something(cells: Sequence[str], header: Sequence[str], columns: Columns) -> bool:
    return bool("".join(cells).strip("-=:`")) and not _repeats(header, cells, columns)


def _lined_up(cells: list[str], header: Sequence[str]) -> list[str]:
    """A row with one value for each name has them in order, however many tabs it took to make the columns straight."""
    values = list(filter(None, cells))
    if len(values) != sum(bool(name.strip()) for name in header):
        return cells
    return [values.pop(0) if name.strip() else "" for name in header]


def _repeats(header: Sequence[str], cells: Sequence[str], columns: Columns) -> bool:
    """As where two files were joined. The cheap test comes first, since this is asked of every row."""
    is_alike = any(cell and _key(cell[:50]) == _key(name[:50]) for cell, name in zip(cells, header, strict=False))
    return is_alike and _matched(cells, columns) == _matched(header, columns)


def _find_header(
    lines: Sequence[str], columns: Columns, required: Sequence[str], path: File
) -> tuple[int, str, list[str]]:
    best = _likeliest_header(lines, columns)
    if missing := [column for column in required if column not in _matched(best[2], columns)]:
        raise Invalid(
            f"{path.name} has no column called {missing[0]}. It needs a header row with {' and '.join(required)}, "
            "or one JSON object a line with those keys."
        )
    return best


def _likeliest_header(lines: Sequence[str], columns: Columns) -> tuple[int, str, list[str]]:
    """The line that names the most columns, below any title, and the separator with which it does so."""
    tries = [
        (number, separator, next(csv.reader([line[:10_000]], delimiter=separator, skipinitialspace=True), []))
        for number, line in enumerate(lines[:_HEADER_WITHIN])
        for separator in _SEPARATORS
    ]
    return max(tries, key=lambda each: len(_matched(each[2], columns)))
