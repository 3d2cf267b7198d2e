"""The running order, in words."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from hearthkeep.features.journal.entries import Entry
from hearthkeep.features.journal.family.hearing import Hearing
from hearthkeep.features.journal.family.hold_ups import held_by_the_guardrail
from hearthkeep.features.journal.family.retelling import Retold, retold
from hearthkeep.features.journal.memoir.bank import questions
from hearthkeep.features.journal.radio.preparing import Material, material_for, on_air
from hearthkeep.features.journal.radio.running_order import QUOTED, WORDS_A_MINUTE, Item, Part, excerpt
from hearthkeep.features.journal.threads.wording import told
from hearthkeep.language.phrasing import listed, quotation, speakable, spoken_day, upper_first
from hearthkeep.language.words import term
from hearthkeep.surface.arguments import Arguments
from hearthkeep.surface.memories import shown
from hearthkeep.surface.reply import Reply
from hearthkeep.surface.tool import Call

_VERBS = ("said", "told us", "had this to say", "added")

Cue = tuple[Item, Entry]


@dataclass(frozen=True, repr=False)
class Segment:
    part: Part
    title: str
    lines: Sequence[str]
    entries: Sequence[Entry]

    @property
    def speech(self) -> str:
        return " ".join(self.lines)


@dataclass(frozen=True, repr=False)
class Programme:
    """`quiet` are those at home from whom there is nothing that everyone may hear."""

    segments: list[Segment]
    quiet: list[str]
    word: str | None

    @property
    def speech(self) -> str:
        missing = f"Perhaps we'll hear from {listed(self.quiet)} next time." if self.quiet else ""
        middle = [segment.speech for segment in self.segments]
        return " ".join(
            filter(None, ["This is Family Radio, with your week.", *middle, missing, "Thanks for listening."])
        )

    @property
    def seconds(self) -> int:
        return len(self.speech.split()) * 60 // WORDS_A_MINUTE

    @property
    def entries(self) -> list[Entry]:
        return list({entry.record.id: entry for each in self.segments for entry in each.entries}.values())


def this_weeks(call: Call) -> Programme | None:
    """The same for everyone at home, wherever it is played, since it is made to be heard together."""
    return programme_of(material_for(Hearing.by_everyone(call)))


def programme_of(material: Material) -> Programme | None:
    hearing, member = material.hearing, material.hearing.call.caller.identified
    if member and member not in hearing.listeners:
        return None
    cues = [(item, material.entries[item.record_id]) for item in on_air(material)]
    if not cues:
        return None
    segments = list(_segments(cues, hearing))
    heard = {entry.author for _, entry in cues}
    word = next((entry.big_words[item.start] for item, entry in cues if item.part is Part.WORD), None)
    return Programme(segments, [each.name for each in hearing.listeners if each not in heard], word)


def family_radio(call: Call, args: Arguments) -> Reply:
    """Play Family Radio: up to about three minutes on the family's week, from what they shared in their journals.
    Read the whole speech out as it is, in a warm voice."""
    if (programme := this_weeks(call)) is None:
        empty = "Family Radio has nothing to play: no journal entry from this week is shared for everyone to hear."
        speech = held_by_the_guardrail(call) or f"{empty} Share one, and it will be on the air."
        return Reply("no_record", speech, segments=[], memories=[])
    return Reply(
        "found",
        programme.speech,
        seconds=programme.seconds,
        word_of_the_week=programme.word,
        segments=[{"part": each.part.value, "title": each.title, "speech": each.speech} for each in programme.segments],
        memories=shown(call, [entry.record for entry in programme.entries]),
    )


def _segments(cues: Sequence[Cue], hearing: Hearing) -> Iterator[Segment]:
    highlights = (cue for cue in cues if cue[0].part is Part.HIGHLIGHT)
    for author, run in groupby(highlights, key=lambda cue: cue[1].author):
        theirs = list(run)
        lines = [_highlight(cue, verb, hearing) for cue, verb in zip(theirs, _VERBS, strict=False)]
        yield Segment(Part.HIGHLIGHT, f"{author.name}'s week", lines, [entry for _, entry in theirs])
    single = {item.part: entry for item, entry in cues}
    story, answer, memoir = (single.get(part) for part in (Part.STORY, Part.ANSWER, Part.MEMOIR))
    for item, entry in (cue for cue in cues if cue[0].part is Part.WORD):
        word = entry.big_words[item.start]
        sentence = quotation(entry.record.text, QUOTED[Part.WORD], [term(word)])
        ending = ", as you will hear." if entry in (story, answer) else f": {sentence}"
        used = f"{entry.author.name} used it {_when(entry, hearing)}{ending}"
        yield Segment(Part.WORD, "Word of the Week", [f"The Word of the Week is “{word}”.", used], [entry])
    if memoir:
        yield Segment(Part.MEMOIR, "A memoir moment", _memoir_moment(memoir, hearing), [memoir])
    if story and answer:
        lead = "That story went travelling." if story == memoir else told(story, hearing, QUOTED[Part.STORY])
        came_back = f"{answer.author.name} answered: {quotation(answer.record.text, QUOTED[Part.ANSWER])}"
        yield Segment(Part.ANSWER, "Between generations", [lead, came_back], [story, answer])


def _highlight(cue: Cue, verb: str, hearing: Hearing) -> str:
    item, entry = cue
    lead = f"{upper_first(_when(entry, hearing))}, {entry.author.name}"
    if entry.word_count > QUOTED[Part.HIGHLIGHT] and (gist := retold(hearing, entry, Retold.GIST)):
        return f"{lead} had news. In a model's words: {speakable(gist)}"
    return f"{lead} {verb}: {quotation(excerpt(entry.record.text, item.start), QUOTED[Part.HIGHLIGHT])}"


def _memoir_moment(story: Entry, hearing: Hearing) -> list[str]:
    question = questions().get(story.question.key if story.question else "")
    name, when, words = story.author.name, _when(story, hearing), quotation(story.record.text, QUOTED[Part.MEMOIR])
    if question is None or not hearing.may_say(question.text):
        return [f"Now, a memoir moment. {upper_first(when)}, {name} said: {words}"]
    return [f"Now, a memoir moment. {upper_first(when)}, we asked {name}: {question.text}", f"{name} said: {words}"]


def _when(entry: Entry, hearing: Hearing) -> str:
    now = hearing.call.local_now
    return spoken_day(entry.record.source.said_at.astimezone(now.tzinfo).date(), now.date())
