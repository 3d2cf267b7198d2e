from sqlalchemy import Column, Table

from hearthkeep.store.schema import Moment, Serial, household_key, metadata, tied_to

topic_mentions = Table(
    "topic_mentions",
    metadata,
    Column("id", Serial, primary_key=True),
    household_key(),
    tied_to("records", "topic_id", index=True),
    Column("at", Moment, nullable=False),
)
