from sqlalchemy import JSON, Boolean, Column, Index, Table, Text

from hearthkeep.store.permissions import permission
from hearthkeep.store.schema import Moment, Serial, a_member, household_key, metadata, tied_to

# Its record holds the request as it was made. This is what was understood of it.
actions = Table(
    "actions",
    metadata,
    tied_to("records", "id", primary_key=True),
    household_key(),
    a_member("member_id"),
    Column("assurance", Text, nullable=False),
    Column("connection_id", Text, nullable=False),
    Column("nature", Text, nullable=False),
    Column("words", Text, nullable=False),
    Column("item", Text),
    Column("venue", Text),
    Column("address", Text),
    Column("amount", Text),
    Column("currency", Text),
    Column("at", Moment),
    Column("recurrence", Text),
    Column("state", Text, nullable=False),
    Column("changed_at", Moment, nullable=False),
    # The ids of the rules that the speaker was asked about, or that an adult's approval answered.
    Column("cleared_rules", JSON, nullable=False),
    Index(None, "household_id", "state", "changed_at"),
)
permission(
    actions,
    "timer or request",
    held=actions.c.state != "cancelled",
    instead=lambda now: {"state": "cancelled", "changed_at": now},
)

# A reason is the name of a check and the id of any record behind it, so that no words are copied here.
action_steps = Table(
    "action_steps",
    metadata,
    Column("position", Serial, primary_key=True),
    household_key(),
    tied_to("actions", "action_id", index=True),
    Column("at", Moment, nullable=False),
    Column("state", Text, nullable=False),
    Column("reasons", JSON, nullable=False),
    Column("remark", Text, nullable=False),
    # It happened with nobody there to be told, and waits for the next brief.
    Column("unheard", Boolean, nullable=False),
    Index(None, "household_id", "unheard", "at"),
)
