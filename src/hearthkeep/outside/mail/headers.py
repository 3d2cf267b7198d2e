"""Headers as mail programs really write them: raw bytes, broken encoded words, names without quotes."""

import binascii
import re
from datetime import UTC, datetime, tzinfo
from email.utils import parsedate_to_datetime
from itertools import groupby

from hearthkeep.outside.mail.charsets import text_of
from hearthkeep.outside.mail.letter import Sender

ADDRESS = re.compile(r"(?<![\w.+%=&-])\w[\w.+%=&'-]{0,63}@[\w-]{1,63}(?:\.[\w-]{1,63}){0,8}")
_MAX_NAME = 200
_ENCODED = re.compile(r"=\?([^?\s*]+)(?:\*[^?\s]*)?\?([bq])\?([^?]*)\?=", re.IGNORECASE)
_ENCODED_RUN = re.compile(rf"{_ENCODED.pattern}(?:\s*{_ENCODED.pattern})*", re.IGNORECASE)
_NAMES = re.compile(rf'"(?:[^"\\]|\\.)*"|\([^()]*\)|{_ENCODED.pattern}', re.IGNORECASE)
_LINKS = re.compile(r"<mailto:[^<>]*>", re.IGNORECASE)
# The surest way of writing an address comes first.
_WAYS = [re.compile(rf"{before}({ADDRESS.pattern})", re.IGNORECASE) for before in (r"<\s*", r"[<\[]mailto:", "")]
_ON_THE_CLOCK = re.compile(r"\b(\d\d?)((?::\d\d){1,2})\s?([AP])M\b", re.IGNORECASE)


def unfolded(raw: str, charset: str | None = None) -> str:
    """A header as the parser kept it, with any bytes beyond ASCII read as letters."""
    return " ".join(text_of(raw.encode("utf-8", "surrogateescape"), charset).split())


def in_words(header: str) -> str:
    return " ".join(_ENCODED_RUN.sub(lambda run: _decoded(run[0]), header).split())


def sender_in(line: str) -> Sender:
    """The address is the one that a reply would go to, even where the name is made to look like another."""
    found = _address_in(_NAMES.sub(lambda name: " " * len(name[0]), line))
    if found is None:
        line = in_words(line)
        found = _address_in(line)
    if found is None:
        return Sender(_name(line))
    address = found[1].lower()
    comment = re.match(r">?\s*\((.*)\)", line[found.end() :])
    name = _name(_LINKS.sub("", line[: found.start()])) or (comment and _name(comment[1]))
    return Sender(name if name and name.lower() != address else None, address)


def moment_in(header: str, zone: tzinfo | None = None) -> datetime | None:
    """A header's date, or one as English mail programs quote it. One with no offset is in `zone`."""
    header = _ON_THE_CLOCK.sub(lambda time: f"{int(time[1]) % 12 + 12 * (time[3] in 'Pp')}{time[2]}", header)
    try:
        moment = parsedate_to_datetime(re.sub(r",? at\b|(?<=\d{4}),", "", header))
    except (ValueError, OverflowError, IndexError):
        return None
    if not 1970 < moment.year < 2200:
        return None
    return moment if moment.tzinfo else moment.replace(tzinfo=zone or UTC)


def _name(written: str) -> str | None:
    return in_words(written).replace('\\"', "'").strip(" \"'*<([,;«»„“”").strip()[:_MAX_NAME] or None


def _address_in(line: str) -> re.Match[str] | None:
    """The last, since a name comes before its address and may be anything."""
    return next((found[-1] for way in _WAYS if (found := list(way.finditer(line)))), None)


def _decoded(run: str) -> str:
    """Neighbours in one charset are joined first, since a letter's bytes are often split between two."""
    return "".join(
        text_of(b"".join(_bytes_of(how, body) for _, how, body in words), charset)
        for charset, words in groupby(_ENCODED.findall(run), key=lambda word: word[0].lower())
    )


def _bytes_of(how: str, body: str) -> bytes:
    if how in "qQ":
        return binascii.a2b_qp(body.encode(), header=True)
    return from_base64(body.encode())


def from_base64(data: bytes) -> bytes:
    """However it is padded, or cut short."""
    letters = re.sub(rb"[^A-Za-z0-9+/]+", b"", data)
    return binascii.a2b_base64(letters[: len(letters) - (len(letters) % 4 == 1)] + b"==")
