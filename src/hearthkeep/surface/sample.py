"""For features' sample data, which goes in through the same tools as anyone's words."""

from datetime import datetime, time, timedelta
from typing import Any

from hearthkeep.core.household.connections import local_connection
from hearthkeep.core.household.household import Household
from hearthkeep.core.household.roster import create_household, load_household
from hearthkeep.errors import Refusal
from hearthkeep.surface.dispatch import call_tool
from hearthkeep.surface.home import Home
from hearthkeep.surface.reply import Reply

SAMPLE_PIN = "2468"


class Sample:
    """The demo's household, as it stands after the features before this one."""

    def __init__(self, home: Home, household_id: str) -> None:
        self.home = home
        with home.database.read() as tx:
            self.household: Household = load_household(household_id, tx)
            self.now = tx.now.astimezone(self.household.zone)

    def days_ago(self, days: int, hour: int = 18) -> datetime:
        return min(datetime.combine(self.now.date() - timedelta(days=days), time(hour), self.now.tzinfo), self.now)

    def call(self, member: str, tool: str, **arguments: Any) -> Reply:
        connection = local_connection(self.household, self.household.member(member), f"{member}'s phone")
        reply = call_tool(self.home, connection, tool, arguments)
        if reply.is_error:
            raise Refusal(reply.speech)
        return reply


def create_sample(home: Home, timezone: str) -> Household:
    with home.database.write(None) as tx:
        household_id = create_household("The Okafor-Silvas", timezone, "US", "USD", tx).id
    for feature in home.features:
        if feature.sample:
            feature.sample(Sample(home, household_id))
    return Sample(home, household_id).household
