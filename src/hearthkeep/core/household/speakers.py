"""Working out the caller from a connection and from what its host says about the speaker."""

from datetime import timedelta

from sqlalchemy import delete, insert, select

from hearthkeep.core.household.caller import Assurance, Caller
from hearthkeep.core.household.connections import Connection
from hearthkeep.core.household.household import Member, Standing
from hearthkeep.core.household.roster import load_household
from hearthkeep.core.household.tables import speaker_tokens
from hearthkeep.core.household.tokens import hash_token, new_token
from hearthkeep.errors import NotAllowed
from hearthkeep.store.schema import still_running
from hearthkeep.store.transaction import Transaction

# A PIN opens private records on a speaker that anyone can walk up to, so it lapses soon.
PIN_LASTS = timedelta(minutes=5)
CLAIM_LASTS = timedelta(minutes=30)


def who_is_calling(
    connection: Connection,
    tx: Transaction,
    *,
    speaker_token: str | None = None,
    voice: str | None = None,
    device: str | None = None,
) -> Caller:
    household = load_household(connection.household_id, tx)

    def caller(member: Member | None, assurance: Assurance) -> Caller:
        if not assurance.identifies:
            assumed = household.assumed_at(connection.id, device)
            if assumed and member in (None, assumed):
                member, assurance = assumed, Assurance.ASSUMED
        return Caller(household, connection, member, assurance, device)

    def present(member_id: str) -> Member:
        if household.by_id[member_id].standing is not Standing.HERE:
            raise NotAllowed("That person is no longer a member of this household.")
        return household.by_id[member_id]

    if connection.member_id:
        return caller(present(connection.member_id), Assurance.PERSONAL)
    # The voice is of this very turn, while a token may be left over from the previous speaker.
    heard = household.find(voice) if connection.voice_id and voice else None
    if heard and connection.may_recognise(heard):
        return caller(heard, Assurance.RECOGNISED)
    unproven = caller(heard, Assurance.CLAIMED if heard else Assurance.UNKNOWN)
    if not speaker_token:
        return unproven
    issued = select(speaker_tokens).filter_by(token_hash=hash_token(speaker_token), connection_id=connection.id)
    token = tx.execute(issued.where(still_running(speaker_tokens.c.expires_at, CLAIM_LASTS, tx.now))).first()
    if token is None:
        # Carrying on as an unknown voice would share with everyone what was meant to be private.
        raise NotAllowed("I'm no longer sure who is speaking. Please tell me your name and PIN again.")
    if heard and heard.id != token.member_id:
        return unproven
    return caller(present(token.member_id), Assurance(token.assurance))


def end_speaker_tokens(member: Member, tx: Transaction) -> None:
    tx.execute(delete(speaker_tokens).filter_by(member_id=member.id))


def issue_speaker_token(connection: Connection, member: Member, assurance: Assurance, tx: Transaction) -> str:
    ours = delete(speaker_tokens).filter_by(household_id=connection.household_id)
    tx.execute(ours.where(speaker_tokens.c.expires_at <= tx.now))
    token, token_hash = new_token("speaker")
    tx.execute(
        insert(speaker_tokens).values(
            token_hash=token_hash,
            household_id=connection.household_id,
            connection_id=connection.id,
            member_id=member.id,
            assurance=assurance,
            expires_at=tx.now + (PIN_LASTS if assurance.identifies else CLAIM_LASTS),
        )
    )
    return token
