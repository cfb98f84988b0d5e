"""An answer is committed first. Its delivery is a job, which lasts until the host reports what became of it."""

import json
from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field

from .base import Change, Input, Line
from .context import Context
from .hosting import Job
from .inbox import Batch, Obstacle
from .matching import digest
from .problems import Conflict, Problem, problem, refuse_any, repeated
from .state import State

ResendTarget = Literal["same", "coach"]
"""The conversation that it was for, or the workbench's own, which is made anew if it is missing."""

_CARD_QUESTION = 200
_CARD_OPTIONS = 4


class GivenAnswer(Input):
    id: Line
    text: Annotated[str, Field(max_length=10_000)]
    """One of the options, or the user's own words."""


class BatchChange(Change):
    batch_id: Line


class BatchAnswers(BatchChange):
    answers: Annotated[list[GivenAnswer], Field(max_length=50)]


class BatchDismissal(BatchChange):
    dismissed: bool = True
    """False brings it back."""


class BatchResend(BatchChange):
    to: ResendTarget


class DeliveryReport(BatchChange):
    attempt: int
    outcome: Literal["addressed", "delivered"] | Obstacle
    session: Line
    """`addressed` names the workbench's conversation, before anything is sent to it."""


def answer(context: Context, request: BatchAnswers) -> State:
    """The same answers may come twice. Different ones, as from a second window, are a conflict."""
    batch = context.state.questions.need(request.batch_id)
    texts = {given.id: given.text.strip() for given in request.answers}
    if batch.status != "pending":
        if batch.attempt and texts == {question.id: question.answer for question in batch.questions}:
            return context.state
        raise Conflict(problem("batchId", "batch_answered" if batch.attempt else "batch_closed"))
    refuse_any(_faults(batch, request))
    questions = [question.but(answer=texts[question.id]) for question in batch.questions]
    return _put(context, _released(context, batch.but(questions=questions)))


def dismiss(context: Context, request: BatchDismissal) -> State:
    """The coach is told nothing. An answer that is on its way can no longer be called back."""
    batch = context.state.questions.need(request.batch_id)
    if request.dismissed == (batch.status == "dismissed"):
        return context.state
    if not request.dismissed:
        return _put(context, batch.but(status="held" if batch.attempt else "pending"))
    if batch.status not in ("pending", "held"):
        raise Conflict(problem("batchId", "batch_answered" if batch.attempt else "batch_closed"))
    return _put(context, batch.but(status="dismissed"))


def resend_targets(context: Context, batch: Batch) -> list[ResendTarget]:
    if batch.status != "held":
        return []
    elsewhere = batch.obstacle != "gone" and batch.session != context.state.settings.coach_session
    return ["same", "coach"] if elsewhere else ["coach"]


def resend(context: Context, request: BatchResend) -> State:
    batch = context.state.questions.need(request.batch_id)
    if batch.status != "held":
        raise Conflict(problem("batchId", "batch_not_held"))
    return _put(context, _released(context, batch if request.to == "same" else batch.but(session="")))


def record_delivery(context: Context, report: DeliveryReport) -> State:
    batch = context.state.questions.find(report.batch_id)
    if batch is None or (batch.status, batch.attempt) != ("answered", report.attempt):
        return context.state
    if report.outcome == "addressed":
        return _put(context, batch.but(session=batch.session or report.session))
    if report.outcome == "delivered":
        return _put(context, batch.but(status="delivered"))
    return _put(context, batch.but(status="held", obstacle=report.outcome))


def close_card(context: Context, request: BatchChange) -> State:
    """Closing the host's card answers nothing: the question stays in the inbox."""
    batch = context.state.questions.find(request.batch_id)
    return _put(context, batch.but(card_closed=True)) if batch else context.state


def question_jobs(context: Context) -> Iterator[Job]:
    """One of each kind for a conversation at a time, so that answers arrive in the order they were given."""
    batches = context.state.questions.batches
    answered = sorted((b for b in batches if b.status == "answered"), key=_since, reverse=True)
    yield from (_delivery(context, first) for first in {batch.session: batch for batch in answered}.values())
    yield from map(_card, {batch.session: batch for batch in reversed(batches) if _fits_card(batch)}.values())


def _delivery(context: Context, batch: Batch) -> Job:
    asked_on = context.state.settings.date_at(batch.asked_at, context.zone)
    # A restore can reopen a batch whose earlier answer is in the conversation's log.
    message = f"growth-answer-{batch.id}-{digest([question.answer for question in batch.questions])}"
    lines = [f"The user answered your questions (batch {batch.id}, asked on {asked_on})."]
    for question in batch.questions:
        lines += [f"Question {_quoted(question.id)}: {_quoted(question.question)}"]
        lines += [f"Answer: {_quoted(question.answer)}"]
    return Job(
        id=f"answer:{batch.id}:{batch.attempt}:{batch.session}",
        kind="deliver-answer",
        payload={
            "batchId": batch.id,
            "messageId": message,
            "attempt": batch.attempt,
            "session": batch.session,
            "since": _since(batch),
            "text": "\n".join(lines),
        },
    )


def _fits_card(batch: Batch) -> bool:
    """The host's card takes the place of the chat's input, which only one short choice is worth."""
    if batch.status != "pending" or batch.card_closed or len(batch.questions) != 1:
        return False
    [question] = batch.questions
    return 0 < len(question.options) <= _CARD_OPTIONS and len(question.question) <= _CARD_QUESTION


def _card(batch: Batch) -> Job:
    question = batch.questions[0].model_dump(include={"id", "question", "options"})
    payload = {"batchId": batch.id, "session": batch.session, **question}
    return Job(id=f"card:{batch.id}", kind="show-choice", payload=payload)


def _since(batch: Batch) -> int:
    """In milliseconds, as the host times its events."""
    return int((batch.released_at or batch.asked_at).timestamp() * 1000)


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def _released(context: Context, batch: Batch) -> Batch:
    return batch.but(status="answered", obstacle=None, released_at=context.now, attempt=batch.attempt + 1)


def _put(context: Context, batch: Batch) -> State:
    return context.state.but(questions=context.state.questions.putting(batch))


def _faults(batch: Batch, request: BatchAnswers) -> Iterator[Problem]:
    asked, given = [question.id for question in batch.questions], [one.id for one in request.answers]
    for index, one in enumerate(request.answers):
        if one.id not in asked:
            yield problem(f"answers[{index}].id", "one_of", received=one.id, allowed=asked)
        elif not one.text.strip():
            yield problem(f"answers[{index}].text", "answer_blank")
    for name in repeated(given):
        yield problem("answers", "duplicate", received=name)
    if missing := [name for name in asked if name not in given]:
        yield problem("answers", "answers_lacking", ids=missing)
