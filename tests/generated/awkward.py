"""Values that programs stumble over, and ways to work them into good ones. All of it follows from `chance`."""

import json
import re
from functools import cache
from pathlib import Path

ROOT = Path(__file__).parents[2]


def _listed(values):
    return [each.strip() for each in values.split("|")]


CHARACTERS = [
    *"\0\ud800\udfff\x1b\x7f\x85\u2028\u202e\u200b\u0301\ufeff\uffff\U0001f600\r\n\t ",
    *"ßİıſK²½①٣９ﷺ水%_\\\"'<>{}[]()*?$,;/",
]
NUMBERS = [
    *_listed("0 | -1 | -0 | 00 | 0.0 | .5 | 1. | 0.001 | 1e9 | 1e999 | 1e-999 | NaN | sNaN | -Infinity | 0x10 | 1_000"),
    *_listed("13 | 24 | 32 | 61 | 367 | 9999 | 99999 | 2147483648 | 9223372036854775808 | 999999999999 | 1/0 | 1,2,3"),
    *_listed("² | ½ | ① | ٣٤ | ９９ | ſix | fİve | zero | a thousand | nine hundred and ninety nine thousand"),
    *("9" * 30, "9" * 190, "9" * 4400),
]
AMOUNTS = _listed("$0 | -$5 | $0.001 | $999999999999 million | 999,999,999,999,999,999,999,999,999,999 | ¥1.5 | 5 ſek")
TIMES = _listed(
    "0001-01-01 | 0001-01-01T00:00:00+23:59 | 0001-01-02T00:00 | 9999-12-31 | 9999-12-31T23:59:59-23:59 | 9999-12-30 | "
    "0000-00-00 | 0999-01-01 | 1969-12-31T23:59:59Z | 1600-02-29 | 2026-02-30 | 2026-03-08T02:30 | 2026-11-01T01:30 | "
    "2026-W54-1 | 2026-03-10T24:00 | 2026-03-10T23:59:60 | 9999-12-31T23:59 | 24:00 | 25:61 | 00:00 | 08:00+05:00 | "
    "in 9999 years | in 7973 years | 2025 years ago | 99999999999 days ago | in 0 seconds | December 9999 | 9999 | "
    "year 1 | since 0001-01-01 | until 9999-12-31 | every 0 days | every 99999 years | every 31 February | forever | "
    "from 0001-01-01 to 9999-12-31 | every second | the 0th of May | 29 February | 1/1/1 | 31/12/9999"
)
# Names under .example and .invalid belong to nobody, and conftest.py keeps even these from being looked up.
ADDRESSES = _listed(
    "https://a.example | https://a.example:0/ | https://a.example:99999 | https://[ | http://[::1 | "
    "https://xn--.example | https://ü.example/ü | https://a:b@a.example | https://a.example:²/ | //a.example | "
    "https://℀.example | a.invalid | a.invalid:x | .invalid | json://a.invalid/%00 | a@a.invalid | @ | ../.. |"
    " %ff%00 | https://a..example | http://"
)
OTHERS = [
    *(
        "",
        " ",
        "\0",
        "me",
        "household",
        "me, me",
        ",",
        "None",
        "...",
        "Fine. 😀",
        "{0}",
        "%s",
        "{{7*7}}",
        "'; --",
        "<b",
    ),
    "f" * 24,
    *(f"https://{'a' * 70}.example", "a" * 199, "a " * 499, "水" * 200, "ﷺ" * 200, "\u0344" * 200, "a," * 90),
]
TEXTS = [*NUMBERS, *AMOUNTS, *TIMES, *ADDRESSES, *OTHERS]
NOT_TEXTS = [
    *(None, True, False, 0, -1, 2**31, 2**63, -(2**64), 10**400, 0.5, 1e308, float("nan"), float("inf")),
    *([], {}, [None], [[]], [""], ["\0"], ["\ud800"], [1], [{}], {"\ud800": "\0"}, ["a"] * 300),
    json.loads("[" * 150 + "]" * 150),
]


@cache
def sentences():
    """What people say to it, from the cases that were written for the router, the rules and payments."""
    lines = [
        re.split(r" \| | => ", line)[0]
        for name in ("benchmarks/cases/router/plain.txt", "tests/language/rules/phrasings.txt")
        for line in (ROOT / name).read_text(encoding="utf-8").splitlines()
        if line[:1].isalpha()
    ]
    stories = (ROOT / "benchmarks/cases/payments/first.toml").read_text(encoding="utf-8")
    return [*lines, *re.findall(r'(?:say|mail) = "([^"]+)"', stories)[:100]]


def spoilt_text(text, chance):
    """With one of its characters, figures or words changed, a time added, or something else altogether."""
    at, figures = chance.randint(0, len(text)), list(re.finditer(r"\d+", text))
    match chance.randrange(7):
        case 0:
            return text[:at] + chance.choice(CHARACTERS) + text[at:]
        case 1 | 2 if figures:
            figure = chance.choice(figures)
            return text[: figure.start()] + chance.choice(NUMBERS) + text[figure.end() :]
        case 3 if " " in text:
            words = text.split(" ")
            words[chance.randrange(len(words))] = chance.choice(TEXTS)
            return " ".join(words)
        case 4 if " " in text:
            return f"{text} {chance.choice(['', 'on ', 'until ', 'for '])}{chance.choice([*TIMES, *AMOUNTS])}"
        case 5:
            # Each of these matches its plain twin in a pattern that ignores case, and is no key of a dictionary.
            return text.replace(*chance.choice(["sſ", "iİ", "iı", "kK", "1١", "2²"]))
        case 6 if re.fullmatch(r"[\d:T-]{5,}|today|tomorrow|yesterday", text):
            return chance.choice(TIMES)
    return chance.choice(TEXTS)


def spoilt(value, chance):
    """JSON with one thing wrong in it, at any depth."""
    if isinstance(value, str) and chance.random() < 0.85:
        return spoilt_text(value, chance)
    if isinstance(value, dict) and value and chance.random() < 0.97:
        key = chance.choice(list(value))
        if chance.random() < 0.92:
            return value | {key: spoilt(value[key], chance)}
        rest = {name: each for name, each in value.items() if name != key}
        return chance.choice([rest, rest | {spoilt_text(key, chance): value[key]}])
    if isinstance(value, list) and value and chance.random() < 0.85:
        at = chance.randrange(len(value))
        return [*value[:at], spoilt(value[at], chance), *value[at + chance.choice([0, 1, 1]) :]]
    return chance.choice(NOT_TEXTS)


def spoilt_bytes(data, chance):
    """Cut short, or with a stretch lost, doubled or overwritten."""
    start = chance.randrange(len(data) + 1)
    end = start + chance.choice([1, 1, 2, 4, 40])
    match chance.randrange(6):
        case 0:
            return data[:start]
        case 1:
            return data[:start] + data[start:end] * chance.choice([0, 2, 300]) + data[end:]
        case 2:
            return data[:start] + chance.choice(TEXTS + CHARACTERS).encode(errors="surrogatepass") + data[start:]
        case 3 if figures := list(re.finditer(rb"\d+", data)):
            figure = chance.choice(figures)
            return data[: figure.start()] + chance.choice(NUMBERS).encode() + data[figure.end() :]
    return data[:start] + chance.choice([chance.randbytes, bytes, b"\xff".__mul__])(end - start) + data[end:]
