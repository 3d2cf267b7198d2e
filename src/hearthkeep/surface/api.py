"""A JSON route under /api, as a feature declares it. Like a tool, it knows nothing of the web framework.

The server checks the bearer token, reads the body within its limit, turns the reply's status into HTTP's, and
describes the route in the OpenAPI document.
"""

import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from pydantic import BaseModel

from hearthkeep.errors import Invalid
from hearthkeep.surface.pages.fields import Fields
from hearthkeep.surface.reply import Reply
from hearthkeep.surface.tool import Call, Tool, Write

Method = Literal["GET", "POST", "PATCH", "DELETE"]

REFUSAL_CODES = {
    "unauthorized": 401,
    "not_allowed": 403,
    "no_record": 404,
    "too_large": 413,
    "invalid": 422,
    "too_often": 429,
    "failed": 500,
}


@dataclass(frozen=True, kw_only=True)
class ApiCall(Call):
    """`fields` has the path's parts and the query. `body` is the JSON that was sent, if any."""

    fields: Fields
    body: object = field(repr=False)

    @property
    def given(self) -> dict[str, Any]:
        """For `Parameters.read`."""
        return arguments_in(self.fields, self.body)


@dataclass(frozen=True)
class Endpoint:
    """As with a tool, `run` starts in a read, and returns a second step if it has something to write.

    It needs a connection that was given `toolset`. With none, it must tell nothing of what is stored.
    Where `run` is a `Tool`, the request is a call to it, with every check and hook, whether or not assistants list it.

    For the OpenAPI document, `run`'s name and docstring say what it does, `takes` what it reads, and `gives` the fields
    of its result, as any type that pydantic can describe. Of `takes`, what the path does not name belongs to the
    query of a GET or DELETE, and to the body otherwise. `codes` has HTTP's code for each status that needs its own.
    """

    method: Method
    path: str
    run: Callable[[ApiCall], Reply | Write] | Tool
    toolset: str | None
    takes: type[BaseModel] | None = None
    gives: type | None = None
    codes: Mapping[str, int] = field(default_factory=dict)
    summary: str = ""

    @classmethod
    def for_tool(
        cls, method: Method, path: str, tool: Tool, gives: type, summary: str = "", **codes: int
    ) -> "Endpoint":
        """`summary` stands in for a description that was written for a model."""
        return cls(method, path, tool, tool.toolset, tool.arguments, gives, codes, summary)

    @property
    def name(self) -> str:
        return self.run.name if isinstance(self.run, Tool) else self.run.__name__

    @property
    def description(self) -> str:
        own = self.run.description if isinstance(self.run, Tool) else inspect.getdoc(self.run)
        return " ".join((self.summary or own or "").split())

    def code_for(self, status: str) -> int:
        return self.codes.get(status) or REFUSAL_CODES.get(status, 200)


def arguments_in(fields: Fields, body: object) -> dict[str, Any]:
    """The path, the query and the body as one. A name that the query repeats gives a list."""
    if not isinstance(body, dict | None):
        raise Invalid('The body must be a JSON object, like {"name": "value"}.')
    given = fields.by_name()
    for name, value in (body or {}).items():
        if given.setdefault(name, value) != value:
            raise Invalid(f"The {name[:40]} is given in the address and in the body. Give it once.")
    return given
