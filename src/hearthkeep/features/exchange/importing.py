"""Turning a transcript's turns into records. They are kept as said: never merged, never replaced."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace

from hearthkeep.core.household.audience import HOUSEHOLD, Audience, circles_of
from hearthkeep.core.household.caller import Assurance, Caller
from hearthkeep.core.records.erasure import mark_as_erased
from hearthkeep.core.records.reading import ever_stored, visible_by_id
from hearthkeep.core.records.record import TURN, Origin
from hearthkeep.core.records.writing import Draft, add_record
from hearthkeep.core.search.embeddings import store_vectors, vectors_for
from hearthkeep.features.exchange.transcript import Turn, fit_as_transcript, read_transcript
from hearthkeep.language.words import fold
from hearthkeep.store.transaction import Transaction, batches
from hearthkeep.surface.children import screened
from hearthkeep.surface.home import Home
from hearthkeep.surface.importer import Imported, Importer, Importing

# Short enough that a server's own writes wait only briefly behind one.
_BATCH = 100
# In words.
_STOCK_REPLY = 3
_ASSISTANTS = frozenset("assistant ai bot system tool model alexa siri chatgpt gemini copilot claude".split())
_THE_IMPORTER = frozenset({"me", "user", "human", "you"})


def import_transcript(importing: Importing) -> Imported:
    home, caller = importing.home, importing.caller
    turns, problems = read_transcript(
        importing.file, importing.local_now, encoding=importing.encoding, dates=importing.dates
    )
    with home.database.read() as tx:
        drafts = new_turns(caller, turns, importing.audience, tx)
    added = len(drafts)
    if not importing.dry_run:
        added = import_turns(home, caller, drafts, lambda done: importing.progress(done, len(drafts)))
    return Imported(added, len(turns) - added, problems)


TRANSCRIPT = Importer(
    "transcript", "speaker and text", fit_as_transcript, import_transcript, "turn", "turns", "/memories", searched=True
)


def new_turns(caller: Caller, turns: Sequence[Turn], audience: Audience, tx: Transaction) -> list[Draft]:
    """Drafts for the turns that are not here already, and were not erased.

    A turn's id is a keyed digest of the turn and of whom it is imported for: the household, or else its importer.
    Importing it again gives the same id, so the id alone, which is all that an erasure leaves, keeps a forgotten
    turn from coming back. Another member's private import must make no difference, so only what is visible counts.
    """
    assert caller.member is not None
    household, identities = caller.household, _identities(turns)
    keys = [HOUSEHOLD, *household.by_id]
    ids = {key: [household.fingerprint(TURN, key, each) for each in identities] for key in keys}
    own_keys = circles_of(caller)
    known: set[int] = set()
    for key, theirs in ids.items():
        here = ever_stored(theirs, tx) if key in own_keys else {r.id for r in visible_by_id(caller, theirs, tx)}
        known.update(n for n, each in enumerate(theirs) if each in here)
    ours = ids[HOUSEHOLD if audience.is_household and HOUSEHOLD in own_keys else caller.member.id]
    return [_draft(caller, turn, ours[n], audience) for n, turn in enumerate(turns) if n not in known]


def import_turns(
    home: Home, caller: Caller, drafts: Sequence[Draft], progress: Callable[[int], object] = lambda _: None
) -> int:
    """Store the drafts with their vectors, batch by batch. An import that is cut short can simply be run again.

    A turn that a feature screens out is counted with the rest, and is then as if it had been forgotten. So neither
    this import's report nor the next one's gives it away.
    """
    household, added = caller.household, 0
    for batch in batches(drafts, _BATCH):
        model = home.meanings.model
        withheld = {draft.id for draft in batch if draft.id and _is_screened_out(home, caller, draft)}
        kept = [draft for draft in batch if draft.id not in withheld]
        with home.database.read() as tx:
            vectors = vectors_for(household, (draft.text for draft in kept), home.meanings, tx)
        with home.database.write(household.id) as tx:
            taken = ever_stored((draft.id for draft in batch), tx)
            records = [add_record(caller, draft, tx) for draft in kept if draft.id not in taken]
            mark_as_erased(household.id, withheld, tx)
            if model and not home.meanings.remote:
                store_vectors(household.id, model, {record.id: vectors[record.text] for record in records}, tx)
        added += len(records) + len(withheld - taken)
        progress(len(batch))
    return added


def _is_screened_out(home: Home, importer: Caller, draft: Draft) -> bool:
    speaker = importer.household.find(draft.speaker) if draft.speaker else importer.member
    claimed = replace(importer, member=speaker, assurance=Assurance.CLAIMED)
    return speaker is not None and screened(home, claimed, [draft.text]) is not None


def _identities(turns: Sequence[Turn]) -> list[object]:
    identities: list[object] = []
    seen, before = Counter[object](), None
    for turn in turns:
        moment = turn.said_at and turn.said_at.timestamp()
        # With no time or ref, one "yes" is told from another by what it answers.
        answering = None if moment or turn.ref or len(turn.text.split()) > _STOCK_REPLY else before
        identity = (fold(turn.speaker).rstrip(".:"), turn.text, moment, fold(turn.conversation or ""), turn.ref)
        seen[identity, answering] += 1
        identities.append((identity, answering, seen[identity, answering]))
        before = turn.text
    return identities


def _draft(caller: Caller, turn: Turn, record_id: str, audience: Audience) -> Draft:
    role = "" if caller.household.find(turn.speaker) else fold(turn.speaker).rstrip(".:")
    return Draft(
        id=record_id,
        kind=TURN,
        text=turn.text,
        audience=audience,
        speaker=None if role in _THE_IMPORTER else turn.speaker,
        origin=Origin.ASSISTANT if role in _ASSISTANTS else Origin.FAMILY,
        said_at=turn.said_at,
        conversation=turn.conversation,
        ref=turn.ref,
    )
