"""The questions and phrases of bank.toml, and taking them in turn."""

from collections.abc import Sequence
from zlib import crc32

from hearthkeep.data_files import toml_in
from hearthkeep.features.journal.prompts import author_of, prompts_to
from hearthkeep.features.journal.tables import journal_prompts
from hearthkeep.language.times import Period
from hearthkeep.surface.tool import Call

BANK = toml_in(__package__, "bank.toml")


def todays(call: Call, choices: Sequence[str]) -> str:
    """One a day until all have been used, from a different start for each person. Asking again gives another.

    It follows from the day and from what this connection asked today, and so gives away nothing of a journal.
    """
    author, today = author_of(call.caller), call.local_now.date()
    here_today = (
        journal_prompts.c.connection_id == call.caller.connection.id,
        journal_prompts.c.offered_at >= Period.of_days(today, call.caller.household.zone).start,
        ~journal_prompts.c.follows_up,
    )
    again = len(prompts_to(author, call.tx, *here_today))
    place = today.toordinal() + crc32(author.name.encode())
    # From the far side of the bank, so that a second question is neither yesterday's nor tomorrow's.
    return choices[(place + (len(choices) // 2 - again if again else 0)) % len(choices)]
