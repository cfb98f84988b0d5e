"""What the model answered: read strictly, checked against what it was shown, and only then stored."""

from collections.abc import Callable
from typing import Annotated, Literal

from pydantic import Field, StringConstraints, ValidationError

from ..base import Line, Paragraph, Value
from ..context import Context
from ..state import State
from ..terms import bare
from .calls import CallRef
from .keeping import adding, applying, removing
from .likeness import repeats, was_forgotten
from .methods import MOST_METHODS, check_wording, putting, revisable, revised
from .records import (
    MOST_MEMORIES,
    Call,
    Digest,
    Exchange,
    Kind,
    Memory,
    Method,
    Purpose,
    Source,
    Summary,
    Version,
)

MOST_MISREADS = 3
"""After so many, a turn is given up, or it would hold up the queue for good."""
MOST_KEYWORDS = 12
SHORTEST_QUOTE = 5
"""Bytes: two Chinese characters or an English word. Less would be found in almost any message."""

Sentences = Annotated[str, StringConstraints(strip_whitespace=True, min_length=2, max_length=600)]


class CallEnd(CallRef):
    output: str | None = None
    """None if the call failed."""
    input_tokens: int | None = None
    output_tokens: int | None = None


class _Found(Value):
    kind: Kind
    text: Sentences
    quote: Paragraph
    scope: Literal["person", "direction"] = "person"
    keywords: list[Line] = Field(default_factory=list)
    replaces: str | None = None


class _Distilled(Value):
    memories: list[_Found] = Field(max_length=24)


class _Summary(Value):
    topic: Line = ""
    text: Sentences
    memories: list[str]


class _Summarised(Value):
    portrait: _Summary
    topics: list[_Summary] = Field(max_length=12)


class _WriteUp(Value):
    revises: str | None = None
    title: Line
    when: Line
    steps: Paragraph
    memories: list[str]


class _WrittenUp(Value):
    method: _WriteUp | None


class _Malformed(Exception):
    """The output has the right form, and does not rest on what the call was shown."""


def finish(context: Context, request: CallEnd) -> State:
    """A report on any call but the one under way changes nothing, so it can be repeated."""
    state, call = context.state, context.state.learning.pending
    if call is None or call.number != request.number:
        return state
    outcome: Literal["failed", "stored", "malformed"] = "failed"
    if (output := request.output) is not None:
        try:
            # Models often put a code fence or a sentence around their JSON.
            state = _READERS[call.purpose](context, call, output[output.find("{") : output.rfind("}") + 1])
            outcome = "stored"
        except (ValidationError, _Malformed):
            state, outcome = _misread(state, call), "malformed"
    tokens = {"input_tokens": request.input_tokens, "output_tokens": request.output_tokens}
    return state.but(learning=state.learning.ending(outcome, **tokens))


def exchanges_of(state: State, call: Call) -> list[Exchange]:
    return [turn for turn in state.learning.queue if turn.key in call.reads]


def _misread(state: State, call: Call) -> State:
    queue = [turn.but(misreads=turn.misreads + (turn.key in call.reads)) for turn in state.learning.queue]
    return state.but(learning=state.learning.but(queue=[t for t in queue if t.misreads < MOST_MISREADS]))


def _distilled(context: Context, call: Call, output: str) -> State:
    state, turns = context.state, exchanges_of(context.state, call)
    for found in _Distilled.model_validate_json(output).memories:
        # A memory must rest on the user's own words, never on the coach's or a web page's.
        quote = bare(found.quote)
        turn = next((turn for turn in reversed(turns) if quote in bare(turn.said)), None)
        if turn and len(quote.encode()) >= SHORTEST_QUOTE:
            memory = Memory(
                id="",
                kind=found.kind,
                text=found.text,
                at=context.now,
                direction=turn.direction if found.scope == "direction" else "",
                source=Source(session=turn.session, turn=turn.turn, at=turn.at, excerpt=found.quote),
                keywords=found.keywords[:MOST_KEYWORDS],
            )
            state = _learning(state, memory, call.direction, found.replaces or "")
    waiting = [turn for turn in state.learning.queue if turn.key not in call.reads]
    return state.but(learning=state.learning.but(queue=waiting))


def _learning(state: State, memory: Memory, direction: str, replaces: str) -> State:
    known = applying(state.memory, direction)
    if (
        len(state.memory.memories) >= MOST_MEMORIES
        or was_forgotten(memory, state.memory.forgotten)
        or repeats(memory.text, (text for old in known.values() for text in (old.text, *old.earlier)))
    ):
        return state
    if old := known.get(replaces):
        # A guess gives way to a newer guess. What the user confirmed gives way only to the user.
        if old.confirmed:
            memory = memory.but(disputes=old.id)
        else:
            state, memory = removing(state, {old.id}), memory.but(disputes=old.disputes)
    return state.but(memory=adding(state.memory, memory))


def _summarised(context: Context, call: Call, output: str) -> State:
    written, document = _Summarised.model_validate_json(output), context.state.memory
    portrait, *topics = (
        Summary(topic=summary.topic, text=summary.text, memories=_cited(call, summary.memories))
        for summary in (written.portrait, *written.topics)
    )
    digest = Digest(at=context.now, read=call.reads, portrait=portrait, topics=topics)
    return context.state.but(memory=document.but(digests={**document.digests, call.direction: digest}))


def _written_up(context: Context, call: Call, output: str) -> State:
    document = context.state.methods.but(considered=call.subject)
    if written := _WrittenUp.model_validate_json(output).method:
        if any(check_wording(written.title, written.when, written.steps)):
            raise _Malformed
        version = Version(
            number=1,
            at=context.now,
            author="coach",
            title=written.title,
            when=written.when,
            steps=written.steps,
            reviews=call.reviews,
            memories=_cited(call, written.memories),
        )
        standing = (method for method in document.methods if method.status != "withdrawn")
        old = next(
            (m for m in standing if m.id == written.revises or repeats(written.title, [m.current.title])),
            None,
        )
        if old and revisable(old):
            document = putting(document, revised(old, version))
        elif not old and len(document.methods) < MOST_METHODS:
            number = document.issued + 1
            document = putting(document.but(issued=number), Method(id=f"S{number}", versions=[version]))
    return context.state.but(methods=document)


def _cited(call: Call, ids: list[str]) -> list[str]:
    if not ids or not set(ids) <= set(call.reads):
        raise _Malformed
    return list(dict.fromkeys(ids))


_READERS: dict[Purpose, Callable[[Context, Call, str], State]] = {
    "distil": _distilled,
    "summarise": _summarised,
    "method": _written_up,
}
