"""The MCP memory server's file, kept as the same records that the graph tools read and write."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from hearthkeep.core.records.erasure import mark_as_erased
from hearthkeep.core.records.graph import Graph, Triple, entity_draft, graph_of, observation_draft, relation_draft
from hearthkeep.core.records.reading import visible_by_id
from hearthkeep.core.records.record import Record
from hearthkeep.core.records.writing import MAX_TEXT, Draft
from hearthkeep.errors import Invalid
from hearthkeep.features.exchange.storing import glimpse_of, ids_for, store
from hearthkeep.outside.files.documents import has_key, json_head
from hearthkeep.outside.files.file import File, head_of
from hearthkeep.outside.files.rows import Problem, json_values
from hearthkeep.outside.files.text import read_whole_lines
from hearthkeep.store.transaction import batches
from hearthkeep.surface.arguments import MAX_LABEL
from hearthkeep.surface.importer import BATCH, Imported, Importer, Importing

# Each is a kind and its exact strings: ("entity", name), ("observation", name, text), ("relation", from, type, to).
Fact = tuple[str, ...]

_ITS_KEYS = re.compile(rb'"(?:entity|relation)Type"')


@dataclass(repr=False)
class _Stated:
    types: dict[str, str] = field(default_factory=dict)
    facts: list[Fact] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)


def is_a_memory_file(file: File) -> bool:
    if head := json_head(file):
        is_typed = has_key(head, "entityType|relationType") and has_key(head, "observations|from|type|entities")
        return is_typed or (has_key(head, "type", '"entity"') and has_key(head, "observations", r"\["))
    # Its first line may be the damaged one.
    lines = head_of(file).strip().splitlines()
    return sum(line.startswith(b"{") and _ITS_KEYS.search(line) is not None for line in lines) * 2 >= max(len(lines), 1)


def import_graph(importing: Importing) -> Imported:
    stated, caller = _read(importing), importing.caller
    if not stated.facts:
        why = f" {stated.problems[0]}" if stated.problems else ""
        raise Invalid(f"{importing.file.name} has no entities or relations to import.{why}")
    facts = list(dict.fromkeys(stated.facts))
    with importing.home.database.read() as tx:
        graph = graph_of(caller, tx)
        ids = dict(zip(facts, ids_for(caller, "graph", facts, importing.audience, tx), strict=True))
    here = _facts_of(graph)
    own = {entity.name: record for entity in graph.entities if (record := entity.record_of(caller))}
    unseen = [fact for fact in facts if ids[fact][1]]
    # What was said of an entity that has been forgotten stays out with it.
    forgotten = {fact[1] for fact in facts if fact[0] == "entity" and not ids[fact][1] and fact not in here}
    new = [fact for fact in unseen if fact not in here and forgotten.isdisjoint(_names_in(fact))]
    added = len(new)
    if not importing.dry_run:
        with importing.write() as tx:
            # The same words came by another way. Once they are forgotten, this file must not bring them back.
            told = (fact for fact in unseen if fact in here and here[fact].author_id == caller.in_person.id)
            mark_as_erased(caller.household.id, [ids[fact][0] for fact in told], tx)
        added = _store(importing, stated, {fact: ids[fact][0] for fact in new}, own)
    shown = [
        _draft(fact, stated, importing) if fact[0] != "observation" else _glimpsed(fact, importing)
        for fact in new[:BATCH]
    ]
    return Imported(added, len(stated.facts) - added, stated.problems, glimpse=glimpse_of(shown))


def _store(importing: Importing, stated: _Stated, new: dict[Fact, str], own: dict[str, Record]) -> int:
    home, caller, added = importing.home, importing.caller, 0
    for batch in batches(new, importing.batch):
        observed = [fact for fact in batch if fact[0] == "observation"]
        drafts = {f: replace(_draft(f, stated, importing), id=new[f]) for f in batch if f[0] != "observation"}
        # An observation hangs on its author's own record of the entity, even where another member has one.
        borrowed = {("entity", name) for _, name, _ in observed if name not in own} - drafts.keys()
        drafts |= {fact: _draft(fact, stated, importing) for fact in sorted(borrowed)}
        added += store(home, caller, list(drafts.values()), importing.write) - len(borrowed)
        names = {draft.id: fact[1] for fact, draft in drafts.items() if fact[0] == "entity"}
        with home.database.read() as tx:
            own |= {names[record.id]: record for record in visible_by_id(caller, names, tx)}
        notes = [
            replace(observation_draft(fact[2], own[fact[1]], importing.audience), id=new[fact])
            for fact in observed
            if fact[1] in own
        ]
        added += store(home, caller, notes, importing.write)
        importing.progress(len(batch), len(new))
    return added


def _draft(fact: Fact, stated: _Stated, importing: Importing) -> Draft:
    if fact[0] == "entity":
        return entity_draft(fact[1], stated.types[fact[1]], importing.audience, importing.caller.member)
    triple: Triple = fact[1], fact[2], fact[3]
    return relation_draft(triple, importing.audience, importing.caller.member)


def _glimpsed(observation: Fact, importing: Importing) -> Draft:
    return Draft(observation[2], importing.audience, about=(observation[1].replace("_", " "),))


def _names_in(fact: Fact) -> Sequence[str]:
    return fact[1::2] if fact[0] == "relation" else fact[1:2]


def _facts_of(graph: Graph) -> dict[Fact, Record]:
    here: dict[Fact, Record] = {("relation", *each.triple): each.record for each in graph.relations}
    for entity in graph.entities:
        here["entity", entity.name] = entity.records[0]
        here |= {("observation", entity.name, each.text): each.record for each in entity.observations}
    return here


def _read(importing: Importing) -> _Stated:
    """The server itself holds the file in memory, so it is read whole."""
    text, damaged = read_whole_lines(importing.file, importing.encoding)
    stated = _Stated(problems=[Problem(line, "This is damaged, or is not in UTF-8.") for line in damaged])
    for value in json_values(text):
        if isinstance(value, Problem):
            stated.problems.append(value)
            continue
        for item in _unwrapped(value[1]):
            try:
                _add(item, stated, value[0])
            except Invalid as reason:
                stated.problems.append(Problem(value[0], str(reason)))
    stated.problems.sort()
    return stated


def _unwrapped(value: object) -> Iterator[object]:
    """What `read_graph` gives is one object with two lists."""
    lists = [value[key] for key in ("entities", "relations") if key in value] if isinstance(value, dict) else []
    for each in lists or [[value]]:
        yield from each if isinstance(each, list) else [each]


def _add(item: object, stated: _Stated, line: int) -> None:
    if not isinstance(item, dict):
        raise Invalid("This is not a JSON object.")
    if "relationType" in item or item.get("type") == "relation":
        stated.facts.append(("relation", *(_name(item, key) for key in ("from", "relationType", "to"))))
    elif "entityType" in item or item.get("type") == "entity":
        name, observations = _name(item, "name"), item.get("observations") or []
        stated.types.setdefault(name, _name(item, "entityType") if item.get("entityType") else "")
        stated.facts.append(("entity", name))
        for text in observations if isinstance(observations, list) else [observations]:
            if isinstance(text, str) and text.strip() and len(text) <= MAX_TEXT:
                stated.facts.append(("observation", name, text))
            else:
                stated.problems.append(
                    Problem(line, f"An observation must be words, of up to {MAX_TEXT:,} characters.")
                )
    # One fork of the server marks its files with a first line of this type.
    elif item.get("type") != "_aim":
        raise Invalid("This is neither an entity nor a relation.")


def _name(item: dict[str, object], key: str) -> str:
    if not isinstance(name := item.get(key), str) or not name.strip() or len(name) > MAX_LABEL:
        raise Invalid(f"Its “{key}” must be text, of up to {MAX_LABEL} characters.")
    return name


MEMORY_SERVER = Importer(
    "memory-server",
    title="MCP memory server",
    needs="its memory.jsonl or memory.json",
    fit=None,
    recognises=is_a_memory_file,
    run=import_graph,
    one="memory",
    many="memories",
    page="/memories",
    searched=True,
)
