"""Choosing among the devices that a request fits. Where the words leave a choice, it asks."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from hearthkeep.errors import Invalid
from hearthkeep.language.devices import lexicon
from hearthkeep.language.devices.command import MOST_NAMED, Action, Command, spoken_name
from hearthkeep.language.devices.device import Device
from hearthkeep.language.devices.fitting import Fit, Said, fit
from hearthkeep.language.phrasing import listed

# Celsius or Fahrenheit. A thermostat knows its own range, and refuses what is outside it.
_DEGREES = (4, 95)
_LONGEST_COMMAND = 300


def read_command(request: str, devices: Iterable[Device], place: str | None = None) -> Command | None:
    """`place` is what the speaker that heard it is called. Raises Invalid with a question rather than guess.

    Devices that are not allowed are weighed too, so that a request for one never lands on its neighbour. They are left
    out of the command, unless they are guarded: those stay, to be refused.
    """
    if len(request) > _LONGEST_COMMAND:
        return None
    devices = [device for device in devices if device.controllable]
    said = Said.read(request, {word for each in devices if each.sort.name != "scene" for word in each.own_words})
    fits = [found for device in devices if (found := fit(said, device))]
    fits = _nearest(said, _closest(fits), place)
    if _wants_several(said, fits):
        fits = _of_one_room(said, fits)
    else:
        fits = [each for each in fits if set(each.device.name_words) <= set(said.words) and each.named] or fits
    usable = [each for each in fits if each.device.allowed or each.device.guarded]
    if not usable:
        return None
    if len(usable) > 1 and any(each.device.allowed for each in usable) and not _is_a_group(said, usable, place):
        raise Invalid(_which(said, [each.device for each in usable if each.device.allowed]))
    return _in_range(said, replace(usable[0].command, devices=tuple(each.device for each in usable)))


def _closest(fits: list[Fit]) -> list[Fit]:
    """A scene may be called "Lights off", and must not take those words from the lights."""
    fits = [each for each in fits if each.device.sort.name != "scene"] or fits
    least = min((each.looseness for each in fits), default=0)
    return [each for each in fits if each.looseness == least]


def _nearest(said: Said, fits: list[Fit], place: str | None) -> list[Fit]:
    """Where nothing says which, those in the speaker's own room."""
    if any(each.named for each in fits) or said.has(lexicon.EVERYWHERE):
        return fits
    if near := [each for each in fits if _is_here(said, each.device, place) and not each.device.guarded]:
        return [each for each in near if each.device.room_words - lexicon.HERE == _room_of(place)] or near
    # A bare "louder" or "pause" is then for the assistant itself, and "in here" is for nothing that we know of.
    if said.has(lexicon.HERE) and _room_of(place):
        return []
    return [each for each in fits if each.called or each.device.domain != "media_player"]


def _wants_several(said: Said, fits: Sequence[Fit]) -> bool:
    """As with "the lights" and "all", but also "dim the lounge"."""
    by_room = all(each.named and each.named <= each.device.room_words and not each.called for each in fits)
    return said.plural or said.has(lexicon.EVERYWHERE) or (by_room and all(f.device.sort.name == "light" for f in fits))


def _of_one_room(said: Said, fits: list[Fit]) -> list[Fit]:
    """The Bedroom's lights are "the bedroom lights". Those of Milo's bedroom are not."""
    if said.has(lexicon.EVERYWHERE):
        return fits
    return [each for each in fits if each.named and each.named == each.device.room_words - lexicon.HERE] or fits


def _is_a_group(said: Said, fits: Sequence[Fit], place: str | None) -> bool:
    if not _wants_several(said, fits) or len({(each.device.sort, each.command.action) for each in fits}) > 1:
        return False
    if said.has(lexicon.EVERYWHERE) or fits[0].command.action is Action.LOCK:
        return True
    placed = all(each.named or _is_here(said, each.device, place) for each in fits)
    return placed and len({each.device.room for each in fits} - {None}) <= 1


def _is_here(said: Said, device: Device, place: str | None) -> bool:
    room = _room_of(place)
    return bool(room) and room <= device.own_words and not said.has(lexicon.SOMEWHERE)


def _room_of(place: str | None) -> frozenset[str]:
    words = frozenset(word for word in lexicon.words_of(place or "") if not word.isdigit())
    return words - lexicon.GADGETS - lexicon.NOUNS - lexicon.IDLE - lexicon.HERE


def _which(said: Said, devices: Sequence[Device]) -> str:
    """The assistant must ask, and then send the whole request again."""
    shared = Counter(device.name for device in devices)
    names = [
        f"{spoken_name(each)} in {each.room}" if shared[each.name] > 1 and each.room else spoken_name(each)
        for each in devices
    ]
    if len(names) == 1:
        return f"Do you mean {names[0]}? If so, ask for it by name."
    options = names[:MOST_NAMED] + ["another"] * (len(names) > MOST_NAMED)
    return f"Which one: {listed(options + ['all of them'] * said.plural, 'or')}?"


def _in_range(said: Said, command: Command) -> Command:
    device, level = command.devices[0], command.level
    is_a_step = command.action in (Action.UP, Action.DOWN)
    if is_a_step and device.sort.name == "aircon" and "temperature" not in said.words:
        raise Invalid("Warmer or cooler? You can also say a temperature.")
    if level is None:
        return command
    if device.domain != "climate" and not 0 <= level <= 100:
        raise Invalid("Choose a level from 0 to 100 percent.")
    least, most = (0, 15) if is_a_step else _DEGREES
    if device.domain == "climate" and not least <= level <= most:
        raise Invalid("That is too far for a thermostat. What temperature would you like?")
    return command
