"""Gathering an export. It reads as any tool does, so it has what the member may see and nothing else."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from zoneinfo import ZoneInfo

from sqlalchemy import select

from hearthkeep.core.records.audit import Action, note_in_audit
from hearthkeep.core.records.reading import visible_records
from hearthkeep.core.records.record import Link, Record
from hearthkeep.core.records.tables import links, records
from hearthkeep.features.exchange.export.document import Heading, Item
from hearthkeep.surface.exporting import Details
from hearthkeep.surface.tool import Call


@dataclass(frozen=True, repr=False)
class Export:
    """`items` are in the order of receipt, so each comes after whatever it links to."""

    heading: Heading
    items: Sequence[Item]
    logs: Mapping[str, Sequence[Details]]

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.heading.timezone)


def gather(call: Call) -> Export:
    caller, household = call.caller, call.caller.household
    visible = visible_records(caller, call.tx)
    note_in_audit(caller, Action.READ, [record.id for record in visible], call.tx)
    parts = [feature.export(call, visible) for feature in call.home.features if feature.export]
    heading = Heading(
        exported_at=call.tx.now.replace(microsecond=0),
        exported_by=caller.in_person.name,
        household=household.name,
        timezone=str(household.zone),
        members=[{"name": member.name, "role": member.role.value} for member in household.members],
    )
    details = {record_id: each for part in parts for record_id, each in part.details.items()}
    logs = {name: log for part in parts for name, log in part.logs.items() if log}
    return Export(heading, list(_items(call, visible, details)), logs)


def _items(call: Call, visible: Sequence[Record], details: Mapping[str, Details]) -> Iterator[Item]:
    household, place = call.caller.household, {record.id: record.number for record in visible}
    targets: defaultdict[tuple[str, str], list[str]] = defaultdict(list)
    with_records = select(links).join(records, links.c.record_id == records.c.id)
    ours = call.tx.execute(with_records.where(records.c.household_id == household.id))
    for link in sorted((each for each in ours if each.target_id in place), key=lambda each: place[each.target_id]):
        targets[link.record_id, link.kind].append(link.target_id)
    for record in visible:
        source = record.source
        # What is stored need not pass the checks that a stranger's file must.
        yield Item.model_construct(
            id=record.id,
            kind=record.kind,
            text=record.text,
            said_by=source.said_by(household),
            assurance=source.assurance,
            said_at=source.said_at,
            via=source.via,
            device=source.device,
            origin=record.origin,
            audience=record.audience.by_name(household),
            about=list(record.about),
            tags=list(record.tags),
            conversation=record.conversation,
            ref=record.ref,
            status=record.status(call.tx.now),
            expires_at=record.expires_at,
            closed_at=record.closed_at,
            replaced_by=record.replaced_by if record.replaced_by in place else None,
            replaces=targets.get((record.id, Link.REPLACES), []),
            derived_from=targets.get((record.id, Link.DERIVED_FROM), []),
            cites=targets.get((record.id, Link.CITES), []),
            details=dict(details.get(record.id, {})),
        )
