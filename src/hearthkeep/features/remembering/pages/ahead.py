"""What is coming up, and what is still to do."""

from datetime import timedelta
from itertools import groupby

from hearthkeep.core.records.follow_ups import may_close, set_done
from hearthkeep.core.records.reading import visible_record
from hearthkeep.core.search.diary import entries
from hearthkeep.errors import Invalid
from hearthkeep.features.remembering.follow_ups import open_follow_ups
from hearthkeep.features.remembering.mornings import MorningMessage, morning_message_of, set_morning_message
from hearthkeep.language.times import Period, read_time
from hearthkeep.surface.pages.memories import PAGE_SIZE, cards
from hearthkeep.surface.pages.page import MemberPage, MenuEntry, Redirect, Screen, Visit, by_button, writing

_AHEAD = timedelta(days=30)
_HOURS = range(5, 12)
_RECENTLY_DONE = 5


def ahead(visit: Visit) -> Screen:
    caller, tx, today = visit.caller, visit.tx, read_time("today", visit.local_now).start
    view = visit.home.indexes.view(caller, tx)
    diary = entries(caller, view, view["at_home"] & ~view["to_do"], Period(today, today + _AHEAD), tx)[:PAGE_SIZE]
    shown = zip(diary, cards(visit, [entry.record for entry in diary]), strict=True)
    by_day = groupby(shown, lambda pair: max(pair[0].period.start, today).date())
    done = sorted(open_follow_ups(visit, closed=True), key=lambda record: record.closed_at or tx.now, reverse=True)
    return Screen(
        "remembering/ahead.html",
        to_do=[(card, may_close(caller, card.record, tx)) for card in cards(visit, open_follow_ups(visit))],
        finished=cards(visit, done[:_RECENTLY_DONE]),
        days=[(day, [card for _, card in its]) for day, its in by_day],
        message=morning_message_of(visit.member, tx),
        hours=[("", "Don't send one"), *((str(hour), f"Each day at {hour} am") for hour in _HOURS)],
    )


@writing
def mark_as_done(visit: Visit) -> Redirect:
    set_done(visit.caller, visible_record(visit.caller, visit.fields["memory"], visit.tx), True, visit.tx)
    return Redirect("/ahead", "Marked as done.")


@writing
def choose_message(visit: Visit) -> Redirect:
    hour = visit.fields["hour"]
    if hour and hour not in map(str, _HOURS):
        raise Invalid("Choose one of the times in the list.")
    wanted = MorningMessage(int(hour), bool(visit.fields["with_words"])) if hour else None
    set_morning_message(visit.household, visit.member, wanted, visit.tx)
    return Redirect("/ahead", "Saved. It goes to your channels under Messages." if wanted else "No message is sent.")


PAGES = [
    MemberPage(
        "/ahead", ahead, by_button(done=mark_as_done, message=choose_message), MenuEntry("Coming up", "memory", 15)
    )
]
