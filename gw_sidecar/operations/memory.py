"""Browsing the coach's memory, and putting it right."""

import datetime as dt

from pydantic import Field
from pydantic_core import to_json

from gw_sidecar.model.base import Change, Input, Line, Paragraph, Value
from gw_sidecar.model.context import Context
from gw_sidecar.model.memory import keeping
from gw_sidecar.model.memory.keeping import Correction, MemoryRef, Note, applying, by_id, need_memory
from gw_sidecar.model.memory.records import Kind, Memory, Summary

from .operation import File, Reply, command, query
from .recall import kept_elsewhere, matching
from .workbench import Outcome

PAGE = 50


class MemoryQuery(Input):
    q: Paragraph = ""
    """Words or a sentence. The 50 best matches come back, best first."""
    unconfirmed: bool = False
    elsewhere: bool = False
    """Those kept with other directions, instead of those that apply now."""
    offset: int = Field(0, ge=0)
    limit: int = Field(PAGE, ge=1, le=PAGE)


class MemoryView(Value):
    id: str
    text: str
    kind: Kind
    confirmed: bool
    general: bool
    """It follows the person rather than one direction."""
    own: bool
    """The user wrote it."""
    at: dt.datetime
    disputes: str
    """The text of the confirmed memory that confirming this one would replace."""


class MemoryList(Reply):
    memories: list[MemoryView]
    """Newest first, unless searched."""
    total: int
    next_offset: int | None


class MemorySaved(Reply):
    memory: MemoryView | None
    """None if a repeated request finds it forgotten since."""


class SourceQuery(Input):
    id: Line


class MemorySource(Reply):
    excerpt: str | None
    said_at: dt.datetime | None
    session: str | None
    earlier: list[str]
    """Its wordings before it was corrected."""


class SummaryView(Value):
    topic: str
    text: str
    memories: list[MemoryView]


class MemoryOverview(Reply):
    portrait: SummaryView | None
    topics: list[SummaryView]
    count: int
    unconfirmed: int
    elsewhere: int


def memory_view(context: Context, memory: Memory) -> MemoryView:
    disputed = by_id(context.state.memory).get(memory.disputes) if memory.disputes else None
    return MemoryView(
        id=memory.id,
        text=memory.text,
        kind=memory.kind,
        confirmed=memory.confirmed,
        general=not memory.direction,
        own=memory.source is None,
        at=memory.at,
        disputes=disputed.text if disputed else "",
    )


def memory_views(context: Context, ids: list[str]) -> list[MemoryView]:
    known = by_id(context.state.memory)
    return [memory_view(context, known[key]) for key in ids if key in known]


@query("/memory")
def read_memories(context: Context, request: MemoryQuery) -> MemoryList:
    """What the coach remembers: general memories and those of the current direction."""
    choose = kept_elsewhere if request.elsewhere else applying
    memories = choose(context.state.memory, context.state.profile.direction)
    found = (
        matching(memories, request.q, PAGE, elsewhere=request.elsewhere)
        if request.q.strip()
        else list(reversed(memories.values()))
    )
    if request.unconfirmed:
        found = [memory for memory in found if not memory.confirmed]
    end = request.offset + request.limit
    page = [memory_view(context, memory) for memory in found[request.offset : end]]
    return MemoryList(memories=page, total=len(found), next_offset=end if end < len(found) else None)


@query("/memory/overview")
def read_overview(context: Context) -> MemoryOverview:
    """The portrait and the summary of each topic, with the memories that they rest on."""
    document, direction = context.state.memory, context.state.profile.direction
    digest, memories = document.digests.get(direction), applying(document, direction)

    def view(summary: Summary) -> SummaryView:
        return SummaryView(
            topic=summary.topic, text=summary.text, memories=memory_views(context, summary.memories)
        )

    return MemoryOverview(
        portrait=view(digest.portrait) if digest else None,
        topics=list(map(view, digest.topics)) if digest else [],
        count=len(memories),
        unconfirmed=sum(not memory.confirmed for memory in memories.values()),
        elsewhere=len(document.memories) - len(memories),
    )


@query("/memory/source")
def read_source(context: Context, request: SourceQuery) -> MemorySource:
    """The user's words that a memory was distilled from. A note has none."""
    memory = need_memory(context, request.id)
    source = memory.source
    return MemorySource(
        excerpt=source.excerpt if source else None,
        said_at=source.at if source else None,
        session=source.session if source else None,
        earlier=memory.earlier,
    )


@query("/memory/export")
def export_memory(context: Context) -> File:
    """Every memory, summary and study method as JSON, with sources and versions."""
    state = context.state
    data = {
        "exported": context.today,
        "memories": state.memory.memories,
        "summaries": state.memory.digests,
        "methods": state.methods.methods,
    }
    return File(to_json(data, indent=2), "application/json; charset=utf-8", "memory.json")


@command("/memory", keeping.write_note)
def note_written(outcome: Outcome, request: Note) -> MemorySaved:
    """Add the user's own note. It counts as confirmed, and writing it twice keeps one."""
    text = request.text.strip()
    note = next((memory for memory in reversed(outcome.state.memory.memories) if memory.text == text), None)
    return MemorySaved(memory=memory_view(outcome, note) if note else None)


@command("/memory/confirm", keeping.confirm)
def memory_confirmed(outcome: Outcome, request: MemoryRef) -> Reply:
    """Confirm a guess. If it contradicts a confirmed memory, it takes that one's place."""
    return Reply()


@command("/memory/correct", keeping.correct)
def memory_corrected(outcome: Outcome, request: Correction) -> Reply:
    """Reword a memory, which confirms it and withdraws the summaries and methods built on the old text."""
    return Reply()


@command("/memory/forget", keeping.forget)
def memory_forgotten(outcome: Outcome, request: MemoryRef) -> Reply:
    """Erase a memory, its source and the methods that a model wrote from it, and do not learn it again."""
    return Reply()


@command("/memory/clear", keeping.clear, backup="reset")
def memory_cleared(outcome: Outcome, request: Change) -> Reply:
    """Erase all memories, summaries, study methods and waiting turns, after a backup."""
    return Reply()
