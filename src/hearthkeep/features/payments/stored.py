"""Accounts, amounts and bills as JSON, and the rows of this feature with what their records add to them."""

from datetime import date
from decimal import Decimal
from typing import Any

from sqlalchemy import Column, Select, select

from hearthkeep.core.household.caller import Caller
from hearthkeep.core.records.reading import visible_to
from hearthkeep.core.records.tables import records
from hearthkeep.language.amounts import Amount
from hearthkeep.language.payees.account import Account, Kind
from hearthkeep.language.payees.bills import Bill


def with_records(caller: Caller, record_id: Column[str]) -> Select[Any]:
    """The whole household's rows, since a verdict goes by all of them. Only one that is `seen` may be shown."""
    seen = visible_to(caller).label("seen")
    rows = select(record_id.table, records.c.number, records.c.quarantined_at, records.c.replaced_by, seen)
    return rows.join(records, records.c.id == record_id).where(record_id.table.c.household_id == caller.household.id)


def account_to_json(account: Account) -> list[str]:
    return [account.kind, account.number, account.bank, account.iban]


def account_from_json(parts: list[str]) -> Account:
    return Account(Kind(parts[0]), *parts[1:])


def amount_to_json(amount: Amount | None) -> list[str | None] | None:
    return [str(amount.value), amount.currency] if amount else None


def amount_from_json(parts: list[str] | None) -> Amount | None:
    return Amount(Decimal(parts[0]), parts[1]) if parts else None


def bill_to_json(bill: Bill) -> dict[str, Any]:
    return vars(bill) | {
        "accounts": [*map(account_to_json, bill.accounts)],
        "references": [*map(account_to_json, bill.references)],
        "amount": amount_to_json(bill.amount),
        "due_on": bill.due_on and bill.due_on.isoformat(),
    }


def bill_from_json(stored: dict[str, Any]) -> Bill:
    return Bill(
        names=tuple(stored["names"]),
        senders=tuple(stored["senders"]),
        accounts=tuple(map(account_from_json, stored["accounts"])),
        references=tuple(map(account_from_json, stored["references"])),
        amount=amount_from_json(stored["amount"]),
        due_on=stored["due_on"] and date.fromisoformat(stored["due_on"]),
        tells_of_a_change=stored["tells_of_a_change"],
        presses=stored["presses"],
        is_hearsay=stored["is_hearsay"],
    )
