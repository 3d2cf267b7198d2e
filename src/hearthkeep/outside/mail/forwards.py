"""Credits forwarded text to whoever first wrote it."""

import re
from email.utils import parseaddr

from hearthkeep.outside.mail.letter import Letter, Sender


def unwrap(text: str, subject: str | None = None, sender: str | None = None) -> Letter:
    """Pasted text as a letter. `sender` is whoever it is said to have come from: a name, an address or both."""
    named = [*filter(None, [sender]), *re.findall(r"(?m)^[> ]*From: *(.+@.+)$", text)]
    hands = [Sender(parseaddr(one)[0] or None, parseaddr(one)[1]) if "@" in one else Sender(one) for one in named]
    first = hands.pop() if hands else Sender()
    return Letter(text, first.name, first.address, subject=subject, forwarders=tuple(hands))
