"""What there is to know about someone, with what could hurt them first."""

from dataclasses import dataclass
from itertools import islice

from hearthkeep.core.household.caller import Caller
from hearthkeep.core.records.follow_ups import is_follow_up
from hearthkeep.core.records.record import NOTE, Record
from hearthkeep.core.search.indexes import Indexes
from hearthkeep.core.search.selecting import about_person
from hearthkeep.language.themes import health_terms
from hearthkeep.language.vocabulary import CAUTION, DIETS, EMERGENCY, HEALTH
from hearthkeep.language.words import split_words, term, terms
from hearthkeep.store.transaction import Transaction

_LISTED = 50
_HIGHLIGHTS = 4


@dataclass(frozen=True)
class Profile:
    """`vital` are those of the records that are on health, and `highlights` the first few."""

    records: list[Record]
    vital: list[Record]

    @property
    def highlights(self) -> list[Record]:
        return self.records[: max(_HIGHLIGHTS, len(self.vital))]


def profile(caller: Caller, name: str, indexes: Indexes, tx: Transaction) -> Profile:
    found = list(islice(about_person(caller, name, indexes, tx), _LISTED))
    classes = [set(map(term, words)) for words in (EMERGENCY, HEALTH, DIETS, CAUTION)]
    said = {record.id: terms(split_words(record.text)) for record in found}

    def matters(record: Record) -> list[bool]:
        told = record.kind == NOTE
        return [
            record.origin.is_a_voice_at_home,
            *(not words.isdisjoint(said[record.id]) and (told or n < 2) for n, words in enumerate(classes)),
            told and not is_follow_up(record),
        ]

    ordered = sorted(found, key=matters, reverse=True)
    return Profile(ordered, list(filter(is_vital, ordered)))


def is_vital(record: Record) -> bool:
    """Something on health that the household told on purpose."""
    told = record.kind == NOTE and record.origin.is_a_voice_at_home
    return told and not health_terms().isdisjoint(terms(split_words(record.text)))
