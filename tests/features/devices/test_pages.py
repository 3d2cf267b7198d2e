import re

import pytest

from hearthkeep.errors import NotAllowed
from hearthkeep.features.devices.checks import try_home_assistant, try_webhook
from hearthkeep.features.devices.sample import add_simulated_devices
from hearthkeep.outside.addresses import Objection
from hearthkeep.surface.sample import Sample
from tests.console import signed_in
from tests.family import sqlite_only
from tests.features.devices.steps import ask, errand, give_webhook
from tests.home_assistant import TOKEN

pytestmark = sqlite_only

HUB, WEBHOOK = "/devices/home-assistant", "/devices/webhook"


def ticked(page, name="allowed"):
    return set(re.findall(rf'name="{name}" value="([^"]*)"[^>]* checked', page.html))


def test_an_administrator_connects_and_nothing_is_allowed_until_it_is_ticked(family, home_assistant):
    ines = signed_in(family, "Ines")
    page = ines.post(HUB, do="connect", address=f"{home_assistant.url}/", token=TOKEN)
    assert ("Lounge lamp Living Room" in page, "Sun" in page, ticked(page)) == (True, False, set())
    assert TOKEN not in page.html + ines.get("/devices").html

    page = ines.post(HUB, do="everyday", watched="binary_sensor.kitchen_motion")
    assert {each.partition(".")[0] for each in ticked(page)} == {"light", "switch", "climate", "media_player", "cover"}
    assert "cover.garage" not in ticked(page)
    assert "let adults" not in signed_in(family, "Raj").get("/devices")

    page = ines.post(HUB, do="tick", allowed=["lock.front_door", "binary_sensor.kitchen_motion", "lock.made_up"])
    assert (ticked(page), ticked(page, "watched")) == ({"lock.front_door"}, set())
    seen = signed_in(family, "Raj").get("/devices")
    assert "Ines let adults work a lock" in seen
    assert "Only adults may control Front door" in seen
    assert "Front door" not in signed_in(family, "Dana").get("/devices")

    ines.post(HUB, do="disconnect")
    assert errand(family.ines, "lock the front door") is None


def test_a_test_refreshes_the_list_and_unticks_what_has_turned_out_to_be_a_door(family, home_assistant):
    home_assistant.connect(family, allowed=["light.kitchen", "cover.blinds"], watched=["cover.blinds"])
    home_assistant.add("cover.blinds", "Side gate", attributes={"device_class": "gate"})
    home_assistant.add("light.new", None)
    home_assistant.is_admin = False

    page = signed_in(family, "Ines").post(HUB, do="test")

    assert "Home Assistant answers, and has 14 devices." in page
    assert (ticked(page), ticked(page, "watched")) == ({"light.kitchen"}, {"cover.blinds"})


def test_each_mistake_in_connecting_gets_its_own_sentence_and_loses_nothing(family, home_assistant, receiver):
    home_assistant.connect(family, allowed=["light.kitchen"])
    ines = signed_in(family, "Ines")
    receiver.answer = 200, "<html>Router</html>"
    for address, token, words in [
        (receiver.url, "", "does not look like a token"),
        ("my house", "x" * 20, "Give the address at which"),
        (home_assistant.url, "x" * 20, "did not accept the token"),
        (f"{home_assistant.url}/lovelace/0", TOKEN, "Give only its first part"),
        (receiver.url, "x" * 20, "does not look like Home Assistant"),
    ]:
        page = ines.post(HUB, do="connect", address=address, token=token)
        assert (page.status, words in page, ticked(page)) == (422, True, {"light.kitchen"})
        assert (page.field("address"), page.field("token")) == (address, "")


def test_a_closed_address_is_refused_with_what_the_operator_must_set(family, home_assistant, receiver, monkeypatch):
    home_assistant.connect(family, allowed=["light.kitchen"])
    monkeypatch.setattr("hearthkeep.outside.web.objection", lambda *_, **__: Objection.PRIVATE)
    ines, setting = signed_in(family, "Ines"), "HEARTHKEEP_ALLOWED_DESTINATIONS="

    assert setting + home_assistant.address in ines.post(HUB, do="connect", address=home_assistant.url, token=TOKEN)
    assert setting + receiver.address in ines.post(WEBHOOK, do="add", url=receiver.url)
    assert setting + home_assistant.address in next(try_home_assistant(family.home)).detail
    assert "Devices page" in ask(family.kitchen, "lights off").sentence


def test_a_webhooks_secret_is_shown_once_and_signs_its_test(family, receiver):
    ines = signed_in(family, "Ines")
    secret = ines.post(WEBHOOK, do="add", url=f"{receiver.url}/s3cr3t", takes="purchase.requested").copyable()
    assert "set up a webhook" in signed_in(family, "Raj").get("/devices")

    page = ines.post(WEBHOOK, do="test")
    assert ("did not accept the signature" in page, ticked(page, "takes")) == (True, {"purchase.requested"})
    receiver.secret = secret
    page = ines.post(WEBHOOK, do="test")
    assert ("accepted the test" in page, [event["type"] for event in receiver.events]) == (True, ["test"])
    assert not [each for each in (secret, "s3cr3t") if each in page.html + ines.get("/devices").html]

    assert ticked(ines.post(WEBHOOK, do="choose", takes="action.requested"), "takes") == {"action.requested"}
    assert ines.post(WEBHOOK, do="renew").copyable() != secret
    assert "did not accept the signature" in ines.post(WEBHOOK, do="test")
    assert "Add a webhook" in ines.post(WEBHOOK, do="remove")


def test_only_an_administrator_changes_or_tests_anything(family, home_assistant, receiver):
    home_assistant.connect(family)
    give_webhook(family, receiver)
    home_assistant.requests.clear()
    raj, before = signed_in(family, "Raj"), signed_in(family, "Ines").get("/devices").text
    fields = {"address": home_assistant.url, "token": TOKEN, "url": receiver.url, "allowed": "lock.front_door"}

    for path, buttons in ((HUB, "connect test tick everyday disconnect"), (WEBHOOK, "add renew choose test remove")):
        assert {raj.post(path, do=button, **fields).status for button in buttons.split()} == {403}
    assert home_assistant.requests + receiver.requests == []
    assert signed_in(family, "Ines").get("/devices").text == before


def test_doctor_tries_both_and_changes_nothing(family, home_assistant, receiver):
    def statuses():
        return [finding.status for check in (try_home_assistant, try_webhook) for finding in check(family.home)]

    assert statuses() == ["off", "off"]
    home_assistant.connect(family, allowed=["switch.kettle"])
    give_webhook(family, receiver)
    assert statuses() == ["ok", "ok"]
    del home_assistant.states["switch.kettle"]
    assert statuses() == ["problem", "ok"]
    assert home_assistant.calls + receiver.requests == []


def test_the_demos_devices_exist_only_there_and_show_what_was_done_to_them(family):
    milo = signed_in(family, "Milo")
    assert "In this demo" not in milo.get("/devices")
    add_simulated_devices(Sample(family.home, family.household.id))

    for key, request in enumerate(["lights off", "dim the lounge", "make the lounge red", "heating up", "louder"]):
        assert "simulated" in ask(family.kitchen, request, key=str(key)).sentence
    assert ask(family.ines, "put on some jazz").done == "done"
    assert errand(family.ines, "water the lawn") is None
    for _ in range(2):
        ask(family.ines, "order a pizza", spends=True, key="the same")
    ask(family.ines, "unlock the door")
    with pytest.raises(NotAllowed):
        errand(family.kitchen, "unlock the door")

    page = milo.get("/devices")
    shown = [
        "Simulated",
        "Kitchen light Off",
        "Red, at 40%",
        "Set to 69°",
        "Playing Volume 40%",
        "1 order taken",
        "Unlocked",
    ]
    assert [words for words in shown if words not in page] == []
    assert "pizza" not in page
