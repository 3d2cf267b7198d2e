"""What a rule restricts, from the words that are left once who, when and how much have been taken out.

Any words at all can be a topic, so this is where a condition could hide and go unenforced. It is looked for first.
"""

from collections.abc import Sequence
from itertools import dropwhile

from hearthkeep.language.requests import KINDS, Activity, read_activity
from hearthkeep.language.requests.lexicon import within
from hearthkeep.language.rules.phrases import Part, Phrase, phrases_of, written
from hearthkeep.language.rules.unclear import Unclear, lost_at
from hearthkeep.language.rules.wording import AROUND_SPENDING, BARRED, BEFORE_ON, SPENDING
from hearthkeep.language.vocabulary import PREPOSITIONS, lemmas

BUYING = "buy "
_LONGEST_TOPIC = 5
_PARTICLES = {"on", "off", "up", "down", "out"}
_ARTICLES = {"a", "an", "the", "any"}


def read_subject(words: str) -> Activity:
    """From words that are to say nothing but what is restricted."""
    phrases = phrases_of(words, {}, "")
    if others := [each for each in phrases if each.part in (Part.HOURS, Part.DAYS, Part.DAILY, Part.FOR_WHO)]:
        raise Unclear(f"Leave “{written(others[:1])}” out of what is restricted, and choose it below.")
    return activity_in(phrases)


def activity_in(words: Sequence[Phrase]) -> Activity:
    words = list(dropwhile(lambda each: each.words[0] in ("to", "from", "any"), words))
    activity = read_activity(written(words))
    if activity is None or not activity.is_known or _first_barred(words, "total", "condition", "date"):
        check_for_conditions(words)
    if activity is None:
        raise Unclear("I didn't hear what it restricts, such as music, games or spending.")
    for topic in activity.topics:
        *_, last = parts = topic.lower().split()
        # A thing or a deed ends in a noun or a verb. "Music quietly" and "games together" go on to say how.
        says_how = last not in _PARTICLES and (
            last in PREPOSITIONS or not {"NOUN", "VERB"} & set(lemmas(last) or ["NOUN"])
        )
        if says_how or len(set(parts) - _ARTICLES) > _LONGEST_TOPIC:
            raise lost_at(topic)
    return activity


def bought_in(words: Sequence[Phrase]) -> Activity | None:
    """What a limit is on: nothing in "spend more than $50", and games in "spend more than $10 on games"."""
    for _ in range(2):
        words = list(dropwhile(lambda each: set(each.words) <= SPENDING | AROUND_SPENDING, words))[::-1]
    if not words:
        return None
    if any(each.part is Part.WHO for each in words):
        raise lost_at(written(words))
    return as_bought(activity_in(words))


def as_bought(activity: Activity) -> Activity | None:
    """To buy a game is not to play one, though to order takeaway is to pay for it. None is anything at all."""
    if "spending" in activity.kinds:
        return None
    paid_for = within(frozenset({"spending"}))
    goods = [*(KINDS[kind].spoken for kind in activity.kinds if kind not in paid_for), *activity.topics]
    return Activity(tuple(kind for kind in activity.kinds if kind in paid_for), tuple(BUYING + each for each in goods))


def check_for_totals(words: Sequence[Phrase]) -> None:
    if _first_barred(words, "total"):
        raise lost_at(written(words), "total")


def check_for_conditions(words: Sequence[Phrase]) -> None:
    if found := _first_barred(words, *BARRED):
        at, why = found
        while at and words[at - 1].words[0] in _ARTICLES | PREPOSITIONS | {"each"}:
            at -= 1
        if words[at].words[0] == "for" and why == "other" and words[at + 1 :]:
            raise lost_at(written(words[at + 1 :]), "person")
        raise lost_at(written(words[at:]), why)
    for at, phrase in enumerate(words):
        word, before = phrase.words[0], words[at - 1].words[-1] if at else ""
        is_a_figure = word[0].isdigit() and (not at or phrase.written[0].isspace())
        is_a_place_or_day = word == "on" and at and before not in BEFORE_ON and words[at + 1 :]
        if is_a_figure or is_a_place_or_day or not (word[0].isalnum() or word in ",&/-'+" or word == "'s"):
            raise lost_at(written(words[at:]))


def _first_barred(words: Sequence[Phrase], *lists: str) -> tuple[int, str] | None:
    """The lists are tried in order, since "for an hour" is a total before it is anything else."""
    for why in lists:
        for at, phrase in enumerate(words):
            is_possessive = phrase.words == ("'s",) and at > 0
            if not BARRED[why].isdisjoint(phrase.words) and not is_possessive:
                return at, why
    return None
