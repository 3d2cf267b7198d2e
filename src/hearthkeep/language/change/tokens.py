"""The words of a clause that carry meaning, each with the slot that it fills."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto

from hearthkeep.language import vocabulary as v
from hearthkeep.language.change import lexicon
from hearthkeep.language.change.grammar import Piece
from hearthkeep.language.mentions import EVERYONE, SPEAKER, Mention
from hearthkeep.language.words import term

# Gives one key for each person, however they are spoken of.
Identify = Callable[[Mention], str]

_FIRST_PERSON = frozenset({"i", "me", "my", "mine", "myself"})
_PARTNERS = {"wife": "marry", "husband": "marry", "girlfriend": "partner", "boyfriend": "partner"}
_CLOCK = re.compile(r"\d\d?h\d\d")
_ORDINAL = re.compile(r"\d+(?:st|nd|rd|th)")
_YEAR = re.compile(r"(?:19|20)\d\d")


class Slot(StrEnum):
    SUBJECT = auto()
    VERB = auto()
    WHAT = auto()
    PLACE = auto()
    WITH = auto()
    PURPOSE = auto()
    CONDITION = auto()
    REASON = auto()
    AMOUNT = auto()
    CLOCK = auto()
    DAY = auto()
    PART_OF_DAY = auto()


FIGURES = frozenset({Slot.AMOUNT, Slot.CLOCK, Slot.DAY})
THINGS = frozenset({Slot.WHAT, Slot.PLACE, Slot.WITH, Slot.PURPOSE})

_OPENED_BY = dict.fromkeys(("with", "through"), Slot.WITH) | dict.fromkeys(("to", "from", "as"), Slot.WHAT)
_OPENED_BY |= dict.fromkeys(("because", "since"), Slot.REASON) | {"for": Slot.PURPOSE}


@dataclass(frozen=True, slots=True)
class Token:
    """`link` is the preposition that it hangs from.

    An `aside` only says more of someone already named: the "sister" of "my sister Lou".
    """

    key: str
    slot: Slot
    link: str = ""
    person: bool = False
    proper: bool = False
    aside: bool = False

    @property
    def is_time(self) -> bool:
        return self.slot in (Slot.CLOCK, Slot.DAY, Slot.PART_OF_DAY)


def tokens_of(plain: Sequence[Piece], verb: int | None, identify: Identify) -> Iterator[Token]:
    resume = 0
    for i, (slot, link) in enumerate(_phrases(plain)):
        piece = plain[i]
        if i < resume:
            continue
        if someone := _someone_at(plain, i):
            mention, resume = someone
            yield Token(identify(mention), slot, link, person=True, proper=True)
            yield from (Token(word, slot, link, aside=True) for word in _description(mention))
        elif (link, piece.text) == ("with", "us"):
            yield Token(EVERYONE, slot, link, person=True)
        elif _says_something(plain, i):
            own_slot = Slot.VERB if i == verb else None if piece.in_subject else _slot_of_value(plain, i)
            yield Token(key_of(piece.text), own_slot or slot, link, proper=piece.capital or not v.lemmas(piece.text))


def _phrases(plain: Sequence[Piece]) -> Iterator[tuple[Slot, str]]:
    """For each piece, the slot of the phrase that it is in, and the preposition that opened that phrase."""
    slot, link = Slot.WHAT, ""
    for i, piece in enumerate(plain):
        if i and plain[i - 1].in_subject and not piece.in_subject:
            slot, link = Slot.WHAT, ""
        opened = None if piece.capital or slot in (Slot.CONDITION, Slot.REASON) else _slot_opened_by(plain[i : i + 2])
        if opened:
            slot, link = opened, piece.text
        yield (Slot.SUBJECT if piece.in_subject and piece.text != "only" else slot), link


def _description(mention: Mention) -> list[str]:
    relation = [mention.relation] if mention.name and mention.relation else []
    return relation + (mention.name.split() if " " in mention.name else [])


def _slot_opened_by(pieces: Sequence[Piece]) -> Slot | None:
    word = pieces[0].text
    if word in lexicon.CONDITIONS:
        return Slot.CONDITION
    if word in lexicon.PLACES or (word, pieces[-1].text) == ("by", "the"):
        return Slot.PLACE
    return _OPENED_BY.get(word)


def _says_something(plain: Sequence[Piece], i: int) -> bool:
    piece, following = plain[i], plain[i + 1] if i + 1 < len(plain) else None
    if piece.text in v.TITLES and following and (following.named or following.capital):
        return False
    if piece.capital and (len(piece.text) == 1 or piece.text not in v.STOP):
        return True
    if piece.text in lexicon.LINKS:
        return following is None and piece.text in ("on", "in")
    a_noun = piece.text == "will" and i > 0 and (plain[i - 1].owns or plain[i - 1].text in v.DETERMINERS)
    light = not (a_noun or lexicon.LIGHT.isdisjoint(piece.verbs or [piece.text]))
    return not (light or piece.text in lexicon.FILLER)


def key_of(text: str) -> str:
    """One key for a word, whether or not it was seen to be a name."""
    if text in v.GIVEN_NAMES and not v.lemmas(text):
        return text
    if text in _PARTNERS:
        return term(_PARTNERS[text])
    if text[0].isdigit():
        return term(text) if _ORDINAL.fullmatch(text) else text.removesuffix("h00")
    # The stemmer would make one of Ann and Anne.
    ordinary = v.lemmas(text) or text in v.SAME or text in v.SAME.values() or text.endswith(("ed", "ing"))
    return term(text) if ordinary else text.removesuffix("s")


def _slot_of_value(plain: Sequence[Piece], i: int) -> Slot | None:
    text = plain[i].text
    before = plain[i - 1].text if i else ""
    following = plain[i + 1] if i + 1 < len(plain) else None
    if _CLOCK.fullmatch(text):
        return Slot.CLOCK
    if text.removesuffix("s") in (*v.WEEKDAYS, *v.MONTHS, *lexicon.DAYS, *v.PASSING):
        return Slot.DAY
    if text.removesuffix("s") in lexicon.PARTS_OF_DAY:
        return Slot.PART_OF_DAY
    if not text[0].isdigit():
        return None
    counts = following is not None and following.text not in v.STOP | v.TIME and not following.text.endswith("days")
    if _ORDINAL.fullmatch(text):
        return Slot.AMOUNT if counts else Slot.DAY
    if _YEAR.fullmatch(text) and (before in ("in", "until", *v.MONTHS) or _ORDINAL.fullmatch(before)):
        return Slot.DAY
    if before in ("at", "by", "until", "from") and text.isdigit() and int(text) <= 12 and not counts:
        return Slot.CLOCK
    # "The 41 bus" and "14 Mill Lane" are names, and no amounts.
    return None if counts and following and (before == "the" or following.capital) else Slot.AMOUNT


def _someone_at(plain: Sequence[Piece], start: int) -> tuple[Mention, int] | None:
    """The person spoken of from here on, and where that ends: "I", "Lou Pell", "Isla's friend Yuki"."""
    piece = plain[start]
    name, end = (SPEAKER, start + 1) if piece.text in _FIRST_PERSON else _name_at(plain, start)
    owns = piece.text == "my" or (name and plain[end - 1].owns)
    if name and not owns:
        return Mention(name), end
    if end < len(plain) and (relation := v.RELATIONS.get(plain[end].text)):
        owner = name or (EVERYONE if start and plain[start - 1].text in ("the", "our") else "")
        called, after = ("", end + 1) if plain[end].owns else _name_at(plain, end + 1)
        a_kind = owner == EVERYONE and relation not in v.PETS
        if called or (not (a_kind or _introduces(plain, end)) and (owner or plain[end].text in v.KIN_NAMES)):
            return Mention(called, owner, relation), after
    return (Mention(name), end) if name else None


def _name_at(plain: Sequence[Piece], start: int) -> tuple[str, int]:
    end = start
    while end < len(plain) and plain[end].named and plain[end].in_subject == plain[start].in_subject:
        end += 1
        if plain[end - 1].owns:
            break
    return " ".join(piece.text for piece in plain[start:end]), end


def _introduces(plain: Sequence[Piece], i: int) -> bool:
    """In "my boss is Carol", the boss is not yet anyone."""
    following = [piece for piece in plain[i + 1 : i + 4] if piece.text not in ("is", *v.TITLES)]
    return bool(following) and (following[0].named or following[0].capital or following[0].text == "name")
