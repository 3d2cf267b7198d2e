"""The words in a message's parts: its body in every version, and its attachments."""

import binascii
import re
from dataclasses import dataclass, field

from hearthkeep.errors import Invalid
from hearthkeep.outside.mail import limits
from hearthkeep.outside.mail.charsets import text_of
from hearthkeep.outside.mail.headers import from_base64
from hearthkeep.outside.mail.invoices import bill_in, stated
from hearthkeep.outside.mail.letter import StatedBill
from hearthkeep.outside.mail.markup import text_of_html
from hearthkeep.outside.mail.parts import Part, parse
from hearthkeep.outside.mail.pdf import is_a_pdf, read_pdf
from hearthkeep.outside.web import Deadline

_META_CHARSET = re.compile(rb"<meta[^<>]{1,200}charset=[\"']?([\w-]+)", re.IGNORECASE)
_HTML_START = re.compile(r"\s*<(?:!doctype html|html|x-html|(?:head|body|div|table|p)[\s>])", re.IGNORECASE)
_UUENCODED = re.compile(r"^begin [0-7]{3} (.{1,200})\n((?:[ -`]{1,62}\n)+)\n?end$", re.MULTILINE)
_ENRICHED = re.compile(r"<param>[^<]*</param>|</?[a-z-]{1,60}>|<(<)", re.IGNORECASE)
_BINARY = re.compile(rb"[\x00-\x08]|\(This file must be converted with BinHex")
_SEALS = ("pkcs7-signature", "pgp-signature", "pgp-keys", "applefile")
_TEXT_FILES = (".txt", ".csv", ".htm", ".html")


@dataclass
class Contents:
    """`files` has the words of each attachment, or why it has none. `enclosed` are attached messages."""

    deadline: Deadline
    body: list[str] = field(default_factory=list)
    files: list[str] = field(default_factory=list)
    bills: list[StatedBill] = field(default_factory=list)
    enclosed: list[Part] = field(default_factory=list)

    def gather(self, part: Part) -> None:
        self.deadline.left()
        kind, name = part.get_content_type(), part.file_name
        if kind in ("message/rfc822", "message/global") or name.lower().endswith(".eml"):
            self.enclosed.append(_enclosed_in(part))
        elif kind == "multipart/alternative" and part.inside:
            self._gather_versions(part.inside)
        elif kind.startswith("message/"):
            self.body += ["\n".join(f"{key}: {each.header(key.lower())}" for key in each) for each in part.inside]
        elif part.inside:
            for each in part.inside:
                self.gather(each)
        elif kind.startswith(("text/", "multipart/")) and not name and not kind.endswith("xml"):
            self._gather_body(part)
        # A signature, or a picture that is part of the page, such as a logo, is not worth a mention.
        elif not kind.endswith(_SEALS) and not (kind.startswith("image/") and "content-id" in part):
            self._gather_file(name, part.data, part)

    def _gather_body(self, part: Part) -> None:
        if is_a_pdf(data := part.data):
            return self._gather_file("", data, part)
        text = _words_of(data, part)
        for name, lines in _UUENCODED.findall(text)[: limits.MAX_PARTS]:
            self._gather_file(name, b"".join(map(_uudecoded, lines.splitlines())), None)
        return self.body.append(_UUENCODED.sub("", text).strip("\n"))

    def _gather_versions(self, versions: list[Part]) -> None:
        """People see the last version and programs often read the first, so a forger may make them differ."""
        texts = []
        for version in versions:
            start = len(self.body)
            self.gather(version)
            texts.append("\n\n".join(self.body[start:]))
            del self.body[start:]
        plainest, seen = texts[0], texts[-1]
        chosen = seen if _lines_beyond(seen, plainest) else plainest
        others = _lines_beyond("\n".join(texts), chosen)
        self.body += [chosen, *["[Another version of the message also says:]\n" + "\n".join(others)] * bool(others)]

    def _gather_file(self, name: str, data: bytes, part: Part | None) -> None:
        kind, text = part.get_content_type() if part else "", ""
        label = f"Attached: {name}" if name else "Attached"
        try:
            if is_a_pdf(data):
                text, bills = read_pdf(data, self.deadline)
                self.bills += bills
            elif (kind.endswith("xml") or name.lower().endswith(".xml")) and (bill := bill_in(data)):
                text = stated(bill)
                self.bills.append(bill)
            elif (kind.startswith("text/") or name.lower().endswith(_TEXT_FILES)) and not _is_binary(data):
                text = _words_of(data, part)
        except Invalid as refusal:
            self.files.append(f"[{label}, not read. {refusal}]")
        else:
            self.files.append(f"[{label}]\n{text.strip()}" if text.strip() else f"[{label}, not read]")


def _enclosed_in(part: Part) -> Part:
    if not part.inside:
        return parse(part.data, part)
    if part.header("content-transfer-encoding").lower() == "base64":
        # The standard forbids this, so the parser has taken the code for a body.
        return parse(from_base64(str(part.inside[0].get_payload()).encode("ascii", "ignore")), part)
    return part.inside[0]


def _words_of(data: bytes, part: Part | None) -> str:
    kind, charset = (part.get_content_type(), part.get_content_charset()) if part else ("", None)
    if kind != "text/html" and len(data) > 4 * limits.MAX_TEXT_LENGTH:
        raise limits.too_wordy()
    if not charset and (meta := _META_CHARSET.search(data[:4096])):
        charset = meta[1].decode()
    text = text_of(data, charset)
    if kind == "text/html" or _HTML_START.match(text):
        return text_of_html(text)
    if len(text) > limits.MAX_TEXT_LENGTH:
        raise limits.too_wordy()
    if kind == "text/enriched":
        return _ENRICHED.sub(r"\1", re.sub(r"\n(\n*)", lambda breaks: breaks[1] or " ", text))
    if part and str(part.get_param("format")).lower() == "flowed":
        joint = "" if str(part.get_param("delsp")).lower() == "yes" else " "
        return re.sub(r"(?<!\n--)(?<![\n>:]) \n(?:>+ ?)?(?=\S)", joint, text)
    return text


def _lines_beyond(text: str, other: str) -> list[str]:
    """The lines with a word that the other text lacks."""
    known = set(re.findall(r"[^\W_]+", other.lower()))
    lines = dict.fromkeys(text.split("\n"))
    return [line for line in lines if not known.issuperset(re.findall(r"[^\W_]+", line.lower()))]


def _is_binary(data: bytes) -> bool:
    return bool(_BINARY.search(data[:1024])) and not data.startswith((b"\xff\xfe", b"\xfe\xff"))


def _uudecoded(line: str) -> bytes:
    try:
        return binascii.a2b_uu(line)
    except binascii.Error:
        return b""
