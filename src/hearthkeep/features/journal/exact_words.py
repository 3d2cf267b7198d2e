"""Whether what an assistant passes on is what the speaker said. Assistants tidy up, and summarise."""

import re
from collections.abc import Collection
from enum import Enum

from hearthkeep.language.vocabulary import DIGITS, lemmas
from hearthkeep.language.words import fold, split_words

_HESITATION = re.compile(r"u+[mh]+|e+r+m*|h?m+")
_WAKING = r"(?:(?:hey|hi|ok|okay) )?(?:alexa|echo|hearthkeep|google|siri|nabu|jarvis|assistant|computer)"
_THE_JOURNAL = r"(?:(?:my|the|our|a|todays) )?(?:(?:daily|family|private) )?(?:journal|diary|log|memoir)(?: entry)?"
_ASKING = (
    rf"(?:(?:can|could|would|will) you )?(?:please )?(?:(?:add|put|save|write|note|record|tell|keep|make|new|dear)"
    rf"(?: (?:this|that|it|down))*(?: (?:to|in|into|for))? |for |in )?{_THE_JOURNAL}(?: for today)?(?: that| this)?"
)
# What a transcript may have around the entry: the wake word, and the request to save it.
_AROUND = re.compile(rf"(?:{_WAKING} ?)?(?:(?:ask|tell) hearthkeep (?:to |that )?)?(?:{_ASKING})?(?: ?please)?")

_REPORTING = (
    r"(?:(?:also|then|just|has|had|is|was) )*(?:said|says|told|tells|mention(?:ed|s)|report(?:ed|s)|shared|shares"
    r"|explain(?:ed|s)|describ(?:ed|es)|talk(?:ed|s) about|spoke about|stat(?:ed|es)|answered|replied|responded"
    r"|recount(?:ed|s)|recall(?:ed|s)|noted|expressed)\b"
)
_REPORTED = re.compile(
    rf"(?:(?:he|she|they) )?{_REPORTING} (?:that|he|she|they|his|her|their|how|about)\b"
    r"|(?:he|she|they) (?:talked about|spoke about|described|mentioned|recounted)\b"
)
# A bare apology was made to the speaker, and sums up nothing.
_APOLOGY = re.compile(r"(?:he|she|they) said (?:that )?(?:he|she|they) (?:was|were) (?:\w+ )?sorry")
_WHEN = re.compile(r"^(?:today|yesterday|tonight|this \w+) ")
_FIRST_PERSON = frozenset({"i", "me", "my", "mine", "myself", "we", "us", "our", "ours"})
_THIRD_PERSON = frozenset({"he", "she", "they", "his", "her", "their", "him", "them"})


class Fault(Enum):
    """Each is said to the assistant, which must put it right."""

    DIFFERS = "Not saved: that differs from what was heard. Send the speaker's exact words, with nothing tidied or cut."
    SUMMARY = "Not saved: that is a summary. Send the speaker's exact words, as they said them, or ask them to repeat."


def fault_in(text: str, heard: str | None, own_names: Collection[str]) -> Fault | None:
    """Words that match the transcript are the speaker's, even if they tell what somebody else said."""
    if heard and heard.strip():
        return None if matches(text, heard) else Fault.DIFFERS
    said = " ".join(word.text for word in split_words(text))
    if _APOLOGY.fullmatch(said):
        return None
    return Fault.SUMMARY if is_a_summary(text, own_names) else None


def matches(text: str, heard: str) -> bool:
    """Capitals, punctuation, hesitations and how a number is written make no difference."""
    before, found, after = f" {_sounds(heard)} ".partition(f" {_sounds(text)} ")
    return bool(found and _AROUND.fullmatch(before.strip()) and _AROUND.fullmatch(after.strip()))


def is_a_summary(text: str, own_names: Collection[str]) -> bool:
    """What someone says of others ("he said that I could play") is none, nor is a small child's "Milo go park"."""
    said = _WHEN.sub("", " ".join(word.text for word in split_words(text)))
    names = (" ".join(word.text for word in split_words(name)) for name in own_names)
    speaker = "|".join([*map(re.escape, names), "(?:the )?(?:user|speaker|child)"])
    if re.match(rf"(?:{speaker}) {_REPORTING}|according to (?:{speaker})\b", said):
        return True
    # The "me" of "she told me that she..." is the assistant.
    words = said.replace("told me ", "told ", 1).split()
    if not _FIRST_PERSON.isdisjoint(words):
        return False
    named = re.match(rf"(?:{speaker}) (\w+)", said)
    told_of = bool(named and (not _THIRD_PERSON.isdisjoint(words) or _is_inflected(named[1])))
    return told_of or bool(_REPORTED.match(" ".join(words)))


def _is_inflected(word: str) -> bool:
    return any(word != base for base in lemmas(word).get("VERB", ())[:1])


def _sounds(text: str) -> str:
    words = [DIGITS.get(word.text, word.text) + word.ending.replace("'", "") for word in split_words(text)]
    return " ".join(word for word in words if not _HESITATION.fullmatch(word)) or fold(text)
