import gzip
import io
import json
import os
import random
import shutil
from contextlib import closing

import pytest
from typer.testing import CliRunner

from hearthkeep.cli.app import create_cli
from hearthkeep.errors import Invalid
from hearthkeep.features.backup.checks import look_at_backups
from hearthkeep.settings import Settings
from hearthkeep.store import migrations
from hearthkeep.store.backups import cipher
from hearthkeep.store.backups.reading import unpack
from hearthkeep.store.database import Database
from tests.family import Family, sqlite_only
from tests.features.backup.steps import back_up, content, restore_from

PASSPHRASE = "café horse battery"
LATER_MIGRATION = """
from alembic import op
revision, down_revision = "9000", "{head}"
def upgrade():
    op.execute("UPDATE households SET currency = 'EUR' WHERE currency = 'USD'")
"""


@pytest.fixture(autouse=True)
def cheap_keys(monkeypatch):
    monkeypatch.setattr(cipher, "_COST", (1, 8, 1))


def sealed(plain):
    sealing = cipher.Sealing(file := io.BytesIO(), PASSPHRASE)
    sealing.write(plain)
    sealing.finish()
    return file.getvalue().removeprefix(cipher.MAGIC)


def unsealed(data, passphrase=PASSPHRASE):
    return cipher.Unsealing(io.BytesIO(data), passphrase).readall()


@pytest.mark.parametrize("size", [0, 1, cipher.CHUNK - 1, cipher.CHUNK, 2 * cipher.CHUNK + 1])
def test_what_is_sealed_comes_back_however_the_passphrase_spells_its_accent(size):
    plain = random.Random(size).randbytes(size)
    assert unsealed(sealed(plain), "cafe\u0301 horse battery") == plain


def test_a_sealed_file_that_is_cut_altered_reordered_or_added_to_is_known_for_damaged():
    data, step = sealed(random.Random(1).randbytes(2 * cipher.CHUNK)), cipher.CHUNK + 16
    head, one, two, last = data[:45], data[45 : 45 + step], data[45 + step : -16], data[-16:]
    for bad in (data[:9], head, head + one, data[:-16], data[:-1], head + two + one + last, data + b"x"):
        with pytest.raises(Invalid, match="damaged, or was cut short"):
            unsealed(bad)
    with pytest.raises(Invalid, match="not this backup's passphrase"):
        unsealed(data, "another passphrase")


@sqlite_only
def test_a_bad_file_gets_a_sentence_that_names_the_cause(family, tmp_path, clock):
    good = back_up(family.home).read_bytes()
    header, *lines = gzip.decompress(good).splitlines(keepends=True)
    newer = [json.dumps(json.loads(header) | later).encode() + b"\n" for later in ({"version": 2}, {"schema": "9999"})]
    cases = [
        *((data, "not a Hearthkeep backup") for data in (b"", b"speaker,text\n", gzip.compress(b"\xff\x00"))),
        (b"SQLite format 3\x00", "a copy of a database"),
        *((data, "newer Hearthkeep") for data in (*newer, cipher.MAGIC + b"\x02")),
        *((data, "damaged") for data in (good[:20], good[:-4], header + b"".join(lines[:-1]))),
    ]
    for n, (data, cause) in enumerate(cases):
        (folder := tmp_path / str(n)).mkdir()
        (folder / "bad").write_bytes(data)
        with closing(Database(folder, None, clock)) as empty, pytest.raises(Invalid, match=cause):
            unpack(folder / "bad", lambda: PASSPHRASE, empty)


def test_a_database_is_backed_up_before_a_migration_and_that_backup_restores_after_it(
    open_home, tmp_path, monkeypatch, request
):
    Family.move_in(open_home(blank=True)).ines.share("The ladder is in the shed")
    later = shutil.copytree(migrations.FOLDER, tmp_path / "migrations")
    (later / "versions/9000_later.py").write_text(LATER_MIGRATION.format(head=migrations.known_revisions()[0]))
    monkeypatch.setattr(migrations, "FOLDER", later)
    migrations.known_revisions.cache_clear()
    request.addfinalizer(migrations.known_revisions.cache_clear)

    upgraded = open_home()
    [copy], before = upgraded.shelf.copies(), content(upgraded)
    assert copy.occasion == "before-upgrade"
    assert b'"USD"' in gzip.decompress(copy.path.read_bytes())
    Family(upgraded).ines.share("The bins go out on Monday")

    restore_from(copy.path, upgraded)

    assert Family(upgraded).household.currency == "EUR"
    assert [content(upgraded)[name] for name in ("records", "members")] == [before["records"], before["members"]]


@sqlite_only
def test_backups_are_made_on_schedule_and_removed_at_the_end_of_their_stated_life(open_home, clock):
    home = open_home(settings={"backup_every_hours": 24, "backup_keep_days": 2, "backup_passphrase": PASSPHRASE})
    home.keep_backups()
    assert home.shelf.copies() == []
    ines = Family.move_in(home).ines
    assert [each.status for each in look_at_backups(home)] == ["ok"]
    clock.advance(hours=1)
    assert [each.status for each in look_at_backups(home)] == ["problem"]

    counts = []
    for _ in range(6):
        home.keep_backups()
        (home.shelf.folder / "hearthkeep-mine.backup").touch()
        counts.append(len(home.shelf.copies()))
        clock.advance(hours=12)

    assert counts == [1, 1, 2, 2, 2, 2]
    assert len(list(home.shelf.folder.iterdir())) == 3
    assert all(copy.path.read_bytes().startswith(cipher.MAGIC) for copy in home.shelf.copies())
    assert [each.status for each in look_at_backups(home)] == ["ok"]
    assert "Hearthkeep's own backups, for up to 2 days" in ines.forget(memory_id=ines.remember("Tea").id).remains


@pytest.mark.parametrize(
    "given", [{"backup_keep_days": 0}, {"backup_every_hours": "daily"}, {"backup_passphrase": "x"}]
)
def test_a_bad_setting_is_named(given):
    with pytest.raises(Invalid, match=f"HEARTHKEEP_{next(iter(given)).upper()}"):
        Settings(**given)


@sqlite_only
def test_the_commands_encrypt_ask_first_and_rescue_a_damaged_database(family, tmp_path):
    home, file, cli = family.home, tmp_path / "ours.backup", create_cli()
    family.ines.remember("The ladder is in the shed")
    home.close()

    def run(*arguments, typed=""):
        settings = {"HEARTHKEEP_HOME": str(home.settings.home), "HEARTHKEEP_EMBEDDING_MODEL": "none"}
        done = CliRunner().invoke(cli, list(map(str, arguments)), input=typed, env=settings)
        return str(done.exception or done.stdout)

    assert "one of Hearthkeep's own files" in run("backup", home.database.file)
    assert "Nothing can be written in" in run("backup", tmp_path / "nowhere" / "x")
    assert "Give the name of a file" in run("backup", "-")
    assert "It is encrypted" in run("backup", file, "--encrypt", typed=f"{PASSPHRASE}\n")
    assert os.name == "nt" or file.stat().st_mode & 0o777 == 0o600
    assert "This backup is encrypted" in run("restore", file, "--yes")
    assert "Nothing was restored" in run("restore", file, typed=f"{PASSPHRASE}\n")

    home.database.file.write_bytes(b"not a database" * 100)
    home.ledger.path.unlink()
    said = run("restore", file, typed=f"{PASSPHRASE}\ny\n")

    assert "Restored Silva as of" in said
    assert "what was forgotten, narrowed or revoked after it was made may be back" in said
    assert "ladder is in the shed" in run("recall", "ladder", "--as", "Ines")
    assert [copy.occasion for copy in home.shelf.copies()] == ["damaged"]
