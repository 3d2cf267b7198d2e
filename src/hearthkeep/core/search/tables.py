from sqlalchemy import Column, Index, LargeBinary, Table, Text

from hearthkeep.store.schema import household_key, metadata, tied_to

# Every record has a row. Until it is embedded, its model is the empty string.
# With a model and no vectors, it was passed over: it may not be sent to that model, or was refused by it.
embeddings = Table(
    "embeddings",
    metadata,
    tied_to("records", "record_id", primary_key=True),
    household_key(),
    Column("model", Text, nullable=False),
    Column("vectors", LargeBinary),
    Index(None, "household_id", "model"),
)
