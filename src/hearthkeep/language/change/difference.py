"""What two claims share, and where they part."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from hearthkeep.language.change.claims import Claim
from hearthkeep.language.change.lexicon import PLACES, known
from hearthkeep.language.change.tokens import Slot, Token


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
            if forms := {key for deed in ours for doer in _doers(deed) & theirs for key in (deed, doer)}:
                shared |= forms | ours & {"play"}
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
        whose = keys(token for token in self.old.subject if token.person)
        return keys(token for token in self.old.tokens if not token.aside) & self.shared - whose

    @cached_property
    def things(self) -> set[str]:
        """The topic without its verbs, times, prepositions, labels and people."""
        others = [t for t in self.old.tokens if t.person or t.is_time or t.slot is Slot.VERB or t.key == t.link]
        vague = (known().dating | known().labels - keys(self.old.subject)) - known().stations
        return self.topic - keys(others) - vague - {self.new.verb}

    @property
    def introduces(self) -> bool:
        """Whether the later claim says more of who someone is."""
        return any(token.aside and token.key not in self.old.keys for token in self.new.tokens)

    @cached_property
    def relinked(self) -> bool:
        """As "in the fridge" and "on the fridge" are."""
        counts = Counter(token.key for token in self.old.tokens)
        once = {token.key: token for token in self.old.tokens if counts[token.key] == 1 and not token.is_time}
        pairs = ((once[token.key], token) for token in self.new.tokens if token.key in once)
        return any(_opposed(ours, theirs) for ours, theirs in pairs)

    @cached_property
    def same_subject(self) -> bool:
        """Each one's subject figures in the other, if not always as its subject or in full."""
        old, new = self.old, self.new
        missing = [t for t in self.dropped if t.slot is Slot.SUBJECT and t.key not in self.beside]
        foreign = [t for t in self.added if t.slot is Slot.SUBJECT]
        turned_round = old.of_a_person and new.of_a_person and old.verb == new.verb
        if (missing and foreign) or (turned_round and keys(old.subject) != keys(new.subject)):
            return False
        if self.qualifies_another:
            return False
        if missing:
            return only_a_label(missing, old) and not self.things.isdisjoint(keys(old.subject))
        return not foreign or (only_a_label(foreign, new) and bool(self.topic))

    @property
    def qualifies_another(self) -> bool:
        """Whether the old subject is only the "car" of "we've fitted the car seat"."""
        head = keys(token for token in self.old.subject[-1:] if not token.person)
        nouns = [t for t in telling(self.added) if not (t.proper or any(t.key in each for each in known().rivals))]
        return head.isdisjoint(keys(self.new.subject)) and any(
            ours.key in head and after in nouns and (ours.slot, ours.link) == (after.slot, after.link)
            for ours, after in pairwise(self.new.tokens)
        )


def only_a_label(tokens: list[Token], claim: Claim) -> bool:
    """Whether these are just the "code" of "the gate code". The "work" of "my work phone" makes it another phone."""
    return tokens == claim.subject[-1:] and tokens[0].key in known().labels - known().holders


def keys(tokens: Iterable[Token]) -> set[str]:
    return {token.key for token in tokens}


def slots(tokens: Iterable[Token]) -> set[Slot]:
    return {token.slot for token in tokens}


def telling(tokens: Iterable[Token]) -> list[Token]:
    """Without the words that only label a fact, such as "size" and "costs"."""
    return [token for token in tokens if token.is_time or token.key not in known().labels]


def _opposed(ours: Token, theirs: Token) -> bool:
    links = {ours.link, theirs.link}
    if ours.slot is not theirs.slot:
        return ours.person and links in ({"for", "from"}, {"for", "at"})
    return links == {"from", "to"} or len(links & PLACES - {"at", "into", "onto"}) == 2


def _doers(deed: str) -> set[str]:
    """A snorer snores, a student studies and a cellist plays the cello."""
    roots = (deed, deed + deed[-1], deed.rstrip("eio")) if len(deed) > 3 else ()
    return {root + ending for root in roots for ending in ("er", "or", "ist", "ent")}
