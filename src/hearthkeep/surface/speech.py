"""Saying records aloud: their words, who said them and when, and how far they can be relied on."""

from collections.abc import Collection, Sequence

from hearthkeep.core.household.audience import Audience
from hearthkeep.core.household.caller import Assurance, Caller
from hearthkeep.core.household.household import Role
from hearthkeep.core.records.disputes import disputes_over
from hearthkeep.core.records.record import ENTRY, NOTE, Origin, Record, Status
from hearthkeep.core.records.reliance import A_LONG_TIME, rivals, with_rivals
from hearthkeep.core.records.summaries import Purpose, summary_of
from hearthkeep.core.search.profiles import is_vital
from hearthkeep.language.phrasing import listed, quotation, speakable, spoken_day
from hearthkeep.language.words import as_heard, fold
from hearthkeep.surface.dates import when_it_falls
from hearthkeep.surface.tool import Call

SPOKEN_WORDS = 32
_SHORTEST_QUOTATION = 8
_LONGEST_NAME = 6
_ROOM_FOR_ALL_OF_ONE = 80
# No speech has room for more records than this.
_CONSIDERED = 12


def who_can_see(caller: Caller, audience: Audience) -> str:
    names = ["you" if m == caller.member else m.name for m in audience.named_members(caller.household)]
    names.sort(key=lambda name: name != "you")
    if audience.is_household:
        return f"{listed(['Everyone at home', *names])} can see it."
    rooms = [f"{person.name}'s speaker" for person in audience.heard_in_rooms_of(caller.household)]
    return f"Only {listed([*names, *rooms])} can see it."


def only_shared(call: Call) -> str:
    """Added to a miss whether or not a private record exists, so that it gives none away."""
    return "" if call.caller.identified else " Only shared notes can be seen here."


def journal_kept_quiet(call: Call, sentence: str = "Private journals aren't read aloud here.") -> str:
    """Added to a miss in a journal, again whether or not there is anything to keep quiet."""
    member = call.caller.identified
    hushed = member and member.role is not Role.CHILD and call.caller.connection.shared and not member.journal_aloud
    return f" {sentence}" if hushed else ""


def polished(call: Call, purpose: Purpose, records: Sequence[Record]) -> str | None:
    """A model's wording of exactly these records, if one was prepared and none of them is in doubt."""
    summary = summary_of(call.caller, purpose, records, call.tx)
    return f"In a model's words: {speakable(summary)}" if summary else None


def spoken(
    call: Call,
    records: Sequence[Record],
    *,
    wanted: Collection[str] = (),
    room: int = SPOKEN_WORDS,
    evenly: bool = False,
    at_least: int = 1,
    whole: bool = False,
) -> str:
    """Stored words, with who said them and when: those of the first record, and of as many more as there is room for.

    With `evenly`, the room is shared out among them. A record that is in dispute is never said without its rival.
    With `whole`, one that does not fit is left out and not cut short, and what is vital runs over to be said in full.
    """
    # Words that two people both said are spoken once, from the first of them.
    heard = {record.id: (as_heard(record.text), unsaid_subject(record)) for record in records[:_CONSIDERED]}
    firsts = {heard[record.id]: record for record in reversed(records[:_CONSIDERED])}
    distinct = [record for record in records[:_CONSIDERED] if firsts[heard[record.id]] is record]
    disputes = disputes_over(call.caller, distinct, call.tx)
    parts: list[str] = []
    done: set[str] = set()
    last = ""
    for n, record in enumerate(distinct):
        if record.id in done:
            continue
        left = room - len(" ".join(parts).split())
        share = left // (len(distinct) - n) if evenly else left
        if whole and (n > 0 or is_vital(record)):
            share = max(share, _ROOM_FOR_ALL_OF_ONE)
        if rivals(record, disputes):
            pair = with_rivals([record], disputes)[:2]
            said, last = _disagreement(call, pair, share, wanted), ""
            done.update(each.id for each in pair)
        else:
            source = who_said(call, record)
            said = _quoted(call, record, "And" if source == last else source, share, wanted, briefly=evenly)
            last = source
        if n >= at_least and (len(said.split()) > left or (said.endswith("…”") and not evenly and left < 24)):
            break
        parts.append(said)
    return " ".join(parts)


def who_said(call: Call, record: Record) -> str:
    caller, source = call.caller, record.source
    name = " ".join(speakable(source.said_by(caller.household) or "").split()[:_LONGEST_NAME])
    when = spoken_day(caller.household.day_of(source.said_at), call.local_now.date())
    if record.kind == NOTE and (years := (call.tx.now - source.said_at) // A_LONG_TIME) > 0:
        when = f"over {'a year' if years == 1 else f'{years} years'} ago, {when}"
    if record.origin is Origin.OUTSIDE:
        said = f"Outside text{f' from {name}' if name else ''}, saved {when}, says"
    elif record.is_by_a_model:
        said = f"From what was said {when}, a model noted"
    elif record.origin is Origin.ASSISTANT:
        subject = " ".join(speakable(unsaid_subject(record)).split()[:_LONGEST_NAME])
        is_the_caller = caller.member is not None and subject == caller.member.name
        said = f"An assistant noted {when}" + (f", about {'you' if is_the_caller else subject}" if subject else "")
    elif not name:
        said = f"Someone said {when}"
    elif caller.cared_for and caller.cared_for.id == source.speaker_id:
        # They may not remember saying it, and must not be made to notice.
        said = f"A note made {when} says"
    elif source.assurance is Assurance.ASSUMED:
        said = f"Someone in {name}'s room said {when}"
    elif source.assurance is Assurance.CLAIMED:
        told = record.kind in (NOTE, ENTRY)
        said = f"Someone going by {name} said {when}" if told else f"In a conversation {when}, {name} said"
    else:
        said = f"{'You' if caller.member and caller.member.id == source.speaker_id else name} said {when}"
    return said if record.status(call.tx.now) is Status.CURRENT else f"{said}, though it is no longer current"


def unsaid_subject(record: Record) -> str:
    """Whom an assistant's note is about, where its words leave that out: "Is allergic to shrimp"."""
    names = record.about if record.origin is Origin.ASSISTANT and record.kind == NOTE else ()
    return listed([name for name in names if fold(name) not in fold(record.text)])


def _quoted(call: Call, record: Record, lead: str, room: int, wanted: Collection[str], *, briefly: bool) -> str:
    def within(words: int) -> str:
        quoted = quotation(record.text, max(words - len(lead.split()), _SHORTEST_QUOTATION), wanted)
        remark = "That is done." if record.closed_at else when_it_falls(call, record, quoted, briefly=briefly)
        return f"{lead}: {quoted} {remark}".strip()

    said = within(room)
    # Only a long text gives way to the remark: cutting a short one would lose what the remark is about.
    over = len(said.split()) - room
    return within(room - over) if over > 0 and len(record.text.split()) > room else said


def _disagreement(call: Call, pair: Sequence[Record], room: int, wanted: Collection[str]) -> str:
    most = max(room // 3, 12)

    def side(record: Record) -> str:
        quoted = quotation(record.text, most, wanted)
        return f"{who_said(call, record)}: {quoted} {when_it_falls(call, record, quoted)}".strip()

    return " ".join([*map(side, pair), "These disagree."])
