"""Each self-rating as a claim, and how far the record bears it out. Nothing here is stored."""

from collections import defaultdict
from datetime import date, datetime
from typing import Literal, NamedTuple

from .base import Value
from .context import Context
from .evidence import tasks_of_model
from .progress import TIERS, Entry, Tier
from .rounds import SelfRound

ClaimStatus = Literal["unrated", "claimed", "practised", "shown", "verified", "contradicted"]

WORK_VOUCHES: dict[Tier | None, int] = {"过程": 2, "成果": 3}
"""The highest level that ungraded work can stand behind. Going above the bar takes a grade."""
_WORK_STATUS: dict[Tier | None, ClaimStatus] = {"过程": "practised", "成果": "shown"}


class Grading(NamedTuple):
    score: float
    round: str
    date: date
    at: datetime
    claimed_then: float | None


class Claim(Value):
    id: str
    """The model's key and the item's id. It stays the same when the level or the status changes."""
    capability: str
    name: str
    claimed: int | None
    evidenced: float | None
    """The level that the record supports. Null with no grade and no work behind a rating."""
    status: ClaimStatus
    tier: Tier | None
    """Of the strongest evidence."""
    evidence: list[str]
    """The tasks that hold evidence, the strongest first."""
    graded: float | None
    """The latest graded score. Answers that the user marked are not graded."""
    graded_in: str
    """The round that gave it."""
    graded_on: date | None


def claims(context: Context) -> list[Claim]:
    """One for each item of the model in force, in the model's order."""
    held: dict[str, dict[str, Entry]] = defaultdict(dict)
    for task in tasks_of_model(context.state):
        if (entry := context.state.progress.of(task.id)).tier:
            held[task.capability][task.id] = entry
    grades = _latest_grades(context)
    return [_claim(context, item, held[item], grades.get(item)) for item in context.capability_names]


def _latest_grades(context: Context) -> dict[str, Grading]:
    rounds = context.state.assessments.standing(context.state.profile.model_key)
    # A corrected round is added last, but it speaks of the day on which its paper was marked.
    first_made = {record.id: place for place, record in enumerate(context.state.assessments.history)}
    rounds.sort(key=lambda record: first_made.get(getattr(record, "corrects", ""), first_made[record.id]))
    rated: dict[str, float] = {}
    grades: dict[str, Grading] = {}
    for record in rounds:
        for point in record.curve_points:
            if isinstance(record, SelfRound):
                rated[point.item] = point.score
            elif point.source == "考核":
                then = rated.get(point.item)
                grades[point.item] = Grading(point.score, record.id, record.date, record.at, then)
    return grades


def _claim(context: Context, item: str, held: dict[str, Entry], grade: Grading | None) -> Claim:
    claimed = context.scores.get(item)
    evidence = sorted(held, key=lambda key: -TIERS.index(held[key].tier or "自述"))
    tier = held[evidence[0]].tier if evidence else None
    evidenced: float | None
    status: ClaimStatus
    if claimed is None:
        status, evidenced = "unrated", grade.score if grade else None
    elif grade and not _outgrown(grade, claimed, held):
        status, evidenced = "verified" if grade.score >= claimed else "contradicted", grade.score
    else:
        status = _WORK_STATUS.get(tier, "claimed")
        evidenced = max(min(claimed, WORK_VOUCHES.get(tier, 0)), grade.score if grade else 0) or None
    return Claim(
        id=f"{context.state.profile.model_key}:{item}",
        capability=item,
        name=context.capability_names[item],
        claimed=claimed,
        evidenced=evidenced,
        status=status,
        tier=tier,
        evidence=evidence,
        graded=grade.score if grade else None,
        graded_in=grade.round if grade else "",
        graded_on=grade.date if grade else None,
    )


def _outgrown(grade: Grading, claimed: int, held: dict[str, Entry]) -> bool:
    """A grade that bore out an earlier, lower claim says nothing against one raised after more work."""
    return (
        grade.claimed_then is not None
        and grade.claimed_then <= grade.score < claimed
        and any(e.tier in WORK_VOUCHES and e.evidence_at and e.evidence_at > grade.at for e in held.values())
    )
