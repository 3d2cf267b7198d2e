"""From the bytes of a message or a PDF to letters."""

from dataclasses import replace

from hearthkeep.errors import Invalid
from hearthkeep.outside.mail.contents import Contents
from hearthkeep.outside.mail.forwards import Layer, credited, is_a_reply
from hearthkeep.outside.mail.headers import in_words, moment_in, sender_in
from hearthkeep.outside.mail.letter import Letter, Sender
from hearthkeep.outside.mail.limits import (
    MAX_MESSAGE_BYTES,
    MAX_SECONDS,
    MAX_TEXT_LENGTH,
    too_large,
    too_slow,
    too_wordy,
)
from hearthkeep.outside.mail.parts import Part, parse
from hearthkeep.outside.mail.pdf import is_a_pdf, read_pdf
from hearthkeep.outside.web import Deadline

_PREFIX = len("Fwd: Fwd:")


def read_letters(data: bytes) -> list[Letter]:
    """One letter, unless several are forwarded as attachments. What cannot be read is `Invalid`, with the reason."""
    deadline = Deadline(MAX_SECONDS)
    try:
        letters = [_from_pdf(data, deadline)] if is_a_pdf(data) else _from_message(parse(data), deadline)
    except TimeoutError:
        raise too_slow() from None
    except (ValueError, LookupError, TypeError, AttributeError):
        # The standard library's parser raises these at some malformed parameters.
        raise Invalid("It is too damaged to be read.") from None
    if sum(len(letter.text) for letter in letters) > MAX_TEXT_LENGTH:
        raise too_wordy()
    if not (letters := [letter for letter in letters if letter.text]):
        raise Invalid("It has no words in it.")
    return letters


def _from_pdf(data: bytes, deadline: Deadline) -> Letter:
    if len(data) > MAX_MESSAGE_BYTES:
        raise too_large()
    text, bills = read_pdf(data, deadline)
    return Letter(text, sender_name=bills[0].company if bills else None, bills=tuple(bills))


def _from_message(message: Part, deadline: Deadline) -> list[Letter]:
    contents = Contents(deadline)
    contents.gather(message)
    envelope = _envelope_of(message)
    body = "\n\n".join(filter(str.strip, contents.body))
    if len(body) > MAX_TEXT_LENGTH:
        raise too_wordy()
    # A bounce quotes the message that failed, and does not hand it on.
    is_a_bounce = message.get_content_type() == "multipart/report"
    ours = credited("" if is_a_bounce else body, envelope)
    ours = replace(
        ours,
        text=_joined(_lost_subject(envelope, ours), body, *contents.files),
        bills=tuple(contents.bills),
        message_id=message.header("message-id").strip("<>") or None,
    )
    enclosed = [letter for each in contents.enclosed for letter in _from_message(each, deadline)]
    if enclosed and not is_a_bounce and not is_a_reply(envelope.subject):
        first, *rest = (replace(each, forwarders=(envelope.sender, *each.forwarders)) for each in enclosed)
        text = _joined(_lost_subject(envelope, first), body, *contents.files, first.text)
        return [replace(first, text=text, bills=ours.bills + first.bills), *rest]
    text = _joined(ours.text, *(f"[Attached message]\n{each.text}" for each in enclosed))
    return [replace(ours, text=text or envelope.subject or "")]


def _envelope_of(message: Part) -> Layer:
    sender = next((sender_in(line) for name in ("from", "sender") if (line := message.header(name))), Sender())
    return Layer(
        sender,
        subject=in_words(message.header("subject")) or None,
        sent_at=moment_in(message.header("date")),
        reply_to=sender_in(message.header("reply-to")).address,
    )


def _lost_subject(envelope: Layer, letter: Letter) -> str:
    """A forwarder's own subject, if it is more than the original's with a prefix. It could name an account."""
    subject = envelope.subject or ""
    return subject if len(subject.replace(letter.subject or "", "").strip()) > _PREFIX else ""


def _joined(*texts: str) -> str:
    return "\n\n".join(filter(str.strip, texts)).strip()
