"""An administrator connects Home Assistant, and ticks what may be controlled and what is watched."""

import re
from collections.abc import Collection

from hearthkeep.core.devices.hub import Hub, devices_at, hub_of, remove_hub, save_hub, tick_devices
from hearthkeep.core.devices.outcomes import Via
from hearthkeep.errors import Invalid
from hearthkeep.features.devices.pages.setting_up import check_administrator, tell_the_other_adults, trying
from hearthkeep.language.phrasing import counted
from hearthkeep.surface.pages.page import Change, MemberPage, Redirect, Screen, Visit, by_button, writing

HERE = "/devices/home-assistant"

_TOKEN = re.compile(r"[!-~]{16,2000}")


def home_assistant(visit: Visit) -> Screen:
    check_administrator(visit)
    return Screen("devices/home_assistant.html", hub=hub_of(visit.household.id, visit.tx))


def connect(visit: Visit) -> Change:
    """It always takes a token, so that the stored one is never sent to a new address."""
    check_administrator(visit)
    address, token = visit.fields["address"].rstrip("/").removesuffix("/api"), visit.fields["token"]
    if not _TOKEN.fullmatch(token):
        raise Invalid("That does not look like a token. Copy the whole of it from Home Assistant: it is one long line.")
    with trying(Via.HOME_ASSISTANT, address, visit):
        found = devices_at(Hub(address, token, visit.tx.now, ()).client(visit.home.settings))

    def save(visit: Visit) -> Redirect:
        check_administrator(visit)
        save_hub(visit.household.id, address, token, found, visit.tx)
        return Redirect(HERE, "Connected. Now tick what may be controlled.")

    return save


def test(visit: Visit) -> Change:
    hub = _connected(visit)
    with trying(Via.HOME_ASSISTANT, hub.address, visit):
        found = devices_at(hub.client(visit.home.settings))

    def refresh(visit: Visit) -> Redirect:
        if _connected(visit).token == hub.token:
            save_hub(visit.household.id, hub.address, hub.token, found, visit.tx)
        return Redirect(HERE, f"Home Assistant answers, and has {counted(len(found), 'device', 'devices')}.")

    return refresh


@writing
def tick(visit: Visit) -> Redirect:
    return _save_ticks(set(visit.fields.all("allowed")), visit)


@writing
def tick_everyday(visit: Visit) -> Redirect:
    everyday = {device.entity_id for device in _connected(visit).devices if not device.guarded}
    return _save_ticks(everyday.union(visit.fields.all("allowed")), visit)


@writing
def disconnect(visit: Visit) -> Redirect:
    _connected(visit)
    remove_hub(visit.household.id, visit.tx)
    return Redirect("/devices", "Home Assistant is disconnected. You can now delete the token there too.")


def _save_ticks(allowed: Collection[str], visit: Visit) -> Redirect:
    hub, watched = _connected(visit), set(visit.fields.all("watched"))
    tick_devices(visit.household.id, allowed, watched, visit.tx)
    if any(each.guarded and not each.allowed and each.entity_id in allowed for each in hub.devices):
        tell_the_other_adults("let adults work a lock, a door, an alarm or a scene through an assistant.", visit)
    return Redirect(HERE, "Saved.")


def _connected(visit: Visit) -> Hub:
    check_administrator(visit)
    if (hub := hub_of(visit.household.id, visit.tx)) is None:
        raise Invalid("Home Assistant is not connected. Connect it first.")
    return hub


_BUTTONS = by_button(connect=connect, test=test, tick=tick, everyday=tick_everyday, disconnect=disconnect)

PAGES = [MemberPage(HERE, home_assistant, _BUTTONS)]
