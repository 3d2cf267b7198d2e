"""Asking Hearthkeep something."""

from collections.abc import Sequence
from datetime import datetime
from typing import Annotated

from pydantic import Field

from hearthkeep.core.records.record import Record
from hearthkeep.core.records.summaries import Purpose
from hearthkeep.core.search.finding import Query
from hearthkeep.core.search.profiles import Profile, is_vital, profile
from hearthkeep.core.search.view import Reach
from hearthkeep.errors import Invalid
from hearthkeep.language.questions import Looks, looks_back
from hearthkeep.language.times import read_time
from hearthkeep.language.words import fold
from hearthkeep.surface.arguments import Arguments, Label, Labels, Names, Sentence
from hearthkeep.surface.memories import shown
from hearthkeep.surface.reply import Reply
from hearthkeep.surface.speech import SPOKEN_WORDS, journal_kept_quiet, only_shared, polished, spoken
from hearthkeep.surface.tool import Call

MAX_LIMIT = 500
_MOST_VITAL = 5


class Recall(Arguments):
    query: Sentence
    """The question, in the speaker's own words. Keep "I", "my" and names as they were said."""
    limit: Annotated[int, Field(ge=1, le=MAX_LIMIT)] = 10
    """The most memories to return."""
    about: Names | None = None
    """Only memories about this person. Leave it out when the query says whom it is about."""
    tags: Labels | None = None
    """Only memories that were saved with all of these tags. Most have none, so never guess one."""
    since: Label | None = None
    """Only what was said from this time on: ISO 8601, or words such as last week. It goes by when something was said,
    and not when it happens: leave "tomorrow" or "next week" in the query."""
    until: Label | None = None
    """Only what was said up to this time."""


def recall(call: Call, args: Recall) -> Reply:
    """Look up what the household has said. Use it before you answer anything about the speaker, their family, friends,
    home or plans ("what's on tomorrow?", "what did Raj say last week?"), and before you advise on food, gifts or
    outings for a named person. The query alone is nearly always enough. It knows nothing of the weather, the news or
    the world. With the status unsure, the memories are only the nearest thing; with no_record, say so and do not
    guess."""
    since, until = period_between(args.since, args.until, call.local_now)
    looks = looks_back(args.query, call.local_now, call.caller.household.country)
    reach = {Looks.AT_THE_PRESENT: Reach.CURRENT, Looks.IN_THE_PAST_TENSE: Reach.LAPSED}.get(looks, Reach.HISTORY)
    tags, history_first = tuple(args.tags or ()), reach is Reach.HISTORY
    query = Query(args.query, args.limit, args.about, tags, since, until, reach, history_first)
    findings = call.home.cold_starts.find(call.caller, query, call.tx)

    wanted = findings.question.terms
    if findings.is_a_list and len(findings.answers) > 1:
        opening = f"I have {'at least ' * (len(findings.answers) == args.limit)}{len(findings.answers)} things."
        status, speech = "found", f"{opening} {spoken(call, findings.answers, at_least=2)}"
    elif findings.answers:
        needed = _never_left_out(findings.to_say)
        status, speech = "found", spoken(call, findings.to_say, wanted=wanted, at_least=needed, whole=needed > 1)
    elif findings.nearby:
        opening, closing = "I have no record of exactly that. The nearest:", only_shared(call)
        room = SPOKEN_WORDS - len(f"{opening}{closing}".split())
        status, speech = (
            "unsure",
            f"{opening} {spoken(call, findings.nearby[:1], wanted=wanted, room=room)}{closing}",
        )
    else:
        status, speech = "no_record", f"I have no record of that.{only_shared(call)}"
    speech += journal_kept_quiet(call) if findings.question.asks_for_entries and not findings.answers else ""
    memories = shown(call, [*findings.answers, *findings.nearby])
    return Reply(status, speech, memories=memories, search=call.home.indexes.mode(call.caller, call.tx))


class KnowAbout(Arguments):
    person: Label
    """A name, a nickname, "me", or a relation such as "my sister". Pets count."""


def know_about(call: Call, args: KnowAbout) -> Reply:
    """All that is remembered about one person, allergies and health first. Use it for "what do you know about...".
    For one particular question, use recall."""
    found = profile(call.caller, args.person, call.home.indexes, call.tx)
    if not found.records:
        return Reply("no_record", f"I have no record of anything about them.{only_shared(call)}", memories=[])
    speech = polished(call, Purpose.PROFILE, found.highlights) or _spoken_profile(call, found)
    member = call.caller.member if fold(args.person) in ("me", "myself") else call.caller.household.find(args.person)
    person, vital = member.name if member else args.person, [record.id for record in found.vital]
    return Reply("found", speech, person=person, vital=vital, memories=shown(call, found.records))


def _spoken_profile(call: Call, found: Profile) -> str:
    speech = spoken(call, found.highlights, at_least=_never_left_out(found.highlights), whole=True)
    unsaid = len(found.records) - speech.count("“")
    return f"{speech} I have {unsaid} more." if unsaid > 0 else speech


def _never_left_out(records: Sequence[Record]) -> int:
    """Speech runs over rather than leave out a second allergy."""
    return max((n for n, record in enumerate(records[:_MOST_VITAL], 1) if is_vital(record)), default=1)


def period_between(first: str | None, last: str | None, now: datetime) -> tuple[datetime | None, datetime | None]:
    since = read_time(first, now).start if first else None
    until = read_time(last, now).last_moment if last else None
    if since and until and since > until:
        raise Invalid("That period ends before it begins. Swap since and until.")
    return since, until
