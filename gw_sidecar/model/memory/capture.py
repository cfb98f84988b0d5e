"""Queueing the turns of a coach conversation, and the user's say over learning."""

from datetime import datetime
from typing import Annotated

from pydantic import Field

from ..base import Change
from ..context import Context
from ..hosting import TurnEnd
from ..inbox import AskedQuestion
from ..state import State
from ..terms import both_ends
from .records import Exchange, Heard

RECALL_TOOL = "growth_recall"
MOST_QUEUED = 200
KEPT_CONVERSATIONS = 200
MOST_DAILY_CALLS = 200
LONGEST_SAID = 4000
LONGEST_ANSWER = 600


class LearningSettings(Change):
    paused: bool | None = None
    daily_calls: Annotated[int, Field(ge=0, le=MOST_DAILY_CALLS)] | None = None


def queue_turn(context: Context, turn: TurnEnd) -> State:
    """A turn that ends during a pause is only counted, so that it is not learned later either."""
    state, learning = context.state, context.state.learning
    last = learning.heard.get(turn.session)
    if last and turn.turn <= last.turn:
        return state
    others = [item for item in learning.heard.items() if item[0] != turn.session][1 - KEPT_CONVERSATIONS :]
    recalled_at = (last.recalled_at if last else None) or (context.now if RECALL_TOOL in turn.tools else None)
    heard = Heard(turn=turn.turn, at=context.now, recalled_at=recalled_at)
    learning = learning.but(heard={**dict(others), turn.session: heard})

    answered = _answered(state, turn.session, last.at if last else None)
    said = "\n".join([*(question.answer for question in answered), *turn.user_messages]).strip()
    if said and not learning.paused:
        exchange = Exchange(
            session=turn.session,
            turn=turn.turn,
            at=context.now,
            direction=state.profile.direction,
            said=both_ends(said, LONGEST_SAID),
            asked=both_ends("\n".join(question.question for question in answered), LONGEST_ANSWER),
            answer=both_ends(turn.answer, LONGEST_ANSWER),
        )
        learning = learning.but(queue=[*learning.queue, exchange][-MOST_QUEUED:])
    return state.but(learning=learning)


def configure(context: Context, request: LearningSettings) -> State:
    learning = context.state.learning.but(**request.given("paused", "daily_calls"))
    return context.state.but(learning=learning.ending("discarded") if learning.paused else learning)


def hurry(context: Context, _: Change) -> State:
    return context.state.but(learning=context.state.learning.but(hurried_at=context.now))


def _answered(state: State, session: str, since: datetime | None) -> list[AskedQuestion]:
    """An answer to the coach's question is the user's word too, though it is not typed in the chat."""
    return [
        question
        for batch in state.questions.batches
        if batch.session == session and batch.released_at and (since is None or batch.released_at > since)
        for question in batch.questions
        if question.answer
    ]
