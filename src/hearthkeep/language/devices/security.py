"""Requests that may be about a lock, a door or an alarm, and were not understood as commands.

Reading a command errs towards leaving it alone. This errs the other way, so that no wording gets round a refusal.
"""

from collections.abc import Iterable

from hearthkeep.language.devices.device import Device
from hearthkeep.language.devices.lexicon import IDLE, NOUNS, SECURING, WAYS_IN, usual_wording, words_of


def is_about_security(request: str) -> bool:
    words = set(words_of(request))
    return bool(words & {"unlock", "disarm"} or (words & WAYS_IN and _secures(request))) or {"alarm", "off"} <= words


def ways_in_named(request: str, devices: Iterable[Device]) -> list[Device]:
    """Those that it may ask to open or close, and of them the ones that it names best."""
    words, secures = set(words_of(request)) - IDLE, _secures(request)
    named = [each for each in devices if each.is_a_way_in and (_mentions if secures else _is_all_about)(words, each)]
    shared = [len(words.intersection(device.name_words)) for device in named]
    return [device for device, count in zip(named, shared, strict=True) if count == max(shared)]


def _mentions(words: set[str], device: Device) -> bool:
    """By what it is, or by the rest of its name if nothing else is spoken of."""
    name = set(device.name_words) - device.sort.words - IDLE
    return bool(words & (device.sort.words | (name & WAYS_IN))) or (bool(name) and name <= words and not words & NOUNS)


def _is_all_about(words: set[str], device: Device) -> bool:
    """Its name and one more word, whatever that verb may be. An alarm is left out: most are for waking up."""
    name = set(device.name_words) - IDLE - {"lock"}
    rest = words - name - device.sort.words
    return device.sort.name != "alarm" and bool(name) and name <= words and len(rest) <= 1 and not rest & NOUNS


def _secures(request: str) -> bool:
    wording = usual_wording(request)
    return bool(SECURING.search(wording)) or {"lock", "off"} <= set(wording.split())
