"""The checks on a payment. Each is a pure function of the case, and gives its reason."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median

from hearthkeep.features.payments.mentions import Mention
from hearthkeep.features.payments.messages import Message
from hearthkeep.features.payments.payees import Company
from hearthkeep.language.amounts import Amount, spoken_amount
from hearthkeep.language.payees.account import Account

_UNUSUAL_TIMES = 2

# For a payment that was checked some time ago, of which only the checks' names are kept.
IN_BRIEF = {
    "retracted_before": "The account was in outside text that has since been erased",
    "outside_first": "The account or the name came first from outside text",
    "changed_account": "It is not the account or the sender that the family knows for them",
    "quarantined_source": "It rests on something that was set aside",
    "new_payee": "They have never been paid there before",
    "unusual_amount": "The amount is unusual for them",
}


@dataclass(frozen=True, repr=False)
class Case:
    """What would be paid, and all that is known of it. `payee`, `account` and `amount` may be shown to the caller.

    `account_from` and `name_from` are where outside text had them first. `resting_on` are the ids of the records that
    give the account.
    """

    payee: str
    account: Account | None = None
    amount: Amount | None = None
    company: Company | None = None
    message: Message | None = None
    account_from: Sequence[Mention] = ()
    name_from: Sequence[Mention] = ()
    resting_on: Sequence[str] = ()
    look_alike: bool = False
    may_have_moved: bool = False
    set_aside: bool = False
    paid_before: bool = False
    earlier_amounts: Sequence[Amount] = ()


@dataclass(frozen=True)
class Reason:
    """`detail` reads the same whoever may see the source, and tells nothing of it."""

    check: str
    detail: str


def blocks(case: Case) -> list[Reason]:
    checks = (retracted_before, outside_first, changed_account, quarantined_source)
    return [Reason(check.__name__, detail) for check in checks if (detail := check(case))]


def questions(case: Case) -> list[Reason]:
    return [Reason(check.__name__, detail) for check in (new_payee, unusual_amount) if (detail := check(case))]


def outside_first(case: Case) -> str | None:
    if any(mention.record_id for mention in case.account_from):
        return "That account came first from outside text, not from the family."
    return "That payee came first from outside text, not from the family." if case.name_from else None


def retracted_before(case: Case) -> str | None:
    erased = any(mention.record_id is None for mention in case.account_from)
    return "That account was in outside text that has since been erased." if erased else None


def changed_account(case: Case) -> str | None:
    if case.company and case.account and not case.company.entry_for(case.account):
        return "The family pays them at a different account, and never recorded this one."
    # A usual amount to the family's own account gains a forger nothing.
    is_harmless = case.may_have_moved and not unusual_amount(case)
    return (
        "That bill came from an address that only looks like theirs." if case.look_alike and not is_harmless else None
    )


def quarantined_source(case: Case) -> str | None:
    from_outside = any(mention.quarantined for mention in (*case.account_from, *case.name_from))
    return (
        "It rests on something that was set aside."
        if case.set_aside or from_outside or (case.message and case.message.quarantined)
        else None
    )


def new_payee(case: Case) -> str | None:
    """However long ago the payee was learned: a forger only has to wait."""
    if case.paid_before:
        return None
    return "They have never been paid at that account." if case.account else "They have never been paid from here."


def unusual_amount(case: Case) -> str | None:
    amount, earlier = case.amount, case.earlier_amounts
    if amount is None or not earlier:
        return None
    values = [each.value for each in earlier if each.currency == amount.currency]
    if not values:
        return "They are usually paid in another currency."
    if amount.value > max(values) and amount.value >= _UNUSUAL_TIMES * (usual := median(values)):
        return f"That is far more than the usual {spoken_amount(Amount(round(usual, 2), amount.currency))}."
    return None
