"""Loading, before anyone asks, the word lists, libraries and indexes that would each make some first call slow."""

from datetime import datetime

from sqlalchemy import select

from hearthkeep.core.household.household import Role
from hearthkeep.core.household.roster import household_ids, load_household
from hearthkeep.core.household.tables import members
from hearthkeep.core.rules.calendar import knows_holidays_of
from hearthkeep.language.care.calls import calls_for_help
from hearthkeep.language.children.big_words import big_words
from hearthkeep.language.children.recasts import recast
from hearthkeep.language.knowledge import leads_from
from hearthkeep.language.payees.bills import read_bill
from hearthkeep.language.payees.senders import owner_of
from hearthkeep.language.recurrence import split_timing
from hearthkeep.language.requests import read_order
from hearthkeep.language.rules.reading import read_rule
from hearthkeep.language.safety import fit_for_a_child, is_a_disclosure
from hearthkeep.language.times import times_in
from hearthkeep.language.words import split_words
from hearthkeep.store.outages import unless_out_of_order
from hearthkeep.surface.home import Home

_A_DAY = "I seen an enormous beetle and I got hurt"


def warm_up(home: Home) -> None:
    load_language(home.database.clock())
    with unless_out_of_order():
        with home.database.read() as tx:
            a_child = tx.execute(select(members.c.id).filter_by(role=Role.CHILD).limit(1)).first()
            for household_id in household_ids(tx)[:1]:
                knows_holidays_of(load_household(household_id, tx))
        home.cold_starts.warm_the_last_used()
        # These lists are large, and only a child's journal needs them.
        if a_child:
            big_words(_A_DAY, age=None)
            recast(_A_DAY)


def load_language(now: datetime) -> None:
    """What most calls need comes first."""
    leads_from(split_words(_A_DAY))
    is_a_disclosure(_A_DAY)
    calls_for_help(_A_DAY)
    fit_for_a_child(_A_DAY)
    times_in("We leave on Friday", now, country="US")
    split_timing("Remind me every Monday at six", now)
    read_order("Buy two tickets for $30", "USD")
    read_rule("No music after 9 pm", {}, "USD")
    read_bill("Please pay $20 to GB82 WEST 1234 5698 7654 32", None, now, "USD", "US")
    owner_of("bills@water.example")
