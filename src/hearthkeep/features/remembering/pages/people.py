"""A profile of each person mentioned, and saying that two names are one person."""

from itertools import islice

from hearthkeep.core.household.particulars import checked_name
from hearthkeep.core.search.directory import Entry, directory
from hearthkeep.core.search.people import SAME_PERSON
from hearthkeep.core.search.selecting import profile_of
from hearthkeep.errors import Invalid, NoRecord
from hearthkeep.language.words import fold
from hearthkeep.surface.pages.memories import PAGE_SIZE, cards
from hearthkeep.surface.pages.page import MemberPage, MenuEntry, Redirect, Screen, UseTool, Visit, by_button


def everyone(visit: Visit) -> Screen:
    return Screen("remembering/people.html", people=_directory(visit))


def profile(visit: Visit) -> Screen:
    person, start = person_named(visit), visit.fields.page * PAGE_SIZE
    found = list(
        islice(profile_of(visit.caller, person.name, visit.home.indexes, visit.tx), start, start + PAGE_SIZE + 1)
    )
    naming = [record for record, _ in found[:PAGE_SIZE] if SAME_PERSON in record.tags]
    rest = [(record, about_them) for record, about_them in found[:PAGE_SIZE] if record not in naming]
    return Screen(
        "remembering/person.html",
        person=person,
        about=cards(visit, [record for record, about_them in rest if about_them]),
        mentioning=cards(visit, [record for record, about_them in rest if not about_them]),
        naming=cards(visit, naming),
        more=len(found) > PAGE_SIZE,
        others=[each for each in _directory(visit) if each != person and not (each.member and person.member)],
    )


def add_nickname(visit: Visit) -> UseTool:
    person, nickname = person_named(visit), checked_name(visit.fields["nickname"], "A nickname")
    if "," in nickname or fold(nickname) in ("i", "me"):
        raise Invalid('Give one nickname at a time. It cannot be "I" or "me".')
    for other in _directory(visit):
        if fold(nickname) in map(fold, [other.name, *other.other_names]):
            advice = "" if other == person else " If they are one person, merge them instead."
            raise Invalid(f"{nickname} already means {other.name}.{advice}")
    return _same_person(visit, person, nickname)


def merge(visit: Visit) -> UseTool:
    person, other = person_named(visit), person_named(visit, "other")
    if person == other or (person.member and other.member):
        raise Invalid("Choose someone else. Two members cannot be merged.")
    kept, merged = (other, person) if other.member else (person, other)
    return _same_person(visit, kept, merged.name)


def person_named(visit: Visit, field: str = "person") -> Entry:
    for entry in _directory(visit):
        if entry.id == visit.fields[field]:
            return entry
    raise NoRecord


def _same_person(visit: Visit, person: Entry, other_name: str) -> UseTool:
    """It is a memory like any other, so it has an audience, and forgetting it parts the names again."""
    told = {
        "text": f"{other_name} is another name for {person.name}",
        "about": f"{person.name}, {other_name}",
        "tags": [SAME_PERSON],
        "audience": "household" if visit.fields["tell_everyone"] else "me",
    }
    return UseTool("remember", told, lambda reply: Redirect(f"/people/{person.id}", reply.speech))


def _directory(visit: Visit) -> list[Entry]:
    return directory(visit.caller, visit.home.indexes.view(visit.caller, visit.tx))


PAGES = [
    MemberPage("/people", everyone, menu=MenuEntry("People", "memory", 20)),
    MemberPage("/people/{person}", profile, by_button(nickname=add_nickname, merge=merge)),
]
