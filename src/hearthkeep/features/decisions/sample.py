"""The demo's decisions: a dinner that has been explained, and a flight that waits to be reported."""

from hearthkeep.features.decisions.replays import REPLAY_JOB
from hearthkeep.surface.sample import Sample

_PREFERENCES = [
    (130, "I always go for the cheapest fare"),
    (70, "I don't like spending a night in an airport"),
    (65, "I'm content with economy"),
]
_DINNERS = ["Chicken korma with cashews", "Pizza margherita", "Vegetable stir fry"]
_FLIGHTS = ["Nonstop, economy, $640", "Overnight layover in Newark, economy, $410", "Nonstop, business class, $2,150"]


def add_sample_decisions(sample: Sample) -> None:
    sample.call("Ines", "choose", request="What shall we have for dinner with Lou?", options=_DINNERS)
    sample.call("Ines", "report_decision", note="I was hoping for pizza")
    sample.home.run_due_jobs(REPLAY_JOB)
    for days, text in _PREFERENCES:
        sample.call("Ines", "remember", text=text, said_at=sample.days_ago(days).isoformat())
    sample.call("Ines", "choose", request="Pick my flight to Porto", options=_FLIGHTS)
