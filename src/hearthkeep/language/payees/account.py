"""Somewhere that money can be sent."""

import re
from dataclasses import dataclass
from enum import StrEnum
from textwrap import wrap

from hearthkeep.language.payees.letters import skeleton

# One account is written with its bank's code or without, padded with zeros or not, or inside an IBAN. Its end stays.
TAIL = 8
# Any other link needs its "https://" to be known for one.
_A_SITE = re.compile(r"[\w.-]{1,99}\.[a-z]{2,12}/")


class Kind(StrEnum):
    IBAN = "iban"
    ROUTED = "routing_and_account"
    SORTED = "sort_code_and_account"
    NUMBER = "account"
    HANDLE = "handle"
    LINK = "link"


@dataclass(frozen=True, repr=False)
class Account:
    """`number` is the account within its `bank`, or else the handle or link. `iban` has both in it."""

    kind: Kind
    number: str
    bank: str = ""
    iban: str = ""

    @property
    def is_at_a_bank(self) -> bool:
        return self.kind not in (Kind.HANDLE, Kind.LINK)

    @property
    def written(self) -> str:
        """For a person to copy. Read again, it gives the same account."""
        match self.kind:
            case Kind.IBAN:
                return " ".join(wrap(self.iban, 4))
            case Kind.ROUTED:
                return f"routing {self.bank}, account {self.number}"
            case Kind.SORTED:
                return f"sort code {'-'.join(wrap(self.bank, 2))}, account {self.number}"
            case Kind.LINK if not _A_SITE.match(self.number):
                return f"https://{self.number}"
        return self.number

    @property
    def spoken(self) -> str:
        if self.is_at_a_bank:
            return f"the account ending {(self.iban or self.number)[-4:]}"
        return f"a link at {self.number.partition('/')[0]}" if self.kind is Kind.LINK else self.number

    @property
    def marks(self) -> frozenset[str]:
        """What to look for elsewhere: this very account, and whatever could be another way to write it."""
        if not self.is_at_a_bank:
            name = self._name
            return frozenset({f"at {name}", f"like {skeleton(name.partition('?')[0])}"})
        whole = {f"at {self.bank} {self._name}"} if self.bank else set()
        return frozenset(whole | {number_mark(self.number)})

    def is_as_recorded(self, recorded: "Account") -> bool:
        """A bank's code may be left out of either. Looking alike is not enough: that is somebody else's account."""
        if Kind.LINK is self.kind is recorded.kind:
            return bool(re.match(rf"{re.escape(recorded.number)}(?:$|[/?&#])", self.number))
        if self.kind is Kind.NUMBER and self.number == recorded.bank + recorded.number:
            return True
        same_bank = self.bank == recorded.bank or not (self.bank and recorded.bank)
        return self.is_at_a_bank == recorded.is_at_a_bank and same_bank and self._name == recorded._name

    @property
    def _name(self) -> str:
        return self.number.lstrip("0") if self.is_at_a_bank else self.number.lstrip("@$£").lower()


def number_mark(number: str) -> str:
    return "ends " + re.sub(r"\D", "", number)[-TAIL:].lstrip("0")
