"""Taking a paper. It is frozen when opened, and what was typed is stored before anyone marks it."""

from typing import Annotated

from pydantic import Field

from ..base import Change, CoachChange, Line
from ..checkpoints import Checkpoint, due_checkpoints
from ..context import Context
from ..problems import Conflict, Refusal, problem, refuse_any
from ..reviewing import reached
from ..state import State
from .drawing import draw, planned_prompt
from .records import INTERVIEW, AnsweredPrompt, Paper, Prompt

Answer = Annotated[str, Field(max_length=10_000)]
_DRAFT_KEYS = {"week": "节点", "phase": "阶段"}


class Opening(Change):
    paper: Line
    """Such as week-2 or phase-1."""


class Interview(CoachChange):
    pass


class OnPaper(Change):
    id: Line
    """A paper's id, such as X1."""


class Answers(OnPaper):
    answers: dict[Line, Answer] = Field(default_factory=dict)
    """By question id. Other answers stay."""


def open_papers(state: State) -> list[Paper]:
    """Those of the current plan that are being written or wait to be marked."""
    return [paper for paper in state.exams.papers if is_current(state, paper)]


def is_current(state: State, paper: Paper) -> bool:
    return paper.is_open and (paper.plan, paper.model) == (state.plan.id, state.profile.model_key)


def open_for(state: State, checkpoint: str) -> Paper | None:
    return next((paper for paper in open_papers(state) if paper.checkpoint == checkpoint), None)


def need_paper(context: Context, paper_id: str) -> Paper:
    if paper := next((paper for paper in context.state.exams.papers if paper.id == paper_id), None):
        return paper
    allowed = [paper.id for paper in open_papers(context.state)]
    raise Refusal(problem("id", "paper_unknown", received=paper_id, allowed=allowed))


def open_paper(context: Context, request: Opening) -> State:
    context.need_calendar()
    checkpoint = reached(context, request.paper)
    if checkpoint is None:
        allowed = [due.paper for due in due_checkpoints(context)]
        raise Refusal(problem("paper", "paper_not_reached", received=request.paper, allowed=allowed))
    if open_for(context.state, checkpoint.paper):
        return context.state
    return _resumed(context, checkpoint) or _frozen(context, checkpoint.paper, draw(context, checkpoint), [])


def open_interview(context: Context, _: Interview) -> State:
    context.need_calendar()
    return (
        context.state
        if open_for(context.state, INTERVIEW)
        else _frozen(context, INTERVIEW, draw(context, None), [])
    )


def _resumed(context: Context, checkpoint: Checkpoint) -> State | None:
    """A draft from the Node edition becomes a paper with the questions that it answers."""
    assessments, key = context.state.assessments, f"{_DRAFT_KEYS[checkpoint.kind]}-{checkpoint.number}"
    answers = assessments.drafts[key].answers if key in assessments.drafts else {}
    begun = [own for own in context.state.plan.self_check if own.id in answers]
    # Only a migrated plan has no date of creation. A later one has other questions under the same ids.
    if context.state.plan.created_on or not begun or len(begun) < len(answers):
        return None
    prompts, drawn = list(map(planned_prompt, begun)), draw(context, checkpoint)
    prompts += [new for new in drawn if all(new.key != old.key for old in prompts)][
        : max(len(drawn) - len(begun), 0)
    ]
    state = _frozen(context, checkpoint.paper, prompts, [answers[own.id] for own in begun])
    return state.but(
        assessments=assessments.but(drafts={k: v for k, v in assessments.drafts.items() if k != key})
    )


def _frozen(context: Context, checkpoint: str, prompts: list[Prompt], answers: list[str]) -> State:
    state, typed = context.state, iter(answers)
    paper = Paper(
        id=f"X{len(state.exams.papers) + 1}",
        plan=state.plan.id,
        model=state.profile.model_key,
        checkpoint=checkpoint,
        opened_at=context.now,
        questions=[
            AnsweredPrompt(**dict(p), id=str(n), answer=next(typed, "")) for n, p in enumerate(prompts, 1)
        ],
    )
    return state.but(exams=state.exams.with_paper(paper))


def save_draft(context: Context, request: Answers) -> State:
    return context.state.but(exams=context.state.exams.with_paper(_answered(context, request)))


def submit(context: Context, request: Answers) -> State:
    paper = _answered(context, request)
    if not any(question.answer.strip() for question in paper.counting()):
        raise Refusal(problem("answers", "answer_needed"))
    if paper.status == "draft":
        paper = paper.but(status="submitted", submitted_on=context.today)
    return context.state.but(exams=context.state.exams.with_paper(paper))


def _answered(context: Context, request: Answers) -> Paper:
    old = need_paper(context, request.id)
    ids = [question.id for question in old.questions]
    refuse_any(
        problem("answers", "one_of", received=key, allowed=ids) for key in request.answers if key not in ids
    )
    paper = old.but(questions=[q.but(answer=request.answers.get(q.id, q.answer)) for q in old.questions])
    if old.status == "discarded" or (old.status != "draft" and paper != old):
        raise Conflict(problem("id", "paper_closed"))
    return paper


def discard(context: Context, request: OnPaper) -> State:
    """Its answers stay readable, and its checkpoint can be opened afresh."""
    paper = need_paper(context, request.id)
    if paper.status == "graded":
        raise Conflict(problem("id", "paper_graded", round=paper.round))
    return context.state.but(exams=context.state.exams.with_paper(paper.but(status="discarded")))
