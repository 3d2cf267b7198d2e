"""A yes to exactly what was described: short-lived, single-use, and bound to the caller who was asked."""

from datetime import timedelta

from sqlalchemy import delete, insert

from hearthkeep.core.household.caller import Caller
from hearthkeep.core.household.tables import confirmations
from hearthkeep.core.household.tokens import hash_token, new_token
from hearthkeep.store.schema import still_running
from hearthkeep.store.transaction import Transaction

LASTS = timedelta(minutes=5)


def ask_to_confirm(caller: Caller, described: object, tx: Transaction) -> str:
    ours = delete(confirmations).filter_by(household_id=caller.household.id)
    tx.execute(ours.where(confirmations.c.expires_at <= tx.now))
    token, token_hash = new_token("yes")
    tx.execute(
        insert(confirmations).values(
            token_hash=token_hash,
            household_id=caller.household.id,
            binding=_binding(caller, described),
            expires_at=tx.now + LASTS,
        )
    )
    return token


def use_confirmation(caller: Caller, described: object, token: str, tx: Transaction) -> bool:
    given = delete(confirmations).filter_by(token_hash=hash_token(token), binding=_binding(caller, described))
    return tx.execute(given.where(still_running(confirmations.c.expires_at, LASTS, tx.now))).rowcount == 1


def _binding(caller: Caller, described: object) -> str:
    who = (caller.connection.id, caller.member and caller.member.id, caller.assurance)
    return caller.household.fingerprint("confirmation", who, described)
