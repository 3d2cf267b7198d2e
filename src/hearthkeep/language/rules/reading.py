"""Reading a rule. Either every word is accounted for, or the rule is unclear: none is ever half understood."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import dropwhile, groupby

from hearthkeep.language.amounts import Amount
from hearthkeep.language.requests import Activity, read_activity
from hearthkeep.language.rules.phrases import Part, Phrase, phrases_of, written
from hearthkeep.language.rules.rule import EVERYONE, Group, People, Rule
from hearthkeep.language.rules.schedule import Schedule
from hearthkeep.language.rules.subjects import activity_in, bought_in, check_for_conditions, check_for_totals
from hearthkeep.language.rules.tidying import LIMITS, TIMES, WORDS, tidied
from hearthkeep.language.rules.timing import Hours
from hearthkeep.language.rules.unclear import Unclear, lost_at
from hearthkeep.language.rules.windows import Piece, allowing_only, forbidding
from hearthkeep.language.rules.wording import DOING, SPENDING

LONGEST_RULE = 300

_FORBIDDING = (Part.NOT, Part.NOT_WHO, Part.OFF, Part.MUST_ASK, Part.ONLY_WHO)
_ONE_AT_A_TIME = "That sounds like more than one rule. Tell me one at a time."
_NOTHING_FORBIDDEN = "I didn't hear what is forbidden. Say it like: no music after 9 pm."


def read_rule(text: str, names: Mapping[str, str], currency: str) -> Rule:
    """`names` gives a member's id for each name that they go by, and the speaker's for "I" and "me"."""
    if len(text) > LONGEST_RULE:
        raise Unclear("That is too long for one rule. Tell me one short rule at a time.")
    if text.rstrip().endswith("?"):
        raise Unclear("That sounds like a question. Say it like: no music after 9 pm.")
    phrases = tidied(phrases_of(text, names, currency))
    words, limit = _words(phrases), _limit(phrases, currency)
    if not limit and not _having(phrases, *_FORBIDDING, Part.ONLY, Part.MAY):
        check_for_totals(words)
        raise Unclear(_NOTHING_FORBIDDEN)
    activity = bought_in(words) if limit else activity_in(words)
    if _having(phrases, Part.OFF) and not (
        activity and activity.is_known and words[0].words[0] not in ("turn", "switch")
    ):
        raise Unclear("That sounds like a timer, and a rule only refuses requests. Say it like: no music after 9 pm.")
    asks = bool(_having(phrases, Part.UNASKED, Part.IF_ASKED, Part.MUST_ASK))
    return Rule(activity, limit, _people(phrases), _schedule(phrases, activity), asks)


def _having(phrases: Sequence[Phrase], *parts: Part) -> list[Phrase]:
    return [phrase for phrase in phrases if phrase.part in parts]


def _words(phrases: Sequence[Phrase]) -> list[Phrase]:
    """They must stand together, though a limit may come between "spend" and "on games"."""
    rest = [phrase for phrase in phrases if phrase.part not in LIMITS]
    runs = [list(run) for are_words, run in groupby(rest, lambda phrase: phrase.part in WORDS) if are_words]
    if len(runs) > 1:
        for run in runs[1:]:
            check_for_conditions(run)
        if rest[0].part in WORDS and len(_having(phrases, *_FORBIDDING)) < 2 and len(runs[0]) < 3:
            raise lost_at(written(runs[0]), "other" if _is_known(runs[0]) else "person")
        raise Unclear(_ONE_AT_A_TIME) if len(_having(phrases, *_FORBIDDING)) > 1 else lost_at(written(runs[1]))
    return runs[0] if runs else []


def _is_known(words: Sequence[Phrase]) -> bool:
    activity = read_activity(written(words))
    return activity is not None and activity.is_known


def _limit(phrases: Sequence[Phrase], currency: str) -> Amount | None:
    limits = _having(phrases, Part.OVER, Part.UP_TO, Part.MONEY)
    if len(limits) > 1:
        raise Unclear(_ONE_AT_A_TIME)
    if not limits:
        return None
    for phrase in _having(phrases, Part.DAILY, Part.DAYS):
        # "$20 every Friday" and "$20 a weekend" are sums of purchases.
        if phrase.part is Part.DAILY or phrase.words[0] in ("each", "every", "a", "in", "over", "for"):
            raise lost_at(written([phrase]), "total")
    amount: Amount = limits[0].value
    if amount.currency is None and not any(SPENDING.intersection(phrase.words) for phrase in phrases):
        check_for_conditions(_having(phrases, Part.WORD))
        raise lost_at(written(limits), "measure")
    return Amount(amount.value, amount.currency or currency)


def _people(phrases: Sequence[Phrase]) -> People:
    named = {phrase.value for phrase in _having(phrases, Part.SUBJECT, Part.FOR_WHO, Part.NOT_WHO)} - {EVERYONE.named}
    spared = _having(phrases, Part.ONLY_WHO, Part.EXCEPT_WHO)
    if len(named) > 1 or len(spared) > 1 or (named and _having(phrases, Part.ONLY_WHO)):
        raise Unclear("I couldn't tell whom it binds.")
    people = People(named.pop() if named else EVERYONE.named, spared[0].value if spared else frozenset())
    if Group.EVERYONE in people.spared or people.named <= people.spared:
        raise Unclear("That would bind nobody.")
    return People(EVERYONE.named, people.spared) if Group.EVERYONE in people.named else people


def _schedule(phrases: Sequence[Phrase], activity: Activity | None) -> Schedule:
    """A rule forbids in exactly one way: by a "no", by a limit, by a need to ask, or by an "only"."""
    forbids, only = _having(phrases, *_FORBIDDING), _having(phrases, Part.ONLY)
    cap, if_asked = _having(phrases, Part.UP_TO, Part.MONEY), _having(phrases, Part.IF_ASKED)
    later = list(dropwhile(lambda phrase: phrase.part is not Part.EXCEPT, phrases))
    during, spared = list(_pieces(phrases[: len(phrases) - len(later)])), list(_pieces(later))
    if later and (len(later) < 2 or later[1].part not in TIMES or len(_having(later, Part.EXCEPT)) > 1):
        raise lost_at(written(later))
    if len(forbids) + len(only) > 1:
        raise Unclear(_ONE_AT_A_TIME)

    if forbids:
        if cap or if_asked:
            raise lost_at(written([*cap, *if_asked]))
        if forbids[0].part is Part.OFF and not during:
            raise Unclear(_NOTHING_FORBIDDEN)
        return forbidding(during, spared)
    if cap or if_asked:
        if only and during:
            raise Unclear("I couldn't tell what “only” goes with.")
        if if_asked and (cap or during or not (only or _having(phrases, Part.MAY))):
            raise lost_at(written(if_asked))
        return forbidding(during, spared)
    if later or not during or _having(phrases, Part.OVER):
        raise Unclear(_NOTHING_FORBIDDEN)
    if only:
        return allowing_only(during, _stressed(phrases, activity).value)
    # "Can watch TV until 8" sets an end, where "can watch TV after 4" only gives leave.
    hours = _having(phrases, Part.HOURS)
    if _having(phrases, Part.MAY) and hours and {"until", "between"}.intersection(hours[0].words):
        return allowing_only(during, hours[0].value)
    raise Unclear(_NOTHING_FORBIDDEN)


def _pieces(phrases: Sequence[Phrase]) -> Iterator[Piece]:
    for at, phrase in enumerate(phrases):
        if phrase.part in TIMES:
            before = phrases[at - 1].part if at else None
            yield Piece(phrase.value, joins=before is Part.JOINT, parts=before is Part.PAUSE)


def _stressed(phrases: Sequence[Phrase], activity: Activity | None) -> Phrase:
    """The time that "only" goes with: the next, or else the last."""
    later = list(dropwhile(lambda phrase: phrase.part is not Part.ONLY, phrases))
    if words := _having(later, *WORDS):
        # "Only audiobooks after 8" and "only play quiet music after 9" rule out everything else instead.
        is_a_sort = activity and activity.topics and any(_is_known([word]) for word in words[2:])
        is_a_deed = words[0].words[0] in DOING or later[1].part is Part.MAY
        if is_a_sort or not is_a_deed or not _having(later, *TIMES):
            raise Unclear("I can forbid a thing, but not everything else. Say what is not allowed.")
    stressed = next(iter(_having(later, *TIMES)), None) or _having(phrases, *TIMES)[-1]
    earlier = _having(phrases[: len(phrases) - len(later)], Part.HOURS)
    if earlier and not isinstance(stressed.value, Hours):
        raise Unclear("I couldn't tell what “only” goes with.")
    return stressed
