"""How far each option has the thing that someone spoke of: by its words, by everyday knowledge, and last by meaning."""

from collections.abc import Sequence

import numpy as np

from hearthkeep.language.choosing.lexicon import things, wording
from hearthkeep.language.choosing.offers import Offer
from hearthkeep.language.knowledge import Phrase, Tie, leads_from, phrase_of
from hearthkeep.language.requests import Meaning
from hearthkeep.language.words import Word, split_words

_LONGEST = 3
_LACKING = -0.25
_BY_KIND = 0.8
_BY_MEANING = 0.5
# For the default embedding model: how alike the nearest option must be, and how much more so than the next.
_ALIKE, _CLEARLY = 0.3, 0.08


def matches(topic: str, offers: Sequence[Offer], meaning: Meaning) -> list[float]:
    """From 1 for an option that has all of it, to below 0 for one that is said to be without."""
    parts = _parts(split_words(topic))
    # In "a window seat" it is the window that is wanted. In "I hate flying" there is nothing else.
    telling = [part for part in parts if phrase_of(part) not in things().field_words] or parts
    found = [_having(part, offers) for part in telling]
    # What every option has tells none apart.
    found = [each for each in found if min(each) <= 0] or found
    shares = [sum(its) / len(found) for its in zip(*found, strict=True)]
    if any(shares):
        return [share * abs(share) if share > 0 else share for share in shares]
    named = " ".join(word.written for part in parts for word in part)
    return _by_meaning(named, offers, meaning) if named and meaning else [0] * len(offers)


def _parts(words: Sequence[Word]) -> list[Sequence[Word]]:
    """Its words that name something, with those that are known together, as "red wine" is, kept together."""
    parts, start = [], 0
    while start < len(words):
        runs = (words[start : start + length] for length in range(_LONGEST, 1, -1))
        part = next((run for run in runs if phrase_of(run) in things().sorts_of), words[start : start + 1])
        if len(part) > 1 or (part[0].terms and part[0].terms[0] not in wording().fillers):
            parts.append(part)
        start += len(part)
    return parts


def _having(part: Sequence[Word], offers: Sequence[Offer]) -> list[float]:
    phrase = phrase_of(part)
    found = [_has(offer, phrase) for offer in offers]
    if any(found) or phrase in things().sorts_of or phrase in things().field_words:
        return found
    leads = [lead for lead in leads_from(part) if lead.tie is not Tie.NEED and len(lead.span) == len(part)]
    return [_BY_KIND * any(lead.phrases & offer.named for lead in leads) for offer in offers]


def _has(offer: Offer, phrase: Phrase) -> float:
    if phrase in offer.lacks:
        return _LACKING
    return phrase in offer.has or (len(phrase) > 1 and phrase[:1] in offer.named and phrase[-1:] in offer.has)


def _by_meaning(topic: str, offers: Sequence[Offer], meaning: Meaning) -> list[float]:
    assert meaning is not None
    wanted, *vectors = (np.asarray(meaning(text), float) for text in (topic, *(offer.text for offer in offers)))
    alike = [float(wanted @ each / (np.linalg.norm(wanted) * np.linalg.norm(each) or 1)) for each in vectors]
    nearest, following = sorted([*alike, 0], reverse=True)[:2]
    is_clear = nearest >= _ALIKE and nearest - following >= _CLEARLY
    return [_BY_MEANING * (is_clear and each == nearest) for each in alike]
