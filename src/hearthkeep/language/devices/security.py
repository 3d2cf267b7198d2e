"""Requests that may be about a lock, a door or an alarm, and were not understood as commands.

Reading a command errs towards leaving it alone. This errs the other way, so that no wording gets round a refusal.
"""

from collections.abc import Iterable

from hearthkeep.language.devices.device import Device
from hearthkeep.language.devices.lexicon import IDLE, SECURING, WAYS_IN, usual_wording, words_of


def is_about_security(request: str) -> bool:
    words = set(words_of(request))
    return (_secures(request) and bool(words & WAYS_IN)) or "disarm" in words or {"alarm", "off"} <= words


def ways_in_named(request: str, devices: Iterable[Device]) -> list[Device]:
    """Those that it may ask to open or close, and of them the ones that it names best."""
    if not _secures(request):
        return []
    words = set(words_of(request)) - IDLE
    named = [device for device in devices if device.is_a_way_in and _mentions(words, device)]
    shared = [len(words.intersection(device.name_words)) for device in named]
    return [device for device, count in zip(named, shared, strict=True) if count == max(shared)]


def _mentions(words: set[str], device: Device) -> bool:
    """By what it is, or by the whole of its name."""
    name = set(device.name_words) - device.sort.words - IDLE
    return bool(words & (device.sort.words | (name & WAYS_IN))) or (bool(name) and name <= words)


def _secures(request: str) -> bool:
    return bool(SECURING.search(usual_wording(request)))
