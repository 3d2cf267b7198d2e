"""One open question that fits what a child has just said. It has no right answer, so it is never a quiz."""

from hearthkeep.language.children.lists import LISTS, is_unhappy, one_of
from hearthkeep.language.words import as_heard, split_words

_ASKS = LISTS["follow_ups"]
_TOPICS = [(frozenset(topic["cues"].split()), topic["ask"]) for topic in LISTS["topics"]]
_NOT_MUCH = frozenset(_ASKS["not_much_words"].split())


def follow_up(answer: str, question: str) -> str:
    """Never the question that was just asked."""
    asked = as_heard(question).rstrip("?")
    fresh = [each for each in _fitting(answer) if as_heard(each).rstrip("?") not in asked]
    return one_of(fresh or _ASKS["anything"], answer)


def _fitting(answer: str) -> list[str]:
    words = split_words(answer)
    said = {word.text for word in words}
    kind = "anything"
    if said <= _NOT_MUCH:
        kind = "not_much"
    elif is_unhappy(answer):
        kind = "unhappy"
    elif answer.rstrip().endswith("?"):
        kind = "wondering"
    elif not (said & {"not", "no", "never"} or any(word.ending == "n't" for word in words)):
        for cues, asks in _TOPICS:
            if cue := next((word.text for word in words if {word.text, word.text.removesuffix("s")} & cues), None):
                return [ask.format(cue=cue) for ask in asks]
    return list(_ASKS[kind])
