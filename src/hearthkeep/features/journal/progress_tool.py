"""Asking how a child's speaking practice is going, or what keeps coming up in one's own log."""

from datetime import timedelta

from hearthkeep.core.household.household import Member, Role
from hearthkeep.core.records.audit import Action, note_in_audit
from hearthkeep.core.search.patterns import own_patterns
from hearthkeep.features.journal.logs import past_days
from hearthkeep.features.journal.progress import CAVEAT, Progress, progress_of
from hearthkeep.language.phrasing import counted, listed, spoken_day
from hearthkeep.language.words import fold
from hearthkeep.surface.arguments import Arguments, Label
from hearthkeep.surface.patterns import pattern_fields, spoken_patterns
from hearthkeep.surface.reply import Reply
from hearthkeep.surface.speech import journal_kept_quiet
from hearthkeep.surface.tool import Call

_NEW_FOR = timedelta(days=14)
_WORDS_SPOKEN = 3
_WORDS_LISTED = 50


class SpeakingProgress(Arguments):
    person: Label
    """The child's name, or "me"."""


def speaking_progress(call: Call, args: SpeakingProgress) -> Reply:
    """How a child's speaking practice is going, for their guardians: words per answer by the week, and new big words.
    They are practice indicators: never offer them as a diagnosis. For an adult's "me", what keeps coming up in their
    own journal. For what a child said, use recall."""
    caller = call.caller
    member = caller.member if fold(args.person) in ("me", "i", "myself") else caller.household.find(args.person)
    if member and member == caller.identified and member.role is not Role.CHILD:
        return _own_patterns(call)
    progress = progress_of(caller, member, call.tx) if member and member.role is Role.CHILD else None
    if member is None or progress is None or not progress.answers:
        why = "" if caller.identified else " A guardian can ask with their name and PIN."
        return Reply("no_record", f"I have no record of their speaking practice.{why}", memories=[])
    big_words = progress.big_words[:_WORDS_LISTED]
    note_in_audit(caller, Action.READ, {each.record_id for each in big_words}, call.tx)
    return Reply(
        "found",
        _spoken(call, member, progress),
        person=member.name,
        answers=progress.answers,
        relayed=progress.relayed,
        weeks=[vars(week) | {"start": week.start.isoformat()} for week in progress.weeks],
        big_words=[each.word for each in big_words],
        caveat=CAVEAT,
    )


def _spoken(call: Call, child: Member, progress: Progress) -> str:
    today = call.local_now.date()
    first, latest = progress.compared or (None, progress.weeks[-1])
    when = {0: "This week", 1: "Last week"}.get((today - latest.start).days // 7)
    when = when or f"In the week of {spoken_day(latest.start, today).removeprefix('on ')}"
    name = "you" if child == call.caller.member else child.name
    length = f"{when}, {name} used about {counted(round(latest.words_per_answer), 'word', 'words')} an answer"
    if first:
        earlier = counted((latest.start - first.start).days // 7, "week", "weeks")
        length += f". {earlier} earlier, it was {round(first.words_per_answer)}"
    new = [each.word for each in progress.big_words if today - each.first_said <= _NEW_FOR][:_WORDS_SPOKEN]
    return " ".join(filter(None, [f"{length}.", f"New big words: {listed(new)}." if new else "", CAVEAT]))


def _own_patterns(call: Call) -> Reply:
    for days, when in ((7, "this week"), (30, "this month")):
        if patterns := own_patterns(call.caller, past_days(call, days), call.tx):
            return Reply("found", spoken_patterns(patterns, when), patterns=pattern_fields(patterns))
    why = journal_kept_quiet(call) or " It takes three days."
    return Reply("no_record", f"I have no record of a pattern in your journal.{why}", memories=[])
