"""How a child's practice is going: words per answer by the week, and the big words that are new."""

from collections import defaultdict
from dataclasses import dataclass, field
from datetime import date, timedelta
from statistics import fmean

from hearthkeep.core.household.caller import Caller
from hearthkeep.core.household.household import Member
from hearthkeep.core.search.patterns import A_PATTERN
from hearthkeep.features.journal.entries import Wording, by, figures_of
from hearthkeep.language.words import term
from hearthkeep.store.transaction import Transaction

CAVEAT = "These are practice indicators, not a diagnosis."


@dataclass(frozen=True)
class Week:
    """It starts on a Monday. A week with no answers is left out, and is not a week of no words."""

    start: date
    answers: int
    words_per_answer: float


@dataclass(frozen=True)
class BigWord:
    word: str = field(repr=False)
    first_said: date
    record_id: str


@dataclass(frozen=True)
class Progress:
    """Weeks are the earliest first, and big words the newest first. `relayed` answers had no transcript."""

    weeks: list[Week]
    big_words: list[BigWord]
    answers: int
    relayed: int

    @property
    def compared(self) -> tuple[Week, Week] | None:
        """The first and the latest week that have enough answers to say anything."""
        full = [week for week in self.weeks if week.answers >= A_PATTERN]
        return (full[0], full[-1]) if len(full) > 1 else None


def may_follow(caller: Caller, child: Member) -> bool:
    member = caller.identified
    return member is not None and member.id in (child.id, *child.guardian_ids)


def progress_of(caller: Caller, child: Member, tx: Transaction) -> Progress:
    """Empty for anyone but the child and their guardians, even one who was shown an entry or two."""
    figures = figures_of(caller, tx, by(child)) if may_follow(caller, child) else []
    lengths: defaultdict[date, list[int]] = defaultdict(list)
    firsts: dict[str, BigWord] = {}
    relayed = 0
    for record_id, said_at, wording, words, big_words in figures:
        if wording == Wording.WRITTEN:
            continue
        day = caller.household.day_of(said_at)
        lengths[day - timedelta(days=day.weekday())].append(words)
        relayed += wording == Wording.RELAYED
        for word in big_words:
            if term(word) not in firsts:
                firsts[term(word)] = BigWord(word, day, record_id)
    weeks = [Week(start, len(words), round(fmean(words), 1)) for start, words in sorted(lengths.items())]
    return Progress(weeks, list(reversed(firsts.values())), sum(week.answers for week in weeks), relayed)
