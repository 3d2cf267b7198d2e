"""PINs, which identify a member on a shared speaker. They are short, so guessing has to be slow."""

import re
from datetime import datetime, timedelta
from enum import Enum, auto

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError
from sqlalchemy import delete, insert, select, update

from hearthkeep.core.household.household import Member
from hearthkeep.core.household.speakers import end_speaker_tokens
from hearthkeep.core.household.tables import pins
from hearthkeep.errors import Invalid
from hearthkeep.language.vocabulary import DIGITS
from hearthkeep.store.transaction import Transaction

TRIES = 5
FIRST_LOCK = timedelta(minutes=15)
LONGEST_LOCK = timedelta(days=1)

# OWASP's setting for Argon2id. Someone is waiting for an answer, and what guards a few digits is the lock-out.
_hasher = PasswordHasher(memory_cost=19 * 1024, time_cost=2, parallelism=1)


class Attempt(Enum):
    RIGHT = auto()
    WRONG = auto()
    LOCKED = auto()


def hash_pin(pin: str) -> str:
    return _hasher.hash(_digits(pin))


def set_pin(household_id: str, member: Member, pin_hash: str, tx: Transaction) -> None:
    """Setting a PIN lifts a lock-out, and ends whatever the old PIN had opened."""
    remove_pin(member, tx)
    tx.execute(insert(pins).values(household_id=household_id, member_id=member.id, hash=pin_hash, failures=0))


def remove_pin(member: Member, tx: Transaction) -> None:
    tx.execute(delete(pins).filter_by(member_id=member.id))
    end_speaker_tokens(member, tx)


def has_pin(member: Member, tx: Transaction) -> bool:
    return tx.execute(select(pins.c.member_id).filter_by(member_id=member.id)).first() is not None


def pin_matches(member: Member, pin: str, tx: Transaction) -> bool | None:
    """None if the member has no PIN. This is slow, so it runs in a read, and `count_attempt` decides."""
    digits = _digits(pin)
    row = tx.execute(select(pins).filter_by(member_id=member.id)).first()
    if row is None:
        return None
    try:
        return not _is_locked(row.locked_until, tx.now) and _hasher.verify(row.hash, digits)
    except VerificationError:
        return False


def count_attempt(member: Member, matched: bool, tx: Transaction) -> Attempt:
    """Attempts are counted one at a time, so that guessing in parallel learns no more than guessing in turn."""
    row = tx.execute(select(pins).filter_by(member_id=member.id)).one()
    if _is_locked(row.locked_until, tx.now):
        return Attempt.LOCKED
    failures = 0 if matched else row.failures + 1
    locks, left_over = divmod(failures, TRIES)
    until = None
    if locks and not left_over:
        until = tx.now + min(FIRST_LOCK * 2 ** min(locks - 1, 10), LONGEST_LOCK)
    tx.execute(update(pins).filter_by(member_id=member.id).values(failures=failures, locked_until=until))
    return Attempt.RIGHT if matched else Attempt.LOCKED if until else Attempt.WRONG


def _is_locked(until: datetime | None, now: datetime) -> bool:
    return until is not None and now < until <= now + 2 * LONGEST_LOCK


def _digits(pin: str) -> str:
    """A PIN as typed or as transcribed: "4 8 2 1" and "four eight two one" are 4821."""
    spoken = DIGITS | {"oh": "0"}
    digits = "".join(spoken.get(part, part) for part in re.split(r"[\s,.-]+", pin.lower()))
    if not re.fullmatch("[0-9]{4,12}", digits):
        raise Invalid("A PIN has from 4 to 12 digits.")
    return digits
