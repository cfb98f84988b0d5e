"""What only the user does with sources: keep, reject, star, attach to a task, and throw a topic away."""

import re
from urllib.parse import urlsplit

from ..base import Change, Line
from ..context import Context
from ..drafts import LinkDraft
from ..matching import digest
from ..plan_writing import NotesRequest, write_notes
from ..problems import Refusal, problem
from ..state import State
from ..study_notes import MAX_LINKS
from .records import Finding, Research, Source, Verdict

_MENTION = re.compile(r"\bsource:([0-9a-f]{12})\b")


class Judgement(Change):
    source: Line
    verdict: Verdict | None = None
    reason: Line = ""
    """Why it is rejected. The next search is told."""
    starred: bool | None = None
    """A star keeps it too."""


class Attaching(Change):
    source: Line
    task_id: Line
    attached: bool = True


class TopicChoice(Change):
    topic: Line


def judge_source(context: Context, request: Judgement) -> State:
    if not request.given("verdict", "starred"):
        raise Refusal(problem("", "nothing_sent", allowed=["verdict", "starred"]))
    research = context.state.research
    source = research.need_source(request.source)
    verdict = request.verdict or ("kept" if request.starred else source.verdict)
    source = source.but(
        verdict=verdict,
        reason="" if verdict != "rejected" else request.reason.strip() or source.reason,
        starred=verdict == "kept" and (source.starred if request.starred is None else request.starred),
    )
    return context.state.but(
        research=_kept(research, source) if verdict == "kept" else research.with_source(source)
    )


def attach_source(context: Context, request: Attaching) -> State:
    """It becomes a link in the task's study notes, so it shows wherever they do and can be undone as they can."""
    research, task = context.state.research, context.need_task(request.task_id).task
    source = research.need_source(request.source)
    found, links = source.finding, task.learn.links if task.learn else []
    if request.attached == any(link.url == found.url for link in links):
        return context.state
    drafts = [LinkDraft.model_construct(**dict(link)) for link in links if link.url != found.url]
    if request.attached:
        if len(drafts) >= MAX_LINKS:
            raise Refusal(problem("taskId", "task_links_full", most=MAX_LINKS))
        drafts.append(LinkDraft.model_construct(title=found.title, url=found.url, source=site_of(found)))
        research = _kept(research, source.but(verdict="kept", reason=""))
    return write_notes(context, NotesRequest(task_id=task.id, links=drafts)).but(research=research)


def remove_topic(context: Context, request: TopicChoice) -> State:
    """Its round, if one is under way, goes too, which stops the worker. Links on tasks and snapshots stay."""
    research = context.state.research
    gone = research.need_topic(request.topic).id
    return context.state.but(
        research=research.but(
            topics=[topic for topic in research.topics if topic.id != gone],
            rounds=[one for one in research.rounds if one.topic != gone],
            sources=[source for source in research.sources if source.topic != gone],
        )
    )


def site_of(finding: Finding) -> str:
    return (urlsplit(finding.url).hostname or "").removeprefix("www.")


def mention(source: Source) -> str:
    """What a chat reference is sent as. It is shown as the user's words, so it holds none of the page's."""
    return f"[{site_of(source.finding)} source:{source.reference}]"


def mentioned(text: str) -> list[str]:
    return list(dict.fromkeys(_MENTION.findall(text)))


def _kept(research: Research, source: Source) -> Research:
    reference = source.reference or digest(source.finding.model_dump_json())
    snapshots = {reference: source.finding} | research.snapshots
    return research.with_source(source.but(reference=reference)).but(snapshots=snapshots)
