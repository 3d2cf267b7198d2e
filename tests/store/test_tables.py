"""What holds for every registered table."""

from collections import Counter

from sqlalchemy import UniqueConstraint, delete, select

from hearthkeep.features import load_features
from hearthkeep.store.schema import households, metadata
from tests.family import Family, postgres_only
from tests.releases.fixtures import furnished


def tables():
    load_features()
    return metadata.sorted_tables


def test_every_table_has_a_primary_key():
    """A backup orders rows by it, and PostgreSQL's logical replication needs one."""
    assert [table.name for table in tables() if not table.primary_key.columns] == []


def test_deleting_a_row_searches_no_table_for_what_points_at_it():
    """Households and members keep their rows."""
    unindexed = []
    for table in tables():
        unique = [each for each in table.constraints if isinstance(each, UniqueConstraint)]
        leading = {each.columns[0].name for each in (table.primary_key, *table.indexes, *unique)}
        keys = (key for key in table.foreign_keys if key.column.table.name not in ("households", "members"))
        unindexed += [str(key.parent) for key in keys if key.parent.name not in leading]
    assert unindexed == []


@postgres_only
def test_a_household_takes_all_of_its_rows_with_it_and_none_of_anothers(open_home):
    """PostgreSQL is the stricter, since it checks keys between one cascade and the next."""
    home = open_home()
    ours, neighbours = furnished(home), Family.move_in(home, "Okafor")
    neighbours.ines.remember("The gate sticks")
    keyed = [table.c.household_id for table in tables() if "household_id" in table.c]
    with home.database.write(None) as tx:
        before = {column: tx.execute(select(column)).scalars().all() for column in keyed}
        tx.execute(delete(households).filter_by(id=ours.household.id))
        for column in keyed:
            others = [each for each in before[column] if each != ours.household.id]
            assert Counter(tx.execute(select(column)).scalars()) == Counter(others)
