"""Research rounds and their sources."""

import datetime as dt
from collections import Counter, defaultdict

from gw_sidecar.model.base import Input, Line, Value
from gw_sidecar.model.context import Context
from gw_sidecar.model.problems import Problem
from gw_sidecar.model.research import curating, rounds, submitting
from gw_sidecar.model.research.brief import worker_brief
from gw_sidecar.model.research.records import (
    Cause,
    Fact,
    FactName,
    Form,
    RoundStatus,
    SearchRound,
    Seen,
    Source,
    Topic,
    TopicKind,
    Verdict,
)

from .operation import Reply, command, query, service
from .planning import Revised
from .revision_views import revision_made
from .task_views import TaskName, shortened
from .workbench import Caller, Outcome, Workbench

_LABEL = 60


class SearchView(Value):
    id: str
    topic: str
    request: str
    status: RoundStatus
    cause: Cause | None
    started_at: dt.datetime
    ended_at: dt.datetime | None
    found: int
    repeats: int


class SourceView(Value):
    id: str
    topic: str
    url: str
    site: str
    title: str
    summary: str
    form: Form | None
    seen: Seen
    facts: dict[FactName, Fact]
    """An unknown one is absent."""
    image: str
    found_on: dt.date
    verdict: Verdict
    reason: str
    starred: bool
    mention: str
    """The text of a chat reference to it. Empty unless it is kept."""
    tasks: list[TaskName]
    """Those that it is attached to."""


class TopicView(Value):
    id: str
    kind: TopicKind
    title: str
    about: str
    """The id of its task or capability."""
    task: TaskName | None
    """While the task that it is about is in the plan."""
    latest: SearchView | None
    candidates: int
    kept: int


class TopicsView(Reply):
    topics: list[TopicView]
    """The one last searched is first. Job postings have a view of their own."""


class ResearchQuery(Input):
    topic: Line = ""
    """Only this topic's."""
    kept: bool = False
    """Only the sources that the user kept."""


class ResearchView(Reply):
    rounds: list[SearchView]
    sources: list[SourceView]


class Mentionable(Value):
    title: str
    site: str
    mention: str


class Mentionables(Reply):
    sources: list[Mentionable]


class SearchReply(Reply):
    round: SearchView
    started: bool
    """False if the request was a repeat, or joined the round that its topic already had under way."""


class Assignment(Reply):
    prompt: str
    """Empty unless the worker that reported may go ahead."""
    label: str
    milliseconds_left: int


class Submitted(Reply):
    accepted: int
    repeated: list[str]
    refused: list[Problem]
    unproven: list[str]
    ended: bool


@service("GET", "/research")
def read_research(workbench: Workbench, caller: Caller, request: ResearchQuery) -> ResearchView:
    """Research rounds and the sources that they found, oldest first."""
    context = workbench.context(caller)
    research, attached = context.state.research, _attached(context)
    sources = (source for source in research.sources if request.topic in ("", source.topic))
    return ResearchView(
        rounds=search_views(context, [one for one in research.rounds if request.topic in ("", one.topic)]),
        sources=[_source(s, attached) for s in sources if s.verdict == "kept" or not request.kept],
    )


@service("GET", "/research/topics")
def read_topics(workbench: Workbench, caller: Caller) -> TopicsView:
    """What has been researched, each with its latest round."""
    return TopicsView(topics=topic_views(workbench.context(caller)))


@query("/research/kept")
def read_kept(context: Context) -> Mentionables:
    """The sources that a chat message can refer to, the starred and the newest first."""
    kept = [source for source in reversed(context.state.research.sources) if source.verdict == "kept"]
    return Mentionables(
        sources=[
            Mentionable(title=s.finding.title, site=curating.site_of(s.finding), mention=curating.mention(s))
            for s in sorted(kept, key=lambda source: not source.starred)
        ]
    )


@command("/research", rounds.start_search, coach="research")
def searched(outcome: Outcome, request: rounds.Search) -> SearchReply:
    """Start a round of background research. A topic has one at a time, and a `requestId` names one for good."""
    current = rounds.round_for(outcome, request)
    started = all(one.id != current.id for one in outcome.before.research.rounds)
    return SearchReply(round=search_views(outcome, [current])[0], started=started)


@command("/research/cancel", rounds.cancel_search)
def cancelled(outcome: Outcome, request: rounds.RoundChoice) -> Reply:
    """Stop one round. What it found stays."""
    return Reply()


@command("/research/judge", curating.judge_source)
def judged(outcome: Outcome, request: curating.Judgement) -> Reply:
    """Keep, reject or star a source, or make it a candidate again."""
    return Reply()


@command("/research/attach", curating.attach_source)
def attached_to_task(outcome: Outcome, request: curating.Attaching) -> Revised:
    """Keep a source and add it to a task's study links, or take it off them."""
    return Revised(change=revision_made(outcome))


@command("/research/remove", curating.remove_topic)
def removed(outcome: Outcome, request: curating.TopicChoice) -> Reply:
    """Delete a topic with its rounds and sources. Links on tasks and references in chats stay."""
    return Reply()


@command("/host/research", rounds.note_worker)
def worker_reported(outcome: Outcome, request: rounds.WorkerReport) -> Assignment:
    """Bind a worker to a round, or record how far it has got."""
    current = outcome.state.research.need_round(request.round)
    title = outcome.state.research.need_topic(current.topic).title
    go = request.event == "claimed" and current.is_active and current.worker == request.worker
    return Assignment(
        prompt=worker_brief(outcome, current) if go else "",
        label=outcome.say("worker_label", title=shortened(title, _LABEL)),
        milliseconds_left=max(0, (current.deadline - outcome.now) // dt.timedelta(milliseconds=1)),
    )


@command("/host/sources", submitting.submit_sources, coach="research")
def submitted(outcome: Outcome, request: submitting.Submission) -> Submitted:
    """Take a worker's finds."""
    sifted = submitting.sift(outcome.on(outcome.before), request)
    return Submitted(
        accepted=len(sifted.accepted),
        repeated=[source.finding.url for source in sifted.repeated],
        refused=sifted.refused,
        unproven=sifted.unproven,
        ended=not any(r.is_active and r.worker == outcome.session for r in outcome.state.research.rounds),
    )


def search_views(context: Context, stored: list[SearchRound]) -> list[SearchView]:
    found = Counter(source.round for source in context.state.research.sources)
    current = (one.at(context.now) for one in stored)
    return [SearchView.model_validate(vars(one) | {"found": found[one.id]}) for one in current]


def topic_views(context: Context) -> list[TopicView]:
    research = context.state.research
    last = {one.topic: one for one in research.rounds}
    latest = {view.topic: view for view in search_views(context, list(last.values()))}
    counts = Counter((source.topic, source.verdict) for source in research.sources)
    return [
        TopicView(
            id=topic.id,
            kind=topic.kind,
            title=topic.title,
            about=topic.about,
            task=_task_of(context, topic),
            latest=latest.get(topic.id),
            candidates=counts[topic.id, "candidate"],
            kept=counts[topic.id, "kept"],
        )
        for topic in reversed(research.topics)
        if topic.kind != "postings"
    ]


def _task_of(context: Context, topic: Topic) -> TaskName | None:
    slot = context.schedule.find(topic.about) if topic.kind == "task" else None
    return TaskName(id=slot.task.id, action=slot.task.action) if slot else None


def _attached(context: Context) -> dict[str, list[TaskName]]:
    tasks: dict[str, list[TaskName]] = defaultdict(list)
    for task in context.state.plan.tasks():
        for link in task.learn.links if task.learn else ():
            tasks[link.url].append(TaskName(id=task.id, action=task.action))
    return tasks


def _source(source: Source, attached: dict[str, list[TaskName]]) -> SourceView:
    derived = {
        "site": curating.site_of(source.finding),
        "mention": curating.mention(source) if source.verdict == "kept" else "",
        "tasks": attached.get(source.finding.url, []),
    }
    return SourceView.model_validate(vars(source) | vars(source.finding) | derived)
