"""How far the self-rating is from the bar. An unrated item is in no denominator."""

from collections.abc import Mapping

from .base import Value
from .capability import CapabilityModel

BAR = 3
MOST_HIGH_WEIGHT = 10


class Priority(Value):
    id: str
    name: str
    group: str
    score: int
    weight: int
    shortfall: int
    """Points below the bar."""


class GroupReading(Value):
    key: str
    name: str
    share: float
    """The group's real part of the total weight, from 0 to 1."""
    rated: int
    items: int
    mean: float | None


class Gaps(Value):
    gap: float | None
    """The weighted mean of points below the bar; negative above it."""
    gap_weight: int
    shortfall: float | None
    """As `gap`, but strength in one item hides no weakness in another."""
    priorities: list[Priority]
    groups: list[GroupReading]

    @property
    def unanswered_groups(self) -> list[str]:
        return [group.key for group in self.groups if not group.rated]


def measure_gaps(model: CapabilityModel | None, scores: Mapping[str, int]) -> Gaps:
    if model is None:
        return Gaps(gap=None, gap_weight=0, shortfall=None, priorities=[], groups=[])
    weights = model.weights()
    rated = [
        Priority(
            id=item.id,
            name=item.name,
            group=item.group,
            score=scores[item.id],
            weight=weights[item.id],
            shortfall=BAR - scores[item.id],
        )
        for item in model.items
        if item.id in scores
    ]
    below = sorted((item for item in rated if item.shortfall > 0), key=lambda i: -i.weight * i.shortfall)
    total = sum(item.weight for item in rated)
    return Gaps(
        gap=_mean(sum(item.weight * item.shortfall for item in rated), total),
        gap_weight=total,
        shortfall=_mean(sum(item.weight * item.shortfall for item in below), total),
        priorities=below,
        groups=_groups(model, weights, rated),
    )


def _groups(model: CapabilityModel, weights: dict[str, int], rated: list[Priority]) -> list[GroupReading]:
    readings = []
    for group in model.groups:
        members = [item.id for item in model.items if item.group == group.key]
        own = [item for item in rated if item.group == group.key]
        readings.append(
            GroupReading(
                key=group.key,
                name=group.name,
                share=_mean(sum(weights[item] for item in members), sum(weights.values())) or 0,
                rated=len(own),
                items=len(members),
                mean=_mean(sum(i.weight * i.score for i in own), sum(i.weight for i in own)),
            )
        )
    return readings


def _mean(total: int, weight: int) -> float | None:
    return total / weight if weight else None


def high_weight_ids(model: CapabilityModel) -> list[str]:
    """The items of level 高, heavier groups first. The cut never leaves out a whole group."""
    weights = model.weights()
    high = sorted((item for item in model.items if item.level == "高"), key=lambda item: -weights[item.id])
    leaders = {item.group: item.id for item in reversed(high)}.values()
    kept = sorted((item.id for item in high), key=lambda item_id: item_id not in leaders)[:MOST_HIGH_WEIGHT]
    return [item.id for item in high if item.id in kept]


def weakest_first(model: CapabilityModel, scores: Mapping[str, int]) -> list[str]:
    """Every item: those below the bar by priority, then the unrated by weight, then the rest."""
    weights = model.weights()

    def rank(item_id: str) -> tuple[int, int, int]:
        score, weight = scores.get(item_id), weights[item_id]
        if score is None:
            return 1, 0, -weight
        return (0, 0, -weight * (BAR - score)) if score < BAR else (2, score, -weight)

    return sorted(weights, key=rank)
