"""Taking in a message from outside, however it came."""

from hearthkeep.core.household.audience import Audience
from hearthkeep.core.household.caller import Caller
from hearthkeep.core.records.reading import ever_stored
from hearthkeep.core.records.record import Origin, Record
from hearthkeep.core.records.writing import MAX_TEXT, Draft, add_record
from hearthkeep.language.words import as_heard, tidy
from hearthkeep.outside.mail.letter import Letter
from hearthkeep.store.transaction import Transaction

_LONGEST_SENDER = 200


def receive(caller: Caller, letter: Letter, audience: Audience, tx: Transaction) -> Record | None:
    """None if this member has brought it in before, even if it has since been forgotten."""
    record_id = letter_id(caller, letter)
    if ever_stored([record_id], tx):
        return None
    sender = f"{letter.sender_name} <{letter.sender_address}>" if letter.sender_name and letter.sender_address else None
    draft = Draft(
        id=record_id,
        text=_words_of(letter)[:MAX_TEXT],
        audience=audience,
        origin=Origin.OUTSIDE,
        speaker=tidy(sender or letter.sender_name or letter.sender_address or "")[:_LONGEST_SENDER] or None,
        said_at=min(letter.sent_at, tx.now) if letter.sent_at else None,
    )
    return add_record(caller, draft, tx)


def letter_id(caller: Caller, letter: Letter) -> str:
    """A sender chooses the Message-ID, so the words count too: a forgery must not stand in for the real letter."""
    bringer = caller.identified and caller.identified.id
    same = (letter.message_id, letter.sender_address, letter.sent_at, as_heard(_words_of(letter)), repr(letter.bills))
    return caller.household.fingerprint("letter", bringer, same)


def _words_of(letter: Letter) -> str:
    subject, text = tidy(letter.subject or ""), tidy(letter.text)
    return text if subject in text else f"{subject}\n\n{text}".strip()
