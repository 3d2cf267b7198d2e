"""Where the household is: its time zone, country and currency."""

from zoneinfo import available_timezones

from hearthkeep.core.household import roster
from hearthkeep.core.household.household import check_is_an_administrator
from hearthkeep.core.household.notices import notify
from hearthkeep.surface.pages.page import MemberPage, Redirect, Screen, Visit, writing


def zones() -> list[tuple[str, str]]:
    return [(zone, zone.replace("_", " ")) for zone in sorted(available_timezones())]


def place_form(visit: Visit) -> Screen:
    check_is_an_administrator(visit.member, "change that")
    return Screen("accounts/place.html", zones=zones())


@writing
def move(visit: Visit) -> Redirect:
    check_is_an_administrator(visit.member, "change that")
    household, fields = visit.household, visit.fields
    roster.move_household(household.id, fields["timezone"], fields["country"], fields["currency"], visit.tx)
    for member in (member for member in household.members if member.is_admin and member != visit.member):
        notify(household.id, member, f"{visit.member.name} changed the time zone, country or currency.", visit.tx)
    return Redirect("/household", "Saved.")


PAGES = [MemberPage("/household/place", place_form, move)]
