"""Which call to the model is due, and the budget that is reserved before it is made."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from itertools import accumulate, takewhile

from ..base import Change
from ..context import Context
from ..hosting import Job
from ..matching import digest
from ..state import State
from .keeping import foremost
from .methods import supporting_reviews
from .records import Call, Learning, Purpose

ENOUGH_TURNS = 4
IDLE = timedelta(seconds=90)
MOST_TURNS_READ = 8
MOST_CHARACTERS_READ = 12_000
ENOUGH_MEMORIES = 3
MOST_MEMORIES_READ = 80
MOST_WORKED_READ = 12
STALE = timedelta(1)
FIRST_WAIT = timedelta(minutes=2)
LONGEST_WAIT = timedelta(hours=4)
KEPT_DAYS = timedelta(7)


class CallRef(Change):
    number: int


def learning_jobs(context: Context) -> Iterator[Job]:
    """One call at a time. Its job keeps its id from when it falls due until it has ended."""
    if call := context.state.learning.pending or due_call(context):
        yield Job(id=f"learn-{call.number}", kind="learn", payload={"number": call.number})


def reserve(context: Context, request: CallRef) -> State:
    """A call that is asked for twice was cut off. It may have been paid for, so it stays counted."""
    state, learning = context.state, context.state.learning
    if learning.pending:
        cut_off = learning.pending.number == request.number
        return state.but(learning=learning.ending("interrupted")) if cut_off else state
    call = due_call(context)
    if call is None or call.number != request.number:
        return state
    recent = [old.but(reads=[]) for old in learning.calls if context.today - old.date < KEPT_DAYS]
    return state.but(learning=learning.but(calls=[*recent, call]))


def due_call(context: Context) -> Call | None:
    learning = context.state.learning
    if learning.paused or learning.is_spent(context.today):
        return None
    return next((call for call, due in wanted_calls(context) if due <= context.now), None)


def wanted_calls(context: Context) -> Iterator[tuple[Call, datetime]]:
    """All the work there is, most urgent first, each with the time from which it may be done."""
    learning = context.state.learning
    for wanted in (_distilling(context), _method(context), _summarising(context)):
        if wanted:
            call, since, wait = wanted
            # What a hurried distillation stores is newer than the request, and is hurried too.
            grace = IDLE * (call.purpose != "distil")
            hurried = learning.hurried_at and since <= learning.hurried_at + grace
            settled = learning.retracted_at + IDLE if learning.retracted_at else since
            due = context.now if hurried else max(since + wait, settled)
            yield call, max(due, _retry_at(learning, call.purpose) or due)


Wanted = tuple[Call, datetime, timedelta] | None
"""A call, the time of the newest thing that it would read, and how long to wait for more."""


def _distilling(context: Context) -> Wanted:
    queue = context.state.learning.queue
    if not queue:
        return None
    batch = list(takewhile(lambda turn: turn.direction == queue[0].direction, queue[:MOST_TURNS_READ]))
    sizes = accumulate(len(turn.said) + len(turn.asked) + len(turn.answer) for turn in batch)
    keys = [turn.key for turn, size in zip(batch, sizes, strict=True) if size <= MOST_CHARACTERS_READ]
    call = _call(context, "distil", keys or [queue[0].key]).but(direction=queue[0].direction)
    return call, queue[-1].at, IDLE * (len(queue) < ENOUGH_TURNS)


def _method(context: Context) -> Wanted:
    state = context.state
    worked = [m for m in foremost(state.memory, state.profile.direction) if m.kind == "worked"]
    worked = worked[:MOST_WORKED_READ]
    if not worked or not (reviews := supporting_reviews(context)):
        return None
    subject = digest(reviews[-1].at.timestamp(), *sorted((memory.id, memory.text) for memory in worked))
    if subject == state.methods.considered:
        return None
    call = _call(context, "method", [memory.id for memory in worked])
    since = max(reviews[-1].at, *(memory.at for memory in worked))
    return call.but(reviews=[review.id for review in reviews], subject=subject), since, IDLE


def _summarising(context: Context) -> Wanted:
    document, direction = context.state.memory, context.state.profile.direction
    memories = foremost(document, direction)[:MOST_MEMORIES_READ]
    last = document.digests.get(direction)
    unread = [memory for memory in memories if last is None or memory.id not in last.read]
    if len(memories) < ENOUGH_MEMORIES or not unread:
        return None
    call = _call(context, "summarise", [memory.id for memory in memories])
    return call, max(memory.at for memory in unread), IDLE if len(unread) >= ENOUGH_MEMORIES else STALE


def _call(context: Context, purpose: Purpose, reads: list[str]) -> Call:
    return Call(
        number=context.state.learning.next_number,
        purpose=purpose,
        date=context.today,
        at=context.now,
        direction=context.state.profile.direction,
        reads=reads,
    )


def _retry_at(learning: Learning, purpose: Purpose) -> datetime | None:
    """Each failure in a row doubles the wait, so that a broken key does not use up the day's budget at once."""
    calls = (call for call in reversed(learning.calls) if call.purpose == purpose)
    failures = list(takewhile(lambda call: call.went_wrong, calls))
    if not failures or (learning.hurried_at and learning.hurried_at > failures[0].at):
        return None
    return failures[0].at + min(FIRST_WAIT * 2 ** min(len(failures) - 1, 10), LONGEST_WAIT)
