"""The demo's memoir, with one story that went to Milo and came back, and one that is waiting for him."""

from dataclasses import replace
from datetime import datetime, timedelta

from hearthkeep.core.household.caller import at_this_machine
from hearthkeep.data_files import toml_in
from hearthkeep.features.journal.answering import answer
from hearthkeep.features.journal.memoir.asking import MEMOIR
from hearthkeep.features.journal.memoir.bank import questions
from hearthkeep.features.journal.prompts import Prompt, Question, being_answered, offer
from hearthkeep.features.journal.threads.asking import TONIGHTS_THREAD
from hearthkeep.surface.sample import Sample
from hearthkeep.surface.tool import Call


def add_sample_stories(sample: Sample) -> None:
    script = toml_in(__package__, "sample.toml")
    household = sample.household
    with sample.home.database.write(household.id) as tx:

        def at(moment: datetime, name: str, through: str) -> Call:
            return Call(
                at_this_machine(household, household.member(name), through), replace(tx, now=moment), sample.home
            )

        for story in script["stories"]:
            name, asked = story.get("teller", "Rosa"), story["question"]
            teller = at(sample.days_ago(story["days_ago"], 10), name, f"{name}'s tablet")
            prompt = offer(teller.caller, Question(MEMOIR.name, questions()[asked].text, asked), teller.tx)
            _say(teller, story["text"], prompt, "me" if story.get("private") else "household")
            for n, text in enumerate(story.get("answers", [])):
                milo = at(sample.days_ago(story["days_ago"], 19) + timedelta(minutes=n), "Milo", "Kitchen speaker")
                if n == 0 and (question := TONIGHTS_THREAD.ask(milo)):
                    offer(milo.caller, question, milo.tx)
                _say(milo, text, being_answered(milo.caller, None, milo.tx), None)


def _say(call: Call, text: str, prompt: Prompt | None, audience: str | None) -> None:
    heard = replace(call, heard=text)
    answer(heard, text, prompt, audience)(heard)
