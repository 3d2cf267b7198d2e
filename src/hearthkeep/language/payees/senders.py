"""Who an address belongs to, and whether it is made to be taken for another."""

import re
from contextlib import suppress
from functools import cache
from typing import TYPE_CHECKING

from rapidfuzz.distance import OSA

from hearthkeep.language.caches import holding_words
from hearthkeep.language.payees.letters import skeleton
from hearthkeep.language.payees.lexicon import LET_OUT, OPEN_TO_ALL
from hearthkeep.language.payees.names import plainly

if TYPE_CHECKING:
    from publicsuffixlist import PublicSuffixList

_ADDRESS = re.compile(r"[\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,6}")


def addresses_in(text: str) -> list[str]:
    return [address.lower() for address in _ADDRESS.findall(text)]


def name_and_address(sender: str) -> tuple[str, str | None]:
    """Of two addresses the last is the real one: the other was put in the name, to be read first."""
    return _ADDRESS.sub("", sender).strip(" <>\"'(),"), next(reversed(addresses_in(sender)), None)


@holding_words(4096)
def owner_of(address: str) -> str:
    """The domain that somebody registered, of an address or a link. At a public mail service, the whole address."""
    host = _host(address)
    if host in OPEN_TO_ALL:
        return address
    if let_out := next((each for each in LET_OUT if host.endswith(f".{each}")), None):
        return ".".join(host.split(".")[-2 - let_out.count(".") :])
    return _suffixes().privatesuffix(host) or host


def label_of(address: str) -> str:
    """The part that its owner chose: "city-water" of bills@mail.city-water.co.uk."""
    owner = owner_of(address)
    return owner.partition("@" if "@" in owner else ".")[0]


@holding_words(4096)
def passes_for(address: str, real: str) -> bool:
    """Another owner's address, with the real one's name misspelt, padded, or at a different ending."""
    if owner_of(address) == owner_of(real):
        return False
    theirs, wanted = _bare(label_of(address)), _bare(label_of(real))
    slips = (len(wanted) >= 5) + (len(wanted) >= 12)
    return OSA.distance(theirs, wanted) <= slips or (len(wanted) >= 5 and wanted in _bare(theirs + _host(address)))


def differs_only_in_ending(address: str, real: str) -> bool:
    """As citywater.com does from citywater.org. Anyone can have the same name at a public mail service."""
    return "@" not in owner_of(address) + owner_of(real) and label_of(address) == label_of(real)


def is_named_for(address: str, company: str) -> bool:
    return label_of(address).replace("-", "") == plainly(company)


@holding_words(4096)
def misspells(address: str, company: str) -> bool:
    """It reads as the company's name only because some of its characters look like others."""
    label, name = plainly(label_of(address)), plainly(company)
    return label != name and _bare(label) == _bare(name)


def _bare(words: str) -> str:
    return re.sub(r"[\W_]", "", skeleton(words))


def _host(address: str) -> str:
    host = re.split("[/?:]", address)[0].rpartition("@")[2].lower()
    with suppress(UnicodeError):
        return host.encode().decode("idna")
    return host


@cache
def _suffixes() -> "PublicSuffixList":
    from publicsuffixlist import PublicSuffixList

    return PublicSuffixList()
