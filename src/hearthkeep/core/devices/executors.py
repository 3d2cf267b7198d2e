"""Who would carry a request out, and having them do it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from hearthkeep.core.devices.guarding import check_may_control, check_may_pass_on
from hearthkeep.core.devices.hub import hub_of
from hearthkeep.core.devices.outcomes import PATIENCE_SECONDS, Done, Outcome, Via
from hearthkeep.core.devices.services import run_command
from hearthkeep.core.devices.simulated import command_to_play, simulate, simulated_in
from hearthkeep.core.devices.webhooks import Topic, webhook_for
from hearthkeep.core.household.caller import Caller
from hearthkeep.language.devices import Command, Device, read_command
from hearthkeep.settings import Settings
from hearthkeep.store.database import Database
from hearthkeep.store.transaction import Transaction

__all__ = ["Done", "Errand", "Outcome", "Via", "carry_out", "errand_for"]

_WITHDRAWN = Outcome(Done.FAILED, "That is no longer set up. An administrator can look at the Devices page.")


@dataclass(frozen=True)
class Errand:
    """It holds no address or secret, which are read as it is carried out. Without a command, `what` is the request."""

    via: Via
    what: str = field(repr=False)
    caller: Caller = field(repr=False)
    command: Command | None = None
    spends: bool = False

    @property
    def on_a_device(self) -> bool:
        return self.command is not None


def errand_for(caller: Caller, request: str, tx: Transaction, *, spends: bool) -> Errand | None:
    """None if nobody is set up for it. Raises NotAllowed for a lock that is not theirs to open, and Invalid to ask."""
    household_id = caller.household.id
    hub, simulated = hub_of(household_id, tx), simulated_in(household_id, tx)
    devices: Sequence[Device] = hub.devices if hub else [each.device for each in simulated]
    if command := read_command(request, devices, place_of(caller)):
        check_may_control(caller, command.devices)
        return Errand(Via.HOME_ASSISTANT if hub else Via.DEMO, command.spoken, caller, command)

    webhook = webhook_for(_topic(spends), household_id, tx)
    check_may_pass_on(caller, request, devices, to_a_webhook=webhook is not None)
    if webhook or (spends and simulated):
        return Errand(Via.WEBHOOK if webhook else Via.DEMO, request, caller, spends=spends)
    if not hub and (command := command_to_play(request, devices)):
        return Errand(Via.DEMO, command.spoken, caller, command)
    return None


def carry_out(
    errand: Errand, key: str, details: Mapping[str, str | None], database: Database, settings: Settings
) -> Outcome:
    """Outside any transaction, once, and within about three seconds. `key` and `details` go to the webhook."""
    caller, command, topic = errand.caller, errand.command, _topic(errand.spends)
    household_id = caller.household.id
    if errand.via is Via.DEMO:
        with database.write(household_id) as tx:
            simulate(household_id, command, key, tx)
        return Outcome(Done.DONE, "This is the demo, so that was only simulated.")

    with database.read() as tx:
        hub, webhook = hub_of(household_id, tx), webhook_for(topic, household_id, tx)
    if command and hub and set(command.devices) <= set(hub.allowed):
        return run_command(command, hub.client(settings, PATIENCE_SECONDS))
    if not command and webhook:
        asker = caller.identified.name if caller.identified else None
        data = {**details, "request": errand.what, "asked_by": asker, "place": place_of(caller)}
        return webhook.send(topic, key, data, database.clock(), settings)
    return _WITHDRAWN


def place_of(caller: Caller) -> str | None:
    """A shared speaker is usually named after its room. A phone's name says nothing of where it is."""
    return caller.device or (caller.connection.label if caller.connection.shared else None)


def _topic(spends: bool) -> Topic:
    return Topic.PURCHASE if spends else Topic.ACTION
