"""How a child's practice is going: words per answer by the week, and the big words that are new."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date, timedelta
from statistics import mean
from zoneinfo import ZoneInfo

from hearthkeep.core.household.caller import Caller
from hearthkeep.core.household.household import Member
from hearthkeep.core.search.patterns import A_PATTERN
from hearthkeep.features.journal.entries import Entry, Wording, by, entries_of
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
    entry: Entry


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
    entries = entries_of(caller, tx, by(child)) if may_follow(caller, child) else []
    return progress_in(
        [entry for entry in reversed(entries) if entry.wording is not Wording.WRITTEN], caller.household.zone
    )


def progress_in(spoken: Sequence[Entry], zone: ZoneInfo) -> Progress:
    """From answers in the order in which they were given."""
    lengths: defaultdict[date, list[int]] = defaultdict(list)
    firsts: dict[str, BigWord] = {}
    for entry in spoken:
        day = entry.record.source.said_at.astimezone(zone).date()
        lengths[day - timedelta(days=day.weekday())].append(entry.words)
        for word in entry.big_words:
            firsts.setdefault(term(word), BigWord(word, day, entry))
    weeks = [Week(start, len(words), round(float(mean(words)), 1)) for start, words in sorted(lengths.items())]
    relayed = sum(entry.wording is Wording.RELAYED for entry in spoken)
    return Progress(weeks, list(reversed(firsts.values())), len(spoken), relayed)
