"""Turning a transcript's turns into records. They are kept as said: never merged, never replaced."""

from collections import Counter
from collections.abc import Sequence

from hearthkeep.core.household.audience import Audience
from hearthkeep.core.household.caller import Caller
from hearthkeep.core.records.record import TURN
from hearthkeep.core.records.turns import speaker_and_origin
from hearthkeep.core.records.writing import Draft
from hearthkeep.features.exchange.storing import glimpse_of, ids_for, in_batches, store_each
from hearthkeep.features.exchange.transcript import Turn, fit_as_transcript, read_transcript
from hearthkeep.language.words import fold
from hearthkeep.store.transaction import Transaction
from hearthkeep.surface.importer import Imported, Importer, Importing

# In words.
_STOCK_REPLY = 3


def import_transcript(importing: Importing) -> Imported:
    home, caller = importing.home, importing.caller
    turns, problems = read_transcript(
        importing.file, importing.local_now, encoding=importing.encoding, dates=importing.dates
    )
    with home.database.read() as tx:
        drafts = new_turns(caller, turns, importing.audience, tx)
    added = len(drafts) if importing.dry_run else 0
    batches = in_batches(() if importing.dry_run else drafts, lambda draft: draft.text)
    for size, new in store_each(home, caller, batches, importing.write):
        added += new
        importing.progress(size, len(drafts))
    return Imported(added, len(turns) - added, problems, glimpse=glimpse_of(drafts))


TRANSCRIPT = Importer(
    "transcript", "speaker and text", fit_as_transcript, import_transcript, "turn", "turns", "/memories", searched=True
)


def new_turns(caller: Caller, turns: Sequence[Turn], audience: Audience, tx: Transaction) -> list[Draft]:
    """Drafts for the turns that are not here already, and were not erased."""
    ids = zip(turns, ids_for(caller, TURN, _identities(turns), audience, tx), strict=True)
    return [_draft(caller, turn, record_id, audience) for turn, (record_id, is_new) in ids if is_new]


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
