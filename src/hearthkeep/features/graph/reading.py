"""Reading the graph: whole, by name, or by search."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from hearthkeep.core.records.audit import Action, note_in_audit
from hearthkeep.core.records.graph import Entity, Graph, Relation, graph_around, graph_of, with_observations
from hearthkeep.core.records.record import ENTITY, Record
from hearthkeep.core.search.finding import Query, Ranking, findings, rank
from hearthkeep.features.graph.shapes import GraphArguments, relation_fields
from hearthkeep.language.words import tidy
from hearthkeep.surface.reply import Reply
from hearthkeep.surface.tool import Call

_MOST_BY_MEANING = 5
_LONGEST_QUESTION = 1000
# `recall` says when it offers only the nearest thing. A result here cannot, so it has to be this much nearer.
_NEARER = 1.1


def read_graph(call: Call, args: GraphArguments) -> Reply:
    """Everything in the knowledge graph: each entity with its observations, and each link."""
    graph = graph_of(call.caller, call.tx)
    return _handed_out(call, graph.entities, graph.relations)


class OpenNodes(GraphArguments):
    names: list[str]
    """Their exact names. One that is not in the graph is passed over."""


def open_nodes(call: Call, args: OpenNodes) -> Reply:
    """The entities with these names in the knowledge graph, and every link to or from them."""
    graph = with_observations(call.caller, graph_around(call.caller, set(args.names), call.tx), call.tx)
    return _with_their_relations(call, graph, graph.entities)


class SearchNodes(GraphArguments):
    query: str
    """A name, a few words or a question."""


def search_nodes(call: Call, args: SearchNodes) -> Reply:
    """Find entities in the knowledge graph, with every link to or from them. It gives all whose name, type or
    observations contain the query. If none does, it gives the nearest in meaning, best first, and those may
    not hold the answer."""
    graph, wanted = graph_of(call.caller, call.tx), args.query.lower()
    containing = [
        entity
        for entity in graph.entities
        if any(wanted in text.lower() for text in (entity.name, entity.type, *(o.text for o in entity.observations)))
    ]
    return _with_their_relations(call, graph, containing or _by_meaning(call, graph, args.query))


def _by_meaning(call: Call, graph: Graph, words: str) -> list[Entity]:
    """The search that `recall` makes, among the graph's entities and observations alone."""
    question = tidy(words)[:_LONGEST_QUESTION]
    if not (question and graph.entities):
        return []
    position_of = {record.id: n for n, entity in enumerate(graph.entities) for record in entity.every_record}
    query = Query(question)
    ranking = rank(call.caller, query, call.home.indexes, call.tx)
    row_of = ranking.view.positions_of(position_of)
    in_the_graph = np.zeros(ranking.view.size, np.bool_)
    in_the_graph[list(row_of.values())] = True
    found = findings(call.caller, replace(ranking, eligible=ranking.eligible & in_the_graph), query, call.tx)
    # Anything at all answers a question that is about nothing and nobody.
    sure = found.answers if ranking.question.topic or ranking.people else []
    offered = [record for record in (*found.answers, *found.nearby) if record.id in position_of]
    positions = (position_of[each.id] for each in offered if each in sure or _is_close(each, row_of[each.id], ranking))
    return [graph.entities[n] for n in dict.fromkeys(positions)][:_MOST_BY_MEANING]


def _is_close(record: Record, row: int, ranking: Ranking) -> bool:
    if ranking.signals["words"][row] > 0 or ranking.signals["the_person"][row] > 0:
        return True
    is_related = bool(ranking.signals["related_words"][row] > 0)
    if not ranking.cosines.any():
        return is_related
    # To the model any two names are alike, and an assistant that looks for Bob must not be handed Alice.
    return (is_related or record.kind != ENTITY) and ranking.cosines[row] >= ranking.calibration.near * _NEARER


def _with_their_relations(call: Call, graph: Graph, entities: Sequence[Entity]) -> Reply:
    return _handed_out(call, entities, graph.relations_touching({entity.name for entity in entities}))


def _handed_out(call: Call, entities: Sequence[Entity], relations: Sequence[Relation]) -> Reply:
    read = [*(record for entity in entities for record in entity.every_record), *(each.record for each in relations)]
    note_in_audit(call.caller, Action.READ, [record.id for record in read], call.tx)
    return Reply(
        "ok",
        "Here it is.",
        entities=[
            {"name": each.name, "entityType": each.type, "observations": [o.text for o in each.observations]}
            for each in entities
        ],
        relations=[relation_fields(each.triple) for each in relations],
    )
