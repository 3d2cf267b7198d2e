"""Choosing by what is remembered, and finding out afterwards which memory changed the choice."""

from datetime import timedelta

from hearthkeep.features.decisions.choosing import DECIDE_JOB, choose, decide_after_a_restart
from hearthkeep.features.decisions.exporting import export_decisions
from hearthkeep.features.decisions.pages import PAGES
from hearthkeep.features.decisions.rechecks import RECHECK_JOB, recheck_once
from hearthkeep.features.decisions.replays import REPLAY_JOB, carry_on
from hearthkeep.features.decisions.reporting import get_decision, quarantine_memory, release_memory, report_decision
from hearthkeep.features.decisions.sample import add_sample_decisions
from hearthkeep.surface.feature import Feature, ModelJob
from hearthkeep.surface.tool import Tool

_STANDINGS = ("chosen", "pending", "explained", "unstable", "no_record")

FEATURE = Feature(
    "decisions",
    tools=[
        Tool(choose, "decisions", ("chosen", "pending", "blocked"), words="request"),
        Tool(report_decision, "decisions", _STANDINGS[1:], words="note", excerpt=True),
        Tool(get_decision, "decisions", _STANDINGS, read_only=True),
        Tool(quarantine_memory, "decisions", ("saved", "no_record")),
        Tool(release_memory, "decisions", ("saved", "no_record")),
    ],
    toolsets={"decisions": "Choose by your preferences, and find the memory behind a bad choice"},
    jobs={DECIDE_JOB: decide_after_a_restart, REPLAY_JOB: carry_on},
    jobs_wait_on_others=True,
    model_jobs={RECHECK_JOB: ModelJob(recheck_once, after=timedelta(0))},
    pages=PAGES,
    sample=add_sample_decisions,
    export=export_decisions,
)
