from sqlalchemy import JSON, Boolean, Column, Date, Table, Text

from hearthkeep.store.permissions import permission
from hearthkeep.store.schema import Moment, a_member, household_key, metadata, tied_to

# What a record of kind RULE was understood to mean. Without its row here, a record binds nobody.
rules = Table(
    "rules",
    metadata,
    household_key(index=True),
    tied_to("records", "record_id", primary_key=True),
    Column("activity", Text),
    Column("most", Text),
    Column("currency", Text),
    Column("binds", JSON, nullable=False),
    Column("spares", JSON, nullable=False),
    Column("schedule", JSON, nullable=False),
    Column("unless_approved", Boolean, nullable=False),
)

rule_exceptions = Table(
    "rule_exceptions",
    metadata,
    household_key(index=True),
    tied_to("records", "record_id", primary_key=True),
    a_member("allowed_by", nullable=False),
    Column("since", Moment, nullable=False),
    Column("until", Moment, nullable=False),
)
permission(rule_exceptions, "exception to a rule", "until")

# Only for a household that has chosen its school days. Monday is 0.
school_weeks = Table(
    "school_weeks",
    metadata,
    household_key(primary_key=True),
    Column("weekdays", JSON, nullable=False),
)

school_breaks = Table(
    "school_breaks",
    metadata,
    household_key(primary_key=True),
    Column("first_day", Date, primary_key=True),
    Column("last_day", Date, primary_key=True),
)

# Public holidays on which school is open all the same.
school_openings = Table(
    "school_openings",
    metadata,
    household_key(primary_key=True),
    Column("day", Date, primary_key=True),
)
