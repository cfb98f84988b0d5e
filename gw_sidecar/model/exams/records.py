"""What is stored of papers and of the questions that come back."""

from datetime import date
from typing import Literal

from pydantic import AwareDatetime, Field

from ..base import Document, Record

PaperStatus = Literal["draft", "submitted", "graded", "discarded"]
INTERVIEW = "interview"


class Prompt(Record):
    """A question as it was asked. A later change to its pack or plan does not reach it."""

    key: str
    """The same in every paper and language."""
    capability: str
    question: str
    points: list[str] = Field(default_factory=list)
    """What a good answer contains, if its source says."""


class AnsweredPrompt(Prompt):
    id: str
    """1, 2 and so on, within its paper."""
    answer: str = ""
    score: int | None = None
    """1 to 5 against the capability's anchors. An unanswered question has none."""
    covered: list[int] = Field(default_factory=list)
    """The points that the user found in their own answer."""
    feedback: str = ""
    model_answer: str = ""
    voided: bool = False


class Paper(Record):
    id: str
    """X1, X2 and so on."""
    plan: str
    model: str
    checkpoint: str
    """Such as week-2 or phase-1; or `interview`."""
    opened_at: AwareDatetime
    status: PaperStatus = "draft"
    submitted_on: date | None = None
    questions: list[AnsweredPrompt]
    self_marked: bool = False
    round: str = ""
    """The review that its marks made."""

    @property
    def is_open(self) -> bool:
        return self.status in ("draft", "submitted")

    def counting(self) -> list[AnsweredPrompt]:
        return [question for question in self.questions if not question.voided]

    def unmarked(self) -> "Paper":
        """As it was handed in."""
        questions = [q.but(score=None, covered=[], feedback="", model_answer="") for q in self.questions]
        return self.but(status="submitted", questions=questions, self_marked=False, round="")


class Card(Prompt):
    """A missed question, with its FSRS memory state."""

    model: str
    model_answer: str = ""
    stability: float
    difficulty: float
    seen_on: date
    due: date
    recalled_on: date | None = None
    """When it was last gone over in Today."""


class Exams(Document):
    papers: list[Paper] = Field(default_factory=list)
    cards: dict[str, Card] = Field(default_factory=dict)
    """By model and question key."""

    def with_paper(self, paper: Paper) -> "Exams":
        if any(old.id == paper.id for old in self.papers):
            return self.but(papers=[paper if old.id == paper.id else old for old in self.papers])
        return self.but(papers=[*self.papers, paper])
