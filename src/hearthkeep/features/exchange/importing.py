"""Turning a transcript's turns into records. They are kept as said: never merged, never replaced."""

from collections import Counter
from collections.abc import Callable, Sequence

from hearthkeep.core.household.audience import Audience
from hearthkeep.core.household.caller import Caller
from hearthkeep.core.records.reading import ever_stored, visible_by_id
from hearthkeep.core.records.record import TURN, Origin
from hearthkeep.core.records.writing import Draft, add_record
from hearthkeep.core.search.embeddings import store_vectors, vectors_for
from hearthkeep.features.exchange.transcript import Turn
from hearthkeep.language.words import fold
from hearthkeep.store.transaction import Transaction, batches
from hearthkeep.surface.home import Home

# Short enough that a server's own writes wait only briefly behind one.
_BATCH = 100
_ASSISTANTS = frozenset("assistant ai bot system tool model alexa siri chatgpt gemini copilot claude".split())
_THE_IMPORTER = frozenset({"me", "user", "human", "you"})


def new_turns(caller: Caller, turns: Sequence[Turn], audience: Audience, tx: Transaction) -> list[Draft]:
    """Drafts for the turns that are not here already, and were not erased.

    A turn's id is a keyed digest of the turn and its importer. Importing it again gives the same id, so
    the id alone, which is all that an erasure leaves, keeps a forgotten turn from coming back.
    """
    assert caller.member is not None
    household, seen = caller.household, Counter[object]()
    identities = []
    for turn in turns:
        moment = turn.said_at and turn.said_at.timestamp()
        identity = (
            fold(turn.speaker).rstrip(".:"),
            turn.text,
            moment,
            fold(turn.conversation or ""),
            turn.ref,
        )
        seen[identity] += 1
        identities.append((*identity, seen[identity]))
    ids = {
        member.id: [household.fingerprint(TURN, member.id, each) for each in identities] for member in household.members
    }
    ours = ids.pop(caller.member.id)
    known = ever_stored(ours, tx)
    for theirs in ids.values():
        shared = {record.id for record in visible_by_id(caller, theirs, tx)}
        known.update(own for own, other in zip(ours, theirs, strict=True) if other in shared)
    return [_draft(caller, turn, own, audience) for turn, own in zip(turns, ours, strict=True) if own not in known]


def import_turns(
    home: Home, caller: Caller, drafts: Sequence[Draft], progress: Callable[[int], object] = lambda _: None
) -> int:
    """Store the drafts with their vectors, batch by batch. An import that is cut short can simply be run again."""
    household, added = caller.household, 0
    for batch in batches(drafts, _BATCH):
        model = home.meanings.model
        with home.database.read() as tx:
            vectors = vectors_for(household, (draft.text for draft in batch), home.meanings, tx)
        with home.database.write(household.id) as tx:
            taken = ever_stored((draft.id for draft in batch), tx)
            records = [add_record(caller, draft, tx) for draft in batch if draft.id not in taken]
            if model:
                store_vectors(household.id, model, {record.id: vectors[record.text] for record in records}, tx)
        added += len(records)
        progress(len(batch))
    return added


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
