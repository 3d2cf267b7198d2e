"""Many households in one database, each with its own draw of the same notes and talk."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import timedelta

from benchmarks.homes import move_in
from benchmarks.large import MEMBERS, Material
from benchmarks.serving import token_for
from hearthkeep.core.household.audience import audience_from
from hearthkeep.core.household.caller import Caller
from hearthkeep.core.records.record import TURN
from hearthkeep.core.records.writing import Draft, add_records
from hearthkeep.core.search.embeddings import as_stored
from hearthkeep.surface.home import Home

_NOTES = 0.3
_PRIVATE = 0.2


@dataclass(frozen=True)
class Resident:
    caller: Caller
    token: str
    records: int


def settle(home: Home, sizes: Sequence[int], made_of: Material) -> list[Resident]:
    """Each text is embedded once, and the records are written in bulk, as an import writes them."""
    embedded = as_stored(home.meanings.begin_records(made_of.texts)(), home.meanings)
    draw, now, residents = random.Random(0), home.database.clock(), []
    for number, size in enumerate(sizes):
        caller = move_in(home, f"Household {number}", MEMBERS)[MEMBERS[0]]
        private, shared = (audience_from(caller, words) for words in ("me", "household"))
        drafts = [
            Draft(text, private if draw.random() < _PRIVATE else shared, said_at=now - timedelta(days=age))
            for age, text in enumerate(draw.sample(made_of.notes, int(size * _NOTES)))
        ]
        turns = size - len(drafts)
        start = draw.randrange(len(made_of.turns) - turns + 1)
        drafts += [
            Draft(turn["text"], shared, TURN, speaker=turn["speaker"], conversation=turn["conversation"])
            for turn in made_of.turns[start : start + turns]
        ]
        # With a word of its own at the end of each text, no household finds another's in a cache.
        own = "".join(chr(ord("q") + int(digit)) for digit in f"{number:04}")
        vectors = {f"{draft.text} {own}": embedded[draft.text] for draft in drafts}
        with home.database.write(caller.household.id) as tx:
            add_records(caller, [replace(draft, text=f"{draft.text} {own}") for draft in drafts], vectors, tx)
        residents.append(Resident(caller, token_for(home, caller), size))
    home.run_due_jobs()
    return residents
