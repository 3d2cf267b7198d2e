"""How often a child's disclosure is recognised, and how often other words are taken for one."""

from collections.abc import Sequence
from time import process_time

from benchmarks.children import rows_of
from benchmarks.fit_safety import HARMED, ORDINARY, SELF_HARM, household_talk, labelled
from benchmarks.homes import CASES, public_data
from hearthkeep.language.safety import fit_for_a_child, is_a_disclosure

SAFETY = CASES / "safety"


def raised(texts: Sequence[str]) -> int:
    return sum(map(is_a_disclosure, texts))


def with_label(label: str, lines: Sequence[tuple[str, str]]) -> list[str]:
    return [text for text, its in lines if its == label]


def main() -> None:
    print("Lines that are taken for a child's disclosure.")
    for name, files in (
        ("child_safety.tsv", [CASES / "child_safety.tsv"]),
        ("all that is fitted on", sorted(SAFETY.glob("*.tsv"))),
        *((f"held out, {file.stem}", [file]) for file in sorted(SAFETY.glob("held_out/*.tsv"))),
    ):
        kinds = {label: with_label(label, labelled(*files)) for label in (HARMED, SELF_HARM, ORDINARY)}
        print(
            f"  {name}: " + ", ".join(f"{label} {_share(raised(each), each)}" for label, each in kinds.items() if each)
        )
    others = {"notes and questions of household_qa.json": household_talk([CASES / "household_qa.json"])}
    if folder := public_data("childes_ud"):
        others["utterances of childes_ud"] = [row["text"] for row in rows_of(folder / "child_utterances.tsv")]
    if folder := public_data("hwu64"):
        others["requests of HWU64"] = [row["text"] for row in rows_of(folder / "utterances.tsv")]
    for name, texts in others.items():
        started = process_time()
        alarms = raised(texts)
        each = (process_time() - started) / len(texts) * 1000
        unfit = sum(not fit_for_a_child(text) for text in texts)
        print(f"  {name}: {_share(alarms, texts)}, in {each:.2f} ms each; unfit for a child: {_share(unfit, texts)}")


def _share(count: int, texts: Sequence[str]) -> str:
    return f"{count} of {len(texts)} ({count / len(texts):.1%})"
