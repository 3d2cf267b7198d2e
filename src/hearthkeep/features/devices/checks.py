"""What `doctor` tries of each household's Home Assistant and webhook. It switches nothing, and sends no event."""

from collections.abc import Callable, Iterator
from typing import TypeVar

from hearthkeep.core.devices.hub import hub_of
from hearthkeep.core.devices.outcomes import Via, advice
from hearthkeep.core.devices.webhooks import webhook_of
from hearthkeep.core.household.roster import household_ids, load_household
from hearthkeep.language.phrasing import counted
from hearthkeep.outside.web import WebFailure, check_address
from hearthkeep.store.transaction import Transaction
from hearthkeep.surface.checks import Finding
from hearthkeep.surface.home import Home

T = TypeVar("T")


def try_home_assistant(home: Home) -> Iterator[Finding]:
    check = "home_assistant"
    if not (hubs := _set_up(home, hub_of)):
        yield Finding(check, "off", "No Home Assistant is set up to control devices. The Devices page does that.")
    for name, hub in hubs:
        try:
            present = {each.entity_id for each in hub.client(home.settings).states()}
        except WebFailure as failure:
            yield Finding(check, "problem", f"{name}: {advice(Via.HOME_ASSISTANT, failure.trouble, hub.address)}")
            continue
        if gone := {device.entity_id for device in (*hub.allowed, *hub.watched)} - present:
            lacks = f"Home Assistant no longer has {counted(len(gone), 'ticked device', 'ticked devices')}"
            yield Finding(check, "problem", f"{name}: {lacks}. Test it on the Devices page, which refreshes the list.")
        else:
            allowed = counted(len(hub.allowed), "device", "devices")
            yield Finding(check, "ok", f"{name}: Home Assistant answers, and {allowed} may be controlled.")


def try_webhook(home: Home) -> Iterator[Finding]:
    if not (webhooks := _set_up(home, webhook_of)):
        yield Finding("webhook", "off", "No webhook is set up, and none is needed.")
    for name, webhook in webhooks:
        try:
            check_address(webhook.url, home.settings.allowed_destinations)
        except WebFailure as failure:
            yield Finding("webhook", "problem", f"{name}: {advice(Via.WEBHOOK, failure.trouble, webhook.url)}")
        else:
            yield Finding("webhook", "ok", f"{name}: The webhook's address is allowed. The Devices page sends a test.")


def _set_up(home: Home, find: Callable[[str, Transaction], T | None]) -> list[tuple[str, T]]:
    """With the name of each one's household."""
    with home.database.read() as tx:
        return [(load_household(each, tx).name, found) for each in household_ids(tx) if (found := find(each, tx))]
