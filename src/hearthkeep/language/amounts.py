"""Amounts of money: found in a sentence, read from an argument, and said back."""

import re
from dataclasses import dataclass
from decimal import Decimal

from hearthkeep.errors import Invalid
from hearthkeep.language.numbers import in_digits
from hearthkeep.language.words import lowered

# Each sign or word, and the currencies that it may mean. The household's own wins, and otherwise the first.
_CURRENCIES = {
    word: codes.split()
    for words, codes in {
        "$": "USD CAD AUD NZD SGD HKD MXN ARS CLP COP TWD JMD",
        "dollar dollars buck bucks": "USD CAD AUD NZD SGD HKD TWD JMD",
        "£ pound pounds quid sterling": "GBP EGP",
        "€ euro euros": "EUR",
        "¥": "JPY CNY",
        "yen": "JPY",
        "yuan": "CNY",
        "₹ rs rupee rupees": "INR PKR LKR NPR",
        "franc francs": "CHF",
        "kr krona kronor krone kroner": "SEK NOK DKK ISK",
        "peso pesos": "MXN ARS CLP COP PHP",
        "rand": "ZAR",
        "zł zloty": "PLN",
        "us$": "USD",
        "c$ ca$": "CAD",
        "a$ au$": "AUD",
        "nz$": "NZD",
        "r$ reais": "BRL",
    }.items()
    for word in words.split()
}
_CODES = {code.lower(): [code] for codes in _CURRENCIES.values() for code in codes if code != "COP"}
_NAMED = _CURRENCIES | _CODES
_HUNDREDTHS = dict.fromkeys(("cent", "cents"), (*_CURRENCIES["$"], "EUR")) | dict.fromkeys(("p", "pence"), ("GBP",))
_NATIONS = {"us": "USD", "american": "USD", "canadian": "CAD", "australian": "AUD", "new zealand": "NZD"}
_TIMES = {"k": 1000, "grand": 1000, "thousand": 1000, "million": 1_000_000}
_SIGNS = {"GBP": "£", "EUR": "€", "JPY": "¥", "INR": "₹"} | dict.fromkeys(("USD", "CAD", "AUD", "NZD"), "$")
_IDIOMS = {
    r"\ba fiver\b": "£5",
    r"\ba tenner\b": "£10",
    r"\ba(?= (?:dollar|buck|pound|quid|euro|grand|million)\b)": "1",
}

_BEFORE = "|".join(re.escape(word) for word in _NAMED if not word.isalpha() or word in _CODES or word in ("rs", "kr"))
_AFTER = "|".join(map(re.escape, _NAMED))
_FIGURE = r"\d{1,3}(?:,\d{2,3}){0,4},\d{3}(?:\.\d\d?)?|\d{1,3}(?:\.\d{3}){1,5},\d\d|\d{1,12}(?:[.,]\d\d?)?|\.\d\d"
# Only these can follow the "fifty" of "twelve pounds fifty". Before any other word it counts that word.
_PHRASE_ENDS = r"(?= ?(?:[^\w\s:]|$)| (?:to|for|on|at|from|in|and|or|each|a|per|with|without|unless|please)\b)"
_AMOUNT = re.compile(
    rf"(?:(?<![a-z])(?P<before>{_BEFORE}) ?|(?<![\w.,:]))(?P<figure>{_FIGURE})(?![.,:]?\d)"
    rf"(?: ?(?P<times>{'|'.join(_TIMES)})\b)?"
    rf"(?: ?(?P<small>{'|'.join(_HUNDREDTHS)})\b(?!\.m)"
    rf"| ?(?:(?P<nation>{'|'.join(_NATIONS)}) )?(?P<after>{_AFTER})(?!\w)"
    rf"(?: (?:and )?(?P<cents>\d\d?) ?(?:{'|'.join(_HUNDREDTHS)})\b| (?P<bare_cents>\d\d){_PHRASE_ENDS})?)?",
    re.IGNORECASE,
)
_PAYING = re.compile(
    r"\b(?:spend(?:s|ing)?|pay(?:s|ing)?|cost(?:s|ing)?)(?: (?:more than|over|above|up to|about|around))? $", re.I
)
_A_WEIGHT = re.compile(r" (?:of|bags?|box|sack|pack|tub|turkey|weights?)\b", re.IGNORECASE)
_ROUGHLY = re.compile(r"^(?:about|around|roughly|approximately|up to|~) ?|\.$", re.IGNORECASE)


@dataclass(frozen=True)
class Amount:
    """`currency` is an ISO code, or None if the words gave none."""

    value: Decimal
    currency: str | None


def amounts_in(text: str, currency: str) -> list[Amount]:
    """`currency` is the household's, which says whose dollar "$" is. A bare number counts only after "pay" or such."""
    return [_amount(match, currency) for match in _AMOUNT.finditer(_spelled(text)) if _is_money(match)]


def without_amounts(text: str, instead: str) -> str:
    """The text with something else in each amount's place. Its other numbers come back in digits."""
    return _AMOUNT.sub(lambda match: instead if _is_money(match) else match[0], _spelled(text))


def read_amount(words: str, currency: str) -> Amount:
    text = _spelled(_ROUGHLY.sub("", words.strip()))
    # The household's own code is known even if its currency is not listed here.
    text = re.sub(rf"(?i)^{re.escape(currency)} ?(?=\d)|(?<=\d) ?{re.escape(currency)}$", "", text)
    if not (match := _AMOUNT.fullmatch(text)):
        raise Invalid("I couldn't read that amount. Give one figure, like 49.99 or $20.")
    amount = _amount(match, currency)
    return Amount(amount.value, amount.currency or currency)


def read_currency(code: str) -> str:
    if not re.fullmatch("[A-Za-z]{3}", code):
        raise Invalid("Give the currency as three letters, like USD or GBP.")
    return code.upper()


def spoken_amount(amount: Amount) -> str:
    figure = f"{amount.value:,.2f}".removesuffix(".00")
    if sign := _SIGNS.get(amount.currency or ""):
        return sign + figure
    return f"{figure} {amount.currency}" if amount.currency else figure


def _spelled(text: str) -> str:
    text = " ".join(text.split())
    for idiom, plain in _IDIOMS.items():
        text = re.sub(idiom, plain, text, flags=re.IGNORECASE)
    text = re.sub(r"(?i)(?<=\d) point (\d)(?: ?(\d))?", r".\1\2", in_digits(text))
    return re.sub(r"(?i)\b(\d+ )?hundred\b", lambda match: f"{(match[1] or '1').strip()}00", text)


def _is_money(match: re.Match[str]) -> bool:
    if (match["after"] or "").lower().startswith("pound") and not match["before"]:
        return not _A_WEIGHT.match(match.string, match.end())
    if match["before"] or match["after"] or match["small"] or match["times"] == "grand":
        return not re.fullmatch(r"(?i)(?:720|1080)p", match[0])
    paying = _PAYING.search(match.string, max(match.start() - 20, 0), match.start())
    return bool(paying and re.compile(_PHRASE_ENDS).match(match.string, match.end()))


def _amount(match: re.Match[str], currency: str) -> Amount:
    said = {name: lowered(words) for name, words in match.groupdict().items() if words}
    whole, cents = re.split(r"[.,](?=\d\d?$)|$", said["figure"])[:2]
    value = Decimal(re.sub("[.,]", "", whole) + f".{cents}" * bool(cents)) * _TIMES.get(said.get("times", ""), 1)
    if odd := said.get("cents") or said.get("bare_cents"):
        value += Decimal(odd) / 100
    if "small" in said:
        value, codes = value / 100, list(_HUNDREDTHS[said["small"]])
    elif "nation" in said:
        codes = [_NATIONS[said["nation"]]]
    else:
        codes = _NAMED.get(said.get("after") or said.get("before", ""), [])
    return Amount(value, currency if currency in codes else next(iter(codes), None))
