"""One node with the whole chain that it is part of. A stage with no links is a missing link."""

import datetime as dt
from typing import Literal

from pydantic import Field

from ..base import Value
from ..checkpoints import paper_title
from ..claims import Claim, claims
from ..context import Context
from ..curves import Mark, curves
from ..problems import NotFound, problem
from ..rounds import Review, SelfRound
from .concepts import concepts_of
from .graph import GraphNode, Projection, project
from .records import RelationKind, Taught

MOST_LINKS = 30
LONGEST_TEXT = 2000


class ChainLink(Value):
    node: str = ""
    """Empty for a self-rating, which has no node."""
    label: str = ""
    state: str = ""
    score: float | None = None
    date: dt.date | None = None


class ChainStage(Value):
    kind: Literal["rating", "task", "evidence", "answer", "review", "concept", "capability"]
    links: list[ChainLink]
    """The latest 30."""
    total: int


class Origin(Value):
    """Where a concept or a relation was taught."""

    label: str
    task_id: str = ""
    url: str = ""
    date: dt.date


class RelationView(Value):
    first: str
    kind: RelationKind
    second: str
    other: str
    """The node at the far end."""
    origin: Origin


class Inspection(Value):
    node: GraphNode
    claim: Claim | None
    text: str
    """The note, the answer, the report or the meaning, as Markdown."""
    task_id: str
    """The task at which to add evidence."""
    stages: list[ChainStage]
    origin: Origin | None = None
    relations: list[RelationView] = Field(default_factory=list)


def inspect_node(context: Context, key: str) -> Inspection:
    graph = project(context)
    if key not in graph.nodes:
        raise NotFound(problem("id", "graph_node_unknown", received=key))
    node, own = graph.nodes[key], key.partition(":")[2]
    lane = [other for other in graph.nodes.values() if other.lane == node.lane]
    if node.kind in ("task", "evidence"):
        lane = [n for n in lane if n.kind not in ("task", "evidence") or n.id.partition(":")[2] == own]
    # Finished work with nothing to show is the quickest link to mend, and then the next task.
    tasks = [
        n.id.partition(":")[2] for n in sorted(lane, key=lambda n: n.state != "done") if n.kind == "task"
    ]
    bare = (task for task in tasks if context.state.progress.of(task).tier in (None, "自述"))
    concept = next((c for c in concepts_of(context.state) if key == f"concept:{c.id}"), None)
    return Inspection(
        node=node,
        claim=next((claim for claim in claims(context) if claim.capability == node.lane), None),
        text=(concept.note if concept else _text(context, node, own))[:LONGEST_TEXT],
        task_id=own if node.kind in ("task", "evidence") else next(bare, "") if node.lane else "",
        stages=_review_stages(context, graph, node)
        if node.kind == "review"
        else _stages(context, graph, node, lane),
        origin=_origin(context, graph, concept) if concept else None,
        relations=_relations(context, graph, own) if concept else [],
    )


def _link(node: GraphNode) -> ChainLink:
    return ChainLink(node=node.id, label=node.label, state=node.state, score=node.score, date=node.date)


def _stage(kind: str, links: list[ChainLink]) -> ChainStage:
    links = sorted(links, key=lambda link: link.date or dt.date.max)
    return ChainStage.model_validate({"kind": kind, "links": links[-MOST_LINKS:], "total": len(links)})


def _stages(context: Context, graph: Projection, node: GraphNode, lane: list[GraphNode]) -> list[ChainStage]:
    def of(kind: str) -> ChainStage:
        return _stage(kind, [_link(other) for other in lane if other.kind == kind])

    if not node.lane:
        return [of("answer")] if node.kind == "answer" else [of("task"), of("evidence")]
    marks = next(curve.marks for curve in curves(context) if curve.id == node.lane)
    graded = [
        _link(graph.nodes[f"review:{mark.round}"]).but(state="", score=mark.score)
        for mark in marks
        if mark.source == "考核"
    ]
    stages = [_stage("rating", _ratings(context, node.lane, marks)), of("task"), of("evidence")]
    # Answers and concepts are not needed for a whole chain, so their absence is not a gap.
    optional = [[stage] if stage.links else [] for stage in (of("answer"), of("concept"))]
    return [*stages, *optional[0], _stage("review", graded), *optional[1]]


def _ratings(context: Context, item: str, marks: list[Mark]) -> list[ChainLink]:
    """Each change of mind, including one that is not yet part of a round."""
    own = {record.id for record in context.state.assessments.history if isinstance(record, SelfRound)}
    rated: list[tuple[float, dt.date]] = [(mark.score, mark.date) for mark in marks if mark.round in own]
    if (rating := context.state.profile.self_assessment) and item in context.scores:
        rated.append((context.scores[item], rating.date))
    changes = (pair for n, pair in enumerate(rated) if n == 0 or pair[0] != rated[n - 1][0])
    return [ChainLink(score=score, date=date) for score, date in changes]


def _review(context: Context, key: str) -> Review:
    return next(r for r in context.state.assessments.history if isinstance(r, Review) and r.id == key)


def _review_stages(context: Context, graph: Projection, node: GraphNode) -> list[ChainStage]:
    answers = [_link(graph.nodes[e.target]) for e in graph.edges if e.source == node.id and e.kind == "marks"]
    graded = [
        _link(graph.nodes[key]).but(state="" if point.source == "考核" else "self-marked", score=point.score)
        for point in _review(context, node.id.partition(":")[2]).curve_points
        if (key := f"capability:{point.item}") in graph.nodes
    ]
    return [stage for stage in (_stage("answer", answers), _stage("capability", graded)) if stage.links]


def _text(context: Context, node: GraphNode, own: str) -> str:
    if node.kind == "review":
        return _review(context, own).report
    if node.kind == "answer":
        papers = context.state.exams.papers
        return next(q.answer for paper in papers for q in paper.questions if f"{paper.id}.{q.id}" == own)
    return context.state.progress.of(own).evidence if node.kind in ("task", "evidence") else ""


def _origin(context: Context, graph: Projection, taught: Taught) -> Origin:
    if task := graph.nodes.get(f"task:{taught.source}"):
        return Origin(label=task.label, task_id=taught.source, date=taught.on)
    if paper := next((paper for paper in context.state.exams.papers if paper.id == taught.source), None):
        return Origin(label=paper_title(context, paper.checkpoint), date=taught.on)
    if "://" in taught.source:
        return Origin(label=taught.source, url=taught.source, date=taught.on)
    return Origin(
        label=context.say("origin_gone" if taught.source else "origin_conversation"), date=taught.on
    )


def _relations(context: Context, graph: Projection, own: str) -> list[RelationView]:
    return [
        RelationView(
            first=graph.nodes[f"concept:{relation.first}"].label,
            kind=relation.kind,
            second=graph.nodes[f"concept:{relation.second}"].label,
            other=f"concept:{relation.second if relation.first == own else relation.first}",
            origin=_origin(context, graph, relation),
        )
        for relation in context.state.proof.relations
        if own in (relation.first, relation.second)
    ]
