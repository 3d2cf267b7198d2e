"""A file as people really save it gives the same turns as a clean one, or a message that names the cause."""

import json
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hearthkeep.errors import Invalid
from hearthkeep.features.exchange.transcript import Turn, read_transcript
from hearthkeep.outside.files.dates import DateOrder
from hearthkeep.outside.files.file import MAX_BYTES

CHICAGO = ZoneInfo("America/Chicago")
NOW = datetime(2026, 6, 1, tzinfo=CHICAGO)
FIRST, SECOND = "2026-03-14T09:30:00", "2026-03-04T18:05:00"
TURNS = [
    Turn("Inés", "Zoë’s café, at nine", datetime(2026, 3, 14, 9, 30, tzinfo=CHICAGO), "kitchen", "1"),
    Turn("Raj", "Fine", datetime(2026, 3, 4, 18, 5, tzinfo=CHICAGO), "hall", "2"),
]
HEADER = "speaker,text,said_at,conversation,ref"
CSV = f'{HEADER}\nInés,"Zoë’s café, at nine",{FIRST},kitchen,1\nRaj,Fine,{SECOND},hall,2\n'
OBJECTS = [
    {"speaker": "Inés", "text": "Zoë’s café, at nine", "said_at": FIRST, "conversation": "kitchen", "ref": 1},
    {"speaker": "Raj", "text": "Fine", "said_at": SECOND, "conversation": "hall", "ref": "2"},
]
JSONL = "\n".join(map(json.dumps, OBJECTS))


def separated(separator):
    return CSV.replace(",", separator).replace(f"café{separator}", "café,")


def dated(first, second):
    return CSV.replace(FIRST, first).replace(SECOND, second)


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    path = tmp_path_factory.mktemp("files") / "talk.txt"

    def reading(content, **options):
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        turns, problems = read_transcript(path, NOW, **options)
        return turns, [str(problem) for problem in problems]

    return reading


SAME = {
    "clean": CSV,
    "semicolons": separated(";"),
    "tabs": separated("\t"),
    "spaces after commas": separated(", "),
    "a sep line": "sep=;\n" + separated(";"),
    "Windows line ends": CSV.replace("\n", "\r\n"),
    "old Mac line ends": CSV.replace("\n", "\r"),
    **{name: CSV.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")},
    "decomposed accents": CSV.replace("é", "e\u0301"),
    "a title": f"Our talk, exported\n\nBy: Inés\n{CSV}",
    "empty rows": CSV.replace("\n", "\n\n,,,,\n  \n"),
    "the header again": CSV.replace("Raj,", f"{HEADER}\nRaj,"),
    "a header in words": CSV.replace(HEADER, "SPEAKER , Text,Said At,Conversation,Ref"),
    "other column names": CSV.replace(HEADER, "From,Message,Timestamp,Thread,ID"),
    "a trailing separator": CSV.replace("\n", ",\n"),
    "a code fence": f"```csv\n{CSV}```\n",
    "day first": dated("14/03/2026 09:30", "04/03/2026 18:05"),
    "month first": dated("3/14/26 9:30 AM", "3/4/26 6:05 PM"),
    "dots": dated("14.03.2026 09:30", "04.03.2026 18:05"),
    "year first": dated("2026/03/14 09:30", "2026/03/04 18:05"),
    "month names": dated("14 Mar 2026 9:30", '"6:05 pm on 4 March, 2026"'),
    "offsets": dated("2026-03-14T14:30:00Z", "2026-03-04 18:05:00-06:00"),
    "spreadsheet serials": dated("46095.3958333333", "46085.7534722222"),
    "Unix time": dated("1773498600", "1772669100000"),
    "JSON Lines": JSONL,
    "JSON Lines with a BOM, a comment and gaps": f"\ufeff// talk\n\n{JSONL},\n  \n",
    "a JSON array": json.dumps(OBJECTS, indent=2),
    "JSON keys in capitals": JSONL.replace('"speaker"', '"Speaker"'),
}


@pytest.mark.parametrize("name", SAME)
def test_the_same_turns_come_from(read, name):
    assert read(SAME[name]) == (TURNS, [])


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "is empty"),
        (HEADER, "has no turns"),
        ("speaker,said_at\nRaj,2026-03-14", "no column called text"),
        ("Just some notes.\nNo table.", "no column called speaker"),
        (dated("03/04/2026", "05/06/2025"), "Line 2: “03/04/2026” could have the day or the month first"),
        (CSV.replace('nine"', "nine"), "Line 2 of talk.txt opens a quotation mark"),
        ("speaker,text\nRaj,Привет всем\n".encode("cp1251"), "encoding cannot be told"),
        (CSV.encode() + b"Raj,caf\xe9\n", "Line 4 of talk.txt is not in the utf-8 encoding"),
        (b"PK\x03\x04...", "is damaged"),
    ],
)
def test_a_file_that_cannot_be_read_for_sure_is_refused_with_the_cause(read, content, cause):
    with pytest.raises(Invalid, match=cause):
        read(content)


def test_an_option_settles_what_the_file_cannot(read):
    doubtful = dated("03/04/2026", "05/06/2025")
    assert read(doubtful, dates=DateOrder.DAY_FIRST)[0][0].said_at.month == 4
    assert read(doubtful, dates=DateOrder.MONTH_FIRST)[0][0].said_at.month == 3
    assert read("speaker,text\nRaj,Привет\n".encode("cp1251"), encoding="cp1251")[0][0].text == "Привет"


@pytest.mark.parametrize(
    ("content", "problem"),
    [
        (f"{CSV}Raj,,,,", "Line 4: The text is empty."),
        (f"{CSV},Hello", "Line 4: The speaker is empty."),
        (f"{CSV}Raj,Hello,09:30", "Line 4: “09:30” is not a whole date."),
        (f"{CSV}Raj,Hello,2031-01-01", "Line 4: 2031-01-01 is in the future."),
        (f"{CSV}Raj,Well, yes,{FIRST},hall,3", "Line 4: It has more cells than the header."),
        (f'{CSV}Raj,"Hello" he said\n', "Line 4: A quotation mark is out of place."),
        (f"{CSV}Raj,{'x' * 200_000}", "Line 4: That is 200,000 characters long"),
        (JSONL.replace("\n", '\n{"speaker": "Raj", "te\n'), "Line 2: This is not valid JSON."),
        (f'{JSONL}\n{{"speaker": "Raj", "text": ["a"]}}', "Line 3: The text must be text."),
        (f'{JSONL}\n"Hello"', "Line 3: This is not a JSON object."),
    ],
    ids=lambda value: value[-20:],
)
def test_a_bad_row_is_named_and_the_rest_are_kept(read, content, problem):
    turns, problems = read(content)
    assert turns == TURNS
    assert len(problems) == 1
    assert problems[0].startswith(problem)


@given(
    st.sampled_from([b"", CSV.encode(), JSONL.encode()]), st.binary(max_size=60) | st.text(max_size=60).map(str.encode)
)
def test_no_content_gives_anything_but_turns_or_a_sentence(read, start, rest):
    try:
        turns, _ = read(start + rest)
    except Invalid as refusal:
        assert str(refusal).endswith(".")
    else:
        assert all(turn.speaker and turn.text for turn in turns)


def test_a_file_past_the_limit_is_refused_before_it_is_read(tmp_path):
    with (path := tmp_path / "talk.csv").open("wb") as file:
        file.truncate(MAX_BYTES + 1)
    with pytest.raises(Invalid, match="limit of 100 MB"):
        read_transcript(path, NOW)
