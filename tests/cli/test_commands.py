import subprocess
import sys

import pytest

from tests.family import sqlite_only

TALK = (
    "speaker,text,said_at\nInes,The plumber is Des,2026-03-14 09:30\nRaj,,\nRaj,He comes on Friday,2026-03-14 09:31\n"
)


def test_a_household_is_set_up_and_used_from_the_command_line(machine):
    (machine.folder / "talk.csv").write_text(TALK)
    assert machine.json("init", "Silva", "--timezone", "america/chicago").timezone == "America/Chicago"
    machine.run("member", "add", "Ines", "--admin", "--pin-stdin", "--nickname", "Mum", stdin="4821\n")
    milo = machine.json("member", "add", "Milo", "--role", "child", "--born", "2019-04-02", "--guardian", "Mum")
    assert (milo.guardians, milo.born) == (["Ines"], "2019-04-02")
    assert machine.json("connect", "Kitchen", "--shared", "--voice-id", "--toolsets", "all").token.startswith("hk_")

    saved = machine.json("remember", "I'm allergic to nuts", "--as", "Ines", "--audience", "household")
    machine.run("correct", saved.id, "I'm allergic to cashews", "--as", "Ines")
    answer = machine.run("recall", "What is Mum allergic to?", "--as", "Milo").stdout
    assert "Ines said today: “I'm allergic to cashews.”" in answer

    report = {"added": 2, "skipped": 1, "problems": ["Line 3: The text is empty."]}
    assert machine.json("import", "talk.csv", "--as", "Ines", "--dry-run") == report
    imported = machine.run("import", "talk.csv", "--as", "Ines")
    assert imported.stdout.startswith("Added 2 turns. Only you can see it.")
    assert "2/2" in imported.stderr

    assert "Nothing was erased" in machine.run("forget", "--everything", "--as", "Ines", check=False).stderr
    assert machine.json("forget", "--everything", "--as", "Ines").status == "confirm"
    assert "erased 1 memory" in machine.run("forget", "--topic", "plumber", "--as", "Ines", stdin="yes\n").stdout
    assert machine.json("forget", "--everything", "--as", "Ines", "--yes").count == 3


@sqlite_only
def test_a_second_household_comes_with_word_that_commands_must_name_one(machine):
    assert "--household" not in machine.run("init", "Silva").stdout
    assert "--household" in machine.run("init", "Okafor").stdout


@sqlite_only
@pytest.mark.parametrize(
    ("command", "sentence"),
    [
        (["remember", "", "--as", "Ines"], "The text is empty."),
        (["recall", "keys", "--as", "Otto"], "Nobody in this household is called Otto."),
        (["import", "missing.csv", "--as", "Ines"], "missing.csv cannot be read"),
        (["connect", "Phone"], "either --member NAME or --shared"),
        (["connect", "Phone", "--member", "Ines", "--voice-id"], "Only a shared connection"),
        (["member", "add", "Zoe", "--pin-stdin"], "A PIN has from 4 to 12 digits."),
        (["stdio"], "--as NAME"),
        (["brief", "--as", "Ines", "--household", "Other"], "Choose the household"),
    ],
)
def test_an_error_is_one_sentence_on_stderr_with_a_failing_exit(machine, command, sentence):
    machine.move_in()
    done = machine.run(*command, check=False)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert sentence in done.stderr


@sqlite_only
def test_a_damaged_database_gets_a_sentence_and_is_left_alone(machine):
    machine.home.mkdir()
    (machine.home / "hearthkeep.db").write_text("not a database, " * 100)
    done = machine.run("member", "list", check=False)
    assert done.stderr.startswith("The database could not be used")
    assert (machine.home / "hearthkeep.db").read_text() == "not a database, " * 100


def test_the_command_line_loads_no_model_or_web_library_until_it_needs_one():
    program = "import sys, hearthkeep.cli.app as c; c.create_cli(); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout.split()
    heavy = {"onnxruntime", "tokenizers", "huggingface_hub", "fastapi", "uvicorn", "mcp", "prometheus_client"}
    assert not heavy.union({"alembic"}).intersection(loaded)
