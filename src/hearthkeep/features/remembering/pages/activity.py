"""The page that says who read or changed a member's records, and what was done for them or to their account."""

from itertools import groupby

from hearthkeep.core.household.notices import Notice, notices_for
from hearthkeep.features.remembering.activity import Deed, deeds
from hearthkeep.surface.pages.memories import PAGE_SIZE
from hearthkeep.surface.pages.page import MemberPage, MenuEntry, Screen, Visit


def activity(visit: Visit) -> Screen:
    show, start = visit.fields["show"], visit.fields.page * PAGE_SIZE
    if show == "account":
        found = list[Deed | Notice](notices_for(visit.member.id, visit.tx)[start : start + PAGE_SIZE + 1])
    else:
        which = {"by_others": show == "others", "changes": show == "changes"}
        found = [*deeds(visit.caller, visit.tx, **which, limit=PAGE_SIZE + 1, offset=start)]
    by_day = groupby(found[:PAGE_SIZE], lambda each: visit.household.day_of(each.at))
    days = [(day, list(its)) for day, its in by_day]
    return Screen("remembering/activity.html", days=days, more=len(found) > PAGE_SIZE)


PAGES = [MemberPage("/activity", activity, menu=MenuEntry("Activity", "memory", 40))]
