"""What Alexa carries from one turn to the next. Each voice has a thread of its own, and so its own yes."""

from typing import Self

from pydantic import Field

from hearthkeep.host.turns import Carried, Id, Thread, Words

MOST_VOICES = 6
UNRECOGNISED = ""


class Session(Carried):
    """One that was `launched` stays open between requests. A Family Table belongs to everyone who is at it.

    `doubtful` is an opening sentence, while its speaker is asked whether it was a question. Once the session
    `knew_someone`, an unknown voice may well be theirs, which Alexa has failed to recognise.
    """

    launched: bool = False
    knew_someone: bool = False
    threads: dict[str, Thread] = Field(default_factory=dict, max_length=MOST_VOICES, repr=False)
    table_id: Id | None = None
    doubtful: dict[str, Words] = Field(default_factory=dict, max_length=1, repr=False)

    def thread_of(self, voice: str) -> Thread:
        return self.threads.get(voice, Thread()).but(table_id=self.table_id)

    @property
    def awaited(self) -> set[str]:
        """The voices that have been asked something."""
        asked = {voice for voice, its in self.threads.items() if its.offer or its.question or its.prompt_id}
        return asked | self.doubtful.keys()

    def after(self, voice: str, thread: Thread) -> Self:
        """A yes is meant for the last question that was asked, so a new one takes the place of anyone else's."""
        is_asked = bool(thread.offer or thread.question or thread.prompt_id or thread.table_id)
        dropped = {"offer": None, "question": None} if is_asked else {}
        others = [(whose, its.but(**dropped)) for whose, its in self.threads.items() if whose != voice]
        threads = dict([*others, (voice, thread.but(table_id=None))][-MOST_VOICES:])
        doubtful = {whose: words for whose, words in self.doubtful.items() if whose != voice and not is_asked}
        return self.but(threads=threads, table_id=thread.table_id, doubtful=doubtful)
