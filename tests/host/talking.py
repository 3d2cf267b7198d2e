"""A member of the test family, talking to the host with no model."""

import json
from dataclasses import replace

from hearthkeep.host.conversation import answer
from hearthkeep.host.turns import Thread
from hearthkeep.server.in_process import InProcess

SCRIPT = "Paulo isn't here just now. You are safe at home."


def with_only(voice, toolset):
    return replace(voice, connection=replace(voice.connection, toolsets=(toolset,)))


class Talk:
    """The thread goes through JSON between turns, as it does on a page."""

    def __init__(self, voice, model=None):
        self.tools = InProcess(voice.home, voice.connection, voice.turn.voice, voice.turn.device)
        self.thread, self.model = Thread(), model

    def __call__(self, *lines):
        for words in lines:
            self.answer = answer(words, self.thread, self.tools, self.model, meaning=self.tools.home.meanings.fitted)
            self.thread = Thread.read(json.loads(json.dumps(self.answer.thread.carried())))
            assert self.thread == self.answer.thread
        return self

    @property
    def speech(self):
        return self.answer.speech

    @property
    def last(self):
        return self.answer.calls[-1]

    @property
    def did(self):
        return self.last.name, self.last.status

    @property
    def wrote(self):
        return [call.name for call in self.answer.calls if not self.tools.home.tools[call.name].read_only]
