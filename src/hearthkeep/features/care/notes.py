"""Notes that carers leave for a person: ordinary memories, which the speaker in their room can give."""

from hearthkeep.core.household.audience import left_for
from hearthkeep.core.records.hard_topics import topics_of
from hearthkeep.core.records.reading import newest_visible
from hearthkeep.core.records.record import NOTE
from hearthkeep.core.records.tables import records
from hearthkeep.core.records.withholding import withheld_over
from hearthkeep.features.care.relations import person_cared_for
from hearthkeep.surface.pages.memories import PAGE_SIZE, cards
from hearthkeep.surface.pages.page import MemberPage, Redirect, Screen, UseTool, Visit


def notes(visit: Visit) -> Screen:
    person, tx = person_cared_for(visit), visit.tx
    theirs = (records.c.kind == NOTE, records.c.replaced_by.is_(None), left_for(person, records.c.audience))
    left = cards(visit, newest_visible(visit.caller, tx, *theirs, limit=PAGE_SIZE))
    withheld = {each for topic in topics_of(visit.household, person, tx) for each in withheld_over(topic, tx)}
    for card in left:
        if card.record.id in withheld:
            card.cautions.append(f"Kept from {person.name}: it touches a hard topic")
    return Screen("care/notes.html", person=person, notes=left)


def leave_note(visit: Visit) -> UseTool:
    person = person_cared_for(visit)
    readers = ", ".join(member.name for member in (person, *visit.household.carers_of(person)))
    arguments = {"text": visit.fields["text"], "audience": readers, "expires": visit.fields["until"] or None}
    return UseTool("remember", arguments, lambda _: Redirect(f"/care/{person.id}/notes", "The note is left."))


PAGES = [MemberPage("/care/{person}/notes", notes, leave_note)]
