"""How well a log's feelings are read, and its entries found. The cases are model-written and model-labelled."""

import tomllib

from benchmarks.homes import CASES, empty_home, models, move_in
from hearthkeep.language.feelings import SPEAKER, feelings_in
from hearthkeep.surface.dispatch import call_tool


def cases() -> list[tuple[str, set[str]]]:
    lines = (CASES / "feelings.tsv").read_text(encoding="utf-8").splitlines()
    rows = [line.partition("\t") for line in lines if not line.startswith("#")]
    return [(text, set(filter(None, felt.split(", ")))) for text, _, felt in rows]


def read(text: str) -> set[str]:
    return {felt.feeling for felt in feelings_in(text) if felt.who == SPEAKER}


def score() -> tuple[int, int, int]:
    """How many feelings were found, how many there are, and how many more were claimed."""
    pairs = [(read(text), felt) for text, felt in cases()]
    return sum(len(a & b) for a, b in pairs), sum(len(b) for _, b in pairs), sum(len(a - b) for a, b in pairs)


def recall(model: str) -> str:
    journal = tomllib.loads((CASES / "journal.toml").read_text(encoding="utf-8"))
    with empty_home(model) as home:
        connection = move_in(home, "Journal", ["Raj", "Milo"])["Raj"].connection
        for text, _ in journal["entries"]:
            call_tool(home, connection, "save_journal_entry", {"text": text})
        home.run_due_jobs()
        replies = [
            (text, call_tool(home, connection, "recall", {"query": asked})) for text, asked in journal["entries"]
        ]
        first = [reply.status for text, reply in replies if [m["text"] for m in reply.fields["memories"][:1]] == [text]]
        others = [call_tool(home, connection, "recall", {"query": asked}).status for asked in journal["unanswered"]]
    return (
        f"the right entry first for {len(first)} of {len(replies)}, and as found for {first.count('found')}; "
        f"{others.count('found')} of {len(others)} questions with no answer were answered"
    )


def main() -> None:
    for model in models():
        print(f"Recall with {model}: {recall(model)}")
    found, there, false = score()
    print(
        f"Feelings in {len(cases())} lines of a log: found {found} of {there}, and claimed {false} that are not there"
    )
