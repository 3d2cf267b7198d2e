"""How often a story gets a question that follows from it. The cases are model-written and model-labelled."""

from collections import Counter

from benchmarks.homes import CASES
from hearthkeep.features.journal.threads.themes import OTHER, theme_of


def score() -> Counter[str]:
    """The general question follows from any story, and says less."""
    lines = (CASES / "stories.tsv").read_text(encoding="utf-8").splitlines()
    rows = [line.split("\t") for line in lines if not line.startswith("#")]
    chosen = [(theme_of(story).name, fitting.split(", ")) for story, fitting in rows]
    return Counter(
        "fitting" if name in fitting else "general" if name == OTHER else "astray" for name, fitting in chosen
    )


def main() -> None:
    found = score()
    print(f"Questions for {found.total()} stories: {', '.join(f'{n} {how}' for how, n in found.most_common())}")
