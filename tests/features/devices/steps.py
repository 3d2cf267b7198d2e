from hearthkeep.core.devices.executors import carry_out, errand_for
from hearthkeep.core.devices.hub import save_hub, tick_devices
from hearthkeep.core.devices.webhooks import Topic, Webhook, save_webhook
from hearthkeep.language.devices import Device
from hearthkeep.outside.webhook import new_secret


def errand(voice, request, spends=False):
    caller = voice.caller
    with voice.home.database.read() as tx:
        return errand_for(caller, request, tx, spends=spends)


def ask(voice, request, spends=False, key="key", **details):
    return carry_out(errand(voice, request, spends), key, details, voice.home.database, voice.home.settings)


def give_webhook(family, receiver, takes=tuple(Topic)):
    receiver.secret = new_secret()
    with family.home.database.write(family.household.id) as tx:
        save_webhook(family.household.id, Webhook(f"{receiver.url}/hook", receiver.secret, frozenset(takes)), tx)


def give_devices_that_lead_nowhere(family, name):
    """The addresses are malformed, so no button can reach anything."""
    devices = [Device(entity_id, name, name) for entity_id in ("light.a", "lock.b", "binary_sensor.c")]
    with family.home.database.write(family.household.id) as tx:
        save_hub(family.household.id, "nowhere", "token", devices, tx)
        tick_devices(family.household.id, ["light.a"], [], tx)
        save_webhook(family.household.id, Webhook("nowhere", new_secret(), frozenset()), tx)
