"""The user's hand on the memories: write, confirm, correct, forget and clear."""

import re
from collections.abc import Set
from functools import partial

from ..base import Change, Line, Paragraph
from ..context import Context
from ..memo import memoised
from ..problems import Conflict, NotFound, Refusal, check_text, problem, refuse_any
from ..state import State
from .likeness import traces_of
from .methods import revisable
from .records import MOST_MEMORIES, Kind, Memories, Memory, Method


class Note(Change):
    text: Paragraph
    kind: Kind = "note"
    this_direction: bool = False
    """Keep it with the current direction. By default it follows the person."""


class MemoryRef(Change):
    id: Line


class Correction(MemoryRef):
    text: Paragraph | None = None
    kind: Kind | None = None
    this_direction: bool | None = None
    was: Paragraph | None = None
    """The text that was being edited. If it has changed since, the answer is 409."""


@memoised
def by_id(document: Memories) -> dict[str, Memory]:
    return {memory.id: memory for memory in document.memories}


@memoised
def applying(document: Memories, direction: str) -> dict[str, Memory]:
    """The general memories and those of one direction, oldest first."""
    return {memory.id: memory for memory in document.memories if memory.applies_to(direction)}


@memoised
def foremost(document: Memories, direction: str) -> list[Memory]:
    """What matters whatever the subject: constraints first, then what is confirmed, then the newest."""
    newest_first = reversed(applying(document, direction).values())
    return sorted(newest_first, key=lambda memory: (memory.kind != "constraint", not memory.confirmed))


def need_memory(context: Context, memory_id: str) -> Memory:
    if memory := by_id(context.state.memory).get(memory_id):
        return memory
    raise NotFound(problem("id", "memory_unknown", received=memory_id))


def adding(document: Memories, memory: Memory) -> Memories:
    number = document.issued + 1
    return document.but(memories=[*document.memories, memory.but(id=f"M{number}")], issued=number)


def write_note(context: Context, request: Note) -> State:
    refuse_any(check_text("text", request.text, "memory"))
    state, direction = context.state, context.state.profile.direction
    note = Memory(
        id="",
        kind=request.kind,
        text=request.text.strip(),
        at=context.now,
        confirmed=True,
        direction=direction if request.this_direction else "",
    )
    for known in state.memory.memories:
        if known.text == note.text and known.applies_to(note.direction):
            return _confirming(context, known)
    if len(state.memory.memories) >= MOST_MEMORIES:
        raise Refusal(problem("", "memory_full", most=MOST_MEMORIES))
    return state.but(memory=adding(state.memory, note))


def confirm(context: Context, request: MemoryRef) -> State:
    return _confirming(context, need_memory(context, request.id))


def correct(context: Context, request: Correction) -> State:
    state, memory = context.state, need_memory(context, request.id)
    if request.was not in (None, memory.text):
        raise Conflict(problem("was", "memory_changed"))
    text = memory.text if request.text is None else request.text.strip()
    refuse_any(check_text("text", text, "memory"))
    changed = memory.but(kind=request.kind or memory.kind)
    if request.this_direction is not None:
        changed = changed.but(
            direction=(memory.direction or state.profile.direction) * request.this_direction
        )
    if text != memory.text:
        changed = changed.but(text=text, at=context.now, keywords=[], earlier=[*memory.earlier, memory.text])
        # The new words may not contradict the confirmed memory at all, so it stays.
        changed = changed.but(disputes="")
    if (changed.text, changed.direction) != (memory.text, memory.direction):
        state = _retracting(context, {memory.id})
    return _confirming(context.on(state), changed)


def forget(context: Context, request: MemoryRef) -> State:
    """With its copies under other directions, and the methods that a model alone wrote from it."""
    text = need_memory(context, request.id).text
    gone = [memory for memory in context.state.memory.memories if memory.text == text]
    ids = {memory.id for memory in gone}
    state = _blanking(removing(_retracting(context, ids), ids), gone)
    traces = (trace for memory in gone for trace in traces_of(memory))
    methods = [
        method
        for method in state.methods.methods
        if not _rests_on(method, ids) or any(version.author == "user" for version in method.versions)
    ]
    return state.but(
        memory=state.memory.but(forgotten=[*state.memory.forgotten, *traces]),
        methods=state.methods.but(methods=methods),
    )


def _blanking(state: State, gone: list[Memory]) -> State:
    """The same words may stand in the quote behind another memory, or in a turn that is still waiting."""
    quotes = (memory.source.excerpt for memory in gone if memory.source)
    wordings = sorted({gone[0].text, *quotes}, key=len, reverse=True)
    blank = partial(re.compile("|".join(map(re.escape, wordings)), re.IGNORECASE).sub, "…")
    memories = [
        memory.but(source=memory.source.but(excerpt=excerpt))
        if memory.source and (excerpt := blank(memory.source.excerpt)) != memory.source.excerpt
        else memory
        for memory in state.memory.memories
    ]
    queue = [
        turn.but(said=blank(turn.said), asked=blank(turn.asked), answer=blank(turn.answer))
        for turn in state.learning.queue
    ]
    return state.but(memory=state.memory.but(memories=memories), learning=state.learning.but(queue=queue))


def clear(context: Context, _: Change) -> State:
    """The counters stay, as do the day's calls and the traces of what was forgotten one by one."""
    state = _retracting(context, set())
    return state.but(
        memory=state.memory.but(memories=[], digests={}),
        methods=state.methods.but(methods=[]),
        learning=state.learning.but(queue=[]),
    )


def removing(state: State, ids: Set[str]) -> State:
    state = _withdrawing(state, ids)
    kept = [m.but(disputes="") if m.disputes in ids else m for m in state.memory.memories if m.id not in ids]
    return state.but(memory=state.memory.but(memories=kept))


def _confirming(context: Context, memory: Memory) -> State:
    state = context.state
    if memory.disputes in by_id(state.memory):
        state = removing(_retracting(context, {memory.disputes}), {memory.disputes})
    confirmed = memory.but(confirmed=True, disputes="")
    memories = [confirmed if known.id == memory.id else known for known in state.memory.memories]
    return state.but(memory=state.memory.but(memories=memories))


def _retracting(context: Context, ids: Set[str]) -> State:
    """The user's word also stops a call under way, which may have read the old text."""
    learning = context.state.learning.ending("discarded").but(retracted_at=context.now, hurried_at=None)
    return _withdrawing(context.state, ids).but(learning=learning)


def _withdrawing(state: State, ids: Set[str]) -> State:
    """Takes back whatever a model wrote from these memories."""
    digests = {key: digest for key, digest in state.memory.digests.items() if ids.isdisjoint(digest.read)}
    methods = [
        method.but(status="withdrawn") if revisable(method) and _rests_on(method, ids) else method
        for method in state.methods.methods
    ]
    return state.but(memory=state.memory.but(digests=digests), methods=state.methods.but(methods=methods))


def _rests_on(method: Method, ids: Set[str]) -> bool:
    """Any version counts, since the model had the last one before it when it wrote the next."""
    return any(not ids.isdisjoint(version.memories) for version in method.versions)
