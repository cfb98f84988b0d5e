"""What the user has done, by task."""

from datetime import date
from typing import Literal

from pydantic import AwareDatetime, Field

from .base import Document, OptionalDate, Record
from .plan import Span

Tier = Literal["自述", "过程", "成果"]
TIERS: tuple[Tier, ...] = ("自述", "过程", "成果")
"""From the weakest to the strongest."""


class Attachment(Record):
    file: str
    """Its name in `evidence/`, chosen by us. The file is never changed or deleted."""
    mime: str
    bytes: int
    at: AwareDatetime
    name: str = ""
    tier: Tier | None = None
    """Its task's tier when it went into the trash, so that taking it out again undoes all of that."""


class Entry(Record):
    done: bool = False
    done_date: OptionalDate = None
    minimum: bool = False
    """It was done at its minimum version."""
    minutes_spent: int | None = None
    skipped_on: OptionalDate = None

    evidence: str = ""
    images: list[Attachment] = Field(default_factory=list)
    """Every attachment, whatever its type."""
    trash: list[Attachment] = Field(default_factory=list)
    tier: Tier | None = None
    """Null exactly when there is neither text nor a file."""
    evidence_at: AwareDatetime | None = None

    check_in_dates: list[date] = Field(default_factory=list)
    """The days that this task made active, in order."""
    evidence_dates: list[date] = Field(default_factory=list)
    """Those of them that un-ticking leaves in place."""
    added_later: list[date] = Field(default_factory=list)
    """Those of them that were entered on a later day."""
    last_date: OptionalDate = None

    @property
    def has_evidence(self) -> bool:
        return bool(self.evidence.strip() or self.images)

    @property
    def has_progress(self) -> bool:
        return self.done or self.has_evidence or bool(self.trash)

    @property
    def is_open(self) -> bool:
        return not self.done and self.skipped_on is None


UNTOUCHED = Entry()


class Progress(Document):
    tasks: dict[str, Entry] = Field(default_factory=dict)
    lapses: dict[str, list[Span]] = Field(default_factory=dict)
    """Days on which a task was overdue before it was moved or retired: replanning mends no streak."""
    kept_up: list[Span] = Field(default_factory=list)
    """Stretches with no missed day under plans that are now archived."""

    def of(self, task_id: str) -> Entry:
        return self.tasks.get(task_id, UNTOUCHED)

    def with_entry(self, task_id: str, entry: Entry) -> "Progress":
        return self if entry == self.of(task_id) else self.but(tasks={**self.tasks, task_id: entry})
