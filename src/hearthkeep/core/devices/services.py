"""A command as Home Assistant's service calls, and what to make of its answers."""

from collections.abc import Iterator, Mapping

from hearthkeep.core.devices.outcomes import Done, Outcome, Via, not_done
from hearthkeep.language.devices import Action, Command
from hearthkeep.outside.home_assistant import HomeAssistant, State
from hearthkeep.outside.web import Trouble, WebFailure

Data = dict[str, object]

_PLAIN: Mapping[Action, tuple[str, Data]] = {
    Action.ON: ("turn_on", {}),
    Action.OFF: ("turn_off", {}),
    Action.RUN: ("turn_on", {}),
    Action.OPEN: ("open_cover", {}),
    Action.CLOSE: ("close_cover", {}),
    Action.LOCK: ("lock", {}),
    Action.UNLOCK: ("unlock", {}),
    Action.ARM: ("alarm_arm_away", {}),
    Action.DISARM: ("alarm_disarm", {}),
    Action.START: ("start", {}),
    Action.DOCK: ("return_to_base", {}),
    Action.PAUSE: ("media_pause", {}),
    Action.RESUME: ("media_play", {}),
    Action.SKIP: ("media_next_track", {}),
    Action.MUTE: ("volume_mute", {"is_volume_muted": True}),
    Action.UNMUTE: ("volume_mute", {"is_volume_muted": False}),
}
# By domain: the service that sets a level, and its field, which is also the attribute that holds the level now.
_LEVELS = {
    "light": ("turn_on", "brightness_pct"),
    "fan": ("set_percentage", "percentage"),
    "cover": ("set_cover_position", "position"),
    "climate": ("set_temperature", "temperature"),
    "media_player": ("volume_set", "volume_level"),
}
_USUAL_STEPS = {"climate": 1, "media_player": 10}
_OUT_OF_ACTION = ("unavailable", "jammed")


def step_of(command: Command) -> float:
    """How far UP or DOWN goes, with its sign."""
    step = _USUAL_STEPS.get(command.devices[0].domain, 20) if command.level is None else command.level
    return step if command.action is Action.UP else -step


def run_command(command: Command, client: HomeAssistant) -> Outcome:
    """It reports success for a device that is missing or offline too, so the states are looked at first."""
    try:
        before = {each.entity_id: each for each in client.states()}
    except WebFailure as failure:
        trouble = Trouble.UNREACHABLE if failure.trouble.leaves_doubt else failure.trouble
        return not_done(Via.HOME_ASSISTANT, trouble, client.address)
    known = [before[device.entity_id] for device in command.devices if device.entity_id in before]
    ready = [each for each in known if each.state != "unavailable"]
    if not ready:
        return Outcome(Done.FAILED, "Home Assistant cannot reach that device. Check that it has power, and is online.")
    if not (calls := list(_calls(command, ready))):
        return Outcome(Done.FAILED, "Home Assistant does not know its present level. Say which level you would like.")

    changed: list[State] = []
    for made, (domain, service, data) in enumerate(calls):
        try:
            changed += client.call_service(domain, service, data)
        except WebFailure as failure:
            return not_done(Via.HOME_ASSISTANT, Trouble.BROKEN if made else failure.trouble, client.address)
    ours = {each.entity_id for each in ready}
    if any(each.entity_id in ours and each.state in _OUT_OF_ACTION for each in changed):
        return Outcome(
            Done.FAILED, "Home Assistant says that the device is stuck or has gone offline. Please check it."
        )
    if len(ready) < len(command.devices):
        return Outcome(Done.UNKNOWN, "Home Assistant did it for some, but cannot reach the others. Please check them.")
    return Outcome(Done.DONE, "Home Assistant has done it.")


def _calls(command: Command, states: list[State]) -> Iterator[tuple[str, str, Data]]:
    domains = {each.entity_id.partition(".")[0] for each in states}
    # Only turning on and off is ever asked of several domains at once.
    domain = domains.pop() if len(domains) == 1 else "homeassistant"
    target: Data = {"entity_id": [each.entity_id for each in states]}
    match command.action:
        case Action.COLOUR:
            yield domain, "turn_on", target | {"color_name": command.colour}
        case Action.STOP:
            yield domain, "stop_cover" if domain == "cover" else "stop", target
        case Action.SET:
            yield _setting(domain, target, command.level or 0)
        case Action.UP | Action.DOWN if domain == "light":
            yield domain, "turn_on", target | {"brightness_step_pct": round(step_of(command))}
        case Action.UP | Action.DOWN if domain == "media_player" and command.level is None:
            # Many players take steps, and do not tell their volume.
            yield domain, f"volume_{command.action}", target
        case Action.UP | Action.DOWN:
            levels = {each.entity_id: level for each in states if (level := _level_of(domain, each)) is not None}
            for entity_id, level in levels.items() if len(levels) == len(states) else ():
                yield _setting(domain, {"entity_id": [entity_id]}, min(max(level + step_of(command), 0), 100))
        case action:
            service, data = _PLAIN[action]
            yield domain, service, target | data


def _setting(domain: str, target: Data, level: float) -> tuple[str, str, Data]:
    service, name = _LEVELS[domain]
    value = round(level) / 100 if domain == "media_player" else level if domain == "climate" else round(level)
    return domain, service, target | {name: value}


def _level_of(domain: str, state: State) -> float | None:
    level = state.attributes.get(_LEVELS[domain][1])
    return level * (100 if domain == "media_player" else 1) if isinstance(level, int | float) else None
