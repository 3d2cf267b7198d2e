"""What two claims share, and where they part."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from hearthkeep.language.change.claims import Claim
from hearthkeep.language.change.lexicon import known
from hearthkeep.language.change.tokens import Slot, Token

_OPPOSED_LINKS = ({"in", "on"}, {"from", "to"}, {"from", "until"})


@dataclass(frozen=True)
class Difference:
    """`beside` holds the keys of the whole text that the new claim is part of."""

    old: Claim
    new: Claim
    beside: frozenset[str]

    @cached_property
    def shared(self) -> set[str]:
        """The keys, from either side, of what both say in some words or other."""
        old, new = self.old.keys, self.new.keys
        shared = old & new
        if not self.old.of_health:
            for phrase, others in self.new.alike:
                for other in others:
                    if old.issuperset(other) and not (old.issuperset(phrase) or new.issuperset(other)):
                        shared |= {*phrase, *other}
        for ours, theirs in ((old - new, new - old), (new - old, old - new)):
            shared |= {key for deed in ours for doer in theirs if _does(doer, deed) for key in (deed, doer)}
        return shared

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
        """What both speak of, leaving aside whose it is."""
        subjects = [token for token in self.old.subject if token.person]
        return {t.key for t in self.old.tokens if t.key in self.shared and not t.aside and t not in subjects}

    @cached_property
    def relinked(self) -> bool:
        """As "in the fridge" and "on the fridge" are."""
        return any(
            {ours.link, theirs.link} in _OPPOSED_LINKS and ours.slot is theirs.slot and not ours.is_time
            for ours in self.old.tokens
            for theirs in self.new.tokens
            if ours.key == theirs.key and sum(t.key == ours.key for t in self.old.tokens) == 1
        )

    @cached_property
    def same_subject(self) -> bool:
        """Each one's subject figures in the other, if not always as its subject or in full."""
        missing = [t for t in self.dropped if t.slot is Slot.SUBJECT and t.key not in self.beside]
        foreign = [t for t in self.added if t.slot is Slot.SUBJECT]
        things = [t for t in self.old.subject if not t.person and t.key in self.shared | self.beside]
        if things and not (missing and foreign):
            # "I moved the key" is about the key, and "my" comes and goes before a thing.
            by_hand = self.new.of_a_person and (self.new.opening == "i" or self.new.tells_of_change)
            foreign = [] if by_hand and not any(t.person for t in self.old.subject) else foreign
            missing = [t for t in missing if t.key not in known().labels]
        if self.topic and not missing:
            foreign = [t for t in foreign if t.key not in known().labels]
        return not (missing or foreign)

    def rivals(self) -> bool:
        """Whether something dropped and something added rule each other out."""
        was, now = keys(self.dropped), keys(self.added)
        return any(was & rivals and now & rivals for rivals in known().rivals)


def keys(tokens: Iterable[Token]) -> set[str]:
    return {token.key for token in tokens}


def slots(tokens: Iterable[Token]) -> set[Slot]:
    return {token.slot for token in tokens}


def telling(tokens: Iterable[Token]) -> list[Token]:
    """Without the words that only label a fact, such as "size" and "costs"."""
    return [token for token in tokens if token.key not in known().labels]


def _does(doer: str, deed: str) -> bool:
    """A snorer snores."""
    return len(deed) > 3 and doer in (f"{deed}r", f"{deed}er", f"{deed}{deed[-1]}er")
