"""The review gate. What can be measured is computed here; the coach judges only the rest."""

import hashlib
from collections.abc import Iterator
from typing import Literal

from pydantic import Field
from pydantic.json_schema import SkipJsonSchema

from .adjusting import AdjustmentDraft, check_adjustments, stored_adjustment
from .base import Change, CoachChange, Input, Line, Paragraph
from .checkpoints import Checkpoint, checkpoints, due_checkpoints
from .context import Context
from .cycles import reviews_of_plan
from .drafts import Draft
from .evidence import best_tiers
from .problems import Problem, Refusal, problem, refuse_any, repeated
from .readings import Rate, owed_ids
from .rounds import Cause, Confidence, Coverage, CurvePoint, Dimension, Review, SelfRound, Voiding
from .rubric import (
    DIMENSIONS,
    FULL_MARKS,
    completion_band,
    completion_score,
    evidence_score,
    grade_of,
    total_of,
)
from .self_rating import SCORES, rating_after_voiding
from .state import State
from .tally import tally_of

MARKS = range(FULL_MARKS + 1)


class Marks(Input):
    completion: int | None = Field(None, alias="完成率")
    """Computed: leave it out."""
    evidence: int | None = Field(None, alias="证据质量")
    """Computed; send it only to lower it."""
    project: int | None = Field(None, alias="作品达标度")
    """0-25, when a project is due."""
    knowledge: int | None = Field(None, alias="知识考核")
    """0-25, from the user's answers."""


class PointDraft(Draft):
    item: Line = Field(alias="能力项")
    """An item id: "B1"."""
    score: int = Field(alias="分")
    """1-5, against its anchors."""
    confidence: SkipJsonSchema[Confidence | None] = Field(None, alias="置信度")


class Judgement(CoachChange):
    unsubmitted: list[Dimension] = Field(default_factory=list)
    """Due and not handed in: these score 0."""
    report: str = Field("", max_length=20_000)
    """Markdown."""
    attribution: Cause | Literal[""] = ""
    adjustments: list[AdjustmentDraft] = Field(default_factory=list, max_length=30)
    """The user applies them. update and add take task fields; they and retire need 计划问题."""


class ReviewDraft(Judgement):
    paper: Line | None = None
    """What it answers: "week-2" or "phase-1". Default: the oldest due."""
    scores: Marks = Field(default_factory=Marks)
    curve_points: list[PointDraft] = Field(default_factory=list, max_length=100)
    """Only items that you examined."""
    confidence: Confidence = "medium"
    day: int | None = None
    """Derived."""
    coverage: Coverage | None = None
    """Derived."""
    sources: SkipJsonSchema[list[Line]] = Field(default_factory=list, max_length=10)


class Void(Change):
    round: Line
    """A round's id, such as R3."""
    reason: Paragraph = ""


class Scope:
    """What one review covers, and the figures that follow from the record."""

    def __init__(self, context: Context, named: Checkpoint | None) -> None:
        plan, day = context.state.plan, context.day or 0
        checkpoint = named or next(iter(due_checkpoints(context)), None)
        self.paper = checkpoint.paper if checkpoint else ""
        self.first = checkpoint.first if checkpoint else 1
        # A review that names no paper is held now, and looks at everything since.
        self.last = named.last if named else min(max(day, 1), plan.length)
        reach = self.last if named else plan.length
        schedule, progress = context.schedule, context.state.progress
        counted = schedule.in_order(tally_of(progress).done | owed_ids(schedule, progress, context.today))
        days = ((slot.task.id, slot.task.day or (0 if named else self.last)) for slot in counted)
        ids = [key for key, day in days if self.first <= day <= reach]
        self.entries, self.due = list(map(progress.of, ids)), Rate.of(ids, progress)
        ended = (p for p in plan.phases if p.project and self.first <= p.last <= min(self.last, day))
        self.project_phase = None if named and named.kind == "week" else next(ended, None)

    @classmethod
    def of_paper(cls, context: Context, paper: str) -> "Scope":
        """Of one that is open, even if its day has been pushed back since."""
        checkpoint = next((c for c in checkpoints(context.state.plan) if c.paper == paper), None)
        scope = cls(context, checkpoint)
        if checkpoint is None:
            # A mock interview covers no days: only the answers are scored.
            scope.paper, scope.first, scope.project_phase = paper, scope.last, None
            scope.entries, scope.due = [], Rate.counted(0, 0)
        return scope

    def computed(self) -> dict[Dimension, int]:
        rate = self.due.exact
        return (
            {}
            if rate is None
            else {"完成率": completion_score(rate), "证据质量": evidence_score(self.entries)}
        )

    def dimensions(self) -> list[Dimension]:
        """The others are not due, and are left out even if they are sent."""
        project: list[Dimension] = ["作品达标度"] if self.project_phase else []
        return [*self.computed(), *project, "知识考核"]


def reached(context: Context, paper: str) -> Checkpoint | None:
    return next((c for c in checkpoints(context.state.plan, context.day or 0) if c.paper == paper), None)


def fingerprint(context: Context, draft: ReviewDraft) -> str:
    content = draft.model_dump_json(exclude={*CoachChange.model_fields})
    return hashlib.blake2s(f"{context.today}{content}".encode(), digest_size=8).hexdigest()


def review_of(context: Context, draft: ReviewDraft) -> Review | None:
    """The standing review that this very request made today."""
    wanted = fingerprint(context, draft)
    return next((review for review in reviews_of_plan(context.state) if review.fingerprint == wanted), None)


def save_review(context: Context, draft: ReviewDraft) -> State:
    context.need_model()
    context.need_calendar()
    if review_of(context, draft):
        return context.state
    return record_review(context, draft, Scope(context, reached(context, draft.paper or "")))


def record_review(context: Context, draft: ReviewDraft, scope: Scope) -> State:
    model, state = context.need_model(), context.state
    sent: dict[Dimension, int] = draft.scores.model_dump(exclude_none=True)  # type: ignore[assignment]
    faults = [*_check(context, draft, sent), *_check_marks(scope, draft, sent)]
    refuse_any([*faults, *check_adjustments(context, draft.adjustments, draft.attribution, scope.due.rate)])

    unsubmitted = [*draft.unsubmitted, *(["证据质量"] if scope.due.total and not scope.due.done else [])]
    marks = scope.computed() | sent | {name: 0 for name in DIMENSIONS if name in unsubmitted}
    scores = {name: marks[name] for name in scope.dimensions() if name in marks}
    tiers = best_tiers(context) if draft.curve_points else {}
    review = Review(
        id=state.assessments.next_id(),
        date=context.today,
        at=context.now,
        day=max(context.day or 1, 1),
        model=model.key,
        plan=state.plan.id,
        paper=scope.paper,
        period=(scope.first, scope.last),
        coverage="全量" if len(draft.curve_points) == len(model.items) else "定向",
        confidence=draft.confidence,
        sources=draft.sources or ["对话" if context.author == "coach" else "页面"],
        curve_points=[
            CurvePoint(
                item=point.item,
                score=point.score,
                confidence=point.confidence or draft.confidence,
                tier=tiers.get(point.item),
                source="考核",
            )
            for point in draft.curve_points
        ],
        scores=scores,
        unsubmitted=[name for name in scores if name in unsubmitted],
        due_rate=scope.due.rate,
        total=total_of(scores),
        grade=grade_of(total_of(scores)),
        attribution=draft.attribution,
        adjustments=[stored_adjustment(context, adjustment) for adjustment in draft.adjustments],
        report=draft.report,
        fingerprint=fingerprint(context, draft),
    )
    return state.but(assessments=state.assessments.adding(review))


def _check(context: Context, draft: ReviewDraft, sent: dict[Dimension, int]) -> Iterator[Problem]:
    plan, items = context.state.plan, list(context.capability_names)
    if not sent and not draft.report.strip():
        yield problem("scores", "review_empty")
    if draft.paper and not reached(context, draft.paper):
        allowed = [checkpoint.paper for checkpoint in due_checkpoints(context)]
        yield problem("paper", "paper_not_reached", received=draft.paper, allowed=allowed)
    days = range(1, max(plan.length, context.day or 0) + 1)
    if draft.day is not None and draft.day not in days:
        yield problem("day", "whole_number", received=draft.day, allowed=days)
    for item in repeated(point.item for point in draft.curve_points):
        yield problem("curvePoints", "duplicate", received=item)
    for index, point in enumerate(draft.curve_points):
        if point.item not in items:
            yield problem(f"curvePoints[{index}].能力项", "one_of", received=point.item, allowed=items)
        if point.score not in SCORES:
            yield problem(f"curvePoints[{index}].分", "whole_number", received=point.score, allowed=SCORES)


def _check_marks(scope: Scope, draft: ReviewDraft, sent: dict[Dimension, int]) -> Iterator[Problem]:
    computed, rate = scope.computed(), scope.due.exact
    due = scope.dimensions()
    if sent and not draft.report.strip() and not computed and {*sent, *draft.unsubmitted}.isdisjoint(due):
        yield problem("scores", "nothing_due", received=list(sent), allowed=due)
    if "完成率" in draft.unsubmitted and scope.due.done:
        yield problem("unsubmitted", "completion_recorded", done=scope.due.done, total=scope.due.total)
    for name, mark in sent.items():
        path = f"scores.{name}"
        if mark not in MARKS:
            yield problem(path, "whole_number", received=mark, allowed=MARKS)
        elif mark and name in draft.unsubmitted:
            yield problem(path, "unsubmitted_scored", received=mark)
        elif name == "完成率" and rate is not None and mark not in (band := completion_band(rate).scores):
            counts = {"done": scope.due.done, "total": scope.due.total, "computed": computed[name]}
            yield problem(path, "outside_band", received=mark, allowed=band, **counts)
        elif name == "证据质量" and mark > computed.get(name, FULL_MARKS):
            yield problem(path, "evidence_raised", received=mark, computed=computed[name])


def void_round(context: Context, request: Void) -> State:
    state, assessments = context.state, context.state.assessments
    record = next(
        (r for r in assessments.history if r.id == request.round and not isinstance(r, Voiding)), None
    )
    if record is None:
        raise Refusal(problem("round", "round_unknown", received=request.round))
    if record.id in assessments.voided():
        return state
    voiding = Voiding(
        id=assessments.next_id(), date=context.today, at=context.now, round=record.id, reason=request.reason
    )
    state = state.but(assessments=assessments.adding(voiding))
    if isinstance(record, SelfRound) and record.model == state.profile.model_key:
        return state.but(profile=state.profile.but(self_assessment=rating_after_voiding(state)))
    return state
