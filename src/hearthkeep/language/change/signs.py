"""What speaks for a change or for a rewording, where no rule is sure. Each is empty where a guess is not allowed."""

from collections.abc import Sequence
from itertools import pairwise

from hearthkeep.language.change.claims import Claim
from hearthkeep.language.change.difference import Difference, keys, slots, telling
from hearthkeep.language.change.lexicon import LEAVING, LIGHT, Cue, known
from hearthkeep.language.change.moods import Mood
from hearthkeep.language.change.repeats import changes_roles
from hearthkeep.language.change.tokens import FIGURES, Slot, Token
from hearthkeep.language.words import term

Signs = dict[str, float]


def signs_of_change(d: Difference, others: Sequence[Claim]) -> Signs:
    """`others` are the claims that came with the new one."""
    if not (_can_give_way(d) and _of_one_subject(d)):
        return {}
    old, new = d.old, d.new
    was, now, value = _values(d.dropped), _values(d.added), keys(_values(old.tokens))
    said = {piece.text for claim in (new, *others) for piece in claim.said}
    told = any(claim.tells_of_change for claim in (new, *others)) or "again" in said
    leaves = not LEAVING.isdisjoint(said - {piece.text for piece in old.said})
    named_elsewhere = any(value & claim.keys for claim in others)
    topic = d.topic - keys(token for token in old.tokens if token.is_time)
    rivals, akin = _are_rivals(d), _akin(d, but=LIGHT)
    figures = bool(slots(was) & slots(now) & FIGURES)
    if told:
        related = topic or rivals or akin or named_elsewhere or (d.topic and figures)
    else:
        # With no word of change, only a state gives way: "is back from school" ends no "walks to school".
        undone = (rivals or (leaves and old.verb in ("be", "have"))) and Slot.CLOCK not in slots(old.tokens)
        related = topic and undone and not any(token.proper or token.slot in FIGURES for token in now)
    if not (related and (was or leaves or old.denies or rivals or others)):
        return {}
    both_names = all(any(token.proper for token in side) for side in (was, now))
    return {
        "base": 1,
        "tells of a change": told,
        "tells of it outright": bool(new.cues & (Cue.CHANGED | Cue.CORRECTED)),
        "says instead": "instead" in said or Cue.SWAPPED in new.cues,
        "has a word of leaving": leaves,
        "has a word of ending": bool(new.ends),
        "ends a passing state": bool(old.states),
        "another clause names the old value": named_elsewhere,
        "another clause denies": any(claim.denies for claim in others),
        "affirms what was denied": old.denies,
        "shares a topic": bool(topic),
        "shares part of the value": bool(value & d.shared),
        "names all the old value": bool(value) and value <= d.shared and leaves,
        "the old claim has no value": not value,
        "asks the same question": (old.verb == new.verb and old.verb not in LIGHT) or akin,
        "has a verb of its own": Slot.VERB in slots(d.added) and not akin,
        "brings in a thing": Slot.WHAT in slots(t for t in now if not t.link) and bool(said & {"a", "an", "some"}),
        "the old verb takes many": old.verb in known().many or bool(topic & known().several),
        "the old claim takes one": old.verb in known().single or bool(old.keys & known().attributes),
        "names another in a role": bool(topic & known().holders) and both_names,
        "rivals": rivals,
        "values of one kind": any(known().kinds.get(a, set()) & known().kinds.get(b, set()) for a, b in _pairs(d)),
        "values in one slot": bool(slots(was) & slots(now)),
        "both are figures": figures,
        "only one is a figure": bool(slots(was) & FIGURES) != bool(slots(now) & FIGURES),
        "both are places": Slot.PLACE in slots(was) and any(t.slot is Slot.PLACE or t.link == "to" for t in now),
        "both are names": both_names,
        "both describe one noun": bool(_described(old, d.dropped, d) & _described(new, d.added, d)),
        "changes to something": any(token.link in ("to", "into") for token in now),
        "leaves a time or an amount unsaid": bool(slots(was) & FIGURES - slots(now)),
        "only the subject is shared": topic <= keys(old.subject),
        "two things differ": len(slots(was) & slots(now)) > 1,
    }


def signs_of_rewording(d: Difference) -> Signs:
    if not _can_be_reworded(d):
        return {}
    dropped, added = telling(d.dropped), telling(d.added)
    verbs = {d.old.verb, d.new.verb}
    return {
        "base": 1,
        "words shared": min(len(d.topic), 4),
        "words dropped": len(dropped),
        "words added": len(added),
        "labels added": len(d.added) - len(added),
        "only adds": bool(d.added) and not d.dropped,
        "adds nothing": not d.added,
        "asks the same question": _akin(d),
        "words in one slot": bool(slots(dropped) & slots(added) - {Slot.VERB}),
        "two verbs of their own": Slot.VERB in slots(d.dropped) & slots(d.added),
        "the same verb": len(verbs) == 1,
        "something only is": not d.new.of_a_person and d.new.verb == "be",
        "someone only is or has": d.old.of_a_person and d.new.of_a_person and bool(verbs & {"be", "have"}),
        "shares a figure": any(token.slot in FIGURES and token.key in d.shared for token in d.old.tokens),
        "shares a name": any(token.proper and token.key in d.topic for token in d.old.tokens),
    }


def _can_give_way(d: Difference) -> bool:
    old, new = d.old, d.new
    if old.mood is not Mood.FACT or old.indefinite or Cue.ENDED in old.cues or _touches_health(d):
        return False
    if new.mood not in (Mood.FACT, Mood.PAST) or new.cues & (Cue.NOT | Cue.ALSO | Cue.NEW):
        return False
    feelings = known().feelings - known().superlatives
    if (old.keys | new.keys) & feelings or keys(_values(old.tokens)) & known().several:
        return False
    offered = slots(_values(d.added))
    return not offered or not offered <= FIGURES or _could_compete(d)


def _touches_health(d: Difference) -> bool:
    """What someone must not eat may be an allergy, though it is not called one."""
    return any(claim.of_health or (claim.denies and claim.verb in ("eat", "drink", "take")) for claim in (d.old, d.new))


def _of_one_subject(d: Difference) -> bool:
    """Looser than `same_subject`: "the fare" will do for "the train fare", and so will "I've paid the fare"."""
    old, new = keys(d.old.subject), keys(d.new.subject)
    if new and new <= keys(_values(d.old.tokens)) and not any(t.person for t in d.added) and Cue.CHANGED in d.new.cues:
        # "Swimming has moved to Friday" leaves out who swims.
        return bool(slots(d.dropped) & slots(d.added) & FIGURES)
    if d.qualifies_another or not keys(d.old.subject[-1:]) <= d.shared | d.beside:
        return False
    if d.new.opening in ("i", "we", "they") and d.new.of_a_person:
        return not d.old.of_a_person or old == new
    return new <= old and d.old.of_a_person == d.new.of_a_person


def _can_be_reworded(d: Difference) -> bool:
    old, new = d.old, d.new
    unshared = d.dropped + d.added
    if not d.topic or old.denies != new.denies or new.cues & ~old.cues or _touches_health(d):
        return False
    if _mood(old) is not _mood(new) or (Slot.SUBJECT in slots(telling(d.added)) and not _akin(d)):
        return False
    if any(t.proper or t.is_time or t.slot in (Slot.AMOUNT, Slot.CONDITION) or t.key == t.link for t in unshared):
        return False
    if keys(unshared) & (known().feelings | LEAVING) or _are_rivals(d) or d.relinked or changes_roles(d):
        return False
    # To have a thing, or to be one, is not to rent or to play it.
    if old.of_a_person and new.of_a_person and new.verb in ("be", "have") and not (d.added or _akin(d)):
        return False
    describes = _described(old, telling(d.dropped), d) or _described(new, d.added, d)
    return bool(unshared) and not (describes or d.introduces)


def _mood(claim: Claim) -> Mood:
    """What "has to" be done is as much a fact as what is needed, and where one was born is one's birthplace."""
    has_to = any("have" in verb.verbs and to.text == "to" for verb, to in pairwise(claim.said))
    return Mood.FACT if has_to or term("born") in claim.keys else claim.mood


def _could_compete(d: Difference) -> bool:
    """A price can take the place of another figure, and not of a name or a weekday."""
    return bool(slots(d.added) & slots(d.dropped) & FIGURES) or any(token.key[0].isdigit() for token in d.dropped)


def _values(tokens: Sequence[Token]) -> list[Token]:
    values = [token for token in tokens if token.slot not in (Slot.SUBJECT, Slot.VERB)]
    return telling(values) or values


def _pairs(d: Difference) -> list[tuple[str, str]]:
    return [(was.key, now.key) for was in _values(d.dropped)[:4] for now in _values(d.added)[:4]]


def _described(claim: Claim, words: list[Token], d: Difference) -> set[str]:
    """The shared nouns that these words describe: the "door" of "side door"."""
    own = keys(words)
    return {
        noun.key
        for word, noun in pairwise(claim.tokens)
        if word.key in own and noun.key in d.shared and (word.slot, word.link) == (noun.slot, noun.link)
    }


def _akin(d: Difference, but: frozenset[str] = frozenset()) -> bool:
    """Whether each has a word of its own for one matter, as "earns" and "is paid" are."""
    ours, theirs = ({claim.verb, *claim.keys} - but for claim in (d.old, d.new))
    return any((ours - theirs) & matter and (theirs - ours) & matter for matter in known().matters)


def _are_rivals(d: Difference) -> bool:
    dropped, added = keys(d.dropped), keys(d.added)
    return any(dropped & each and added & each for each in known().rivals)
