"""Adding to the graph. Each call is one transaction, so it happens whole or not at all."""

from collections import defaultdict
from collections.abc import Iterable

from hearthkeep.core.household.audience import audience_for_words_of
from hearthkeep.core.records.graph import (
    Entity,
    entity_draft,
    graph_around,
    observation_draft,
    relation_draft,
    sentence_of,
    with_observations,
)
from hearthkeep.core.records.record import Record
from hearthkeep.core.records.writing import add_records
from hearthkeep.errors import Invalid
from hearthkeep.features.graph.shapes import EntityShape, GraphArguments, RelationShape, relation_fields
from hearthkeep.surface.children import screened
from hearthkeep.surface.described import Described
from hearthkeep.surface.reply import Reply
from hearthkeep.surface.tool import Call, Write

# Every other write waits for the one transaction, which must end well before they give up.
_MOST_AT_ONCE = 5000


class CreateEntities(GraphArguments):
    entities: list[EntityShape]
    """The people, places and things to add."""


def create_entities(call: Call, args: CreateEntities) -> Reply | Write:
    """Add people, places or things to the knowledge graph, each with what is known about it. A name that is
    already there is left as it is: use add_observations for that. Gives back those that were added."""
    _check_size(sum(1 + len(each.observations) for each in args.entities))

    def save(call: Call) -> Reply:
        there = graph_around(call.caller, {each.name for each in args.entities}, call.tx)
        known = {entity.name for entity in there.entities}
        new = [each for each in args.entities if each.name not in known]
        added = _add_entities(call, [(each.name, each.entityType) for each in new])
        _observe(call, [(text, it) for each, it in zip(new, added, strict=True) for text in each.observations])
        return Reply("ok", "Saved.", entities=[each.model_dump() for each in new])

    return _read_together(call, ((each.name, text) for each in args.entities for text in each.observations)) or save


class CreateRelations(GraphArguments):
    relations: list[RelationShape]
    """The links to add."""


def create_relations(call: Call, args: CreateRelations) -> Reply | Write:
    """Link entities in the knowledge graph, so that from, relationType and to read as a sentence. A link that is
    already there is passed over. Gives back those that were added."""
    _check_size(len(args.relations))

    def save(call: Call) -> Reply:
        there = graph_around(call.caller, {each.source for each in args.relations}, call.tx)
        known = {relation.triple for relation in there.relations}
        new = [each.triple for each in args.relations if each.triple not in known]
        audience = audience_for_words_of(call.caller, None)
        add_records(call.caller, [relation_draft(each, audience, call.caller.member) for each in new], {}, call.tx)
        return Reply("ok", "Saved.", relations=list(map(relation_fields, new)))

    return _read_together(call, (each.triple for each in args.relations)) or save


class Addition(Described):
    entityName: str
    """An entity that is already in the graph."""
    contents: list[str]
    """What has been learnt about it, one fact to a string."""


class AddObservations(GraphArguments):
    observations: list[Addition]
    """The new facts, by entity."""


def add_observations(call: Call, args: AddObservations) -> Reply | Write:
    """Note new facts about entities that are in the knowledge graph. If one of them is not, nothing is saved.
    Gives back the facts that were not known before."""
    _check_size(sum(len(each.contents) for each in args.observations))

    def save(call: Call) -> Reply:
        there = graph_around(call.caller, {each.entityName for each in args.observations}, call.tx)
        by_name = {entity.name: entity for entity in reversed(with_observations(call.caller, there, call.tx).entities)}
        just_added: defaultdict[str, set[str]] = defaultdict(set)
        results, observed = [], []
        for each in args.observations:
            if (entity := by_name.get(each.entityName)) is None:
                raise Invalid(f"Entity with name {each.entityName} not found")
            known = {observation.text for observation in entity.observations} | just_added[entity.name]
            if new := [text for text in each.contents if text not in known]:
                observed += [(text, _own_record(call, entity)) for text in new]
            just_added[entity.name].update(new)
            results.append({"entityName": entity.name, "addedObservations": new})
        _observe(call, observed)
        return Reply("ok", "Saved.", results=results)

    return (
        _read_together(call, ((each.entityName, text) for each in args.observations for text in each.contents)) or save
    )


def _check_size(count: int) -> None:
    if count > _MOST_AT_ONCE:
        raise Invalid(f"That is {count:,} things to add, and one call takes {_MOST_AT_ONCE:,}. Send them in parts.")


def _read_together(call: Call, statements: Iterable[tuple[str, ...]]) -> Reply | None:
    """Each string has been screened already. But what a child told may be whole only with its subject."""
    return screened(call.home, call.caller, map(sentence_of, statements))


def _add_entities(call: Call, names_and_types: Iterable[tuple[str, str]]) -> list[Record]:
    caller, audience = call.caller, audience_for_words_of(call.caller, None)
    return add_records(caller, [entity_draft(*each, audience, caller.member) for each in names_and_types], {}, call.tx)


def _own_record(call: Call, entity: Entity) -> Record:
    if (record := entity.record_of(call.caller)) is None:
        [record] = _add_entities(call, [(entity.name, entity.type)])
        entity.records.append(record)
    return record


def _observe(call: Call, texts_and_entities: Iterable[tuple[str, Record]]) -> None:
    audience = audience_for_words_of(call.caller, None)
    add_records(call.caller, [observation_draft(*each, audience) for each in texts_and_entities], {}, call.tx)
