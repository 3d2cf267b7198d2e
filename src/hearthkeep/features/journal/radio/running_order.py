"""Choosing what goes on the air. It is a pure function of the entries that everyone may hear."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

from hearthkeep.core.household.household import Member, Role
from hearthkeep.core.records.record import recency
from hearthkeep.features.journal.entries import Entry
from hearthkeep.features.journal.family.moods import gladness, is_heavy
from hearthkeep.features.journal.memoir.asking import MEMOIR
from hearthkeep.language.children.big_words import syllables
from hearthkeep.language.words import as_heard, sentences

WORDS_A_MINUTE = 150
_INTRODUCTION = 7
_MOST_EACH = 4


class Part(StrEnum):
    HIGHLIGHT = "highlight"
    STORY = "story"
    ANSWER = "answer"
    WORD = "word"
    MEMOIR = "memoir"


# The most words that each part quotes.
QUOTED = {Part.HIGHLIGHT: 40, Part.STORY: 25, Part.ANSWER: 25, Part.WORD: 16, Part.MEMOIR: 80}


@dataclass(frozen=True)
class Item:
    """`start` is the sentence at which a highlight begins, or the place of a word among the entry's big ones."""

    part: Part
    record_id: str
    start: int = 0


def running_order(
    entries: Sequence[Entry], stories: Mapping[str, str], people: Sequence[Member], week_began: datetime
) -> list[Item]:
    """`entries` come newest first, and `stories` gives the story that each answer is to. An empty week has no items."""
    week = [entry for entry in entries if entry.record.source.said_at >= week_began and _may_go_out(entry)]
    if not week:
        return []
    items = [*_thread(week, entries, stories), *_word(week), *_memoir_moment(entries, week_began)]
    taken = {item.record_id for item in items if item.part is not Part.WORD}
    by_id = {entry.record.id: entry for entry in entries}
    room = 3 * WORDS_A_MINUTE - sum(_length(item.part, by_id[item.record_id]) for item in items)
    rest = [entry for entry in week if entry.record.id not in taken]
    # The word's sentence is a highlight too only for a child who has no other.
    unheard = [entry for entry in rest if not any(item.record_id == entry.record.id for item in items)]
    having_others = {entry.author for entry in unheard if not entry.follows_up}
    return [*_highlights([e for e in rest if e in unheard or e.author not in having_others], people, room), *items]


def excerpt(text: str, start: int) -> str:
    return " ".join(sentences(text)[start:])


def _may_go_out(entry: Entry) -> bool:
    """An adult chose to share a hard day. A child did not."""
    return entry.author.role is not Role.CHILD or not is_heavy(entry.record.text)


def _highlights(week: Sequence[Entry], people: Sequence[Member], room: int) -> list[Item]:
    """Everyone's best before anyone's second. Heavy words and follow-ups go out only for want of any others."""
    distinct = {(entry.author, as_heard(entry.record.text)): entry for entry in reversed(week)}.values()
    best_first = sorted(
        distinct, key=lambda e: (not e.follows_up, _worth(e.record.text), recency(e.record)), reverse=True
    )
    theirs = [[entry for entry in best_first if entry.author == person] for person in people]
    chosen = []
    for turn in range(_MOST_EACH):
        for entry in (each[turn] for each in theirs if turn < len(each)):
            length = _length(Part.HIGHLIGHT, entry)
            if turn == 0 or (length <= room and not entry.follows_up and not is_heavy(entry.record.text)):
                chosen.append(entry)
                room -= length
    chosen.sort(key=lambda entry: (people.index(entry.author), entry.record.source.said_at))
    return [Item(Part.HIGHLIGHT, entry.record.id, _best_start(entry.record.text)) for entry in chosen]


def _length(part: Part, entry: Entry) -> int:
    return min(entry.word_count, QUOTED[part]) + _INTRODUCTION


def _worth(text: str) -> tuple[bool, int, int]:
    return not is_heavy(text), min(gladness(text), 2), min(len(text.split()), QUOTED[Part.HIGHLIGHT])


def _best_start(text: str) -> int:
    if len(text.split()) <= QUOTED[Part.HIGHLIGHT]:
        return 0
    parts = sentences(text)
    return max(range(len(parts)), key=lambda place: _worth(parts[place])[:2])


def _thread(week: Sequence[Entry], entries: Sequence[Entry], stories: Mapping[str, str]) -> list[Item]:
    """The newest story to be answered, with the first answer of the week."""
    heard = {entry.record.id for entry in entries}
    answers = [entry.record.id for entry in week if stories.get(entry.record.id) in heard]
    if not answers:
        return []
    story_id = stories[answers[0]]
    return [Item(Part.STORY, story_id), Item(Part.ANSWER, [a for a in answers if stories[a] == story_id][-1])]


def _word(week: Sequence[Entry]) -> list[Item]:
    said = [(word, Item(Part.WORD, e.record.id, place)) for e in week for place, word in enumerate(e.big_words)]
    return [max(said, key=lambda each: (syllables(each[0]), len(each[0])))[1]] if said else []


def _memoir_moment(entries: Sequence[Entry], week_began: datetime) -> list[Item]:
    """This week's newest, or else an earlier one, a different one each week."""
    stories = [entry for entry in entries if entry.kind == MEMOIR.name]
    if not stories:
        return []
    is_new = stories[0].record.source.said_at >= week_began
    return [Item(Part.MEMOIR, stories[0 if is_new else week_began.toordinal() // 7 % len(stories)].record.id)]
