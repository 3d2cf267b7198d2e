"""Adding a memory, and one memory's page: where it came from, who sees it and why, and changing it."""

from hearthkeep.core.household.household import Member
from hearthkeep.core.records.disputes import disputes_over
from hearthkeep.core.records.follow_ups import is_follow_up, may_close, set_done
from hearthkeep.core.records.lineage import (
    ITS_SOURCES,
    MADE_FROM_IT,
    NEWER,
    OLDER,
    Step,
    all_versions,
    reached_from,
)
from hearthkeep.core.records.quarantine import may_quarantine, may_release, quarantine, release
from hearthkeep.core.records.reading import visible_by_id, visible_record
from hearthkeep.core.records.record import ENTRY, LOGGED, RULE, SUMMARY, Record
from hearthkeep.core.records.reliance import rivals
from hearthkeep.core.records.replacing import renew
from hearthkeep.core.records.rights import may_correct, may_dispose_of
from hearthkeep.core.records.subjects import change_subject
from hearthkeep.core.search.people import subject_names
from hearthkeep.errors import Invalid
from hearthkeep.features.remembering.telling import people_named
from hearthkeep.language.phrasing import listed
from hearthkeep.surface.arguments import MAX_LABEL
from hearthkeep.surface.pages.memories import PAGE_SIZE, Card, cards, chosen_audience
from hearthkeep.surface.pages.page import MemberPage, Redirect, Screen, UseTool, Visit, by_button, writing
from hearthkeep.surface.reply import Reply


def new_memory_form(_: Visit) -> Screen:
    return Screen("remembering/new_memory.html")


def add(visit: Visit) -> UseTool:
    told = {name: visit.fields[name] for name in ("text", "about", "tags", "expires")}
    return UseTool("remember", {**told, "audience": chosen_audience(visit)}, _added)


def _added(reply: Reply) -> Redirect:
    """The speech may quote a memory, and so cannot travel in a cookie. The next page shows as much."""
    if reply.fields["replaced"]:
        return Redirect(f"/memories/{reply.fields['replaced'][0]['id']}", "Saved. It replaces the memory below.")
    if any(each["reliability"] == "disputed" for each in reply.fields["conflicts"]):
        return Redirect("/disagreements", "Saved. It may disagree with an earlier memory.")
    return Redirect("/memories", "I already have that." if reply.status == "already_known" else "Saved.")


def one_memory(visit: Visit) -> Screen:
    caller, tx = visit.caller, visit.tx
    record = visible_record(caller, visit.fields["memory"], tx)
    versions = all_versions(record, tx)

    def linked(step: Step) -> list[Card]:
        found = visible_by_id(caller, reached_from([record.id], tx, step) - {record.id}, tx)
        found = [each for each in found if each.kind != SUMMARY]
        return cards(visit, sorted(found, key=lambda each: -each.number)[:PAGE_SIZE])

    only_words = record.kind not in (RULE, *LOGGED)
    seeing = [member for member in visit.household.members if record.audience.takes_in(member, visit.household)]
    return Screen(
        "remembering/memory.html",
        card=cards(visit, [record])[0],
        about=subject_names(record, visit.household),
        reasons=[(member, _why(visit, member, record)) for member in seeing],
        rivals=cards(visit, rivals(record, disputes_over(caller, [record], tx))),
        may_close=is_follow_up(record) and may_close(caller, record, tx),
        newer=linked(NEWER),
        older=linked(OLDER),
        sources=linked(ITS_SOURCES),
        made_from_it=linked(MADE_FROM_IT),
        may_correct=may_correct(caller, versions) and not record.replaced_by and only_words and record.kind != ENTRY,
        may_share=may_dispose_of(caller, versions) and not record.replaced_by and only_words,
        may_undo=may_correct(caller, versions) and versions[-1].id == record.replaced_by,
        may_set_aside=not record.quarantined_at and not record.replaced_by and may_quarantine(caller, record, tx),
        may_release=may_release(caller, record, tx),
        may_dispose_of=may_dispose_of(caller, versions),
    )


def correct(visit: Visit) -> UseTool:
    record = visible_record(visit.caller, visit.fields["memory"], visit.tx)
    if visit.fields["text"] == record.text:
        raise Invalid("Those are the same words. Change them first.")
    return UseTool("correct", {"memory_id": record.id, "text": visit.fields["text"]}, _to_its_page)


def share(visit: Visit) -> UseTool:
    record = visible_record(visit.caller, visit.fields["memory"], visit.tx)
    shared = {"memory_id": record.id, "audience": chosen_audience(visit)}
    return UseTool("set_audience", shared, lambda reply: Redirect(f"/memories/{record.id}", reply.speech))


@writing
def change_about(visit: Visit) -> Redirect:
    record = visible_record(visit.caller, visit.fields["memory"], visit.tx)
    if len(visit.fields["about"]) > MAX_LABEL:
        raise Invalid(f"Those names are too long: the limit is {MAX_LABEL} characters.")
    change_subject(visit.caller, record, people_named(visit.caller, visit.fields["about"]), visit.tx)
    return Redirect(f"/memories/{record.id}", "Saved.")


def undo(visit: Visit) -> UseTool:
    record = visible_record(visit.caller, visit.fields["memory"], visit.tx)
    if not record.replaced_by:
        raise Invalid("That memory stands already.")
    return UseTool("settle", {"memory_id": record.id}, lambda reply: Redirect(f"/memories/{record.id}", reply.speech))


@writing
def bring_back(visit: Visit) -> Redirect:
    record = visible_record(visit.caller, visit.fields["memory"], visit.tx)
    renew(visit.caller, record, visit.tx)
    return Redirect(f"/memories/{record.id}", "It is current, and will not expire.")


@writing
def toggle_done(visit: Visit) -> Redirect:
    record = visible_record(visit.caller, visit.fields["memory"], visit.tx)
    set_done(visit.caller, record, bool(visit.fields["done"]), visit.tx)
    return Redirect(f"/memories/{record.id}", "Saved.")


@writing
def set_aside(visit: Visit) -> Redirect:
    record = quarantine(visit.caller, visible_record(visit.caller, visit.fields["memory"], visit.tx), visit.tx)
    return Redirect(f"/memories/{record.id}", "It is set aside.")


@writing
def use_again(visit: Visit) -> Redirect:
    record = release(visit.caller, visible_record(visit.caller, visit.fields["memory"], visit.tx), visit.tx)
    said = "It was made from another memory, which is still set aside." if record.quarantined_at else "It is back."
    return Redirect(f"/memories/{record.id}", said)


def _to_its_page(reply: Reply) -> Redirect:
    return Redirect(f"/memories/{reply.fields['memory']['id']}", "Saved.")


def _why(visit: Visit, member: Member, record: Record) -> str:
    if record.source.speaker_id == member.id and record.source.assurance.identifies:
        return "said it"
    if record.author_id == member.id and record.source.speaker_id != member.id:
        return "saved it"
    if children := record.audience.guarded_by(member, visit.household):
        return f"as guardian of {listed([child.name for child in children])}"
    if people := record.audience.acted_for_by(member, visit.household):
        return f"acting for {listed([person.name for person in people])}"
    if any(record.audience.is_for_carers_of(person) for person in visit.household.cared_for_by(member)):
        return "as a carer"
    return "it was shared by name" if member.id in record.audience.circles else "as one of the household"


_CHANGES = by_button(
    correct=correct,
    share=share,
    about=change_about,
    undo=undo,
    renew=bring_back,
    done=toggle_done,
    aside=set_aside,
    release=use_again,
)

PAGES = [
    MemberPage("/memories/new", new_memory_form, add),
    MemberPage("/memories/{memory}", one_memory, _CHANGES),
]
