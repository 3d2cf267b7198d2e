"""Deleting from the graph, which erases as `forget` does, and within the same rights."""

from collections.abc import Sequence

from hearthkeep.core.records.erasure import erase, plan_erasure
from hearthkeep.core.records.graph import graph_around, with_observations
from hearthkeep.core.records.record import Record
from hearthkeep.errors import NotAllowed
from hearthkeep.features.graph.shapes import GraphArguments, RelationShape
from hearthkeep.surface.described import Described
from hearthkeep.surface.reply import Reply
from hearthkeep.surface.tool import Call, Write


class DeleteEntities(GraphArguments):
    entityNames: list[str]
    """The exact names of those that are to go."""


def delete_entities(call: Call, args: DeleteEntities) -> Write:
    """Erase entities from the knowledge graph for good, with their observations and every link to or from them."""

    def delete(call: Call) -> Reply:
        graph = graph_around(call.caller, set(args.entityNames), call.tx)
        entities = [record for entity in graph.entities for record in entity.records]
        return _erase(call, "Entities", [*entities, *(each.record for each in graph.relations)])

    return delete


class Deletion(Described):
    entityName: str
    """The entity that they are about."""
    observations: list[str]
    """Each one exactly as it is stored."""


class DeleteObservations(GraphArguments):
    deletions: list[Deletion]
    """The facts that are to go, by entity."""


def delete_observations(call: Call, args: DeleteObservations) -> Write:
    """Erase particular facts about entities in the knowledge graph for good. The entities stay."""

    def delete(call: Call) -> Reply:
        there = graph_around(call.caller, {each.entityName for each in args.deletions}, call.tx)
        by_name = {entity.name: entity for entity in reversed(with_observations(call.caller, there, call.tx).entities)}
        named = {(each.entityName, text) for each in args.deletions for text in each.observations}
        chosen = [each.record for name, it in by_name.items() for each in it.observations if (name, each.text) in named]
        return _erase(call, "Observations", chosen)

    return delete


class DeleteRelations(GraphArguments):
    relations: list[RelationShape]
    """The links that are to go, each exactly as it is stored."""


def delete_relations(call: Call, args: DeleteRelations) -> Write:
    """Erase links from the knowledge graph for good. The entities at their ends stay."""

    def delete(call: Call) -> Reply:
        named = {each.triple for each in args.relations}
        relations = graph_around(call.caller, {each.source for each in args.relations}, call.tx).relations
        return _erase(call, "Relations", [each.record for each in relations if each.triple in named])

    return delete


def _erase(call: Call, what: str, chosen: Sequence[Record]) -> Reply:
    plan = plan_erasure(call.caller, chosen, call.tx)
    if call.caller.connection.shared and (len(plan.going) > 1 or (chosen and not call.caller.identified)):
        raise NotAllowed("This connection is shared, so nothing was erased. Do that on your own device.")
    if plan.going:
        erase(call.caller, plan, call.tx)
        call.tx.after_commit(call.home.database.scrub)
    if plan.staying:
        yours = "What was yours is erased. The rest" if plan.going else "That"
        return Reply(NotAllowed.status, f"{yours} is someone else's memory, so it's theirs to forget.")
    return Reply("ok", "Forgotten.", success=True, message=f"{what} deleted successfully")
