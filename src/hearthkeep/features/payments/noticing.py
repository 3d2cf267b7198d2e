"""Reading every new record, by whatever path it came, for accounts, payees and bills."""

import re
from datetime import datetime

from sqlalchemy import insert

from hearthkeep.core.household.household import Household, Role
from hearthkeep.core.household.roster import load_household
from hearthkeep.core.records.record import IMPORTED, LOGGED, NOTE, SUMMARY, Origin, Record
from hearthkeep.features.payments.mentions import Voice, account_keys, keep_mentions, name_keys
from hearthkeep.features.payments.messages import keep_bill
from hearthkeep.features.payments.payees import keep_payees
from hearthkeep.features.payments.tables import talk_of_paying
from hearthkeep.language.payees.accounts import marks_in
from hearthkeep.language.payees.bills import Bill, read_bill
from hearthkeep.language.payees.lexicon import A_WARNING
from hearthkeep.language.payees.names import name_key, proper_names_in
from hearthkeep.language.payees.senders import addresses_in
from hearthkeep.language.payees.statements import is_about_paying, is_first_hand, payees_stated
from hearthkeep.store.transaction import Transaction

# Most of what a family says has no account in it, and must cost next to nothing.
_MAY_HOLD_AN_ACCOUNT = re.compile(r"(?i)\d.?\d.?\d.?\d|\d\W+\d\W+\d|[@/]|[$£][a-z]|www\.|acc|iban|pay|paid|sort code")
_STILL_TO_PAY = ("pay", "due", "owe", "settle", "transfer")


def notice(record: Record, tx: Transaction) -> None:
    if record.kind in (SUMMARY, *LOGGED):
        return
    if record.origin is Origin.OUTSIDE:
        household = load_household(record.household_id, tx)
        sender = record.source.speaker_name
        bill = bill_in(household, record.text, sender, record.source.said_at)
        notice_outside(record, keys_in(household, record.text, sender, bill), bill, tx)
        return
    if any(word in record.text.lower() for word in _STILL_TO_PAY) and is_about_paying(record.text):
        tx.execute(insert(talk_of_paying), {"household_id": record.household_id, "record_id": record.id})
    if _MAY_HOLD_AN_ACCOUNT.search(record.text) and (marks := marks_in(record.text, wary=False)):
        household = load_household(record.household_id, tx)
        first_hand = is_an_adults_own(household, record) and is_first_hand(record.text)
        voice = Voice.FIRST_HAND if first_hand else Voice.SECOND_HAND
        stated = payees_stated(record.text)
        # "Never pay 9988 7766" makes that account no more the family's than the mail that it warns of would.
        warned_of = (
            marks.difference(*(each.account.marks for each in stated)) if A_WARNING.search(record.text) else set()
        )
        keep_mentions(record, account_keys(household, warned_of), Voice.SECOND_HAND, tx)
        keep_mentions(record, account_keys(household, marks - warned_of), voice, tx)
        keep_payees(record, stated, [] if warned_of else addresses_in(record.text), voice, tx)


def notice_outside(record: Record, keys: set[str], bill: Bill, tx: Transaction) -> None:
    keep_mentions(record, keys, Voice.OUTSIDE, tx)
    if not record.is_by_a_model:
        keep_bill(record, bill, tx)


def keys_in(household: Household, text: str, sender: str | None, bill: Bill) -> set[str]:
    """Of all in outside text that could be an account or a payee's name."""
    marks = marks_in(f"{text}\n\n{sender or ''}", wary=True)
    marks.update(*(account.marks for account in bill.accounts))
    names = {*map(name_key, bill.names), *proper_names_in(text)}
    return account_keys(household, marks) | name_keys(household, names)


def bill_in(household: Household, text: str, sender: str | None, sent_at: datetime) -> Bill:
    return read_bill(text, sender, sent_at.astimezone(household.zone), household.currency, household.country)


def is_an_adults_own(household: Household, record: Record) -> bool:
    """Told to Hearthkeep by an identified adult. A transcript or an export may have anything pasted into it."""
    speaker = household.by_id.get(record.source.speaker_id or "")
    told = record.kind == NOTE and record.source.connection_id != IMPORTED
    return told and record.origin is Origin.FAMILY and speaker is not None and speaker.role is Role.ADULT
