"""Street addresses as English speakers give them: found in a sentence, and compared."""

import re
from dataclasses import dataclass

from hearthkeep.language.numbers import NUMBER, in_digits
from hearthkeep.language.vocabulary import STOP
from hearthkeep.language.words import fold

_WAYS = """street st, road rd, avenue ave av, lane ln, drive dr, close cl, court ct, place pl, boulevard blvd, way,
crescent cres, terrace tce ter, square sq, gardens gdns, grove, highway hwy, parkway pkwy, circle cir, trail, row, mews,
parade, hill, walk, rise, view, green, park, loop, alley, plaza, circuit, esplanade, quay, wharf, broadway"""
_OTHERS = "north n, south s, east e, west w, northeast ne, northwest nw, southeast se, southwest sw, mount mt, st saint"
_PLACES = "1st first, 2nd second, 3rd third, 4th fourth, 5th fifth, 6th sixth, 7th seventh, 8th eighth, 9th ninth"
_SAME = {word: entry.split()[0] for entry in f"{_OTHERS},{_PLACES},{_WAYS}".split(",") for word in entry.split()}
_SAME["saint"] = _SAME["st"]
_MEASURES = "am pm minute minutes min hour hours day days week weeks mile miles km dollars pounds euros large small"

_FLAT = r"(?:\b(?:flat|apartment|apt|unit|suite)\b\.? ?#?|#)(\d+[a-z]?|[a-z])\b"
_NAME = (
    rf"(?!(?:{'|'.join(sorted(STOP - {'the'} | set(_MEASURES.split())))})\b)(?:[^\W\d][\w'’-]*\.?|\d+(?:st|nd|rd|th))"
)
_POSTCODE = r"\b(?:[a-z]{1,2}\d[a-z\d]? ?\d[a-z]{2}|[a-z]\d[a-z] ?\d[a-z]\d|\d{4,5})\b"
_STREET = (
    rf"(?<![\w$£€:.])(?:\d+/)?(?:\d{{1,5}}[a-z]?(?:-\d+)?|{NUMBER}),? "
    rf"(?:(?:{_NAME} ){{1,4}}(?:{'|'.join(_WAYS.replace(',', ' ').split())})|broadway)\b(?!['’])"
)
# A town is told from the rest of the sentence only by its comma and its capital.
_TOWN = r"(?-i:, (?!I\b)[A-Z][\w'’-]+(?: [A-Z][A-Za-z'’-]+){0,2})"
_ADDRESS = re.compile(rf"(?:{_FLAT},? )?{_STREET}(?:,? {_FLAT})?{_TOWN}{{0,2}}(?:,? {_POSTCODE})?", re.IGNORECASE)
_WAY_NAMES = {entry.split()[0] for entry in _WAYS.split(",")}


@dataclass(frozen=True)
class _Parts:
    house: str
    street: tuple[str, ...]
    way: str
    flat: str
    town: frozenset[str]
    postcode: str


def addresses_in(text: str) -> list[str]:
    return [match[0] for match in _ADDRESS.finditer(" ".join(text.split()))]


def same_address(one: str, other: str) -> bool:
    """What only one of them gives, such as a town or a flat, is no difference. What both give must agree."""
    a, b = _parts(one), _parts(other)
    details = ((a.way, b.way), (a.flat, b.flat), (a.postcode, b.postcode))
    return (
        bool(a.street)
        and (a.house, a.street) == (b.house, b.street)
        and all(ours == theirs for ours, theirs in details if ours and theirs)
        and (a.town <= b.town or b.town <= a.town)
    )


def _parts(address: str) -> _Parts:
    text = re.sub(r"\b(\d+)/(?=\d)", r"flat \1 ", in_digits(fold(address)).replace("'", ""))
    flat, text = _taken(_FLAT, text)
    house, text = _taken(r"\b(\d+[a-z]?(?:-\d+)?)\b", re.sub(r"^\W*(?:number|no)\b", "", text))
    postcode, text = _taken(f"({_POSTCODE})", text)
    line, _, rest = text.strip(" ,").partition(",")
    street, town = _words(line), _words(rest)
    # In "Park Hill Road Leeds" the street ends at the last word that could end one.
    if end := max((at for at, word in enumerate(street) if word in _WAY_NAMES), default=0):
        return _Parts(house, street[:end], street[end], flat, frozenset(street[end + 1 :] + town), postcode)
    return _Parts(house, street, "", flat, frozenset(town), postcode)


def _taken(pattern: str, text: str) -> tuple[str, str]:
    found = re.search(pattern, text)
    return (found[1].replace(" ", ""), text[: found.start()] + text[found.end() :]) if found else ("", text)


def _words(text: str) -> tuple[str, ...]:
    return tuple(_SAME.get(word, word) for word in re.findall(r"\w+", text) if word not in ("the", "in"))
