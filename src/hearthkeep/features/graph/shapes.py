"""The memory server's arguments and results. Their names are its own, and its strings pass through untouched."""

import json
from collections.abc import Mapping
from typing import Any

from pydantic import BaseModel, ConfigDict, Field
from pydantic_core import ErrorDetails

from hearthkeep.core.records.graph import Triple
from hearthkeep.surface.arguments import Arguments
from hearthkeep.surface.described import Described
from hearthkeep.surface.tool import Borrowed


class GraphArguments(Arguments):
    """As there, an unknown argument is passed over."""

    model_config = ConfigDict(extra="ignore")

    @classmethod
    def flat_schema(cls) -> dict[str, Any]:
        """These cannot be flat, but they can do without references."""
        schema = inlined_schema(cls)
        del schema["properties"]["speaker_token"]
        return schema

    @classmethod
    def _sentence(cls, problem: ErrorDetails) -> str:
        where = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in problem["loc"]).lstrip(".")
        wanted = {"missing": "is missing", "list_type": "must be a list", "model_type": "must be an object"}
        return f"{where} {wanted.get(problem['type'], 'must be a string')}. Nothing was changed."


class EntityShape(Described):
    name: str
    """What it is called, and what the other tools know it by."""
    entityType: str
    """What sort of thing it is, such as person or project."""
    observations: list[str]
    """What is known about it, one fact to a string."""


class RelationShape(Described):
    source: str = Field(alias="from")
    """The name of the entity that does it."""
    to: str
    """The name of the entity that it is done to."""
    relationType: str
    """A verb that reads from the one to the other, such as works_at."""

    @property
    def triple(self) -> Triple:
        return self.source, self.relationType, self.to


class Added(Described):
    entityName: str
    addedObservations: list[str]


class Entities(Described):
    entities: list[EntityShape]


class Relations(Described):
    relations: list[RelationShape]


class Additions(Described):
    results: list[Added]


class Nodes(Described):
    entities: list[EntityShape]
    relations: list[RelationShape]


class Deleted(Described):
    success: bool
    message: str


def relation_fields(triple: Triple) -> dict[str, str]:
    source, relation_type, target = triple
    return {"from": source, "to": target, "relationType": relation_type}


def borrowed(result: type[Described]) -> Borrowed:
    return Borrowed(inlined_schema(result), _as_text)


def inlined_schema(model: type[BaseModel]) -> dict[str, Any]:
    schema = model.model_json_schema()
    definitions = schema.pop("$defs", {})
    schema.pop("description", None)

    def inlined(part: Any) -> Any:
        if not isinstance(part, dict):
            return part
        return {key: inlined(each) for key, each in resolved(part).items() if key != "title"}

    def resolved(part: dict[str, Any]) -> Any:
        return definitions[part["$ref"].rpartition("/")[2]] if "$ref" in part else part

    return dict(inlined(schema))


def _as_text(fields: Mapping[str, Any]) -> str:
    """A message stands alone, and a lone list is not wrapped."""
    if "message" in fields:
        return str(fields["message"])
    return json.dumps(next(iter(fields.values())) if len(fields) == 1 else fields, indent=2, ensure_ascii=False)
