"""What a phrase does depends on where it stands: Gran is bound by "Gran can't call", and not by "don't call Gran"."""

from collections.abc import Sequence
from itertools import dropwhile

from hearthkeep.language.rules.phrases import Part, Phrase
from hearthkeep.language.rules.timing import Hours
from hearthkeep.language.rules.wording import DOING
from hearthkeep.language.vocabulary import lemmas

TIMES = (Part.HOURS, Part.DAYS)
LIMITS = (Part.OVER, Part.UP_TO, Part.MONEY, Part.PER_PURCHASE)
WORDS = (Part.WORD, Part.WHO)

_GLUE = (Part.JOINT, Part.PAUSE)


def tidied(phrases: Sequence[Phrase]) -> list[Phrase]:
    """Without what adds nothing. A phrase that makes no sense where it stands becomes a WORD, and is not dropped."""
    opened = dropwhile(lambda phrase: phrase.part in (Part.OPENING, Part.ASIDE, *_GLUE), phrases)
    row = [_as_meant_later(phrase) for phrase in opened if phrase.part is not Part.ASIDE]
    kept: list[Phrase] = []
    for at, phrase in enumerate(row):
        if placed := _in_place(phrase, kept, row[at + 1 :], row):
            kept.append(placed)
    return _with_lists_joined(kept)


def _as_meant_later(phrase: Phrase) -> Phrase:
    """Some words that only open a rule at its start do other work in its middle."""
    if phrase.part is not Part.OPENING:
        return phrase
    return phrase._replace(part={"and": Part.JOINT, "ok": Part.MAY, "okay": Part.MAY}.get(phrase.words[0], Part.WORD))


def _in_place(
    phrase: Phrase, before: Sequence[Phrase], after: Sequence[Phrase], row: Sequence[Phrase]
) -> Phrase | None:
    word, earlier = phrase._replace(part=Part.WORD), [each.part for each in before]
    following = next((each.part for each in after if each.part is not Part.LINK), None)
    match phrase.part:
        case Part.LINK:
            begins_the_deed = phrase.words == ("be",) and Part.WORD not in earlier
            return None if following not in (None, *WORDS) or begins_the_deed else word
        case Part.WHO:
            is_an_object = Part.WORD in earlier and earlier[-1] not in (Part.PAUSE, *TIMES)
            describes = (before and before[-1].words == ("no",)) or (after and after[0].words in (("'",), ("'s",)))
            is_possessive = describes and following in WORDS
            return phrase if is_an_object or is_possessive else phrase._replace(part=Part.SUBJECT)
        case Part.OFF:
            is_denied = any(each.part in (Part.NOT, Part.NOT_WHO, Part.MUST_ASK, Part.ONLY_WHO) for each in row)
            return phrase if following in (*TIMES, Part.BY) and not is_denied else word
        case Part.BY:
            return phrase._replace(part=Part.HOURS, value=Hours(phrase.value)) if Part.OFF in earlier else word
        case Part.FACE:
            # The 11 of "after 9 on school nights and 11 on Fridays" is another "after".
            like = next((each.value for each in reversed(before) if each.part is Part.HOURS), None)
            if not like or earlier[-1] not in _GLUE or bool(like.start) == bool(like.end):
                return word
            return phrase._replace(
                part=Part.HOURS, value=Hours(phrase.value) if like.start else Hours(end=phrase.value)
            )
        case Part.WORD if earlier[-1:] == [Part.NOT_WHO] and phrase.words[0].endswith("s") and following in WORDS:
            # "Nobody watches TV" forbids anyone to watch it.
            verb = next(iter(lemmas(phrase.words[0]).get("VERB", ())), "")
            return phrase._replace(written=f" {verb}", words=(verb,)) if verb in DOING else phrase
        case Part.PER_PURCHASE:
            return phrase if any(each.part in LIMITS[:-1] for each in row) else word
        case Part.NOT if phrase.words == ("no",) and len(earlier) > 1 and earlier[-1] in _GLUE:
            # The second "no" of "no TV and no games".
            return None if earlier[-2] in WORDS and Part.NOT in earlier and following in WORDS else phrase
    return phrase


def _with_lists_joined(phrases: Sequence[Phrase]) -> list[Phrase]:
    """An "or" or a comma between two words is one of them."""

    def is_between_words(at: int) -> bool:
        sides = (reversed(phrases[:at]), phrases[at + 1 :])
        return all(next((each.part for each in side if each.part not in _GLUE), None) in WORDS for side in sides)

    return [
        phrase._replace(part=Part.WORD)
        if (phrase.part is Part.JOINT or phrase.words == (",",)) and is_between_words(at)
        else phrase
        for at, phrase in enumerate(phrases)
    ]
