"""Writing a backup: one snapshot, streamed."""

import gzip
import json
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from hearthkeep.store.backups.cipher import Sealing
from hearthkeep.store.backups.rows import rows_of, tables_in, to_json
from hearthkeep.store.database import Database
from hearthkeep.store.ledger import BackedUp
from hearthkeep.store.migrations import revision_of
from hearthkeep.store.private_files import written_privately
from hearthkeep.store.schema import new_id
from hearthkeep.store.transaction import Transaction, batches

FORMAT = "hearthkeep-backup"
VERSION = 1

_encode = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), default=to_json).encode


@dataclass(frozen=True)
class Backup:
    """`schema` is the migration that its tables were at."""

    id: str
    made_at: datetime
    schema: str


def back_up(database: Database, path: Path, passphrase: str | None) -> Backup:
    backup_id = new_id()
    with database.write(None) as tx:
        tx.announce(BackedUp(backup_id))
    with database.read() as tx:
        return write_backup(backup_id, path, passphrase, tx)


def write_backup(backup_id: str, path: Path, passphrase: str | None, tx: Transaction) -> Backup:
    backup = Backup(backup_id, tx.now, revision_of(tx.connection) or "")
    with written_privately(path) as file:
        sealing = Sealing(file, passphrase) if passphrase else None
        # Vectors are most of it, and do not shrink for any effort.
        with gzip.GzipFile("", "wb", compresslevel=3, fileobj=sealing or file, mtime=0) as packed:
            for batch in batches(_lines(backup, tx), 100):
                packed.write("".join(f"{_encode(line)}\n" for line in batch).encode())
        if sealing:
            sealing.finish()
    return backup


def _lines(backup: Backup, tx: Transaction) -> Iterator[object]:
    yield {"format": FORMAT, "version": VERSION, **vars(backup), "made_at": backup.made_at.isoformat()}
    count = 0
    for table in tables_in(tx.connection):
        yield {"table": table.name, "columns": table.c.keys()}
        for row in rows_of(table, tx.connection):
            count += 1
            yield tuple(row)
    yield {"rows": count}
