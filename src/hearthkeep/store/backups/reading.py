"""Reading a backup into a database of its own, where nothing is lost if it turns out to be bad."""

import gzip
import io
import json
import sqlite3
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import datetime
from itertools import groupby
from pathlib import Path
from typing import Any

from sqlalchemy.exc import IntegrityError, StatementError

from hearthkeep.errors import Invalid
from hearthkeep.store.backups.cipher import DAMAGED, MAGIC, NEWER, Unsealing
from hearthkeep.store.backups.rows import from_json, put_rows, tables_in
from hearthkeep.store.backups.writing import FORMAT, VERSION, Backup
from hearthkeep.store.database import SQLITE_FILE, Database
from hearthkeep.store.migrations import known_revisions, upgrade
from hearthkeep.store.transaction import Transaction

_NOT_A_BACKUP = "That file is not a Hearthkeep backup. For an export or any other file, use: hearthkeep import"
_A_DATABASE = (
    "That file is a copy of a database, and not a backup. To make a backup of it, put it in a new folder as "
    f"{SQLITE_FILE}, set HEARTHKEEP_HOME to that folder, and use: hearthkeep backup"
)
_GZIP, _SQLITE = b"\x1f\x8b", b"SQLite format 3"
_OPENING = f'{{"format":"{FORMAT}"'.encode()
_LONGEST_LINE = 2**26
# What comes of a value of the wrong kind, in a backup that was unpacked and edited.
WRONG_VALUES = (ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError)


def begins_a_backup(head: bytes) -> bool:
    """Encrypted, packed or unpacked."""
    with suppress(zlib.error):
        head = zlib.decompressobj(16 + zlib.MAX_WBITS).decompress(head, len(_OPENING))
    return head.startswith((MAGIC, _OPENING))


def unpack(path: Path, passphrase: Callable[[], str], empty: Database) -> Backup:
    """Build the tables as they were when it was made, fill them, and migrate them as any database is migrated."""
    with path.open("rb") as file:
        lines = _lines(file, passphrase)
        try:
            backup = _backup(next(lines, None))
            with empty.write(None) as tx:
                upgrade(tx.connection, backup.schema)
                _fill(lines, tx)
                upgrade(tx.connection)
        except (EOFError, zlib.error, gzip.BadGzipFile, IntegrityError, *WRONG_VALUES):
            raise Invalid(DAMAGED) from None
        except StatementError as error:
            if isinstance(error.orig, (*WRONG_VALUES, sqlite3.ProgrammingError)):
                raise Invalid(DAMAGED) from None
            raise
    return backup


def _lines(file: io.BufferedReader, passphrase: Callable[[], str]) -> Iterator[Any]:
    if file.peek().startswith(MAGIC):
        file.read(len(MAGIC))
        file = io.BufferedReader(Unsealing(file, passphrase()))
    # Some programs unpack whatever they download.
    text = gzip.GzipFile(fileobj=file) if file.peek().startswith(_GZIP) else file
    if FORMAT.encode() not in (first := text.readline(1000)):
        raise Invalid(_A_DATABASE if first.startswith(_SQLITE) else _NOT_A_BACKUP)
    yield json.loads(first)
    while line := text.readline(_LONGEST_LINE):
        yield json.loads(line)


def _backup(header: Any) -> Backup:
    if header["format"] != FORMAT:
        raise Invalid(_NOT_A_BACKUP)
    if header["version"] > VERSION or header["schema"] not in known_revisions():
        raise Invalid(NEWER)
    return Backup(header["id"], datetime.fromisoformat(header["made_at"]), header["schema"])


def _fill(lines: Iterator[Any], tx: Transaction) -> None:
    """Every table must be there, and as many rows as the last line says."""
    tables = {table.name: table for table in tables_in(tx.connection)}
    headings: list[dict[str, Any]] = []
    count = 0
    for is_heading, run in groupby(lines, key=lambda line: isinstance(line, dict)):
        if is_heading:
            headings += run
        else:
            table = tables[headings[-1]["table"]]
            count += put_rows(table, from_json(table, headings[-1]["columns"], run), tx.connection)
    if headings.pop()["rows"] != count or {heading["table"] for heading in headings} != tables.keys():
        raise Invalid(DAMAGED)
