"""Recaps of a period, and a reflection on a day."""

from collections.abc import Sequence
from datetime import timedelta
from typing import Any

from hearthkeep.core.records.record import recency
from hearthkeep.core.records.summaries import Purpose
from hearthkeep.core.search.patterns import own_patterns
from hearthkeep.core.search.recaps import Theme, recap_of
from hearthkeep.features.remembering.follow_ups import open_follow_ups
from hearthkeep.language.phrasing import counted, listed, upper_first
from hearthkeep.language.times import Period, read_time
from hearthkeep.surface.arguments import Arguments, Label
from hearthkeep.surface.memories import shown
from hearthkeep.surface.patterns import pattern_fields, spoken_patterns
from hearthkeep.surface.reply import Reply
from hearthkeep.surface.speech import only_shared, polished, spoken
from hearthkeep.surface.tool import Call

# A minute, at an unhurried pace.
RECAP_WORDS = 130
_LISTED = 100
_THEMES_NEED = timedelta(days=7)


class SummarizePeriod(Arguments):
    period: Label
    """Such as today, last week, March, the past 10 days, or 2026-03-01 to 2026-03-07."""


def summarize_period(call: Call, args: SummarizePeriod) -> Reply:
    """A spoken recap, of a minute at most, of what was said in a day, a week, a month or any other period.
    For what is coming up, use recall."""
    period = _read_period(call, args.period)
    recap = recap_of(call.caller, period, call.home.indexes, call.tx)
    fields = {"period": _as_field(period), "count": recap.count, "themes": _as_fields(recap.themes)}
    if not recap.count:
        to_come = period.start > call.tx.now
        speech = "That is still to come. Ask me what is on then." if to_come else "I have no record from then."
        return Reply("no_record", f"{speech}{only_shared(call)}", memories=[], **fields)
    patterns = own_patterns(call.caller, period, call.tx)
    fields["patterns"] = pattern_fields(patterns)
    kept_coming_up = f"{spoken_patterns(patterns, 'in that time')} {_spoken_themes(call, recap.themes)}".strip()
    opening = f"I have {counted(recap.count, 'memory', 'memories')} from then. {kept_coming_up}".strip()
    room = RECAP_WORDS - len(opening.split())
    told = polished(call, Purpose.RECAP, recap.highlights) or spoken(call, recap.highlights, room=room, evenly=True)
    others = [record for record in recap.records if record not in recap.highlights]
    records = sorted([*recap.highlights, *others[len(recap.highlights) - _LISTED :]], key=recency)
    return Reply("found", f"{opening} {told}", memories=shown(call, records), **fields)


class Reflect(Arguments):
    date: Label | None = None
    """The day to look back on. Left out, it is today."""


def reflect(call: Call, args: Reflect) -> Reply:
    """Look back on a day: what was said, what kept coming up in the week to then, and which follow-ups, such
    as "I need to call the dentist", are still open. Use it also for "what do I still have to do?"."""
    caller, indexes, tx = call.caller, call.home.indexes, call.tx
    period = _read_period(call, args.date or "today")
    day = recap_of(caller, period, indexes, tx)
    week = Period(min(period.start, period.end - _THEMES_NEED), period.end)
    themes, patterns = recap_of(caller, week, indexes, tx).themes, own_patterns(caller, week, tx)
    to_do = [record for record in open_follow_ups(call) if record.source.said_at < period.end][:_LISTED]
    follow_ups = shown(call, to_do)
    fields = {"period": _as_field(period), "themes": _as_fields(themes), "follow_ups": follow_ups}
    fields["patterns"] = pattern_fields(patterns)
    if not (day.count or to_do or patterns):
        speech = f"I have no record from then, and no follow-ups are open.{only_shared(call)}"
        return Reply("no_record", speech, memories=[], **fields)
    news = [record for record in day.highlights if record not in to_do]
    parts = [
        spoken(call, news, room=RECAP_WORDS // 2 - 10, evenly=True),
        spoken_patterns(patterns, "in the week" if args.date else "this week"),
        _spoken_themes(call, themes),
        f"{counted(len(to_do), 'follow-up is', 'follow-ups are')} open." if to_do else "No follow-ups are open.",
        spoken(call, to_do, room=RECAP_WORDS // 2 - 15),
    ]
    listed_already = {record.id for record in to_do}
    others = [record for record in day.records if record.id not in listed_already][-_LISTED:]
    return Reply("found", " ".join(filter(None, parts)), memories=follow_ups + shown(call, others), **fields)


def _read_period(call: Call, words: str) -> Period:
    """A moment stands for its day: "three days ago" is not one instant."""
    period = read_time(words, call.local_now, country=call.caller.household.country)
    if period.start < period.end:
        return period
    return read_time(call.caller.household.day_of(period.start).isoformat(), call.local_now)


def _spoken_themes(call: Call, themes: Sequence[Theme]) -> str:
    """Someone who is cared for is never told how often they brought a thing up."""
    counts = [f"{theme.word} {'came up ' * (n == 0)}{theme.count} times" for n, theme in enumerate(themes)]
    return f"{upper_first(listed(counts))}." if themes and not call.caller.cared_for else ""


def _as_field(period: Period) -> dict[str, str]:
    return {"start": period.start.isoformat(timespec="seconds"), "end": period.end.isoformat(timespec="seconds")}


def _as_fields(themes: Sequence[Theme]) -> list[dict[str, Any]]:
    return [{"word": theme.word, "count": theme.count} for theme in themes]
