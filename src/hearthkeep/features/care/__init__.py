"""Looking after someone from a distance: their carers, the family's own answers, check-ins and doses."""

from hearthkeep.core.household.care import end_care_of
from hearthkeep.features.care import notes, relations_pages
from hearthkeep.features.care.commands import commands
from hearthkeep.features.care.relations_sample import add_sample_carers
from hearthkeep.features.care.topics import pages as topic_pages
from hearthkeep.features.care.topics import scripts
from hearthkeep.store.transaction import Transaction
from hearthkeep.surface.feature import Feature
from hearthkeep.surface.reply import Reply
from hearthkeep.surface.sample import Sample
from hearthkeep.surface.tool import Call, Write


def _sample(sample: Sample) -> None:
    """Each part sees the household as the one before left it."""
    for add in (add_sample_carers,):
        add(Sample(sample.home, sample.household.id))


def _intercept(call: Call, words: str) -> Reply | Write | None:
    return scripts.scripted(call, words)


def _on_leaving(member_id: str, tx: Transaction) -> None:
    end_care_of(member_id, tx)


FEATURE = Feature(
    "care",
    tools=[*scripts.TOOLS],
    toolsets={"care": "Look after someone: prepared answers, check-ins and doses"},
    intercept=_intercept,
    pages=[*relations_pages.PAGES, *notes.PAGES, *topic_pages.PAGES],
    commands=commands,
    sample=_sample,
    on_leaving=_on_leaving,
)
