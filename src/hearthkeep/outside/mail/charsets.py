"""From a message's bytes to text, whether its charset is named rightly, wrongly or not at all."""

import codecs
import re

from charset_normalizer import from_bytes

from hearthkeep.outside.files.text import decoded, encoding_of

_NAMES = {"windows-874": "cp874", "windows-31j": "cp932", "sjis": "cp932", "unicode-1-1-utf-7": "utf-7"}
# Mail programs name the narrow set and use the wide one.
_WIDER = {
    "iso8859-1": "cp1252",
    "iso8859-9": "cp1254",
    "tis-620": "cp874",
    "gb2312": "gb18030",
    "gbk": "gb18030",
    "euc_kr": "cp949",
    "shift_jis": "cp932",
    "big5": "cp950",
    "iso2022_jp": "iso2022_jp_ext",
}
# Python knows these names too, but they say nothing of a message's letters.
_NO_CHARSETS = frozenset({"ascii", "idna", "punycode", "unicode-escape", "raw-unicode-escape", "undefined", "charmap"})
_SAMPLE = 2**16
_UNSEEN = re.compile("\x1b\\[[0-9;]*m|[\x00-\x08\x0b\x0e-\x1f\x7f-\x9f\xad\u034f\u200b\u2060\ufeff\ud800-\udfff]")


def text_of(data: bytes, charset: str | None = None) -> str:
    named = _codec(charset)
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        named = encoding_of(data)
    elif named is None and b"\x1b$" in data:
        named = "iso2022_jp_ext"
    # Hardly anything else is valid UTF-8 by chance, so that outranks the label.
    if not data.isascii() and (text := decoded(data, "utf-8")) is not None:
        return tidied(text)
    if named:
        text = data.decode(named, "replace")
        if text.count("\ufffd") <= _beyond_ascii(text) / 4:
            return tidied(text)
    return tidied(data.decode(_guess(data[:_SAMPLE]), "replace"))


def tidied(text: str) -> str:
    """With line feeds, and without characters that show as nothing."""
    return _UNSEEN.sub("", re.sub(r"\r{0,3}\n|[\r\f\u2028\u2029]", "\n", text))


def _codec(charset: str | None) -> str | None:
    label = (charset or "").strip("\"' ").lower().removeprefix("x-").removesuffix("-i")
    try:
        name = codecs.lookup(_NAMES.get(label, label)).name
        b" ".decode(name, "replace")
    except (LookupError, ValueError):
        return None
    return None if name in _NO_CHARSETS else _WIDER.get(name, name)


def _beyond_ascii(text: str) -> int:
    return len(text) - len(text.encode("ascii", "ignore"))


def _guess(sample: bytes) -> str:
    if sure := encoding_of(sample):
        return sure
    if not re.search(rb"[\x80-\xff]{2}", sample):
        return "cp1252"
    best = from_bytes(sample).best()
    return best.encoding if best else "cp1252"
