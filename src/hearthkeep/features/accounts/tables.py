from sqlalchemy import Column, Table, Text

from hearthkeep.store.schema import (
    ENDS_WITH_A_RESTORE,
    OF_NO_HOUSEHOLD,
    Moment,
    a_member,
    household_key,
    metadata,
    tied_to,
)

# A member has one at most: a new one takes the place of the last.
invitations = Table(
    "invitations",
    metadata,
    household_key(),
    tied_to("members", "member_id", primary_key=True),
    Column("token_hash", Text, nullable=False, unique=True),
    a_member("issued_by", index=True),
    Column("usable_from", Moment, nullable=False),
    Column("expires_at", Moment, nullable=False),
    info=ENDS_WITH_A_RESTORE,
)

setup_links = Table(
    "setup_links",
    metadata,
    Column("token_hash", Text, primary_key=True),
    Column("expires_at", Moment, nullable=False),
    info=OF_NO_HOUSEHOLD,
)
