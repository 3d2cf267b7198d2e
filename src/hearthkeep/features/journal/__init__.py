"""The family journal: children's speaking practice, and adults' daily logs."""

from hearthkeep.features.journal.choices import drop_choices
from hearthkeep.features.journal.keeping import KEEPING_JOB, begin_keeping, look_over_journals
from hearthkeep.features.journal.nudges import NUDGE_JOB, drop_nudges, nudge
from hearthkeep.features.journal.pages import PAGES
from hearthkeep.features.journal.prompts import drop_unanswered
from hearthkeep.features.journal.sample import add_sample_journals
from hearthkeep.features.journal.tools import TOOLS, TOOLSET
from hearthkeep.store.transaction import Transaction
from hearthkeep.surface.feature import Feature


def _see_off(member_id: str, tx: Transaction) -> None:
    for drop in (drop_choices, drop_nudges, drop_unanswered):
        drop(member_id, tx)


FEATURE = Feature(
    "journal",
    tools=TOOLS,
    pages=PAGES,
    toolsets={TOOLSET: "Keep journals, and share stories between generations"},
    jobs={KEEPING_JOB: look_over_journals, NUDGE_JOB: nudge},
    sample=add_sample_journals,
    on_record=begin_keeping,
    on_leaving=_see_off,
)
