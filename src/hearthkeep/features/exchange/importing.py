"""Turning a transcript's turns into records. They are kept as said: never merged, never replaced."""

from collections import Counter
from collections.abc import Iterator, Sequence

from hearthkeep.core.household.audience import Audience
from hearthkeep.core.household.caller import Caller
from hearthkeep.core.records.record import TURN
from hearthkeep.core.records.turns import speaker_and_origin
from hearthkeep.core.records.writing import Draft
from hearthkeep.features.exchange.storing import glimpse_of, ids_for, in_batches, store_each
from hearthkeep.features.exchange.transcript import Turn, fit_as_transcript, read_transcript
from hearthkeep.language.words import fold
from hearthkeep.store.transaction import batches
from hearthkeep.surface.home import Home
from hearthkeep.surface.importer import Imported, Importer, Importing

# In words.
_STOCK_REPLY = 3


def import_transcript(importing: Importing) -> Imported:
    turns, problems = read_transcript(
        importing.file, importing.local_now, encoding=importing.encoding, dates=importing.dates
    )
    drafts = new_turns(importing.home, importing.caller, turns, importing.audience)
    if importing.dry_run:
        new = list(drafts)
        return Imported(len(new), len(turns) - len(new), problems, glimpse=glimpse_of(new))
    done, added = 0, 0
    batched = in_batches(drafts, lambda draft: draft.text, importing.batch)
    for size, stored in store_each(importing.home, importing.caller, batched, importing.write):
        done, added = done + size, added + stored
        importing.progress(size, len(turns))
    # The rest were here already.
    importing.progress(len(turns) - done, len(turns))
    return Imported(added, len(turns) - added, problems)


TRANSCRIPT = Importer(
    "transcript", "speaker and text", fit_as_transcript, import_transcript, "turn", "turns", "/memories", searched=True
)


def new_turns(home: Home, caller: Caller, turns: Sequence[Turn], audience: Audience) -> Iterator[Draft]:
    """Drafts for those that are not here already, and were not erased. The model need not wait for the last."""
    for batch in batches(zip(turns, _identities(turns), strict=True)):
        with home.database.read() as tx:
            ids = ids_for(caller, TURN, [identity for _, identity in batch], audience, tx)
        for (turn, _), (record_id, is_new) in zip(batch, ids, strict=True):
            if is_new:
                yield _draft(caller, turn, record_id, audience)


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
    speaker, origin = speaker_and_origin(caller.household, turn.speaker)
    return Draft(
        id=record_id,
        kind=TURN,
        text=turn.text,
        audience=audience,
        speaker=speaker,
        origin=origin,
        said_at=turn.said_at,
        conversation=turn.conversation,
        ref=turn.ref,
    )
