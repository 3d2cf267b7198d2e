"""The same checks for a payment that is asked for as an ordinary action."""

from contextlib import suppress

from hearthkeep.errors import Invalid, NoRecord
from hearthkeep.features.payments.books import Books
from hearthkeep.features.payments.checks import blocks
from hearthkeep.features.payments.tracing import Request, trace
from hearthkeep.language.amounts import amounts_in
from hearthkeep.language.payees.accounts import accounts_in
from hearthkeep.language.payees.lexicon import PAYING
from hearthkeep.language.payees.statements import bill_spoken_of, is_about_paying, payee_in
from hearthkeep.surface.tool import Call


def objections(call: Call, words: str) -> list[tuple[str, str]]:
    accounts = [each.account for each in accounts_in(words)]
    amount = next(iter(amounts_in(words, call.caller.household.currency)), None)
    is_money = is_about_paying(words) or (PAYING.search(words) and (amount or "money" in words.lower()))
    payee = (bill_spoken_of(words) or payee_in(words)) if is_money else None
    books = Books(call.caller, call.tx)
    requests = [Request(payee or "them", account, amount) for account in accounts]
    for request in requests or ([Request(payee, None, amount)] if payee else []):
        with suppress(NoRecord, Invalid):
            if reasons := blocks(trace(books, request)):
                return [(each.check, each.detail) for each in reasons]
    return []
