"""The verdict on two statements, from the verdicts on their claims."""

from hearthkeep.language.change.claims import Claim
from hearthkeep.language.change.difference import Difference, slots, telling
from hearthkeep.language.change.guessing import guess
from hearthkeep.language.change.lexicon import Cue
from hearthkeep.language.change.moods import Mood
from hearthkeep.language.change.repeats import repeats
from hearthkeep.language.change.reversals import affirmation, denial, ending
from hearthkeep.language.change.statements import Statement
from hearthkeep.language.change.tokens import Slot
from hearthkeep.language.change.values import new_value
from hearthkeep.language.change.verdicts import Bearing, Verdict

# With more words than this left unmentioned, a claim holds more than the one fact that changed.
_LONG = 5

_Table = list[list[Difference]]


def compare(earlier: Statement, later: Statement) -> Verdict | None:
    """None when the two simply stand side by side."""
    table = _differences(earlier, later)
    verdict = _by_rule(earlier, later, table)
    if verdict in (None, Verdict.MAY_DIFFER) and (question := _open_question(earlier, later, table)):
        d, others = question
        return _with_care(d, guess(d, others)) or verdict
    return verdict


def open_question(earlier: Statement, later: Statement) -> tuple[Difference, list[Claim]] | None:
    """For a note of one claim: how the nearest new claim differs from it, and the other new claims."""
    return _open_question(earlier, later, _differences(earlier, later))


def by_rule(earlier: Statement, later: Statement) -> Verdict | None:
    return _by_rule(earlier, later, _differences(earlier, later))


def _differences(earlier: Statement, later: Statement) -> _Table:
    beside = later.keys
    return [[Difference(old, new, beside) for new in later.claims] for old in earlier.claims]


def _open_question(earlier: Statement, later: Statement, table: _Table) -> tuple[Difference, list[Claim]] | None:
    if len(earlier.claims) != 1 or not later.claims or later.secrets or earlier.secrets:
        return None
    d = max(table[0], key=lambda d: (not d.new.denies, len(d.shared)))
    return (d, [claim for claim in later.claims if claim is not d.new]) if d.shared else None


def _by_rule(earlier: Statement, later: Statement, differences: _Table) -> Verdict | None:
    spelt_alike = later.secrets <= earlier.secrets
    if (earlier.heard, earlier.people) == (later.heard, later.people) and spelt_alike:
        return Verdict.IDENTICAL
    if not (earlier.claims and later.claims):
        return None
    table = [[_judge(d) for d in row] for row in differences]
    if all(Verdict.REWORDED in column for column in zip(*table, strict=True)):
        return Verdict.REWORDED if spelt_alike else Verdict.MAY_DIFFER
    found = [verdict for row in table for verdict in row if verdict and verdict.bearing is not Bearing.SAME]
    replacing = [verdict for verdict in found if verdict.bearing is Bearing.REPLACES]
    if not replacing:
        return found[0] if found else None
    all_covered = all(any(verdict and verdict.bearing is not Bearing.DOUBTFUL for verdict in row) for row in table)
    return replacing[0] if all_covered else Verdict.IN_PART


def _judge(d: Difference) -> Verdict | None:
    if not d.shared or Cue.UNCHANGED in d.new.cues:
        return None
    over = ending(d) if _can_end(d) else None
    if not over and repeats(d):
        return Verdict.REWORDED
    return _with_care(d, over or _disagreement(d))


def _with_care(d: Difference, verdict: Verdict | None) -> Verdict | None:
    """A replacement becomes a doubt where more than the changed fact would go, or someone's health is at stake."""
    if verdict is None or verdict.bearing is not Bearing.REPLACES:
        return verdict
    if len(telling(d.dropped)) > _LONG or (d.old.lists and _spares_part_of_a_list(d)):
        return Verdict.IN_PART
    if _are_two_events(d):
        return Verdict.MAY_DIFFER
    if d.old.of_health and not _outright(d, verdict):
        return Verdict.HEALTH
    return verdict


def _are_two_events(d: Difference) -> bool:
    """A change made to one thing in one year is not undone by a change to another thing in another."""
    differ_in_both = all({token.is_time for token in side} == {True, False} for side in (d.dropped, d.added))
    return Cue.CHANGED in d.old.cues and Cue.CORRECTED not in d.new.cues and differ_in_both


def _disagreement(d: Difference) -> Verdict | None:
    old, new = d.old, d.new
    if not _comparable(old, new):
        return None
    if old.denies == new.denies:
        return None if old.denies else new_value(d)
    return denial(d) if new.denies else affirmation(d)


def _can_end(d: Difference) -> bool:
    """A past event can end a state. It ends a to-do or another event only if it names the same thing."""
    open_ended = d.old.mood is Mood.FACT or (d.old.mood is not Mood.OCCASION and bool(d.things))
    return open_ended and Cue.ENDED not in d.old.cues and d.new.mood in (Mood.FACT, Mood.PAST)


def _comparable(old: Claim, new: Claim) -> bool:
    """A fact gives way to a later fact. An event or a plan gives way only when it is put right or called off."""
    if old.mood is Mood.FACT:
        return new.mood is Mood.FACT or (new.mood is Mood.PAST and old.denies and Cue.NOW in new.cues)
    if old.mood is Mood.PAST:
        return new.mood is Mood.PAST and Cue.CORRECTED in new.cues
    return new.mood in (old.mood, Mood.FACT) and (new.tells_of_change or (new.denies and new.mood is old.mood))


def _spares_part_of_a_list(d: Difference) -> bool:
    """As "Tom has quit tennis" spares the football of "Tom plays football and tennis"."""
    spared = telling(d.dropped)
    if d.new.denies or not d.added:
        return bool(spared)
    return not d.new.lists and len(spared) > 1


def _outright(d: Difference, verdict: Verdict) -> bool:
    """A health fact goes only on a denial, a stop, a named swap, or a new dose of the same medicine."""
    swapped = any(token.link == "from" and token.key in d.shared for token in d.new.tokens)
    gone = telling(d.dropped)
    a_new_dose = slots(gone) == {Slot.AMOUNT} and all(token.key[0].isdigit() for token in gone)
    return verdict in (Verdict.ENDED, Verdict.REVERSED) or swapped or a_new_dose
