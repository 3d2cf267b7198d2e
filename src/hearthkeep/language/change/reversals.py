"""Whether a claim denies an earlier one, or tells that it is over."""

from hearthkeep.language.change.difference import Difference, keys, only_a_label, slots, telling
from hearthkeep.language.change.lexicon import CONVERSES, LIGHT, Cue, known
from hearthkeep.language.change.tokens import Slot, Token
from hearthkeep.language.change.verdicts import Verdict


def denial(d: Difference) -> Verdict | None:
    """The new claim denies something. It undoes the old one if it denies that very thing, or more."""
    old, new = d.old, d.new
    ended = Cue.ENDED in new.cues
    if not d.topic or _outlasts(d):
        return None
    narrowing = [token for token in d.added if _narrows(token, d)]
    if ended and not narrowing and _ends_the_value(d):
        return Verdict.ENDED
    if not d.same_subject:
        return Verdict.MAY_DIFFER if ended and not narrowing and old.lists else None
    if narrowing:
        another_thing = slots(narrowing) & slots(telling(d.dropped)) or Slot.VERB in slots(narrowing)
        return None if another_thing and not (ended and d.things - keys(old.subject)) else Verdict.MAY_DIFFER
    if telling(d.dropped) and not _covers_the_rest(d):
        return Verdict.MAY_DIFFER
    return Verdict.ENDED if ended else Verdict.REVERSED


def _ends_the_value(d: Difference) -> bool:
    """As "we've dropped Comcast" does, without saying what Comcast was to us."""
    value = [t for t in d.old.tokens if t.slot in (Slot.WHAT, Slot.WITH) and t.proper and not t.person]
    ours = d.old.opening in ("our", "my", "the") and d.new.opening in ("we", "i") and d.old.verb == "be"
    return ours and bool(value) and keys(value) <= d.shared and all(t.slot is Slot.SUBJECT for t in d.added)


def _covers_the_rest(d: Difference) -> bool:
    """Whether what the denial leaves unsaid is mere detail: the Thursdays of violin, the yellow of a van."""
    objects = keys(token for token in d.old.tokens if token.slot is Slot.WHAT)
    if d.new.of_a_person and not d.old.of_a_person and Cue.PARTED not in d.new.cues:
        # To give up the violin ends a violin lesson at four, and leaves the violin in the loft.
        return any(token.is_time or token.slot is Slot.AMOUNT for token in d.dropped)
    if Slot.WHAT in slots(telling(d.dropped)) and objects.isdisjoint(d.shared):
        return Cue.ENDED in d.new.cues and not d.old.of_a_person
    return d.new.opening not in ("no", "not") or d.new.tells_of_change


def affirmation(d: Difference) -> Verdict | None:
    """The old claim denied something, and the new one says that it is so."""
    dropped = [token for token in telling(d.dropped) if token.key not in known().dating | {"can"}]
    if not (d.same_subject and d.topic) or dropped or (Cue.ENDED in d.old.cues and d.new.verb in known().feelings):
        return None
    added = [token for token in d.added if token.key not in known().dating]
    if slots(added) & slots(d.dropped) and not d.new.tells_of_change:
        return None
    # "Eats nut-free bars now" is no end to "can't eat nuts".
    narrowing = {Slot.VERB, Slot.WHAT} if d.old.verb == "eat" else {Slot.VERB}
    if not telling(added) or (d.new.tells_of_change and narrowing.isdisjoint(slots(telling(added)))):
        return Verdict.REVERSED
    return None if Slot.VERB in slots(added) else Verdict.MAY_DIFFER


def ending(d: Difference) -> Verdict | None:
    """The old claim told of a passing state, such as "broken" or "lent", and the new one of its end."""
    old, new = d.old, d.new
    ended = [old.states[line] for line in new.ends if line in old.states and line not in old.ends]
    if not ended or (new.denies and Cue.ENDED not in new.cues):
        return None
    # The end of one cast is not the end of the braces.
    named = [words for line, words in new.states.items() if line in new.ends]
    if named and set().union(*named).isdisjoint(old.keys) and not d.things:
        return None
    mentioned = d.beside.union(*ended, CONVERSES.values())
    rest = [t for t in d.dropped if t.key not in mentioned and (t.slot is Slot.SUBJECT or telling([t]))]
    rest = [token for token in rest if not only_a_label([token], old)]
    news = _news(d)
    if d.things and old.opening in ("i", "my") and not any(token.person for token in news):
        rest = [token for token in rest if token.key != old.tokens[0].key]
    if Slot.SUBJECT in slots(rest) or (any(t.person for t in rest) and any(t.person for t in news)):
        return None
    objects = [token for token in rest if token.slot is Slot.WHAT and not token.person]
    if objects and old.of_a_person and (not d.things or Slot.WHAT in slots(news)):
        return None
    if old.of_a_person and not d.things and any(t.slot in (Slot.PLACE, Slot.WHAT) and not t.proper for t in news):
        return Verdict.MAY_DIFFER
    another_subject = Slot.SUBJECT in slots(news) and not (new.of_a_person and d.things)
    return Verdict.MAY_DIFFER if another_subject else Verdict.ENDED


def _news(d: Difference) -> list[Token]:
    """What the new claim adds, besides that something is over."""
    over = {key for words in d.new.ends.values() for key in words} | known().dating
    return [token for token in telling(d.added) if token.key not in over]


def _outlasts(d: Difference) -> bool:
    """Whether the old claim says something of the thing that can stay true when the denial is."""
    old, new = d.old, d.new
    if keys(d.dropped) & known().feelings:
        return True
    if Cue.PARTED in new.cues:
        return old.of_a_person and old.verb not in known().owning
    unmentioned = old.verb not in d.shared | d.beside | LIGHT | {"need", "wear", "go"}
    names_only_the_value = new.opening == "not" and not new.verb and not d.added
    return unmentioned and Cue.ENDED not in new.cues and not names_only_the_value


def _narrows(token: Token, d: Difference) -> bool:
    """Whether a word limits the denial, as in "no coffee at night". In "gave it up last year", none does."""
    if token.slot is Slot.SUBJECT or token.key == "can":
        return False
    if token.slot is Slot.VERB:
        of_having = token.key in ("need", "wear") and d.new.tells_of_change
        return not (of_having or (token.key in known().labels and d.old.verb in LIGHT and d.old.of_a_person))
    if Cue.ENDED in d.new.cues and (token.key in known().dating or token.person or token.slot is Slot.REASON):
        return False
    return bool(token.link) or token.is_time or token.key not in known().labels | known().dating
