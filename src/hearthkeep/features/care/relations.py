"""Whose care a member may look at."""

from hearthkeep.core.household.household import Member
from hearthkeep.errors import NoRecord
from hearthkeep.surface.pages.page import Visit


def person_in_care(visit: Visit) -> Member:
    """The person in a page's path, for one of their carers or for themselves."""
    person = visit.household.by_id.get(visit.fields["person"])
    if person is None or not person.carer_ids or visit.member.id not in (person.id, *person.carer_ids):
        raise NoRecord
    return person


def person_cared_for(visit: Visit) -> Member:
    """The same, for their carers alone."""
    person = person_in_care(visit)
    if person == visit.member:
        raise NoRecord
    return person
