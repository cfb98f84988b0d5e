"""Marks become a review and curve points: the coach's against the anchors, or the user's own against the points."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction

from pydantic import Field

from ..base import Change, Input, Line, Paragraph, round_half_up
from ..context import Context
from ..problems import Conflict, Problem, Refusal, check_text, problem, refuse_any, repeated
from ..reviewing import (
    Judgement,
    Marks,
    PointDraft,
    ReviewDraft,
    Scope,
    Void,
    record_review,
    void_round,
)
from ..rounds import Review
from ..rubric import FULL_MARKS, grade_of, total_of
from ..self_rating import SCORES
from ..state import State
from .recall import forgetting, remembering
from .records import INTERVIEW, AnsweredPrompt, Paper
from .sitting import Answer, OnPaper, is_current, need_paper


class CoachMark(Input):
    id: Line
    """The question's id: "1"."""
    score: int | None = None
    """1-5 against the capability's anchors. Leave it out for an unanswered question."""
    feedback: Paragraph = ""
    """What was right and what was missing."""
    model_answer: Answer = ""
    """A good answer, in a few sentences."""
    answer: Answer = ""
    """In a mock interview only: what the user said, in their words."""


class Grading(Judgement):
    id: Line
    """The paper's id: "X1"."""
    marks: list[CoachMark] = Field(max_length=50)
    """One for each question."""
    project: int | None = None
    """作品达标度, 0-25, when a project is due."""
    evidence: int | None = None
    """Only to lower the computed 证据质量."""


class OwnMark(Input):
    id: Line
    covered: list[int] = Field(default_factory=list, max_length=50)
    """The marking points that the answer has, counted from 0."""
    score: int | None = None
    """1 to 5, for a question that has no marking points."""


class SelfMarking(OnPaper):
    marks: list[OwnMark] = Field(max_length=50)


class QuestionVoid(Change):
    id: Line
    """The paper's id."""
    question: Line


def _to_mark(context: Context, paper_id: str) -> Paper:
    """Marks that were voided can be given again."""
    paper = need_paper(context, paper_id)
    return paper.unmarked() if paper.round in context.state.assessments.voided() else paper


def grade(context: Context, request: Grading) -> State:
    old = _to_mark(context, request.id)
    sent = {mark.id: mark for mark in request.marks}

    def marked(question: AnsweredPrompt) -> AnsweredPrompt:
        mark = sent.get(question.id, CoachMark(id=question.id))
        answer = question.answer or (mark.answer if old.checkpoint == INTERVIEW else "")
        score = mark.score if answer.strip() else None
        return question.but(
            answer=answer, score=score, feedback=mark.feedback, model_answer=mark.model_answer
        )

    paper = old.but(questions=[marked(question) for question in old.questions])
    faults = list(_check(paper, request.marks))
    for index, mark in enumerate(request.marks):
        faults += check_text(f"marks[{index}].modelAnswer", mark.model_answer, "modelAnswer")
        faults += check_text(f"marks[{index}].feedback", mark.feedback, "feedback") if mark.score else ()
    judgement = {name: getattr(request, name) for name in Judgement.model_fields}
    draft = ReviewDraft(**judgement, scores=Marks(project=request.project, evidence=request.evidence))
    return _recorded(context, old, paper, draft, faults)


def self_mark(context: Context, request: SelfMarking) -> State:
    old = _to_mark(context, request.id)
    sent = {mark.id: mark for mark in request.marks}
    faults: list[Problem] = []

    def marked(question: AnsweredPrompt) -> AnsweredPrompt:
        mark, points = sent.get(question.id), range(len(question.points))
        if mark is None or not question.answer.strip():
            return question
        covered = sorted(set(mark.covered))
        faults.extend(
            problem("marks", "whole_number", received=n, allowed=points) for n in covered if n not in points
        )
        score = 1 + round_half_up(Fraction(4 * len(covered), len(points))) if points else mark.score
        return question.but(covered=covered, score=score)

    paper = old.but(questions=[marked(question) for question in old.questions], self_marked=True)
    draft = ReviewDraft(confidence="low", sources=["自批"])
    return _recorded(context, old, paper, draft, [*faults, *_check(paper, request.marks)])


def _check(paper: Paper, marks: Sequence[CoachMark | OwnMark]) -> Iterator[Problem]:
    ids = [question.id for question in paper.questions]
    for key in repeated(mark.id for mark in marks):
        yield problem("marks", "duplicate", received=key)
    for index, mark in enumerate(marks):
        if mark.id not in ids:
            yield problem(f"marks[{index}].id", "one_of", received=mark.id, allowed=ids)
        if mark.score is not None and mark.score not in SCORES:
            yield problem(f"marks[{index}].score", "whole_number", received=mark.score, allowed=SCORES)
    answered = [question for question in paper.counting() if question.answer.strip()]
    if not answered:
        yield problem("marks", "answer_needed")
    if unmarked := [question.id for question in answered if question.score is None]:
        yield problem("marks", "marks_missing", ids=unmarked)


def _recorded(context: Context, old: Paper, paper: Paper, draft: ReviewDraft, faults: list[Problem]) -> State:
    if old.status == "graded":
        if paper == old:
            return context.state
        raise Conflict(problem("id", "paper_graded", round=old.round))
    if not is_current(context.state, old):
        raise Conflict(problem("id", "paper_closed"))
    if old.status == "draft" and (old.checkpoint != INTERVIEW or paper.self_marked):
        raise Refusal(problem("id", "paper_not_submitted"))
    scope = Scope.of_paper(context, paper.checkpoint)
    scores = draft.scores.but(knowledge=0 if faults else knowledge_mark(paper))
    try:
        state = record_review(
            context, draft.but(scores=scores, curve_points=[] if faults else _points(context, paper)), scope
        )
    except Refusal as refusal:
        faults = [*faults, *refusal.problems]
    refuse_any(faults)

    *earlier, review = state.assessments.history
    if paper.self_marked and isinstance(review, Review):
        # The user's own marks are a self-rating: they verify nothing.
        review = review.but(curve_points=[point.but(source="自评") for point in review.curve_points])
    paper = paper.but(status="graded", submitted_on=paper.submitted_on or context.today, round=review.id)
    return state.but(
        assessments=state.assessments.but(history=[*earlier, review]),
        exams=remembering(context, paper).with_paper(paper),
    )


def knowledge_mark(paper: Paper) -> int:
    """The share of full marks. An unanswered question counts as 0."""
    questions = paper.counting()
    return round_half_up(
        Fraction(FULL_MARKS * sum(q.score or 0 for q in questions), SCORES[-1] * len(questions))
    )


def _points(context: Context, paper: Paper) -> list[PointDraft]:
    scores: dict[str, list[int]] = defaultdict(list)
    for question in paper.counting():
        if question.score and question.capability in context.capability_names:
            scores[question.capability].append(question.score)
    return [
        PointDraft(item=item, score=round_half_up(Fraction(sum(s), len(s)))) for item, s in scores.items()
    ]


def void_question(context: Context, request: QuestionVoid) -> State:
    """Out of the score and never asked again. A graded paper's round is voided, and a corrected one added."""
    old = need_paper(context, request.id)
    wrong = next((question for question in old.questions if question.id == request.question), None)
    if wrong is None:
        raise Refusal(
            problem("question", "one_of", received=request.question, allowed=[q.id for q in old.questions])
        )
    if wrong.voided:
        return context.state
    paper = old.but(questions=[q.but(voided=True) if q is wrong else q for q in old.questions])
    if not paper.counting():
        raise Refusal(problem("question", "last_question"))
    state = context.state
    review = next((r for r in state.assessments.standing(paper.model) if r.id == paper.round), None)
    if isinstance(review, Review):
        state = void_round(
            context, Void(round=review.id, reason=context.say("question_voided", number=wrong.id))
        )
        paper = paper.but(round=state.assessments.next_id())
        state = state.but(assessments=state.assessments.adding(_corrected(context, review, paper)))
    return state.but(exams=forgetting(state.exams, paper, wrong).with_paper(paper))


def _corrected(context: Context, review: Review, paper: Paper) -> Review:
    scores = {**review.scores, "知识考核": knowledge_mark(paper)}
    marks = {point.item: point.score for point in _points(context, paper)}
    return review.but(
        id=paper.round,
        date=context.today,
        at=context.now,
        corrects=review.corrects or review.id,
        scores=scores,
        total=total_of(scores),
        grade=grade_of(total_of(scores)),
        curve_points=[
            point.but(score=marks[point.item]) for point in review.curve_points if point.item in marks
        ],
    )
