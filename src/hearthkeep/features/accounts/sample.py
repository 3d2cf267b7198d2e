"""The demo's family."""

from datetime import timedelta

from hearthkeep.core.household.household import Role
from hearthkeep.core.household.pins import hash_pin, set_pin
from hearthkeep.core.household.roster import add_member, add_nickname
from hearthkeep.surface.sample import SAMPLE_PIN, Sample


def add_sample_family(sample: Sample) -> None:
    household_id, pin = sample.household.id, hash_pin(SAMPLE_PIN)
    born = sample.now.date() - timedelta(days=7 * 365 + 100)
    with sample.home.database.write(household_id) as tx:
        ines = add_member(household_id, "Ines", tx, is_admin=True)
        raj = add_member(household_id, "Raj", tx)
        rosa = add_member(household_id, "Rosa", tx)
        add_member(household_id, "Milo", tx, role=Role.CHILD, born=born, guardians=["Ines", "Raj"])
        add_member(household_id, "Dana", tx, role=Role.CARER)
        for member, nickname in ((ines, "Mum"), (raj, "Dad"), (rosa, "Gran")):
            add_nickname(household_id, member, nickname, tx)
            set_pin(household_id, member, pin, tx)
