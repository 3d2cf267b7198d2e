"""Recording a payee on a form, and vouching for one. No tool leads here."""

from hearthkeep.core.household.audience import Audience
from hearthkeep.core.household.caller import Caller
from hearthkeep.core.household.household import Member, Role
from hearthkeep.core.household.notices import notify
from hearthkeep.core.records.record import PAYMENT, Record
from hearthkeep.core.records.writing import Draft, add_record
from hearthkeep.errors import Invalid, NotAllowed
from hearthkeep.features.payments.mentions import Voice, account_keys, keep_mentions, name_keys
from hearthkeep.features.payments.payees import keep_payees
from hearthkeep.language.payees.accounts import read_account
from hearthkeep.language.payees.ibans import adds_up
from hearthkeep.language.payees.names import name_key
from hearthkeep.language.payees.senders import addresses_in
from hearthkeep.language.payees.statements import Statement
from hearthkeep.store.transaction import Transaction
from hearthkeep.surface.arguments import MAX_LABEL

ROUTES = {
    "phone": "I called them on a number that did not come from the message",
    "person": "I asked them in person",
    "site": "I saw it in their own app or website, without following a link",
    "paper": "I saw it on a contract or an older bill",
}


def record_payee(caller: Caller, name: str, account: str, sender: str, audience: Audience, tx: Transaction) -> Record:
    """It counts as saying so: an account that outside text gave first is no sounder for being typed here."""
    _check_is_an_adult(caller)
    stated, senders = _stated(name, account), _senders(sender)
    words = f"We pay {name} at {_as_said(stated)}." + "".join(f" Their mail comes from {each}." for each in senders)
    return _keep(caller, Draft(words, audience), stated, senders, Voice.FIRST_HAND, tx)


def vouch(
    caller: Caller, name: str, account: str, sender: str, route: str, audience: Audience, tx: Transaction
) -> Record:
    """It is a log and not a note, so that it cannot be corrected into a vouch for another account."""
    adult, stated = one_who_vouches(caller), _stated(name, account)
    if route not in ROUTES:
        raise Invalid("Say how you checked. If you haven't yet, do that first.")
    draft = Draft(f"I vouch for {name} at {_as_said(stated)}. {ROUTES[route]}.", audience, kind=PAYMENT)
    record = _keep(caller, draft, stated, _senders(sender), Voice.VOUCHED, tx)
    keep_mentions(record, name_keys(caller.household, [name_key(name)]), Voice.VOUCHED, tx)
    for member in caller.household.members:
        if member.role is Role.ADULT and member != adult and audience.takes_in(member, caller.household):
            notify(caller.household.id, member, f"{adult.name} vouched for a payee's account. It is under Payees.", tx)
    return record


def may_vouch(caller: Caller) -> bool:
    """A vouch frees an account for everybody, so a proxy from outside gives one only where no adult at home can."""
    member, household = caller.in_person, caller.household
    adults = [each for each in household.members if each.role is Role.ADULT and not each.proxy_id]
    return member in adults or (not adults and any(each.proxy_id == member.id for each in household.members))


def one_who_vouches(caller: Caller) -> Member:
    if may_vouch(caller):
        return caller.in_person
    _check_is_an_adult(caller)
    raise NotAllowed("Someone else approves payments for you, so ask them to check this one.")


def _check_is_an_adult(caller: Caller) -> None:
    if caller.in_person.role is not Role.ADULT:
        raise NotAllowed("Only an adult of the household can do that.")


def _keep(caller: Caller, draft: Draft, stated: Statement, senders: list[str], voice: Voice, tx: Transaction) -> Record:
    record = add_record(caller, draft, tx)
    keep_mentions(record, account_keys(caller.household, stated.account.marks), voice, tx)
    keep_payees(record, [stated], senders, voice, tx)
    return record


def _stated(name: str, account: str) -> Statement:
    if not name_key(name) or len(name) > MAX_LABEL:
        raise Invalid("Give the payee's name, such as City Water, in a few words.")
    read = read_account(account[:MAX_LABEL])
    if read.iban and not adds_up(read.iban):
        raise Invalid("That IBAN has a mistake in it: its check digits are wrong. Look at it again.")
    return Statement((name,), read)


def _senders(words: str) -> list[str]:
    if words and not addresses_in(words):
        raise Invalid("Give their e-mail address in full, such as bills@citywater.example, or leave it empty.")
    return addresses_in(words)[:5]


def _as_said(stated: Statement) -> str:
    written = stated.account.written
    return f"account {written}" if written[0].isdigit() else written
