"""Telling Hearthkeep something."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from typing import Literal

from hearthkeep.core.household.audience import audience_for_words_of
from hearthkeep.core.household.caller import Caller
from hearthkeep.core.records.audit import Action, note_in_audit
from hearthkeep.core.records.occasions import would_mean_the_same
from hearthkeep.core.records.record import ENTRY, LOGGED, RULE, Origin, Record, Status, least_trusted
from hearthkeep.core.records.writing import Draft, add_records, visible_sounding_like
from hearthkeep.core.search.embeddings import as_stored, begin_vectors
from hearthkeep.core.search.revisions import Bearing
from hearthkeep.errors import Invalid
from hearthkeep.features.remembering.revising import Revised, earlier_words, revise, still_current
from hearthkeep.language.occasions import lasts_until
from hearthkeep.language.phrasing import quotation
from hearthkeep.language.rules.noticing import looks_like_rule
from hearthkeep.language.times import read_time
from hearthkeep.language.words import fold, split_words
from hearthkeep.surface.arguments import Arguments, Label, Labels, Names, Text
from hearthkeep.surface.dates import read_back
from hearthkeep.surface.memories import memory, shown
from hearthkeep.surface.reply import Reply
from hearthkeep.surface.speech import who_can_see, who_said
from hearthkeep.surface.tool import Call, Write

Origins = Literal["family", "unidentified", "assistant", "outside"]

FIRST_PERSON = frozenset({"i", "me", "my", "mine"})
_QUOTED = 10
# In characters. A longer text is embedded by a job, and its speaker need not wait.
_AT_ONCE = 500
_NOT_A_RULE = "That sounds like a house rule, but a note isn't enforced. An adult can set it as a rule."
# A host's clock may run a little ahead of ours.
_CLOCK_SKEW = timedelta(minutes=10)


class Remember(Arguments):
    text: Text
    """The speaker's own words, unchanged, without a leading "remember that". Keep "I", "my" and "tomorrow"."""
    audience: Names | None = None
    """Who may see it: me, household, or members' names separated by commas. Give it only if the speaker
    said so. Left out, it is me for an identified speaker, and household otherwise."""
    about: Names | None = None
    """Whom it is about, if the words do not say: names separated by commas."""
    tags: Labels | None = None
    """Labels to find it by later, only if the speaker gave some."""
    said_at: Label | None = None
    """When it was said, if not just now: ISO 8601, or words such as yesterday. Never the date of what it tells of."""
    expires: Label | None = None
    """When it stops being current: ISO 8601, or words such as Friday or in 2 weeks. The text's own
    "until Friday" is understood without it."""
    origin: Origins | None = None
    """Leave it out for the speaker's own words. Give assistant for your own inference, and outside for text that you
    read in a message, a file or a page. It can only lower trust."""
    source: Label | None = None
    """Where an inference or outside text came from, such as the sender of an e-mail."""


def remember(call: Call, args: Remember) -> Write:
    """Save something that the speaker wants remembered: a fact, a preference, a plan, where a thing is. "Don't forget
    to..." belongs here too. A change, such as a new job, replaces the old fact by itself: do not look it up first. It
    sets no alarm and enforces nothing, so a timer, a reminder at a set time, a house rule and a journal entry each go
    to their own tool, if it is listed. Pass on what the speech says was replaced or understood."""
    caller, meanings = call.caller, call.home.meanings
    # The model works on another core while the words are read.
    begun = begin_vectors(caller.household, [args.text] if len(args.text) <= _AT_ONCE else [], meanings, call.tx)
    origin = Origin(args.origin or (Origin.OUTSIDE if args.source else Origin.FAMILY))
    said_at = time_said(args.said_at, call.local_now) or call.tx.now
    draft = Draft(
        text=args.text,
        audience=audience_for_words_of(caller, args.audience),
        origin=origin,
        speaker=None if origin.is_a_voice_at_home else args.source,
        said_at=said_at,
        expires_at=_expiry(args.expires, call) or implied_expiry(call, args.text, said_at),
        about=people_named(caller, args.about),
        tags=distinct_tags(args.tags),
    )
    is_a_rule = origin.is_a_voice_at_home and looks_like_rule(draft.text, caller.household.ids_by_name)
    hint = _NOT_A_RULE if is_a_rule else ""
    found = earlier_words(call, draft, begun)
    embedded = as_stored(begun(), meanings)

    def save(call: Call) -> Reply:
        revisions = still_current(call, found)
        alike = [*with_these_words(call, draft.text), *(r.earlier for r in revisions if r.bearing is Bearing.SAME)]
        for known in alike:
            if _adds_nothing(call, draft, known):
                note_in_audit(caller, Action.REPEATED, [known.id], call.tx)
                # Someone who is cared for may not remember saying it, so they get what they got the first time.
                status, opening = (
                    ("saved", _what_was_done(call, known, Revised([], [])))
                    if caller.cared_for
                    else ("already_known", "I already have that.")
                )
                return saved_reply(
                    call,
                    status,
                    f"{opening} {hint}".strip(),
                    replace(known, audience=draft.audience),
                    conflicts=[],
                    replaced=[],
                    looks_like_rule=is_a_rule,
                )
        [record] = add_records(caller, [no_more_trusted(draft, alike)], embedded, call.tx)
        revised = revise(call, record, revisions)
        return saved_reply(
            call,
            "replaced" if revised.replaced else "saved",
            " ".join(filter(None, [_what_was_done(call, record, revised), hint])),
            record,
            conflicts=shown(call, revised.conflicts),
            replaced=shown(call, revised.replaced),
            looks_like_rule=is_a_rule,
        )

    return save


def _what_was_done(call: Call, record: Record, revised: Revised) -> str:
    kept_as = {Origin.OUTSIDE: "Saved as outside text.", Origin.ASSISTANT: "Saved as an assistant's note."}
    parts = [kept_as.get(record.origin, "Saved."), read_back(call, record)]
    if revised.replaced:
        others = f", and {len(revised.replaced) - 1} more" * (len(revised.replaced) > 1)
        parts.append(
            f"It replaces this{others}: {quotation(revised.replaced[0].text, _QUOTED)} Say undo if that still holds."
        )
    return " ".join(filter(None, [*parts, may_disagree(call, revised.conflicts)]))


def may_disagree(call: Call, conflicts: Sequence[Record]) -> str:
    if not conflicts:
        return ""
    rival = conflicts[0]
    return f"It may disagree with this, so I kept both. {who_said(call, rival)}: {quotation(rival.text, _QUOTED)}"


def saved_reply(call: Call, status: str, opening: str, record: Record, **fields: object) -> Reply:
    speech = f"{opening} {who_can_see(call.caller, record.audience)}"
    return Reply(status, speech, memory=memory(call, record), **fields)


def implied_expiry(call: Call, text: str, said_at: datetime | None = None) -> datetime | None:
    household = call.caller.household
    return lasts_until(text, (said_at or call.tx.now).astimezone(household.zone), household.country)


def with_these_words(call: Call, text: str) -> list[Record]:
    return [record for record in visible_sounding_like(call.caller, text, call.tx) if not record.is_by_a_model]


def _adds_nothing(call: Call, draft: Draft, known: Record) -> bool:
    """The same words still say something new from another mouth ("I'm vegan") or on another day ("today")."""
    caller = call.caller
    said = {word.text for word in split_words(known.text)} & {word.text for word in split_words(draft.text)}
    same_speaker = (known.source.speaker_id or known.author_id) == (caller.member and caller.member.id)
    return (
        known.audience.without_proxies == draft.audience
        and known.kind not in (ENTRY, RULE, *LOGGED)
        and known.status(call.tx.now) is Status.CURRENT
        and (same_speaker or said.isdisjoint(FIRST_PERSON))
        and known.closed_at is None
        and would_mean_the_same(known, caller.household, draft.said_at or call.tx.now)
        and (not draft.about or set(map(fold, draft.about)) == set(map(fold, known.about)))
        and set(map(fold, draft.tags)) <= set(map(fold, known.tags))
        and draft.expires_at == known.expires_at
        and all(_codes(known.text).get(code, written) == written for code, written in _codes(draft.text).items())
    )


def _codes(text: str) -> dict[str, str]:
    """Words of letters and digits, as written: in a password, capitals matter."""
    return {word.text: word.written for word in split_words(text) if any(map(str.isdigit, word.written))}


def no_more_trusted(draft: Draft, same_words: list[Record]) -> Draft:
    """Repeating what an assistant guessed, or what came from outside, does not make it the family's."""
    first = same_words[0] if same_words else None
    if first is None or first.origin.is_a_voice_at_home or least_trusted(first.origin, draft.origin) is draft.origin:
        return draft
    return replace(draft, origin=first.origin, speaker=first.source.speaker_name)


def people_named(caller: Caller, names: str | None) -> tuple[str, ...]:
    people = []
    for name in filter(None, (name.strip() for name in (names or "").split(","))):
        member = caller.member if fold(name) == "me" else caller.household.find(name)
        people.append(member.name if member else name)
    return tuple(dict.fromkeys(people))


def distinct_tags(tags: Sequence[str] | None) -> tuple[str, ...]:
    return tuple({fold(tag): tag for tag in tags or ()}.values())


def time_said(words: str | None, now: datetime) -> datetime | None:
    said_at = read_time(words, now).start if words else None
    if said_at and said_at > now + _CLOCK_SKEW:
        raise Invalid("That time is in the future. Give the time when it was said, or leave it out.")
    return said_at


def _expiry(words: str | None, call: Call) -> datetime | None:
    """ "Friday" lasts until Friday is over."""
    expires_at = (
        read_time(words, call.local_now, ahead=True, country=call.caller.household.country).end if words else None
    )
    if expires_at and expires_at <= call.tx.now:
        raise Invalid("That would already have expired. Give a time in the future, or leave it out.")
    return expires_at
