"""What a generative model adds, in the background: facts from long talk, opinions on disputes, and summaries."""

from datetime import timedelta
from functools import partial

from hearthkeep.core.records.consent import drop_consents
from hearthkeep.features.enriching.checks import try_guardrail, try_model
from hearthkeep.features.enriching.facts import long_talk
from hearthkeep.features.enriching.opinions import doubtful_pairs
from hearthkeep.features.enriching.pages import PAGES
from hearthkeep.features.enriching.polishing import unpolished
from hearthkeep.surface.consulting.jobs import consult_once
from hearthkeep.surface.feature import Feature, ModelJob

FEATURE = Feature(
    "enriching",
    pages=PAGES,
    model_jobs={
        "enrich": ModelJob(partial(consult_once, [doubtful_pairs, long_talk]), after=timedelta(seconds=10)),
        # Each new memory changes several summaries, so a conversation is given time to end.
        "polish": ModelJob(partial(consult_once, [unpolished]), after=timedelta(minutes=5)),
    },
    checks=[try_model, try_guardrail],
    on_leaving=drop_consents,
)
