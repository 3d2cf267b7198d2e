from sqlalchemy import Boolean, Column, Integer, Table, Text

from hearthkeep.store.schema import Moment, household_key, metadata, tied_to

channels = Table(
    "channels",
    metadata,
    Column("id", Text, primary_key=True),
    household_key(),
    tied_to("members", "member_id", index=True),
    Column("service", Text, nullable=False),
    Column("label", Text, nullable=False),
    Column("url", Text, nullable=False),
    Column("added_at", Moment, nullable=False),
    Column("last_outcome", Text),
    # Whether the member has been told that it fails, since it last worked.
    Column("warned", Boolean, nullable=False),
)

deliveries = Table(
    "deliveries",
    metadata,
    Column("id", Text, primary_key=True),
    household_key(),
    tied_to("channels", "channel_id", index=True),
    tied_to("notices", "notice_id", nullable=True, index=True),
    Column("purpose", Text, nullable=False),
    Column("queued_at", Moment, nullable=False),
    Column("state", Text, nullable=False),
    Column("tries", Integer, nullable=False),
    Column("outcome", Text),
    # While waiting, the time of the next try. While sending, the time after which the sender is taken for dead.
    Column("due_at", Moment, nullable=False),
)
