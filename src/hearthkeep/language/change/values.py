"""Whether a claim gives a new value to something that holds one at a time.

A claim is a frame with a value in one slot: "the spare key is in [the shed]". One replaces another only
when the frames agree, so two claims that differ in two places are two facts.
"""

from dataclasses import dataclass

from hearthkeep.language.change.difference import Difference, keys, slots, telling
from hearthkeep.language.change.lexicon import LIGHT, Cue, known
from hearthkeep.language.change.tokens import Slot, Token
from hearthkeep.language.change.verdicts import Verdict

_FIGURES = frozenset({Slot.AMOUNT, Slot.CLOCK, Slot.DAY})
_THINGS = frozenset({Slot.WHAT, Slot.PLACE, Slot.WITH, Slot.PURPOSE})


@dataclass(frozen=True)
class _Contest:
    """The old value and the new one, and the words of either claim that are neither frame nor value."""

    was: list[Token]
    now: list[Token]
    unmentioned: list[Token]
    extra: list[Token]


def new_value(d: Difference) -> Verdict | None:
    if Cue.ALSO in d.new.cues or (d.new.indefinite and not d.old.indefinite):
        return None
    if _leaves_it_behind(d):
        return Verdict.CHANGED
    if not d.same_subject:
        return Verdict.MAY_DIFFER if _takes_anothers_place(d) else None
    if _rules_it_out(d):
        return Verdict.CHANGED if d.new.tells_of_change else Verdict.ONE_AT_A_TIME
    if d.relinked and all(token.key == token.link for token in d.dropped + d.added):
        return Verdict.MAY_DIFFER
    contest = _contest(d)
    if contest.was and _same_attribute(d):
        return _told_change(d, contest) if d.new.tells_of_change else _silent_change(d, contest)
    return Verdict.MAY_DIFFER if contest.was and d.new.tells_of_change and d.things else None


def _silent_change(d: Difference, contest: _Contest) -> Verdict | None:
    """With no word of change, the two must be alike in all but one slot."""
    if Cue.ALSO in d.old.cues or (d.old.indefinite and slots(contest.was) != {Slot.AMOUNT}):
        return None
    two_phrases = d.old.of_a_person and all(len({t.link for t in side}) > 1 for side in (contest.was, contest.now))
    if len(slots(contest.was)) > 1 or two_phrases or (contest.unmentioned and contest.extra):
        return None
    if _is_single(d, contest):
        return Verdict.MAY_DIFFER if contest.unmentioned or contest.extra else Verdict.ONE_AT_A_TIME
    # Swimming on Tuesday and swimming on Thursday may be two lessons, or one that has moved.
    return Verdict.MAY_DIFFER if contest.was[0].is_time and d.topic and not contest.unmentioned else None


def _told_change(d: Difference, contest: _Contest) -> Verdict | None:
    """The new claim says that something has changed. It remains to see whether it is this."""
    if Slot.WHAT in slots(contest.extra) and (contest.unmentioned or not d.things):
        return None
    if not _is_single(d, contest):
        outright = Cue.CHANGED in d.new.cues
        if not (d.things or (d.topic and (outright or slots(contest.was) <= _FIGURES))):
            return None
        adds_one = d.old.verb in known().many and slots(contest.was) & _THINGS
        if d.old.indefinite or (adds_one and not outright):
            return Verdict.MAY_DIFFER if Cue.CORRECTED in d.new.cues or Slot.WHAT not in slots(contest.was) else None
        if slots(contest.was) & _THINGS and not (outright or d.old.verb == d.new.verb != "be"):
            return Verdict.MAY_DIFFER
    if slots(contest.extra) & {Slot.WHAT, Slot.CONDITION}:
        return Verdict.MAY_DIFFER
    return Verdict.IN_PART if slots(contest.unmentioned) - {Slot.PART_OF_DAY} else Verdict.CHANGED


def _contest(d: Difference) -> _Contest:
    dropped, added = _beyond_the_frame(d.dropped, d), _beyond_the_frame(d.added, d)
    was = [old for old in dropped if any(_compete(old, new, d) for new in added)]
    now = [new for new in added if any(_compete(old, new, d) for old in dropped)]
    return _Contest(
        was,
        now,
        unmentioned=[token for token in telling(dropped) if token not in was],
        extra=[token for token in telling(added) if token not in now],
    )


def _beyond_the_frame(tokens: list[Token], d: Difference) -> list[Token]:
    values = [token for token in tokens if token.slot not in (Slot.SUBJECT, Slot.VERB, Slot.REASON)]
    if d.new.tells_of_change:
        values = [token for token in values if token.key not in ("today", "yesterday", "onli")]
    return telling(values) or values


def _compete(old: Token, new: Token, d: Difference) -> bool:
    if old.slot is new.slot:
        return True
    pair = {old.slot, new.slot}
    if pair <= _FIGURES:
        # A bare figure may be an amount, a date or a time of day.
        amount, rest = (old, d.dropped) if old.slot is Slot.AMOUNT else (new, d.added)
        return amount.slot is Slot.AMOUNT and len(rest) == 1 and old.key[0].isdigit() and new.key[0].isdigit()
    if Slot.AMOUNT in pair and pair <= _THINGS | {Slot.AMOUNT}:
        return _names_one_thing(d)
    # What something has changed "to" may be a place, a provider or anything else.
    targets = (t for t, claim in ((old, d.old), (new, d.new)) if Cue.CHANGED in claim.cues)
    return pair <= _THINGS and any(target.link in ("to", "into", "in") for target in targets)


def _same_attribute(d: Difference) -> bool:
    """Whether their verbs ask the same question of the subject."""
    old, new = d.old.verb, d.new.verb
    if keys(d.dropped + d.added) & known().feelings:
        return False
    if old == new or (old in d.shared and (new in d.shared or new in LIGHT or not new)):
        return True
    if {old, new} <= {"be", "work", ""} and (_both_jobs(d) or ("" in (old, new) and "work" not in (old, new))):
        return True
    if not d.things:
        return False
    slight = LIGHT | {""} | (known().labels - known().deeds)
    if Cue.CHANGED in d.new.cues and new in slight | {"live"}:
        return True
    return {old, new} <= slight or (
        d.new.tells_of_change and bool({old, new} & slight) and {old, new} <= slight | known().labels
    )


def _is_single(d: Difference, contest: _Contest) -> bool:
    """Whether the frame has room for only one value."""
    old, contested = d.old, slots(contest.was)
    if contested == {Slot.AMOUNT}:
        return bool(d.topic) or (old.verb == "be" and len(d.dropped) == len(d.added) == 1)
    named = [any(token.proper for token in side) for side in (contest.was, contest.now)]
    if contested <= set(known().single.get(old.verb, ())):
        # One can live in Leeds and in a flat.
        return named[0] == named[1] or (d.new.tells_of_change and old.verb != "live") or Slot.PLACE not in contested
    if old.of_a_person:
        a_station = d.topic & known().stations and old.verb in ("be", "go", "wear") and Slot.WHAT not in contested
        a_job = (old.verb == "work" or _both_jobs(d)) and d.new.tells_of_change and contested <= _THINGS
        return bool((a_station and (all(named) or d.new.tells_of_change)) or a_job)
    if contested <= _FIGURES:
        return len(contested) == 1 or d.new.tells_of_change
    if not {old.verb, d.new.verb} <= {"be", "name", "go", ""} or not contested <= _THINGS | {Slot.AMOUNT}:
        return False
    if contested <= {Slot.PLACE, Slot.WITH} or _names_one_thing(d):
        return True
    return contested == {Slot.WHAT} and all(named) and old.subject[-1].key not in known().several


def _names_one_thing(d: Difference) -> bool:
    """As "the wifi password" does, and "the shed" does not: it can be damp, and locked too."""
    subject = [token.key for token in d.old.subject if not token.person]
    marked = not {"favorit", "best"}.isdisjoint(subject) or (bool(subject) and subject[-1] in known().attributes)
    values = [token for token in d.dropped + d.added if token.slot is Slot.WHAT]
    # "Our plumber is Des" names him. "Our plumber is slow" and "our plumber is a darling" only describe him.
    alike = all(token.proper for token in values) or (subject[-1:] != [] and subject[-1] not in known().holders)
    return marked and alike and keys(d.old.subject) <= keys(d.new.subject) | known().labels


def _rules_it_out(d: Difference) -> bool:
    """As "open" does "closed", with nothing else changed."""
    was, now = telling(d.dropped) or d.dropped, telling(d.added) or d.added
    now = [token for token in now if token.key not in ("again", "onli")]
    rivals = next((each for each in known().rivals if keys(d.dropped) & each and keys(d.added) & each), None)
    if rivals is None or not keys(now) <= rivals | known().labels or len(keys(was) - rivals) > d.new.tells_of_change:
        return False
    of_the_verb = d.old.verb in rivals or d.new.verb in rivals
    if d.old.verb in known().many and not (of_the_verb or (d.new.tells_of_change and d.things)):
        return "onli" in d.new.keys and d.old.verb == d.new.verb
    return (
        bool(d.topic)
        if of_the_verb and d.old.verb in known().many
        else of_the_verb or _same_attribute(d) or not d.new.verb
    )


def _both_jobs(d: Difference) -> bool:
    return all(keys(side) & known().jobs for side in (d.dropped, d.added))


def _leaves_it_behind(d: Difference) -> bool:
    """Whether the old value is what the new claim has changed from: "swapped the van for a bike"."""
    if Cue.CHANGED not in d.new.cues or keys(d.dropped) & known().feelings or not d.added:
        return False
    if any(token.slot is Slot.SUBJECT and token.key not in d.beside for token in telling(d.dropped)):
        return False
    value = keys(t for t in telling(d.old.tokens) if t.slot in _THINGS - {Slot.PURPOSE} | _FIGURES and not t.aside)
    left = keys(token for token in d.new.tokens if token.link == "from")
    if Cue.SWAPPED in d.new.cues and all(token.link for token in d.added) and d.old.verb in known().owning:
        left |= keys(token for token in d.new.tokens if token.link in ("", "in") and not token.person)
    return bool(value & left - known().dating)


def _takes_anothers_place(d: Difference) -> bool:
    """As in "Raj does the school run now", after "Ines does the school run"."""
    only_who = all(token.person and token.slot is Slot.SUBJECT for token in d.dropped + d.added)
    return only_who and d.new.tells_of_change and len(d.topic) > 1 and d.old.verb not in known().feelings
