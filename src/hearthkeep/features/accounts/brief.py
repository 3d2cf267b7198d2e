"""Members' birthdays, and what was done to the account of someone who never opens the console."""

from datetime import date, timedelta

from dateutil.relativedelta import relativedelta

from hearthkeep.core.household.audience import HOUSEHOLD, circles_of
from hearthkeep.core.household.notices import unseen_notices
from hearthkeep.language.phrasing import days_ahead
from hearthkeep.surface.feature import BriefPart
from hearthkeep.surface.tool import Call

_SPOKEN_FOR = timedelta(days=2)
_WARNING = timedelta(days=7)


def brief_part(call: Call) -> BriefPart:
    member = call.caller.identified
    unseen = unseen_notices(member, call.tx) if member else []
    recent = [notice for notice in unseen if notice.at > call.tx.now - _SPOKEN_FOR]
    birthdays, today = _birthdays(call), call.local_now.date()
    speech = [f"{name}'s birthday is {days_ahead(day, today)}." for day, name in birthdays[:1]]
    lists: dict[str, list[object]] = {
        "birthdays": [{"name": name, "on": day.isoformat()} for day, name in birthdays],
        "waiting": [{"kind": "notice", "count": len(recent)}] if recent else [],
    }
    return BriefPart(recent[0].sentence if recent else "".join(speech), lists)


def _birthdays(call: Call) -> list[tuple[date, str]]:
    """The others', within a week, for those who live here."""
    caller, today = call.caller, call.local_now.date()
    others = [m for m in caller.household.members if m != caller.member] if HOUSEHOLD in circles_of(caller) else []
    days = [
        (member.born + relativedelta(year=year), member.name)
        for member in others
        if member.born
        for year in (today.year, today.year + 1)
    ]
    return sorted((day, name) for day, name in days if today <= day <= today + _WARNING)
