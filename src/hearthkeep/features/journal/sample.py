"""The demo's journals, dated from today."""

from dataclasses import replace
from datetime import timedelta

from hearthkeep.core.household.caller import at_this_machine
from hearthkeep.core.records.writing import Draft
from hearthkeep.data_files import toml_in
from hearthkeep.features.journal.choices import Choices, choose
from hearthkeep.features.journal.entries import Wording, journal_audience, new_entry, save_entry
from hearthkeep.features.journal.kinds import own_kind
from hearthkeep.features.journal.prompts import Question, offer
from hearthkeep.surface.sample import Sample


def add_sample_journals(sample: Sample) -> None:
    script = toml_in(__package__, "sample.toml")
    household = sample.household
    with sample.home.database.write(household.id) as tx:
        for name, journal in script.items():
            caller = at_this_machine(household, author := household.member(name), journal["through"])
            kind = own_kind(author).name
            for n, (ago, question, text, *shared_with) in enumerate(journal["entries"]):
                said_at = sample.days_ago(ago, journal["hour"]) - timedelta(minutes=len(journal["entries"]) - n)
                follows_up = n > 0 and journal["entries"][n - 1][0] == ago
                prompt = offer(caller, Question(kind, question, follows_up=follows_up), replace(tx, now=said_at))
                draft = Draft(text, journal_audience(caller, ", ".join(shared_with) or None), said_at=said_at)
                save_entry(caller, new_entry(caller, draft, kind, Wording.HEARD, prompt, tx), tx)
        ines = at_this_machine(household, household.member("Ines"), "Console")
        choose(ines, household.member("Milo"), Choices(spoken_at_home=True), tx)
