from sqlalchemy import Column, Integer, Table, Text

from hearthkeep.store.schema import Moment, household_key, metadata, tied_to

# What the model has been asked. A key is a keyed digest, and goes with the record that it was made from.
consultations = Table(
    "consultations",
    metadata,
    Column("key", Text, primary_key=True),
    household_key(index=True),
    tied_to("records", "record_id", index=True),
    Column("task", Text, nullable=False),
    Column("tries", Integer, nullable=False),
    # Null once the model has answered.
    Column("retry_at", Moment),
)
