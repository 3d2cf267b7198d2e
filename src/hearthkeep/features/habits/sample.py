"""The demo's events and purchases, dated from today."""

from datetime import datetime, time, timedelta
from random import Random

from hearthkeep.core.events.events import add_events
from hearthkeep.core.events.purchases import add_purchases
from hearthkeep.core.events.series import Subject
from hearthkeep.core.household.audience import HOUSEHOLD, audience_from
from hearthkeep.core.household.caller import at_this_machine
from hearthkeep.data_files import toml_in
from hearthkeep.surface.sample import Sample

_DAYS = 56
_SKIPPED_EVERY = 11


def add_sample_habits(sample: Sample) -> None:
    script = toml_in(__package__, "sample.toml")
    ines, chance = at_this_machine(sample.household, sample.household.member("Ines"), "import"), Random(0)
    events = []
    for number, (name, state, room, days, usual, spread) in enumerate(script["routines"]):
        for ago in range(1, _DAYS):
            at = datetime.combine(sample.days_ago(ago), time.fromisoformat(usual), sample.now.tzinfo)
            if str(at.weekday()) in days and (ago + 2 * number) % _SKIPPED_EVERY:
                at += timedelta(minutes=chance.gauss(0, spread))
                events.append((Subject(name, state, room), min(at, sample.now)))
    with sample.home.database.write(sample.household.id) as tx:
        add_events(ines, events, audience_from(ines, HOUSEHOLD), tx)
        for item, audience, orders in script["purchases"]:
            bought = [(Subject(item), sample.days_ago(ago)) for ago in orders]
            add_purchases(ines, bought, audience_from(ines, audience), tx)
