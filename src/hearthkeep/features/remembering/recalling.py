"""Asking Hearthkeep something."""

from datetime import datetime, timedelta
from typing import Annotated

from pydantic import Field

from hearthkeep.core.records.summaries import Purpose
from hearthkeep.core.search.finding import Query, find
from hearthkeep.core.search.profiles import profile
from hearthkeep.core.search.view import Reach
from hearthkeep.errors import Invalid
from hearthkeep.language.questions import is_about_the_past
from hearthkeep.language.times import read_time
from hearthkeep.surface.arguments import Arguments, Label, Labels, Names, Tidy
from hearthkeep.surface.memories import shown
from hearthkeep.surface.reply import Reply
from hearthkeep.surface.speech import SPOKEN_WORDS, only_shared, polished, spoken
from hearthkeep.surface.tool import Call

MAX_QUERY = 1000
MAX_LIMIT = 500


class Recall(Arguments):
    query: Annotated[str, Field(max_length=MAX_QUERY), Tidy]
    """The question, in the speaker's own words. Keep "I", "my" and names as they were said."""
    limit: Annotated[int, Field(ge=1, le=MAX_LIMIT)] = 10
    """The most memories to return."""
    about: Names | None = None
    """Only memories about this person."""
    tags: Labels | None = None
    """Only memories that have all of these tags."""
    since: Label | None = None
    """Only what was said from this time on: ISO 8601, or words such as last week."""
    until: Label | None = None
    """Only what was said up to this time."""


def recall(call: Call, args: Recall) -> Reply:
    """Look up what the household has said. Use it before you answer anything about the speaker, their family,
    friends, home or plans, and before you advise on food, gifts or outings for a named person. With the
    status unsure, the memories are only the nearest thing; with no_record, say so and do not guess."""
    since = read_time(args.since, call.local_now).start if args.since else None
    until = _last_moment(args.until, call.local_now) if args.until else None
    if since and until and since > until:
        raise Invalid("That period ends before it begins. Swap since and until.")
    reach = Reach.HISTORY if is_about_the_past(args.query) else Reach.CURRENT
    query = Query(args.query, args.limit, args.about, tuple(args.tags or ()), since, until, reach)
    findings = find(call.caller, query, call.home.indexes, call.tx)

    wanted = findings.question.terms
    if findings.answers:
        status, speech = "found", spoken(call, findings.answers, wanted=wanted)
    elif findings.nearby:
        opening, closing = "I have no record of exactly that. The nearest:", only_shared(call)
        room = SPOKEN_WORDS - len(f"{opening}{closing}".split())
        status, speech = (
            "unsure",
            f"{opening} {spoken(call, findings.nearby[:1], wanted=wanted, room=room)}{closing}",
        )
    else:
        status, speech = "no_record", f"I have no record of that.{only_shared(call)}"
    memories = shown(call, [*findings.answers, *findings.nearby])
    return Reply(status, speech, memories=memories, search=call.home.meanings.mode)


class KnowAbout(Arguments):
    person: Label
    """A name, a nickname, "me", or a relation such as "my sister". Pets count."""


def know_about(call: Call, args: KnowAbout) -> Reply:
    """All that is remembered about one person, health first. Use it for "what do you know about...".
    For one particular question, use recall."""
    found = profile(call.caller, args.person, call.home.indexes, call.tx)
    if not found.records:
        return Reply("no_record", f"I have no record of anything about them.{only_shared(call)}", memories=[])
    speech = polished(call, Purpose.PROFILE, found.highlights) or spoken(call, found.highlights)
    return Reply("found", speech, memories=shown(call, found.records))


def _last_moment(words: str, now: datetime) -> datetime:
    period = read_time(words, now)
    return max(period.start, period.end - timedelta(microseconds=1))
