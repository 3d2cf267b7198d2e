from sqlalchemy import JSON, BigInteger, Column, Index, Integer, Table, Text, text

from hearthkeep.store.permissions import permission
from hearthkeep.store.planning import rows_matching
from hearthkeep.store.schema import Moment, Serial, a_member, household_key, metadata, tied_to

_REPLACED = text("replaced_by IS NOT NULL")
# A query must say it in these very words to have the use of its index.
OUTSIDE_TEXT = text("origin = 'outside' AND kind <> 'purchase'")

records = Table(
    "records",
    metadata,
    Column("id", Text, primary_key=True),
    household_key(),
    # The order in which records were received, which a backdated said_at cannot alter.
    Column("number", BigInteger, nullable=False),
    Column("kind", Text, nullable=False),
    Column("fingerprint", Text, nullable=False),
    a_member("author_id"),
    a_member("speaker_id"),
    Column("assurance", Text, nullable=False),
    Column("said_at", Moment, nullable=False),
    Column("received_at", Moment, nullable=False),
    Column("connection_id", Text, nullable=False),
    Column("via", Text, nullable=False),
    Column("origin", Text, nullable=False),
    Column("audience", Text, nullable=False),
    Column("replaced_by", Text),
    Column("quarantined_at", Moment),
    # Who put this very record in quarantine: a member, or "unidentified". What was made from it has nobody here.
    Column("set_aside_by", Text),
    Column("expires_at", Moment),
    # When the first of the records that it was made from stops being current. It expires then at the latest.
    Column("sources_end_at", Moment),
    # When what it left to be done was done.
    Column("closed_at", Moment),
    Index(None, "household_id", "number", unique=True, info=rows_matching(100_000, 1)),
    Index(None, "household_id", "fingerprint", info=rows_matching(100_000, 1)),
    # By these a feature reads its own few records, however much talk lies around them.
    Index(None, "household_id", "said_at", info=rows_matching(100_000, 1)),
    Index(None, "household_id", "kind", "said_at", info=rows_matching(100_000, 2_000, 1)),
    Index(None, "household_id", "origin", "said_at", "kind", info=rows_matching(100_000, 10_000, 1, 1)),
    Index(
        None,
        *("household_id", "number", "audience"),
        sqlite_where=OUTSIDE_TEXT,
        postgresql_where=OUTSIDE_TEXT,
        info=rows_matching(10, 1, 1),
    ),
    Index(None, "replaced_by", sqlite_where=_REPLACED, postgresql_where=_REPLACED, info=rows_matching(1)),
)

# Rows here are appended or emptied, and never deleted or grown. Either of those lets SQLite move
# other rows between pages, and a move can leave a copy behind that secure_delete does not reach.
# An emptied row is all that remains of an erased record.
record_words = Table(
    "record_words",
    metadata,
    Column("position", Serial, primary_key=True),
    household_key(),
    Column("record_id", Text, nullable=False, unique=True),
    Column("text", Text),
    Column("about", JSON(none_as_null=True)),
    Column("tags", JSON(none_as_null=True)),
    Column("speaker_name", Text),
    Column("device", Text),
    Column("conversation", Text),
    Column("ref", Text),
    Index(None, "household_id", info=rows_matching(100_000)),
)
WORD_COLUMNS = [c for c in record_words.c if c.name not in ("position", "household_id", "record_id")]

links = Table(
    "links",
    metadata,
    household_key(),
    tied_to("records", "record_id", primary_key=True),
    tied_to("records", "target_id", primary_key=True, index=True),
    Column("kind", Text, primary_key=True),
)

disputes = Table(
    "disputes",
    metadata,
    household_key(index=True),
    tied_to("records", "newer_id", primary_key=True),
    tied_to("records", "older_id", primary_key=True, index=True),
    Column("suggestion", Text),
)

hard_topics = Table(
    "hard_topics",
    metadata,
    household_key(index=True),
    tied_to("records", "record_id", primary_key=True),
    tied_to("members", "person_id"),
    Column("examples", JSON, nullable=False),
    Column("response", Text, nullable=False),
    # The number of the last record whose meaning was compared with it.
    Column("screened_to", BigInteger, nullable=False),
)

withheld = Table(
    "withheld",
    metadata,
    household_key(),
    tied_to("records", "record_id", primary_key=True),
    tied_to("records", "topic_id", primary_key=True, index=True),
    tied_to("members", "person_id", index=True),
)

notice_quotes = Table(
    "notice_quotes",
    metadata,
    household_key(),
    tied_to("notices", "notice_id", primary_key=True),
    tied_to("records", "record_id", primary_key=True, index=True),
)

consents = Table(
    "consents",
    metadata,
    household_key(index=True),
    tied_to("members", "member_id", primary_key=True),
    Column("recipient", Text, primary_key=True),
    a_member("given_by", nullable=False),
    Column("given_at", Moment, nullable=False),
)
permission(consents, "consent to a hosted model")

imports = Table(
    "imports",
    metadata,
    Column("position", Serial, primary_key=True),
    Column("id", Text, nullable=False, unique=True),
    household_key(index=True),
    tied_to("members", "member_id", index=True),
    Column("kind", Text, nullable=False),
    # A keyed digest, by which an import that was cut short knows its file again. Not even the file's name is kept.
    Column("file_key", Text, nullable=False),
    Column("began_at", Moment, nullable=False),
    Column("alive_at", Moment, nullable=False),
    Column("state", Text, nullable=False),
    Column("percent", Integer, nullable=False),
)

imported_records = Table(
    "imported_records",
    metadata,
    household_key(),
    tied_to("records", "record_id", primary_key=True),
    tied_to("imports", "import_id", index=True),
)

# Ids that were erased by undoing an import, and not because someone wanted their words forgotten.
undone_records = Table(
    "undone_records",
    metadata,
    household_key(),
    Column("record_id", Text, primary_key=True),
)

audit = Table(
    "audit",
    metadata,
    Column("position", Serial, primary_key=True),
    household_key(),
    Column("at", Moment, nullable=False),
    Column("action", Text, nullable=False),
    # No foreign key: that a record was read and erased stays known after it has gone.
    Column("record_id", Text, nullable=False, index=True),
    Column("member_id", Text),
    Column("assurance", Text, nullable=False),
    Column("connection_id", Text, nullable=False),
    Column("device_key", Text),
    Index(None, "household_id", "action", "at"),
)
