from sqlalchemy import JSON, Column, Index, Table, Text

from hearthkeep.store.schema import Moment, a_member, household_key, metadata, tied_to

proposals = Table(
    "proposals",
    metadata,
    Column("id", Text, primary_key=True),
    household_key(),
    tied_to("records", "record_id", index=True),
    Column("kind", Text, nullable=False),
    Column("line", Text, nullable=False),
    Column("details", JSON, nullable=False),
    Column("nonce", Text, nullable=False),
    Column("decision", Text),
    a_member("decided_by"),
    Column("asked_at", Moment, nullable=False),
    Column("expires_at", Moment, nullable=False),
    Index(None, "household_id", "expires_at"),
)
