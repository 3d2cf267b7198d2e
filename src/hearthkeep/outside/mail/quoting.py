"""Finding where a text quotes a message: a block of headers, or a line such as "On Monday, Ann wrote:"."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from hearthkeep.data_files import toml_in
from hearthkeep.outside.mail.headers import ADDRESS

WORDS = toml_in(__package__, "forwards.toml")

_KINDS = {label: kind for kind, labels in WORDS["labels"].items() for label in labels.split("|")}
_FORWARDED = re.compile(WORDS["lines"]["forwarded"], re.IGNORECASE)
_RULE = re.compile(r"^[-_=—]{2,}[^-_=—:]{3,60}[-_=—]{2,}")
_LABELLED = re.compile(r"\**([^\W\d][^:：*<>@]{0,24}?)\s?\**[:：]\**\s*(.*)")
# In a line whose labels run together, each is known by its capital letter.
_RUN_IN = re.compile(
    "(?:{})\\s?[:：]".format("|".join(re.escape(each.capitalize()) for each in sorted(_KINDS, key=len, reverse=True)))
)
_TIME = re.compile(r"\d[:.]\d\d\b")
_YEAR = re.compile(r"\d{4}|\d[./]\d\d?[./]\d\d")
_LONGEST_LINE = 1500
_LONGEST_BLOCK = 20
_LONGEST_MARKER = 70


@dataclass(frozen=True)
class Quote:
    """`fields` has what its headers say, by kind. It is `announced` by a line that calls it forwarded."""

    fields: dict[str, str]
    announced: bool
    has_headers: bool
    stands_alone: bool


def quotes_in(text: str) -> Iterator[Quote]:
    """In order, so the outermost first. One that `stands_alone` has no other words around it."""
    raw = [piece for line in text.split("\n") for piece in _cut_up(line[:_LONGEST_LINE]) if piece.strip("> \t")]
    lines = [" ".join(line.lstrip("> \t\xa0").split()) for line in raw]
    at = 0
    while at < len(lines):
        announced = any(len(line) < _LONGEST_MARKER and _FORWARDED.search(line) for line in lines[max(at - 2, 0) : at])
        fields, length = _block(lines[at : at + _LONGEST_BLOCK], introduced=announced)
        if "from" in fields and ("subject" in fields or ((announced or at == 0) and "@" in fields["from"])):
            yield Quote(fields, announced, has_headers=True, stands_alone=at == 0)
            at += length
            continue
        if author := _attribution(lines[at : at + 2]):
            alone = at == 0 and len(raw) > 2 and all(line[0] in "> \t\xa0" for line in raw[2:])
            yield Quote({"from": author}, announced, has_headers=False, stands_alone=alone)
        at += 1


def _cut_up(line: str) -> list[str]:
    """Some programs' plain text has the whole block in one line."""
    rule = _RULE.match(bare := line.lstrip("> \t\xa0"))
    if not (rule and _RUN_IN.search(bare, rule.end())):
        return [line]
    return [rule[0], *_RUN_IN.sub(lambda label: f"\n{label[0]}", bare[rule.end() :]).split("\n")]


def _block(lines: list[str], *, introduced: bool) -> tuple[dict[str, str], int]:
    """The headers with which the lines start, and how many lines they take."""
    fields: dict[str, str] = {}
    kind, length, strays = None, 0, 0
    for number, line in enumerate(lines, 1):
        if labelled := _LABELLED.fullmatch(line):
            kind = _KINDS.get(labelled[1].lower())
            # Under a label that is not listed, the sender is the first to have an address.
            if kind is None and introduced and not {"from", "to"} & fields.keys() and "@" in labelled[2]:
                kind = "from"
            if (kind in fields and kind != "to") or not (kind or fields or introduced):
                break
            if kind:
                fields[kind], length, strays = labelled[2], number, 0
        elif not fields or _RULE.match(line) or (strays := strays + 1) > (3 if kind == "to" else 1):
            break
        elif kind and _runs_on(fields[kind], line):
            fields[kind], length = f"{fields[kind]} {line}".strip(), number
    return fields, length


def _runs_on(value: str, line: str) -> bool:
    return not value or value.endswith("<") or ("@" not in value and line.startswith(("<", "[")))


def _attribution(lines: list[str]) -> str | None:
    """In any language it has a date, a time, a name and an address, and ends with a colon. It may be wrapped once."""
    line = lines[0] if lines[0].endswith(":") else " ".join(lines)
    address = ADDRESS.search(line) if line.endswith(":") and _TIME.search(lines[0]) and _YEAR.search(line) else None
    if address is None:
        return None
    before = line[: address.start()].rstrip(" <([")
    quoted = re.search(r'["„“«]([^"„“”«»]+)["“”»]$', before)
    name = quoted[1] if quoted else re.split(r"\d(?: ?[AP]M\b)?", before)[-1]
    return f"{name} <{address[0]}>"
