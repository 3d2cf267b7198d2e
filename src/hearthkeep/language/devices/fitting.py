"""Whether a request is a command to one particular device.

It is only if every word is accounted for: as a verb that the device takes, a level, a word for the device, or an idle
word. So a question, a denial, a condition or an unknown device is left alone without being recognised as such.
"""

import re
from collections.abc import Container, Sequence
from dataclasses import dataclass, replace
from typing import Self

from hearthkeep.language.devices import lexicon
from hearthkeep.language.devices.command import Action, Command
from hearthkeep.language.devices.device import Device
from hearthkeep.language.devices.lexicon import COLOURS, LEVELS, NOUNS, VERBS, singular, usual_wording

_PASSED_OVER = lexicon.IDLE | lexicon.EVERYWHERE | lexicon.HERE | lexicon.SOMEWHERE
_FRACTIONS = {"half": 50, "halfway": 50, "full": 100, "max": 100, "maximum": 100}
_UNIT = r"(?P<percent>%|per ?cent\b)|(?P<degrees>(°|degrees?\b)( (c|f|celsius|centigrade|fahrenheit)\b)?)"
_FIGURE = re.compile(rf"(\b(?P<lead>to|by|volume) )?(?<!\S)(?P<figure>-?\d+(\.\d+)?)(?!\S)( ({_UNIT}))?")
_FRACTION = re.compile(rf"\b({'|'.join(_FRACTIONS)})\b(?! (bath|bathroom|house)\b)")
_ANY_COLOUR = "|".join(sorted(COLOURS))
_COLOUR = re.compile(rf"\b(from ({_ANY_COLOUR}) )?(?P<to>to )?(?P<colour>{_ANY_COLOUR})\b")
# With no device named, only these say what sort of device is meant.
_OF_A_PLAYER = (Action.PAUSE, Action.RESUME, Action.MUTE, Action.UNMUTE, Action.SKIP)


@dataclass(frozen=True)
class Level:
    figure: float
    lead: str | None
    unit: str | None


@dataclass(frozen=True)
class Said:
    """A request's words, with the level or the colour taken out."""

    words: Sequence[str]
    plural: bool
    level: Level | None
    colour: str | None

    @classmethod
    def read(cls, request: str, in_names: Container[str]) -> Self:
        """A colour that is `in_names` is taken for a name, as in "the red lamp", unless it follows "to"."""
        text = _FRACTION.sub(lambda found: f"to {_FRACTIONS[found[1]]} %", usual_wording(request))
        level, colour = None, None
        # A figure by itself is part of a name, as in "lamp 2".
        if found := next((f for f in _FIGURE.finditer(text) if f["lead"] or f["percent"] or f["degrees"]), None):
            unit = "percent" if found["percent"] else "degrees" if found["degrees"] else None
            level = Level(float(found["figure"]), found["lead"], unit)
            text = f"{text[: found.start()]} {'volume' * (found['lead'] == 'volume')} {text[found.end() :]}"
        elif found := next((f for f in _COLOUR.finditer(text) if f["to"] or f["colour"] not in in_names), None):
            colour, text = found["colour"], text[: found.start()] + text[found.end() :]
        plural = any(word in lexicon.PLURAL or (word not in NOUNS and singular(word) in NOUNS) for word in text.split())
        return cls([singular(word) for word in text.split()], plural, level, colour)

    def has(self, words: frozenset[str]) -> bool:
        return not words.isdisjoint(self.words)


@dataclass(frozen=True)
class Fit:
    """`named` are the words that tell this device from others of its sort. `called` are the words for its sort."""

    command: Command
    named: frozenset[str]
    called: frozenset[str]

    @property
    def device(self) -> Device:
        return self.command.devices[0]

    @property
    def looseness(self) -> int:
        """A ceiling light fits "the lamp", but less well than a lamp does."""
        return len(self.called - self.device.own_words - lexicon.PLURAL - {self.device.sort.name})


def fit(said: Said, device: Device) -> Fit | None:
    verbs, words = VERBS[device.domain], frozenset(said.words)
    levels = LEVELS.get(device.domain, frozenset())
    if not words <= _PASSED_OVER | device.own_words | device.sort.words | levels | {*verbs, "on"}:
        return None
    named = (words & device.own_words) - device.sort.words - _PASSED_OVER - levels - verbs.keys()
    called = words & device.sort.words
    if (command := _command(said, device)) is None:
        return None
    if device.sort.name == "scene":
        is_meant = bool(named) and words >= set(device.name_words) - device.sort.words
    elif device.sort.name == "alarm":
        # "Turn off the alarm" is more often about waking up.
        is_meant = bool(named or called - {"alarm"} or words & {"arm", "disarm"})
    else:
        is_meant = bool(named or called or words & levels) or (command.action in _OF_A_PLAYER and "stop" not in words)
    return Fit(command, named, called) if is_meant else None


def _command(said: Said, device: Device) -> Command | None:
    actions = _actions(said, device)
    if len(actions) > 1:
        return None
    action, command = next(iter(actions), None), Command(Action.SET, (device,))
    if said.colour:
        takes_it = device.domain == "light" and action in (None, Action.ON)
        return replace(command, action=Action.COLOUR, colour=said.colour) if takes_it else None
    if level := said.level:
        if device.domain not in LEVELS or level.unit == ("percent" if device.domain == "climate" else "degrees"):
            return None
        if action in (Action.UP, Action.DOWN) and level.lead != "to":
            return replace(command, action=action, level=level.figure)
        is_absolute = level.lead != "by" and action in (None, Action.ON, Action.UP, Action.DOWN, Action.OPEN)
        return replace(command, level=level.figure) if is_absolute else None
    if action is None and device.sort.name == "scene" and (device.allowed or said.has(device.sort.words)):
        action = Action.RUN
    if device.domain == "media_player" and said.has(LEVELS[device.domain]):
        action = {Action.OFF: Action.MUTE, Action.ON: Action.UNMUTE}.get(action, action) if action else None
    return replace(command, action=action) if action else None


def _actions(said: Said, device: Device) -> set[Action]:
    """A word is taken for a verb only if it is needed as one: "unlock the lock", "turn off the light on the stairs"."""
    verbs, spare = VERBS[device.domain], list(said.words)
    for word in {*device.name_words, *device.sort.words}.intersection(spare):
        spare.remove(word)
    spoken = [word for word in spare if word in verbs] or [word for word in said.words if word in verbs]
    return {Action(verbs[word]) for word in [word for word in spoken if word != "on"] or spoken}
