"""A JSON route under /api, as a feature declares it. Like a tool, it knows nothing of the web framework.

The server checks the bearer token, reads the body within its limit, and turns the reply's status into HTTP's.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal

from hearthkeep.surface.pages.fields import Fields
from hearthkeep.surface.reply import Reply
from hearthkeep.surface.tool import Call, Write


@dataclass(frozen=True, kw_only=True)
class ApiCall(Call):
    """`fields` has the path's parts and the query. `body` is the JSON that was sent, if any."""

    fields: Fields
    body: object = field(repr=False)


@dataclass(frozen=True)
class Endpoint:
    """As with a tool, `run` starts in a read, and returns a second step if it has something to write.

    It needs a connection that was given `toolset`. With none, it must tell nothing of what is stored.
    """

    method: Literal["GET", "POST", "PATCH", "DELETE"]
    path: str
    run: Callable[[ApiCall], Reply | Write]
    toolset: str | None
