"""What a message from outside says, and whose hands it has been through."""

from dataclasses import dataclass
from datetime import date, datetime
from decimal import Decimal


@dataclass(frozen=True)
class StatedBill:
    """What a bill states in a form meant for machines (Factur-X, ZUGFeRD). It is no more honest for that."""

    company: str | None
    ibans: tuple[str, ...]
    amount_due: Decimal | None
    currency: str | None
    due_on: date | None = None


@dataclass(frozen=True)
class Sender:
    name: str | None = None
    address: str | None = None


@dataclass(frozen=True)
class Letter:
    """`sender_name`, `sender_address`, `subject` and `sent_at` are the original's where the letter was forwarded.

    Anyone can type "Forwarded message" and a name, so the original sender is only a claim of those in `forwarders`.
    They run from the outermost, which is the envelope's sender if there was an envelope, to the one who says that they
    had it from the sender. Blame the letter for any of them, and trust it no more than the least trusted.

    `text` holds all that can be read: what forwarders wrote above it, the body, links' targets and attachments."""

    text: str
    sender_name: str | None = None
    sender_address: str | None = None
    reply_to: str | None = None
    subject: str | None = None
    sent_at: datetime | None = None
    message_id: str | None = None
    bills: tuple[StatedBill, ...] = ()
    forwarders: tuple[Sender, ...] = ()
