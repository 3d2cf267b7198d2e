from sqlalchemy import JSON, Boolean, Column, Integer, Table, Text

from hearthkeep.store.schema import Moment, a_member, household_key, metadata, tied_to

# Its record holds the request and the options too, so that forgetting can find them. Choices are indexes of options.
decisions = Table(
    "decisions",
    metadata,
    tied_to("records", "id", primary_key=True),
    household_key(index=True),
    a_member("member_id"),
    Column("assurance", Text, nullable=False),
    Column("request", Text, nullable=False),
    Column("options", JSON, nullable=False),
    # For each option, the id of the rule that forbade it, or null.
    Column("forbidden_by", JSON, nullable=False),
    Column("memory_count", Integer, nullable=False),
    Column("model", Text),
    Column("settings", JSON, nullable=False),
    Column("prompt_version", Text, nullable=False),
    Column("passed_over", Text),
    Column("choice", Integer),
)

decision_memories = Table(
    "decision_memories",
    metadata,
    household_key(),
    tied_to("decisions", "decision_id", primary_key=True),
    Column("position", Integer, primary_key=True),
    tied_to("records", "record_id", index=True),
    Column("sway", Text, nullable=False),
    Column("expires_at", Moment),
)

# A replay knows memories only by their positions, so that erasing one leaves nothing of it here.
replays = Table(
    "replays",
    metadata,
    tied_to("decisions", "id", primary_key=True),
    household_key(index=True),
    Column("state", Text, nullable=False),
    Column("memory_count", Integer, nullable=False),
    Column("failures", Integer, nullable=False),
    Column("complete", Boolean, nullable=False),
    Column("causes", JSON, nullable=False),
    # What a model chose once the memories had been put right, and a fingerprint of how they then stood.
    Column("recheck_key", Text),
    Column("recheck_choices", JSON, nullable=False),
)

replay_runs = Table(
    "replay_runs",
    metadata,
    household_key(),
    tied_to("replays", "replay_id", primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("without", JSON, nullable=False),
    Column("choice", Integer, nullable=False),
)
