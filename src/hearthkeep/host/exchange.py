"""The calls of one turn. Nothing is done, and no model hears the words, before Hearthkeep has had the chance to answer
them itself: as a child's disclosure, as a call for help, or with a care script."""

from collections.abc import Mapping, Sequence
from typing import Any

from hearthkeep.host.tools import ToolCall, ToolInfo, Tools

# A tool that listens from each toolset, asked so that it finds as little as it can: no memory should count as read.
_LISTENERS: dict[str, dict[str, Any]] = {
    "care_response": {},
    "recall": {"query": "nothing", "tags": ["(nothing)"]},
    "explain_trail": {"memory_id": "nothing"},
    "get_decision": {"decision_id": "nothing"},
    "list_routines": {},
    "speaking_progress": {"person": "me"},
}
LONGEST = 20_000


class Exchange:
    """Tools that add the transcript and the speaker's token to each call, and keep the calls.

    Once there is a `last_word`, nothing more is called, and every call gives that again.
    """

    def __init__(self, tools: Tools, words: str, speaker_token: str | None) -> None:
        self._tools, self._listed = tools, tools.list()
        self.words, self.speaker_token = words[:LONGEST], speaker_token
        self.calls: list[ToolCall] = []
        self.last_word: ToolCall | None = None
        self.was_heard = False

    def offers(self, name: str) -> bool:
        return any(tool.name == name for tool in self._listed)

    def only_reads(self, name: str) -> bool:
        return any(tool.name == name and tool.read_only for tool in self._listed)

    def is_heard_by(self, name: str) -> bool:
        return any(tool.name == name and tool.listens for tool in self._listed)

    def call(self, name: str, arguments: Mapping[str, Any], *, heard: str | None = None) -> ToolCall:
        """The transcript is always this turn's, whatever is given as `heard`."""
        if not self.is_heard_by(name):
            self.screen()
        if self.last_word:
            return self.last_word
        call = self._send(name, arguments)
        if name == "identify_speaker":
            # Even a wrong PIN shows that it may no longer be the same person, and what they say is heard anew.
            self.speaker_token, self.was_heard = call.result.get("speaker_token"), False
        elif call.is_error:
            self.was_heard &= call.status != "not_allowed"
            self.screen()
        else:
            self.was_heard = True
        return self.last_word or call

    def screen(self) -> ToolCall | None:
        """Gives the chance, unless a call has. What comes back is the last word, if there is one."""
        listener = next(filter(self.offers, _LISTENERS), None)
        if listener and not (self.was_heard or self.last_word):
            arguments = _LISTENERS[listener] or ({"text": self.words} if listener == "care_response" else {})
            call = self._send(listener, arguments)
            if call.status == "not_allowed" and self.speaker_token:
                # The token has lapsed. A cry is still answered, but nothing else is done as a stranger.
                self.speaker_token = None
                self._send(listener, arguments)
                self.last_word = self.last_word or call
            self.was_heard = not call.is_error
        return self.last_word

    def go_on_with(self, words: str) -> None:
        """Leaves a PIN out of the transcript, which is kept with a request that needs approval."""
        self.words = words

    def _send(self, name: str, arguments: Mapping[str, Any]) -> ToolCall:
        # At a table, a token left from one speaker would make the next one's words theirs.
        is_theirs = self.speaker_token and not (name == "save_journal_entry" and "table_id" in arguments)
        token = {"speaker_token": self.speaker_token} if is_theirs else {}
        call = self._tools.call(name, {**arguments, **token}, heard=self.words)
        self.calls.append(call)
        if call.is_the_last_word:
            self.last_word = call
        return call

    def list(self) -> Sequence[ToolInfo]:
        return self._listed
