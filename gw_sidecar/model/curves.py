"""Each capability's scores over time."""

import datetime as dt
from typing import Literal

from .base import Value
from .context import Context
from .evidence import best_tiers
from .history import Gain
from .rounds import Confidence


class Mark(Value):
    round: str
    date: dt.date
    day: int
    score: float
    source: Literal["自评", "考核"]
    confidence: Confidence
    on_line: bool
    """Only rounds that cover the whole model join the line; the others are separate marks."""


class Curve(Value):
    id: str
    name: str
    marks: list[Mark]


def curves(context: Context) -> list[Curve]:
    marks: dict[str, list[Mark]] = {item: [] for item in context.capability_names}
    for record in context.state.assessments.standing(context.state.profile.model_key):
        for point in record.curve_points:
            mark = Mark(
                round=record.id,
                date=record.date,
                day=record.day,
                score=point.score,
                source=point.source,
                confidence=point.confidence,
                on_line=record.coverage == "全量",
            )
            marks.get(point.item, []).append(mark)
    return [Curve(id=item, name=name, marks=marks[item]) for item, name in context.capability_names.items()]


def gains(context: Context) -> list[Gain]:
    """The capabilities whose latest score is above their first, greatest rise first."""
    tiers = best_tiers(context)
    found = [
        Gain(
            name=curve.name,
            first=curve.marks[0].score,
            last=curve.marks[-1].score,
            supported=tiers.get(curve.id) in ("过程", "成果") or _graded_up(curve),
        )
        for curve in curves(context)
        if curve.marks and curve.marks[-1].score > curve.marks[0].score
    ]
    return sorted(found, key=lambda gain: gain.first - gain.last)


def _graded_up(curve: Curve) -> bool:
    return any(mark.source == "考核" and mark.score > curve.marks[0].score for mark in curve.marks)
