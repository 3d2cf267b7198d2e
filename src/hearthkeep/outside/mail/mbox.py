"""Files of mail: one message, or many in an mbox."""

import re
from collections.abc import Iterator
from itertools import islice

from hearthkeep.errors import Invalid
from hearthkeep.outside.files.text import encoding_of
from hearthkeep.outside.mail.limits import MAX_MESSAGES_A_FILE
from hearthkeep.outside.mail.pdf import is_a_pdf

# A body may have a line that starts with "From " too, but not with a time after it and a header below.
_POSTMARK = re.compile(
    rb"(?:\A|(?<=[\r\n]))From (?:-[ \t]*|[^\r\n]{0,200}\d:\d\d[^\r\n]{0,60})[\r\n]{1,3}(?=[!-9;-~]+:)"
)
_ESCAPED = re.compile(rb"(?m)^>(>*From )")
_HEADER = re.compile(rb"(?im)^(from|to|date|subject|received|message-id|mime-version|content-type|return-path)[ \t]*:")
_HEAD = 2**16


def looks_like_mail(data: bytes) -> bool:
    """A PDF counts, as a bill without its envelope."""
    if is_a_pdf(data):
        return True
    head = _plain(data[:_HEAD])
    names = {name.lower() for name in _HEADER.findall(re.split(rb"\n\r?\n", head)[0].replace(b"\r", b"\n"))}
    return bool(_POSTMARK.match(head)) or (len(names) > 1 and bool(re.match(rb"[\w-]+[ \t]*:", head)))


def messages_in(data: bytes) -> Iterator[tuple[int, bytes]]:
    """Each with the number of its first line."""
    if is_a_pdf(data) or not _POSTMARK.match(data := _plain(data)):
        yield 1, data
        return
    marks, line = list(islice(_POSTMARK.finditer(data), MAX_MESSAGES_A_FILE + 1)), 1
    if len(marks) > MAX_MESSAGES_A_FILE:
        raise Invalid(f"That mailbox has more messages than the limit of {MAX_MESSAGES_A_FILE:,}. Split it up.")
    for mark, end in zip(marks, [*(each.start() for each in marks[1:]), len(data)], strict=True):
        yield line, _ESCAPED.sub(rb"\1", data[mark.end() : end])
        line += data.count(b"\n", mark.start(), end)


def _plain(data: bytes) -> bytes:
    """As it was before an editor saved it with a byte order mark, or as UTF-16."""
    if (encoding := encoding_of(data[:64])) and encoding.startswith(("utf-16", "utf-32")):
        data = data.decode(encoding, "replace").encode()
    return data.removeprefix(b"\xef\xbb\xbf").lstrip().rstrip(b"\x1a")
