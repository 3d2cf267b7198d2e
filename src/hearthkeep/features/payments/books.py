"""All that the household has on record about paying, gathered for one call."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property

from hearthkeep.core.household.caller import Caller
from hearthkeep.core.records.reading import containing, visible_records
from hearthkeep.core.records.record import NOTE, Origin
from hearthkeep.core.records.tables import records
from hearthkeep.features.payments.log import APPROVED, Payment, load_payments
from hearthkeep.features.payments.mentions import (
    Mention,
    Voice,
    account_keys,
    first_mentions,
    mentions_of,
    name_keys,
    outside_first,
)
from hearthkeep.features.payments.messages import Message, load_messages
from hearthkeep.features.payments.noticing import is_an_adults_own
from hearthkeep.features.payments.payees import Company, Entry, companies_of, load_entries
from hearthkeep.features.payments.post import Sorted, carried, is_mentioned, sort_post
from hearthkeep.language.payees.account import Account
from hearthkeep.language.payees.names import is_named_in, likeness, longest_own_word, name_key
from hearthkeep.language.payees.statements import is_first_hand
from hearthkeep.store.transaction import Transaction


class Books:
    """It holds other members' rows too, since a verdict crosses an audience. Each says whether it may be shown."""

    def __init__(self, caller: Caller, tx: Transaction) -> None:
        self.caller, self.tx = caller, tx
        self._post: dict[Company, list[Sorted]] = {}
        self._named: dict[tuple[str, int], bool] = {}

    @cached_property
    def messages(self) -> list[Message]:
        return load_messages(self.caller, self.tx)

    @cached_property
    def bills_seen(self) -> list[Message]:
        return [each for each in self.messages if each.record and each.bill.asks_for_money]

    @cached_property
    def first_bills(self) -> dict[tuple[str, str], Message]:
        """Of those, the first under each name, by that name and its key. The oldest comes first."""
        firsts: dict[str, Message] = {}
        for message in self.bills_seen:
            for name in message.bill.names[:1]:
                firsts.setdefault(name, message)
        return {(name, name_key(name)): message for name, message in firsts.items()}

    def messages_naming(self, name: str, among: slice = slice(None)) -> list[Message]:
        """`among` picks which of a bill's names count."""
        alike = {each for each in {n for m in self.messages for n in m.bill.names[among]} if likeness(name, each)}
        return [each for each in self.messages if not alike.isdisjoint(each.bill.names[among])]

    @cached_property
    def entries(self) -> list[Entry]:
        return load_entries(self.caller, self.tx)

    @cached_property
    def approved(self) -> list[Payment]:
        return load_payments(self.caller, self.tx, APPROVED)

    @cached_property
    def companies(self) -> list[Company]:
        sound: list[Entry] = []
        for entry in self.entries:
            if entry.voice is Voice.VOUCHED or self._is_sound(entry, sound):
                sound.append(entry)
        return [replace(company, aliases=self._aliases(company)) for company in companies_of(sound)]

    def mentions(self, account: Account) -> list[Mention]:
        return mentions_of(self.caller, account_keys(self.caller.household, account.marks), self.tx)

    def name_from_outside(self, name: str, also: Iterable[Message] = (), before: int | None = None) -> list[Mention]:
        """Where outside text gave this name before the family did. `also` are messages known to give it."""
        if self.caller.household.find(name):
            return []
        keys = name_keys(self.caller.household, [name_key(name)])
        said = outside_first(mentions_of(self.caller, keys, self.tx, outside_before=before))
        said += [Mention("", m.number, Voice.OUTSIDE, m.id, m.quarantined, m.record is not None) for m in also]
        said.sort(key=lambda mention: mention.number)
        return said if said and not self.family_named(name, before=said[0].number) else []

    def company_called(self, name: str, account: Account | None = None) -> Company | None:
        """The account settles it, unless the name is exactly another company's."""

        def fit(company: Company) -> tuple[int, bool]:
            has_account = account is not None and company.entry_for(account) is not None
            return 2 * company.likeness(name) + 3 * has_account, company.usual is not None

        return max((company for company in reversed(self.companies) if fit(company)[0]), key=fit, default=None)

    def company_behind(self, message: Message) -> Company | None:
        bill = message.bill
        by_account = (each for each in self.companies if carried(each, (*bill.accounts, *bill.references)))
        by_name = filter(None, map(self.company_called, bill.names))
        by_post = (each for each in self.companies if any(s.claims_to_be_from for s in sort_post(each, [message])))
        mentioned = (each for each in self.companies if is_mentioned(each, message))
        return next((company for found in (by_account, by_name, by_post, mentioned) for company in found), None)

    def post_of(self, company: Company) -> list[Sorted]:
        if company not in self._post:
            paid = {payment.bill_id for payment in self.paid_to(company)}
            senders = [each.bill.senders[0] for each in self.messages if each.id in paid and each.bill.senders]
            asked_for = {each.bill.accounts for each in self.messages}
            anothers = {accounts for accounts in asked_for if self._is_anothers(accounts, company)}
            theirs = [each for each in self.messages if each.bill.accounts not in anothers]
            self._post[company] = sort_post(company, theirs, senders)
        return self._post[company]

    def paid_to(self, company: Company) -> list[Payment]:
        return [p for p in self.approved if (company.entry_for(p.account) if p.account else company.likeness(p.payee))]

    def _is_anothers(self, accounts: Sequence[Account], company: Company) -> bool:
        """Two companies may have names alike. A bill that asks for one's account is not the other's, forged."""
        owners = [each for each in self.companies if each.usual and carried(each, accounts)]
        return bool(owners) and not carried(company, accounts)

    def _is_sound(self, entry: Entry, earlier: Sequence[Entry]) -> bool:
        if entry.voice is not Voice.FIRST_HAND or entry.quarantined or self._came_from_outside(entry):
            return False
        return any(each.likeness(entry.names[0]) for each in earlier) or not self.named_from_outside(entry)

    def _came_from_outside(self, entry: Entry) -> bool:
        return not self._keys_from_outside.isdisjoint(account_keys(self.caller.household, entry.account.marks))

    @cached_property
    def _keys_from_outside(self) -> set[str]:
        """Of the entries' accounts."""
        keys = account_keys(self.caller.household, {mark for entry in self.entries for mark in entry.account.marks})
        return {mention.key for mention in outside_first(first_mentions(self.caller, keys, self.tx))}

    def named_from_outside(self, entry: Entry) -> list[Mention]:
        """Mail that gave an account of its own does not count: whoever records another did not take it from there."""
        if all(self._first_named.get(key, entry.number) >= entry.number for key in self._keys_of([entry])):
            return []
        earlier = self.name_from_outside(entry.names[0], before=entry.number)
        giving = load_messages(self.caller, self.tx, [each.record_id or "" for each in earlier]) if earlier else []
        return [] if any(account.is_at_a_bank for each in giving for account in each.bill.accounts) else earlier

    @cached_property
    def _first_named(self) -> dict[str, int]:
        """Where outside text first gave each entry's name, unless someone has vouched for that."""
        said = outside_first(first_mentions(self.caller, self._keys_of(self.entries), self.tx))
        return {mention.key: mention.number for mention in reversed(said)}

    def _keys_of(self, entries: Iterable[Entry]) -> set[str]:
        return name_keys(self.caller.household, {name_key(entry.names[0]) for entry in entries})

    def _aliases(self, company: Company) -> tuple[str, ...]:
        """What it calls itself on bills that ask for the family's account, where the family says "the gas people"."""
        names = (name for name, accounts in self._names_on_bills if carried(company, accounts))
        others = [entry for entry in self.entries if not company.entry_for(entry.account)]
        return tuple(n for n in dict.fromkeys(names) if all(likeness(n, each.names[0]) < 2 for each in others))

    @cached_property
    def _names_on_bills(self) -> list[tuple[str, tuple[Account, ...]]]:
        bills = (each.bill for each in self.messages if each.record and not each.bill.tells_of_a_change)
        return list(dict.fromkeys((name, (*b.accounts, *b.references)) for b in bills for name in b.names[:1]))

    def family_named(self, name: str, before: int) -> bool:
        if (name, before) not in self._named:
            self._named[name, before] = self._is_in_a_note(name, before)
        return self._named[name, before]

    def _is_in_a_note(self, name: str, before: int) -> bool:
        earlier = (records.c.number < before, records.c.kind == NOTE, records.c.origin == Origin.FAMILY)
        return any(
            is_an_adults_own(self.caller.household, note) and is_first_hand(note.text) and is_named_in(name, note.text)
            for note in visible_records(self.caller, self.tx, containing(longest_own_word(name)), *earlier)
        )
