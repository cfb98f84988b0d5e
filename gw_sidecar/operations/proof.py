"""Claims against evidence: the table, the graph and the inspector."""

from gw_sidecar.model.base import Input, Line, Value
from gw_sidecar.model.claims import Claim, claims
from gw_sidecar.model.context import Context
from gw_sidecar.model.gaps import BAR
from gw_sidecar.model.proof.concepts import ConceptRemoval, Lesson, concepts_of, record_lesson, remove_concept
from gw_sidecar.model.proof.graph import GraphEdge, GraphNode, project
from gw_sidecar.model.proof.inspection import Inspection, inspect_node

from .operation import Reply, command, query
from .workbench import Outcome


class ClaimGroup(Value):
    name: str
    claims: list[Claim]


class Claims(Reply):
    groups: list[ClaimGroup]
    rated: int
    backed: int
    """Ratings that the record supports in full."""
    bar: int


class Graph(Reply):
    nodes: list[GraphNode]
    edges: list[GraphEdge]
    """Both ends of each are among the nodes."""


class NodeQuery(Input):
    id: Line
    """A node's id from `/graph`, such as capability:A1."""


class Inspected(Reply):
    inspection: Inspection


class ConceptCount(Reply):
    concepts: int


@query("/claims")
def read_claims(context: Context) -> Claims:
    """For each capability: the level claimed, the level evidenced and the status that follows."""
    held, model = {claim.capability: claim for claim in claims(context)}, context.model
    groups = (
        [
            ClaimGroup(
                name=group.name, claims=[held[item.id] for item in model.items if item.group == group.key]
            )
            for group in model.groups
        ]
        if model
        else []
    )
    rated = [(claim.claimed, claim.evidenced or 0) for claim in held.values() if claim.claimed]
    return Claims(
        groups=groups, rated=len(rated), backed=sum(said <= shown for said, shown in rated), bar=BAR
    )


@query("/graph")
def read_graph(context: Context) -> Graph:
    """Capabilities, tasks, evidence, answers, reviews and concepts, and what links them."""
    nodes, edges = project(context)
    return Graph(nodes=list(nodes.values()), edges=edges)


@query("/graph-node")
def read_node(context: Context, request: NodeQuery) -> Inspected:
    """One node with its whole chain and the dates."""
    return Inspected(inspection=inspect_node(context, request.id))


@command("/concepts", record_lesson, coach="concepts")
def lesson_recorded(outcome: Outcome, request: Lesson) -> ConceptCount:
    """Record concepts and the relations between them."""
    return ConceptCount(concepts=len(concepts_of(outcome.state)))


@command("/concept-remove", remove_concept)
def concept_removed(outcome: Outcome, request: ConceptRemoval) -> ConceptCount:
    """Remove a concept and its relations."""
    return ConceptCount(concepts=len(concepts_of(outcome.state)))
