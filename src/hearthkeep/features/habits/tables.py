from sqlalchemy import Column, Integer, Table, Text

from hearthkeep.store.schema import Moment, Serial, household_key, metadata, tied_to

# That a sensor's routine, on these days of the week and near this minute, was dismissed, or was offered to a member.
routine_marks = Table(
    "routine_marks",
    metadata,
    Column("position", Serial, primary_key=True),
    household_key(index=True),
    tied_to("records", "record_id", index=True),
    Column("days", Text, nullable=False),
    Column("minute", Integer, nullable=False),
    tied_to("members", "offered_to", nullable=True),
    Column("at", Moment, nullable=False),
)

# How far each watched entity of Home Assistant has been read. It is known here only by a keyed digest.
hub_cursors = Table(
    "hub_cursors",
    metadata,
    household_key(primary_key=True),
    Column("entity_key", Text, primary_key=True),
    Column("read_until", Moment, nullable=False),
    Column("trouble", Text),
)
