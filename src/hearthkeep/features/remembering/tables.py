from sqlalchemy import Boolean, Column, Date, Integer, Table, Text

from hearthkeep.store.permissions import permission
from hearthkeep.store.schema import Moment, household_key, metadata, tied_to

# What a member asked a shared speaker to forget, until they confirm it on a device of their own.
waiting_erasures = Table(
    "waiting_erasures",
    metadata,
    household_key(),
    tied_to("members", "member_id", primary_key=True),
    tied_to("records", "record_id", primary_key=True, index=True),
    Column("asked_at", Moment, nullable=False),
)

# The last day on which a member, or an unidentified voice on one connection, heard their follow-ups.
briefed = Table(
    "briefed",
    metadata,
    household_key(primary_key=True),
    Column("listener", Text, primary_key=True),
    Column("day", Date, nullable=False),
)

morning_messages = Table(
    "morning_messages",
    metadata,
    household_key(index=True),
    tied_to("members", "member_id", primary_key=True),
    Column("hour", Integer, nullable=False),
    Column("with_words", Boolean, nullable=False),
    Column("due_at", Moment, nullable=False),
)
permission(morning_messages, "morning message", "with_words")
