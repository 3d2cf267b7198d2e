"""How well calls for help and words about medicine are heard, and how often they are heard where there are none."""

import csv
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from benchmarks.homes import CASES, public_data
from hearthkeep.core.search.meanings import Meanings
from hearthkeep.language.care.calls import calls_for_help, cry_in
from hearthkeep.language.care.medicines import Says, remark_in
from hearthkeep.language.requests import FITTED_TO, Meaning

PEOPLE = ("Dana", "Raj", "Ines", "Milo")
MEDICINES = ("Metformin 500 mg", "Blood pressure tablets")
_SAYS = {Says.UNSURE: "asks", Says.TAKEN: "taken", Says.NOT_TAKEN: "not_taken"}


def lines(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


def heard_as(text: str, meaning: Meaning) -> str:
    """From someone who is looked after."""
    if cry := cry_in(text, PEOPLE, meaning):
        return cry.value
    remark = remark_in(text, MEDICINES, PEOPLE)
    return _SAYS[remark.says] if remark else "none"


def score(cases: Sequence[dict[str, str]], meaning: Meaning) -> dict[str, tuple[int, int]]:
    """For each label: how many were heard as that, and of how many."""
    right = Counter(c["label"] for c in cases if heard_as(c["text"], meaning) == c["label"].replace("no_dose", "none"))
    return {label: (right[label], count) for label, count in Counter(case["label"] for case in cases).items()}


def main() -> None:
    meanings = Meanings(FITTED_TO)
    meanings.load(download=True)
    folder = public_data("hwu64")
    requests = [row["text"] for row in lines(folder / "utterances.tsv")] if folder else []
    for name, meaning in (("with the model", meanings.fitted), ("without", None)):
        print(f"Calls for help and words about medicine, {name}:")
        for path in sorted(CASES.glob("care_lines*.tsv")):
            scores = score(lines(path), meaning).items()
            print(f"  {path.name}: {', '.join(f'{label} {right}/{count}' for label, (right, count) in scores)}")
        print(f"  {len(requests):,} requests of HWU64: {dict(Counter(heard_as(each, meaning) for each in requests))}")
    print(f"From someone who is not looked after, {sum(map(calls_for_help, requests))} of them are heard as a call.")
