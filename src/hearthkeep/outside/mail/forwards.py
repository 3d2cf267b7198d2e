"""Crediting a forwarded message to whoever first wrote it, and keeping the names of all who say so."""

import re
from dataclasses import dataclass
from datetime import datetime

from hearthkeep.outside.mail.charsets import tidied
from hearthkeep.outside.mail.headers import moment_in, sender_in
from hearthkeep.outside.mail.letter import Letter, Sender
from hearthkeep.outside.mail.limits import MAX_HEADER_LENGTH, MAX_NESTING
from hearthkeep.outside.mail.quoting import WORDS, Quote, quotes_in

# After any tags that a mail server has put in front, such as "[EXTERNAL]".
_PREFIX = r"\s*(?:\[[^\]:]{{1,30}}\]\s*){{0,3}}\[?(?:{})(?:\[\d+\])?\s?[:：]"
_FORWARD = re.compile(_PREFIX.format(WORDS["subjects"]["forward"]) + r"|.*\(fwd\)$", re.IGNORECASE)
_REPLY = re.compile(_PREFIX.format(WORDS["subjects"]["reply"]), re.IGNORECASE)
_ANY_PREFIX = re.compile(_PREFIX.format(r"\w{1,3}"))


@dataclass(frozen=True)
class Layer:
    """What an envelope says of a message, or the headers that a forward quotes."""

    sender: Sender
    subject: str | None = None
    sent_at: datetime | None = None
    reply_to: str | None = None


def unwrap(text: str, subject: str | None = None, sender: str | None = None) -> Letter:
    """Pasted text as a letter. `sender` is whoever it is said to have come from: a name, an address or both."""
    return credited(text, Layer(sender_in(tidied(sender or "")[:MAX_HEADER_LENGTH]), subject))


def credited(text: str, envelope: Layer) -> Letter:
    layers = [envelope]
    for quote in quotes_in(tidied(text)):
        if len(layers) > MAX_NESTING or not _is_handed_on(quote, layers[-1].subject, outermost=len(layers) == 1):
            break
        layers.append(_layer_of(quote, envelope.sent_at))
    *outer, first = layers
    return Letter(
        text,
        first.sender.name,
        first.sender.address,
        first.reply_to or next((each.reply_to for each in outer if each.reply_to), None),
        first.subject or envelope.subject,
        first.sent_at or envelope.sent_at,
        forwarders=tuple(each.sender for each in outer if _is_another(each.sender, first.sender)),
    )


def is_a_reply(subject: str | None) -> bool:
    return bool(subject and _REPLY.match(subject))


def _is_handed_on(quote: Quote, subject: str | None, *, outermost: bool) -> bool:
    """Whether the message with this subject forwards what it quotes. A reply quotes too, and so does a long thread."""
    if subject and _FORWARD.match(subject):
        return True
    if is_a_reply(subject):
        # Pasted text may come with the subject that its own headers have.
        return quote.stands_alone and quote.fields.get("subject") == subject
    if not outermost:
        return quote.announced and not subject
    unlisted_prefix = bool(subject and _ANY_PREFIX.match(subject))
    return quote.announced or quote.has_headers or quote.stands_alone or unlisted_prefix


def _layer_of(quote: Quote, handed_on_at: datetime | None) -> Layer:
    fields = quote.fields
    return Layer(
        sender_in(fields["from"]),
        fields.get("subject") or None,
        moment_in(fields.get("date", ""), handed_on_at.tzinfo if handed_on_at else None),
        sender_in(fields.get("reply_to", "")).address,
    )


def _is_another(forwarder: Sender, sender: Sender) -> bool:
    """A name counts only where there is no address, since anyone can go by any name."""
    if forwarder.address:
        return forwarder.address != sender.address
    return forwarder.name is not None and forwarder.name.casefold() != (sender.name or "").casefold()
