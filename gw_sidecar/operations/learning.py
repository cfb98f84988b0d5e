"""Learning in the background: its state for the page, and the two ends of a call for the shim."""

import datetime as dt
from typing import Literal

from gw_sidecar.model.base import Change, Value
from gw_sidecar.model.context import Context
from gw_sidecar.model.memory import calls, capture, lessons
from gw_sidecar.model.memory.calls import CallRef
from gw_sidecar.model.memory.capture import LearningSettings
from gw_sidecar.model.memory.keeping import applying
from gw_sidecar.model.memory.lessons import CallEnd
from gw_sidecar.model.memory.prompts import Prompt, prompt_for
from gw_sidecar.model.memory.records import CallOutcome, Purpose

from .operation import Reply, command, query
from .recall import relevant
from .workbench import Outcome

KNOWN_PER_TURN = 5

LearningState = Literal["paused", "working", "spent", "failing", "waiting", "idle"]


class CallView(Value):
    at: dt.datetime
    purpose: Purpose
    outcome: CallOutcome
    tokens: int | None
    """In and out together; null unless the provider reported both."""


class LearningView(Reply):
    state: LearningState
    waiting_turns: int
    daily_calls: int
    calls: list[CallView]
    """Today's, newest first."""
    tokens: int | None
    """Over the calls whose count is known; null if there is none."""
    uncounted_calls: int


class Reserved(Reply):
    prompt: Prompt | None
    """None if the call must not be made."""


@query("/memory/learning")
def read_learning(context: Context) -> LearningView:
    """Whether the coach is learning, and what that has used today."""
    learning = context.state.learning
    made = [
        CallView(at=call.at, purpose=call.purpose, outcome=call.outcome, tokens=call.tokens)
        for call in reversed(learning.calls_on(context.today))
    ]
    counts = [call.tokens for call in made if call.tokens is not None]
    return LearningView(
        state=_state(context),
        waiting_turns=len(learning.queue),
        daily_calls=learning.daily_calls,
        calls=made,
        tokens=sum(counts) if counts else None,
        uncounted_calls=len(made) - len(counts),
    )


def _state(context: Context) -> LearningState:
    learning = context.state.learning
    if learning.paused:
        return "paused"
    if learning.pending:
        return "working"
    if learning.is_spent(context.today):
        return "spent"
    if not any(calls.wanted_calls(context)):
        return "idle"
    return "failing" if learning.calls and learning.calls[-1].went_wrong else "waiting"


@command("/memory/learning", capture.configure)
def learning_set(outcome: Outcome, request: LearningSettings) -> Reply:
    """Pause or resume learning, or set its daily budget. Recall goes on during a pause."""
    return Reply()


@command("/memory/learn", capture.hurry)
def learning_hurried(outcome: Outcome, request: Change) -> Reply:
    """Do what is waiting now. A pause and the budget still hold."""
    return Reply()


@command("/host/learning/reserve", calls.reserve)
def call_reserved(outcome: Outcome, request: CallRef) -> Reserved:
    """Count a call against the budget, and only then hand out its prompt."""
    state, call = outcome.state, outcome.state.learning.pending
    if call is None or outcome.before.learning.pending:
        return Reserved(prompt=None)
    memories = applying(state.memory, call.direction)
    known = {
        memory.id: memory
        for turn in lessons.exchanges_of(state, call)
        for memory in relevant(memories, f"{turn.asked} {turn.said}", KNOWN_PER_TURN)
    }
    return Reserved(prompt=prompt_for(outcome, call, known.values()))


@command("/host/learning/finish", lessons.finish)
def call_finished(outcome: Outcome, request: CallEnd) -> Reply:
    """Store what a call produced, and take its turns off the queue in the same commit."""
    return Reply()
