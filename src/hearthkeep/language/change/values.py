"""Whether a claim gives a new value to something that holds one at a time."""

from hearthkeep.language.change.difference import Difference, keys, slots, telling
from hearthkeep.language.change.lexicon import LIGHT, Cue, known
from hearthkeep.language.change.tokens import Slot, Token
from hearthkeep.language.change.verdicts import Verdict

_FIGURES = frozenset({Slot.AMOUNT, Slot.CLOCK, Slot.DAY})
_THINGS = frozenset({Slot.WHAT, Slot.PLACE, Slot.WITH, Slot.PURPOSE})


def new_value(d: Difference) -> Verdict | None:
    old, new = d.old, d.new
    if Cue.ALSO in new.cues:
        return None
    if _leaves_it_behind(d):
        return Verdict.CHANGED
    if not d.same_subject:
        return Verdict.MAY_DIFFER if _in_anothers_place(d) else None
    was, now = _values(d.dropped, d), _values(d.added, d)
    if not (was and now):
        return Verdict.MAY_DIFFER if d.relinked and not (was or now) else None
    if new.tells_of_change:
        return _told_change(d, was, now)
    return None if old.indefinite and slots(was) != {Slot.AMOUNT} else _silent_change(d, was, now)


def _silent_change(d: Difference, was: list[Token], now: list[Token]) -> Verdict | None:
    """With no word of change, the two must be alike in all but one slot. Two differences make two facts."""
    if d.rivals() and len(was) == len(now) == 1 and (d.old.verb not in known().many or d.old.verb != d.new.verb):
        return Verdict.ONE_AT_A_TIME if _same_attribute(d) or was[0].slot is Slot.VERB else None
    if not _same_attribute(d) or d.new.indefinite != d.old.indefinite:
        return None
    contested = slots(was) & slots(now)
    if len(contested) != 1:
        return Verdict.ONE_AT_A_TIME if _names_one_thing(d) and not any(t.is_time for t in was + now) else None
    (slot,) = contested
    if all(len({token.link for token in side}) > 1 for side in (was, now)) and d.old.of_a_person:
        return None
    single = _is_single(d, slot, was, now)
    if single and slots(was) == slots(now):
        return Verdict.ONE_AT_A_TIME
    return Verdict.MAY_DIFFER if single or (slots(was) == slots(now) and was[0].is_time and d.topic) else None


def _told_change(d: Difference, was: list[Token], now: list[Token]) -> Verdict | None:
    """The new claim says that something has changed. It remains to see whether it is this."""
    old, new = d.old, d.new
    outright = bool(new.cues & (Cue.CHANGED | Cue.CORRECTED))
    contested = {slot for slot in slots(was) if any(_could_fill(token, slot, d) for token in now)}
    if d.rivals() and (d.topic or len(was) == 1):
        return Verdict.CHANGED
    if not (contested and _same_attribute(d)):
        return Verdict.MAY_DIFFER if d.topic - {old.verb} and (outright or contested) else None
    if not any(_is_single(d, slot, was, now) for slot in contested):
        if not d.topic - {old.verb} and not (outright and old.verb == new.verb != "be"):
            return None
        a_time = contested & _FIGURES and not contested & _THINGS
        if not (outright or a_time or old.verb not in known().many) or old.indefinite:
            return Verdict.MAY_DIFFER if Slot.WHAT not in contested else None
    left_over = [token for token in was if token.slot not in contested and token.slot in _FIGURES | {Slot.PLACE}]
    return Verdict.IN_PART if left_over else Verdict.CHANGED


def _values(tokens: list[Token], d: Difference) -> list[Token]:
    values = [token for token in tokens if token.slot is not Slot.SUBJECT]
    if d.new.tells_of_change:
        values = [t for t in values if t.key not in ("today", "yesterday", "onli") and t.slot is not Slot.REASON]
    if d.topic or d.rivals():
        values = [t for t in values if t.slot is not Slot.VERB or d.rivals() or t.key not in known().labels | {"live"}]
    return telling(values) or values


def _same_attribute(d: Difference) -> bool:
    """Whether their verbs ask the same question of the subject."""
    old, new = d.old.verb, d.new.verb
    if old == new or (old in d.shared and (new in d.shared or new in LIGHT or not new)):
        return True
    if keys(d.dropped + d.added) & known().feelings:
        return False
    slight = LIGHT | {""} | (known().labels - known().deeds) | ({"live"} if Cue.CHANGED in d.new.cues else set())
    if not new and d.new.tells_of_change and slots(telling(d.dropped)) == slots(telling(d.added)) == {Slot.AMOUNT}:
        return old in known().labels | {"be"} or bool(d.topic)
    if d.new.tells_of_change and d.topic:
        return old in slight | known().labels or new in slight | known().labels
    return (bool(d.topic) and {old, new} <= slight) or ({old, new} == {"be", "work"} and _both_jobs(d))


def _is_single(d: Difference, slot: Slot, was: list[Token], now: list[Token]) -> bool:
    old = d.old
    if slot is Slot.AMOUNT:
        return bool(d.topic) or (old.verb == "be" and d.new.verb in ("be", "") and not d.added[1:])
    if old.of_a_person:
        a_station = d.topic & known().stations and old.verb in ("be", "go", "wear") and slot in _THINGS
        a_job = slot is Slot.WHAT and (old.verb == "work" or _both_jobs(d)) and d.new.tells_of_change
        an_object = slot is Slot.PLACE and old.verb in ("keep", "put", "leav") and old.indefinite
        return bool(a_station or a_job or (slot in known().single.get(old.verb, ()) and not an_object))
    if keys(old.subject) & known().several and not keys(old.subject) & {"best", "favorit"} and slot is Slot.WHAT:
        return _names_one_thing(d) and old.subject[-1].key not in known().several
    if slot in (Slot.CLOCK, Slot.DAY) or slot in known().single.get(old.verb, ()):
        return True
    if old.verb not in ("be", "keep", "name", "go", "") or slot not in _THINGS:
        return False
    named = all(any(token.proper for token in side) for side in (was, now))
    return slot in (Slot.PLACE, Slot.WITH) or (slot is Slot.WHAT and (named or _names_one_thing(d)))


def _names_one_thing(d: Difference) -> bool:
    """As "the wifi password" does, and "the shed" does not: it can be damp, and locked too."""
    subject = [token.key for token in d.old.subject if not token.person]
    marked = "favorit" in subject or (bool(subject) and subject[-1] in known().attributes)
    plain = all(token.proper or token.noun for token in d.dropped + d.added)
    return marked and plain and d.old.verb == d.new.verb == "be"


def _both_jobs(d: Difference) -> bool:
    return all(keys(side) & known().jobs for side in (d.dropped, d.added))


def _could_fill(token: Token, slot: Slot, d: Difference) -> bool:
    """What something has changed "to" can be any sort of value, so long as it is the same sort."""
    if token.slot is slot or (token.slot in _FIGURES and slot in _FIGURES and _is_bare_figure(token, slot, d)):
        return True
    target = Cue.CHANGED in d.new.cues and (token.link in ("to", "for", "into") or d.new.verb == "live")
    return target and token.slot in _THINGS and slot in _THINGS


def _is_bare_figure(token: Token, slot: Slot, d: Difference) -> bool:
    was_one = any(t.slot is slot and t.key[0].isdigit() for t in d.dropped)
    return was_one and token.key[0].isdigit() and Slot.AMOUNT in (slot, token.slot)


def _leaves_it_behind(d: Difference) -> bool:
    """Whether the old value is what the new claim has changed from: "swapped the van for a bike"."""
    if Cue.CHANGED not in d.new.cues or keys(d.dropped) & known().feelings:
        return False
    if any(token.slot is Slot.SUBJECT and token.key not in d.beside for token in telling(d.dropped)):
        return False
    value = {t.key for t in telling(d.old.tokens) if t.slot in _THINGS - {Slot.PURPOSE} | _FIGURES and not t.aside}
    left = {token.key for token in d.new.tokens if token.link == "from"}
    if Cue.SWAPPED in d.new.cues and all(token.link for token in d.added) and d.old.verb in known().owning:
        left |= {token.key for token in d.new.tokens if token.link in ("", "in") and token.slot is not Slot.SUBJECT}
    return bool(value & left and d.added)


def _in_anothers_place(d: Difference) -> bool:
    """As in "Raj does the school run now", after "Ines does the school run"."""
    only_who = all(token.person and token.slot is Slot.SUBJECT for token in d.dropped + d.added)
    return only_who and d.new.tells_of_change and len(d.topic) > 1 and d.old.verb not in known().feelings
