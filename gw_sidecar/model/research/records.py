"""What research stores. All that a page said is outside information: it never becomes a fact about the user."""

from datetime import date, datetime, timedelta
from typing import Literal

from pydantic import AwareDatetime, Field

from ..base import Document, Record
from ..problems import NotFound, problem

TopicKind = Literal["task", "capability", "question", "postings"]
RoundStatus = Literal["starting", "running", "completed", "failed", "cancelled", "interrupted"]
Cause = Literal["timeout", "model", "search", "start", "no_host"]
"""Why a round failed: time ran out; the model's or every search's error; no confined worker; nobody took it up."""

Verdict = Literal["candidate", "kept", "rejected"]
Seen = Literal["opened", "listed", "linked"]
"""The worker read the page, saw it among search results, or saw a link to it on a page that it read."""
Form = Literal["article", "docs", "course", "video", "book", "project", "dataset", "tool"]
FactName = Literal["published", "stars", "price"]

LONGEST_ROUND_SECONDS = 300
_TIME_TO_CLAIM = timedelta(seconds=60)
_TIME_TO_REPORT = timedelta(seconds=15)


class Topic(Record):
    id: str
    kind: TopicKind
    title: str
    about: str = ""
    """The task's id, the capability's id, or for postings the direction."""
    model: str = ""
    """The key of the model that has the capability."""


class SearchRound(Record):
    id: str
    topic: str
    request: str = ""
    request_ids: list[str] = Field(default_factory=list)
    """Of every request that started it or joined it."""
    status: RoundStatus = "starting"
    cause: Cause | None = None
    started_at: AwareDatetime
    deadline: AwareDatetime
    ended_at: AwareDatetime | None = None
    worker: str = ""
    """The only conversation that may submit to it. It is set once."""
    repeats: int = 0
    """Submitted sources that the topic already had from an earlier round."""

    @property
    def is_active(self) -> bool:
        return self.status in ("starting", "running")

    def ended(self, status: RoundStatus, now: datetime, cause: Cause | None = None) -> "SearchRound":
        """A round ends once."""
        return self.but(status=status, cause=cause, ended_at=now) if self.is_active else self

    def at(self, now: datetime) -> "SearchRound":
        """As it stands by now, even if no host is left to report on it."""
        if not self.worker and now > (given_up := min(self.started_at + _TIME_TO_CLAIM, self.deadline)):
            return self.ended("failed", given_up, "no_host")
        return self.ended("interrupted", self.deadline) if now > self.deadline + _TIME_TO_REPORT else self


class Fact(Record):
    value: str
    """As the page words it."""
    checked_on: date


class Finding(Record):
    """What was found. It never changes."""

    url: str
    title: str
    summary: str
    """The worker's words."""
    excerpt: str = ""
    """The page's or the search result's own words."""
    form: Form | None = None
    seen: Seen
    facts: dict[FactName, Fact] = Field(default_factory=dict)
    """Only those that are known."""
    image: str = ""
    found_on: date


class Source(Record):
    id: str
    topic: str
    round: str
    finding: Finding
    verdict: Verdict = "candidate"
    reason: str = ""
    """Why it was rejected."""
    starred: bool = False
    reference: str = ""
    """The id of its snapshot, once it has been kept."""


class Research(Document):
    topics: list[Topic] = Field(default_factory=list)
    """The one last searched is last."""
    rounds: list[SearchRound] = Field(default_factory=list)
    sources: list[Source] = Field(default_factory=list)
    snapshots: dict[str, Finding] = Field(default_factory=dict)
    """What chat references point to. One outlives its source, since a conversation may cite it."""

    def need_topic(self, topic_id: str) -> Topic:
        if topic := next((topic for topic in self.topics if topic.id == topic_id), None):
            return topic
        raise NotFound(problem("topic", "topic_unknown", received=topic_id))

    def need_round(self, round_id: str) -> SearchRound:
        if found := next((one for one in self.rounds if one.id == round_id), None):
            return found
        raise NotFound(problem("round", "search_unknown", received=round_id))

    def need_source(self, source_id: str) -> Source:
        if source := next((source for source in self.sources if source.id == source_id), None):
            return source
        raise NotFound(problem("source", "source_unknown", received=source_id))

    def sources_of(self, topic_id: str) -> list[Source]:
        return [source for source in self.sources if source.topic == topic_id]

    def at(self, now: datetime) -> "Research":
        return self.but(rounds=[one.at(now) if one.is_active else one for one in self.rounds])

    def with_round(self, changed: SearchRound) -> "Research":
        return self.but(rounds=[changed if one.id == changed.id else one for one in self.rounds])

    def with_source(self, changed: Source) -> "Research":
        return self.but(sources=[changed if one.id == changed.id else one for one in self.sources])
