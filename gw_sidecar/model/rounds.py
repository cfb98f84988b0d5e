"""The history of self-ratings and reviews. It only grows."""

import datetime as dt
from typing import Annotated, Literal

from pydantic import AwareDatetime, Field, JsonValue

from .base import Document, Record
from .memo import memoised
from .plan import Plan
from .progress import Tier

Confidence = Literal["low", "medium", "high"]
Coverage = Literal["全量", "定向"]
Dimension = Literal["完成率", "证据质量", "作品达标度", "知识考核"]
Grade = Literal["优", "良", "及格", "需努力"]
Cause = Literal["计划问题", "能力问题", "动力问题", "方向问题"]


class CurvePoint(Record):
    item: str = Field(alias="能力项")
    score: int | float = Field(alias="分")
    confidence: Confidence = Field("low", alias="置信度")
    tier: Tier | None = Field(None, alias="证据档位")
    source: Literal["自评", "考核"] = Field(alias="来源")


class Adjustment(Record):
    """A change to the plan that a review suggests."""

    task_id: str = ""
    action: str = ""
    why: str = ""
    minimum_version: str = ""
    edit: dict[str, JsonValue] | None = None
    """The operation that applies it. Without one it is only advice."""


class _Round(Record):
    id: str
    """R1, R2 and so on."""
    date: dt.date
    at: AwareDatetime
    day: int
    model: str
    """The key of the capability model that it was assessed against."""
    coverage: Coverage
    confidence: Confidence
    sources: list[str] = Field(default_factory=list)
    curve_points: list[CurvePoint] = Field(default_factory=list)


class SelfRound(_Round):
    kind: Literal["self"] = "self"
    gap: float | None = None
    gap_weight: int = 0
    answered: int = 0
    skipped: int = 0
    unsure: list[str] = Field(default_factory=list)
    replaces: bool = False
    """It took the place of the whole rating, so the items that it leaves out became unrated."""


class Review(_Round):
    kind: Literal["review"] = "review"
    plan: str = ""
    """The id of the plan that was reviewed."""
    paper: str = ""
    """The quiz or exam that it settles, such as week-2 or phase-1."""
    period: tuple[int, int] | None = None
    """The plan days reviewed."""
    scores: dict[Dimension, int] = Field(default_factory=dict)
    """A dimension that was not due is left out."""
    unsubmitted: list[Dimension] = Field(default_factory=list)
    due_rate: float | None = None
    total: int | None = None
    grade: Grade | None = None
    attribution: str = ""
    adjustments: list[Adjustment] = Field(default_factory=list)
    report: str = ""
    corrects: str = ""
    """The round that it first was, before a faulty question was taken out."""
    fingerprint: str = ""
    """Of the request that made it, to recognise the same review sent twice."""


class Voiding(Record):
    """Takes an earlier round out of every reading, and leaves it in the history."""

    kind: Literal["void"] = "void"
    id: str
    date: dt.date
    at: AwareDatetime
    round: str
    reason: str = ""


Round = Annotated[SelfRound | Review | Voiding, Field(discriminator="kind")]


class Draft(Record):
    """Answers that were typed and not handed in."""

    answers: dict[str, str] = Field(default_factory=dict)
    updated: str = ""


class Assessments(Document):
    history: list[Round] = Field(default_factory=list)
    drafts: dict[str, Draft] = Field(default_factory=dict)

    def voided(self) -> dict[str, Voiding]:
        return {record.round: record for record in self.history if isinstance(record, Voiding)}

    @memoised
    def standing(self, model_key: str) -> list[SelfRound | Review]:
        """The rounds that count for one model, oldest first."""
        voided = self.voided()
        return [
            record
            for record in self.history
            if not isinstance(record, Voiding) and record.model == model_key and record.id not in voided
        ]

    def reviews(self, plan: Plan) -> list[Review]:
        return [r for r in self.standing(plan.model) if isinstance(r, Review) and r.plan == plan.id]

    def next_id(self) -> str:
        return f"R{len(self.history) + 1}"

    def adding(self, record: SelfRound | Review | Voiding) -> "Assessments":
        return self.but(history=[*self.history, record])
