"""The graph toolset, in the memory server's order."""

from dataclasses import replace

from hearthkeep.core.household.connections import GRAPH
from hearthkeep.features.graph.adding import add_observations, create_entities, create_relations
from hearthkeep.features.graph.deleting import delete_entities, delete_observations, delete_relations
from hearthkeep.features.graph.reading import open_nodes, read_graph, search_nodes
from hearthkeep.features.graph.shapes import Additions, Deleted, Entities, Nodes, Relations, borrowed
from hearthkeep.surface.tool import Resource, Tool

_THE_GRAPH = replace(
    borrowed(Nodes), resource=Resource("memory://knowledge-graph", "knowledge-graph", "Knowledge Graph")
)

TOOLS = [
    Tool(create_entities, GRAPH, ("ok",), borrowed=borrowed(Entities)),
    Tool(create_relations, GRAPH, ("ok",), borrowed=borrowed(Relations)),
    Tool(add_observations, GRAPH, ("ok",), borrowed=borrowed(Additions)),
    Tool(delete_entities, GRAPH, ("ok",), borrowed=borrowed(Deleted), destructive=True),
    Tool(delete_observations, GRAPH, ("ok",), borrowed=borrowed(Deleted), destructive=True),
    Tool(delete_relations, GRAPH, ("ok",), borrowed=borrowed(Deleted), destructive=True),
    Tool(read_graph, GRAPH, ("ok",), borrowed=_THE_GRAPH, read_only=True, automatic=True),
    Tool(search_nodes, GRAPH, ("ok",), borrowed=borrowed(Nodes), words="query", read_only=True),
    Tool(open_nodes, GRAPH, ("ok",), borrowed=borrowed(Nodes), read_only=True),
]
