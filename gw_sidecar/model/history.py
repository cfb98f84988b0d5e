"""What became of the plan: its revisions, and the cycles that are over."""

from datetime import date
from typing import Literal

from pydantic import AwareDatetime, Field, JsonValue

from .base import Author, Document, Record
from .plan import Plan
from .rounds import Grade

RevisionKind = Literal[
    "write", "edit", "starter", "stretch", "start", "pause", "resume", "rhythm", "reschedule", "lighten",
    "notes", "adjust", "postings", "undo",
]  # fmt: skip
ArchiveCause = Literal["finished", "left", "direction", "reset"]


class FieldChange(Record):
    task: str = ""
    """Empty for a field of the plan itself."""
    field: str
    before: JsonValue
    after: JsonValue


class Revision(Record):
    """One change to the plan, with enough to take it back."""

    id: int
    plan: str
    at: AwareDatetime
    author: Author
    kind: RevisionKind
    reason: str = ""
    added: list[str] = Field(default_factory=list)
    retired: list[str] = Field(default_factory=list)
    changes: list[FieldChange] = Field(default_factory=list)
    places: dict[str, tuple[int, int]] = Field(default_factory=dict)
    """The phase and position that a task had beforehand, if it was retired or changed places."""
    undoes: int | None = None
    review: str = ""
    """The round whose adjustments it applies."""
    call: str = ""
    """The tool call that made it."""


class Revisions(Document):
    revisions: list[Revision] = Field(default_factory=list)


class Gain(Record):
    name: str
    first: float
    last: float
    supported: bool
    """A graded answer, or evidence of 过程 or better, stands behind the rise."""


class Summary(Record):
    """What a cycle came to."""

    days: int
    active_days: int
    done: int
    total: int
    minutes: int
    """As the user entered them, else as planned."""
    evidence: dict[str, int]
    reviews: int
    last_grade: Grade | None
    gains: list[Gain]


class ArchivedPlan(Record):
    archived_on: date
    cause: ArchiveCause
    capabilities: dict[str, str]
    """Item names by id, as they were then."""
    summary: Summary
    plan: Plan


class Archive(Document):
    plans: list[ArchivedPlan] = Field(default_factory=list)
