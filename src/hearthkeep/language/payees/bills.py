"""What a bill asks for: how much, by when, for whom and into which account."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, datetime, timedelta

from hearthkeep.errors import Invalid
from hearthkeep.language.amounts import Amount, amounts_in, read_amount
from hearthkeep.language.payees.account import Account
from hearthkeep.language.payees.accounts import accounts_in
from hearthkeep.language.payees.lexicon import (
    A_CHANGE,
    A_REASSURANCE,
    DUE_DAY,
    NOT_DUE,
    PERHAPS_DUE,
    PRESSURE,
    SURELY_DUE,
)
from hearthkeep.language.payees.names import companies_in
from hearthkeep.language.payees.senders import name_and_address
from hearthkeep.language.times import times_in

_MOST = 20
_LONGEST_CLAUSE = 300
_CLAUSE_END = re.compile(r"(?<=[.!?;,])\s+|(?<![:\s])[ \t]*\n\s*(?![$£€]|\d[\d.,]*\b(?![ /-]\d))")
_FIGURE = re.compile(r"(?<![\d.,/-])\d{1,3}(?:[.,]?\d{3}){0,3}[.,]\d\d(?![.,/-]?\d|\s?%)")
_WHOLE = re.compile(r"(?::| is)? +(\d{1,5})(?=\.?$|,| (?:by|to|for|before|on|now|today)\b)")


@dataclass(frozen=True, repr=False)
class Bill:
    """Any outside text, read as a bill. `senders` has its writer's address first, and then any other that had a hand
    in it. `references` are account numbers that it does not ask to have money sent to."""

    names: tuple[str, ...] = ()
    senders: tuple[str, ...] = ()
    accounts: tuple[Account, ...] = ()
    references: tuple[Account, ...] = ()
    amount: Amount | None = None
    due_on: date | None = None
    tells_of_a_change: bool = False
    presses: bool = False
    # Somebody from outside the household forwarded it, and may have made it up.
    is_hearsay: bool = False

    @property
    def asks_for_money(self) -> bool:
        return bool(self.amount or self.accounts or self.references)


def read_bill(text: str, sender: str | None, sent_at: datetime, currency: str, country: str) -> Bill:
    name, address = name_and_address(sender or "")
    found = accounts_in(text)
    amount = amount_due(text, currency)
    return Bill(
        names=tuple(dict.fromkeys(filter(None, [name, *companies_in(text)])))[:_MOST],
        senders=(address,) if address else (),
        accounts=tuple(each.account for each in found if each.to_pay)[:_MOST],
        references=tuple(each.account for each in found if not each.to_pay)[:_MOST],
        amount=amount,
        due_on=_due_on(text, sent_at, country) if amount else None,
        tells_of_a_change=bool(A_CHANGE.search(A_REASSURANCE.sub("", text))),
        presses=bool(PRESSURE.search(text)),
    )


def amount_due(text: str, currency: str) -> Amount | None:
    """The first that is plainly called due. Failing that the largest, since a total outweighs its parts."""
    ranked = list(_amounts(text, currency))
    best = max((rank for rank, _ in ranked), default=None)
    amounts = [amount for rank, amount in ranked if rank == best]
    return amounts[0] if best == 2 else max(amounts, key=lambda amount: amount.value, default=None)


def _amounts(text: str, currency: str) -> Iterator[tuple[int, Amount]]:
    for clause in _clauses(text):
        sure = SURELY_DUE.search(clause)
        if not sure and NOT_DUE.search(clause) and not re.search(r"(?i)\b(?:total|incl\w*)\b", clause):
            continue
        rank = 2 if sure and not NOT_DUE.search(clause[: sure.start()]) else int(bool(PERHAPS_DUE.search(clause)))
        found = (sure and amounts_in(clause[sure.start() :], currency)) or amounts_in(clause, currency)
        # "Pay 44102290" names an account.
        found = [each for each in found if each.currency or each.value < 100_000]
        if rank and not found:
            whole = _WHOLE.match(clause, sure.end()) if sure else None
            found = _read(_FIGURE.findall(clause) or ([whole[1]] if whole else []), currency)
        for amount in found:
            if amount.value:
                yield rank, Amount(amount.value, amount.currency or currency)


def _read(figures: list[str], currency: str) -> list[Amount]:
    try:
        return [read_amount(figure, currency) for figure in figures]
    except Invalid:
        return []


def _due_on(text: str, sent_at: datetime, country: str) -> date | None:
    cued = [text[cue.start() : cue.end() + 40] for cue in DUE_DAY.finditer(text)]
    for words in cued[:_MOST]:
        for when in times_in(words, sent_at, ahead=True, country=country):
            if when.dated and not when.repeats:
                return max(when.period.start, when.period.end - timedelta(seconds=1)).date()
    return None


def _clauses(text: str) -> Iterator[str]:
    return (clause[:_LONGEST_CLAUSE] for clause in _CLAUSE_END.split(text) if re.search(r"\d", clause))
