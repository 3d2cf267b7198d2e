import pytest

from hearthkeep.core.household.caller import at_this_machine
from hearthkeep.core.household.care import link_carer
from hearthkeep.core.records.consent import decided_for_by, set_consent
from hearthkeep.features.care.topics.keeping import prepare_topic, wording_of
from tests.family import Family
from tests.host.modelled import EVERYONE
from tests.host.talking import SCRIPT
from tests.providers import LLAMA


@pytest.fixture
def move_in(open_home, provider):
    """With a hosted model, to which these members have agreed for themselves and their children."""

    def moved_in(agreeing=EVERYONE, model=LLAMA, **more):
        family = Family.move_in(open_home(settings=provider.as_model(model, model_hosted=True, **more)))
        for caller in (getattr(family, name.lower()).caller for name in agreeing):
            with family.home.database.write(family.household.id) as tx:
                for member in decided_for_by(caller.member, family.household):
                    for recipient in family.home.models.recipients:
                        set_consent(caller, member, recipient, True, tx)
        return family

    return moved_in


@pytest.fixture
def cared_for(family):
    household = family.household
    ines, gran = household.member("Ines"), household.member("Gran")
    with family.home.database.write(household.id) as tx:
        household = link_carer(household, ines, gran, tx, by=gran)
        wording = wording_of("Her husband Paulo has died.", ["Where's Paulo?", "Call Paulo"], SCRIPT)
        prepare_topic(at_this_machine(household, ines, "test"), household.member("Gran"), wording, tx)(tx)
    return family
