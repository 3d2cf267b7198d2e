"""What the tests of enriching share: some long talk, and letting the background catch up."""

import json

from sqlalchemy import select

from hearthkeep.core.records.reading import stored_records
from hearthkeep.core.records.tables import records
from hearthkeep.store.schema import metadata
from tests.console import signed_in

TALK = (
    "We got back late from the coast and the traffic was dreadful all the way. Milo slept for most of it. "
    "He is terrified of jellyfish. I keep my passport in the heron box. Anyway, there is a lot of washing to do."
)
FACTS = ["Milo is terrified of jellyfish.", "Ines keeps her passport in the heron box."]
QUESTION = "What is Milo terrified of?"
HOSTED = "the service that runs llama3.2"


def catch_up(family, **span):
    """Time passes, by default enough for facts and opinions but not for summaries."""
    family.home.wake_model_jobs()
    family.home.database.clock.advance(**span or {"seconds": 15})
    family.home.run_due_jobs()


def stored(family, kind):
    with family.home.database.read() as tx:
        return stored_records(family.household.id, tx, records.c.kind == kind)


def texts(family, kind):
    return [record.text for record in stored(family, kind)]


def rows(family, *names):
    with family.home.database.read() as tx:
        return [row for name in names or metadata.tables for row in tx.execute(select(metadata.tables[name]))]


def given(request):
    return json.loads(request.content)


def agree(family, who, *for_whom, recipient=HOSTED):
    ticked = [family.household.member(name).id for name in for_whom]
    return signed_in(family, who).post("/models", recipient=recipient, agree=ticked)
