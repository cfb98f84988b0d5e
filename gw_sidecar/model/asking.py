"""How a question gets into the inbox: through growth_ask, or by ending one of the coach's turns."""

from collections.abc import Iterator
from datetime import timedelta
from typing import Annotated

from pydantic import Field

from .base import Change, Input, Line, Paragraph
from .closing_question import closing_question
from .context import Context
from .hosting import TurnEnd, TurnStart
from .inbox import AskedQuestion, Batch, Inbox
from .matching import digest
from .problems import Problem, Refusal, check_text, problem, refuse_any, repeated
from .state import State

ASK_TOOL = "growth_ask"
MOST_PENDING = 30
_SAME_CALL = timedelta(minutes=10)


class QuestionDraft(Input):
    id: Line
    """Unique in this call, such as "free-days"."""
    question: Paragraph
    """It must make sense days later, without the chat: "Which evenings are you free to study?" """
    options: Annotated[list[Line], Field(max_length=8)] | None = None
    """2-8 choices, such as ["Weekdays", "Weekends"]. Omit for free text. The user can always use their own words."""


class Ask(Change):
    questions: Annotated[list[QuestionDraft], Field(min_length=1, max_length=8)]
    """1-8 questions, answered together."""


def ask(context: Context, request: Ask) -> State:
    """Questions that the conversation already has open are left out, and a repeated call adds nothing."""
    refuse_any(_faults(request))
    inbox = context.state.questions
    fresh = [question for question in _drafted(request) if not _holder(context, question)]
    if not fresh:
        return context.state
    if (pending := sum(batch.status == "pending" for batch in inbox.batches)) >= MOST_PENDING:
        raise Refusal(problem("questions", "inbox_full", count=pending))
    batch = _batch(context, context.session, fresh).but(call=context.call)
    return context.state.but(questions=inbox.putting(batch))


def batches_for(context: Context, request: Ask) -> list[Batch]:
    """Where the request's questions are, once it has been applied."""
    holders = (_holder(context, question) for question in _drafted(request))
    return list({batch.id: batch for batch in holders if batch}.values())


def note_reply(context: Context, start: TurnStart) -> State:
    inbox = context.state.questions
    return context.state.but(questions=_replied(inbox, start.session) if start.text else inbox)


def note_closing_question(context: Context, end: TurnEnd) -> State:
    inbox = context.state.questions
    if end.user_messages:
        # The start of the turn may have gone unreported, or been reported before the question was.
        inbox = _replied(inbox, end.session, before=end.turn)
    # After growth_ask, a question in the text only repeats it.
    if end.reason == "completed" and ASK_TOOL not in end.tools and (text := closing_question(end.answer)):
        question = AskedQuestion(id="reply", question=text)
        seen = any((batch.session, batch.turn) == (end.session, end.turn) for batch in inbox.batches)
        if not seen and not any(_has(batch, question) for batch in inbox.open_in(end.session)):
            inbox = inbox.putting(_batch(context, end.session, [question]).but(turn=end.turn))
    return context.state.but(questions=inbox)


def _replied(inbox: Inbox, session: str, before: float = float("inf")) -> Inbox:
    """Typing in the chat answers what was asked there in plain text, and never what growth_ask asked."""
    asked = (b for b in inbox.open_in(session) if b.status == "pending" and b.turn and b.turn < before)
    return inbox.putting(*(batch.but(status="replied") for batch in asked))


def _holder(context: Context, question: AskedQuestion) -> Batch | None:
    """Some providers number their calls afresh in each turn, so a call's id alone proves nothing."""
    for batch in reversed(context.state.questions.batches):
        again = context.call and batch.call == context.call and context.now - batch.asked_at < _SAME_CALL
        if (batch.is_open or again) and batch.session == context.session and _has(batch, question):
            return batch
    return None


def _has(batch: Batch, question: AskedQuestion) -> bool:
    return any(other.gist == question.gist for other in batch.questions)


def _batch(context: Context, session: str, questions: list[AskedQuestion]) -> Batch:
    # Not a counter, which a restore would wind back: the id is also the proof of delivery in a conversation.
    batch_id = f"Q{digest(session, context.now, questions)}"
    return Batch(id=batch_id, session=session, asked_at=context.now, questions=questions)


def _drafted(request: Ask) -> list[AskedQuestion]:
    return [
        AskedQuestion(id=q.id, question=q.question.strip(), options=[o.strip() for o in q.options or ()])
        for q in request.questions
    ]


def _faults(request: Ask) -> Iterator[Problem]:
    questions = _drafted(request)
    for index, question in enumerate(questions):
        path, earlier = f"questions[{index}]", questions[:index]
        if not question.id.strip():
            yield problem(f"{path}.id", "missing")
        elif any(other.id == question.id for other in earlier):
            yield problem(f"{path}.id", "duplicate", received=question.id)
        yield from check_text(f"{path}.question", question.question, "coach_question")
        if any(other.gist == question.gist for other in earlier):
            yield problem(f"{path}.question", "duplicate", received=question.question)
        if len(question.options) == 1:
            yield problem(f"{path}.options", "too_few", received=1, least=2)
        if "" in question.options:
            yield problem(f"{path}.options[{question.options.index('')}]", "missing")
        for option in filter(None, repeated(question.options)):
            yield problem(f"{path}.options", "duplicate", received=option)
