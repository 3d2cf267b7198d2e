"""Putting a memory right, and saying who may see it."""

from dataclasses import replace
from datetime import datetime

from hearthkeep.core.household.audience import audience_from
from hearthkeep.core.records.lineage import all_versions
from hearthkeep.core.records.occasions import would_mean_the_same
from hearthkeep.core.records.reading import visible_record
from hearthkeep.core.records.record import ENTITY, ENTRY, RELATION, Origin, Record, Status, least_trusted
from hearthkeep.core.records.rights import check_is_only_words, is_own, may_correct
from hearthkeep.core.records.sharing import change_audience
from hearthkeep.core.records.writing import Draft, add_record
from hearthkeep.core.search.revisions import Bearing
from hearthkeep.errors import Invalid, NotAllowed
from hearthkeep.features.remembering.revising import earlier_words, held_for_review, keep_both, still_current
from hearthkeep.features.remembering.telling import (
    FIRST_PERSON,
    Origins,
    implied_expiry,
    may_disagree,
    no_more_trusted,
    people_named,
    saved_reply,
    with_these_words,
)
from hearthkeep.language.occasions import days_named
from hearthkeep.language.words import as_heard, split_words
from hearthkeep.surface.arguments import Arguments, Label, Names, Text
from hearthkeep.surface.dates import read_back
from hearthkeep.surface.memories import shown
from hearthkeep.surface.reply import Reply
from hearthkeep.surface.tool import Call, Write


class Correct(Arguments):
    memory_id: Label
    """The id of the memory, from an earlier result."""
    text: Text
    """What it should say instead, in full."""
    about: Names | None = None
    """Whom it is about, if that was wrong: names separated by commas."""
    origin: Origins | None = None
    """As for remember, when the new words are not the speaker's."""


def correct(call: Call, args: Correct) -> Write:
    """Put right one memory that the speaker says is wrong: "no, it's 4471". The new words replace it for the same
    audience, and the old ones stay as history. Find its id with recall. For news of a change, such as a move, use
    remember."""
    found = earlier_words(call, _correction(call, args))

    def save(call: Call) -> Reply:
        draft = _correction(call, args)
        if call.caller.acted_for and draft.replaces:
            record = add_record(call.caller, replace(draft, replaces=None), call.tx)
            held_for_review(call, record, draft.replaces)
            return saved_reply(call, "saved", "Saved.", record, conflicts=[])
        record = add_record(call.caller, draft, call.tx)
        # Only the memory that was named is replaced. Any other that the new words go against is kept.
        conflicts = [each.earlier for each in still_current(call, found) if each.bearing is not Bearing.SAME]
        for earlier in conflicts:
            keep_both(record, earlier, call.tx)
        said = filter(None, ["Corrected.", read_back(call, record), may_disagree(call, conflicts)])
        return saved_reply(call, "saved", " ".join(said), record, conflicts=shown(call, conflicts))

    return save


class SetAudience(Arguments):
    memory_id: Label
    """The id of the memory, from an earlier result."""
    audience: Names
    """Everyone who is to see it from now on: me, household, or members' names separated by commas."""


def set_audience(call: Call, args: SetAudience) -> Write:
    """Change who may see a memory, when the speaker asks to share it or to make it private. Find its id with recall."""
    record = newest_version(call, args.memory_id)
    wider = audience_from(call.caller, args.audience)
    # Whoever spoke later could not see this memory, so nobody has yet noticed if the two disagree.
    found = earlier_words(call, Draft(record.text, wider, about=record.about)) if is_own(call.caller, record) else []
    unnoticed = [each for each in found if each.earlier.number > record.number and each.bearing is not Bearing.SAME]

    def save(call: Call) -> Reply:
        record = newest_version(call, args.memory_id)
        changed = change_audience(call.caller, record, wider, call.tx)
        conflicts = [
            each.earlier for each in still_current(call, unnoticed) if each.earlier.audience != record.audience
        ]
        for other in conflicts:
            keep_both(changed, other, call.tx)
        return saved_reply(call, "saved", f"Done. {may_disagree(call, conflicts)}".strip(), changed)

    return save


def newest_version(call: Call, memory_id: str) -> Record:
    record = visible_record(call.caller, memory_id, call.tx)
    if record.replaced_by:
        raise Invalid("That memory has been corrected since. Look it up again, and use the newer one.")
    return record


def _correction(call: Call, args: Correct) -> Draft:
    old = newest_version(call, args.memory_id)
    check_is_only_words(old)
    if old.kind == ENTRY:
        raise Invalid("A journal entry stays as it was said. You can forget it, or add another.")
    if old.kind in (ENTITY, RELATION):
        raise Invalid("That is a name or a link in an assistant's graph. You can forget it, but not reword it.")
    if not may_correct(call.caller, all_versions(old, call.tx)):
        raise NotAllowed("Only the member who said that, or a child's guardian, can correct it. You can add a note.")
    # Retyping does not launder: outside text stays outside, and an unchanged guess stays a guess.
    keeps_origin = old.origin is Origin.OUTSIDE or (
        old.origin is Origin.ASSISTANT and as_heard(old.text) == as_heard(args.text)
    )
    said_at = old.source.said_at if _keeps_its_days(call, old, args) else None
    draft = Draft(
        text=args.text,
        audience=old.audience.including(call.caller.member, call.caller.household),
        origin=least_trusted(old.origin if keeps_origin else Origin.FAMILY, Origin(args.origin or Origin.FAMILY)),
        speaker=old.source.speaker_name if keeps_origin else None,
        about=people_named(call.caller, args.about) or _still_about(call, old, args.text),
        tags=old.tags,
        ref=old.ref,
        said_at=said_at,
        expires_at=implied_expiry(call, args.text, said_at) or _expiry_given(call, old),
        replaces=old,
    )
    draft = no_more_trusted(draft, with_these_words(call, args.text))
    if old.origin.is_a_voice_at_home and not draft.origin.is_a_voice_at_home:
        raise NotAllowed("Those words are not the family's own, so they can't replace what the family said.")
    return draft


def _keeps_its_days(call: Call, old: Record, args: Correct) -> bool:
    """Mending a name in last week's "Dez comes tomorrow" must not move the visit. Saying it all again does."""
    household = call.caller.household
    said_again = as_heard(old.text) == as_heard(args.text) and not args.about
    if said_again or would_mean_the_same(old, household, call.tx.now):
        return False
    then = old.source.said_at.astimezone(household.zone)
    return days_named(old.text, then, household.country) == days_named(args.text, then, household.country)


def _expiry_given(call: Call, old: Record) -> datetime | None:
    """One that came from the old words goes with them."""
    from_its_words = old.expires_at == implied_expiry(call, old.text, old.source.said_at)
    return old.expires_at if old.status(call.tx.now) is Status.CURRENT and not from_its_words else None


def _still_about(call: Call, old: Record, text: str) -> tuple[str, ...]:
    """When a guardian corrects a child's "I like peas", the "I" is still the child."""
    speaker = old.source.said_by(call.caller.household)
    for_another = old.source.speaker_id != (call.caller.member and call.caller.member.id)
    first_person = any(word.text in FIRST_PERSON for word in split_words(text))
    by_a_voice = old.origin.is_a_voice_at_home
    return old.about or ((speaker,) if speaker and by_a_voice and for_another and first_person else ())
