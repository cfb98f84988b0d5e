"""The coach's tools for papers."""

from collections.abc import Iterator

from gw_sidecar.model.base import Input, Line
from gw_sidecar.model.context import Context
from gw_sidecar.model.exams.records import INTERVIEW, Paper
from gw_sidecar.model.exams.sitting import need_paper, open_papers
from gw_sidecar.model.reviewing import Scope
from gw_sidecar.operations import exams, reviews
from gw_sidecar.operations.workbench import Caller, Workbench

from .paging import paged
from .saving import review_result
from .tool import reading, writing
from .wording import quoted


class PaperRequest(Input):
    id: Line = ""
    """Such as "X1". Default: the oldest one waiting to be marked."""
    page: int = 1
    """When a result says there is more."""


@reading("growth_read_paper", "coach")
def read_paper(workbench: Workbench, caller: Caller, request: PaperRequest) -> str:
    """Read a quiz or exam paper with the user's answers, the marking points and the anchors."""
    context = workbench.context(caller)
    waiting = (p for p in open_papers(context.state) if p.status == "submitted" or p.checkpoint == INTERVIEW)
    paper = need_paper(context, request.id) if request.id else next(waiting, None)
    return paged(_lines(context, paper), request.page) if paper else "No paper is waiting to be marked."


@writing("growth_open_interview", exams.interview, "coach")
def interview_opened(context: Context, reply: exams.PaperView) -> str:
    """Begin or resume a mock interview on the user's weakest capabilities. Returns its questions."""
    return paged(_lines(context, need_paper(context, reply.id)), 1).replace(
        "repeat this call", "call growth_read_paper"
    )


@writing("growth_grade_paper", exams.graded, "coach")
def paper_graded(context: Context, reply: reviews.Reviewed) -> str:
    """Mark a handed-in paper or a finished mock interview. This records the review, so do not also call
    growth_save_assessment. 知识考核 is computed from the marks."""
    return "\n".join(review_result(reply))


def _lines(context: Context, paper: Paper) -> Iterator[str]:
    view = exams.paper_view(context, paper, for_marker=True)
    yield f"# Paper {paper.id}: {view.title} ({paper.status})"
    if paper.is_open and paper.checkpoint == INTERVIEW:
        yield (
            "Ask one question at a time, as an interviewer would, with one follow-up and no hints. Keep the points "
            "to yourself. At the end call growth_grade_paper, with each answer in the user's own words."
        )
    elif paper.status == "draft":
        yield "The user is still writing it: give away no answer or point."
    elif paper.status == "submitted":
        scope = Scope.of_paper(context, paper.checkpoint)
        yield f"Mark each answer 1-5 against its anchors with growth_grade_paper. Computed: {scope.computed()}."
        if phase := scope.project_phase:
            yield f"Also score the project {quoted(phase.project)} by its evidence: {quoted(phase.criteria)}"
    for question in view.questions:
        if not question.voided:
            yield f"## Question {question.id} on {question.capability} {question.capability_name}"
            yield quoted(question.question)
            yield f"Points: {quoted(question.points)}. For 1, 3, 5: {quoted(question.anchors)}"
            yield f"Answer: {quoted(question.answer) if question.answer.strip() else 'none'}"
            if question.score:
                yield f"Marked {question.score}: {quoted(question.feedback)}"
