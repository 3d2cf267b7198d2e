"""Who is cared for and by whom, and the page that tells a person what is shared about them."""

from hearthkeep.core.household import care
from hearthkeep.core.household.connections import live_connections
from hearthkeep.core.household.household import Member, Role, Room
from hearthkeep.core.records.disputes import open_disputes
from hearthkeep.core.records.hard_topics import topics_of
from hearthkeep.core.records.reading import visible_records
from hearthkeep.core.records.record import LOGGED, Record, Status
from hearthkeep.core.records.rights import own_to
from hearthkeep.errors import Invalid, NoRecord
from hearthkeep.features.care.days.alerts import OPEN, alerts_for
from hearthkeep.features.care.days.plans import Care
from hearthkeep.features.care.relations import room_warning
from hearthkeep.surface.pages.memories import PAGE_SIZE, cards
from hearthkeep.surface.pages.page import MemberPage, MenuEntry, Redirect, Screen, Visit, by_button, writing


def everyone_in_care(visit: Visit) -> Screen:
    me, household = visit.member, visit.household
    cared_for = household.cared_for_by(me)
    disputes = open_disputes(visit.caller, visit.tx) if household.acted_for_by(me) else []
    to_review = [person for each in disputes for person in each.newer.audience.acted_for_by(me, household)]
    return Screen(
        "care/care.html",
        cared_for=cared_for,
        alerted={each.id for each in cared_for if alerts_for(Care(household, each, visit.tx), me, OPEN)},
        to_review={person.id: to_review.count(person) for person in cared_for},
        others=[person for person in household.members if person not in cared_for and _may_arrange(visit, person)],
    )


def carers(visit: Visit) -> Screen:
    person, household = _person(visit), visit.household
    theirs = household.carers_of(person)
    speakers = {each.id: each for each in live_connections(household.id, visit.tx) if each.shared}
    return Screen(
        "care/carers.html",
        person=person,
        carers=theirs,
        may_arrange=_may_arrange(visit, person),
        could_care=[m for m in household.members if m.role is not Role.CHILD and m != person and m not in theirs],
        speakers=[(each.id, each.label) for each in speakers.values()],
        rooms=[
            (room, speaker, room_warning(household, speaker, room, visit.tx))
            for room in household.rooms
            if room.person_id == person.id and (speaker := speakers.get(room.connection_id))
        ],
    )


@writing
def link(visit: Visit) -> Redirect:
    person, carer = _person(visit), _chosen(visit, "carer")
    care.link_carer(visit.household, carer, person, visit.tx, by=visit.member)
    return _back(person, f"{carer.name} is now one of {person.name}'s carers.")


@writing
def unlink(visit: Visit) -> Redirect:
    person, carer = _person(visit), _chosen(visit, "carer")
    care.unlink_carer(visit.household, carer, person, visit.tx, by=visit.member)
    done = f"{carer.name} is no longer {person.name}'s carer."
    return Redirect("/care", done) if carer == visit.member else _back(person, done)


@writing
def put_first(visit: Visit) -> Redirect:
    person, carer = _person(visit), _chosen(visit, "carer")
    care.alert_first(visit.household, carer, person, visit.tx, by=visit.member)
    return _back(person, f"{carer.name} is now alerted first.")


@writing
def choose_proxy(visit: Visit) -> Redirect:
    person, proxy = _person(visit), _chosen(visit, "proxy") if visit.fields["proxy"] else None
    care.name_proxy(visit.household, proxy, person, visit.tx, by=visit.member)
    return Redirect("/care", f"{proxy.name if proxy else 'Nobody else'} now acts for {person.name}.")


@writing
def add_room(visit: Visit) -> Redirect:
    person, household = _person(visit), visit.household
    for speaker in live_connections(household.id, visit.tx):
        if speaker.shared and speaker.id == visit.fields["speaker"]:
            care.assume_speaker(household, speaker, visit.fields["device"], person, visit.tx, by=visit.member)
            return _back(person, f"That speaker now assumes that it is {person.name}.")
    raise Invalid("Choose a speaker from the list.")


@writing
def end_room(visit: Visit) -> Redirect:
    person = _person(visit)
    room = Room(visit.fields["old_speaker"], visit.fields["old_device"], person.id)
    care.stop_assuming(visit.household, room, visit.tx, by=visit.member)
    return _back(person, f"That speaker no longer assumes that it is {person.name}.")


def what_is_shared(visit: Visit) -> Screen:
    me, household, tx = visit.member, visit.household, visit.tx
    theirs = household.carers_of(me)

    def is_for_a_carer(record: Record) -> bool:
        is_a_memory = record.kind not in LOGGED and record.status(tx.now) is Status.CURRENT
        return is_a_memory and not set(theirs).isdisjoint(record.audience.named_members(household))

    shared = [record for record in visible_records(visit.caller, tx, own_to(me)) if is_for_a_carer(record)]
    labels = {each.id: each.label for each in live_connections(household.id, tx)}
    return Screen(
        "care/shared.html",
        carers=theirs,
        has_answers=bool(topics_of(household, me, tx)),
        rooms=[labels[r.connection_id] for r in household.rooms if r.person_id == me.id and r.connection_id in labels],
        shared=cards(visit, shared[::-1][:PAGE_SIZE]),
    )


def _person(visit: Visit) -> Member:
    """For the person, their carers, and whoever may arrange their care."""
    for person in visit.household.members:
        takes_part = visit.member.id in (person.id, *person.carer_ids)
        if person.id == visit.fields["person"] and (takes_part or _may_arrange(visit, person)):
            return person
    raise NoRecord


def _may_arrange(visit: Visit, person: Member) -> bool:
    return person.role is not Role.CARER and care.may_arrange_care(visit.member, person, visit.tx)


def _chosen(visit: Visit, field: str) -> Member:
    for member in visit.household.members:
        if member.id == visit.fields[field]:
            return member
    raise Invalid("Choose someone from the list.")


def _back(person: Member, done: str) -> Redirect:
    return Redirect(f"/care/{person.id}/carers", done)


PAGES = [
    MemberPage("/care", everyone_in_care, menu=MenuEntry("Care", "house", 15)),
    MemberPage("/care/shared", what_is_shared),
    MemberPage(
        "/care/{person}/carers",
        carers,
        by_button(link=link, unlink=unlink, first=put_first, proxy=choose_proxy, room=add_room, end_room=end_room),
    ),
]
