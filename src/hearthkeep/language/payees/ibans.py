"""Finding IBANs, however they are spaced. One whose check digits are wrong is still found, and never trusted more."""

import re
from collections.abc import Iterator

from hearthkeep.language.payees.account import Account, Kind
from hearthkeep.language.payees.letters import as_digits

_START = re.compile(r"(?<![A-Za-z0-9])(?:IBAN)?(?=([A-Za-z] ?[A-Za-z])[ -]?[\dOIl] ?[\dOIl])")
_PIECE = re.compile(r"[\s.-]{0,3}([A-Za-z0-9]{1,40})")
_ALSO_WORDS = frozenset("at be by do is it me no so".split())
_SHORTEST, _LONGEST, _FEWEST_DIGITS = 15, 34, 10


def ibans_in(text: str) -> Iterator[tuple[Account, int, int]]:
    """Each with its start and end."""
    end = 0
    for start in _START.finditer(text):
        if start.end() >= end and (found := _iban_at(text, start.end())):
            account, end = found
            yield account, start.start(), end


def adds_up(iban: str) -> bool:
    return int("".join(str(int(each, 36)) for each in iban[4:] + iban[:4])) % 97 == 1


def _iban_at(text: str, position: int) -> tuple[Account, int] | None:
    """Its country says how long it is, and so where the words after it begin."""
    joined, ends = "", {}
    while len(joined) < _LONGEST and (piece := _PIECE.match(text, position)):
        joined, position = joined + piece[1], piece.end()
        ends[len(joined)] = position, any(map(str.isdigit, piece[1]))
    if sum(map(str.isdigit, joined[:_LONGEST])) < _FEWEST_DIGITS:
        return None

    from schwifty import IBAN
    from schwifty.exceptions import SchwiftyException

    try:
        spec = IBAN(joined[:2].upper(), allow_invalid=True).spec
    except SchwiftyException:
        return None
    shape = "aann" + "".join(kind * int(count) for count, kind in re.findall(r"(\d+)!?([nac])", spec.bban_spec))
    mended = (as_digits(each) if kind == "n" else each for each, kind in zip(joined, shape, strict=False))
    written = "".join(mended).upper()
    # "Account no 1234..." is not in Norway, unless it adds up.
    if 2 in ends and joined[:2].lower() in _ALSO_WORDS and not adds_up(written):
        return None
    if len(shape) in ends and spec.regex.match(written[4:]):
        iban = IBAN(written, allow_invalid=True)
        # A British account goes by its sort code alone.
        bank = iban.branch_code if iban.country_code in ("GB", "IE") else iban.bank_code + iban.branch_code
        return Account(Kind.IBAN, iban.account_code, bank, written), ends[len(shape)][0]

    # A digit too many or too few, as when it was misheard.
    length = max((n for n, (_, has_digits) in ends.items() if has_digits and n <= len(shape) + 3), default=0)
    written = joined[:length].upper()
    if length >= _SHORTEST and joined[:2].isupper() and re.fullmatch(r"[A-Z]{2}\d\d[A-Z]{0,4}\d+", written):
        return Account(Kind.IBAN, written[4:], written[:4], written), ends[length][0]
    return None
