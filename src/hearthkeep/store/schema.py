"""The metadata that every table joins, the columns that they share, and the store's own tables."""

import secrets
from datetime import UTC, datetime, timedelta
from typing import Any

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    ColumnElement,
    DateTime,
    Dialect,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    TypeDecorator,
)

metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
    }
)

# Marks the few tables that serve callers whose household is not yet known.
OF_NO_HOUSEHOLD = {"of_no_household": True}

# Marks short-lived ways in, such as sessions. Nothing says which were used up or ended since, so a restore ends all.
ENDS_WITH_A_RESTORE = {"ends_with_a_restore": True}
# Marks secrets that are changed in place. A restore keeps the replaced database's, if their owners are there.
OUTLASTS_A_RESTORE = {"outlasts_a_restore": True}

# SQLite numbers rows by itself only in a column whose type is exactly INTEGER.
Serial = BigInteger().with_variant(Integer, "sqlite")


class Moment(TypeDecorator[datetime]):
    """A point in time: stored in UTC, and aware of that when it comes back."""

    impl = DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        if value is not None and value.tzinfo is None:
            raise TypeError("a stored time needs a zone")
        return value and value.astimezone(UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        # This takes a quarter of the time of `replace`, and most rows have several.
        return value and datetime.combine(value, value.time(), UTC)


def new_id() -> str:
    return secrets.token_hex(12)


def tied_to(table: str, name: str, **options: Any) -> Column[str]:
    """A column that names a row of another table. When that row goes, so does this one."""
    return Column(name, Text, ForeignKey(f"{table}.id", ondelete="CASCADE"), **{"nullable": False, **options})


def a_member(name: str, **options: Any) -> Column[str]:
    """A column that names a member, such as whoever decided something. One who has left keeps their row."""
    return Column(name, Text, ForeignKey("members.id"), **options)


def household_key(**options: Any) -> Column[str]:
    return tied_to("households", "household_id", **options)


households = Table(
    "households",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("name_key", Text, nullable=False, unique=True),
    Column("timezone", Text, nullable=False),
    Column("country", Text, nullable=False),
    Column("region", Text),
    Column("currency", Text, nullable=False),
    Column("secret", Text, nullable=False),
    Column("created_at", Moment, nullable=False),
    # Replaced whenever the members change, so that a process can tell whether its copy of them is stale.
    Column("roster_version", Text, nullable=False),
    Column("last_change", BigInteger, nullable=False),
    # Replaced by a restore. A change's number means something only together with it.
    Column("history", Text, nullable=False, default=new_id),
)

changes = Table(
    "changes",
    metadata,
    household_key(primary_key=True),
    Column("number", BigInteger, primary_key=True, autoincrement=False),
    Column("record_id", Text, nullable=False),
)

jobs = Table(
    "jobs",
    metadata,
    Column("id", Text, primary_key=True),
    household_key(),
    Column("kind", Text, nullable=False),
    Column("subject_id", Text, nullable=False),
    Column("due_at", Moment, nullable=False, index=True),
    Column("attempts", Integer, nullable=False),
    # While it is, `due_at` is the end of its lease.
    Column("running", Boolean, nullable=False, default=False),
    Index(None, "household_id", "kind", "subject_id"),
)

# It outlasts the households that it tells of, and no restore takes anything out of it.
ledger = Table(
    "ledger",
    metadata,
    Column("number", Serial, primary_key=True, autoincrement=False),
    Column("id", Text, nullable=False, unique=True),
    Column("line", Text, nullable=False),
    info=OF_NO_HOUSEHOLD,
)

# The last scrub of PostgreSQL's files, and the entry of the ledger up to which it cleared them.
last_scrub = Table(
    "last_scrub",
    metadata,
    Column("ledger_number", BigInteger, primary_key=True, autoincrement=False),
    Column("began_at", Moment, nullable=False),
    info=OF_NO_HOUSEHOLD | ENDS_WITH_A_RESTORE,
)

# Counts of attempts by those who are not signed in, and so belong to no household.
attempts = Table(
    "attempts",
    metadata,
    Column("key_hash", Text, primary_key=True),
    Column("tries", Integer, nullable=False),
    Column("expires_at", Moment, nullable=False, index=True),
    info=OF_NO_HOUSEHOLD,
)


def still_running(ends_at: ColumnElement[datetime], lasts: timedelta, now: datetime) -> ColumnElement[bool]:
    """What has far longer left than it was ever given began before the clock went back, and counts as over."""
    return (ends_at > now) & (ends_at <= now + 2 * lasts)
