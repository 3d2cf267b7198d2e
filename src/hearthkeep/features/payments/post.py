"""Sorting a known company's post: which messages are its own, and which only claim to be. Pure."""

from collections.abc import Sequence
from dataclasses import dataclass

from hearthkeep.features.payments.messages import Message
from hearthkeep.features.payments.payees import Company
from hearthkeep.language.payees.account import Account, Kind
from hearthkeep.language.payees.bills import Bill
from hearthkeep.language.payees.lexicon import PAYMENT_SITES
from hearthkeep.language.payees.names import is_among, plainly
from hearthkeep.language.payees.senders import (
    differs_only_in_ending,
    is_named_for,
    label_of,
    misspells,
    owner_of,
    passes_for,
)


@dataclass(frozen=True, repr=False)
class Sorted:
    """A message that concerns a company. One that does not `claim_to_be_from` it only mentions it.

    `changed_to` is an account that it wants paid in place of the family's. A `stranger` is not the usual sender.
    One that `may_have_moved` is a look-alike only by its domain's ending, and asks for only the family's account.
    """

    message: Message
    claims_to_be_from: bool
    changed_to: Account | None = None
    look_alike: bool = False
    stranger: bool = False
    may_have_moved: bool = False

    @property
    def is_suspect(self) -> bool:
        return self.changed_to is not None or self.look_alike or self.message.quarantined

    @property
    def is_its_own(self) -> bool:
        """Fit to take an amount from, when nobody has named one."""
        doubtful = self.is_suspect or self.stranger or self.message.bill.tells_of_a_change
        return self.claims_to_be_from and not doubtful and not self.message.bill.is_hearsay


def sort_post(company: Company, messages: Sequence[Message], paid_senders: Sequence[str] = ()) -> list[Sorted]:
    """`paid_senders` wrote the bills that an adult has approved paying to this company."""
    trusted = [*(sender for entry in company.entries for sender in entry.senders), *paid_senders]
    claiming = {each.id: each for each in messages if _claims_to_be_from(company, each, trusted)}
    usual = trusted or _usual_sender(company, [each.bill for each in claiming.values() if not each.quarantined])
    return [
        _sorted(company, each, usual, each.id in claiming)
        for each in messages
        if each.id in claiming or is_mentioned(company, each)
    ]


def carried(company: Company, accounts: Sequence[Account]) -> list[Account]:
    return [account for account in accounts if company.entry_for(account)]


def is_mentioned(company: Company, message: Message) -> bool:
    named = any(map(company.likeness, message.bill.names))
    return named or any(is_among(name, message.words) for name in company.names)


def _claims_to_be_from(company: Company, message: Message, trusted: Sequence[str]) -> bool:
    bill = message.bill
    if carried(company, (*bill.accounts, *bill.references)) or any(map(company.likeness, bill.names[:1])):
        return True
    for address in bill.senders[:1]:
        # One billing service writes for many companies, each under its own name.
        from_the_same = not message.is_signed_with_a_name and owner_of(address) in map(owner_of, trusted)
        if from_the_same or any(passes_for(address, real) for real in trusted):
            return True
        label = label_of(address).replace("-", "")
        return any((len(plainly(n)) > 3 and plainly(n) in label) or misspells(address, n) for n in company.names)
    return message.record is not None and not message.record.source.speaker_name and is_mentioned(company, message)


def _usual_sender(company: Company, bills: Sequence[Bill]) -> list[str]:
    """With no word from the family, the first who asked for nothing odd, and best one who knew the family's account."""
    honest, caught = [], set()
    for bill in bills:
        for address in bill.senders[:1]:
            # A calm bill may link to its own site. Were it forged, still only the family's account would be paid.
            own_site = [address] * (
                _is_named(company, bill) or not (bill.presses or bill.tells_of_a_change or "-" in label_of(address))
            )
            if _changed_to(company, bill, own_site) or _misspells(company, bill, address):
                caught.add(owner_of(address))
            elif owner_of(address) not in caught or _knows_the_account(company, bill):
                honest.append(bill)
    for first in sorted(honest, key=lambda bill: not _knows_the_account(company, bill)):
        # A forger can write first, but then from the address that is further from the company's name.
        imitated = [
            each for each in honest if _is_named(company, each) and passes_for(first.senders[0], each.senders[0])
        ]
        return [(first if _is_named(company, first) or not imitated else imitated[0]).senders[0]]
    return []


def _sorted(company: Company, message: Message, usual: Sequence[str], claims: bool) -> Sorted:
    bill, owners = message.bill, {owner_of(address) for address in usual}
    others = [address for address in bill.senders if owner_of(address) not in owners]
    look_alike = any(_misspells(company, bill, a) or any(passes_for(a, real) for real in usual) for a in others)
    stranger = any(address in others for address in bill.senders[:1])
    changed_to = _changed_to(company, bill, usual)
    if not changed_to and (stranger or bill.tells_of_a_change) and not _knows_the_account(company, bill):
        changed_to = next(iter(bill.references), None)
    may_have_moved = look_alike and _may_have_moved(company, bill, others, usual)
    return Sorted(message, claims, changed_to, look_alike, stranger, may_have_moved)


def _may_have_moved(company: Company, bill: Bill, others: Sequence[str], usual: Sequence[str]) -> bool:
    """A company may change its domain's ending, but does not misspell its own name."""
    imitations = [(address, real) for address in others for real in usual if passes_for(address, real)]
    return (
        _knows_the_account(company, bill)
        and all(map(company.entry_for, bill.accounts))
        and not bill.tells_of_a_change
        and not any(_misspells(company, bill, address) for address in others)
        and all(differs_only_in_ending(*pair) for pair in imitations)
    )


def _changed_to(company: Company, bill: Bill, usual: Sequence[str]) -> Account | None:
    """Honest bills often list more ways to pay than the family's. Those do no harm, since only that one is paid."""
    sites = {owner_of(address) for address in usual} - PAYMENT_SITES
    foreign = [
        account
        for account in bill.accounts
        if not company.entry_for(account) and not (account.kind is Kind.LINK and owner_of(account.number) in sites)
    ]
    only_links = all(account.kind is Kind.LINK for account in foreign)
    besides = carried(company, bill.accounts) or (only_links and carried(company, bill.references))
    if besides and not bill.tells_of_a_change:
        return None
    return min(foreign, key=lambda account: account.kind is Kind.LINK, default=None)


def _knows_the_account(company: Company, bill: Bill) -> bool:
    return bool(carried(company, (*bill.accounts, *bill.references)))


def _is_named(company: Company, bill: Bill) -> bool:
    return any(is_named_for(bill.senders[0], name) for name in (*company.names, *bill.names[:1]))


def _misspells(company: Company, bill: Bill, address: str) -> bool:
    return any(misspells(address, name) for name in (*company.names, *bill.names[:1]))
