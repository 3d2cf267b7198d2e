"""Putting one database's rows in place of another's, within one transaction."""

from sqlalchemy import Table, delete, func, insert, select, update

from hearthkeep.store.backups.rows import put_rows, rows_of
from hearthkeep.store.schema import ENDS_WITH_A_RESTORE, OUTLASTS_A_RESTORE, households, ledger, metadata, new_id
from hearthkeep.store.transaction import Transaction


def keep_what_outlasts(live: Transaction, restored: Transaction) -> None:
    """A password that was changed since stays changed, and an app's newest key stays good."""
    for table in _marked(OUTLASTS_A_RESTORE):
        for row in live.execute(select(table)).mappings():
            this_row = (column == row[column.name] for column in table.primary_key)
            owners = (select(key.column).where(key.column == row[key.parent.name]) for key in table.foreign_keys)
            if all(restored.execute(each).first() for each in owners):
                restored.execute(delete(table).where(*this_row))
                restored.execute(insert(table), dict(row))


def begin_a_new_history(restored: Transaction) -> None:
    """So that no server goes on with its copy of the members or its index, and no device with its cursor."""
    for table in _marked(ENDS_WITH_A_RESTORE):
        restored.execute(delete(table))
    for household_id in restored.execute(select(households.c.id)).scalars().all():
        restored.execute(
            update(households).filter_by(id=household_id).values(history=new_id(), roster_version=new_id())
        )


def replace_all(live: Transaction, restored: Transaction) -> None:
    """It goes round the watch on permissions: nobody has withdrawn these. The ledger stays."""
    tables = [table for table in metadata.sorted_tables if table is not ledger]
    for table in reversed(tables):
        live.connection.execute(delete(table))
    for table in tables:
        put_rows(table, rows_of(table, restored.connection), live.connection)
        serial = table.autoincrement_column
        if serial is not None and live.connection.dialect.name == "postgresql":
            # Never backwards, since a sequence is not rolled back with the rest.
            sequence = func.pg_get_serial_sequence(table.name, serial.name)
            live.execute(select(func.setval(sequence, func.greatest(func.max(serial), func.nextval(sequence)))))


def _marked(mark: dict[str, bool]) -> list[Table]:
    return [table for table in metadata.sorted_tables if mark.keys() <= table.info.keys()]
