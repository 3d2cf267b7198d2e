"""The family page, with its threads and its radio."""

from datetime import timedelta
from typing import Any

from hearthkeep.core.records.consent import decided_for_by
from hearthkeep.errors import Invalid
from hearthkeep.features.journal.choices import may_be_spoken_at_home
from hearthkeep.features.journal.family.forms import answering, as_cards
from hearthkeep.features.journal.family.hearing import Hearing
from hearthkeep.features.journal.family.hold_ups import held_by_the_guardrail
from hearthkeep.features.journal.family.overview import everyones_week
from hearthkeep.features.journal.memoir.pages import PAGES as MEMOIR_PAGES
from hearthkeep.features.journal.radio.preparing import material_for
from hearthkeep.features.journal.radio.programme import programme_of, this_weeks
from hearthkeep.features.journal.threads.asking import next_story
from hearthkeep.features.journal.threads.threads import THREAD, WAITS, answered, on_their_way
from hearthkeep.features.journal.threads.wording import question_for
from hearthkeep.surface.pages.page import MemberPage, MenuEntry, Screen, UseTool, Visit

_KEPT_ON_THE_PAGE = timedelta(days=365)
_MOST_THREADS = 50
_MOST_TRAVELLING = 6


def family(visit: Visit) -> Screen:
    material = material_for(Hearing.by_everyone(visit))
    hearing, weeks = Hearing.of(visit), everyones_week(material)
    thread = next(iter(answered(hearing, WAITS)), None)
    in_the_thread = [thread.story, *thread.answers] if thread else []
    return Screen(
        "journal/family/family.html",
        weeks=weeks,
        programme=programme_of(material),
        thread=thread,
        waiting=next_story(hearing),
        cards=as_cards(visit, [*(week.latest for week in weeks if week.entries), *in_the_thread]),
        **_hold_ups(visit),
    )


def threads(visit: Visit) -> Screen:
    hearing = Hearing.of(visit)
    waiting, done = next_story(hearing), answered(hearing, _KEPT_ON_THE_PAGE)[:_MOST_THREADS]
    travelling = [(story, to) for story, to in on_their_way(hearing) if story != waiting][:_MOST_TRAVELLING]
    shown = [waiting, *(story for story, _ in travelling), *(e for each in done for e in (each.story, *each.answers))]
    return Screen(
        "journal/family/threads.html",
        waiting=waiting,
        question=waiting and question_for(visit.member, waiting, hearing),
        travelling=travelling,
        threads=done,
        cards=as_cards(visit, filter(None, shown)),
        **_hold_ups(visit),
    )


def answer_a_story(visit: Visit) -> UseTool:
    story = next_story(Hearing.of(visit))
    if story is None or story.record.id != visit.fields["story"]:
        raise Invalid("That story is no longer the one that is waiting for you, so your answer was not saved.")
    return answering(visit, THREAD, None, "/family/threads")


def radio(visit: Visit) -> Screen:
    programme = this_weeks(visit)
    as_cards(visit, programme.entries if programme else [])
    return Screen("journal/family/radio.html", programme=programme, **_hold_ups(visit))


def _hold_ups(visit: Visit) -> dict[str, Any]:
    """`unheard` are the visitor's children whose words do not travel."""
    theirs = decided_for_by(visit.member, visit.household)
    unheard = [child for child in theirs if child != visit.member and not may_be_spoken_at_home(child, visit.tx)]
    return {"unheard": unheard, "held": held_by_the_guardrail(visit)}


PAGES = [
    MemberPage("/family", family, menu=MenuEntry("Family", "memory", 16)),
    MemberPage("/family/threads", threads, answer_a_story),
    MemberPage("/family/radio", radio),
    *MEMOIR_PAGES,
]
