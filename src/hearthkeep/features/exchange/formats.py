"""Telling which of the features' formats a file is in, and saying how its import went."""

import csv
import re
from collections import Counter

from hearthkeep.errors import Invalid
from hearthkeep.features.exchange.sources.facts import fit_as_facts
from hearthkeep.features.exchange.sources.notes import NOTES, is_named_as_notes
from hearthkeep.language.phrasing import counted, listed
from hearthkeep.outside.files.archives import files_in, is_an_archive
from hearthkeep.outside.files.documents import is_an_empty_list, json_head
from hearthkeep.outside.files.file import File, is_a_folder
from hearthkeep.outside.files.notes import BULLETS
from hearthkeep.outside.files.rows import heads_of
from hearthkeep.outside.files.sheets import is_a_workbook
from hearthkeep.surface.home import Home
from hearthkeep.surface.importer import Imported, Importer, Importing
from hearthkeep.surface.speech import who_can_see

PROBLEMS_SHOWN = 20

_PARTS = ("part", "parts")
_LINES_JUDGED = 50
_MARKDOWN = re.compile(rf"^(?:#{{1,6}} |[-*{BULLETS}][ \t]|\d+[.)]\t)\S", re.MULTILINE)
_MARKUP = re.compile(r"\s*<(?:!doctype|html|\?xml)", re.IGNORECASE)
_PYTHON = re.compile(r"\s*+\[?\s*+\{\s*'")
_CONTROLS = re.compile(r"[\x01-\x08\x0e-\x1a]")
_NAMED_AS_DATA = (".csv", ".tsv", ".json", ".jsonl", ".ndjson")


def importers_of(home: Home) -> list[Importer]:
    return [importer for feature in home.features for importer in feature.importers]


def importer_for(importing: Importing, name: str | None = None) -> Importer:
    """By content. Any text could be notes, so there alone the file's name has a say."""
    importers, file = importers_of(importing.home), importing.file
    if name:
        by_name = {importer.name: importer for importer in importers}
        if name not in by_name:
            raise Invalid(f"The kind of file must be {listed(list(by_name), 'or')}.")
        return by_name[name]
    if known := next((each for each in importers if each.recognises and each.recognises(file)), None):
        return known
    is_a_sheet = is_a_workbook(file)
    if not is_a_sheet and (is_an_archive(file) or is_a_folder(file)):
        _check_holds_notes(file)
        return NOTES
    heads = heads_of(file, importing.encoding)
    fits = ((each.fit(head), each) for each in importers if each.fit for head in heads)
    fit, best = max(fits, key=lambda each: each[0], default=(0, NOTES))
    if not is_a_sheet and _is_prose(file, heads[0], has_a_header=fit > 0):
        return NOTES
    if not fit:
        raise Invalid(_not_known(file, importers))
    return best


def summary(importer: Importer, importing: Importing, imported: Imported) -> list[str]:
    """If there were problems, the last sentence leads up to them."""
    lines = [f"{'Would add' if importing.dry_run else 'Added'} {counted(imported.added, importer.one, importer.many)}."]
    if imported.added and importer.has_audiences:
        within = ", as far as the audience that you chose allows" * importing.audience_chosen
        lines[0] += f" Each is shared as the file says{within}."
    elif imported.added:
        lines[0] += f" {who_can_see(importing.caller, importing.audience)}"
    if imported.repeats:
        lines.append(f"Skipped {counted(imported.repeats, importer.one, importer.many)} imported before.")
        if importing.audience.is_household and not importer.has_audiences:
            lines[-1] += " Importing again does not change who can see them."
    nouns = ("row", "rows") if importer.fit else (importer.one, importer.many)
    lines += [f"Skipped {counted(count, *nouns)}: {why}." for why, count in imported.passed_over.items() if count]
    if imported.unread_columns:
        lines.append(f"Columns that were not read: {', '.join(imported.unread_columns)}.")
    if imported.problems:
        lines.append(
            f"Skipped {counted(len(imported.problems), *(nouns if importer.fit else _PARTS))} that could not be read:"
        )
    return lines


def _check_holds_notes(file: File) -> None:
    with files_in(file) as inside:
        names = [each.name for each in inside]
        notes = sum(map(is_named_as_notes, inside))
        if any(each.name.endswith("conversations.json") and is_an_empty_list(each) for each in inside):
            raise Invalid(f"{file.name} is an export with no conversations in it. Was it made from the right account?")
    if {"word/document.xml", "content.xml", "Index/Document.iwa"} & set(names):
        raise Invalid(f"{file.name} is an office document. Save it as plain text, or a spreadsheet as xlsx or CSV.")
    # One README does not make an archive of other things a folder of notes.
    others = [name for name in names if name.lower().endswith((".zip", ".xlsx", *_NAMED_AS_DATA))]
    if others and len(others) >= notes:
        raise Invalid(f"{file.name} holds other files, such as {others[0][-80:]}. Unpack it, and import each.")
    if not notes:
        raise Invalid(f"{file.name} holds no conversations, journal or notes that can be imported.")


def _is_prose(file: File, head: str, *, has_a_header: bool) -> bool:
    if _MARKUP.match(head) or len(_CONTROLS.findall(head)) > len(head) / 100:
        raise Invalid(f"{file.name} is not plain text. Save it as text, Markdown, CSV or JSON first.")
    if _PYTHON.match(head):
        raise Invalid(f"{file.name} has single quotation marks, as Python prints them. Save it with json.dump instead.")
    if json_head(file) or file.name.lower().endswith(_NAMED_AS_DATA):
        return False
    lines = [line[:10_000] for line in head.split("\n") if line.strip()][:_LINES_JUDGED]
    marked = len(_MARKDOWN.findall("\n".join(lines)))
    # "Notes", on a line of its own, is a heading.
    if is_named_as_notes(file) and any(fit_as_facts(line) for line in lines if not re.search(r"[,;|\t]", line)):
        return True
    if has_a_header:
        return not _is_a_table(lines) or (marked > 0 and file.name.lower().endswith((".md", ".markdown")))
    # Sentences have commas too, and an outline has tabs before its lines.
    lines = [line.lstrip() for line in lines]
    return bool(marked) or not _is_a_table(lines, "\t;" if is_named_as_notes(file) else ",\t;")


def _is_a_table(lines: list[str], separators: str = ",\t;|") -> bool:
    """Most of its rows have several cells."""
    for separator in separators:
        widths = Counter(min(len(row), 2) for row in csv.reader(lines, delimiter=separator, skipinitialspace=True))
        if widths[2] > 1 and widths[2] >= 0.6 * widths.total():
            return True
    return False


def _not_known(file: File, importers: list[Importer]) -> str:
    needs = "; ".join(f"{importer.needs}, for {importer.many}" for importer in importers if importer.fit)
    if is_an_empty_list(file):
        return f"{file.name} is an empty list, so there is nothing to import."
    if json_head(file):
        return f"{file.name} is JSON, but no export that is known here. Its objects need the keys {needs}."
    return (
        f"{file.name} lacks the columns for an import. It needs a header row with {needs}. If it has a row for each "
        "name, give its kind as facts. If it is just text, give its kind as notes."
    )
