import pytest

from hearthkeep.core.records.consent import decided_for_by, set_consent
from tests.family import Family
from tests.host.modelled import EVERYONE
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
