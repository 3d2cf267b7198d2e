"""The public surface, as names. To write it down for this release: python -m tests.releases.surface

Whatever is declared is read from its declaration. The fields of results are declared nowhere, so `visits.py` calls
for them.
"""

import inspect
import re
import textwrap
from collections import defaultdict
from functools import reduce
from operator import getitem
from pathlib import Path
from tempfile import TemporaryDirectory

import typer

import hearthkeep
from hearthkeep.cli.app import create_cli
from hearthkeep.device.folder import Membership, Waiting
from hearthkeep.features import load_features
from hearthkeep.features.exchange.export.document import Heading, Item
from hearthkeep.settings import Settings
from hearthkeep.store.permissions import _DECLARED
from hearthkeep.surface.openapi import openapi_document
from tests.releases.visits import results

FOLDER = Path(__file__).parent
_AN_ID = re.compile(r"[0-9a-f]{24}")


def surface(scratch):
    """By thing and aspect, such as ("tool recall", "takes"), a set of names."""
    found = defaultdict(set)
    features = load_features()
    declared = (
        _commands(typer.main.get_command(create_cli())),
        _tools(features),
        _routes(features),
        _python(),
        _rest(),
    )
    for thing, aspect, names in (each for part in declared for each in part):
        found[thing, aspect].update(names)
    for thing, result in results(scratch):
        found[thing, "gives"].update(_fields_in(result))
    return found


def breaches(released, now):
    """Anything may be added, except a demand on something that was released without it."""
    things = {thing for thing, _ in released}
    said = [f"{thing} is gone" for thing in things - {thing for thing, _ in now}]
    for thing, aspect in released.keys() | now.keys():
        before, after = released.get((thing, aspect), set()), now.get((thing, aspect), set())
        if aspect != "requires":
            said += [f"{thing} no longer {aspect} {name}" for name in before - after]
        elif thing in things:
            said += [f"{thing} now requires {name}" for name in after - before]
    return sorted(said)


def written(found):
    lines = defaultdict(list)
    for (thing, aspect), names in found.items():
        line = " ".join([f"{aspect}:", *sorted(names)])
        indents = {"initial_indent": "  ", "subsequent_indent": "      "}
        lines[thing] += textwrap.wrap(line, 120, break_on_hyphens=False, **indents) if names else []
    return "".join("\n".join([thing, *lines[thing], ""]) for thing in sorted(lines))


def read(text):
    found = {}
    for thing, *lines in map(str.splitlines, re.split(r"\n(?=\S)", text.replace("\n      ", " "))):
        found[thing, "takes"] = set()
        for aspect, _, names in (line.strip().partition(": ") for line in lines):
            found[thing, aspect] = set(names.split())
    return found


def _commands(command, path="hearthkeep"):
    """An argument goes by its place, since nobody types its name."""
    arguments = [each for each in command.params if each.param_type_name == "argument"]
    for each in command.params:
        names = [f"<{arguments.index(each) + 1}>"] if each in arguments else [*each.opts, *each.secondary_opts]
        yield path, "takes", names
        yield path, "requires", names[:1] * each.required
    yield path, "takes", ()
    for name, each in getattr(command, "commands", {}).items():
        yield from _commands(each, f"{path} {name}")


def _tools(features):
    for tool in (tool for feature in features for tool in feature.tools):
        thing = f"tool {tool.name}"
        yield thing, "belongs to", [tool.toolset]
        yield from _arguments(thing, tool.schema)
        yield thing, "answers", () if tool.borrowed else tool.statuses
        yield thing, "gives", _declared_in(tool.borrowed.schema, tool.borrowed.schema) if tool.borrowed else ()
        yield thing, "is read at", [tool.borrowed.resource.uri] if tool.borrowed and tool.borrowed.resource else ()
        yield thing, "shows on", [tool.shown_on.uri] if tool.shown_on else ()


def _routes(features):
    document = openapi_document(features)
    for path, methods in document["paths"].items():
        for method, operation in methods.items():
            thing, parameters = f"{method.upper()} {path}", operation["parameters"]
            query = {
                "properties": {each["name"]: each["schema"] for each in parameters},
                "required": [each["name"] for each in parameters if each["required"]],
            }
            yield from _arguments(thing, query)
            yield from _arguments(thing, _json_in(operation.get("requestBody")), document)
            yield thing, "answers", operation["responses"]
            yield thing, "gives", _declared_in(_json_in(operation["responses"]["200"]), document)


def _python():
    yield "python hearthkeep", "has", hearthkeep.__all__
    for name in hearthkeep.__all__:
        if inspect.isfunction(value := getattr(hearthkeep, name)):
            yield from _signature(f"python {name}", value)
        elif inspect.isclass(value):
            ours = [each for each in value.__mro__ if each.__module__.startswith("hearthkeep")]
            own = {key for each in ours for key in (*vars(each), *inspect.get_annotations(each)) if key[0] != "_"}
            yield f"python {name}", "has", own
            yield f"python {name}", "extends", [each.__name__ for each in ours[1:] if each.__name__[0] != "_"]
            for key in own:
                if inspect.isfunction(method := getattr(value, key, None)):
                    yield from _signature(f"python {name}.{key}", method)
    yield from _signature("python Hearthkeep", hearthkeep.Hearthkeep)


def _rest():
    yield "settings", "has", [f"HEARTHKEEP_{name.upper()}" for name in Settings.model_fields]
    yield "hearthkeep import", "reads", [each.name for feature in load_features() for each in feature.importers]
    # The ledger's digests are made from these.
    yield "file: ledger", "withdraws", [each.name.replace(" ", "_") for its in _DECLARED.values() for each in its]
    formats = {
        "export": Heading,
        "export's record": Item,
        "device's membership": Membership,
        "device's outbox": Waiting,
    }
    for name, model in formats.items():
        schema = model.model_json_schema()
        yield f"file: {name}", "has", _declared_in(schema, schema)
        yield f"file: {name}", "requires", schema["required"]


def _signature(thing, function):
    """What may be given by position must keep its place."""
    parameters = [each for each in inspect.signature(function).parameters.values() if each.name != "self"]
    yield thing, "takes", [p.name if p.kind is p.KEYWORD_ONLY else f"{n}:{p.name}" for n, p in enumerate(parameters, 1)]
    yield thing, "requires", [each.name for each in parameters if each.default is each.empty]


def _arguments(thing, schema, document=None):
    yield thing, "takes", _declared_in(schema, document or schema, typed=True)
    yield thing, "requires", schema.get("required", ())


def _json_in(part):
    return part["content"]["application/json"]["schema"] if part else {}


def _declared_in(schema, document, path="", typed=False):
    """The paths in a JSON schema, with their types if asked, and the values that they may have."""
    if reference := schema.get("$ref"):
        if reference.endswith("/Memory"):
            return {f"{path}:Memory"}
        schema = reduce(getitem, reference.split("/")[1:], document)
    found = {f"{path}={value}" for value in schema.get("enum", ())}
    if path and schema.get("type") not in (None, "null"):
        found.add(f"{path}:{schema['type']}" if typed else path)
    for each in (*schema.get("anyOf", ()), *filter(None, [schema.get("items")])):
        found |= _declared_in(each, document, path, typed)
    for name, each in schema.get("properties", {}).items():
        found |= _declared_in(each, document, f"{path}.{name}".lstrip("."), typed)
    return found


def _fields_in(value, path=""):
    """A memory's own are listed once, with the Python class."""
    if isinstance(value, list):
        return {path}.union(*(_fields_in(each, path) for each in value))
    if not isinstance(value, dict):
        return {path}
    if value.keys() >= inspect.get_annotations(hearthkeep.Memory).keys():
        return {path, f"{path}:Memory"}
    named = {f"{path}.{name}".lstrip("."): each for name, each in value.items() if not _AN_ID.fullmatch(name)}
    return {path}.union(*(_fields_in(each, name) for name, each in named.items())) - {""}


def write_surface(folder):
    with TemporaryDirectory() as scratch:
        found = surface(Path(scratch))
    uncalled = [thing for thing, aspect in found if aspect == "belongs to" and not found[thing, "gives"]]
    assert not uncalled, f"Call these in visits.py: {uncalled}"
    (folder / "surface.txt").write_text(written(found), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    write_surface(FOLDER / hearthkeep.__version__)
