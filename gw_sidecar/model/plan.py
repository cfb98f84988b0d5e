"""The plan: phases of days, and the tasks on them."""

import re
from collections.abc import Iterator
from datetime import date
from typing import Annotated

from pydantic import Field

from .base import Document, OptionalDate, Record
from .capability import NO_CAPABILITY

MAX_TASKS = 20_000
MAX_DAYS = 3660
MINIMUM_VERSION_MINUTES = 15

TaskId = Annotated[str, Field(pattern=r"^T[0-9]{1,9}$")]


class Link(Record):
    title: str
    url: str
    source: str = ""


class StudyNotes(Record):
    method: str = ""
    """How to start."""
    digest: str = ""
    links: list[Link] = Field(default_factory=list)
    found_at: OptionalDate = None


class Task(Record):
    id: TaskId
    day: int | None = None
    """The plan day. A task of a later phase may have none yet."""
    action: str = ""
    capability: str = NO_CAPABILITY
    reason: str = ""
    minutes: int = 30
    minimum_version: str = ""
    done_criteria: str = ""
    acceptable_evidence: str = ""
    depends_on: list[str] = Field(default_factory=list)
    learn: StudyNotes | None = None
    lowered: bool = False
    """Only the minimum version is asked for."""
    source: str = ""
    """The pack exercise that this task was made from."""

    @property
    def load(self) -> int:
        """The minutes that it takes from its day's budget."""
        return min(self.minutes, MINIMUM_VERSION_MINUTES) if self.lowered else self.minutes


class Week(Record):
    week: int
    theme: str = ""
    acceptance: str = ""


class Phase(Record):
    name: str
    days: tuple[int, int]
    goal: str = ""
    project: str = ""
    criteria: str = ""
    tasks: list[Task] = Field(default_factory=list)
    weeks: list[Week] = Field(default_factory=list)

    @property
    def first(self) -> int:
        return self.days[0]

    @property
    def last(self) -> int:
        return self.days[1]

    def holds(self, day: int | None) -> bool:
        return day is not None and self.first <= day <= self.last


class SelfCheck(Record):
    id: str
    phase: str = ""
    question: str
    capability: str = NO_CAPABILITY


class PortfolioItem(Record):
    name: str
    description: str = ""
    minimum_version: str = ""
    capability: str = NO_CAPABILITY


class Resource(Record):
    title: str
    url: str = ""
    note: str = ""


class Span(Record):
    """Dates from one to another, both included."""

    first: date = Field(alias="from")
    last: date = Field(alias="to")

    def holds(self, day: date) -> bool:
        return self.first <= day <= self.last


class Plan(Document):
    id: str = ""
    """P1, P2 and so on: one per cycle. Empty while there is no plan."""
    model: str = ""
    """The key of the capability model that its tasks refer to."""
    created_on: OptionalDate = None
    plan_start: OptionalDate = None
    role: str = ""
    route: str = ""
    goal: str = ""
    phases: list[Phase] = Field(default_factory=list)
    self_check: list[SelfCheck] = Field(default_factory=list)
    portfolio: list[PortfolioItem] = Field(default_factory=list)
    resources: list[Resource] = Field(default_factory=list)
    pauses: list[Span] = Field(default_factory=list)
    """In order, and neither overlapping nor touching."""
    retired: list[Task] = Field(default_factory=list)
    """Tasks taken out of the plan. Their text and evidence stay readable."""
    next_task_number: int = 1

    @property
    def length(self) -> int:
        return max((phase.last for phase in self.phases), default=0)

    def tasks(self) -> Iterator[Task]:
        for phase in self.phases:
            yield from phase.tasks

    def all_tasks(self) -> Iterator[Task]:
        """The retired ones, then the others."""
        yield from self.retired
        yield from self.tasks()

    def refs(self) -> dict[str, str]:
        """Each task's position, such as 2.3, by id."""
        return {
            task.id: f"{number}.{position}"
            for number, phase in enumerate(self.phases, 1)
            for position, task in enumerate(phase.tasks, 1)
        }


def week_of(day: int) -> int:
    return (day + 6) // 7


def week_in_label(label: object) -> int | None:
    """The 3 of "3", "Week 3" or "第3周（15-21天）". Other numbers in a label are days."""
    match = re.search(r"^\s*([0-9]{1,3})\s*$|([0-9]{1,3})\s*周|\bw(?:eek)?\s*([0-9]{1,3})", str(label), re.I)
    return int(next(filter(None, match.groups()))) if match else None
