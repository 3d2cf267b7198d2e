"""Saying something aloud in the house, through Home Assistant's `tts.speak`."""

from hearthkeep.core.devices.hub import Hub
from hearthkeep.core.devices.outcomes import Done
from hearthkeep.language.devices import Device
from hearthkeep.outside.web import WebFailure
from hearthkeep.settings import Settings


def speakers_of(hub: Hub | None) -> list[Device]:
    """Those that an administrator has allowed."""
    return [device for device in hub.allowed if device.domain == "media_player"] if hub else []


def announce(hub: Hub | None, speaker: str, words: str, settings: Settings) -> Done:
    """Outside any transaction. It reports success for a speaker that is offline too, so the states come first."""
    if hub is None or speaker not in {device.entity_id for device in speakers_of(hub)}:
        return Done.FAILED
    client = hub.client(settings)
    try:
        ready = [each.entity_id for each in client.states() if each.state != "unavailable"]
    except WebFailure:
        return Done.FAILED
    voices = sorted(entity_id for entity_id in ready if entity_id.startswith("tts."))
    if speaker not in ready or not voices:
        return Done.FAILED
    try:
        client.call_service(
            "tts", "speak", {"entity_id": voices[:1], "media_player_entity_id": speaker, "message": words}
        )
    except WebFailure as failure:
        return Done.UNKNOWN if failure.trouble.leaves_doubt else Done.FAILED
    return Done.DONE
