"""A message's tree of parts, parsed within limits."""

import re
from email.message import Message
from email.parser import BytesParser
from functools import partial
from itertools import count

from hearthkeep.errors import Invalid
from hearthkeep.outside.mail import limits
from hearthkeep.outside.mail.charsets import text_of
from hearthkeep.outside.mail.headers import from_base64, in_words, unfolded

_HEADER = re.compile(rb"[\w-]+:")


class Part(Message):
    """Refuses to grow past the limits while it is being parsed."""

    def __init__(self, numbers: "count[int]", depth: int, **_: object) -> None:
        super().__init__()
        self.numbers, self.depth = numbers, depth
        if next(numbers) > limits.MAX_PARTS:
            raise Invalid(f"It has more parts than the limit of {limits.MAX_PARTS}.")

    def attach(self, payload: Message | str) -> None:
        assert isinstance(payload, Part)
        payload.depth = _deeper(self.depth)
        super().attach(payload)

    def set_raw(self, name: str, value: str) -> None:
        if len(self) >= limits.MAX_HEADERS:
            raise Invalid(f"It has more headers than the limit of {limits.MAX_HEADERS}.")
        parameters = value[: limits.MAX_HEADER_LENGTH].split(";")
        super().set_raw(name, ";".join(parameters[: limits.MAX_PARAMETERS]))

    def header(self, name: str) -> str:
        raw = next((value for key, value in self.raw_items() if key.lower() == name), "")
        if name.startswith("content-") and raw.isascii():
            return unfolded(raw)
        # A header that names no charset of its own is most likely in the body's.
        charset = next(filter(None, self.get_charsets()), None)
        return unfolded(raw, charset if not raw.isascii() or (charset, name) == ("utf-7", "subject") else None)

    @property
    def inside(self) -> list["Part"]:
        return [each for each in self.get_payload() if isinstance(each, Part)] if self.is_multipart() else []

    @property
    def file_name(self) -> str:
        named = Message()
        for header in ("content-disposition", "content-type"):
            named[header] = self.header(header)
        name = named.get_param("filename", header="content-disposition") or named.get_param("name") or ""
        if isinstance(name, tuple):
            name = text_of(name[2].encode("latin-1", "replace"), name[0])
        return in_words(name)[:100]

    @property
    def data(self) -> bytes:
        if self.header("content-transfer-encoding").lower().strip('";') == "base64":
            # What follows the padding is a mailing list's footer.
            return from_base64(str(self.get_payload()).encode("ascii", "ignore").partition(b"=")[0])
        if coding := self.header("content-transfer-encoding"):
            self.replace_header("content-transfer-encoding", coding.strip('";'))
        data = self.get_payload(decode=True)
        return data if isinstance(data, bytes) else b""


def parse(data: bytes, within: Part | None = None) -> Part:
    if len(data) > limits.MAX_MESSAGE_BYTES:
        raise limits.too_large()
    if max(data.count(b"\n"), data.count(b"\r")) > limits.MAX_LINES:
        raise Invalid(f"It has more lines than the limit of {limits.MAX_LINES:,}.")
    new_part = partial(Part, within.numbers, _deeper(within.depth)) if within else partial(Part, count(1), 0)
    return BytesParser(new_part).parsebytes(_with_sound_headers(data))


def _deeper(depth: int) -> int:
    if depth >= limits.MAX_NESTING:
        raise Invalid(f"Its parts are nested deeper than the limit of {limits.MAX_NESTING}.")
    return depth + 1


def _with_sound_headers(data: bytes) -> bytes:
    """At one line that is no header, the parser would take all the rest for the body. So that line is folded."""
    data = data.removeprefix(b"\xef\xbb\xbf").lstrip()
    end = re.search(rb"\n\r*\n|\r\r(?!\n)", data[: limits.MB])
    if end is None:
        return data
    lines = re.sub(rb"(?m)^([\w-]+)[ \t]+:", rb"\1:", data[: end.start()]).split(b"\n")
    last = max((number for number, line in enumerate(lines) if _HEADER.match(line)), default=0)
    folded = [line if _HEADER.match(line) else b" " + line for line in lines[:last]]
    return b"\n".join(folded + lines[last:]) + data[end.start() :]
