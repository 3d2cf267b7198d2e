"""Mail, every importer and the reader of backups, on good files that were spoilt."""

import csv
import gzip
import io
import json
import re
import traceback
import zipfile
from contextlib import suppress

import pytest
from hypothesis import given

from benchmarks.exports import workbook, zipped
from hearthkeep.errors import Invalid
from hearthkeep.features.backup.restoring import unpacked
from hearthkeep.features.exchange.formats import importers_of
from hearthkeep.outside.files.dates import DateOrder
from hearthkeep.outside.mail.limits import MAX_TEXT_LENGTH
from hearthkeep.outside.mail.mbox import messages_in
from hearthkeep.outside.mail.reading import read_letters
from tests.family import sqlite_only
from tests.features.backup.steps import back_up
from tests.features.exchange.export_steps import exported
from tests.features.exchange.moving import bring_in, held, texts
from tests.features.exchange.test_moving_in import BIKES, CLAUDES_MEMORY, GRAPH, SOUP
from tests.features.journal.steps import practise
from tests.features.journal.test_day_one import FERRY
from tests.generated.awkward import spoilt, spoilt_bytes, spoilt_text
from tests.generated.effort import cases, trying
from tests.generated.strategies import chances
from tests.letters import INVOICE, eml, mbox, message, nested, pdf

BILL = "Please pay $84.20 to account 4410 2290 by 3 April."
FORWARD = "See this\n\n---------- Forwarded message ---------\nFrom: Gas <a@gas.example>\nDate: 2 March 2026 at 09:00\n"
HTML = f'<table><tr><td style="font-size:0px">&#65;<td><a href="https://a.example/b?c=1">{BILL}</a></table>'


def _fixed(mail):
    """The library draws its boundaries at random."""
    for number, part in enumerate(each for each in mail.walk() if each.get_content_maintype() == "multipart"):
        part.set_boundary(f"part{number}")
    return mail.as_bytes()


LETTERS = [
    eml(BILL, subject="Grüße, 2 bills"),
    eml(f"{FORWARD}Subject: Bill\n\n> {BILL}"),
    _fixed(message("Grüße", html=HTML)),
    _fixed(message("Attached", files=[message(BILL), ("bill.pdf", pdf(BILL)), ("factur-x.xml", INVOICE)])),
    b"From: a@a.example\nContent-Type: application/xml; name*=utf-8''factur-x.xml\n\n" + INVOICE,
    b"From: =?utf-8?q?G=C3=A4s?= <a@a.example>\nContent-Type: text/html; charset=utf-8\n\n" + HTML.encode(),
    pdf(BILL, invoice=INVOICE),
    nested(3),
]
TABLES = {
    "transcript": ["speaker|text|said_at|conversation|ref", "Ines|I was 40 in May|2026-03-01 09:30|Tea|1"],
    "facts": ["fact|about|tags|date", "Lou has 2 cats|Lou|pets, family|2026-03-01"],
    "purchases": ["item|date|quantity|amount|currency|status", "Oat milk, 1 litre|2026-03-01|2|3.50|USD|Closed"],
    "events": ["name|state|at|place", "kettle|on|2026-03-01T07:10|kitchen"],
}


def spoilt_letter(chance):
    letter = chance.choice(LETTERS)
    for _ in range(chance.randint(1, 3)):
        lines = letter.split(b"\n")
        at = chance.randrange(len(lines))
        name, joint, value = lines[at].decode("latin-1").partition(chance.choice([": ", "="]))
        lines[at] = (name + joint + spoilt_text(value, chance)).encode(errors="surrogatepass")
        letter = chance.choice([b"\n".join(lines), spoilt_bytes(letter, chance)])
    return letter


@trying(80)
@given(chances.map(spoilt_letter) | chances.map(lambda chance: chance.randbytes(60)))
def test_a_message_is_refused_or_gives_words_that_can_be_stored_and_costs_its_neighbours_nothing(data):
    with suppress(Invalid):
        for letter in read_letters(data):
            assert 0 < len(letter.text) <= MAX_TEXT_LENGTH
            for words in (letter.text, letter.sender_name, letter.sender_address, letter.subject, letter.reply_to):
                assert b"\0" not in (words or "").encode()
    first, *_, last = (each for _, each in messages_in(mbox(LETTERS[0], data + b"\n", LETTERS[0])))
    assert all(BILL in read_letters(each)[0].text for each in (first, last))


def _as_csv(rows):
    csv.writer(file := io.StringIO()).writerows(rows)
    return file.getvalue().encode(errors="surrogatepass")


def _as_lines(values):
    return "\n".join(map(json.dumps, values)).encode()


def _table(kind, chance):
    head, row = (line.split("|") for line in TABLES[kind])
    at = chance.randrange(len(row))
    bad = [*row[:at], spoilt_text(row[at], chance), *row[at + 1 :]]
    match chance.randrange(5):
        case 0:
            return _as_lines([dict(zip(head, row, strict=True)), spoilt(dict(zip(head, row, strict=True)), chance)])
        case 1:
            with zipfile.ZipFile(io.BytesIO(workbook(Sheet=[head, row]))) as book:
                parts = {name: book.read(name) for name in book.namelist()}
            name = chance.choice([*parts, *[each for each in parts if "sheet1" in each] * 8])
            return zipped(parts | {name: spoilt_bytes(parts[name], chance)})
    return _as_csv([head, row, bad])


def _files(family):
    """For each importer, a way to make one of its files with something wrong in it."""
    family.ines.call("correct", memory_id=family.ines.share("I need to ring Lou by Friday").id, text="I rang Lou")
    family.ines.call("set_rule", text="no music after 9")
    practise(family.ines, "I found an enormous shell")
    export = json.loads(exported(family.ines))

    def an_export(chance):
        part = chance.choice([name for name, value in export.items() if value] + ["records"] * 8)
        text = json.dumps(export | {part: spoilt(export[part], chance)})
        # With new ids, it is not passed over as imported before.
        return re.sub(r'(?<=")[0-9a-f]{8}(?=[0-9a-f]{16}")', chance.randbytes(4).hex(), text).encode()

    def chats(*values):
        def made(chance):
            value = chance.choice(values) | {"id": chance.random(), "uuid": str(chance.random())}
            part = chance.choice([*value, *[name for name in value if name in ("mapping", "chat_messages")] * 8])
            return json.dumps([value | {part: spoilt(value[part], chance)}]).encode()

        return made

    graph = [json.loads(line) for line in GRAPH.splitlines()]
    memory = {"id": "a", "memory": "Owns 2 kites", "user_id": "raj", "created_at": "2025-01-02", "metadata": {"a": "b"}}
    notes = "---\ndate: 2026-03-01\ntags: [a]\n---\n# Home 2\n- The key is in box 4\n  1. [Spare](a.md)\n\n| a | b |\n"
    return {kind: lambda chance, kind=kind: _table(kind, chance) for kind in TABLES} | {
        "hearthkeep": an_export,
        "chatgpt": chats(BIKES),
        "claude": chats(SOUP, SOUP, *CLAUDES_MEMORY),
        "memory-server": lambda chance: _as_lines([*graph[:2], spoilt(chance.choice(graph), chance)]),
        "mem0": lambda chance: json.dumps(
            {"results": [spoilt(memory | {"id": str(chance.random())}, chance)]}
        ).encode(),
        "day-one": lambda chance: json.dumps(
            {"metadata": {"version": "1.0"}, "entries": [spoilt(FERRY | {"uuid": str(chance.random())}, chance)]}
        ).encode(),
        "notes": lambda chance: spoilt_bytes(notes.encode(), chance),
        "mail": spoilt_letter,
    }


def test_every_importer_refuses_a_spoilt_file_whole_or_adds_what_it_can_once(family, chance, faults):
    files, voice, added = _files(family), family.raj, set()
    assert set(files) == {importer.name for importer in importers_of(family.home)}

    for kind, make in files.items():
        for _ in range(cases(3)):
            data = make(chance)
            data = zipped({"conversations.json": data}) if chance.random() < 0.1 else data
            data = spoilt_bytes(data, chance) if chance.random() < 0.25 else data
            faults.trying, options = (kind, data), {"kind": chance.choice([kind, None])}
            before = len(held(voice))
            try:
                if bring_in(voice, data, **options).added:
                    added.add(kind)
                    assert bring_in(voice, data, **options).added == 0, "it was added twice"
            except Invalid as refusal:
                str(refusal).encode()
                if len(held(voice)) != before:
                    faults.note(f"Part of a {kind} file that was refused is stored")
            except Exception:  # noqa: BLE001
                faults.note(traceback.format_exc())

    faults.trying = "the jobs and an export, afterwards"
    family.home.run_due_jobs()
    exported(voice).encode()
    faults.check()
    assert len(added) > len(files) / 3


@sqlite_only
@pytest.mark.parametrize("kind", TABLES)
def test_a_bad_row_loses_no_good_one(family, chance, kind):
    head, row = (line.split("|") for line in TABLES[kind])
    named = head.index("text") if "text" in head else 0
    for number in range(cases(4)):
        good = [[*row[:named], f"{name} {number}", *row[named + 1 :]] for name in ("Kettle", "Toaster")]
        at = chance.randrange(len(row))
        bad = [*row[:at], spoilt_text(row[at], chance), *row[at + 1 :]][: chance.choice([1, 9, 9, 9])]
        # Bytes that are no UTF-8 put the whole file's encoding in doubt, and it is refused for that.
        data = _as_csv([head, good[0], bad, good[1]]).decode(errors="replace").encode()
        if chance.random() < 0.5:
            first, last = (_as_lines([dict(zip(head, each, strict=True))]) for each in good)
            middle = _as_lines([spoilt(dict(zip(head, row, strict=True)), chance)])
            data = b"\n".join([first, middle[: chance.choice([None, chance.randrange(len(middle))])], last])

        assert bring_in(family.ines, data, kind=kind, dates=DateOrder.DAY_FIRST).added >= 2, data


@sqlite_only
@pytest.mark.parametrize("text", ["/**/" * 50_000 + "x", " " * 250_000 + "x"], ids=["comments", "spaces"])
def test_a_file_that_begins_as_json_might_for_a_long_way_is_read_to_its_end(family, text):
    with pytest.raises(Invalid, match="lacks the columns"):
        bring_in(family.ines, text, "a.csv")


@sqlite_only
def test_an_archive_that_has_lost_bytes_from_its_middle_is_called_damaged(family):
    whole = zipped({"conversations.json": json.dumps([BIKES])})
    with pytest.raises(Invalid, match="is damaged"):
        bring_in(family.ines, whole[:60] + whole[64:])


@sqlite_only
def test_a_spoilt_backup_is_refused_with_a_sentence_or_opens(family, chance, faults):
    family.ines.remember("The key is in box 4")
    home, path = family.home, back_up(family.home)
    packed, refused = path.read_bytes(), 0
    lines = [json.loads(line) for line in gzip.decompress(packed).splitlines()]

    for number in range(cases(3)):
        at = chance.choice([0, -1, *(n for n, line in enumerate(lines) if isinstance(line, list))])
        edited = lines.copy()
        edited[at] = faults.trying = spoilt(lines[at], chance)
        path.write_bytes(_as_lines(edited) if number % 3 else packed[:20] + spoilt_bytes(packed[20:], chance))
        try:
            with unpacked(path, lambda: "", home.settings, home.database.clock) as ready:
                assert ready.records == 1
        except Invalid:
            refused += 1
        except Exception:  # noqa: BLE001
            faults.note(traceback.format_exc())

    faults.check()
    assert refused
    assert texts(family.ines) == ["The key is in box 4"]
