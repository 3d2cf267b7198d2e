"""The demo's imported conversation."""

from dataclasses import replace
from importlib.resources import as_file, files

from hearthkeep.core.household.audience import HOUSEHOLD, audience_from
from hearthkeep.core.household.caller import at_this_machine
from hearthkeep.features.exchange.importing import import_turns, new_turns
from hearthkeep.features.exchange.transcript import read_transcript
from hearthkeep.surface.sample import Sample


def import_sample_talk(sample: Sample) -> None:
    with as_file(files(__package__) / "sample.csv") as path:
        turns, _ = read_transcript(path, sample.now)
    turns = [replace(turn, said_at=sample.days_ago(12), conversation="dinner") for turn in turns]
    caller = at_this_machine(sample.household, sample.household.member("Ines"), "import")
    with sample.home.database.read() as tx:
        drafts = new_turns(caller, turns, audience_from(caller, HOUSEHOLD), tx)
    import_turns(sample.home, caller, drafts)
