"""Which earlier notes a new statement repeats, replaces or seems to disagree with."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from hearthkeep.core.household.caller import Caller
from hearthkeep.core.records.reading import visible_by_id
from hearthkeep.core.records.record import Origin, Record
from hearthkeep.core.records.writing import Draft
from hearthkeep.core.search.calibration import calibration_for
from hearthkeep.core.search.indexes import Indexes
from hearthkeep.core.search.meanings import Pending
from hearthkeep.core.search.people import OUTSIDER, UNKNOWN_VOICE, Person, speaker_of, speaking
from hearthkeep.core.search.vectors import Floats
from hearthkeep.core.search.view import View, best_of
from hearthkeep.language.change.claims import UNNAMED
from hearthkeep.language.change.judging import compare
from hearthkeep.language.change.statements import Statement, read_statement
from hearthkeep.language.change.tokens import key_of
from hearthkeep.language.change.verdicts import Bearing, Verdict
from hearthkeep.language.mentions import read
from hearthkeep.language.words import as_heard, fold, split_words, terms
from hearthkeep.store.transaction import Transaction

__all__ = ["Bearing", "Revision", "revisions_by"]

_SHORTLIST = 8
# What a note gains in the shortlist for a related word, and for its person. All the draft's own words give 1.
_RELATED = 0.3
_THEIRS = 0.5
# From this cosine up, a note is read even if it has no word or person in common with the draft.
_ALIKE = 0.5


@dataclass(frozen=True)
class Revision:
    """`reason` is a fixed phrase, and never holds a record's words."""

    earlier: Record
    bearing: Bearing
    reason: str


def revisions_by(
    caller: Caller, draft: Draft, indexes: Indexes, tx: Transaction, begun: Pending = dict
) -> list[Revision]:
    """The current notes that the caller can see and that the draft bears on, best first.

    Its vectors may have been `begun` already.
    """
    fitted = indexes.meanings.model is not None and calibration_for(indexes.meanings.name).fitted_to_the_model
    view = indexes.view_with_meanings(caller, tx) if fitted else indexes.view(caller, tx)
    if not view["note"].any():
        return []
    cast = _Cast(view, draft.text)
    later = cast.read(draft.text, _speaker_of_draft(caller, draft), draft.about)
    scores = _closeness(view, draft, later, cast.people)
    worth_reading = scores >= _RELATED
    if fitted and later.claims:
        vectors = begun().get(draft.text)
        likeness = view.similarities((indexes.meanings.of_record(draft.text) if vectors is None else vectors)[0])
        scores, worth_reading = scores + likeness, worth_reading | (likeness > _ALIKE)

    verdicts = []
    for note in visible_by_id(caller, view.ids(best_of(scores, view["note"] & worth_reading, _SHORTLIST)), tx):
        # What cannot be read can only be repeated.
        if not later.claims and as_heard(note.text) != later.heard:
            continue
        earlier = cast.read(note.text, speaker_of(note, caller.household), note.about)
        if verdict := compare(earlier, later):
            verdicts.append((note, _if_the_same_person(verdict, earlier)))
    found = [Revision(note, verdict.bearing, verdict.reason) for note, verdict in _unambiguous(verdicts)]
    return sorted(found, key=lambda revision: list(Bearing).index(revision.bearing))


class _Cast:
    """Those who figure in the statements being compared, each under one key."""

    def __init__(self, view: View, text: str) -> None:
        self._view = view
        self._met: dict[str, Person] = {}
        reading = read(text, view)
        new_names = (word.text for word, named in zip(reading.words, reading.named, strict=True) if named)
        self._is_a_name: dict[object, bool] = dict.fromkeys(new_names, True)

    def __contains__(self, word: object) -> bool:
        if word not in self._is_a_name:
            self._is_a_name[word] = word in self._view
        return self._is_a_name[word]

    @property
    def people(self) -> list[Person]:
        return list(self._met.values())

    def read(self, text: str, speaker: str, about: Sequence[str]) -> Statement:
        people = self._view.people
        keys = [self._key(people.named(name, speaker)) for name in about]
        return read_statement(text, self, lambda mention: self._key(people.person(mention, speaker)), keys)

    def _key(self, person: Person) -> str:
        met = next((key for key, other in self._met.items() if other & person), None)
        key = met or key_of(min(person.keys, key=lambda key: ("/" in key, key)))
        self._met.setdefault(key, person)
        return key


def _speaker_of_draft(caller: Caller, draft: Draft) -> str:
    """As `speaker_of` will have it, once the draft is a record."""
    if draft.origin is Origin.OUTSIDE:
        return OUTSIDER
    if draft.speaker is None or (draft.origin is Origin.ASSISTANT and caller.member):
        return speaking(caller)
    member = caller.household.find(draft.speaker)
    return fold(member.name if member else draft.speaker)


def _closeness(view: View, draft: Draft, later: Statement, people: list[Person]) -> Floats:
    """The share of the draft's words that each record has, the rare ones counting for more.

    Figures do not count, since they are what changes.
    """
    scores, total = np.zeros(view.size), 1e-9
    own = {each for each in terms(split_words(draft.text)) if not each.isdigit()}
    for each in own:
        has = view.having([each])
        rarity = np.log(1 + view.size / (1 + np.count_nonzero(has)))
        scores, total = scores + rarity * has, total + rarity * has.any()
    closeness: Floats = scores / total + _RELATED * view.having(later.leads - own)
    return closeness + _THEIRS * view.might_concern(people)


def _if_the_same_person(verdict: Verdict, earlier: Statement) -> Verdict:
    """Two unknown voices that say "I" may be two people, and so may two who are only called "she"."""
    unknown = any(key.startswith((UNKNOWN_VOICE, OUTSIDER, UNNAMED)) for key in earlier.people)
    return Verdict.WHOSE if unknown and verdict.bearing is Bearing.REPLACES else verdict


def _unambiguous(verdicts: list[tuple[Record, Verdict]]) -> list[tuple[Record, Verdict]]:
    """An ending can end several facts. A new value is for one, so of Milo's two swimming days neither goes."""
    changed = [note for note, verdict in verdicts if verdict in (Verdict.CHANGED, Verdict.ONE_AT_A_TIME)]
    if len({as_heard(note.text) for note in changed}) < 2:
        return verdicts
    return [(note, Verdict.WHICH if note in changed else verdict) for note, verdict in verdicts]
