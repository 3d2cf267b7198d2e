"""What the setup pages share."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from hearthkeep.core.devices.outcomes import Via, advice
from hearthkeep.core.household.household import Role, check_is_an_administrator
from hearthkeep.core.household.notices import notify
from hearthkeep.errors import Invalid
from hearthkeep.outside.web import WebFailure
from hearthkeep.store.throttle import Limit
from hearthkeep.surface.pages.page import Visit

TRIES = Limit("device tests", 20, timedelta(minutes=10))


def check_administrator(visit: Visit) -> None:
    check_is_an_administrator(visit.member, "set up devices")


@contextmanager
def trying(via: Via, address: str, visit: Visit) -> Iterator[None]:
    """Around a request that leaves the machine. Its failure becomes a sentence that says what to check."""
    TRIES.spend(visit.household.id, visit.home.database)
    try:
        yield
    except WebFailure as failure:
        raise Invalid(advice(via, failure.trouble, address)) from None


def tell_the_other_adults(deed: str, visit: Visit) -> None:
    for member in visit.household.members:
        if member.role is Role.ADULT and member != visit.member:
            notify(visit.household.id, member, f"{visit.member.name} {deed} The Devices page says more.", visit.tx)
