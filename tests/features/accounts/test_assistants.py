import json
import re
import shlex

from hearthkeep.core.household.connections import authenticate, note_use
from hearthkeep.features.accounts.clients import configurations
from tests.console import SITE, signed_in
from tests.family import Voice


def voice_of(family, page):
    """The assistant that uses the token on this page, or None if it no longer gets in."""
    with family.home.database.read() as tx:
        connection = authenticate(re.search(r"hk_[\w-]+", page.text)[0], tx)
    return connection and Voice(family.home, connection)


def test_a_member_connects_their_own_assistant_sees_its_last_use_and_ends_it(family):
    raj, me = signed_in(family, "Raj"), family.household.member("Raj").id
    family.raj.remember("My locker code is 9052")
    assert "Tick at least one" in raj.post("/assistants/new", label="Laptop", whose=me)
    ready = raj.post("/assistants/new", label="Laptop", whose=me, toolsets="memory")
    assert "Laptop Just you Not used yet" in raj.get("/assistants")

    laptop = voice_of(family, ready)
    assert laptop.recall("What's my locker code?").status == "found"
    note_use(laptop.connection, family.home.database)
    family.home.database.flush()
    listed = raj.get("/assistants")
    assert "Laptop Just you Last used today at 10:00 am" in listed
    assert "hk_" not in raj.get(listed.link("Laptop")).html

    raj.post(listed.link("Laptop"), do="disconnect")
    assert voice_of(family, ready) is None


def test_who_may_see_make_and_end_which_connection(family):
    ines, raj, dana = (signed_in(family, name) for name in ("Ines", "Raj", "Dana"))
    kitchen, grans = (f"/assistants/{voice.connection.id}" for voice in (family.kitchen, family.gran))

    assert raj.post("/assistants/new", label="Den", whose="shared", toolsets="memory").status == 422
    assert (
        raj.post(kitchen, do="disconnect").status == raj.post(kitchen, do="toolsets", toolsets="memory").status == 403
    )
    assert raj.get(grans).status == raj.post(grans, do="disconnect").status == dana.get(kitchen).status == 404
    assert ines.post(grans, do="toolsets", toolsets="memory").status == 403
    assert "Saved" in ines.post(kitchen, do="toolsets", toolsets="memory")
    ines.post(grans, do="disconnect")
    assert "Ines disconnected Gran" in signed_in(family, "Gran").get("/account")


def test_a_speaker_made_in_the_console_names_only_the_voices_that_agree(family):
    family.raj.remember("My locker code is 9052")
    made = signed_in(family, "Ines").post(
        "/assistants/new", label="Den", whose="shared", voice_id="y", toolsets="memory"
    )
    raj, page = signed_in(family, "Raj"), f"/assistants/{voice_of(family, made).connection.id}"

    def as_raj():
        return voice_of(family, made).on(voice="Raj").recall("What's my locker code?").status

    assert as_raj() == "no_record"
    raj.post(page, do="voice", agreed="yes")
    assert as_raj() == "found"
    raj.post(page, do="voice")
    assert as_raj() == "no_record"


def test_a_shared_speaker_ends_with_the_member_who_set_it_up(family):
    ines, raj = signed_in(family, "Ines"), family.household.member("Raj").id
    ines.post(f"/household/{raj}", do="administrator", is_admin="yes")
    made = signed_in(family, "Raj").post("/assistants/new", label="Den", whose="shared", toolsets="memory")
    assert "Den will stop working too" in ines.get(f"/household/{raj}/remove")
    ines.post(f"/household/{raj}/remove")
    assert voice_of(family, made) is None


def test_each_ready_configuration_is_well_formed_and_has_the_address_and_the_token():
    for each in configurations(SITE, "hk_abc"):
        parsed = json.loads(each.text) if each.text.startswith("{") else shlex.split(each.text)
        assert f"{SITE}/mcp" in str(parsed)
        assert "hk_abc" in str(parsed)
