"""What is being ordered, from whom, to where and for how much."""

import re
from dataclasses import dataclass, replace

from hearthkeep.language.addresses import addresses_in
from hearthkeep.language.amounts import Amount, amounts_in, without_amounts
from hearthkeep.language.requests.clauses import clauses_of
from hearthkeep.language.requests.lexicon import lexicon, phrases_in, phrasing, plain_words
from hearthkeep.language.vocabulary import NUMBERS, TIME
from hearthkeep.language.words import split_words, terms

# Stands where an amount or an address was taken out.
_GAP = "|"
_DELIVERY = r"(?:and )?(?:(?:have|get) (?:it|them) |to be |for )?(?:deliver(?:ed|y)?|sen[dt]|ship(?:ped)?|bring)"
_BEFORE_A_GAP = re.compile(
    rf"(?i)(?:\b(?:{_DELIVERY}(?: it| them)?|to|at|for|costing|worth|about|around|under|up to|it's|that's) ){{0,9}}\|"
    r"(?: (?:each|worth of|of)\b)?"
)
_VENUE_ENDS = r"for|to|at|on|by|with|in|please|now|again|today|tonight|tomorrow|this|next|using|and (?:have|get|pay)"
_VENUE = re.compile(
    rf"(?i)\b(from|via|through|off|at|on) ([^\W\d][^,|;!?]*?|\d+[ -]?[a-z]{{3}}[^,|;!?]*?)"
    rf"(?= (?:{_VENUE_ENDS}|{_DELIVERY})\b| ?[,|;!?]|\.?$)"
)
_NO_VENUE = TIME | {"home", "here", "there", "work", "me", "us", "it", "my", "our", "sale", "usual", "before", "once"}
_AROUND_THE_ITEM = re.compile(
    r"(?i)^(?:(?:me|us|for|a|an|some|more|another|the|my|our|order (?:for|of))\b ?)+"
    rf"|(?:,? ?\b(?:please|again|now|thanks|today|tonight|tomorrow|for (?:me|us)|{_DELIVERY})){{1,9}}$"
)
_TRADES = {"restaurant", "pizza", "pizzeria", "cafe", "shop", "store", "supermarket", "market", "takeaway", "kitchen"}
_COMPANY = {"the", "and", "com", "co", "uk", "www", "inc", "ltd", "llc", "app", "website", "online"}
_SIZES = "large small medium big pack box bag bottle usual new extra"


@dataclass(frozen=True)
class Order:
    item: str
    venue: str | None
    address: str | None
    amount: Amount | None


def read_order(request: str, currency: str) -> Order:
    """Of several addresses the last is where it goes, and of several amounts the largest is what it may cost."""
    text = " ".join(request.split())
    addresses = addresses_in(text)
    for address in addresses:
        text = text.replace(address, _GAP)
    amount = max(amounts_in(text, currency), key=lambda amount: amount.value, default=None)
    text = without_amounts(text, _GAP)
    each = f"{_GAP} each" in text
    venue, text = _venue(_BEFORE_A_GAP.sub(_GAP, text))
    item = _item(text) or venue or request.strip()
    if amount and each and (count := re.match(r"\d{1,4}\b", item)):
        amount = replace(amount, value=amount.value * int(count[0]))
    return Order(item, venue, addresses[-1] if addresses else None, amount)


def same_venue(one: str, other: str) -> bool:
    """So "Luigi's" is "Luigis Pizzeria", but "Pizza Hut" is not "Pizza Express", nor "Uber" "Uber Eats"."""
    a, b = ([word for word in plain_words(name) if word not in _COMPANY] for name in (one, other))
    spellings = [{_squashed(name), _squashed([word for word in name if word not in _TRADES])} for name in (a, b)]
    return bool({_squashed(a)} & spellings[1] - {""} or {_squashed(b)} & spellings[0] - {""})


def same_item(one: str, other: str) -> bool:
    """One may say more than the other, as "2 large pepperoni pizzas" does than "a pizza", if it is the same thing."""
    a, b = sorted((_telling(one), _telling(other)), key=len)
    return bool(a) and set(a) <= set(b) and (len(a) > 1 or a[-1] == b[-1])


def _venue(text: str) -> tuple[str | None, str]:
    """The venue, and the text without it. A journey is from a place, and not from a seller."""
    nouns = [noun for _, noun in phrases_in(plain_words(text), lexicon().nouns)]
    kinds = {kind for noun in nouns for kind in lexicon().things.get(noun, ())}
    is_a_journey = "rides" in kinds or re.search(r"(?i)\b(?:train|flight|bus|coach)\b", text)
    for match in _VENUE.finditer(text):
        word, name = match[1].lower(), match[2].strip()
        words = plain_words(name)
        is_a_name = name.removeprefix("the ")[0].isupper() or words in lexicon().things or (word, *words) in nouns
        is_a_seller = word in ("via", "through") or (not is_a_journey and (word == "from" or is_a_name))
        if is_a_seller and not _NO_VENUE.intersection(words[:2]):
            return name, text[: match.start()] + _GAP + text[match.end() :]
    for noun in nouns:
        if noun in phrasing("sellers") and (said := re.search("(?i)" + r"\W?".join("".join(noun)), text)):
            return said[0], text
    return None, text


def _item(text: str) -> str:
    verb = next((clause.verb for clause in clauses_of(text) if clause.verb), ())
    if verb and (said := re.search(rf"(?i)\b{'[ -]'.join(verb)}\b", text)):
        text = text[said.end() :]
    parts = (_AROUND_THE_ITEM.sub("", part.strip(" ,.!?")).strip() for part in text.split(_GAP))
    return next(filter(None, parts), "")


def _squashed(words: list[str]) -> str:
    return "".join(words).removesuffix("s")


def _telling(item: str) -> list[str]:
    thing = re.split(r"(?i) (?:for|with) ", item)[0]
    words = [word for word in split_words(thing) if not word.text.isdigit() and word.text not in NUMBERS]
    sizes = terms(split_words(_SIZES))
    return [term for term in terms(words) if term not in sizes] or terms(split_words(item))
