"""Importing an export again, a batch at a time. trust.py says how far each record is believed."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import timedelta

from hearthkeep.core.household.caller import Caller
from hearthkeep.core.records.erasure import mark_as_erased
from hearthkeep.core.records.placing import ids_here
from hearthkeep.core.records.quarantine import keep_set_aside
from hearthkeep.core.records.reading import ever_stored, visible_by_id
from hearthkeep.core.records.record import IMPORTED, Origin, Record, Status, least_trusted
from hearthkeep.core.records.replacing import may_replace, replace_record, set_expiry
from hearthkeep.core.records.writing import Draft, add_record
from hearthkeep.core.search.embeddings import store_vectors, vectors_for
from hearthkeep.errors import Invalid
from hearthkeep.features.exchange.export.document import Item
from hearthkeep.features.exchange.export.reading import is_an_export, items_in
from hearthkeep.features.exchange.export.trust import as_drafted, strangers_in, why_passed_over
from hearthkeep.features.exchange.storing import glimpse_of, is_screened_out
from hearthkeep.language.phrasing import listed
from hearthkeep.outside.files.rows import Problem
from hearthkeep.store.transaction import Transaction, batches
from hearthkeep.surface.exporting import Arrival
from hearthkeep.surface.importer import Imported, Importer, Importing

_NAMES_SHOWN = 10
_CLOCKS_DIFFER_BY = timedelta(days=1)


@dataclass(frozen=True, repr=False)
class _New:
    item: Item
    caller: Caller
    draft: Draft


@dataclass(repr=False)
class _Tally:
    """`ids` are those here, by the file's. The file's ids that are `gone` were erased here, or have been hidden."""

    ids: dict[str, str] = field(default_factory=dict)
    gone: set[str] = field(default_factory=set)
    outdated: list[str] = field(default_factory=list)
    added: int = 0
    repeats: int = 0
    problems: list[Problem] = field(default_factory=list)
    passed_over: Counter[str] = field(default_factory=Counter)
    strangers: set[str] = field(default_factory=set)
    glimpse: list[str] = field(default_factory=list)


def import_export(importing: Importing) -> Imported:
    # Reading it through first means that a file past the limits is refused before anything is stored.
    total, tally = sum(1 for _ in items_in(importing.file, importing.encoding)), _Tally()
    for batch in batches(items_in(importing.file, importing.encoding), importing.batch):
        with importing.home.database.read() as tx:
            new = _sift(importing, batch, tally, tx)
        if new and not importing.dry_run:
            _store(importing, new, tally)
        importing.progress(len(batch), total)
    _end_what_nothing_replaced(importing, tally.outdated)
    return Imported(
        tally.added, tally.repeats, tally.problems, tally.passed_over, _warnings(tally), glimpse=tally.glimpse
    )


EXPORT = Importer(
    "hearthkeep",
    "an export from Hearthkeep, as JSON",
    None,
    import_export,
    "record",
    "records",
    "/memories",
    searched=True,
    recognises=is_an_export,
    title="Hearthkeep export",
    has_audiences=True,
)


def _sift(
    importing: Importing, batch: Sequence[tuple[int, Item] | Problem], tally: _Tally, tx: Transaction
) -> list[_New]:
    importer, new = importing.caller, []
    tally.problems += [each for each in batch if isinstance(each, Problem)]
    items = [each for each in batch if not isinstance(each, Problem)]
    ids = ids_here(importer, {item.id for _, item in items}, tx)
    known = ever_stored(ids.values(), tx)
    seen = {record.id for record in visible_by_id(importer, known, tx)}
    for number, item in items:
        if item.id in tally.ids or ids[item.id] in known or tally.gone & {*item.derived_from, *item.replaces}:
            tally.repeats += 1
            if item.id not in tally.ids and ids[item.id] not in seen:
                tally.gone.add(item.id)
            tally.ids.setdefault(item.id, ids[item.id])
        elif why := why_passed_over(item.kind):
            tally.passed_over[why] += 1
        else:
            try:
                caller, draft = as_drafted(importer, item, importing.audience if importing.audience_chosen else None)
            except Invalid as why_not:
                tally.problems.append(Problem(number, str(why_not), "Record"))
                continue
            # A time far ahead would make it the latest word on its subject for good.
            said_at = item.said_at if item.said_at <= tx.now + _CLOCKS_DIFFER_BY else tx.now
            new.append(_New(item, caller, replace(draft, id=ids[item.id], said_at=said_at)))
            tally.ids[item.id] = ids[item.id]
            tally.added += 1
            tally.strangers |= strangers_in(importer, item)
    tally.glimpse = tally.glimpse or glimpse_of([each.draft for each in new])
    return new


def _store(importing: Importing, batch: Sequence[_New], tally: _Tally) -> None:
    """What a feature screens out is counted with the rest, and is then as if it had been forgotten."""
    home, household = importing.home, importing.caller.household
    withheld = {new.item.id for new in batch if is_screened_out(home, new.caller, new.draft)}
    with home.database.read() as tx:
        texts = (new.draft.text for new in batch if new.item.id not in withheld)
        model, vectors = home.meanings.model, vectors_for(household, texts, home.meanings, tx)
    with importing.write() as tx:
        taken, stored = ever_stored((new.draft.id for new in batch), tx), []
        for new in (each for each in batch if each.draft.id not in taken):
            if new.item.id in withheld or tally.gone & {*new.item.derived_from, *new.item.replaces}:
                mark_as_erased(household.id, [new.draft.id], tx)
                tally.gone.add(new.item.id)
            else:
                stored.append(_add(importing, new, tally, tx))
        if model and not home.meanings.remote:
            store_vectors(household.id, model, {record.id: vectors[record.text] for record in stored}, tx)


def _add(importing: Importing, new: _New, tally: _Tally, tx: Transaction) -> Record:
    item, caller = new.item, new.caller
    named = {tally.ids[each]: each for each in (*item.derived_from, *item.cites, *item.replaces) if each in tally.ids}
    linked = {named[record.id]: record for record in visible_by_id(importing.caller, named, tx)}
    sources, cited, older = (
        [linked[each] for each in dict.fromkeys(ids) if each in linked]
        for ids in (item.derived_from, item.cites, item.replaces)
    )
    draft = replace(new.draft, derived_from=sources, cites=cited)
    if item.status is Status.REPLACED and item.replaced_by is None:
        # What replaced it was hidden from whoever made the export. It must not become true again.
        draft = replace(draft, expires_at=min(tx.now, draft.expires_at or tx.now))
    record = add_record(caller, draft, tx)
    if item.status is Status.REPLACED:
        tally.outdated.append(record.id)
    for old in older:
        if _may_follow(importing.caller, record, old, tx):
            replace_record(caller, old, record, tx)
    if item.status is Status.QUARANTINED and not record.quarantined_at:
        keep_set_aside(importing.caller, record, tx)
    for feature in importing.home.features:
        if feature.on_arrival:
            feature.on_arrival(Arrival(caller, record, item.details, linked), tx)
    return record


def _end_what_nothing_replaced(importing: Importing, outdated: Sequence[str]) -> None:
    """Its correction could not be read, or was not believed. It is no more true for that."""
    for batch in batches(outdated):
        with importing.write() as tx:
            for record in visible_by_id(importing.caller, batch, tx):
                if record.status(tx.now) is Status.CURRENT and record.author_id == importing.caller.in_person.id:
                    set_expiry(importing.caller, record, tx.now, tx)


def _may_follow(importer: Caller, new: Record, old: Record, tx: Transaction) -> bool:
    """What came in a file may be corrected by any voice in it. What was said here, only as it could be here."""
    if old.replaced_by or why_passed_over(old.kind):
        return False
    if old.source.connection_id == IMPORTED and old.author_id == new.author_id == importer.in_person.id:
        return least_trusted(new.origin, old.origin, Origin.UNIDENTIFIED) in (old.origin, Origin.UNIDENTIFIED)
    return may_replace(new, old, tx)


def _warnings(tally: _Tally) -> list[str]:
    if not (names := sorted(tally.strangers)[:_NAMES_SHOWN]):
        return []
    return [
        f"No member here is called {listed(names, 'or')}. Their words keep their name, but are in no journal, and "
        "nothing is shared with them. To change that, add them as members or nicknames, and undo and repeat the import."
    ]
