"""Passwords for the console, and the recovery code that stands in for a lost one."""

import hmac
import secrets
import threading
from functools import cache

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError
from sqlalchemy import delete, insert, select, update

from hearthkeep.core.household.household import Member
from hearthkeep.core.household.sessions import end_sessions_of
from hearthkeep.core.household.tables import passwords
from hearthkeep.core.household.tokens import hash_token
from hearthkeep.errors import Invalid
from hearthkeep.language.words import normalised
from hearthkeep.store.transaction import Transaction

SHORTEST, LONGEST = 10, 200

_hasher = PasswordHasher()
# Each hash takes 64 MB, and strangers can ask for them.
_hashing = threading.Semaphore(2)
# Without 0, 1, I, L and O, which are misread on paper.
_CODE_LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"


def hash_password(password: str) -> str:
    """Slow, so it belongs outside a write."""
    if not SHORTEST <= len(password) <= LONGEST:
        raise Invalid(f"A password has from {SHORTEST} to {LONGEST} characters. A few unrelated words do well.")
    if len(set(password.casefold())) < 5 or password.isdigit() or password.casefold().startswith("password"):
        raise Invalid("That password is too easy to guess. A few unrelated words do well.")
    with _hashing:
        return _hasher.hash(_normal(password))


def password_matches(member: Member | None, password: str, tx: Transaction) -> bool:
    """It takes as long for a name that nobody has, so that it gives no names away."""
    stored = member and tx.execute(select(passwords.c.hash).filter_by(member_id=member.id)).scalar()
    try:
        with _hashing:
            return _hasher.verify(stored or _nobodys_hash(), _normal(password[: LONGEST + 1]))
    except VerificationError:
        return False


def set_password(household_id: str, member: Member, password_hash: str, tx: Transaction) -> None:
    """This signs them out everywhere."""
    if not tx.execute(update(passwords).filter_by(member_id=member.id).values(hash=password_hash)).rowcount:
        tx.execute(insert(passwords).values(household_id=household_id, member_id=member.id, hash=password_hash))
    end_sessions_of(member, tx)


def remove_password(member_id: str, tx: Transaction) -> None:
    tx.execute(delete(passwords).filter_by(member_id=member_id))


def new_recovery_code(member: Member, tx: Transaction) -> str:
    """It takes the place of their last one, and cannot be read again."""
    code = "-".join("".join(secrets.choice(_CODE_LETTERS) for _ in range(5)) for _ in range(4))
    tx.execute(update(passwords).filter_by(member_id=member.id).values(recovery_hash=_code_hash(code)))
    return code


def recovery_code_matches(member: Member | None, code: str, tx: Transaction) -> bool:
    stored = member and tx.execute(select(passwords.c.recovery_hash).filter_by(member_id=member.id)).scalar()
    return hmac.compare_digest(stored or "", _code_hash(code))


def _code_hash(code: str) -> str:
    return hash_token("".join(filter(str.isalnum, code.upper())))


def _normal(password: str) -> bytes:
    """A phone and a laptop may spell the same "é" differently."""
    return normalised("NFKC", password).encode(errors="replace")


@cache
def _nobodys_hash() -> str:
    return _hasher.hash(secrets.token_hex())
