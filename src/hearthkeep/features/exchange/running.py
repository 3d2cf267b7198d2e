"""Running an import on the record, so that it is listed while it runs, can be taken up again, and can be undone."""

import hashlib
from dataclasses import replace
from pathlib import Path

from hearthkeep.core.records.imports import State, begin_import, drop_import, note_progress
from hearthkeep.features.exchange.undoing import is_empty
from hearthkeep.outside.files.file import File, head_of, is_a_folder, size_of
from hearthkeep.surface.importer import Imported, Importer, Importing

# Each note is a commit.
_PERCENT_NOTED = 5


def run_import(importer: Importer, importing: Importing) -> Imported:
    if importing.dry_run:
        return importer.run(importing)
    household, database = importing.caller.household, importing.home.database
    file_key = household.fingerprint("file", _identity(importing.file), importing.audience.stored)
    with database.write(household.id) as tx:
        import_id = begin_import(importing.caller, importer.name, file_key, tx)
    done, percent, state = 0, 0, State.STOPPED

    def advance(more: int, total: int) -> None:
        nonlocal done, percent
        importing.progress(more, total)
        done += more
        if total and 100 * done // total >= percent + _PERCENT_NOTED:
            percent = 100 * done // total
            with database.write(household.id) as tx:
                note_progress(import_id, tx, percent=percent)

    try:
        imported = importer.run(replace(importing, import_id=import_id, progress=advance))
        state = State.FINISHED
        return imported
    finally:
        with database.write(household.id) as tx:
            note_progress(import_id, tx, state=state)
            if is_empty(import_id, tx):
                drop_import(import_id, tx)


def _identity(file: File) -> object:
    if isinstance(file, Path) and is_a_folder(file):
        return file.resolve()
    return size_of(file), hashlib.sha256(head_of(file)).hexdigest()
