"""Being signed in to the console."""

from datetime import timedelta

from sqlalchemy import delete, insert, select

from hearthkeep.core.household.caller import Caller, at_this_machine
from hearthkeep.core.household.household import Member, Standing
from hearthkeep.core.household.roster import load_household
from hearthkeep.core.household.tables import passwords, sessions
from hearthkeep.core.household.tokens import hash_token, new_token
from hearthkeep.store.schema import still_running
from hearthkeep.store.transaction import Transaction

CONSOLE = "the console"
SESSION_LASTS = timedelta(days=30)


def has_password(member: Member, tx: Transaction) -> bool:
    return tx.execute(select(passwords.c.member_id).filter_by(member_id=member.id)).first() is not None


def start_session(household_id: str, member: Member, tx: Transaction) -> str:
    tx.execute(delete(sessions).filter_by(member_id=member.id).where(sessions.c.expires_at <= tx.now))
    token, token_hash = new_token("session")
    session = {"household_id": household_id, "member_id": member.id, "expires_at": tx.now + SESSION_LASTS}
    tx.execute(insert(sessions).values(token_hash=token_hash, **session))
    return token


def signed_in(token: str, tx: Transaction) -> Caller | None:
    live = select(sessions).filter_by(token_hash=hash_token(token))
    if (session := tx.execute(live.where(still_running(sessions.c.expires_at, SESSION_LASTS, tx.now))).first()) is None:
        return None
    household = load_household(session.household_id, tx)
    member = household.by_id[session.member_id]
    return at_this_machine(household, member, CONSOLE) if member.standing is Standing.HERE else None


def end_session(token: str, tx: Transaction) -> None:
    tx.execute(delete(sessions).filter_by(token_hash=hash_token(token)))


def end_sessions_of(member: Member, tx: Transaction) -> None:
    tx.execute(delete(sessions).filter_by(member_id=member.id))
