"""Keeping words that are not for children out of any tool's reply to one."""

import re
from typing import Any

from hearthkeep.core.household.caller import Caller
from hearthkeep.core.household.household import Role
from hearthkeep.language.safety import fit_for_a_child
from hearthkeep.surface.reply import Reply

_QUOTATION = re.compile("“[^”]*”")
_LEFT_UNSAID = "That has words in it that I don't say to children. Please ask a grown-up about it."


def shield(caller: Caller, reply: Reply) -> Reply:
    """The status stands, and so does as much of the speech as can: the child still hears that something was saved."""
    if caller.member is None or caller.member.role is not Role.CHILD:
        return reply
    speech = _QUOTATION.sub(lambda quoted: _or_else(quoted[0], "something that is for grown-ups."), reply.speech)
    return Reply(reply.status, _or_else(speech, _LEFT_UNSAID), **_shielded(reply.fields))


def _shielded(value: Any) -> Any:
    """The fields too, since an assistant may read from them."""
    if isinstance(value, dict):
        return {name: _shielded(each) for name, each in value.items()}
    if isinstance(value, list | tuple):
        return [_shielded(each) for each in value]
    return _or_else(value, _LEFT_UNSAID) if isinstance(value, str) else value


def _or_else(text: str, instead: str) -> str:
    return text if fit_for_a_child(text) else instead
