"""Promise 3, for a whole household."""

import shutil

from sqlalchemy import insert

from hearthkeep.core.household.connections import authenticate
from hearthkeep.core.records.removal import erase_household
from hearthkeep.store.schema import households, metadata
from tests.family import Family, bytes_in, sqlite_only
from tests.features.backup.steps import AWKWARD, content
from tests.promises.test_forgetting_erases import SECRET, held_in_memory


def remove(home, household_id):
    with home.database.write(household_id) as tx:
        erase_household(household_id, tx)


def test_its_row_goes_from_every_registered_table_and_no_other_does(open_home):
    """The rows are made up from the columns' types, so that a table which no story fills is covered too."""
    home, keyed = (
        open_home(),
        [each for each in metadata.sorted_tables if each is households or "household_id" in each.c],
    )

    def fill(word, number):
        values = AWKWARD | {"Text": word, "Integer": number, "BigInteger": number}
        with home.database.write(None) as tx:
            for table in keyed:
                tx.execute(insert(table), {column.name: values[type(column.type).__name__] for column in table.c})

    fill("stays", 1)
    before = content(home)
    fill("leaves", 2)

    remove(home, "leaves")

    after = content(home)
    assert [row["kind"] for row in after["jobs"]].count("vacuum") == 1
    after["jobs"] = [row for row in after["jobs"] if row["kind"] != "vacuum"]
    assert after | {"ledger": []} == before


def test_another_server_lets_go_of_its_index(family, open_home):
    family.ines.remember(f"the code is {SECRET}")
    other = open_home()
    other.follow_erasures()
    assert Family(other).ines.recall(SECRET).status == "found"

    remove(family.home, family.household.id)
    other.follow_erasures()

    assert other.indexes.households_held == 0
    assert not [each for each in held_in_memory(other.indexes) if SECRET in each]


@sqlite_only
def test_the_command_asks_first_leaves_no_word_or_token_and_is_not_undone_by_an_older_copy(machine):
    tokens, file = machine.move_in(), machine.home / "hearthkeep.db"
    with machine.opened() as home:
        Family(home).ines.remember(f"the code is {SECRET}")
        Family.move_in(home, "Okafor").raj.remember("The bins go out on Monday")
    machine.run("backup", "both.backup")
    shutil.copy(file, machine.folder / "copy")
    for arguments, said in ((["Silva"], "Nothing was removed"), (["Silvo", "--yes"], "no household of that name")):
        refused = machine.run("household", "remove", *arguments, stdin="no\n", check=False)
        assert (refused.returncode, said in refused.stderr) == (1, True)

    def is_gone():
        names = machine.json("household", "list").households
        return names == [{"name": "Okafor"}] and not any(
            each in bytes_in(machine.home) for each in (SECRET.encode(), b"silva")
        )

    receipt = machine.json("household", "remove", "silva", "--yes")

    assert (receipt.household, receipt.scrub_pending, receipt.remains[0]["check"]) == ("Silva", False, "backups")
    assert is_gone()
    with machine.opened() as home, home.database.read() as tx:
        assert not any(authenticate(token, tx) for token in tokens.values())
    shutil.copy(machine.folder / "copy", file)
    assert is_gone()
    assert machine.json("restore", "both.backup", "--yes").households == ["Okafor"]
    assert is_gone()
    assert machine.json("recall", "bins", "--as", "Raj").status == "found"
