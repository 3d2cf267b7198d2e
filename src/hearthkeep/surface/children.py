"""The last check on what a background job has prepared for a child's ears."""

from collections.abc import Collection

from hearthkeep.core.household.household import Household
from hearthkeep.core.records.consent import may_send
from hearthkeep.core.records.record import Record
from hearthkeep.language.safety import fit_for_a_child
from hearthkeep.surface.home import Home


def cleared_for_a_child(text: str, made_from: Collection[Record], household: Household, home: Home) -> bool:
    """The offline filter, and then the Bedrock guardrail if one is set. Call it outside any transaction.

    The guardrail is Amazon's, so words that may not be sent there are not cleared. With no verdict in time, this
    raises `ModelFailure`.
    """
    if not fit_for_a_child(text):
        return False
    if (guardrail := home.models.guardrail) is None:
        return True
    with home.database.read() as tx:
        agreed = may_send(household, made_from, guardrail.recipient, tx)
    return agreed and guardrail.allows(text)
