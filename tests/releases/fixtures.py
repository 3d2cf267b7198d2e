"""Writes what this release keeps on disk, for later releases to open: python -m tests.releases.fixtures

Run it once, as the last step of a release. The files of a release that is out are never written again.
"""

import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from hearthkeep import __version__
from hearthkeep.core.household.audience import audience_for_words_of
from hearthkeep.core.household.connections import create_connection
from hearthkeep.core.household.roster import add_nickname
from hearthkeep.core.records.consent import set_consent
from hearthkeep.core.records.graph import entity_draft, observation_draft
from hearthkeep.core.records.writing import add_record
from hearthkeep.core.rules.calendar import set_school_week
from hearthkeep.core.search.meanings import NO_MODEL
from hearthkeep.features import load_features
from hearthkeep.features.remembering.mornings import MorningMessage, set_morning_message
from hearthkeep.features.voices.voices import tie_voice
from hearthkeep.settings import Settings
from hearthkeep.surface.home import Home
from tests.family import FakeClock
from tests.features.care.steps import give_proxy
from tests.features.exchange.export_steps import bring_in, exported
from tests.features.payments.steps import forgery
from tests.oauth import Assistant, running
from tests.promises.lived_in import lived_in
from tests.releases.surface import write_surface

FOLDER = Path(__file__).parent
PASSPHRASE = "the passphrase of the fixtures"


def furnished(home):
    """`lived_in`, and what no page needs in order to be reached."""
    family, console = lived_in(home)
    ines, caller = family.ines, family.ines.caller
    household, me = caller.household, caller.member
    ines.remember("The spare key is under the blue pot")
    ines.forget(memory_id=forgery(ines).id)
    bring_in(ines, "speaker,text\nRaj,The vet comes on Friday\nLou,I will be there\n")
    give_proxy(family, "Ines")
    family.gran.call("check_in")
    ines.call("log_dose", medicine="aspirin", person="Gran")
    family.kitchen.call("family_table", people="Ines, Milo")
    with home.database.write(household.id) as tx:
        add_nickname(household.id, me, "Mum", tx)
        set_consent(caller, me, "a hosted model", True, tx)
        set_morning_message(household, me, MorningMessage(8, with_words=False), tx)
        set_school_week(household, range(4), tx)
        tie_voice(household, me, "a voice", tx, by=me)
        oak = add_record(caller, entity_draft("Big_Oak", "tree", audience_for_words_of(caller, "me"), None), tx)
        add_record(caller, observation_draft("Is 90 years old", oak, oak.audience), tx)
        _, token = create_connection(household, "Tablet", None, tx)
    server = running(home)
    Assistant.registered(server).link(console)
    server.get("/api/device/snapshot", headers={"Authorization": f"Bearer {token}"}).raise_for_status()
    home.database.flush()
    return family


def write_fixtures(folder):
    folder.mkdir(exist_ok=True)
    with (
        TemporaryDirectory() as scratch,
        Home(
            Settings.model_construct(home=Path(scratch), embedding_model=NO_MODEL), load_features(), clock=FakeClock()
        ) as home,
    ):
        (folder / "export.json").write_text(exported(furnished(home).ines), encoding="utf-8", newline="\n")
        home.back_up(folder / "encrypted.backup", PASSPHRASE)
        (folder / "ledger.txt").write_bytes(home.ledger.path.read_bytes())
        with closing(sqlite3.connect(home.database.file)) as database:
            (folder / "database.sql").write_text("\n".join(database.iterdump()) + "\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    write_fixtures(FOLDER / __version__)
    write_surface(FOLDER / __version__)
