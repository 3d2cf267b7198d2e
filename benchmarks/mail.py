"""Whether real mail is read cleanly, forwards are credited to their senders, and invoices give up their figures."""

import csv
import json
import re
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path

from benchmarks.homes import public_data
from hearthkeep.errors import Invalid
from hearthkeep.outside.mail.forwards import unwrap
from hearthkeep.outside.mail.letter import Letter
from hearthkeep.outside.mail.mbox import messages_in
from hearthkeep.outside.mail.reading import read_letters

GARBLED = {
    "a lost letter": "\ufffd",
    "an encoded word": r"=\?[\w-]+\?[BbQq]\?",
    "UTF-8 read as Latin": "[ÃÂ][\x80-\xbf]|â€",
    "another script read as Latin": "[\xa1-\xff]{5}",
    "a Chinese or Korean sign inside a Latin word": "[a-z][\u4e00-\ud7a3][a-z]",
    "UTF-7": r"[a-z]\+A[\w+/]{2}-",
    "BinHex": "converted with BinHex",
    "an escape sequence": r"\$B[!-~]{4,}\(B",
    "quoted-printable": r"(?m)=[C-F][0-9A-F](?![0-9A-Za-z]{8})|=20$|=3D",
    "base64": r"(?m)^[A-Za-z0-9+/]{60,}\n[A-Za-z0-9+/]{60,}$",
    "uuencoding": r"(?m)^M[ -`]{60}$",
    "markup": r"(?i)</(?:html|body|div|p|font|param)>|&(?:nbsp|[aou]uml);",
}
# Every forward in the data is of a message from him, and the envelope is his correspondent's.
AUTHOR, ADDRESS, ENVELOPE = "John Doe", "john.doe@acme.com", "bessie.berry@acme.com"


@dataclass(frozen=True)
class Score:
    tried: int
    misses: dict[str, str]

    @property
    def share(self) -> float:
        return 1 - len(self.misses) / self.tried

    def __str__(self) -> str:
        lines = [f"{self.tried - len(self.misses)} of {self.tried}"]
        return "\n".join(lines + [f"  {name}: {why}" for name, why in self.misses.items()])


def letters_in(file: Path) -> list[Letter]:
    return [letter for _, message in messages_in(file.read_bytes()) for letter in read_letters(message)]


def emails(folder: Path) -> Score:
    files, misses = sorted(folder.rglob("*.eml")), {}
    for file in files:
        try:
            words = "\n".join(f"{each.sender_name}\n{each.subject}\n{each.text}" for each in letters_in(file))
        except Invalid as refusal:
            misses[file.name] = str(refusal)
            continue
        if signs := [sign for sign, pattern in GARBLED.items() if re.search(pattern, words)]:
            misses[file.name] = ", ".join(signs)
    return Score(len(files), misses)


def forwards(folder: Path, *, with_subjects: bool = True) -> Score:
    """A forward must be credited to its author, and a reply that quotes him to whoever replied."""
    rows, misses = list(csv.DictReader((folder / "expected.tsv").read_text().splitlines(), delimiter="\t")), {}
    for row in rows:
        file = folder / "fixtures" / row["file"]
        letter = unwrap(file.read_text(encoding="utf-8"), _subject_of(file) if with_subjects else None, ENVELOPE)
        handed_on = [each.address for each in letter.forwarders[:1]] == [ENVELOPE]
        if row["forwarded"] == "0":
            right = letter.sender_address == ENVELOPE
        elif row["has_john_doe_address"] == "1":
            right = letter.sender_address == ADDRESS and handed_on
        else:
            right = letter.sender_name == AUTHOR and handed_on
        if not right:
            misses[file.name] = f"credited to {letter.sender_address or letter.sender_name}"
    return Score(len(rows), misses)


def _subject_of(body: Path) -> str | None:
    """The data has subjects only for programs whose bodies do not tell, and some serve several bodies."""
    name = body.name.replace("_body", "_subject")
    names = [name, re.sub(r"_variant.*", ".txt", name), re.sub(r"_[a-z]{2}(_br)?_subject.*", "_subject.txt", name)]
    found = next((body.with_name(each) for each in names if body.with_name(each).exists()), None)
    return found and found.read_text(encoding="utf-8").strip()


def invoices(folder: Path) -> Score:
    rows, misses = [json.loads(line) for line in (folder / "expected.jsonl").read_text().splitlines()], {}
    for row in rows:
        found = [(bill.ibans, bill.amount_due) for each in letters_in(folder / row["file"]) for bill in each.bills]
        if found != [(tuple(iban.replace(" ", "") for iban in row["payee_ibans"]), Decimal(row["due"]))]:
            misses[row["file"]] = f"found {found}"
    return Score(len(rows), misses)


def main() -> None:
    for name, title, score in [
        ("emails", "Messages read with no sign of garbling", emails),
        ("forwarded_mail", "Forwards and replies credited rightly", forwards),
        ("forwarded_mail", "The same without their subjects", lambda folder: forwards(folder, with_subjects=False)),
        ("zugferd_invoices", "Invoices with the right IBANs and amount due", invoices),
    ]:
        folder = public_data(name)
        print(f"{title}: {score(folder) if folder else f'HEARTHKEEP_TEST_DATA holds no {name}'}")
