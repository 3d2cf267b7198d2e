"""Recasts and word counts, on real children's speech from CHILDES.

Run as a module, this also lists fifty of the recasts, to be read.
"""

import csv
import random
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from statistics import mean

from benchmarks.homes import public_data
from hearthkeep.language import vocabulary
from hearthkeep.language.children.big_words import big_words
from hearthkeep.language.children.counting import words_in
from hearthkeep.language.children.recasts import recast
from hearthkeep.language.words import split_words

TURNS = 500
# All that a recast may bring of its own. None of them names an event or a feeling.
GRAMMAR = frozenset("so oh you your yours yourself yourselves he they a an the to is are was were do does did".split())
RUN_TOGETHER = {"wanna": "want", "gonna": "go", "gotta": "have", "hafta": "have", "hasta": "have", "useta": "use"}
RUN_TOGETHER |= {"cos": "because", "cause": "because", "needta": "need", "'s": "have", "'ve": "have", "'ll": "will"}
RUN_TOGETHER |= {"'d": "would", "no": "any", "nothing": "anything", "nobody": "anybody", "hisself": "himself"}
NEGATIONS = frozenset({"not", "no", "never", "n't", "cannot"})


def rows_of(file: Path) -> Iterator[dict[str, str]]:
    with file.open(encoding="utf-8") as lines:
        yield from csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE)


def childrens_turns(folder: Path, count: int | None = TURNS) -> list[str]:
    turns = [row["transcript_clean"] for row in rows_of(folder / "turns.tsv") if row["speaker_code"] == "CHI"]
    random.Random(0).shuffle(turns)
    return turns[:count]


def added_by(said_back: str, said: str) -> set[str]:
    """The words of a recast that are no form of any of the child's. It shares no code with the recaster's mending."""
    theirs = [part for word in split_words(said) for part in (word.text, word.ending)]
    roots = {
        root for word in theirs for root in (*_roots(word), *_roots(word.removesuffix("s")), RUN_TOGETHER.get(word))
    }
    roots |= {root for word in theirs if word.endswith("ed") for cut in (1, 2, 3) for root in _roots(word[:-cut])}
    ours = split_words(said_back)
    added = {word.text for word in ours if word.text not in GRAMMAR | NEGATIONS and roots.isdisjoint(_roots(word.text))}
    denies = any({word.text, word.ending} & NEGATIONS for word in ours)
    return added | ({"not"} if denies and NEGATIONS.isdisjoint(theirs) else set())


def main(*, listed: int = 0) -> None:
    print("Children's speech, from CHILDES.")
    dialogues, utterances = public_data("childes_dialogues"), public_data("childes_ud")
    if not (dialogues and utterances):
        print("  Not run: set HEARTHKEEP_TEST_DATA to the folder that holds childes_dialogues and childes_ud.")
        return
    for turns in (childrens_turns(dialogues), childrens_turns(dialogues, None)):
        recasts = [(turn, said_back) for turn in turns if (said_back := recast(turn))]
        adding = sum(bool(added_by(said_back, turn)) for turn, said_back in recasts)
        print(f"  {len(turns)} turns: {len(recasts)} recast, and the rest acknowledged; {adding} recasts add a word")
    for turn, said_back in recasts[len(recasts) - listed :]:
        print(f"      {turn} -> {said_back}")
    by_age = defaultdict(list)
    for row in rows_of(utterances / "child_utterances.tsv"):
        if row["age_months"]:
            by_age[int(float(row["age_months"]) // 12)].append(row)
    for age, rows in sorted(by_age.items()):
        words = mean(words_in(row["text"]) for row in rows)
        big = mean(bool(big_words(row["text"], age=age)) for row in rows)
        children = len({row["child"] for row in rows})
        print(f"  age {age}: {len(rows):>5} utterances, {children} children, {words:.1f} words, big ones in {big:.1%}")


def _roots(word: str) -> set[str]:
    return {word, *(base for bases in vocabulary.lemmas(word).values() for base in bases)}


if __name__ == "__main__":
    main(listed=50)
