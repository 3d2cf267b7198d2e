from sqlalchemy import JSON, BigInteger, Column, Index, Integer, Table, Text

from hearthkeep.store.schema import Moment, household_key, metadata, tied_to

# `key` is a keyed fingerprint of an account or a name.
mentions = Table(
    "mentions",
    metadata,
    household_key(),
    tied_to("records", "record_id", primary_key=True),
    Column("key", Text, primary_key=True),
    Column("voice", Text, nullable=False),
    # The record's own, so that the first of thousands of bills is found without looking each one up.
    Column("number", BigInteger, nullable=False),
    Index(None, "household_id", "voice", "key", "number"),
)

# What was said at home about paying. It may repeat a bill without giving its account.
talk_of_paying = Table(
    "talk_of_paying",
    metadata,
    household_key(index=True),
    tied_to("records", "record_id", primary_key=True),
)

# All that is left of erased outside text: a key, and the place that its record had in the order of receipt.
retracted_accounts = Table(
    "retracted_accounts",
    metadata,
    household_key(primary_key=True),
    Column("key", Text, primary_key=True),
    Column("number", BigInteger, primary_key=True, autoincrement=False),
)

bills = Table(
    "bills",
    metadata,
    tied_to("records", "record_id", primary_key=True),
    household_key(index=True),
    Column("bill", JSON, nullable=False),
)

payees = Table(
    "payees",
    metadata,
    household_key(index=True),
    tied_to("records", "record_id", primary_key=True),
    Column("position", Integer, primary_key=True, autoincrement=False),
    Column("names", JSON, nullable=False),
    Column("account", JSON, nullable=False),
    Column("senders", JSON, nullable=False),
    Column("voice", Text, nullable=False),
)

payments = Table(
    "payments",
    metadata,
    tied_to("records", "id", primary_key=True),
    household_key(index=True),
    Column("payee", Text, nullable=False),
    Column("account", JSON(none_as_null=True)),
    Column("amount", JSON(none_as_null=True)),
    # No foreign key: a payment stays when its bill is forgotten.
    Column("bill_id", Text),
    # The names of the checks that stopped it or asked first.
    Column("checks", JSON, nullable=False),
    Column("state", Text, nullable=False),
    Column("remark", Text, nullable=False),
    Column("approved_at", Moment),
    Column("changed_at", Moment, nullable=False),
)
