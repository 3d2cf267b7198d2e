from sqlalchemy import BigInteger, Column, Integer, Table, Text

from hearthkeep.store.permissions import permission
from hearthkeep.store.schema import Moment, household_key, metadata, tied_to

mail_folders = Table(
    "mail_folders",
    metadata,
    Column("id", Text, primary_key=True),
    household_key(),
    tied_to("members", "member_id", unique=True),
    Column("host", Text, nullable=False),
    Column("port", Integer, nullable=False),
    Column("security", Text, nullable=False),
    Column("username", Text, nullable=False),
    Column("password", Text, nullable=False),
    Column("folder", Text, nullable=False),
    Column("audience", Text, nullable=False),
    Column("validity", BigInteger),
    Column("last_uid", BigInteger, nullable=False),
    Column("tries", Integer, nullable=False),
    Column("unreadable", Integer, nullable=False),
    Column("why_unreadable", Text),
    Column("looked_at", Moment),
    Column("trouble", Text),
    Column("failures", Integer, nullable=False),
)
permission(mail_folders, "mail folder", "audience")
