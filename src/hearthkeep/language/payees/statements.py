"""What a person says about paying: whom the family pays at which account, or that some bill wants paying."""

import re
from dataclasses import dataclass

from hearthkeep.language.payees.account import Account
from hearthkeep.language.payees.accounts import accounts_in
from hearthkeep.language.payees.letters import unveiled
from hearthkeep.language.payees.lexicon import A_BILL, A_WARNING, HEARSAY
from hearthkeep.language.payees.names import telling_words

_LONGEST = 600
_DETAILS = r"(?:account|acct|a/c|iban|bank|sort code|routing|venmo|zelle|paypal|cash ?app|payment (?:link|details))"
_NAME = r"(?P<name>(?:\d\d? ?(?=(?-i:[A-Z])))?[^\W\d][\w&'.-]*(?: [\w&'.-]+){0,6}?)"
_SUM = r"[$£€]?\d[\d,.]*(?: (?:dollars|pounds|euros))?"
_ENDS = (
    rf"(?= (?:at|to|into|on|by|via|with|using|through|from|for|every|each|monthly|weekly|is|are|now|whose|goes|go"
    rf"|and (?:the|his|her|their)|{_DETAILS})\b| {_SUM}(?: |$)| [@$(-]|[,:;!?]|\.(?: |$)|$)"
)
_WHOM = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"\b(?:add|save|record|set up) {_NAME} as (?:an?|our) (?:\w+ )?payee\b",
        rf"\bpay for (?:\S+ ){{1,3}}?(?:with|through) (?!{_DETAILS}\b){_NAME}{_ENDS}",
        rf"\b(?:pay|send) {_NAME}'s (?:money|pay|wages|fees?)\b",
        rf"\b(?:(?:pay|send|transfer|wire)(?: \S+){{1,3}}?|goes|go) to (?!(?:\w+ )?{_DETAILS}\b){_NAME}(?:'s)?{_ENDS}",
        rf"\b(?:pay|pays|paying|paid|transfer|payments? (?:to|for)|payee:?) "
        rf"(?!(?:at|to|into|by|via|on|through|using|for|with) ){_NAME}(?:'s)?{_ENDS}",
        rf"\b{_DETAILS}(?: \w+){{0,3}} (?:for|of|with) {_NAME}{_ENDS}",
        rf"\d (?:is|belongs to) (?:for )?{_NAME}(?:'s)?{_ENDS}",
        rf"(?:^|[.:;] ){_NAME}(?:'s?)?,?(?: (?:new|current|usual|real|correct|bank))* {_DETAILS}\b",
        rf"^{_NAME} (?:is|are|gets?|goes|go|should be|banks|takes|uses|has)\b",
        rf"^{_NAME} ?[:,(-]",
    )
]
_APPOSED = re.compile(
    r"(?:\b(?:is|are)(?: with)?|,) ((?:(?:our|my|the) \w+(?: \w+)?|(?:[A-Z][\w&'-]* ?){1,4}))(?=[,.;]| and\b)"
)
_NO_NAME = re.compile(
    rf"(?i)^(?:(?:the|his|her|their) )?(?:{_DETAILS}$|(?:him|he|she|pay|at) )|\b(?:at|to|him|he|she)$"
)
_LINKING = re.compile(
    r"(?i)^(?:(?:remember|note|that|please|and|so|also|ok|okay|use|we|i) )+| (?:is|are|has|uses|gets?)\b.*$"
)


@dataclass(frozen=True, repr=False)
class Statement:
    """`names` has the payee as it was called first, and then as anything else: "Joe Bloggs, our plumber"."""

    names: tuple[str, ...]
    account: Account


def payees_stated(text: str) -> list[Statement]:
    """A sentence that gives an account and no name is about whoever the one before it named."""
    stated: list[Statement] = []
    text, before = unveiled(text), ""
    for part in re.split(
        r"(?<=\w{3}[.;])(?<!Mrs.)\s+(?=[A-Z]|we |his |her |their )|\n+|,? and (?=(?:we|I) pay\b)", text[: 20 * _LONGEST]
    ):
        part = part[:_LONGEST]
        accounts = [] if A_WARNING.search(part) or part.endswith("?") else accounts_in(part)
        if accounts and (name := payee_in(part) or payee_in(f"{before} {part}") or _only_a_name(before)):
            others = [each.strip() for each in _APPOSED.findall(f"{before} {part}") if not accounts_in(each)]
            names = (name, *(each for each in others if telling_words(each) and not re.search(f"(?i){_DETAILS}", each)))
            to_pay = [each for each in accounts if each.to_pay] or accounts
            stated += [Statement(tuple(dict.fromkeys(names)), _in_full(each.account, text)) for each in to_pay]
        before = "" if accounts else part
    return stated


def payee_in(sentence: str) -> str | None:
    for pattern in _WHOM:
        for match in pattern.finditer(sentence):
            name = _LINKING.sub("", match["name"]).removesuffix("'s").strip(" .")
            if telling_words(name) and not _NO_NAME.search(name):
                return name
    return None


def is_first_hand(text: str) -> bool:
    """False for passing on what a stranger said, and for a warning against it."""
    return not HEARSAY.search(text) and not re.search(r"(?i)\b(?:scam|fraud|fake|forge|phish|suspicious)", text)


def is_about_paying(text: str) -> bool:
    return bool(re.search(r"(?i)\b(?:pay|pays|paying|payment|paid|settle|wire|transfer|due|overdue|owe)\b", text))


def bill_spoken_of(text: str) -> str | None:
    """The "that roofing invoice" of "we need to pay that roofing invoice"."""
    phrase = re.search(
        rf"(?i)\b(?:that|the|this|their|an?) (?:\S+ ){{0,3}}?{A_BILL.pattern}|\bpay (?:it|that|them)\b", text
    )
    return phrase[0] if phrase and is_about_paying(text) else None


def _only_a_name(sentence: str) -> str | None:
    return payee_in(sentence.rstrip(".;") + ":") if sentence else None


def _in_full(account: Account, text: str) -> Account:
    """Its bank's code may have been given in another sentence."""
    whole = (each.account for each in accounts_in(text) if each.account.bank and each.account.number == account.number)
    return account if account.bank else next(whole, account)
