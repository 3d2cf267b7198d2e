"""From a file's bytes to its text."""

import codecs
import re
from collections.abc import Generator, Iterator
from contextlib import closing
from functools import partial
from itertools import chain

from charset_normalizer import from_bytes

from hearthkeep.errors import Invalid
from hearthkeep.outside.files.file import File, Upload, check_size, head_of, opened, read_bytes

LONGEST_LINE = 8 * 2**20

# UTF-32's mark begins with UTF-16's, so it comes first.
_MARKS = [
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
]
_NOT_TEXT = {
    b"PK\x03\x04": "a spreadsheet or a ZIP archive, and not of the kind that was asked for",
    b"\xd0\xcf\x11\xe0": "an older Office document, or one with a password. Save it as xlsx, CSV or plain text",
    b"%PDF": "a PDF. Save its words as plain text",
    b"\x1f\x8b": "a gzip archive. Unpack it first",
    b"{\\rtf": "rich text. Save it as plain text",
    b"\x89PNG": "a picture, and only words can be imported",
    b"\xff\xd8\xff": "a picture, and only words can be imported",
}
_LINE_END = re.compile(r"\r{1,3}\n|\r")
_PIECE, _TOLD_FROM = 2**20, 2**23
_SAMPLE = 2**16
# Read as Windows-1252, another encoding gives runs of accents, or odd signs in the middle of words.
_NOT_WESTERN = re.compile(
    r"[^\x00-\x7f‘’“”–—…\xa0«»]{3}|[^\W\d][†‡ˆ‰‹›˜¢¤¥¦§¨¬¯±³µ¶¸¹¼½¾×÷ƒ•‚„¿¡][^\W\d]|[a-z][À-ÞŠŒŽŸ]|[ÃÂ][\x80-\xbf]"
)
_UTF8_LETTER = re.compile(rb"[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}")


def read_text(file: File, encoding: str | None = None) -> str:
    """For the formats that are read whole."""
    check_size(file)
    return "".join(pieces_of(file, encoding))


def read_whole_lines(file: File, encoding: str | None = None) -> tuple[str, list[int]]:
    """For lines that stand alone. Those of a UTF-8 file that are damaged are left empty, and given by their numbers."""
    data = read_bytes(file)
    lines = data.split(b"\n") if not encoding and encoding_of(data) in (None, "utf-8") else []
    damaged = [number for number, line in enumerate(lines, 1) if decoded(line, "utf-8") is None]
    for number in damaged:
        lines[number - 1] = b""
    rest = Upload(file.name, b"\n".join(lines)) if damaged and any(lines) else file
    return read_text(rest, encoding), damaged


def head_text(file: File, encoding: str | None = None) -> str:
    """Enough to tell its format by."""
    with closing(pieces_of(file, encoding)) as pieces:
        return next(pieces)


def lines_of(file: File, encoding: str | None = None) -> Iterator[str]:
    """Without their line ends."""
    unfinished = ""
    for piece in pieces_of(file, encoding):
        *lines, unfinished = (unfinished + piece).split("\n")
        yield from lines
        if len(unfinished) > LONGEST_LINE:
            raise Invalid(f"{file.name} has a line longer than the limit of {LONGEST_LINE // 2**20} MB.")
    yield unfinished


def pieces_of(file: File, encoding: str | None = None) -> Generator[str, None, None]:
    """The file's text, about a megabyte at a time, with every kind of line end as a line feed."""
    encoding = _checked_encoding(file, encoding)
    decoder, line, returns, is_empty = codecs.getincrementaldecoder(encoding)(), 1, "", True
    with opened(file) as stream:
        for block in chain(iter(partial(stream.read, _PIECE), b""), [b""]):
            try:
                text = returns + decoder.decode(block, final=not block)
            except UnicodeError as error:
                line += error.object.count(b"\n", 0, error.start) if isinstance(error, UnicodeDecodeError) else 0
                raise Invalid(
                    f"Line {line} of {file.name} is not in the {encoding} encoding. Save the file as UTF-8."
                ) from None
            # Its line feed may be in the next block.
            returns = text[len(text.rstrip("\r")) :][-3:] if block else ""
            text = text.removesuffix(returns)
            text = _LINE_END.sub("\n", text.replace("\ufeff", "").replace("\x00", "").replace("\x1a", ""))
            line, is_empty = line + text.count("\n"), is_empty and not text.strip()
            if not is_empty:
                yield text
    if is_empty:
        raise Invalid(f"{file.name} is empty.")


def _checked_encoding(file: File, named: str | None) -> str:
    head = head_of(file, _TOLD_FROM)
    for start, kind in _NOT_TEXT.items():
        if head.startswith(start):
            raise Invalid(f"{file.name} is {kind}.")
    # The last character of a sample may be cut in two.
    whole = head.rstrip(bytes(range(0x80, 0x100))) if len(head) == _TOLD_FROM else head
    if not (encoding := named or encoding_of(whole)):
        raise Invalid(
            f"{file.name} is not UTF-8, and its encoding cannot be told for sure. "
            "Save it as UTF-8, or name the encoding, like --encoding cp1251."
        )
    try:
        b"a".decode(encoding, "ignore")
    except LookupError:
        raise Invalid(f"{encoding} is not an encoding. Try one like utf-8, cp1252 or shift_jis.") from None
    return encoding


def encoding_of(data: bytes) -> str | None:
    """None unless it can be told for sure."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    head = data[:_SAMPLE]
    even, odd = head[::2].count(0), head[1::2].count(0)
    if max(even, odd) > len(head) / 8 > 4 * min(even, odd):
        return "utf-16-be" if even > odd else "utf-16-le"
    if decoded(data, "utf-8") is not None:
        return "utf-8"
    if len(_UTF8_LETTER.findall(data)) > data.decode("utf-8", "replace").count("\ufffd"):
        return "utf-8"  # but damaged, and decoding it will name the line
    western = decoded(data, "cp1252")
    if western is not None and not _NOT_WESTERN.search(western):
        return "cp1252"
    guesses = [guess for guess in from_bytes(data) if guess.coherence > 0.2 and guess.chaos < 0.1]
    plenty = sum(byte > 0x7F for byte in data[:_SAMPLE]) > 200
    if plenty and guesses and all(other.coherence < 0.8 * guesses[0].coherence for other in guesses[1:]):
        return guesses[0].encoding
    return None


def decoded(data: bytes, encoding: str) -> str | None:
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        return None
