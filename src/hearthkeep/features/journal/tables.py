from sqlalchemy import JSON, Boolean, Column, ForeignKey, Index, Integer, Table, Text

from hearthkeep.store.permissions import permission_in
from hearthkeep.store.schema import Moment, a_member, household_key, metadata, tied_to

# A question that was put to someone. One that was made from a record goes when that record does.
journal_prompts = Table(
    "journal_prompts",
    metadata,
    Column("id", Text, primary_key=True),
    household_key(),
    tied_to("members", "member_id"),
    Column("number", Integer, nullable=False),
    Column("connection_id", Text, nullable=False),
    Column("kind", Text, nullable=False),
    Column("key", Text, nullable=False),
    Column("text", Text, nullable=False),
    tied_to("records", "made_from", nullable=True, index=True),
    Column("follows_up", Boolean, nullable=False),
    Column("offered_at", Moment, nullable=False),
    Index(None, "member_id", "number", unique=True),
)

journal_entries = Table(
    "journal_entries",
    metadata,
    household_key(index=True),
    tied_to("records", "record_id", primary_key=True),
    Column("kind", Text, nullable=False),
    Column("prompt_id", Text, ForeignKey("journal_prompts.id", ondelete="SET NULL"), index=True),
    Column("wording", Text, nullable=False),
    Column("word_count", Integer, nullable=False),
    Column("big_words", JSON, nullable=False),
    # A child asked for it to stay private, so it does not travel, whatever a guardian has allowed.
    Column("held_back", Boolean, nullable=False),
    Column("kept_for_good", Boolean, nullable=False),
    # Set once its owner has been told. Nothing is erased for its age without this.
    Column("goes_at", Moment),
)

# What was chosen for one member's journal. A guardian's yes names the guardian, and ends with the guardianship.
journal_choices = Table(
    "journal_choices",
    metadata,
    household_key(index=True),
    tied_to("members", "member_id", primary_key=True),
    Column("kept_years", Integer),
    a_member("spoken_allowed_by"),
    a_member("nudges_allowed_by"),
)
permission_in(journal_choices.c.spoken_allowed_by, "child's journal spoken at home")
permission_in(journal_choices.c.nudges_allowed_by, "nudges")

# When a guardian was last nudged. Nothing here says why, or because of whom.
journal_nudges = Table(
    "journal_nudges",
    metadata,
    household_key(index=True),
    tied_to("members", "member_id", primary_key=True),
    Column("at", Moment, nullable=False),
)
