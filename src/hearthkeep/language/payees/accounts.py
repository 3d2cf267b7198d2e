"""Finding accounts in text: those that it plainly gives, and anything that could be one."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from hearthkeep.errors import Invalid
from hearthkeep.language.payees.account import TAIL, Account, Kind, number_mark
from hearthkeep.language.payees.ibans import adds_up, ibans_in
from hearthkeep.language.payees.letters import spoken_as_digits, typed_as_digits, unveiled, with_digits
from hearthkeep.language.payees.lexicon import BANK, CUSTOMERS_OWN, PAID_BY_NAME, PAYING, PAYMENT_SITES
from hearthkeep.language.words import lowered

_FEWEST_DIGITS = 4
_FEWEST_UNLABELLED = 6
_LEAD = 80
# Digits this many characters apart may still be one number, with words put between its parts to hide it.
_WIDEST_SPLIT = 40

# After a comma or a full stop, only a group of the same size goes on with the number. "14 days remain" does not.
_GAP = r"[ \t]{1,3}|(?!\. )[ ]?[-./][ ]?|(?<=\b\d)[,.] (?=\d\b)|(?<=\b\d\d)\. (?=\d\d\b)|(?<=\b\d{4})[,.] (?=\d{4}\b)"
# A group that turns out to be "3rd", "20%" or "84.20" is not part of the number before it.
_DIGITS = rf"\d+(?:(?:{_GAP})\d++(?![a-z%]|[.,]\d\d\b(?!\.\d))){{0,33}}"
_IS = r"(?:[\s:#=.(-]|,(?= \d{4})|\b(?:number|num|no|nr|is|now|of|to|code|details|has changed|will be)\b){0,12}"
_WITH_LETTERS = r"[a-z]{0,4}-?\d{1,20}-?[a-z]{1,4}-?\d[a-z\d-]{0,24}"
_NUMBER = re.compile(
    rf"(?i)\b(?:account|acct|acc|a/c|konto(?:nummer)?|compte)(?![a-z]){_IS}"
    rf"(?P<it>{_WITH_LETTERS}|(?:[a-z]{{1,4}}-?)?{_DIGITS})"
)
_UNLABELLED = re.compile(rf"(?i)(?:\b(?:at|to|into|on|is|use|using)|:) (?P<it>{_DIGITS})")
_LABELLED_AFTER = re.compile(rf"(?i)(?<![\w-])(?P<it>{_DIGITS}) is (?:\S+ ){{0,4}}?account\b")
_ROUTING = re.compile(rf"(?i)\b(?:routing|aba|rtn|transit)(?![a-z]){_IS}(?P<it>\d(?:[ -]?\d){{8}})(?!\d)")
_SORT_CODE = re.compile(
    rf"(?i)(?:\b(?:sort|s/c|bsb)(?![a-z]){_IS}|(?<![\d-])(?=\d\d-\d\d-\d\d[ ,/]+(?:a[c/]|\d{{4}} ?\d{{4}})))"
    r"(?P<it>\d(?:[ .-]{0,3}\d){5})(?!\d)"
)
_FOLLOWING = re.compile(rf"[ ,/]+(?P<it>{_DIGITS})")
_EMAIL = r"(?<![\w.+-])[\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){0,5}"
_TAG = r"(?<![\w.])(?:@|[$£](?=[\w-]{0,30}[^\W\d]{2}))[^\W\d][\w-]{1,40}(?:\.\w{1,20})?"
_ANY_HANDLE = re.compile(f"{_EMAIL}|{_TAG}")
_APP = r"\b(?:zelle|paypal|venmo|cash ?app|revolut|interac|e-transfer|upi|payid|pix|wise)\b"
_BY_APP = re.compile(
    rf"(?i)(?:{_APP}[^\n@$]{{0,40}}?|\b(?:pay|paid)\b[^\n@.]{{0,40}}? (?:at|to|on) )(?P<it>{_EMAIL}|{_TAG})"
    rf"|(?P<first>{_EMAIL}|{_TAG}) (?:on|by|via|with|through|using) {_APP}"
)
_PHONE_BY_APP = re.compile(rf"(?i){_APP}[^\n\d$£€]{{0,30}}(?P<it>\+?\(?\d(?:[ ().-]{{0,2}}\d){{8,13}})(?!\d)")
_WALLET = re.compile(r"\b(?:bc1[a-z0-9]{20,70}|0x[0-9a-fA-F]{40}|[13](?=\w*[a-z])[A-HJ-NP-Za-km-z1-9]{25,34})\b")
_LINK = re.compile(
    r"(?i)(?:https?://|(?<![\w@./-])(?=www\.|[\w.-]{1,99}\.[a-z]{2,12}/))(?:www\.)?"
    r"(?P<host>[\w@:.-]{1,200})(?P<path>[/?][^\s<>\"')\]]{0,500})?"
)
_NO_ACCOUNT = re.compile(
    r"[$£€] ?\d[\d,]{0,15}(?:\.\d\d)?"
    r"|(?<![\d./-])(?:(?:19|20)\d\d-[01]\d-[0-3]\d|[0-3]?\d[./][0-3]?\d[./](?:19|20)\d\d)(?![./-]?\d)"
)
_RUN = re.compile(r"\d+(?:[ ./-]{1,3}\d+){0,40}")


@dataclass(frozen=True, repr=False)
class Found:
    """`start` counts in `with_digits(text)`. What is not `to_pay` may be only the customer's number with a company."""

    account: Account
    start: int
    to_pay: bool = True


def accounts_in(text: str) -> list[Found]:
    """In order, each once."""
    found = [*_handles_and_links(unveiled(text))]
    rest = _LINK.sub(_blank, spoken_as_digits(text))
    # The "O054" of an Italian IBAN is no slip for "0054", so one that adds up is taken as it stands.
    for account, start, end in ibans_in(rest):
        if adds_up(account.iban):
            found.append(Found(account, start))
            rest = _without(rest, start, end)
    rest = typed_as_digits(rest)
    for account, start, end in ibans_in(rest):
        found.append(Found(account, start))
        rest = _without(rest, start, end)
    for phone in _PHONE_BY_APP.finditer(rest):
        found.append(Found(Account(Kind.NUMBER, _plain(phone["it"])), phone.start("it")))
        rest = _without(rest, *phone.span("it"))
    found += _bank_accounts(_NO_ACCOUNT.sub(_blank, rest))
    surest = {each.account: each for each in sorted(found, key=lambda each: (each.to_pay, -each.start))}
    return sorted(surest.values(), key=lambda each: each.start)


def read_account(words: str) -> Account:
    """An argument or a form's field, which should hold one account and little else."""
    text = with_digits(words).strip()
    if pair := re.fullmatch(r"(\d{9}|\d{3}-\d{3}(?= )|\d{6}(?=\D+\d{8}$))[ ,/:;-]+(\d[\d -]{3,})", text):
        return Account(Kind.ROUTED if len(pair[1]) == 9 else Kind.SORTED, _plain(pair[2]), _plain(pair[1]))
    found = accounts_in(f"Pay to {words}")
    if len(found) > 1:
        raise Invalid("That is more than one account. Give only the one to pay.")
    digits = re.sub(r"\D", "", text)
    if found and (found[0].account.kind is not Kind.NUMBER or digits in re.sub(r"\D", "", found[0].account.number)):
        return found[0].account
    if re.fullmatch(r"(?=.*[^\W\d]{3})[\w.-]{3,60}", unveiled(words)) and len(digits) < _FEWEST_UNLABELLED:
        return Account(Kind.HANDLE, lowered(unveiled(words)))
    if _FEWEST_DIGITS <= len(digits) <= 34:
        return Account(Kind.NUMBER, _plain(text) if len(text.split()) == 1 else digits)
    raise Invalid("I couldn't read that account. Give its number or IBAN, a payment handle or a link.")


def marks_in(text: str, *, wary: bool) -> set[str]:
    """The marks of its accounts, and of any long number. `wary` adds every address and link, and numbers in pieces."""
    marks = {mark for each in accounts_in(text) for mark in each.account.marks}
    spelled = _NO_ACCOUNT.sub(_blank, with_digits(text))
    for run in _RUN.findall(spelled):
        pieces = re.findall(r"\d+", run)
        for end in range(len(pieces)):
            endings = ("".join(pieces[start : end + 1]) for start in range(max(end - TAIL, 0), end + 1))
            marks.update(number_mark(each) for each in endings if len(each) >= _FEWEST_UNLABELLED)
    if wary:
        text = unveiled(text)
        anywhere = [*map(_handle, _ANY_HANDLE.findall(text)), *map(_link, _LINK.finditer(text))]
        marks.update(*(each.marks for each in anywhere), _split_numbers(spelled))
    return marks


def _split_numbers(text: str) -> Iterator[str]:
    digits, end = "", 0
    for piece in re.finditer(r"\d+", text):
        digits, end = (digits[-TAIL:] if piece.start() - end <= _WIDEST_SPLIT else "") + piece[0], piece.end()
        if len(digits) >= TAIL:
            yield number_mark(digits)


def _bank_accounts(text: str) -> Iterator[Found]:
    codes = [(Kind.ROUTED, each) for each in _ROUTING.finditer(text)]
    codes += [(Kind.SORTED, each) for each in _SORT_CODE.finditer(text)]
    for _, code in codes:
        text = _without(text, *code.span("it"))
    numbers = [each for each in _NUMBER.finditer(text) if len(_plain(each["it"])) >= _FEWEST_DIGITS]
    taken = set()
    for kind, code in codes:
        near = [each for each in numbers if abs(each.start() - code.start()) < 2 * _LEAD]
        near.sort(key=lambda each: (_is_the_customers(each), max(each.start() - code.end(), code.start() - each.end())))
        if number := _FOLLOWING.match(text, code.end()) or next(iter(near), None):
            taken.add(number.start("it"))
            yield Found(Account(kind, _plain(number["it"]), _plain(code["it"])), min(code.start(), number.start()))
    for number in numbers:
        if number.start("it") not in taken:
            taken.add(number.start("it"))
            lead = _lead(number)
            to_pay = bool(PAYING.search(lead) or BANK.search(lead + number[0])) and not _is_the_customers(number)
            yield Found(Account(Kind.NUMBER, _plain(number["it"])), number.start(), to_pay)
    for number in _LABELLED_AFTER.finditer(text):
        if number.start("it") not in taken and len(digits := _plain(number["it"])) >= _FEWEST_UNLABELLED:
            taken.add(number.start("it"))
            yield Found(Account(Kind.NUMBER, digits), number.start(), "your" not in number[0].lower())
    for number in _UNLABELLED.finditer(text):
        digits, lead = _plain(number["it"]), re.split(r"[.!?] |\n", _lead(number))[-1]
        is_something_else = re.search(r"(?i)\b(?:call|phone|ring|tel|text|ref\w*|invoice|order|questions?)\b", lead)
        is_for_money = (PAYING.search(lead) or "account" in lead.lower()) and not is_something_else
        if number.start("it") not in taken and len(digits) >= _FEWEST_UNLABELLED and is_for_money:
            yield Found(Account(Kind.NUMBER, digits), number.start(), not re.search(r"(?i)\byour\b", lead))


def _handles_and_links(text: str) -> Iterator[Found]:
    for handle in _BY_APP.finditer(text):
        yield Found(_handle(handle["it"] or handle["first"]), handle.start("it" if handle["it"] else "first"))
    for wallet in _WALLET.finditer(_LINK.sub(_blank, text)):
        yield Found(Account(Kind.HANDLE, wallet[0]), wallet.start())
    for link in _LINK.finditer(text):
        account = _link(link)
        host = "." + account.number.partition("/")[0]
        is_for_paying = PAYING.search(f"{re.split(r'[.!?] |[.!?]$', _lead(link), flags=re.M)[-1]} {account.number}")
        if is_for_paying or (link["path"] and any(host.endswith(f".{site}") for site in PAYMENT_SITES)):
            yield Found(account, link.start())


def _handle(written: str) -> Account:
    return Account(Kind.HANDLE, written.lower())


def _link(link: re.Match[str]) -> Account:
    # What stands before an @ in a link is only there to be mistaken for its site.
    host = link["host"].rpartition("@")[2].lower()
    path = link["path"] or ""
    if host in PAID_BY_NAME:
        path = "/".join(path.lower().partition("?")[0].split("/")[:2])
    return Account(Kind.LINK, (host + path).rstrip("/.,;:!?"))


def _is_the_customers(number: re.Match[str]) -> bool:
    lead = _lead(number)
    return bool(CUSTOMERS_OWN.search(lead)) and not lead.lower().endswith((" to ", " into "))


def _lead(match: re.Match[str]) -> str:
    return match.string[max(match.start() - _LEAD, 0) : match.start()].rpartition("\n\n")[2]


def _plain(written: str) -> str:
    return re.sub(r"[\W_]", "", written).upper()


def _blank(match: re.Match[str]) -> str:
    return "_" * len(match[0])


def _without(text: str, start: int, end: int) -> str:
    return text[:start] + "_" * (end - start) + text[end:]
