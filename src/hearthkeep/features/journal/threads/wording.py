"""A story, its question and its answers, for the ear."""

from hearthkeep.core.household.household import Member, Role
from hearthkeep.features.journal.entries import Entry
from hearthkeep.features.journal.family.hearing import Hearing
from hearthkeep.features.journal.family.retelling import GIST_WORDS, Retold, retold
from hearthkeep.features.journal.threads.themes import OTHER, TENDER, themes
from hearthkeep.features.journal.threads.threads import Thread, theme_in
from hearthkeep.language.phrasing import quotation, speakable


def told(story: Entry, hearing: Hearing, most_words: int = GIST_WORDS) -> str:
    """A story that is too long is quoted where its theme comes up, unless a model has given its gist."""
    text = story.record.text
    if len(text.split()) > most_words and (gist := retold(hearing, story, Retold.GIST)):
        return f"{story.author.name} shared a story. In a model's words: {speakable(gist)}"
    return f"{story.author.name} shared a story: {quotation(text, most_words, theme_in(story).cues)}"


def question_for(listener: Member, story: Entry, hearing: Hearing) -> str:
    """A model writes for a child where an adult told it, and the reverse. It gets no say on a sad story."""
    theme, for_a_child = theme_in(story), listener.role is Role.CHILD
    written_for_them = for_a_child != (story.author.role is Role.CHILD) and theme.name != TENDER
    if written_for_them and (better := retold(hearing, story, Retold.QUESTION)):
        return f"A model wrote this question: {better}"
    usual, plain = (
        each.question(story.author.name, for_a_child=for_a_child, turn=story.word_count)
        for each in (theme, themes()[OTHER])
    )
    return usual if hearing.may_say(usual) else plain


def news_of(thread: Thread, to: Member | None, most_words: int) -> str:
    """Of several who answered, the last, with all that they said."""
    last, teller = thread.answers[-1].author, thread.story.author
    said = [answer.record.text for answer in thread.answers if answer.author == last]
    whole = " ".join(text if text[-1] in ".!?" else f"{text}." for text in said)
    whose = "your" if teller == to else f"{teller.name}'s"
    return f"{'You' if last == to else last.name} answered {whose} story: {quotation(whole, most_words)}"
