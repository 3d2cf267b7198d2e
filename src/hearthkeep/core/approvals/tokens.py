"""The signature on an approval: this adult saw exactly this proposal, within the last ten minutes.

It is an HMAC under the household's secret. It works once because a proposal is decided once.
"""

import hmac
from datetime import datetime, timedelta

from hearthkeep.core.approvals.proposals import Proposal
from hearthkeep.core.household.caller import Caller
from hearthkeep.errors import Invalid

LASTS = timedelta(minutes=10)


def approval_token(caller: Caller, proposal: Proposal, now: datetime) -> str:
    return _token(caller, proposal, str(int((now + LASTS).timestamp())))


def check_approval_token(caller: Caller, proposal: Proposal, token: str, now: datetime) -> None:
    expires = token.partition(".")[0]
    if not hmac.compare_digest(
        token.encode(errors="replace"), _token(caller, proposal, expires).encode(errors="replace")
    ):
        raise Invalid("That approval is not for what is shown here, so nothing was done. Read it again.")
    if now.timestamp() >= int(expires):
        raise Invalid("That page was open for more than ten minutes, so nothing was done. Read it again.")


def _token(caller: Caller, proposal: Proposal, expires: str) -> str:
    shown = (proposal.record.text, proposal.line, proposal.details)
    signed = ("approval", proposal.id, shown, proposal.nonce, caller.in_person.id, expires)
    return f"{expires}.{caller.household.fingerprint(*signed)}"
