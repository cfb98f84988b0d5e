"""How a review is scored, and what is done about it. The catalog publishes these same tables."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import NamedTuple, get_args

from .base import round_half_up
from .progress import Entry, Tier
from .rounds import Cause, Dimension, Grade, Review

DIMENSIONS: tuple[Dimension, ...] = get_args(Dimension)
CAUSES: tuple[Cause, ...] = get_args(Cause)
FULL_MARKS = 25


class Band(NamedTuple):
    start: Fraction
    end: Fraction
    scores: range


COMPLETION_BANDS = [
    Band(Fraction(4, 5), Fraction(1), range(21, 26)),
    Band(Fraction(3, 5), Fraction(4, 5), range(16, 21)),
    Band(Fraction(2, 5), Fraction(3, 5), range(11, 16)),
    Band(Fraction(0), Fraction(2, 5), range(11)),
]
OVERLOADED_BELOW = 0.4
TIER_SCORES: dict[Tier | None, int] = {"成果": 25, "过程": 18, "自述": 13, None: 0}
GRADE_FLOORS: dict[Grade, int] = {"优": 85, "良": 70, "及格": 55, "需努力": 0}

REMEDY_BY_DIMENSION: dict[Dimension, str] = {
    "完成率": "catch_up",
    "证据质量": "name_the_evidence",
    "作品达标度": "finish_the_project",
    "知识考核": "targeted_questions",
}
REMEDY_BY_COMPLAINT = {
    "too_heavy": "minimum_version",
    "no_time": "minimum_version",
    "anxious": "minimum_version",
    "stuck": "next_unblocked",
    "too_easy": "prove_then_raise",
}
LESS_WORK = "less_work"


def completion_band(rate: Fraction) -> Band:
    return next(band for band in COMPLETION_BANDS if rate >= band.start)


def completion_score(rate: Fraction) -> int:
    start, end, scores = completion_band(rate)
    return round_half_up(scores[0] + (rate - start) / (end - start) * (scores[-1] - scores[0]))


def evidence_score(entries: Iterable[Entry]) -> int:
    scores = [TIER_SCORES[entry.tier] for entry in entries if entry.done]
    return round_half_up(Fraction(sum(scores), len(scores) or 1))


def total_of(scores: Mapping[Dimension, int]) -> int | None:
    """Rescaled to 100 over the dimensions that were scored."""
    return round_half_up(Fraction(100 * sum(scores.values()), FULL_MARKS * len(scores))) if scores else None


def grade_of(total: int | None) -> Grade | None:
    return None if total is None else next(grade for grade, floor in GRADE_FLOORS.items() if total >= floor)


def weakest(review: Review) -> Dimension | None:
    """None when nothing was scored below full marks."""
    lacking = [name for name in DIMENSIONS if review.scores.get(name, FULL_MARKS) < FULL_MARKS]
    return min(lacking, key=review.scores.__getitem__, default=None)


def overloaded(due_rate: float | None) -> bool:
    return due_rate is not None and due_rate < OVERLOADED_BELOW


def remedy(review: Review) -> str | None:
    """It is the rate that calls for less work, not the score."""
    if overloaded(review.due_rate):
        return LESS_WORK
    dimension = weakest(review)
    return REMEDY_BY_DIMENSION[dimension] if dimension else None
