"""A round's life: starting, running, then one of four ends. It never goes back."""

from collections.abc import Iterator
from datetime import timedelta
from typing import Literal

from pydantic import Field

from ..base import Change, Line, Paragraph
from ..context import Context
from ..direction import direction_name
from ..hosting import Job
from ..matching import digest, folded
from ..problems import Refusal, check_text, problem, refuse_any
from ..state import State
from .records import LONGEST_ROUND_SECONDS, Cause, SearchRound, Topic

MAX_ACTIVE = 6
"""The host runs eight workers at most, and the user may have some of their own."""
MAX_SOURCES = 2000


class Search(Change):
    request: Paragraph = ""
    """What to look for: "SQL 窗口函数的入门教程". Optional beside one of the fields below."""
    task_id: Line = ""
    """Sources for this task: "T7"."""
    capability: Line = ""
    """Sources for this item of the model: "B1"."""
    postings: bool = False
    """true: real job postings for the user's direction."""
    topic: Line = ""
    """Find more for this topic, heeding what the user rejected."""
    seconds: int = Field(LONGEST_ROUND_SECONDS, ge=5, le=LONGEST_ROUND_SECONDS)
    """The time allowed: 300 unless you want less."""


class RoundChoice(Change):
    round: Line


class WorkerReport(RoundChoice):
    worker: Line
    event: Literal["claimed", "running", "completed", "interrupted", "timeout", "model", "start"]
    searches_failed: bool = False
    """It tried to search or fetch, and every attempt was an error."""


def start_search(context: Context, request: Search) -> State:
    research, key = context.state.research.at(context.now), request.request_id
    if key and any(key in one.request_ids for one in research.rounds):
        return context.state
    topic, keys = topic_for(context, request), [key] if key else []
    active = [one for one in research.rounds if one.is_active]
    if current := next((one for one in active if one.topic == topic.id), None):
        return context.state.but(
            research=research.with_round(current.but(request_ids=[*current.request_ids, *keys]))
        )
    if len(active) >= MAX_ACTIVE:
        raise Refusal(problem("", "too_many_searches", most=MAX_ACTIVE))
    if len(research.sources) >= MAX_SOURCES:
        raise Refusal(problem("", "too_many_sources", most=MAX_SOURCES))
    begun = SearchRound(
        id=digest(topic.id, context.now, len(research.rounds)),
        topic=topic.id,
        request=request.request.strip(),
        request_ids=keys,
        started_at=context.now,
        deadline=context.now + timedelta(seconds=request.seconds),
    )
    topics = [*(other for other in research.topics if other.id != topic.id), topic]
    return context.state.but(research=research.but(topics=topics, rounds=[*research.rounds, begun]))


def round_for(context: Context, request: Search) -> SearchRound:
    """The round that a request started or joined."""
    rounds = context.state.research.rounds
    if known := next((one for one in rounds if request.request_id in one.request_ids), None):
        return known
    topic = topic_for(context, request)
    if latest := next((one for one in reversed(rounds) if one.topic == topic.id), None):
        return latest
    raise Refusal(problem("requestId", "search_unknown", received=request.request_id))


def topic_for(context: Context, request: Search) -> Topic:
    subjects = {
        "taskId": request.task_id,
        "capability": request.capability,
        "postings": request.postings,
        "topic": request.topic,
    }
    if len(named := [name for name, value in subjects.items() if value]) > 1:
        raise Refusal(problem(named[1], "one_subject", allowed=list(subjects)))
    if request.topic:
        return context.state.research.need_topic(request.topic)
    if request.task_id:
        task = context.need_task(request.task_id).task
        return Topic(id=digest("task", task.id), kind="task", title=task.action, about=task.id)
    if request.capability:
        return _capability_topic(context, request.capability)
    if request.postings:
        return postings_topic(context)
    refuse_any(check_text("request", request.request, "search"))
    return Topic(
        id=digest("question", folded(request.request)), kind="question", title=request.request.strip()
    )


def postings_topic(context: Context) -> Topic:
    if not (direction := context.state.profile.direction):
        raise Refusal(problem("", "direction_needed"))
    return Topic(
        id=digest("postings", direction), kind="postings", title=direction_name(context), about=direction
    )


def cancel_search(context: Context, request: RoundChoice) -> State:
    research = context.state.research.at(context.now)
    cancelled = research.need_round(request.round).ended("cancelled", context.now)
    return context.state.but(research=research.with_round(cancelled))


def note_worker(context: Context, report: WorkerReport) -> State:
    """A report may come twice, or after the round has ended."""
    research = context.state.research.at(context.now)
    current = research.need_round(report.round)
    changed = _after(context, current, report) if current.is_active else current
    return context.state.but(research=research.with_round(changed))


def research_jobs(context: Context) -> Iterator[Job]:
    for one in context.state.research.rounds:
        if one.is_active and one.at(context.now).is_active:
            yield Job(id=f"research-{one.id}", kind="research", payload={"round": one.id})


def _after(context: Context, current: SearchRound, report: WorkerReport) -> SearchRound:
    if report.event == "claimed" and not current.worker:
        return current.but(worker=report.worker)
    if report.worker != current.worker:
        # Only a host that has lost the first worker comes with a second.
        return current.ended("interrupted", context.now) if report.event == "claimed" else current
    cause: Cause
    match report.event:
        case "claimed":
            return current
        case "running":
            return current.but(status="running")
        case "completed" if report.searches_failed:
            cause = "search"
        case "completed" | "interrupted":
            return current.ended(report.event, context.now)
        case _:
            cause = report.event
    return current.ended("failed", context.now, cause)


def _capability_topic(context: Context, item: str) -> Topic:
    model = context.need_model()
    if item not in (names := context.capability_names):
        raise Refusal(problem("capability", "one_of", received=item, allowed=list(names)))
    return Topic(
        id=digest("capability", model.key, item),
        kind="capability",
        title=names[item],
        about=item,
        model=model.key,
    )
