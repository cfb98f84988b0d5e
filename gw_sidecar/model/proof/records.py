"""What is stored of proof: decisions, verdicts and writing. Every status is derived elsewhere."""

from datetime import date
from typing import Literal

from pydantic import Field

from ..base import Document, Record

Achievement = Literal["achieved", "partial"]
RelationKind = Literal["requires", "part-of", "contrasts", "related"]
PieceKind = Literal["bullet", "story"]
WHOLE_PLAN = 0


class Closure(Record):
    plan: str
    phase: int
    """Counted from 1, as it was then. The whole plan is 0."""
    name: str = ""
    days: tuple[int, int] | None = None
    """With the name, what the phase is known by once others are put in or taken out."""
    outcome: Achievement
    on: date


class Citation(Record):
    task: str
    file: str = ""
    """Empty when the words are from the task's note."""
    quote: str


class Finding(Record):
    criterion: str
    met: bool
    reason: str
    citations: list[Citation] = Field(default_factory=list)


class Evaluation(Record):
    """One request to the evaluator, and what came of it."""

    id: str
    plan: str
    project: str = ""
    criteria: list[str]
    evidence_digest: str
    """Of the evidence as it was when the request was made."""
    on: date
    status: Literal["pending", "judged", "failed"] = "pending"
    attempt: int = 1
    failure: str = ""
    """Why the last attempt gave no verdict."""
    read: list[str] = Field(default_factory=list)
    """The tasks whose evidence the evaluator was given."""
    findings: list[Finding] = Field(default_factory=list)

    @property
    def passed(self) -> bool:
        return self.status == "judged" and all(finding.met for finding in self.findings)


class Taught(Record):
    model: str
    source: str
    """A task's id, a paper's id, an address, or empty for the conversation itself."""
    session: str = ""
    on: date


class Concept(Taught):
    id: str
    name: str
    capability: str
    note: str = ""


class Relation(Taught):
    first: str
    second: str
    kind: RelationKind


class Piece(Record):
    """A résumé bullet or an interview story."""

    id: str
    kind: PieceKind
    title: str = ""
    text: str
    evidence: list[str]
    figures_in: dict[str, list[str]] = Field(default_factory=dict)
    """By attachment, those of the text's figures that it holds. Attachments never change."""
    on: date


class Byline(Record):
    name: str = ""
    headline: str = ""
    contact: str = ""


class Proof(Document):
    closures: list[Closure] = Field(default_factory=list)
    evaluations: list[Evaluation] = Field(default_factory=list)
    concepts: list[Concept] = Field(default_factory=list)
    relations: list[Relation] = Field(default_factory=list)
    pieces: list[Piece] = Field(default_factory=list)
    byline: Byline = Field(default_factory=Byline)
    links: dict[str, list[str]] = Field(default_factory=dict)
    """By project name, the tasks that the user linked in place of the derived ones."""
    choices: dict[str, bool] = Field(default_factory=dict)
    """What the user put into the portfolio or took out. Anything else follows its default."""
    withheld: dict[str, list[str]] = Field(default_factory=dict)
    """By the key of a project that was left out, its tasks. They stay out whatever becomes of the project."""
    sample: bool = False
    """The data is made up, and every export says so."""
