"""What the tests of messages do again and again."""

from hearthkeep.core.household.notices import notices_for, notify
from hearthkeep.features.messages.channels import add_channel
from hearthkeep.features.messages.deliveries import DELIVERY_JOB, recent_deliveries
from hearthkeep.features.messages.services import Destination


def give_channel(family, name, web, label="Phone", path="hook"):
    return _add(family, name, Destination(label, f"json://{web.address}/{path}"))


def give_channel_to_nowhere(family, name, label):
    """For tests with no receiver. Apprise cannot read its URL, so whatever is sent to it fails without connecting."""
    return _add(family, name, Destination(label, "nowhere://"))


def _add(family, name, to):
    with family.home.database.write(family.household.id) as tx:
        return add_channel(family.household.id, family.household.member(name).id, "other", to, tx)


def tell(family, name, sentence):
    with family.home.database.write(family.household.id) as tx:
        notify(family.household.id, family.household.member(name), sentence, tx)


def deliver(family):
    family.home.run_due_jobs(DELIVERY_JOB)


def deliveries(family, name):
    with family.home.database.read() as tx:
        return recent_deliveries(family.household.member(name).id, tx)


def notices(family, name):
    with family.home.database.read() as tx:
        return [notice.sentence for notice in notices_for(family.household.member(name).id, tx)]
