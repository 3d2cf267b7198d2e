"""Which things hold one value at a time: one lives in one town, and likes any number of them."""

from hearthkeep.language.change.difference import Difference, keys, slots, telling
from hearthkeep.language.change.lexicon import LIGHT, Cue, known
from hearthkeep.language.change.tokens import FIGURES, THINGS, Slot, Token


def same_attribute(d: Difference) -> bool:
    """Whether their verbs ask the same question of the subject."""
    old, new = d.old.verb, d.new.verb
    if keys(d.dropped + d.added) & known().feelings:
        return False
    if old == new or (old in d.shared and (new in d.shared or new in LIGHT or not new)):
        return True
    verbs = {old, new}
    if verbs == {"be", ""} or (verbs <= {"be", "work", ""} and _both_jobs(d)):
        return True
    if not d.things:
        return False
    if d.new.tells_of_change and any(verbs <= matter for matter in known().matters):
        return True
    slight = LIGHT | {""} | (known().labels - known().deeds)
    if Cue.CHANGED in d.new.cues and new in slight | {"live"}:
        return True
    others = verbs - slight
    return not others or (d.new.tells_of_change and len(others) == 1 and others <= known().labels)


def holds_one(d: Difference, was: list[Token], now: list[Token]) -> bool:
    """Whether the old claim has no room for the new value beside its own."""
    old, contested, told = d.old, slots(was), d.new.tells_of_change
    if contested == {Slot.AMOUNT}:
        return bool(d.topic) or (old.verb == "be" and len(d.dropped) == len(d.added) == 1)
    named = [any(token.proper for token in side) for side in (was, now)]
    if contested <= set(known().single.get(old.verb, ())):
        # One can live in Leeds and in a flat.
        if any(token.link == "near" for token in was) != any(token.link == "near" for token in now):
            return False
        return named[0] == named[1] or (told and old.verb != "live") or Slot.PLACE not in contested
    if old.of_a_person:
        a_station = d.topic & known().stations and old.verb in ("be", "go", "wear") and Slot.WHAT not in contested
        a_job = (old.verb == "work" or _both_jobs(d)) and contested <= THINGS and d.new.subject
        return bool((a_station and (all(named) or told)) or (a_job and told))
    if contested <= FIGURES:
        return len(contested) == 1 or told
    if not {old.verb, d.new.verb} <= {"be", "name", "go", ""} or not contested <= THINGS | {Slot.AMOUNT}:
        return False
    if contested <= {Slot.PLACE, Slot.WITH} or names_one_thing(d):
        return True
    return contested == {Slot.WHAT} and all(named) and old.subject[-1].key not in known().several


def names_one_thing(d: Difference) -> bool:
    """As "the wifi password" does, and "the shed" does not: it can be damp, and locked too."""
    subject = [token.key for token in d.old.subject if not token.person]
    if not subject or not keys(d.old.subject) <= keys(d.new.subject) | known().labels:
        return False
    if subject[-1] in known().holders:
        # "Our plumber is Des" names him. "Our plumber is slow" only describes him.
        return all(token.proper for token in d.dropped + d.added if token.slot is Slot.WHAT)
    return subject[-1] in known().attributes or not known().superlatives.isdisjoint(subject)


def rules_it_out(d: Difference) -> bool:
    """As "open" does "closed", with nothing else changed."""
    rivals = next((each for each in known().rivals if keys(d.dropped) & each and keys(d.added) & each), None)
    if rivals is None or keys(telling(d.added)) - rivals - known().stress:
        return False
    if len(keys(telling(d.dropped)) - rivals) > (1 if d.new.tells_of_change else 0):
        return False
    of_the_verb = not rivals.isdisjoint({d.old.verb, d.new.verb})
    if of_the_verb and Slot.CLOCK in slots(d.old.tokens):
        return False
    if d.old.verb not in known().many:
        return of_the_verb or not d.new.verb or same_attribute(d)
    # One can have a red coat and a blue one.
    if of_the_verb:
        return bool(d.topic)
    return d.new.tells_of_change and (bool(d.things) or (d.new.restricts and d.old.verb == d.new.verb))


def _both_jobs(d: Difference) -> bool:
    return all(keys(side) & known().jobs for side in (d.dropped, d.added))
