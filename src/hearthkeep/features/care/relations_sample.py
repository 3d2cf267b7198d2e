"""The demo's grandmother is looked after by her daughter and by a carer who comes in, and has one hard topic."""

from datetime import timedelta

from hearthkeep.core.household.caller import at_this_machine
from hearthkeep.core.household.care import link_carer
from hearthkeep.core.household.notices import clear_notices
from hearthkeep.core.household.sessions import CONSOLE
from hearthkeep.features.care.topics.keeping import count_mention, prepare_topic, wording_of
from hearthkeep.surface.sample import Sample

_TOPIC = (
    "Her husband Paulo died in 2020. In the evenings she sometimes forgets, and asks where he is.",
    ["Where's Paulo?", "Is my husband home yet?"],
    "Paulo isn't here just now, and you're safe at home. You two were wonderful dancers. What was your song?",
)
_HOURS_SINCE_IT_CAME_UP = (20, 21, 69, 140, 260)


def add_sample_carers(sample: Sample) -> None:
    household = sample.household
    with sample.home.database.write(household.id) as tx:
        for name in ("Ines", "Dana"):
            rosa = household.member("Rosa")
            household = link_carer(household, household.member(name), rosa, tx, by=rosa)
        for carer in household.carers_of(rosa):
            clear_notices(carer.id, tx)
        ines = at_this_machine(household, household.member("Ines"), CONSOLE)
        topic = prepare_topic(ines, household.member("Rosa"), wording_of(*_TOPIC), tx)(tx)
        for hours in _HOURS_SINCE_IT_CAME_UP:
            count_mention(household.id, topic, tx.now - timedelta(hours=hours), tx)
    sample.call("Dana", "remember", text="Your blue cardigan is on the hook by the back door", audience="Rosa, Ines")
