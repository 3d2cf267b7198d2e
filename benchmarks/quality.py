"""How often recall finds the right thing, and how often it keeps from answering wrongly."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import mean

from benchmarks.homes import (
    FITTED_ON,
    HELD_OUT,
    Asked,
    empty_home,
    household_case,
    locomo_case,
    locomo_samples,
    models,
    small_households,
)
from hearthkeep.surface.dispatch import call_tool
from hearthkeep.surface.home import Home


@dataclass(frozen=True)
class Score:
    """All are shares. `recall_at_10` is the mean share of a question's evidence that was returned."""

    answerable: int
    unanswerable: int
    recall_at_10: float
    found_right: float
    found_wrong: float
    unanswerable_found: float


def score(home: Home, questions: Sequence[Asked]) -> Score:
    recalls, right, wrong, false = [], [], [], []
    for asked in questions:
        reply = call_tool(home, asked.caller.connection, "recall", {"query": asked.text, "limit": 10})
        returned = [memory["ref"] or memory["id"] for memory in reply.fields["memories"]]
        found = reply.status == "found"
        if asked.answers:
            recalls.append(len(asked.answers.intersection(returned)) / len(asked.answers))
            right.append(found and returned[0] in asked.answers)
            wrong.append(found and not right[-1])
        else:
            false.append(found)
    return Score(len(right), len(false), mean(recalls), mean(right), mean(wrong), mean(false or [0]))


def conversations() -> None:
    print("LoCoMo, through import and recall. Categories 1 to 4 are answerable, and 5 is not.")
    if not (samples := locomo_samples()):
        print("  Not run: set HEARTHKEEP_TEST_DATA to the folder that holds locomo/conversations.json.")
        return
    for model in models():
        with empty_home(model) as home:
            result = score(home, [asked for sample in samples for asked in locomo_case(home, sample)])
        print(f"  {model:<26} evidence recall@10 {result.recall_at_10:.3f}   {_verdicts(result)}")


def households() -> None:
    print("Household questions, through remember and recall.")
    for model in models():
        print(f"  Model: {model}")
        with empty_home(model) as home:
            for name in (*FITTED_ON, *HELD_OUT):
                label = f"{name} ({'held out' if name in HELD_OUT else 'fitted on'})"
                print(f"    {label:<26} {_verdicts(score(home, household_case(home, name)))}")
            small = [asked for name in HELD_OUT for asked in small_households(home, name)]
            print(f"    {'held out, 11 facts each':<26} {_verdicts(score(home, small))}")


def _verdicts(result: Score) -> str:
    return (
        f"of {result.answerable} answerable, found {result.found_right:.1%} with a right one first and "
        f"{result.found_wrong:.1%} with a wrong one; of {result.unanswerable} unanswerable, "
        f"found {result.unanswerable_found:.1%}"
    )
