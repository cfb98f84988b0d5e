"""Reviews: what is due, what each came to, and the curves."""

import datetime as dt
from typing import Literal

from gw_sidecar.model import rubric
from gw_sidecar.model.adjusting import Applying, applied, apply_adjustments
from gw_sidecar.model.base import Input, Line, Value
from gw_sidecar.model.checkpoints import checkpoints, paper_title, settled
from gw_sidecar.model.context import Context
from gw_sidecar.model.curves import Curve, curves
from gw_sidecar.model.cycles import reviews_of_plan
from gw_sidecar.model.exams.sitting import open_papers
from gw_sidecar.model.problems import NotFound, Refusal, problem
from gw_sidecar.model.reviewing import ReviewDraft, Void, review_of, save_review, void_round
from gw_sidecar.model.rounds import Confidence, Coverage, Dimension, Grade, Review, SelfRound, Voiding

from . import catalog
from .operation import Reply, command, query
from .refusals import failure
from .revision_views import Differ, DiffLine
from .workbench import Outcome


class CheckpointView(Value):
    paper: str
    title: str
    kind: Literal["week", "phase"]
    days: tuple[int, int]
    due_on: dt.date | None
    status: Literal["taken", "due", "ahead"]
    round: str
    """The review that settled it."""


class ReviewRow(Value):
    id: str
    date: dt.date
    day: int
    title: str
    scores: dict[Dimension, int]
    """A dimension that was not due is absent."""
    total: int | None
    grade: Grade | None
    voided: bool


class RatingRow(Value):
    id: str
    date: dt.date
    coverage: Coverage
    answered: int
    voided: bool


class OpenPaper(Value):
    id: str
    checkpoint: str
    title: str
    submitted: bool
    answered: int
    questions: int


class Reviews(Reply):
    has_plan: bool
    open_papers: list[OpenPaper]
    """Being written, or waiting to be marked."""
    checkpoints: list[CheckpointView]
    reviews: list[ReviewRow]
    """Oldest first. Voided ones are in no trend."""
    ratings: list[RatingRow]
    curves: list[Curve]
    rubric: list[catalog.RubricRow]
    grades: list[catalog.GradeBand]


class RoundQuery(Input):
    id: Line


class Advice(Value):
    task_id: str
    task: str
    action: str
    why: str


class ExaminedItem(Value):
    name: str
    score: float


class ReviewDetail(Reply, ReviewRow):
    period: tuple[int, int] | None
    confidence: Confidence
    unsubmitted: list[Dimension]
    due_rate: float | None
    grade_action: str
    cause: str
    weakest: Dimension | None
    remedy: str
    less_work: bool
    """The remedy is `/lighten`."""
    report: str
    examined: list[ExaminedItem]
    adjustments: list[Advice]
    diff: list[DiffLine]
    """What `/adjustments` would change now, or did."""
    applied: int | None
    """The revision that applied them."""
    obstacle: str
    """Why they can no longer be applied."""
    void_reason: str
    paper_id: str
    """For `/paper`, if it came from one."""


class Reviewed(Reply):
    entry: Review
    weakest: Dimension | None
    remedy: str
    grade_action: str


def _row(context: Context, review: Review, voided: dict[str, Voiding]) -> ReviewRow:
    return ReviewRow(
        id=review.id,
        date=review.date,
        day=review.day,
        title=paper_title(context, review.paper),
        scores=review.scores,
        total=review.total,
        grade=review.grade,
        voided=review.id in voided,
    )


def remedy_text(context: Context, review: Review) -> str:
    return context.say(f"remedy_{rubric.remedy(review) or 'none'}")


def grade_action(context: Context, review: Review) -> str:
    return context.say(f"{review.grade}_note") if review.grade else ""


@query("/reviews")
def read_reviews(context: Context) -> Reviews:
    """The quizzes and exams of the plan, every round of the current model, and the capability curves."""
    state, calendar = context.state, context.schedule.calendar
    taken, voided = settled(state), state.assessments.voided()
    rounds = [
        r
        for r in state.assessments.history
        if not isinstance(r, Voiding) and r.model == state.profile.model_key
    ]
    return Reviews(
        has_plan=bool(state.plan.phases),
        open_papers=[
            OpenPaper(
                id=paper.id,
                checkpoint=paper.checkpoint,
                title=paper_title(context, paper.checkpoint),
                submitted=paper.status == "submitted",
                answered=sum(bool(question.answer.strip()) for question in paper.counting()),
                questions=len(paper.counting()),
            )
            for paper in open_papers(state)
        ],
        checkpoints=[
            CheckpointView(
                paper=c.paper,
                title=paper_title(context, c.paper),
                kind=c.kind,
                days=(c.first, c.last),
                due_on=calendar.date_of(c.last) if calendar else None,
                status="taken" if c.paper in taken else "due" if c.last <= (context.day or 0) else "ahead",
                round=taken[c.paper].id if c.paper in taken else "",
            )
            for c in checkpoints(state.plan)
        ],
        reviews=[_row(context, record, voided) for record in rounds if isinstance(record, Review)],
        ratings=[
            RatingRow(id=r.id, date=r.date, coverage=r.coverage, answered=r.answered, voided=r.id in voided)
            for r in rounds
            if isinstance(r, SelfRound)
        ],
        curves=curves(context),
        rubric=catalog.rubric_rows(context),
        grades=catalog.grade_bands(context),
    )


@query("/review")
def read_review(context: Context, request: RoundQuery) -> ReviewDetail:
    """One review in full, with its adjustments as a diff."""
    assessments, differ = context.state.assessments, Differ(context)
    review = next((r for r in assessments.history if isinstance(r, Review) and r.id == request.id), None)
    if review is None:
        raise NotFound(problem("id", "round_unknown", received=request.id))
    voided, revision = assessments.voided(), applied(context.state, review)
    diff, obstacle = (differ.view(revision).lines, "") if revision else _pending_diff(context, review)
    return ReviewDetail(
        **dict(_row(context, review, voided)),
        period=review.period,
        confidence=review.confidence,
        unsubmitted=review.unsubmitted,
        due_rate=review.due_rate,
        grade_action=grade_action(context, review),
        cause=context.say(review.attribution) if review.attribution in rubric.CAUSES else review.attribution,
        weakest=rubric.weakest(review),
        remedy=remedy_text(context, review),
        less_work=rubric.overloaded(review.due_rate),
        report=review.report,
        examined=[
            ExaminedItem(name=context.capability_names.get(point.item, point.item), score=point.score)
            for point in review.curve_points
        ],
        adjustments=[
            Advice(task_id=a.task_id, task=differ.action(a.task_id), action=a.action, why=a.why)
            for a in review.adjustments
        ],
        diff=diff,
        applied=revision.id if revision else None,
        obstacle=obstacle,
        paper_id=next((paper.id for paper in context.state.exams.papers if paper.round == review.id), ""),
        void_reason=voided[review.id].reason if review.id in voided else "",
    )


def _pending_diff(context: Context, review: Review) -> tuple[list[DiffLine], str]:
    if review not in reviews_of_plan(context.state):
        return [], ""
    try:
        after = context.on(apply_adjustments(context, Applying(round=review.id)))
    except Refusal as refusal:
        return [], failure(refusal, context.language).problems[0].message
    return ([] if after is context else Differ(after).view(after.state.revisions.revisions[-1]).lines), ""


def reviewed_reply(context: Context, review: Review) -> Reviewed:
    return Reviewed(
        entry=review,
        weakest=rubric.weakest(review),
        remedy=remedy_text(context, review),
        grade_action=grade_action(context, review),
    )


@command("/assessment", save_review, coach="考核")
def reviewed(outcome: Outcome, request: ReviewDraft) -> Reviewed:
    """Record a review. 完成率 and 证据质量 are computed, and a dimension that is not due is left out."""
    latest = (record for record in reversed(outcome.state.assessments.history) if isinstance(record, Review))
    return reviewed_reply(outcome, review_of(outcome, request) or next(latest))


@command("/void", void_round)
def voided(outcome: Outcome, request: Void) -> Reply:
    """Take a mistaken round out of every reading. It stays in the history."""
    return Reply()
