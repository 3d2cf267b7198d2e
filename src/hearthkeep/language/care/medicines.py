"""Reading what someone says or asks about their own medicine."""

from collections.abc import Collection
from dataclasses import dataclass
from enum import Enum, auto

from rapidfuzz.fuzz import ratio

from hearthkeep.language.care.calls import without_names
from hearthkeep.language.care.patterns import pattern, plain
from hearthkeep.language.words import sentences, split_words, terms

# The hours in which a dose of each part of the day is due.
_PARTS = {"morning": range(12), "midday": range(11, 17), "evening": range(17, 24)}
_MOST_CHARACTERS = 400
# A transcript misspells a drug's name, but many drugs are only a few letters apart.
_ALIKE, _LONG_ENOUGH_TO_MISSPELL = 88, 6


class Says(Enum):
    TAKEN = auto()
    NOT_TAKEN = auto()
    UNSURE = auto()


@dataclass(frozen=True)
class Remark:
    """`what` is their name for the medicine, and is empty for "my pills".

    "Pills taken" is not said `outright`: it could as well be what an assistant is searching for.
    "Shall I have another?" is `about_taking` one, and not about having taken it.
    """

    says: Says
    what: str
    hours: range | None
    yesterday: bool
    outright: bool
    about_taking: bool


def remark_in(text: str, medicines: Collection[str], people: Collection[str] = ()) -> Remark | None:
    """Doubt is read as a question, so that only a plain statement reaches the log."""
    for sentence in sentences(without_names(text, people)) if len(text) <= _MOST_CHARACTERS else ():
        words, named = plain(sentence), named_in(sentence, medicines)
        words = _with_names_as_medicine(words, named)
        if pattern("medicine").search(words) and (says := _says(words)):
            what = sentence if named else _called(words)
            return Remark(
                says,
                what,
                hours_in(sentence),
                bool(pattern("yesterday").search(words)),
                bool(pattern("outright").search(words)),
                bool(pattern("about_taking").search(words)),
            )
    return None


def named_in(text: str, medicines: Collection[str]) -> list[str]:
    """Those with the most of their own words in the text. "Blood thinner" does not name "blood pressure tablets"."""
    said = naming(text)
    found = {name: [any(_alike(word, each) for each in said) for word in naming(name)] for name in medicines}
    whole = [name for name, hits in found.items() if hits and all(hits)]
    return whole or [name for name, hits in found.items() if any(hits) and _adds_nothing(text, name)]


def naming(text: str) -> set[str]:
    """The terms that tell one medicine from another: not "pills", nor a time of day, nor a strength."""
    words = plain(text)
    kinds = set(terms(split_words(" ".join(pattern("kind").findall(words)))))
    for general in ("medicine", "filler", "yesterday", *_PARTS):
        words = pattern(general).sub("", words)
    return (
        kinds
        | set(pattern("lettered").findall(plain(text)))
        | {term for term in terms(split_words(words)) if not term[0].isdigit()}
    )


def hours_in(text: str) -> range | None:
    parts = [hours for part, hours in _PARTS.items() if pattern(part).search(plain(text))]
    return parts[0] if len(parts) == 1 else None


def _with_names_as_medicine(words: str, names: Collection[str]) -> str:
    """Only a drug's own name can stand alone: "I had my blood pressure taken" is not about those tablets."""
    heads = [plain(name).partition(" . ")[0] for name in names]
    drugs = [head for head in heads if not pattern("medicine").search(pattern("drug").sub("", head))]
    own = {term for head in drugs for term in naming(head)}
    return " ".join("medicine" if any(_alike(a, b) for a in own for b in naming(w)) else w for w in words.split())


def _called(words: str) -> str:
    """Their name for a medicine that is not known here, if it says which."""
    called = pattern("called_medicine").search(words) or pattern("medicine").search(words)
    name = called[0].removeprefix("my ").removeprefix("the ") if called else ""
    return name if naming(name) else ""


def _says(words: str) -> Says | None:
    if pattern("someone_else").search(words) or not pattern("mine").search(words):
        return None
    if pattern("about_taking").search(words):
        return Says.UNSURE
    if pattern("not_a_dose").search(words):
        return None
    if pattern("unsure").search(words) or "?" in words:
        return Says.UNSURE if pattern("take").search(pattern("helping").sub("", words)) else None
    if not pattern("acted_on").search(words):
        return None
    if pattern("partly").search(words):
        return Says.UNSURE
    if pattern("did_not_miss").search(words):
        return Says.TAKEN
    if pattern("not_taken").search(words):
        return Says.NOT_TAKEN
    return Says.TAKEN if pattern("took").search(words) else None


def _adds_nothing(text: str, name: str) -> bool:
    """Whether what they call it is part of this name, as "my heart pills" is of "Digoxin, for the heart"."""
    called = pattern("called").search(plain(text))
    return all(any(_alike(word, own) for own in naming(name)) for word in naming(called[0] if called else text))


def _alike(one: str, other: str) -> bool:
    return one == other or (len(one) >= _LONG_ENOUGH_TO_MISSPELL and ratio(one, other) >= _ALIKE)
