"""Devices: everyone at home can see what may be controlled, what is watched, and where their requests go."""

from hearthkeep.core.devices.hub import hub_of
from hearthkeep.core.devices.simulated import simulated_in
from hearthkeep.core.devices.webhooks import webhook_of
from hearthkeep.core.household.household import Role
from hearthkeep.surface.pages.page import MemberPage, MenuEntry, Screen, Visit


def devices(visit: Visit) -> Screen:
    if visit.member.role is Role.CARER:
        return Screen("sorry.html", heading="Devices", sentence="The home's devices are shown to those who live there.")
    household_id, tx = visit.household.id, visit.tx
    hub = hub_of(household_id, tx)
    return Screen(
        "devices/devices.html",
        hub=hub,
        webhook=webhook_of(household_id, tx),
        simulated=[] if hub else simulated_in(household_id, tx),
    )


PAGES = [MemberPage("/devices", devices, menu=MenuEntry("Devices", "house", 40))]
