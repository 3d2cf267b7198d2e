"""An assistant with a generative model, whose moves a test gives."""

import json
from dataclasses import dataclass, field

import httpx2

from hearthkeep.host.conversation import answer
from hearthkeep.host.tools import ToolCall, ToolInfo
from hearthkeep.host.turns import Thread
from hearthkeep.server.permitting import loop_for
from hearthkeep.surface.dispatch import Turn, call_tool, tools_of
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
        answered = answer(words, self.thread, self, loop(lambda _: "The skill."))
        self.thread = answered.thread
        return answered

    def list(self):
        tools = tools_of(self.voice.home, self.voice.connection).values()
        return [ToolInfo(tool.name, tool.description, tool.schema, tool.read_only) for tool in tools]

    def call(self, name, arguments, *, heard):
        turn = Turn(self.voice.turn.voice, self.voice.turn.device, heard)
        reply = call_tool(self.voice.home, self.voice.connection, name, arguments, turn)
        return ToolCall(name, arguments, json.loads(json.dumps(reply.as_dict())), reply.is_error)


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
