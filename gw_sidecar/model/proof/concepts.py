"""What the coach taught: concepts and the relations between them, each tied to a capability and a source."""

from collections.abc import Iterator

from pydantic import Field

from ..base import Change, CoachChange, Input, Line, Paragraph
from ..context import Context
from ..matching import digest, folded
from ..plan_gate import check_url
from ..problems import Problem, Refusal, check_text, problem, refuse_any
from ..state import State
from .records import Concept, Relation, RelationKind

MOST_CONCEPTS = 1000


class ConceptDraft(Input):
    name: Line
    """A short term: "辛普森悖论". The same name again updates it."""
    capability: Line
    """An item id: "A3"."""
    note: Paragraph = ""
    """What it means, in a sentence."""


class RelationDraft(Input):
    first: Line = Field(alias="from")
    """A concept's name, from this call or an earlier one."""
    second: Line = Field(alias="to")
    """Another concept's name."""
    kind: RelationKind
    """Reads as: from requires to."""


class Lesson(CoachChange):
    concepts: list[ConceptDraft] = Field(default_factory=list, max_length=20)
    relations: list[RelationDraft] = Field(default_factory=list, max_length=40)
    source: Paragraph = ""
    """Where it came up: a task "T7", a paper "X1", or the address of a page you read. Default: this conversation."""


class ConceptRemoval(Change):
    id: Line


def concepts_of(state: State) -> list[Concept]:
    return [concept for concept in state.proof.concepts if concept.model == state.profile.model_key]


def _identity(model: str, name: str) -> str:
    return digest(model, folded(name))


def record_lesson(context: Context, lesson: Lesson) -> State:
    model, proof, slot = context.need_model().key, context.state.proof, context.schedule.find(lesson.source)
    source, session, today = slot.task.id if slot else lesson.source.strip(), context.session, context.today
    concepts = {concept.id: concept for concept in proof.concepts}
    for draft in lesson.concepts:
        key = _identity(model, draft.name)
        first_taught = concepts.get(key) or Concept(
            id=key,
            name=draft.name.strip(),
            capability="",
            model=model,
            source=source,
            session=session,
            on=today,
        )
        concepts[key] = first_taught.but(capability=draft.capability, note=draft.note or first_taught.note)
    refuse_any([*_check_source(context, source), *_check(context, lesson, concepts)])

    relations = {(relation.first, relation.second): relation for relation in proof.relations}
    for link in lesson.relations:
        first, second = _identity(model, link.first), _identity(model, link.second)
        if (first, second) not in relations or relations[first, second].kind != link.kind:
            relations[first, second] = Relation(
                first=first,
                second=second,
                kind=link.kind,
                model=model,
                source=source,
                session=session,
                on=today,
            )
    return context.state.but(proof=proof.but(concepts=[*concepts.values()], relations=[*relations.values()]))


def _check_source(context: Context, source: str) -> Iterator[Problem]:
    if "://" in source:
        yield from check_url("source", source)
    elif source not in ("", *context.schedule.slots, *(paper.id for paper in context.state.exams.papers)):
        yield problem("source", "concept_source_unknown", received=source)


def _check(context: Context, lesson: Lesson, concepts: dict[str, Concept]) -> Iterator[Problem]:
    model, items = context.state.profile.model_key, list(context.capability_names)
    if not lesson.concepts and not lesson.relations:
        yield problem("concepts", "count", received=0, allowed=range(1, 21))
    if len(concepts) > MOST_CONCEPTS:
        yield problem("concepts", "count", received=len(concepts), allowed=range(MOST_CONCEPTS + 1))
    for index, draft in enumerate(lesson.concepts):
        yield from check_text(f"concepts[{index}].name", draft.name, "concept")
        if draft.capability not in items:
            yield problem(f"concepts[{index}].capability", "one_of", received=draft.capability, allowed=items)
    for index, link in enumerate(lesson.relations):
        for end, name in (("from", link.first), ("to", link.second)):
            if _identity(model, name) not in concepts:
                known = [concept.name for concept in reversed(concepts.values()) if concept.model == model]
                yield problem(f"relations[{index}].{end}", "one_of", received=name, allowed=known)
        if _identity(model, link.first) == _identity(model, link.second):
            yield problem(f"relations[{index}].to", "duplicate", received=link.second)


def remove_concept(context: Context, request: ConceptRemoval) -> State:
    proof = context.state.proof
    kept = [concept for concept in proof.concepts if concept.id != request.id]
    if len(kept) == len(proof.concepts):
        raise Refusal(problem("id", "graph_node_unknown", received=request.id))
    relations = [
        relation for relation in proof.relations if request.id not in (relation.first, relation.second)
    ]
    return context.state.but(proof=proof.but(concepts=kept, relations=relations))
