from sqlalchemy import Column, Table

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
