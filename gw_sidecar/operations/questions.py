"""The inbox: what the coach asked, and the way of each answer back to its conversation."""

import datetime as dt

from gw_sidecar.model import answering, asking
from gw_sidecar.model.answering import (
    BatchAnswers,
    BatchChange,
    BatchDismissal,
    BatchResend,
    DeliveryReport,
    ResendTarget,
)
from gw_sidecar.model.base import Value
from gw_sidecar.model.context import Context
from gw_sidecar.model.inbox import AskedQuestion, Batch, BatchStatus, Obstacle

from .operation import Reply, command, query
from .workbench import Outcome

DELIVERED_SHOWN = 10


class BatchView(Value):
    batch_id: str
    status: BatchStatus
    asked_on: dt.date
    in_chat: bool
    """It was asked in plain text, so a reply in the chat clears it too."""
    questions: list[AskedQuestion]
    obstacle: Obstacle | None
    """Why the answer is held."""
    resend_to: list[ResendTarget]


class InboxView(Reply):
    batches: list[BatchView]
    """Oldest first."""


class BatchReply(Reply, BatchView):
    pass


class Asked(Reply):
    batches: list[Batch]


@query("/questions")
def read_questions(context: Context) -> InboxView:
    """The coach's questions that are pending, answered or held, and the last few that were delivered."""
    batches = context.state.questions.batches
    delivered = [batch.id for batch in batches if batch.status == "delivered"][-DELIVERED_SHOWN:]
    return InboxView(batches=[_view(context, b) for b in batches if b.is_open or b.id in delivered])


@command("/questions/answer", answering.answer)
def answered(outcome: Outcome, request: BatchAnswers) -> BatchReply:
    """Answer every question of a batch. It is stored, then sent to the coach. A different second answer gets 409."""
    return _reply(outcome, request)


@command("/questions/dismiss", answering.dismiss)
def dismissed(outcome: Outcome, request: BatchDismissal) -> BatchReply:
    """Put away a pending batch or a held answer without telling the coach, or bring it back."""
    return _reply(outcome, request)


@command("/questions/resend", answering.resend)
def resent(outcome: Outcome, request: BatchResend) -> BatchReply:
    """Send a held answer again, to the same conversation or to the workbench's own."""
    return _reply(outcome, request)


@command("/host/ask", asking.ask, coach="questions")
def asked(outcome: Outcome, request: asking.Ask) -> Asked:
    """Put questions in the inbox."""
    return Asked(batches=asking.batches_for(outcome, request))


@command("/host/delivery", answering.record_delivery)
def delivery_reported(outcome: Outcome, request: DeliveryReport) -> Reply:
    """Record what a conversation's log shows of an answer."""
    return Reply()


@command("/host/card-closed", answering.close_card)
def card_closed(outcome: Outcome, request: BatchChange) -> Reply:
    """The user closed the host's card without choosing."""
    return Reply()


def waiting_for_user(context: Context) -> int:
    """A damaged inbox must not take the reminder with it."""
    if "questions" in context.state.unusable:
        return 0
    return sum(batch.status in ("pending", "held") for batch in context.state.questions.batches)


def _reply(outcome: Outcome, request: BatchChange) -> BatchReply:
    return BatchReply(**vars(_view(outcome, outcome.state.questions.need(request.batch_id))))


def _view(context: Context, batch: Batch) -> BatchView:
    return BatchView(
        batch_id=batch.id,
        status=batch.status,
        asked_on=context.state.settings.date_at(batch.asked_at, context.zone),
        in_chat=batch.turn is not None,
        questions=batch.questions,
        obstacle=batch.obstacle,
        resend_to=answering.resend_targets(context, batch),
    )
