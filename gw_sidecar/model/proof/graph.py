"""One projection of the documents into nodes and edges. Its order is fixed, so that a drawing of it stays put."""

import datetime as dt
import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from ..base import Value
from ..checkpoints import paper_title
from ..claims import claims
from ..context import Context
from ..evidence import tasks_of_model
from ..rounds import Review
from .concepts import concepts_of
from .records import RelationKind

NodeKind = Literal["capability", "task", "evidence", "answer", "review", "concept"]
EdgeKind = Literal["builds", "evidences", "answers", "marks", "grades", "belongs", "from"] | RelationKind
LONGEST_LABEL = 120


class GraphNode(Value):
    id: str
    """Its kind and its own id: task:T7."""
    kind: NodeKind
    label: str
    lane: str = ""
    """The capability that it belongs to. A review has none, and a task may have none."""
    state: str = ""
    """A capability's status; done, open, skipped or past for a task; evidence's tier; a review's grade."""
    score: float | None = None
    date: dt.date | None = None


class GraphEdge(Value):
    source: str
    target: str
    kind: EdgeKind


class Projection(NamedTuple):
    nodes: dict[str, GraphNode]
    edges: list[GraphEdge]


Part = GraphNode | GraphEdge


def project(context: Context) -> Projection:
    parts = [
        *_capabilities(context),
        *_work(context),
        *_answers(context),
        *_reviews(context),
        *_concepts(context),
    ]
    nodes = {part.id: part for part in parts if isinstance(part, GraphNode)}
    # A source can outlive its task, and a paper its round.
    edges = [p for p in parts if isinstance(p, GraphEdge) and p.source in nodes and p.target in nodes]
    return Projection(nodes, edges)


def _label(text: str) -> str:
    """On one line, without the commonest Markdown marks."""
    return " ".join(
        re.sub(r"(?m)^[#>-]+ |\|[ :-]*(?=\|)|\|", " ", text[:LONGEST_LABEL].replace("**", "")).split()
    )


def _lane(context: Context, capability: str) -> str:
    return capability if capability in context.capability_names else ""


def _capabilities(context: Context) -> Iterator[Part]:
    for claim in claims(context):
        yield GraphNode(
            id=f"capability:{claim.capability}",
            kind="capability",
            label=claim.name,
            lane=claim.capability,
            state=claim.status,
            score=claim.claimed,
        )


def _work(context: Context) -> Iterator[Part]:
    """A task that has left the plan is drawn only if work was done on it."""
    for task in sorted(tasks_of_model(context.state), key=lambda task: int(task.id[1:])):
        entry, slot = context.state.progress.of(task.id), context.schedule.slots.get(task.id)
        if not (slot or entry.done or entry.has_evidence):
            continue
        node, lane = f"task:{task.id}", _lane(context, task.capability)
        state = "done" if entry.done else "past" if slot is None else "open" if entry.is_open else "skipped"
        date = entry.done_date or (slot.due if slot else None)
        yield GraphNode(id=node, kind="task", label=_label(task.action), lane=lane, state=state, date=date)
        yield GraphEdge(source=f"capability:{lane}", target=node, kind="builds")
        if entry.tier:
            yield GraphNode(
                id=f"evidence:{task.id}",
                kind="evidence",
                label=_label(entry.evidence.strip() or " ".join(a.name or a.file for a in entry.images)),
                lane=lane,
                state=entry.tier,
                date=max(entry.evidence_dates, default=entry.last_date),
            )
            yield GraphEdge(source=node, target=f"evidence:{task.id}", kind="evidences")


def _answers(context: Context) -> Iterator[Part]:
    voided = context.state.assessments.voided()
    for paper in context.state.exams.papers:
        handed_in = paper.status in ("submitted", "graded") and paper.round not in voided
        if paper.model != context.state.profile.model_key or not handed_in:
            continue
        for question in (question for question in paper.counting() if question.answer.strip()):
            node, lane = f"answer:{paper.id}.{question.id}", _lane(context, question.capability)
            yield GraphNode(
                id=node,
                kind="answer",
                label=_label(question.question),
                lane=lane,
                state="self-marked" if paper.self_marked else paper.status,
                score=question.score,
                date=paper.submitted_on,
            )
            yield GraphEdge(source=node, target=f"capability:{lane}", kind="answers")
            yield GraphEdge(source=f"review:{paper.round}", target=node, kind="marks")


def _reviews(context: Context) -> Iterator[Part]:
    """One that was held in conversation has no answers, and points straight at what it graded."""
    from_papers = {paper.round for paper in context.state.exams.papers}
    for review in context.state.assessments.standing(context.state.profile.model_key):
        if isinstance(review, Review):
            node, title = f"review:{review.id}", paper_title(context, review.paper)
            yield GraphNode(
                id=node,
                kind="review",
                label=title,
                state=review.grade or "",
                score=review.total,
                date=review.date,
            )
            for point in review.curve_points if review.id not in from_papers else ():
                yield GraphEdge(source=node, target=f"capability:{point.item}", kind="grades")


def _concepts(context: Context) -> Iterator[Part]:
    rounds = {paper.id: f"review:{paper.round}" for paper in context.state.exams.papers}
    for concept in concepts_of(context.state):
        node, lane = f"concept:{concept.id}", _lane(context, concept.capability)
        yield GraphNode(id=node, kind="concept", label=concept.name, lane=lane, date=concept.on)
        yield GraphEdge(source=f"capability:{lane}", target=node, kind="belongs")
        yield GraphEdge(source=node, target=rounds.get(concept.source, f"task:{concept.source}"), kind="from")
    for relation in context.state.proof.relations:
        yield GraphEdge(
            source=f"concept:{relation.first}", target=f"concept:{relation.second}", kind=relation.kind
        )
