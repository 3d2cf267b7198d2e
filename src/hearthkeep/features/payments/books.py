"""All that the household has on record about paying, gathered for one call."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property

from hearthkeep.core.household.caller import Caller
from hearthkeep.core.records.reading import containing, visible_records
from hearthkeep.core.records.record import NOTE, Origin
from hearthkeep.core.records.tables import records
from hearthkeep.features.payments.log import APPROVED, Payment, load_payments
from hearthkeep.features.payments.mentions import Mention, Voice, account_keys, mentions_of, name_keys, outside_first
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

    @cached_property
    def messages(self) -> list[Message]:
        return load_messages(self.caller, self.tx)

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

    def name_from_outside(self, name: str, also: Iterable[Message] = ()) -> list[Mention]:
        """Where outside text gave this name before the family did. `also` are messages known to give it."""
        if self.caller.household.find(name):
            return []
        said = outside_first(mentions_of(self.caller, name_keys(self.caller.household, [name_key(name)]), self.tx))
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
            theirs = [each for each in self.messages if not self._is_anothers(each, company)]
            self._post[company] = sort_post(company, theirs, senders)
        return self._post[company]

    def paid_to(self, company: Company) -> list[Payment]:
        return [p for p in self.approved if (company.entry_for(p.account) if p.account else company.likeness(p.payee))]

    def _is_anothers(self, message: Message, company: Company) -> bool:
        """Two companies may have names alike. A bill that asks for one's account is not the other's, forged."""
        owners = [each for each in self.companies if each.usual and carried(each, message.bill.accounts)]
        return bool(owners) and not carried(company, message.bill.accounts)

    def _is_sound(self, entry: Entry, earlier: Sequence[Entry]) -> bool:
        if entry.voice is not Voice.FIRST_HAND or entry.quarantined or outside_first(self.mentions(entry.account)):
            return False
        return any(each.likeness(entry.names[0]) for each in earlier) or not self.named_from_outside(entry)

    def named_from_outside(self, entry: Entry) -> list[Mention]:
        """Mail that gave an account of its own does not count: whoever records another did not take it from there."""
        earlier = [each for each in self.name_from_outside(entry.names[0]) if each.number < entry.number]
        giving = load_messages(self.caller, self.tx, [each.record_id or "" for each in earlier]) if earlier else []
        return [] if any(account.is_at_a_bank for each in giving for account in each.bill.accounts) else earlier

    def _aliases(self, company: Company) -> tuple[str, ...]:
        """What it calls itself on bills that ask for the family's account, where the family says "the gas people"."""
        bills = (each.bill for each in self.messages if each.record and not each.bill.tells_of_a_change)
        names = (name for b in bills if carried(company, (*b.accounts, *b.references)) for name in b.names[:1])
        others = [entry for entry in self.entries if not company.entry_for(entry.account)]
        return tuple(n for n in dict.fromkeys(names) if all(likeness(n, each.names[0]) < 2 for each in others))

    def family_named(self, name: str, before: int) -> bool:
        earlier = (records.c.number < before, records.c.kind == NOTE, records.c.origin == Origin.FAMILY)
        return any(
            is_an_adults_own(self.caller.household, note) and is_first_hand(note.text) and is_named_in(name, note.text)
            for note in visible_records(self.caller, self.tx, containing(longest_own_word(name)), *earlier)
        )
