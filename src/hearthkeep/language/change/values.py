"""Whether a claim gives a new value to something that holds one at a time.

A claim is a frame with a value in one slot: "the spare key is in [the shed]". One replaces another only
when the frames agree, so two claims that differ in two places are two facts.
"""

from dataclasses import dataclass

from hearthkeep.language.change.attributes import holds_one, names_one_thing, rules_it_out, same_attribute
from hearthkeep.language.change.difference import Difference, keys, slots, telling
from hearthkeep.language.change.lexicon import Cue, known
from hearthkeep.language.change.tokens import FIGURES, THINGS, Slot, Token
from hearthkeep.language.change.verdicts import Verdict


@dataclass(frozen=True)
class _Contest:
    """The old value and the new one, and the words of either claim that are neither frame nor value."""

    was: list[Token]
    now: list[Token]
    unmentioned: list[Token]
    extra: list[Token]


def new_value(d: Difference) -> Verdict | None:
    if Cue.ALSO in d.new.cues or (d.new.indefinite and not d.old.indefinite) or _is_one_more(d):
        return None
    if _leaves_it_behind(d) or _is_over(d) or _names_a_new_holder(d):
        return Verdict.CHANGED
    if not d.same_subject:
        return Verdict.MAY_DIFFER if _takes_anothers_place(d) else None
    if rules_it_out(d):
        return Verdict.CHANGED if d.new.tells_of_change else Verdict.ONE_AT_A_TIME
    if d.relinked and all(token.key == token.link for token in d.dropped + d.added):
        return Verdict.MAY_DIFFER
    contest = _contest(d)
    if contest.was and same_attribute(d):
        return _told_change(d, contest) if d.new.tells_of_change else _silent_change(d, contest)
    to_what_unsaid = Cue.CHANGED in d.new.cues and d.dropped and not d.added
    return Verdict.MAY_DIFFER if (contest.was or to_what_unsaid) and d.new.tells_of_change and d.things else None


def _is_one_more(d: Difference) -> bool:
    """To have a new coat is not to have lost the old one."""
    return Cue.NEW in d.new.cues and d.old.verb == d.new.verb == "have" and not d.topic & known().attributes


def _silent_change(d: Difference, contest: _Contest) -> Verdict | None:
    """With no word of change, the two must be alike in all but one slot."""
    if Cue.ALSO in d.old.cues or (d.old.indefinite and slots(contest.was) != {Slot.AMOUNT}):
        return None
    two_phrases = d.old.of_a_person and all(len({t.link for t in side}) > 1 for side in (contest.was, contest.now))
    if len(slots(contest.was)) > 1 or two_phrases or (contest.unmentioned and contest.extra):
        return None
    if holds_one(d, contest.was, contest.now):
        return Verdict.MAY_DIFFER if contest.unmentioned or contest.extra else Verdict.ONE_AT_A_TIME
    # Swimming on Tuesday and swimming on Thursday may be two lessons, or one that has moved.
    return Verdict.MAY_DIFFER if contest.was[0].is_time and d.topic and not contest.unmentioned else None


def _told_change(d: Difference, contest: _Contest) -> Verdict | None:
    """The new claim says that something has changed. It remains to see whether it is this."""
    if Slot.WHAT in slots(contest.extra) and (contest.unmentioned or not d.things):
        return None
    contested, outright = slots(contest.was), Cue.CHANGED in d.new.cues
    if not holds_one(d, contest.was, contest.now):
        if not (d.things or (d.topic and (outright or contested <= FIGURES | {Slot.PART_OF_DAY}))):
            return None
        # "Plays the drums now" may be one more instrument. "Has the drums on Fridays now" is a new day.
        of_a_source = (d.old.verb != "get" or not d.old.subject) and all(
            token.link == "from" for token in contest.was + contest.now
        )
        of_a_thing = bool(contested & THINGS) and not (outright or of_a_source)
        if d.old.indefinite or (of_a_thing and d.old.verb in known().many):
            return Verdict.MAY_DIFFER if Cue.CORRECTED in d.new.cues or Slot.WHAT not in contested else None
        if of_a_thing and (d.old.verb != d.new.verb or d.old.verb == "be"):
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
        values = [token for token in values if token.key not in known().stress]
    return telling(values) or values


def _compete(old: Token, new: Token, d: Difference) -> bool:
    if old.slot is new.slot:
        return True
    pair = {old.slot, new.slot}
    if pair <= FIGURES:
        # A bare figure may be an amount, a date or a time of day.
        amount, rest = (old, d.dropped) if old.slot is Slot.AMOUNT else (new, d.added)
        return amount.slot is Slot.AMOUNT and len(rest) == 1 and old.key[0].isdigit() and new.key[0].isdigit()
    if Slot.AMOUNT in pair and pair <= THINGS | {Slot.AMOUNT}:
        return names_one_thing(d)
    # What something has changed "to" may be a place, a provider or anything else.
    targets = (t for t, claim in ((old, d.old), (new, d.new)) if Cue.CHANGED in claim.cues)
    return pair <= THINGS and any(target.link in ("to", "into", "in") for target in targets)


def _leaves_it_behind(d: Difference) -> bool:
    """Whether the old value is what the new claim has changed from: "swapped the van for a bike"."""
    if Cue.CHANGED not in d.new.cues or keys(d.dropped) & known().feelings or not d.added:
        return False
    if any(token.slot is Slot.SUBJECT and token.key not in d.beside for token in telling(d.dropped)):
        return False
    value = keys(t for t in telling(d.old.tokens) if t.slot in THINGS - {Slot.PURPOSE} | FIGURES and not t.aside)
    left = keys(token for token in d.new.tokens if token.link == "from")
    if Cue.SWAPPED in d.new.cues and all(token.link for token in d.added) and d.old.verb in known().owning | {"do"}:
        left |= keys(token for token in d.new.tokens if token.link in ("", "in") and not token.person)
    return bool(value & left - known().dating)


def _is_over(d: Difference) -> bool:
    """As being in Spain is when one is "back from Spain", and needing armbands when one swims "without" them now."""
    place, thing = ({t.key for t in d.old.tokens if t.slot in kind} for kind in ({Slot.PLACE}, {Slot.WHAT, Slot.WITH}))
    left, lacked = ({t.key for t in d.new.tokens if t.link == link} for link in ("from", "without"))
    if not d.same_subject or keys(d.dropped) & known().feelings:
        return False
    is_back = keys(d.added) & {"back", "home", "return"} and Slot.CLOCK not in slots(d.added)
    if is_back and place and d.old.verb in ("be", "stay"):
        return place <= left
    return bool(thing) and thing <= lacked and Cue.NOW in d.new.cues and d.old.verb != "have"


def _names_a_new_holder(d: Difference) -> bool:
    """As "we have a new dentist, Dr Roy" does after "our dentist is Dr Pell"."""
    role = keys(d.old.subject)
    if not (d.new.tells_of_change and d.old.verb == "be" and role <= d.shared and d.new.of_a_person):
        return False
    is_a_role = bool(role) and d.old.subject[-1].key in known().holders and keys(d.new.subject) <= role
    return is_a_role and all(side and all(t.proper and not t.is_time for t in side) for side in (d.dropped, d.added))


def _takes_anothers_place(d: Difference) -> bool:
    """As "Raj does the school run now" does after "Ines does the school run", or "we've moved" after "I live"."""
    if not d.new.tells_of_change or d.old.verb in known().feelings:
        return False
    if {d.old.opening, d.new.opening} == {"i", "we"} and d.old.verb == d.new.verb:
        return d.old.verb in known().single
    return len(d.topic) > 1 and all(token.person and token.slot is Slot.SUBJECT for token in d.dropped + d.added)
