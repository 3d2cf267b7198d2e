"""The agent loop. A generative model chooses tools, and code decides what it hears, what is called and what is said."""

import logging
import re
from collections.abc import Callable
from dataclasses import dataclass, field

from hearthkeep.data_files import text_in
from hearthkeep.host.asking import Asking
from hearthkeep.host.following import as_told
from hearthkeep.host.showing import IDENTIFY, LOOKUPS, Permissions, items_in, its_own_to_give, on_offer, shown
from hearthkeep.host.tools import ToolCall, ToolInfo, Tools
from hearthkeep.host.turns import Answer, Offer, Thread
from hearthkeep.host.vetting import as_made, asked_first, is_borne_out, needs_a_yes
from hearthkeep.language.phrasing import speakable
from hearthkeep.language.pins import may_hold_a_pin
from hearthkeep.outside.models.dialogue import Dialogue, Wanted
from hearthkeep.outside.models.failures import ModelFailure
from hearthkeep.outside.models.generative import Model

SKILL_URI = "skill://hearthkeep/SKILL.md"
MOST_STEPS = 4
MOST_CALLS = 6

_IN_THIS_HOST = text_in(__package__, "model_loop.txt")
# After these it is the person's turn, and the model gets no chance to try another way.
_FINAL = frozenset({"confirm", "blocked", "awaiting_approval", "amount_needed", "unclear", "not_allowed", "failed"})
_AN_ID = re.compile(r"[\w-]{1,64}", re.ASCII)
_MOST_WORDS = 80

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class ModelLoop:
    """For one speaker's turn. `read` gives the text of an MCP resource."""

    model: Model
    permissions: Permissions
    read: Callable[[str], str]

    def __call__(self, words: str, thread: Thread, tools: Tools) -> Answer | None:
        """None leaves the turn to the router, and is never given once something has been done."""
        # The rest of what a child has begun to tell may show no sign of what it is.
        if thread.in_confidence or self.model.line.resting_until or not self._may_hear(words):
            return None
        asking = Asking(words, thread.before if thread.before and self._may_hear(thread.before) else "")
        instructions = "\n".join([self.read(SKILL_URI), _IN_THIS_HOST, _what_that_means(thread)])
        dialogue = Dialogue(self.model, instructions, [on_offer(tool) for tool in _its_tools(tools)])
        turn = _Turn(asking, thread.but(before=""), tools, self.permissions)
        try:
            return turn.answer(turn.play(dialogue))
        except ModelFailure as failure:
            log.warning("The model %s", failure)
            return turn.answer(None)

    def _may_hear(self, words: str) -> bool:
        return not may_hold_a_pin(words) and self.permissions.may_hear(words)


@dataclass(repr=False)
class _Turn:
    asking: Asking
    thread: Thread
    tools: Tools
    permissions: Permissions
    calls: list[ToolCall] = field(default_factory=list)
    question: tuple[str, Offer] | None = None
    # The words in the results that the model has been given, by id, whether or not it was shown them.
    read: dict[str, str] = field(default_factory=dict)
    has_seen_all: bool = True
    # A lookup before the last step only led up to something else.
    spoken_from: int = 0

    def play(self, dialogue: Dialogue) -> str | None:
        """Gives the model's closing words, if it got as far as those."""
        before, words = self.asking.before, self.asking.words
        move = dialogue.open(f"Already answered: {before}\nNow: {words}" if before else words)
        for step in range(1, MOST_STEPS + 1):
            if not move.wanted:
                return move.text
            if any(wanted.name == IDENTIFY for wanted in move.wanted):
                return None
            made, self.spoken_from = [], len(self.calls)
            for wanted in move.wanted:
                if (call := self._call(wanted)) is None or _ends_the_turn(call):
                    return None
                made.append(call)
            if step < MOST_STEPS:
                results = [shown(call, self.permissions) for call in made]
                self.has_seen_all &= all("speech" in result for result in results)
                self.read |= {item.id: item.text for call in made for item in items_in(call)}
                move = dialogue.go_on(results)
        return None

    def answer(self, closing: str | None) -> Answer | None:
        """What was done is told in Hearthkeep's words, and so is that there is no record."""
        sound = [call for call in self.calls if call.status not in ("invalid", "not_saved")]
        did_nothing = all(call.name in LOOKUPS or call.status in _FINAL for call in sound)
        thread = self.thread.but(before=self.asking.words if did_nothing else "")
        if self.question or any(map(_is_said_as_it_is, sound)):
            latest = [] if self.question else self.calls[self.spoken_from :]
            told = dict.fromkeys(as_told(call) for call in sound if _is_said_as_it_is(call) or call in latest)
            question, offer = self.question or ("", None)
            return Answer(" ".join([*told, question]).strip(), self.calls, thread.but(offer=offer), bool(offer))
        if closing is None or (not sound and (self.calls or self.asking.is_for_hearthkeep)):
            return None
        own = " ".join(speakable(closing.replace("*", "")).split())
        has_grounds = self.has_seen_all and all(call.status in ("found", "ok") for call in sound[-1:])
        found = [*(call.speech for call in sound), *self.read.values()]
        is_fit = 0 < len(own.split()) <= _MOST_WORDS and is_borne_out(own, self.asking.words, found)
        if has_grounds and is_fit and self.permissions.may_say(own):
            return Answer(own, self.calls, thread)
        return Answer(sound[-1].speech, self.calls, thread) if sound else None

    def _call(self, wanted: Wanted) -> ToolCall | None:
        """None if the model may go no further."""
        name, arguments = wanted.name, as_made(wanted, self.asking, self.thread)
        if len(self.calls) >= MOST_CALLS or name not in (tool.name for tool in _its_tools(self.tools)):
            return None
        for earlier in self.calls:
            if (earlier.name, its_own_to_give(earlier.arguments)) == (name, its_own_to_give(arguments)):
                return earlier
        if needs_a_yes(name, arguments, self.asking, has_read=bool(self.read)):
            question = asked_first(name, arguments, self.read)
            self.question = question if question and self.permissions.may_say(question[0]) else None
            return None
        words = self.asking.words
        self.calls.append(self.tools.call(name, arguments, heard=words))
        if self.calls[-1].status == "not_saved" and arguments.get("text") != words:
            self.calls.append(self.tools.call(name, arguments | {"text": words}, heard=words))
        return self.calls[-1]


def _its_tools(tools: Tools) -> list[ToolInfo]:
    """The host has called care_response already."""
    return [tool for tool in tools.list() if tool.name != "care_response"]


def _is_said_as_it_is(call: ToolCall) -> bool:
    return call.name not in LOOKUPS or _ends_the_turn(call)


def _ends_the_turn(call: ToolCall) -> bool:
    asks = any(map(call.result.get, ("prompt_id", "table_id")))
    return call.is_the_last_word or call.status in _FINAL or asks


def _what_that_means(thread: Thread) -> str:
    """The thread comes from the device, so nothing but an id is passed on from it."""
    ids = thread.last.model_dump(include={"tool", "memory_id", "proposal_id", "decision_id"}, exclude_none=True)
    known = ", ".join(f"{name} {value}" for name, value in sorted(ids.items()) if _AN_ID.fullmatch(value))
    return f'From the turn before, for "that" or "it": {known}.' if known else ""
