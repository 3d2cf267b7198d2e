"""Words that bear on a request's timing and were not read. To drop them would be to act at the wrong time."""

from collections.abc import Sequence

from hearthkeep.errors import Invalid
from hearthkeep.language.recurrence.lexicon import WORDS
from hearthkeep.language.recurrence.sentences import Sentence
from hearthkeep.language.times.chart import Match

UNCLEAR = "I can't tell when you want that. Say it like in ten minutes, tomorrow at 7 am, or every weekday at 7 am."
SEVERAL = "I heard more than one time in that. Ask for each one separately."
_CONDITIONAL = "I can't keep to that part of the timing. Say it with days and clock times, like weekdays at 7 am."


def refuse_what_is_left(sentence: Sentence, taken: Sequence[Match], *, repeats: bool = False) -> None:
    read = {at for each in taken for at in range(each.start, each.end)}
    # After "remind me at 6", the rest is only what to say.
    told = sentence.reminds is not None and any(map(sentence.in_front, taken)) and not repeats
    for vague in sentence.chart.longest("VAGUE"):
        places = {*range(vague.start, vague.end)}
        if places - read and (places & read or (not told and _is_unread_timing(sentence, vague))):
            raise Invalid(UNCLEAR)
    # A single "until 9" is how long the thing lasts, and stays in the request.
    harmless = set() if repeats else {"until"}
    for at in {each.end + (sentence.word(each.end) == ",") for each in taken} - read:
        if _lists_another(sentence, at):
            raise Invalid(SEVERAL)
        if sentence.word(at) in WORDS["qualifying"] - harmless:
            raise Invalid(_CONDITIONAL)
    if taken and (repeats or sentence.reminds is None):
        unread = (at for at in range(len(sentence.words)) if at not in read and sentence.word(at) not in harmless)
        if any(_sets_a_condition(sentence, at) for at in unread):
            raise Invalid(_CONDITIONAL)


def _is_unread_timing(sentence: Sentence, vague: Match) -> bool:
    """The 6 of "order a pizza for Friday at 6" is the pizza's, but heating for then must not come on now."""
    ordered_for = any(
        sentence.word(time.start) == "for" and time.start < vague.start < time.end
        for time in sentence.chart.longest("WHEN")
    )
    return sentence.says_when(vague) and (sentence.switches or not ordered_for)


def _lists_another(sentence: Sentence, at: int) -> bool:
    joins = sentence.word(at) in ("and", "or", "&")
    return joins and not {"TIME", "READING", "TERM", "PART"}.isdisjoint(sentence.chart[at + 1])


def _sets_a_condition(sentence: Sentence, at: int) -> bool:
    """ "Except the porch" leaves out a thing, and "check if it is locked" asks about one."""
    word, before = sentence.word(at), sentence.word(at - 1)
    if word in WORDS["excepting"]:
        left_out = {*sentence.words[at + 1 : at + 5]}
        return left_out.isdisjoint({"the", "my", "our"}) or bool(left_out & (WORDS["spans"] | WORDS["special_days"]))
    return word in WORDS["conditions"] and before not in WORDS["finding_out"] | WORDS["playing"]
