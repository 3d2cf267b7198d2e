"""Where the household is: its time zone, country and currency."""

from zoneinfo import available_timezones

from hearthkeep.core.household import roster
from hearthkeep.core.household.notices import notify
from hearthkeep.errors import NotAllowed
from hearthkeep.surface.pages.page import MemberPage, Redirect, Screen, Visit, writing


def zones() -> list[tuple[str, str]]:
    return [(zone, zone.replace("_", " ")) for zone in sorted(available_timezones())]


def place_form(visit: Visit) -> Screen:
    _check_is_an_administrator(visit)
    return Screen("accounts/place.html", zones=zones())


@writing
def move(visit: Visit) -> Redirect:
    _check_is_an_administrator(visit)
    household, fields = visit.household, visit.fields
    roster.move_household(household.id, fields["timezone"], fields["country"], fields["currency"], visit.tx)
    for member in (member for member in household.members if member.is_admin and member != visit.member):
        notify(household.id, member, f"{visit.member.name} changed the time zone, country or currency.", visit.tx)
    return Redirect("/household", "Saved.")


def _check_is_an_administrator(visit: Visit) -> None:
    if not visit.member.is_admin:
        raise NotAllowed("Only an administrator can change that.")


PAGES = [MemberPage("/household/place", place_form, move)]
