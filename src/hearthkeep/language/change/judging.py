"""The verdict on two claims."""

from hearthkeep.language.change.claims import Claim, Mood
from hearthkeep.language.change.difference import Difference, slots
from hearthkeep.language.change.lexicon import Cue, known
from hearthkeep.language.change.tokens import TIMES, Slot
from hearthkeep.language.change.verdicts import Bearing, Verdict


def judge(old: Claim, new: Claim) -> Verdict | None:
    d = Difference(old, new)
    if not d.shared:
        return None
    if repeats(d):
        return Verdict.REWORDED
    if new.mood is not old.mood and new.mood is not Mood.FACT:
        return None
    if old.mood is not Mood.FACT and not new.cues & (Cue.CORRECTED | Cue.CHANGED):
        return None
    if old.denies != new.denies:
        return reversal(d)
    return None if old.denies else new_value(d)


def repeats(d: Difference) -> bool:
    old, new = d.old, d.new
    if not new.keys <= old.keys or old.denies != new.denies or old.mood is not new.mood or not d.same_subject:
        return False
    people = [[t.key for t in claim.tokens if t.person and t.key in d.shared] for claim in (old, new)]
    if [*dict.fromkeys(people[0])] != [*dict.fromkeys(people[1])] and d.shared.isdisjoint({"marri", "partner"}):
        return False
    if d.dropped and (old.denies or Slot.CONDITION in slots(d.dropped)):
        return False
    return True


def reversal(d: Difference) -> Verdict | None:
    old, new = d.old, d.new
    if not d.same_subject or not d.topic:
        return None
    if new.denies:
        if d.added:
            return Verdict.MAY_DIFFER if not d.dropped else None
        if old.verb in known().feelings and old.verb not in d.shared:
            return None
        return Verdict.ENDED if Cue.ENDED in new.cues else Verdict.REVERSED
    if d.dropped:
        return None
    return Verdict.REVERSED if not d.added or new.cues else Verdict.MAY_DIFFER


def new_value(d: Difference) -> Verdict | None:
    old, new = d.old, d.new
    if Cue.ALSO in new.cues or not d.same_subject or old.indefinite or new.indefinite:
        return None
    was, now = slots(d.dropped), slots(d.added)
    if not was or not now or Slot.VERB in was & now:
        return None
    told = new.cues & (Cue.NOW | Cue.CHANGED | Cue.CORRECTED)
    if old.verb in known().many and not (was | now) <= {Slot.AMOUNT}:
        return None
    if told and (was & now or not old.of_a_person):
        return Verdict.CHANGED
    if was != now or len(was) > 1:
        return None
    (slot,) = was
    if slot is Slot.AMOUNT or slot in known().single_verbs.get(old.verb, ()):
        return Verdict.ONE_AT_A_TIME
    if not old.of_a_person and (old.verb == "be" or slot in TIMES):
        return Verdict.ONE_AT_A_TIME
    return Verdict.MAY_DIFFER if slot in TIMES else None


def compare(earlier: list[Claim], later: list[Claim]) -> Verdict | None:
    table = [[judge(old, new) for new in later] for old in earlier]
    if later and all(Verdict.REWORDED in column for column in zip(*table, strict=True)) and earlier:
        return Verdict.REWORDED
    found = [v for row in table for v in row if v and v.bearing is not Bearing.SAME]
    replacing = [v for v in found if v.bearing is Bearing.REPLACES]
    if replacing:
        whole = all(any(v and v.bearing is not Bearing.DOUBTFUL for v in row) for row in table)
        return replacing[0] if whole else Verdict.IN_PART
    return found[0] if found else None
