"""From what a file holds to records: each only once, a batch at a time, and without holding the file in memory."""

from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field, replace
from itertools import zip_longest
from typing import TypeVar

from hearthkeep.core.household.audience import HOUSEHOLD, Audience, circles_of
from hearthkeep.core.household.caller import Assurance, Caller
from hearthkeep.core.household.roster import load_household
from hearthkeep.core.records.erasure import mark_as_erased
from hearthkeep.core.records.imports import akin_to, forgotten_stems, ids_in_force, stem_of
from hearthkeep.core.records.reading import ever_stored, visible_by_id
from hearthkeep.core.records.record import IMPORTED, TURN
from hearthkeep.core.records.withholding import outline_topics
from hearthkeep.core.records.writing import Draft, add_records, in_parts
from hearthkeep.core.search.embeddings import as_stored, begin_vectors
from hearthkeep.errors import Invalid
from hearthkeep.language.words import fold, tidy
from hearthkeep.outside.files.rows import Problem
from hearthkeep.store.transaction import Transaction
from hearthkeep.surface.arguments import MAX_LABEL, MAX_LABELS
from hearthkeep.surface.children import screened
from hearthkeep.surface.home import Home
from hearthkeep.surface.importer import BATCH, Imported, Importing

_CHARACTERS_A_RECORD = 400
# In batches. The model then has work in hand through a slow commit, or while a list of words is first read.
_AHEAD = 3
_GLIMPSED, _GLIMPSE_LENGTH = 5, 160
_KIND = "import"
# In words. "Eggs" is one thing under Shopping and another under Allergies.
_SENSELESS_ALONE = 2

T = TypeVar("T")
Writing = Callable[[], AbstractContextManager[Transaction]]


@dataclass(frozen=True, repr=False)
class Item:
    """`identity` is the same each time that the file is read, and in a later export that has the same thing.

    Under another `heading` it is another record, but forgetting one keeps it out under every heading.
    """

    identity: object
    draft: Draft
    heading: str = ""


@dataclass(frozen=True)
class PassedOver:
    reason: str


@dataclass(frozen=True, repr=False)
class Doubt:
    """Something to say about the file as a whole."""

    sentence: str


Found = Item | Problem | PassedOver | Doubt


@dataclass(repr=False)
class _Tally:
    items: int = 0
    problems: list[Problem] = field(default_factory=list)
    passed_over: Counter[str] = field(default_factory=Counter)
    doubts: dict[str, None] = field(default_factory=dict)

    def items_among(self, found: Iterable[Found]) -> Iterator[Item]:
        for each in found:
            match each:
                case Item():
                    self.items += 1
                    yield each
                case Problem():
                    self.problems.append(each)
                case PassedOver():
                    self.passed_over[each.reason] += 1
                case Doubt():
                    self.doubts[each.sentence] = None


def bring_in(importing: Importing, read: Callable[[], Iterable[Found]], what: str) -> Imported:
    """The file is read through once before anything is stored. That is the preview, and any refusal comes there."""
    tally, new, glimpse = _Tally(), set[str](), list[str]()
    for drafts in _new_drafts(importing, tally.items_among(read())):
        glimpse += glimpse_of([each for each in drafts if each.id not in new][: _GLIMPSED - len(glimpse)])
        new.update(draft.id for draft in drafts)
        importing.progress(0, 0)
    if not tally.items and not tally.passed_over:
        why = f" {tally.problems[0]}" if tally.problems else ""
        raise Invalid(f"{importing.file.name} has no {what} to import.{why}")
    added = total = len(new)
    if new and not importing.dry_run:
        # A note that came in a file is second-hand, so an account in it is not one that an adult has recorded.
        added, by_a_file = 0, replace(importing.caller, connection=replace(importing.caller.connection, id=IMPORTED))
        batches = _new_drafts(importing, _Tally().items_among(read()))
        for _, stored in store_each(importing.home, by_a_file, batches, importing.write):
            importing.progress(stored, total)
            added += stored
    return Imported(added, tally.items - added, tally.problems, tally.passed_over, list(tally.doubts), glimpse=glimpse)


def items_of(identity: object, draft: Draft, heading: str = "") -> Iterator[Item]:
    """One for each part of a text that is too long for a record, and none for one without words."""
    for number, text in enumerate(in_parts(tidy(draft.text))):
        yield Item((identity, number), replace(draft, text=text), heading)


def note_items(draft: Draft, *context: str, under: Sequence[str] = ()) -> Iterator[Item]:
    """A note has no id of its own. It is known by its words, whom they are about, and what else gives them sense."""
    words, heading = tidy(draft.text).split(), fold("".join(under[-1:]))
    identity = (" ".join(words), sorted(map(fold, draft.about)), *map(fold, context))
    if heading and len(words) <= _SENSELESS_ALONE:
        return items_of((*identity, heading), draft)
    return items_of(identity, draft, heading)


def labels(texts: Iterable[str]) -> tuple[str, ...]:
    tidied = (" ".join(tidy(text).split())[:MAX_LABEL] for text in texts)
    return tuple({fold(each): each for each in tidied if each}.values())[:MAX_LABELS]


def glimpse_of(drafts: Sequence[Draft]) -> list[str]:
    lines = []
    for draft in drafts[:_GLIMPSED]:
        whose = draft.speaker if draft.kind == TURN else ", ".join(draft.about or draft.tags[-1:])
        line = " ".join(f"{f'{whose}: ' if whose and not draft.text.startswith(whose) else ''}{draft.text}".split())
        lines.append(line if len(line) <= _GLIMPSE_LENGTH else f"{line[:_GLIMPSE_LENGTH].rstrip()}…")
    return lines


def ids_for(
    caller: Caller,
    kind: str,
    identities: Sequence[object],
    audience: Audience,
    tx: Transaction,
    headings: Sequence[str] = (),
) -> list[tuple[str, bool]]:
    """For each, the id of its record, and whether that is new: not here already, and not erased.

    The id is a keyed digest of the thing and of whom it is imported for: the household, or else its importer.
    Importing it again gives the same id, so the id alone, which is all that an erasure leaves, keeps what was
    forgotten from coming back. Another member's private import must make no difference, so only what is visible counts.
    """
    assert caller.member is not None
    household, own_keys = caller.household, circles_of(caller)
    ours = HOUSEHOLD if audience.is_household and HOUSEHOLD in own_keys else caller.member.id
    known: dict[int, str] = {}
    ids: dict[str, list[str]] = {}
    for key in (HOUSEHOLD, *household.by_id):
        derived = [household.fingerprint(kind, key, each) for each in identities]
        derived = [akin_to(household, e, "under", h) if h else e for e, h in zip_longest(derived, headings)]
        in_force = ids_in_force(household, derived, tx)
        ids[key] = theirs = [in_force[each] for each in derived]
        here = ever_stored(theirs, tx) if key in own_keys else {r.id for r in visible_by_id(caller, theirs, tx)}
        known |= {n: each for n, each in enumerate(theirs) if each in here}
    return [(known.get(n, each), n not in known) for n, each in enumerate(ids[ours])]


def store(home: Home, caller: Caller, drafts: Sequence[Draft], write: Writing) -> int:
    """One batch, with its vectors. Gives how many were new."""
    return _begin(home, caller, drafts, write)()[1]


def store_each(
    home: Home, caller: Caller, batches: Iterable[Sequence[Draft]], write: Writing
) -> Iterator[tuple[int, int]]:
    """The same for batch after batch, each with its size. The model works on the next few while one is stored."""
    begun = deque[Callable[[], tuple[int, int]]]()
    for drafts in batches:
        begun.append(_begin(home, caller, drafts, write))
        if len(begun) > _AHEAD:
            yield begun.popleft()()
    yield from (finish() for finish in begun)


def _begin(home: Home, caller: Caller, drafts: Sequence[Draft], write: Writing) -> Callable[[], tuple[int, int]]:
    """What a feature screens out is counted with the rest, and is then as if it had been forgotten.

    So neither this import's report nor the next one's gives it away.
    """
    household = caller.household
    withheld = {draft.id for draft in drafts if is_screened_out(home, caller, draft)}
    kept = [draft for draft in drafts if draft.id not in withheld]
    with home.database.read() as tx:
        vectors = begin_vectors(household, (tidy(draft.text) for draft in kept), home.meanings, tx)

    def finish() -> tuple[int, int]:
        with home.database.read() as tx:
            outline_topics(load_household(household.id, tx), tx)
        embedded = as_stored(vectors(), home.meanings)
        with write() as tx:
            taken = ever_stored((draft.id for draft in drafts), tx)
            records = add_records(caller, [draft for draft in kept if draft.id not in taken], embedded, tx)
            mark_as_erased(household.id, withheld, tx)
        return len(drafts), len(records) + len(withheld - taken)

    return finish


def _new_drafts(importing: Importing, items: Iterable[Item]) -> Iterator[list[Draft]]:
    caller, database = importing.caller, importing.home.database
    with database.read() as tx:
        forgotten = forgotten_stems(caller.household.id, tx)
    wanted = (item for item in items if not (forgotten and _stems_of(item, caller) & forgotten))
    for batch in in_batches(wanted, lambda item: item.draft.text, importing.batch):
        identities, headings = [item.identity for item in batch], [item.heading for item in batch]
        with database.read() as tx:
            ids = ids_for(caller, _KIND, identities, importing.audience, tx, headings)
        drafts: dict[str, Draft] = {}
        for item, (record_id, is_new) in zip(batch, ids, strict=True):
            if is_new and record_id not in drafts:
                drafts[record_id] = replace(item.draft, id=record_id)
        if drafts:
            yield list(drafts.values())


def _stems_of(item: Item, caller: Caller) -> set[str]:
    return {stem_of(caller.household.fingerprint(_KIND, key, item.identity)) for key in circles_of(caller)}


def in_batches(things: Iterable[T], text_of: Callable[[T], str], size: int = BATCH) -> Iterator[list[T]]:
    batch, characters = list[T](), 0
    for each in things:
        batch.append(each)
        characters += len(text_of(each))
        if len(batch) == size or characters > size * _CHARACTERS_A_RECORD:
            yield batch
            batch, characters = [], 0
    if batch:
        yield batch


def is_screened_out(home: Home, importer: Caller, draft: Draft) -> bool:
    speaker = importer.household.find(draft.speaker) if draft.speaker else importer.member
    claimed = replace(importer, member=speaker, assurance=Assurance.CLAIMED)
    return speaker is not None and screened(home, claimed, [draft.text]) is not None
