"""Papers, from opening to marks, and the missed questions that come back."""

import datetime as dt

from gw_sidecar.model.base import Input, Line, Value
from gw_sidecar.model.checkpoints import paper_title
from gw_sidecar.model.context import Context
from gw_sidecar.model.exams import marking, sitting
from gw_sidecar.model.exams.recall import Recall, cards_today, recall
from gw_sidecar.model.exams.records import INTERVIEW, AnsweredPrompt, Paper, PaperStatus
from gw_sidecar.model.problems import NotFound, Refusal, problem
from gw_sidecar.model.rounds import Review

from .operation import Reply, command, query
from .reviews import Reviewed, reviewed_reply
from .workbench import Outcome


class PaperQuery(Input):
    id: Line


class QuestionView(AnsweredPrompt):
    capability_name: str
    anchors: list[str]


class PaperView(Reply):
    id: str
    checkpoint: str
    title: str
    status: PaperStatus
    submitted_on: dt.date | None
    self_marked: bool
    round: str
    questions: list[QuestionView]
    """The marking points are withheld until it is handed in."""


class CardView(Value):
    card: str
    capability_name: str
    question: str
    points: list[str]
    model_answer: str


class Cards(Reply):
    cards: list[CardView]
    """Those left for today."""


class Recalled(Reply):
    due: dt.date
    """When it comes back."""


def paper_view(context: Context, paper: Paper, *, for_marker: bool = False) -> PaperView:
    items = (
        {item.id: item for item in context.model.items}
        if context.model and context.model.key == paper.model
        else {}
    )
    shown = for_marker or paper.submitted_on is not None
    return PaperView(
        **paper.model_dump(
            by_alias=False, include={"id", "checkpoint", "status", "submitted_on", "self_marked", "round"}
        ),
        title=paper_title(context, paper.checkpoint),
        questions=[
            QuestionView(
                **dict(question if shown else question.but(points=[])),
                capability_name=item.name if item else "",
                anchors=item.anchors if item else [],
            )
            for question in paper.questions
            for item in [items.get(question.capability)]
        ],
    )


def _view_of(context: Context, paper_id: str) -> PaperView:
    return paper_view(context, sitting.need_paper(context, paper_id))


def _open_view(context: Context, checkpoint: str) -> PaperView:
    latest = next(paper for paper in reversed(context.state.exams.papers) if paper.checkpoint == checkpoint)
    return paper_view(context, sitting.open_for(context.state, checkpoint) or latest)


def _result(context: Context, paper_id: str) -> Reviewed:
    round_id, history = sitting.need_paper(context, paper_id).round, context.state.assessments.history
    review = next((r for r in history if isinstance(r, Review) and r.id == round_id), None)
    if review is None:
        raise NotFound(problem("id", "round_unknown", received=round_id))
    return reviewed_reply(context, review)


@query("/paper")
def read_paper(context: Context, request: PaperQuery) -> PaperView:
    """One paper with its answers and marks."""
    try:
        return _view_of(context, request.id)
    except Refusal as refusal:
        raise NotFound(*refusal.problems) from None


@command("/paper-open", sitting.open_paper)
def opened(outcome: Outcome, request: sitting.Opening) -> PaperView:
    """Freeze the paper of a quiz or exam that has been reached, or return the one that is open."""
    return _open_view(outcome, request.paper)


@command("/interview", sitting.open_interview, coach="考核")
def interview(outcome: Outcome, request: sitting.Interview) -> PaperView:
    """Freeze a mock interview on the weakest capabilities, or return the one that is open."""
    return _open_view(outcome, INTERVIEW)


@command("/paper-draft", sitting.save_draft)
def draft_saved(outcome: Outcome, request: sitting.Answers) -> Reply:
    """Save answers as they are typed."""
    return Reply()


@command("/paper-submit", sitting.submit)
def submitted(outcome: Outcome, request: sitting.Answers) -> PaperView:
    """Hand a paper in. It stays open until it is marked."""
    return _view_of(outcome, request.id)


@command("/paper-discard", sitting.discard)
def discarded(outcome: Outcome, request: sitting.OnPaper) -> Reply:
    """Give up a paper that has not been marked."""
    return Reply()


@command("/paper-grade", marking.grade, coach="考核")
def graded(outcome: Outcome, request: marking.Grading) -> Reviewed:
    """Mark each answer against the anchors. The marks make the review and its curve points."""
    return _result(outcome, request.id)


@command("/paper-self-mark", marking.self_mark)
def self_marked(outcome: Outcome, request: marking.SelfMarking) -> Reviewed:
    """Check your own answers against the marking points. It is recorded as self-marked, with low confidence."""
    return _result(outcome, request.id)


@command("/paper-void-question", marking.void_question)
def question_voided(outcome: Outcome, request: marking.QuestionVoid) -> PaperView:
    """Take a faulty question out of the score. It stays in the paper."""
    return _view_of(outcome, request.id)


@query("/recall")
def read_cards(context: Context) -> Cards:
    """The missed questions that come back today, three at most."""
    return Cards(
        cards=[
            CardView(
                card=key,
                capability_name=context.capability_names.get(card.capability, ""),
                question=card.question,
                points=card.points,
                model_answer=card.model_answer,
            )
            for key, card in cards_today(context).items()
        ]
    )


@command("/recall", recall)
def recalled(outcome: Outcome, request: Recall) -> Recalled:
    """Say how well a missed question went this time."""
    return Recalled(due=outcome.state.exams.cards[request.card].due)
