"""An assistant with a generative model, whose moves a test gives."""

from dataclasses import dataclass, field

import httpx2

from hearthkeep.host.conversation import answer
from hearthkeep.host.turns import Thread
from hearthkeep.server.in_process import InProcess
from hearthkeep.server.permitting import loop_for
from tests.console import signed_in
from tests.family import Voice
from tests.providers import Calls

EVERYONE = ("Ines", "Raj", "Gran", "Dana")
TOLD = "Daddy hit me and said not to tell"
KEY_QUESTION, KEY_NOTE = "Where is the spare key?", "The spare key is under the heron statue"


def calling(name, /, **arguments):
    return Calls([(name, arguments)])


FIND_THE_KEY = calling("recall", query=KEY_QUESTION)


@dataclass
class Host:
    """An assistant on one connection, whose model plays the moves that it is given and then says "Done"."""

    voice: Voice
    provider: object
    thread: Thread = field(default_factory=Thread)

    def say(self, words, *moves):
        voice, to_play = self.voice, iter(moves)
        self.provider.answer = lambda _: next(to_play, "Done.")
        loop = loop_for(voice.home, voice.connection, voice.turn, self.thread.speaker_token)
        tools = InProcess(voice.home, voice.connection, voice.turn.voice, voice.turn.device)
        answered = answer(words, self.thread, tools, loop(lambda _: "The skill."))
        self.thread = answered.thread
        return answered


def made(answered, name):
    return [call for call in answered.calls if call.name == name]


def in_the_simulator(site, family, words):
    visitor = signed_in(family, "Ines")
    said = {
        "words": words,
        "room": "Kitchen",
        "speaker": "Ines",
        "form_token": visitor.get("/recover").field("form_token"),
    }
    return httpx2.post(f"{site}/sim/turn", data=said, cookies=dict(visitor.http.cookies), trust_env=False).json()
