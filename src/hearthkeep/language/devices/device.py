"""A device, as far as words go: what it is called, where it is, and what sort of thing it is."""

from dataclasses import dataclass
from functools import cached_property

from hearthkeep.language.devices.lexicon import SORTS, VERBS, WAYS_IN, Sort, words_of

_SECURITY = ("lock", "door", "gate", "window", "alarm")


@dataclass(frozen=True)
class Device:
    """An entity of Home Assistant. If `allowed` it may be controlled, and if `watched` it is read for habits."""

    entity_id: str
    name: str
    room: str | None = None
    device_class: str | None = None
    allowed: bool = False
    watched: bool = False

    @property
    def domain(self) -> str:
        return self.entity_id.partition(".")[0]

    @property
    def controllable(self) -> bool:
        return self.domain in VERBS

    @cached_property
    def name_words(self) -> list[str]:
        return words_of(self.name)

    @cached_property
    def room_words(self) -> frozenset[str]:
        return frozenset(words_of(self.room or ""))

    @cached_property
    def own_words(self) -> frozenset[str]:
        return self.room_words.union(self.name_words)

    @cached_property
    def sort(self) -> Sort:
        """Only for what is controllable. Its class outranks its name: a garage's "Roller shutter" is a door."""
        possible = [sort for sort in SORTS if self.domain in sort.domains]
        classed = "door" if self.device_class == "garage" else self.device_class
        return next(
            iter(
                [sort for sort in possible if classed in sort.words]
                + [sort for sort in possible if not sort.words.isdisjoint(self.name_words)]
                + [sort for sort in possible if self.domain in sort.usual_for]
            )
        )

    @property
    def is_a_way_in(self) -> bool:
        """A lock, a door, a gate, a window or an alarm. A relay that is named after one counts as one."""
        if not self.controllable:
            return False
        may_be_anything = self.sort.name == "plug" or (self.domain == "cover" and self.device_class is None)
        return self.sort.name in _SECURITY or (may_be_anything and not WAYS_IN.isdisjoint(self.name_words))

    @property
    def guarded(self) -> bool:
        """Nothing tells what a scene or a script does, so each is taken to open a door."""
        return self.is_a_way_in or (self.controllable and self.sort.name == "scene")
