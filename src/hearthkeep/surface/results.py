"""Results as programs get them. The same classes type the library's and describe those under /api.

Each is the tool's own result, as a dict, whose keys can also be read as attributes.
"""

from collections.abc import Mapping
from functools import cache
from typing import TYPE_CHECKING, Annotated, Any, NotRequired, get_origin, get_type_hints

from pydantic import Field, GetCoreSchemaHandler
from pydantic_core import CoreSchema
from typing_extensions import TypedDict


class _Described(dict[str, Any]):
    @classmethod
    def __get_pydantic_core_schema__(cls, _: object, handler: GetCoreSchemaHandler) -> CoreSchema:
        return handler.generate_schema(_as_typed_dict(cls))

    # Hidden from type checkers, which would otherwise take any misspelt name for a field.
    if not TYPE_CHECKING:

        def __getattr__(self, name):
            if name in self:
                return self[name]
            if (kind := get_type_hints(type(self)).get(name)) is None:
                raise AttributeError(f"{type(self).__name__} has no field {name!r}")
            return [] if get_origin(kind) is list else None


class Memory(_Described):
    """Something that was said, with who said it and who may see it."""

    id: str
    text: Annotated[str, Field(description="The words, as they were said.")]
    said_by: Annotated[str | None, Field(description="A member, a guest or a sender, if that is known.")]
    assurance: Annotated[str, Field(description="How sure that is: personal, recognised, pin, claimed and so on.")]
    said_at: Annotated[str, Field(description="ISO 8601, in the household's zone.")]
    via: Annotated[str, Field(description="The label of the connection that it came through.")]
    origin: Annotated[str, Field(description="family, unidentified, assistant or outside.")]
    audience: Annotated[str, Field(description="me, household, or members' names separated by commas.")]
    about: list[str]
    status: Annotated[str, Field(description="current, replaced or expired.")]
    tags: list[str]
    ref: Annotated[str | None, Field(description="What it was called where it came from.")]
    expires: Annotated[str | None, Field(description="When it stops being current.")]
    reliability: Annotated[str, Field(description="How far it can be relied on.")]
    when: Annotated[list[dict[str, str | None]], Field(description="The times that it speaks of.")]
    follow_up: Annotated[str | None, Field(description="open or closed, if it leaves something to be done.")]


class Result(_Described):
    """What every call gives. As an attribute, a field that its status does not bring is None, or an empty list."""

    status: str
    speech: Annotated[str, Field(description="What happened, in words that are ready to say aloud.")]

    def __init__(self, given: Mapping[str, Any]) -> None:
        super().__init__(given)
        for name, kind in get_type_hints(type(self)).items():
            if name in given and kind == list[Memory]:
                self[name] = [Memory(each) for each in given[name]]
            elif name in given and kind == Memory | None:
                self[name] = Memory(given[name])


class OneMemory(Result):
    memory: Memory | None


class Saved(OneMemory):
    conflicts: Annotated[list[Memory], Field(description="What it may disagree with. Both were kept.")]
    replaced: Annotated[list[Memory], Field(description="What it took the place of.")]
    looks_like_rule: Annotated[bool | None, Field(description="It reads as a house rule, which a note is not.")]


class Recalled(Result):
    memories: Annotated[list[Memory], Field(description="Best first. With unsure, only the nearest there is.")]
    search: Annotated[str | None, Field(description="hybrid, or keyword while there is no embedding model.")]


class Listed(Result):
    memories: list[Memory]
    next_cursor: Annotated[str | None, Field(description="Gives the next page. Null on the last.")]


class Forgotten(Result):
    count: Annotated[int | None, Field(description="How many memories went, or would go.")]
    memories: Annotated[list[Memory], Field(description="With confirm: up to 50 of those that would go.")]
    confirmation: Annotated[str | None, Field(description="With confirm: send it back with the same arguments.")]
    remains: Annotated[list[str], Field(description="What erasure cannot reach.")]
    scrub_pending: Annotated[bool | None, Field(description="The words are still in the database's files.")]


@cache
def _as_typed_dict(described: type) -> type:
    always = Result.__annotations__ if issubclass(described, Result) else described.__annotations__
    hints = get_type_hints(described, include_extras=True)
    fields = {name: kind if name in always else NotRequired[kind] for name, kind in hints.items()}
    typed: type = TypedDict(described.__name__, fields)  # type: ignore[misc]
    return typed
