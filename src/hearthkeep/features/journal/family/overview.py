"""The family at a glance: who shared what this week, and what is going round."""

from dataclasses import dataclass

from hearthkeep.core.household.household import Member
from hearthkeep.features.journal.entries import Entry
from hearthkeep.features.journal.family.hearing import Hearing
from hearthkeep.features.journal.family.hold_ups import held_by_the_guardrail
from hearthkeep.features.journal.radio.preparing import Material, material_for, week_began
from hearthkeep.features.journal.radio.programme import programme_of
from hearthkeep.features.journal.threads.news import thread_fields
from hearthkeep.features.journal.threads.threads import WAITS, answered
from hearthkeep.language.phrasing import counted, listed, quotation
from hearthkeep.surface.arguments import Arguments
from hearthkeep.surface.memories import shown
from hearthkeep.surface.reply import Reply
from hearthkeep.surface.tool import Call


@dataclass(frozen=True)
class Week:
    """One person's entries that everyone may hear, the newest first."""

    member: Member
    entries: list[Entry]

    @property
    def latest(self) -> Entry:
        return min(self.entries, key=lambda entry: entry.follows_up)


def everyones_week(material: Material) -> list[Week]:
    """A screen can be seen over a shoulder, so it is the same whoever asks."""
    call = material.hearing.call
    began = week_began(call)
    entries = [entry for entry in material.entries.values() if entry.record.source.said_at >= began]
    return [Week(m, [entry for entry in entries if entry.author == m]) for m in call.caller.household.at_home]


def show_family(call: Call, args: Arguments) -> Reply:
    """The family at a glance, for a screen or a short answer: who shared something in their journal this week, the
    latest from each, the stories that were answered, and the Word of the Week. For the full recap, use family_radio."""
    material = material_for(Hearing.by_everyone(call))
    weeks = everyones_week(material)
    spoke = [week for week in weeks if week.entries]
    if not spoke:
        none = "Nobody has shared a journal entry with everyone this week. Would you like to tell me about your day?"
        return Reply("no_record", held_by_the_guardrail(call) or none, people=[], threads=[], memories=[])
    latest = dict(zip((w.member for w in spoke), shown(call, [w.latest.record for w in spoke]), strict=True))
    newest = max((week.latest for week in spoke), key=lambda entry: entry.record.source.said_at)
    count = counted(sum(len(week.entries) for week in spoke), "entry", "entries")
    programme = programme_of(material)
    return Reply(
        "found",
        f"{listed([week.member.name for week in spoke])} shared {count} this week. "
        f"The latest is from {newest.author.name}: {quotation(newest.record.text, 16)}",
        people=[{"name": w.member.name, "entries": len(w.entries), "latest": latest.get(w.member)} for w in weeks],
        threads=[thread_fields(call, thread) for thread in answered(material.hearing, WAITS)],
        word_of_the_week=programme and programme.word,
        memories=list(latest.values()),
    )
