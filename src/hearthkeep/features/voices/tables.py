from sqlalchemy import Column, Table, Text, UniqueConstraint

from hearthkeep.store.permissions import permission
from hearthkeep.store.schema import ENDS_WITH_A_RESTORE, Moment, household_key, metadata, tied_to

alexa_skills = Table(
    "alexa_skills",
    metadata,
    household_key(primary_key=True),
    Column("skill_id", Text, nullable=False, unique=True),
    tied_to("oauth_clients", "client_id", index=True),
)
permission(alexa_skills, "Alexa skill", "skill_id")

# Here and below, a key is a fingerprint. Amazon's own ids are not kept, and nor is a code.
alexa_voices = Table(
    "alexa_voices",
    metadata,
    Column("id", Text, primary_key=True),
    household_key(),
    tied_to("members", "member_id", unique=True),
    tied_to("members", "tied_by"),
    Column("key", Text, nullable=False),
    UniqueConstraint("household_id", "key"),
)
permission(alexa_voices, "voice on the Echos")

alexa_echos = Table(
    "alexa_echos",
    metadata,
    Column("id", Text, primary_key=True),
    household_key(),
    tied_to("connections", "connection_id", index=True),
    Column("room", Text, nullable=False),
    Column("key", Text, nullable=False),
    UniqueConstraint("household_id", "key"),
)
permission(alexa_echos, "Echo's room")

# A code is for a member's voice, or for a room.
alexa_codes = Table(
    "alexa_codes",
    metadata,
    household_key(primary_key=True),
    Column("key", Text, primary_key=True),
    tied_to("members", "asked_by"),
    tied_to("members", "member_id", nullable=True),
    Column("room", Text),
    Column("expires_at", Moment, nullable=False),
    info=ENDS_WITH_A_RESTORE,
)
