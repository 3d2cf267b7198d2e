import pytest

from hearthkeep.core.devices.executors import Done
from hearthkeep.core.devices.webhooks import Topic
from hearthkeep.errors import NotAllowed
from hearthkeep.outside.webhook import new_secret
from tests.family import sqlite_only
from tests.features.devices.steps import ask, errand, give_webhook
from tests.loopback import HANG, HANG_UP


def test_a_purchase_arrives_signed_with_its_key_and_details(family, receiver, clock):
    give_webhook(family, receiver)

    outcome = ask(family.ines, "order crème fraîche", spends=True, key="k1", amount="4.50", venue=None)

    assert outcome.done is Done.DONE
    data = {"request": "order crème fraîche", "asked_by": "Ines", "place": None, "amount": "4.50", "venue": None}
    when = {"sent_at": clock.now.timestamp(), "timestamp": clock.now.isoformat()}
    assert receiver.events == [{"id": "k1", "type": "purchase.requested", **when, "data": data}]


@sqlite_only
def test_a_name_that_is_only_claimed_is_not_sent(family, receiver):
    give_webhook(family, receiver)
    ask(family.kitchen.saying("Ines"), "water the lawn")
    assert receiver.events[0]["type"] == "action.requested"
    assert receiver.events[0]["data"] == {"request": "water the lawn", "asked_by": None, "place": "Kitchen"}


@sqlite_only
def test_it_takes_only_what_was_chosen_and_nothing_that_a_device_can_do(family, receiver, home_assistant):
    assert errand(family.ines, "order milk", spends=True) is None
    give_webhook(family, receiver, [Topic.PURCHASE])
    assert errand(family.ines, "order milk", spends=True).on_a_device is False
    assert errand(family.ines, "water the lawn") is None

    give_webhook(family, receiver, [Topic.ACTION])
    home_assistant.connect(family, allowed=["switch.kettle"])
    assert errand(family.ines, "order milk", spends=True) is None
    assert errand(family.ines, "kettle on").via == "Home Assistant"


@sqlite_only
def test_only_an_adult_can_send_it_a_request_about_a_door_that_is_not_known(family, receiver):
    give_webhook(family, receiver)
    for voice in (family.kitchen, family.milo):
        with pytest.raises(NotAllowed):
            errand(voice, "unlock the front door")
    assert errand(family.raj, "unlock the front door").via == "the webhook"


@sqlite_only
def test_a_refusal_is_a_failure_and_silence_is_unknown_and_neither_is_tried_again(family, receiver, monkeypatch):
    monkeypatch.setattr("hearthkeep.core.devices.webhooks.PATIENCE_SECONDS", 0.3)
    give_webhook(family, receiver)
    receiver.secret = new_secret()
    assert "did not accept the signature" in ask(family.ines, "water the lawn").sentence

    answers = {(204, ""): Done.DONE, (302, ""): Done.FAILED, (422, ""): Done.FAILED}
    for receiver.answer, done in (answers | dict.fromkeys([(504, ""), HANG_UP, HANG], Done.UNKNOWN)).items():
        receiver.requests.clear()
        assert (ask(family.ines, "water the lawn").done, len(receiver.requests)) == (done, 1)
