"""The OpenAPI document, made from the endpoints that the features declare."""

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from http import HTTPStatus
from typing import Any

from pydantic import TypeAdapter

from hearthkeep import __version__
from hearthkeep.errors import Outage
from hearthkeep.surface.api import REFUSAL_CODES, Endpoint
from hearthkeep.surface.feature import Feature
from hearthkeep.surface.results import Result
from hearthkeep.surface.tool import Tool

DOCUMENT_PATH = "/api/openapi.json"

Schema = dict[str, Any]

_INTRODUCTION = (
    "Every request needs a connection's token, as Authorization: Bearer TOKEN. Get one with hearthkeep connect. "
    "Every result has a status, and speech that is ready to say aloud. Expect new statuses and fields."
)
_PATH_PART = re.compile(r"\{(\w+)(?::\w+)?\}")


def openapi_document(features: Sequence[Feature]) -> Schema:
    schemas: Schema = {}
    paths: defaultdict[str, Schema] = defaultdict(dict)
    for endpoint in (endpoint for feature in features for endpoint in feature.api):
        paths[_PATH_PART.sub(r"{\1}", endpoint.path)][endpoint.method.lower()] = _operation(endpoint, schemas)
    return {
        "openapi": "3.1.0",
        "info": {"title": "Hearthkeep", "version": __version__, "description": _INTRODUCTION},
        "paths": dict(paths),
        "components": {"schemas": schemas, "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}}},
        "security": [{"token": []}],
    }


def _operation(endpoint: Endpoint, schemas: Schema) -> Schema:
    takes, in_path = _arguments(endpoint, schemas), _PATH_PART.findall(endpoint.path)
    has_a_body = endpoint.method in ("POST", "PATCH")
    known = takes.get("properties", {})
    others = {name: spec for name, spec in known.items() if name not in in_path}
    required = [name for name in takes.get("required", ()) if name in others]
    parameters = [_parameter(name, "path", known.get(name, {"type": "string"}), True) for name in in_path]
    parameters += [_parameter(name, "query", spec, name in required) for name, spec in others.items() if not has_a_body]
    operation = {
        "operationId": endpoint.name,
        "summary": endpoint.name.replace("_", " ").capitalize(),
        "description": endpoint.description,
        "parameters": parameters,
        "responses": _responses(endpoint, schemas),
    }
    if has_a_body:
        body = takes | {"properties": others, "required": required} if takes else {}
        return operation | {"requestBody": {"required": True, **_json(body)}}
    return operation


def _arguments(endpoint: Endpoint, schemas: Schema) -> Schema:
    if isinstance(endpoint.run, Tool):
        return dict(endpoint.run.schema)
    return _described(endpoint.takes, schemas) if endpoint.takes else {}


def _parameter(name: str, place: str, spec: Schema, required: bool) -> Schema:
    schema = {key: value for key, value in spec.items() if key != "description"}
    return {
        "name": name,
        "in": place,
        "required": required,
        "description": spec.get("description", ""),
        "schema": schema,
    }


def _responses(endpoint: Endpoint, schemas: Schema) -> Schema:
    statuses = [*(endpoint.run.statuses if isinstance(endpoint.run, Tool) else ()), *endpoint.codes]
    by_code: defaultdict[int, list[str]] = defaultdict(list, {200: [], 503: [Outage.status]})
    for status in dict.fromkeys([*statuses, *(each for each in REFUSAL_CODES if each != "no_record")]):
        by_code[endpoint.code_for(status)].append(status)
    return {
        str(code): {
            "description": ", ".join(found) or HTTPStatus(code).phrase,
            **_json(_named((code < HTTPStatus.BAD_REQUEST and endpoint.gives) or Result, schemas)),
        }
        for code, found in sorted(by_code.items())
    }


def _json(schema: Schema) -> Schema:
    return {"content": {"application/json": {"schema": schema}}}


def _named(kind: type, schemas: Schema) -> Schema:
    schemas[kind.__name__] = _described(kind, schemas)
    return {"$ref": f"#/components/schemas/{kind.__name__}"}


def _described(kind: type, schemas: Schema) -> Schema:
    """What it refers to joins `schemas`."""
    schema = dict(_json_schema(kind))
    schemas |= schema.pop("$defs", {})
    return schema


@cache
def _json_schema(kind: type) -> Schema:
    return TypeAdapter(kind).json_schema(ref_template="#/components/schemas/{model}")
