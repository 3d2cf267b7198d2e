"""Whether a claim adds nothing to an earlier one."""

from hearthkeep.language.change.claims import Claim
from hearthkeep.language.change.difference import Difference, keys, only_a_label, slots, telling
from hearthkeep.language.change.lexicon import LIGHT, Cue, known
from hearthkeep.language.change.tokens import Slot, Token


def repeats(d: Difference) -> bool:
    old, new = d.old, d.new
    if old.denies != new.denies or old.mood is not new.mood or d.relinked:
        return False
    news = new.cues & ~old.cues
    if news & (Cue.ALSO | Cue.NEW | Cue.ENDED) or (Cue.CHANGED in news and old.keys != new.keys):
        return False
    if Cue.NOW in news and old.verb and not new.verb:
        return False
    return not (d.introduces or _adds(d) or _widens(d) or changes_roles(d))


def _adds(d: Difference) -> bool:
    """A label is no news where all else is there: "is 42 pounds" and "weighs 42 pounds"."""
    if not d.added:
        return False
    if telling(d.added + d.dropped) or d.new.tells_of_change or not d.topic:
        return True
    if keys(d.added + d.dropped) == {"cost", "pay"}:
        return d.old.of_a_person == d.new.of_a_person
    return bool(slots(d.added) & slots(d.dropped)) or not all(_only_labels(token, d) for token in d.added)


def _only_labels(token: Token, d: Difference) -> bool:
    """The same word can label one fact and make another: "works as a vet", "works at the vet's"."""
    if token.slot is Slot.SUBJECT:
        return only_a_label([token], d.new)
    if token.slot is not Slot.VERB:
        following = d.new.tokens[d.new.tokens.index(token) + 1 :][:1]
        qualifies = any(each.slot is token.slot and not each.person for each in following)
        if qualifies or token.slot is Slot.PLACE or d.old.denies or d.old.verb in known().feelings:
            return False
    measures = token.slot is Slot.VERB and Slot.AMOUNT in slots(d.old.tokens) and len(d.topic) > 1
    if token.key not in known().deeds or measures:
        return True
    if token.key == "work":
        return any(each.key in known().jobs and each.slot is Slot.WHAT for each in d.new.tokens)
    return not d.old.of_a_person and token.key in ("sit", "stay", "run", "need")


def _widens(d: Difference) -> bool:
    """To leave words out can be to say more: "no coffee" after "no coffee at night", "nuts" after "nut oil"."""
    dropped = telling(d.dropped)
    if not d.topic or any(token.slot is Slot.VERB and token.key in known().deeds for token in d.dropped):
        return bool(d.dropped) and not (keys(d.dropped) == {"work"} and d.topic & known().jobs)
    if not dropped:
        return False
    if d.new.opening == "we" and any(token.person and token.link == "from" for token in dropped):
        return True
    if d.old.denies or d.old.of_health or d.old.verb in known().feelings | {"allow"} or d.new.tells_of_change:
        return not (d.old.lists and not d.old.denies and slots(dropped) == {Slot.WHAT})
    kept = {(token.slot, token.link) for token in d.old.tokens if token.key in d.shared}
    in_a_kept_phrase = any((token.slot, token.link) in kept for token in dropped) and not d.old.lists
    return in_a_kept_phrase or bool(slots(dropped) & {Slot.SUBJECT, Slot.VERB, Slot.CONDITION})


def changes_roles(d: Difference) -> bool:
    """The same words can say another thing: "Tom owes Colm", "Colm owes Tom"."""
    old, new = d.old, d.new
    if d.shared & known().mutual:
        return False
    if _figures(old, d) != _figures(new, d) or (old.verb != new.verb and _people(old, d) != _people(new, d)):
        return True
    if old.verb != new.verb:
        return old.of_a_person and new.of_a_person and _ways_of_having(d)
    other_subject = keys(old.subject).isdisjoint(keys(new.subject)) and (old.subject or new.subject)
    if old.verb != "be" and other_subject and (old.of_a_person == new.of_a_person or old.verb == "have"):
        return True
    if old.of_a_person != new.of_a_person and old.verb in known().feelings:
        return False
    was, now = ({t.key: (t.slot, t.link) for t in claim.tokens if t.key in old.keys & new.keys} for claim in (old, new))
    moves = {(was[key], now[key]) for key in was if was[key] != now[key]}
    return any((end, start) in moves for start, end in moves)


def _ways_of_having(d: Difference) -> bool:
    """Light verbs say little, but to be a dentist is not to have one, nor to make bread to get it."""
    verbs = {d.old.verb, d.new.verb}
    someone = bool(d.topic & (known().jobs | known().several)) and not d.old.of_health
    return verbs <= LIGHT and ("make" in verbs or ("be" in verbs and someone))


def _people(claim: Claim, d: Difference) -> list[str]:
    return list(dict.fromkeys(token.key for token in claim.tokens if token.person and token.key in d.shared))


def _figures(claim: Claim, d: Difference) -> list[str]:
    figures = [token for token in claim.tokens if token.key[0].isdigit() and token.slot is not Slot.DAY]
    return [token.key for token in figures if token.key in d.shared]
