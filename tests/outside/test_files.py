import json

import pytest

from hearthkeep.outside.files import rows, text
from hearthkeep.outside.files.chats import chatgpt_chat
from hearthkeep.outside.files.documents import items_in
from hearthkeep.outside.files.file import Upload
from hearthkeep.outside.files.notes import notes_in

WRAPPED = "The boiler was serviced in March by a man from\nPipeworks, who said that it would last for\nyears."
FULL = "The boiler was serviced in the second week of March when Mister"


@pytest.mark.parametrize(
    ("markdown", "notes"),
    [
        ("Key is in the shed\nbins go out on Monday", ["Key is in the shed", "bins go out on Monday"]),
        (WRAPPED, [WRAPPED.replace("\n", " ")]),
        ("The key is in the shed,\nunder a pot", ["The key is in the shed, under a pot"]),
        (f"{FULL}\nOkoro came.", [f"{FULL} Okoro came."]),
        (f"{FULL}\nRex is 4", [FULL, "Rex is 4"]),
        ("• One\n• Two\n\n1. Three\n   - and more", ["One", "Two", "Three\nand more"]),
        ("# A\n## B\nOne\n## C\nTwo\n# D\nThree", ["A > B > One", "A > C > Two", "D > Three"]),
        ("Shopping:\n- Eggs\n\nDes came.", ["Shopping > Eggs", "Des came."]),
        ("# Call the vet\n# Pets\nRex is 4", ["Call the vet", "Pets > Rex is 4"]),
        ("Rex is 4.\n---\nTom is 2.", ["Rex is 4.", "Tom is 2."]),
        ("| Pet | Age |\n|---|---|\n| Rex | 4 |", ["Pet: Rex; Age: 4"]),
        ("---\ntitle: Rex\ntags: [dog]\nborn: 2021\n---\nGood boy", ["Rex > born: 2021", "Rex > Good boy"]),
        ("---\naliases:\n  - Rexy\ndraft: false\n---\nGood boy", ["Good boy"]),
        ('+++\ntitle = "Rex"\n+++\nGood boy', ["Rex > Good boy"]),
        ("- [x] **Pay** [[Des]] at [it](http://a.example) ![](b.png)", ["Done: Pay Des at it (http://a.example)"]),
        (r"Code: p_a_*s*&amp;<b> C:\_x", [r"Code: p_a_*s*&amp;<b> C:\_x"]),
    ],
)
def test_text_is_parted_into_notes_that_keep_their_words(markdown, notes):
    assert [" > ".join([*note.under, note.text]) for note in notes_in(markdown.split("\n"))] == notes


@pytest.mark.parametrize("piece", [1, 5, 2**20])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_it_makes_no_difference_where_a_files_pieces_end(monkeypatch, piece, encoding):
    monkeypatch.setattr(text, "_PIECE", piece)
    written = '{"n": 1,\r\n"results": ["é \\ud83d\\ude00, x", "half\\ude00", "\\\\ud83d"]}\r\n{"a": 2}'
    file = Upload("a", written.encode(encoding))
    assert list(items_in(file, ["results"])) == ["é 😀, x", "half", "\\ud83d", {"a": 2}]
    assert list(text.lines_of(file)) == written.split("\r\n")


def test_a_conversation_with_no_current_node_or_with_a_loop_is_still_read():
    def node(parent, words):
        return {"parent": parent, "message": {"author": {"role": "user"}, "content": {"parts": [words]}}}

    chat = chatgpt_chat({"mapping": {"a": node("b", "One"), "b": node("a", "Two")}})
    assert [message.text for message in chat.messages] == ["One", "Two"]


@pytest.mark.parametrize("end", ["\r", "\r\n", "\r\r\n"])
@pytest.mark.parametrize("piece", [1, 2, 100])
def test_an_empty_line_is_kept_with_any_line_ends(monkeypatch, piece, end):
    monkeypatch.setattr(text, "_PIECE", piece)
    assert text.read_text(Upload("notes", f"One{end}{end}Two{end}".encode())) == "One\n\nTwo\n"


def test_it_makes_no_difference_where_a_stretch_of_json_ends(monkeypatch):
    item = {"text": "A kite \U0001fa81 " * 9, "flags": [True, False, None] * 9}
    content = f'{json.dumps(item)}\n{{"text": "cut short\n{json.dumps(item, indent=1)}\n{"1" * 40}'
    for size in range(17, 120):
        monkeypatch.setattr(rows, "_FIRST_STRETCH", size)
        first, damaged, third, number = rows.json_values(content)
        assert (first, damaged.line, third, number[1]) == ((1, item), 2, (3, item), "1" * 40)
