"""Running one tool call. Every way of calling a tool ends here, and so gets the same checks and hooks."""

import logging
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from hearthkeep.core.household.connections import Connection
from hearthkeep.core.household.speakers import who_is_calling
from hearthkeep.errors import NoRecord, NotAllowed, Refusal, without_words
from hearthkeep.language.care.calls import calls_for_help
from hearthkeep.store.outages import outage_behind
from hearthkeep.store.transaction import Transaction
from hearthkeep.surface.children import abridged, screened
from hearthkeep.surface.home import Home
from hearthkeep.surface.reply import COMFORTED, OutOfOrder, Reply
from hearthkeep.surface.tally import note_call
from hearthkeep.surface.tool import Call, Noting, Tool, Write

_NOT_GIVEN = "This connection cannot do that. Use one of the tools that it lists."
_NO_HELP_SENT = "If this is an emergency, call your emergency number now. I'm out of order, and can't message anyone."

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Turn:
    """What a host may know of the turn: the voice it recognised, the device, and its own transcript."""

    voice: str | None = None
    device: str | None = None
    heard: str | None = None


NOTHING_KNOWN = Turn()


def tools_of(home: Home, connection: Connection) -> dict[str, Tool]:
    return {name: tool for name, tool in home.tools.items() if connection.was_given(tool.toolset)}


def call_tool(
    home: Home, connection: Connection, name: str, arguments: Mapping[str, Any], turn: Turn = NOTHING_KNOWN
) -> Reply:
    if name not in home.tools:
        return _refused(NotAllowed(_NOT_GIVEN))
    return run_tool(home, connection, home.tools[name], arguments, turn)


def run_tool(
    home: Home, connection: Connection, tool: Tool, arguments: Mapping[str, Any], turn: Turn = NOTHING_KNOWN
) -> Reply:
    """Also for a tool that only programs call, and that no assistant is offered."""
    began = time.perf_counter()
    home.lulls.note_call()
    reply = _reply_to(home, connection, tool, arguments, turn)
    note_call(tool.name, reply, time.perf_counter() - began)
    return reply


def _reply_to(home: Home, connection: Connection, tool: Tool, arguments: Mapping[str, Any], turn: Turn) -> Reply:
    try:
        if not connection.was_given(tool.toolset):
            raise NotAllowed(_NOT_GIVEN)
        request = _Request(home, connection, tool, arguments, turn)
        try:
            return request.answer()
        except Refusal as refusal:
            return request.answer_in_spite_of(refusal)
    except Refusal as refusal:
        return _refused(refusal)
    except Exception as error:  # noqa: BLE001 - its text may quote someone, so it must get no further
        reply = failure(f"A call to {tool.name}", error)
        words = arguments.get(tool.words or "")
        if any(isinstance(each, str) and calls_for_help(each) for each in (words, turn.heard)):
            reply.speech = _NO_HELP_SENT
        return reply


def failure(what: str, error: Exception) -> Reply:
    """Log it without anyone's words, and say what can be said."""
    if outage := outage_behind(error):
        log.warning("%s was refused: %s", what, outage)
        return OutOfOrder(str(outage))
    log.error("%s failed: %s", what, without_words(error))
    return Reply("failed", "Something went wrong on my side, and that may not have been done. Please try again.")


def intercepted(call: Call, words: str) -> Reply | Write | None:
    for feature in call.home.features:
        if feature.intercept and (answer := feature.intercept(call, words)):
            return answer
    return None


@dataclass(frozen=True, repr=False)
class _Request:
    home: Home
    connection: Connection
    tool: Tool
    arguments: Mapping[str, Any]
    turn: Turn

    def answer(self) -> Reply:
        tool, args = self.tool, self.tool.arguments.read(self.arguments)
        words = getattr(args, tool.words) if tool.words else None
        if not words and tool.read_only and not tool.automatic:
            words = self.turn.heard
        token = None if tool.identifies else args.speaker_token
        return self._run(token, self._said, words, lambda call: tool.run(call, args))

    def answer_in_spite_of(self, refusal: Refusal) -> Reply:
        """They spoke all the same. A wrong argument or a lapsed token stops no disclosure, and no call for help."""
        token, words = self.arguments.get("speaker_token"), self.arguments.get(self.tool.words or "")
        urgent = next(filter(calls_for_help, abridged([words])), None) if isinstance(words, str) else None
        # Nothing of it is kept, and reading all of something too large would make the refusal slow.
        said = abridged(self._said)
        if isinstance(token, str | None) and not self.tool.identifies:
            with suppress(Refusal):
                return self._run(token, said, urgent, lambda _: _refused(refusal))
        return self._run(None, said, urgent, lambda _: _refused(refusal), anyone=True)

    @property
    def _said(self) -> list[object]:
        return [self.turn.heard, *(value for name, value in self.arguments.items() if name != "speaker_token")]

    def _run(
        self,
        token: str | None,
        said: Iterable[object],
        words: str | None,
        own_step: Callable[[Call], Reply | Write],
        *,
        anyone: bool = False,
    ) -> Reply:
        """Where who they are was itself refused, it may be `anyone`, and nobody is taken to have spoken."""
        home, turn = self.home, self.turn
        with home.database.read() as tx:
            caller = who_is_calling(self.connection, tx, speaker_token=token, voice=turn.voice, device=turn.device)
            call = Call(caller, tx, home, turn.heard, self.tool)
            in_its_place = screened(home, caller, said) or (intercepted(call, words) if words else None)
            if isinstance(in_its_place, Reply):
                return in_its_place
            listening = (
                [] if self.tool.automatic or anyone else [each.on_call for each in home.features if each.on_call]
            )
            to_note = [noting for on_call in listening if (noting := on_call(call))]
            outcome = in_its_place or own_step(call)
            if isinstance(outcome, Reply) and outcome.status == COMFORTED:
                # The tool found out that a child was speaking. Not even what it read on the way is noted.
                tx.deferred.clear()
                return outcome

        if to_note or not isinstance(outcome, Reply):
            outcome = _written(call, to_note, Noting(outcome, ()) if isinstance(outcome, Reply) else outcome)
        for feature in home.features:
            outcome = feature.on_reply(caller, outcome) if feature.on_reply else outcome
        return outcome


def _written(call: Call, to_note: Sequence[Callable[[Transaction], None]], step: Write) -> Reply:
    database, household_id = call.home.database, call.caller.household.id
    try:
        with database.write(household_id) as tx:
            for noting in to_note:
                noting(tx)
            return step(replace(call, tx=tx))
    except Exception as error:
        if not (isinstance(step, Noting) and outage_behind(error)):
            raise
        # That someone spoke must still count, or their carers would be told of a silence.
        for noting in to_note:
            database.defer(household_id, noting)
        return step.reply


def _refused(refusal: Refusal) -> Reply:
    nothing: dict[str, Any] = {"memories": []} if isinstance(refusal, NoRecord) else {}
    return Reply(refusal.status, str(refusal), **nothing)
