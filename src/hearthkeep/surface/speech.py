"""Saying records aloud: their words, who said them and when, and how far they can be relied on."""

from collections.abc import Collection, Sequence

from hearthkeep.core.household.audience import Audience
from hearthkeep.core.household.caller import Assurance, Caller
from hearthkeep.core.records.record import NOTE, Origin, Record, Status
from hearthkeep.core.records.summaries import Purpose, summary_of
from hearthkeep.language.phrasing import listed, quotation, speakable, spoken_day
from hearthkeep.language.words import as_heard
from hearthkeep.surface.tool import Call

SPOKEN_WORDS = 32
_SHORTEST_QUOTATION = 8
_LONGEST_NAME = 6


def who_can_see(caller: Caller, audience: Audience) -> str:
    names = ["you" if m == caller.member else m.name for m in audience.named_members(caller.household)]
    names.sort(key=lambda name: name != "you")
    if audience.is_household:
        return f"{listed(['Everyone at home', *names])} can see it."
    return f"Only {listed(names)} can see it."


def only_shared(call: Call) -> str:
    """Added to a miss whether or not a private record exists, so that it gives none away."""
    return "" if call.caller.identified else " Only shared notes can be seen here."


def polished(call: Call, purpose: Purpose, records: Sequence[Record]) -> str | None:
    """A model's wording of exactly these records, if one was prepared."""
    summary = summary_of(call.caller, purpose, records, call.tx)
    return f"In a model's words: {speakable(summary.text)}" if summary else None


def spoken(
    call: Call,
    records: Sequence[Record],
    *,
    wanted: Collection[str] = (),
    room: int = SPOKEN_WORDS,
    evenly: bool = False,
) -> str:
    """Stored words, with who said them and when: the first record's, and as many more as there is room for."""
    parts: list[str] = []
    last = ""
    # Words that two people both said are spoken once, from the first of them.
    firsts = {as_heard(record.text): record for record in reversed(records)}
    for record in (record for record in records if firsts[as_heard(record.text)] is record):
        source = _said(call, record)
        lead = "And:" if source == last else f"{source}:"
        left = room - len(" ".join([*parts, lead]).split())
        if parts and left < min(len(record.text.split()), 2 * _SHORTEST_QUOTATION):
            break
        parts += [lead, quotation(record.text, max(left, _SHORTEST_QUOTATION), wanted)]
        last = source
    return " ".join(parts)


def _said(call: Call, record: Record) -> str:
    caller, source = call.caller, record.source
    name = " ".join(speakable(source.said_by(caller.household) or "").split()[:_LONGEST_NAME])
    when = spoken_day(source.said_at.astimezone(caller.household.zone).date(), call.local_now.date())
    if record.origin is Origin.OUTSIDE:
        said = f"Outside text{f' from {name}' if name else ''}, saved {when}, says"
    elif record.origin is Origin.ASSISTANT:
        said = f"An assistant noted {when}"
    elif not name:
        said = f"Someone said {when}"
    elif source.assurance is Assurance.CLAIMED:
        said = (
            f"Someone going by {name} said {when}" if record.kind == NOTE else f"In a conversation {when}, {name} said"
        )
    else:
        said = f"{'You' if caller.member and caller.member.id == source.speaker_id else name} said {when}"
    return said if record.status(call.tx.now) is Status.CURRENT else f"This is no longer current. {said}"
