from sqlalchemy import JSON, Boolean, Column, Date, Integer, Table, Text, UniqueConstraint

from hearthkeep.store.permissions import permission, permission_in
from hearthkeep.store.schema import (
    ENDS_WITH_A_RESTORE,
    OUTLASTS_A_RESTORE,
    Moment,
    Serial,
    a_member,
    household_key,
    metadata,
    new_id,
    tied_to,
)

members = Table(
    "members",
    metadata,
    Column("id", Text, primary_key=True),
    household_key(),
    Column("name", Text, nullable=False),
    Column("name_key", Text, nullable=False),
    Column("role", Text, nullable=False),
    Column("is_admin", Boolean, nullable=False),
    Column("born", Date),
    Column("joined_at", Moment, nullable=False),
    Column("standing", Text, nullable=False),
    Column("left_at", Moment),
    Column("journal_aloud", Boolean, nullable=False, default=False),
    UniqueConstraint("household_id", "name_key"),
)
permission(
    members,
    "membership",
    held=members.c.standing == "here",
    instead=lambda now: {"standing": "removed", "left_at": now},
)
permission(members, "administrator", held=members.c.is_admin, instead=lambda _: {"is_admin": False})
permission(members, "oversight of a child", held=members.c.role == "child", instead=lambda _: {"role": "adult"})
permission(members, "journal read aloud", held=members.c.journal_aloud, instead=lambda _: {"journal_aloud": False})

nicknames = Table(
    "nicknames",
    metadata,
    Column("id", Serial, primary_key=True),
    household_key(index=True),
    tied_to("members", "member_id"),
    Column("nickname", Text, nullable=False),
    UniqueConstraint("member_id", "nickname"),
)

guardianships = Table(
    "guardianships",
    metadata,
    household_key(index=True),
    tied_to("members", "child_id", primary_key=True),
    tied_to("members", "guardian_id", primary_key=True),
    Column("consented_at", Moment, nullable=False),
)
permission(guardianships, "guardian")


def _for_the_ledger() -> Column[str]:
    """By which the ledger knows an arrangement that has ended from the same one made again."""
    return Column("id", Text, nullable=False, default=new_id)


care_links = Table(
    "care_links",
    metadata,
    _for_the_ledger(),
    household_key(index=True),
    tied_to("members", "person_id", primary_key=True),
    tied_to("members", "carer_id", primary_key=True, index=True),
    Column("place", Integer, nullable=False),
)

proxies = Table(
    "proxies",
    metadata,
    _for_the_ledger(),
    household_key(index=True),
    tied_to("members", "person_id", primary_key=True),
    tied_to("members", "proxy_id", index=True),
    a_member("named_by"),
    Column("named_at", Moment, nullable=False),
)

rooms = Table(
    "rooms",
    metadata,
    _for_the_ledger(),
    household_key(index=True),
    tied_to("connections", "connection_id", primary_key=True),
    # Empty for the whole connection.
    Column("device", Text, primary_key=True),
    tied_to("members", "person_id", index=True),
)

passwords = Table(
    "passwords",
    metadata,
    household_key(),
    tied_to("members", "member_id", primary_key=True),
    Column("hash", Text, nullable=False),
    Column("recovery_hash", Text),
    info=OUTLASTS_A_RESTORE,
)
# The row stays, since an administrator has more say over someone who never had a password.
permission(passwords, "password", "hash", instead=lambda _: {"hash": ""})
permission_in(passwords.c.recovery_hash, "recovery code")

pins = Table(
    "pins",
    metadata,
    household_key(),
    tied_to("members", "member_id", primary_key=True),
    Column("hash", Text, nullable=False),
    Column("failures", Integer, nullable=False),
    Column("locked_until", Moment),
    info=OUTLASTS_A_RESTORE,
)
permission(pins, "PIN", "hash")

connections = Table(
    "connections",
    metadata,
    Column("id", Text, primary_key=True),
    household_key(index=True),
    Column("label", Text, nullable=False),
    Column("token_hash", Text, nullable=False, unique=True),
    tied_to("members", "member_id", nullable=True),
    Column("voice_id", Boolean, nullable=False),
    # The members who let it name their voice. Null means all of them.
    Column("voices", JSON(none_as_null=True)),
    a_member("created_by"),
    Column("toolsets", Text, nullable=False),
    Column("created_at", Moment, nullable=False),
    Column("last_used_at", Moment),
    Column("revoked_at", Moment),
)
permission(
    connections,
    "voices that a speaker may name",
    "voices",
    held=connections.c.voice_id,
    instead=lambda _: {"voices": []},
)
permission(
    connections,
    "toolsets beyond memory",
    "toolsets",
    held=connections.c.toolsets != "memory",
    instead=lambda _: {"toolsets": "memory"},
)

speaker_tokens = Table(
    "speaker_tokens",
    metadata,
    Column("token_hash", Text, primary_key=True),
    household_key(index=True),
    Column("connection_id", Text, nullable=False),
    tied_to("members", "member_id", index=True),
    Column("assurance", Text, nullable=False),
    Column("expires_at", Moment, nullable=False),
    info=ENDS_WITH_A_RESTORE,
)

sessions = Table(
    "sessions",
    metadata,
    Column("token_hash", Text, primary_key=True),
    household_key(),
    tied_to("members", "member_id", index=True),
    Column("expires_at", Moment, nullable=False),
    info=ENDS_WITH_A_RESTORE,
)

notices = Table(
    "notices",
    metadata,
    Column("id", Text, primary_key=True),
    household_key(),
    tied_to("members", "member_id", index=True),
    Column("at", Moment, nullable=False),
    Column("sentence", Text, nullable=False),
    Column("seen", Boolean, nullable=False),
    Column("to_group", Boolean, nullable=False),
)

channels = Table(
    "channels",
    metadata,
    Column("id", Text, primary_key=True),
    household_key(),
    tied_to("members", "member_id", index=True),
    Column("service", Text, nullable=False),
    Column("label", Text, nullable=False),
    Column("url", Text, nullable=False),
    # A family's group chat, which gets greetings and nothing else.
    Column("is_group", Boolean, nullable=False),
    Column("added_at", Moment, nullable=False),
    Column("last_outcome", Text),
    # Whether the member has been told that it fails, since it last worked.
    Column("warned", Boolean, nullable=False),
)
permission(channels, "message channel")

deliveries = Table(
    "deliveries",
    metadata,
    Column("id", Text, primary_key=True),
    household_key(index=True),
    tied_to("channels", "channel_id", index=True),
    tied_to("notices", "notice_id", nullable=True, index=True),
    Column("purpose", Text, nullable=False),
    Column("queued_at", Moment, nullable=False),
    Column("state", Text, nullable=False),
    Column("tries", Integer, nullable=False),
    Column("outcome", Text),
    # While waiting, the time of the next try. While sending, the time after which the sender is taken for dead.
    Column("due_at", Moment, nullable=False),
)

confirmations = Table(
    "confirmations",
    metadata,
    Column("token_hash", Text, primary_key=True),
    household_key(index=True),
    Column("binding", Text, nullable=False),
    Column("expires_at", Moment, nullable=False),
    info=ENDS_WITH_A_RESTORE,
)
