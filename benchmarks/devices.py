"""How requests of HWU64 are read as commands, in a made-up home in which the kitchen's speaker hears them.

Run as a module, this lists what went wrong in the training split too. The test split is held out.
"""

import csv
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from benchmarks.homes import public_data
from hearthkeep.errors import Invalid
from hearthkeep.language.devices import Action, Device, read_command, ways_in_named

ROOMS = ("Kitchen", "Living room", "Bedroom", "Bathroom", "Hall", "Porch", "Garage", "Office")
HOME = [
    *(Device(f"light.{n}", f"{room} light", room, allowed=True) for n, room in enumerate(ROOMS)),
    Device("light.lamp", "Desk lamp", "Office", allowed=True),
    Device("switch.plug", "Wemo plug", "Kitchen", allowed=True),
    Device("vacuum.robot", "Robot vacuum", allowed=True),
    Device("media_player.kitchen", "Kitchen speaker", "Kitchen", allowed=True),
    Device("media_player.tv", "TV", "Living room", "tv", allowed=True),
    Device("climate.hall", "Thermostat", "Hall", allowed=True),
    Device("lock.front", "Front door", "Hall", allowed=True),
    Device("cover.garage", "Garage door", "Garage", "garage", allowed=True),
    Device("alarm_control_panel.house", "Alarm", allowed=True),
]
# The labels give an intent and no device, so a command is right if it is of that sort.
WANTED = {
    "iot_hue_lightoff": ("light", {Action.OFF}),
    "iot_hue_lighton": ("light", {Action.ON}),
    "iot_hue_lightdim": ("light", {Action.DOWN, Action.SET}),
    "iot_hue_lightup": ("light", {Action.UP, Action.SET, Action.ON}),
    "iot_hue_lightchange": ("light", {Action.COLOUR, Action.SET}),
    "iot_wemo_on": ("switch", {Action.ON}),
    "iot_wemo_off": ("switch", {Action.OFF}),
    "iot_cleaning": ("vacuum", {Action.START, Action.STOP, Action.DOCK}),
}
# Some of these are commands to a device and some are not, and the labels do not say which.
LEFT_OUT = ("audio_", "music_", "play_", "iot_coffee")


def readings(folder: Path, split: str) -> Iterator[tuple[bool, str, str]]:
    """Whether each request is for a device, how it was read, and its words."""
    with (folder / "utterances.tsv").open(encoding="utf-8") as file:
        for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE):
            if row["split"] == split and not row["intent"].startswith(LEFT_OUT):
                yield row["intent"] in WANTED, _reading(row["text"], row["intent"]), row["text"]


def main(*, misses: bool = False) -> None:
    print("Requests of HWU64, read as commands to the devices of a made-up home.")
    if not (folder := public_data("hwu64")):
        print("  Not run: set HEARTHKEEP_TEST_DATA to the folder that holds hwu64.")
        return
    for split in ("train", "test"):
        read = list(readings(folder, split))
        for wanted, name in ((True, "for a device"), (False, "unrelated")):
            counts = Counter(how for for_a_device, how, _ in read if for_a_device == wanted)
            shares = ", ".join(f"{n} {how} ({n / counts.total():.1%})" for how, n in sorted(counts.items()))
            print(f"  {split:<5} {counts.total():>5} {name}: {shares}")
        for for_a_device, how, text in read if misses and split == "train" else ():
            if how != ("right" if for_a_device else "left alone"):
                print(f"      {how}: {text[:100]}")


def _reading(text: str, intent: str) -> str:
    try:
        command = read_command(text, HOME, "Kitchen speaker")
    except Invalid:
        return "asked"
    if command is None:
        return "refused" if ways_in_named(text, HOME) else "left alone"
    domain, actions = WANTED.get(intent, (None, set()))
    return "right" if command.devices[0].domain == domain and command.action in actions else "wrong"


if __name__ == "__main__":
    main(misses=True)
