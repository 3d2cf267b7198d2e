"""Setting what was said against the options. Each memory's pull is worked out alone, and the pulls are added up."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from enum import StrEnum, auto
from itertools import chain

from hearthkeep.language.choosing.leanings import Avoidance, Leaning, Limit, Reader, Times, Topic
from hearthkeep.language.choosing.lexicon import Scale, things
from hearthkeep.language.choosing.matching import matches
from hearthkeep.language.choosing.offers import Offer, read_offer
from hearthkeep.language.choosing.stances import NEVER
from hearthkeep.language.choosing.stretches import slot_in
from hearthkeep.language.knowledge import phrases_in
from hearthkeep.language.requests import Meaning
from hearthkeep.language.words import fold, split_words, terms

# Raise this when a change here or to the lists would weigh the same words otherwise. Older replays then say so.
VERSION = "1"

Pull = list[float]

_ASKED_FOR = 2
_TIE_BREAKER = 0.3
# A clear saving outweighs a plain dislike, and not a hatred.
_WHOLE_SCALE = 1.75
_A_CLEAR_GAP = 0.15
_NAMES = re.compile(r"(?<=[a-z,] )[A-Z][a-z]+\b(?<!day)(?! \d)")


class Sway(StrEnum):
    """How much a memory counts. A bystander's only breaks ties, unless it says what they must not have."""

    FULL = auto()
    BYSTANDER = auto()
    SLIGHT = auto()


@dataclass(frozen=True, repr=False)
class Said:
    text: str
    at: datetime
    sway: Sway = Sway.FULL


class Scales:
    """For one request and its options."""

    def __init__(
        self, request: Said, options: Sequence[str], currency: str, country: str | None = None, meaning: Meaning = None
    ) -> None:
        day = slot_in(fold(request.text), request.at, country).day
        offers = (read_offer(option, request.at, currency, country) for option in options)
        self.offers = [replace(offer, slot=replace(offer.slot, day=offer.slot.day or day)) for offer in offers]
        named = phrases_in(split_words(request.text)).union(*(offer.has for offer in self.offers))
        self.fields = things().fields_of(named)
        on_offer = frozenset(phrase[0] for offer in self.offers for phrase in offer.named)
        self._reader = Reader(request.at, currency, country, on_offer, frozenset(chain.from_iterable(named)))
        self._request, self._meaning = request, meaning

    def pull_of_the_request(self) -> Pull:
        """A name in it says where or for whom, and one that names its options favours none of them."""
        text = _NAMES.sub(" ", self._request.text).replace("?", ".")
        leanings = replace(self._reader, unsaid=_ASKED_FOR).leanings(text) if " or " not in text else []
        known = things().sorts_of.keys() - things().field_words
        pulls = []
        for leaning in leanings:
            if isinstance(leaning.towards, Topic) and leaning.weight > 0:
                for word in leaning.towards.words.split():
                    weight = leaning.weight if phrases_in(split_words(word)) & known else _TIE_BREAKER / 2
                    pulls.append([weight * share for share in matches(word, self.offers, None)])
            else:
                pulls.append([leaning.weight * share for share in self._shares(leaning)])
        return self._total(pulls)

    def pull_of(self, memory: Said) -> Pull:
        """For each option, how much this speaks for it or against it."""
        pulls = []
        for leaning in replace(self._reader, said_at=memory.at).leanings(memory.text):
            is_vital = leaning.weight <= NEVER and isinstance(leaning.towards, Topic | Avoidance)
            if leaning.fields and self.fields and leaning.fields.isdisjoint(self.fields) and not is_vital:
                continue
            in_full = memory.sway is Sway.FULL or (memory.sway is Sway.BYSTANDER and is_vital)
            weight = leaning.weight if in_full else max(min(leaning.weight, _TIE_BREAKER), -_TIE_BREAKER)
            pulls.append([weight * share for share in self._shares(leaning)])
        return self._total(pulls)

    def is_a_wish_of_this_sort(self, memory: Said) -> bool:
        """Whether it takes a stance on such things, even one that tells no option from another."""
        leanings = list(replace(self._reader, said_at=memory.at).leanings(memory.text))
        named = any(each in self._reader.on_offer for each in terms(split_words(memory.text)))
        return any(named or (each.fields & self.fields and abs(each.weight) >= 1) for each in leanings)

    def _total(self, pulls: Sequence[Pull]) -> Pull:
        return [sum(pull[n] for pull in pulls) for n in range(len(self.offers))]

    def _shares(self, leaning: Leaning) -> Pull:
        match leaning.towards:
            case Topic(words, otherwise):
                # A guess from meaning is no ground for ruling something out, or for ruling it safe.
                shares = matches(words, self.offers, self._meaning if leaning.weight > NEVER else None)
                return shares if any(shares) or not otherwise else matches(otherwise, self.offers, None)
            case Avoidance(avoided):
                return [1 if avoided & each.has else -0.05 * bool(avoided & each.lacks) for each in self.offers]
            case Limit() as limit:
                return [_excess(limit, offer) for offer in self.offers]
            case Times(stretches):
                return [max((each.share_of(offer.slot) or 0 for each in stretches), default=0) for offer in self.offers]
            case Scale() as scale:
                return [_WHOLE_SCALE * each for each in _lowness(scale, self.offers)]


def best_option(pulls: Iterable[Sequence[float]]) -> int:
    """Of options that come out level, the first."""
    totals = [round(sum(its), 6) for its in zip(*pulls, strict=True)]
    return totals.index(max(totals))


def _excess(limit: Limit, offer: Offer) -> float:
    """A little more for going further past it, so that the nearest wins when every option does."""
    figure = offer.figures.get(limit.measure, limit.figure)
    past = figure - limit.figure if limit.above else limit.figure - figure
    return 1 + past / max(figure, limit.figure) if past > 0 else 0


def _lowness(scale: Scale, offers: Sequence[Offer]) -> Pull:
    """By their figures, if two of them have any. An option that does not say is taken to lie in the middle."""
    for measure in scale.by:
        figures = [offer.figures.get(measure) for offer in offers]
        if len(known := {figure for figure in figures if figure is not None}) > 1:
            least, most = min(known), max(known)
            return [0.5 if each is None else 1 - _above(each, least, most, measure) for each in figures]
    return [(bool(scale.low.search(offer.text)) - bool(scale.high.search(offer.text))) / 2 for offer in offers]


def _above(figure: float, least: float, most: float, measure: str) -> float:
    """A price is judged mostly against the lowest, so that one very dear option does not make the rest look alike."""
    share = (figure - least) / (most - least)
    if measure != "price" or not share:
        return share
    return min((figure - least) / figure / _A_CLEAR_GAP, 1) * (7 + share) / 8
