"""The demo's grandmother is looked after by her daughter, and by a carer who comes in."""

from hearthkeep.core.household.care import link_carer
from hearthkeep.core.household.notices import clear_notices
from hearthkeep.surface.sample import Sample


def add_sample_carers(sample: Sample) -> None:
    household = sample.household
    with sample.home.database.write(household.id) as tx:
        for name in ("Ines", "Dana"):
            rosa = household.member("Rosa")
            household = link_carer(household, household.member(name), rosa, tx, by=rosa)
        for carer in household.carers_of(rosa):
            clear_notices(carer.id, tx)
