"""Who may work locks, doors, alarms, scenes and scripts: an adult of the household, known to be who they say."""

from collections.abc import Sequence

from hearthkeep.core.household.caller import Caller
from hearthkeep.core.household.household import Role
from hearthkeep.errors import Invalid, NotAllowed
from hearthkeep.language.devices import Device, is_about_security, ways_in_named
from hearthkeep.language.devices.command import spoken_name


def check_may_control(caller: Caller, devices: Sequence[Device]) -> None:
    for device in devices:
        if not device.allowed:
            advice = "An administrator can change that on the Devices page."
            raise NotAllowed(f"I'm not allowed to control {spoken_name(device)}. {advice}")
    if any(device.guarded for device in devices):
        _check_adult(caller)


def check_may_pass_on(caller: Caller, request: str, devices: Sequence[Device], *, to_a_webhook: bool) -> None:
    """For a request that is no command. Neither the webhook nor the assistant is a way round the guard."""
    if named := ways_in_named(request, devices):
        check_may_control(caller, [device for device in named if device.allowed] or named)
        raise Invalid("I won't guess with a lock, a door or an alarm. Ask for just that, by its name, in a few words.")
    if to_a_webhook and is_about_security(request):
        _check_adult(caller)


def _check_adult(caller: Caller) -> None:
    if caller.identified is None:
        raise NotAllowed("I only do that for an adult who I know is speaking. Please tell me your name and PIN.")
    if caller.identified.role is not Role.ADULT:
        raise NotAllowed("Only an adult of the household can ask me for that.")
