from sqlalchemy import Boolean, Column, Index, Integer, Table, Text

from hearthkeep.store.schema import Moment, household_key, metadata, tied_to

# That an entry answers a story. The row goes with either, and the other stays in its own journal.
thread_answers = Table(
    "thread_answers",
    metadata,
    household_key(),
    tied_to("records", "answer_id", primary_key=True),
    tied_to("records", "story_id", index=True),
    tied_to("members", "teller_id"),
    Column("given_at", Moment, nullable=False),
    Column("announced", Integer, nullable=False),
    Index(None, "teller_id", "given_at"),
    Index(None, "household_id", "given_at"),
)

family_tables = Table(
    "family_tables",
    metadata,
    Column("id", Text, primary_key=True),
    household_key(index=True),
    Column("connection_id", Text, nullable=False),
    Column("first_question", Integer, nullable=False),
    Column("ends_at", Moment, nullable=False),
)

table_stories = Table(
    "table_stories",
    metadata,
    household_key(),
    tied_to("family_tables", "table_id", primary_key=True),
    tied_to("records", "story_id", index=True),
)

table_seats = Table(
    "table_seats",
    metadata,
    household_key(),
    tied_to("family_tables", "table_id", primary_key=True),
    tied_to("members", "member_id", primary_key=True),
    Column("place", Integer, nullable=False),
    Column("turns", Integer, nullable=False),
    Column("present", Boolean, nullable=False),
)

# The radio's running order. `basis` is a keyed digest of the day and of the entries that it was chosen from.
radio_items = Table(
    "radio_items",
    metadata,
    household_key(primary_key=True),
    Column("place", Integer, primary_key=True, autoincrement=False),
    Column("basis", Text, nullable=False),
    Column("part", Text, nullable=False),
    tied_to("records", "record_id", index=True),
    Column("start", Integer, nullable=False),
)

# What the guardrail said of a record that could reach a child.
screenings = Table(
    "screenings",
    metadata,
    household_key(index=True),
    tied_to("records", "record_id", primary_key=True),
    Column("allowed", Boolean, nullable=False),
)
