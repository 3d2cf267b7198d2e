"""What the tests of decisions share: the flight story, and a model that goes by its memories."""

import json

from hearthkeep.features.decisions.replays import REPLAY_JOB

CHEAP, DIRECT = "Overnight layover in Denver, economy, $289", "Nonstop, economy, $460"
LIKES_CHEAP = "I like a cheap fare"
PREFERENCES = (LIKES_CHEAP, "I dislike a night in an airport", "I'm content with economy")


def tell_preferences(voice, **arguments):
    return [voice.remember(text, **arguments).id for text in PREFERENCES]


def choose_a_flight(voice):
    return voice.call("choose", request="Book my flight to Seattle", options=[DIRECT, CHEAP])


def explained(voice, **arguments):
    voice.call("report_decision", **arguments)
    voice.home.run_due_jobs(REPLAY_JOB)
    return voice.call("get_decision", decision_id=arguments.get("decision_id"))


def blamed(result):
    return [set(cause["memory_ids"]) for cause in result.causes]


def by_the_memories(request):
    """A model's answer: the cheap flight for as long as it is told of the liking."""
    told = [memory["text"] for memory in json.loads(request.content)["memories"]]
    return {"choice": CHEAP if LIKES_CHEAP in told else DIRECT}
