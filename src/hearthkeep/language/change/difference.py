"""What two claims share, and where they part."""

from dataclasses import dataclass
from functools import cached_property

from hearthkeep.language.change.claims import Claim
from hearthkeep.language.change.tokens import Slot, Token


@dataclass(frozen=True)
class Difference:
    old: Claim
    new: Claim

    @cached_property
    def shared(self) -> set[str]:
        return self.old.keys & self.new.keys

    @cached_property
    def dropped(self) -> list[Token]:
        """What only the earlier claim says."""
        return [token for token in self.old.tokens if token.key not in self.shared and not token.aside]

    @cached_property
    def added(self) -> list[Token]:
        """What only the later claim says."""
        return [token for token in self.new.tokens if token.key not in self.shared and not token.aside]

    @cached_property
    def topic(self) -> set[str]:
        """What both speak of, people aside."""
        return {t.key for t in self.old.tokens if t.key in self.shared and not (t.person or t.aside)}

    @property
    def same_subject(self) -> bool:
        return not any(token.slot is Slot.SUBJECT for token in (*self.dropped, *self.added))


def slots(tokens: list[Token]) -> set[Slot]:
    return {token.slot for token in tokens}
