"""Running one tool call. Every way of calling a tool ends here, and so gets the same checks and hooks."""

import logging
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from hearthkeep.core.household.connections import Connection
from hearthkeep.core.household.speakers import who_is_calling
from hearthkeep.errors import NoRecord, NotAllowed, Refusal, without_words
from hearthkeep.language.care.calls import calls_for_help
from hearthkeep.store.transaction import Transaction
from hearthkeep.surface.children import screened
from hearthkeep.surface.home import Home
from hearthkeep.surface.reply import COMFORTED, Reply
from hearthkeep.surface.tool import Call, Tool, Write

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Turn:
    """What a host may know of the turn: the voice it recognised, the device, and its own transcript."""

    voice: str | None = None
    device: str | None = None
    heard: str | None = None


NOTHING_KNOWN = Turn()


def tools_of(home: Home, connection: Connection) -> dict[str, Tool]:
    given = connection.toolsets
    return {name: tool for name, tool in home.tools.items() if tool.toolset in given or "all" in given}


def call_tool(
    home: Home, connection: Connection, name: str, arguments: Mapping[str, Any], turn: Turn = NOTHING_KNOWN
) -> Reply:
    try:
        tool = tools_of(home, connection).get(name)
        if tool is None:
            raise NotAllowed("This connection cannot do that. Use one of the tools that it lists.")
        try:
            return _run(home, connection, tool, arguments, turn)
        except Refusal:
            words = arguments.get(tool.words or "")
            if not (isinstance(words, str) and calls_for_help(words)):
                _note_who_was_refused(home, connection, tool, arguments.get("speaker_token"), turn)
                raise
            # A call for help is answered even if the speaker's token has lapsed, or another argument is wrong.
            return _run(home, connection, tool, {tool.words or "": words}, turn)
    except NoRecord as refusal:
        return Reply(refusal.status, str(refusal), memories=[])
    except Refusal as refusal:
        return Reply(refusal.status, str(refusal))
    except Exception as error:  # noqa: BLE001 - its text may quote someone, so it must get no further
        log.error("A call to %s failed: %s", name, without_words(error))
        return Reply("failed", "Something went wrong on my side, and that may not have been done. Please try again.")


def _run(home: Home, connection: Connection, tool: Tool, arguments: Mapping[str, Any], turn: Turn) -> Reply:
    said = [turn.heard, *(value for name, value in arguments.items() if name != "speaker_token")]
    with home.database.read() as tx:
        try:
            args = tool.arguments.read(arguments)
            token = None if tool.identifies else args.speaker_token
            caller = who_is_calling(connection, tx, speaker_token=token, voice=turn.voice, device=turn.device)
        except Refusal:
            # A child is answered even though the assistant got the call wrong, or their token has lapsed.
            if answer := screened(home, who_is_calling(connection, tx, voice=turn.voice, device=turn.device), said):
                return answer
            raise
        if answer := screened(home, caller, said):
            return answer
        call = Call(caller, tx, home, turn.heard, tool)
        words = getattr(args, tool.words) if tool.words else None
        if not words and tool.read_only and not tool.automatic:
            words = turn.heard
        in_its_place = intercepted(call, words) if words else None
        if isinstance(in_its_place, Reply):
            return in_its_place
        to_note = _to_note(call, tool)
        outcome = in_its_place or tool.run(call, args)
        if isinstance(outcome, Reply) and outcome.status == COMFORTED:
            # The tool found out that a child was speaking. Not even what it read on the way is noted.
            tx.deferred.clear()
            return outcome

    if to_note or not isinstance(outcome, Reply):
        with home.database.write(caller.household.id) as tx:
            for noting in to_note:
                noting(tx)
            outcome = outcome if isinstance(outcome, Reply) else outcome(Call(caller, tx, home, turn.heard, tool))
    for feature in home.features:
        outcome = feature.on_reply(caller, outcome) if feature.on_reply else outcome
    return outcome


def _note_who_was_refused(home: Home, connection: Connection, tool: Tool, token: object, turn: Turn) -> None:
    """They spoke all the same. Where the refusal is about who they are, nobody is taken to have."""
    if tool.identifies or not isinstance(token, str | None):
        return
    with suppress(Refusal):
        with home.database.read() as tx:
            caller = who_is_calling(connection, tx, speaker_token=token, voice=turn.voice, device=turn.device)
            to_note = _to_note(Call(caller, tx, home, turn.heard, tool), tool)
        for noting in to_note:
            with home.database.write(caller.household.id) as tx:
                noting(tx)


def _to_note(call: Call, tool: Tool) -> list[Callable[[Transaction], None]]:
    listening = [] if tool.automatic else [feature.on_call for feature in call.home.features if feature.on_call]
    return [noting for on_call in listening if (noting := on_call(call))]


def intercepted(call: Call, words: str) -> Reply | Write | None:
    for feature in call.home.features:
        if feature.intercept and (answer := feature.intercept(call, words)):
            return answer
    return None
