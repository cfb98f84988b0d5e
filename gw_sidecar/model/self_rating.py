"""The user's rating of themselves. Each click is stored; a finished sitting becomes a round."""

from collections.abc import Iterator, Mapping
from datetime import datetime
from statistics import median_low
from typing import Literal, NamedTuple, get_args

from .base import Change, Line
from .context import Context
from .evidence import best_tiers
from .gaps import high_weight_ids, measure_gaps
from .memo import memoised
from .problems import Problem, Refusal, problem, refuse_any
from .profile import SelfAssessment
from .progress import Tier
from .rounds import Assessments, Confidence, CurvePoint, SelfRound
from .state import State

SCORES = range(1, 6)
SECOND_LOOK = range(7, 15)
"""The plan days on which there is first some work to judge by."""
_CONFIDENCE: dict[Tier | None, Confidence] = {"过程": "medium", "成果": "high"}

Scores = dict[Line, int | Literal[""] | None]


class SelfAssessmentSheet(Change):
    scores: Scores
    """By item id: 1 to 5, or null for "not sure". It replaces the previous rating."""


class Ratings(Change):
    scores: Scores
    """By item id: 1 to 5, or null for "not sure". Other items stay as they are."""
    finish: bool = False
    """Add everything rated since the last round to the history."""


class RatingDue(NamedTuple):
    occasion: Literal["second-look", "phase-end"]
    items: list[str]


def rate(context: Context, request: Ratings) -> State:
    refuse_any(_check(context, request.scores))
    state = _merged(context, context.state.profile.self_assessment, request.scores)
    return record_rating(context.on(state)) if request.finish else state


def assess(context: Context, sheet: SelfAssessmentSheet) -> State:
    refuse_any(_check(context, sheet.scores))
    if not any(sheet.scores.values()):
        raise Refusal(problem("scores", "score_needed"))
    return record_rating(context.on(_merged(context, None, sheet.scores)), replaces=True)


def _check(context: Context, scores: Scores) -> Iterator[Problem]:
    items = list(context.need_model().names())
    for item, score in scores.items():
        if item not in items:
            yield problem(f"scores.{item}", "one_of", received=item, allowed=items)
        elif isinstance(score, int) and score not in SCORES:
            yield problem(f"scores.{item}", "whole_number", received=score, allowed=SCORES)


def _merged(context: Context, old: SelfAssessment | None, scores: Scores) -> State:
    if not scores:
        return context.state
    rating = _updated(old or SelfAssessment(date=context.today), {k: v or None for k, v in scores.items()})
    rating = rating.but(date=context.today, unrecorded=list(dict.fromkeys([*rating.unrecorded, *scores])))
    return context.state.but(profile=context.state.profile.but(self_assessment=rating))


def _updated(rating: SelfAssessment, answers: Mapping[str, int | None]) -> SelfAssessment:
    merged = {**dict.fromkeys(rating.unsure), **rating.scores, **answers}
    return rating.but(
        scores={item: score for item, score in merged.items() if score},
        unsure=[item for item, score in merged.items() if not score],
    )


def record_rating(context: Context, *, replaces: bool = False) -> State:
    """Make a round of what was rated since the last one."""
    state, rating, model = context.state, context.state.profile.self_assessment, context.model
    if model is None or rating is None or not rating.unrecorded:
        return state
    assessed = [item.id for item in model.items if item.id in rating.unrecorded]
    tiers = best_tiers(context, since=_last_rated(context))
    points = [
        CurvePoint(
            item=item,
            score=rating.scores[item],
            confidence=_CONFIDENCE.get(tiers.get(item), "low"),
            tier=tiers.get(item),
            source="自评",
        )
        for item in assessed
        if item in rating.scores
    ]
    gaps, levels = measure_gaps(model, context.scores), get_args(Confidence)
    record = SelfRound(
        id=state.assessments.next_id(),
        date=context.today,
        at=context.now,
        day=max(context.day or 1, 1),
        model=model.key,
        coverage="全量" if len(assessed) == len(model.items) else "定向",
        confidence=levels[median_low([levels.index(point.confidence) for point in points] or [0])],
        sources=["页面"],
        curve_points=points,
        gap=gaps.gap,
        gap_weight=gaps.gap_weight,
        answered=len(points),
        skipped=len(model.items) - len(points),
        unsure=[item for item in assessed if item not in rating.scores],
        replaces=replaces,
    )
    return state.but(
        profile=state.profile.but(self_assessment=rating.but(unrecorded=[])),
        assessments=state.assessments.adding(record),
    )


@memoised
def self_rounds(assessments: Assessments, model_key: str) -> list[SelfRound]:
    return [record for record in assessments.standing(model_key) if isinstance(record, SelfRound)]


def _answers(record: SelfRound) -> dict[str, int | None]:
    return {**dict.fromkeys(record.unsure), **{point.item: int(point.score) for point in record.curve_points}}


def _last_rated(context: Context) -> dict[str, datetime]:
    rounds = self_rounds(context.state.assessments, context.state.profile.model_key)
    return {item: record.at for record in rounds for item in _answers(record)}


def last_rating(assessments: Assessments, model_key: str) -> SelfAssessment | None:
    """The rating that a model's standing rounds add up to."""
    rating = None
    for record in self_rounds(assessments, model_key):
        earlier = rating if rating and not record.replaces else SelfAssessment(date=record.date)
        rating = _updated(earlier, _answers(record)).but(date=record.date)
    return rating


def rating_after_voiding(state: State) -> SelfAssessment | None:
    """What the rounds still add up to, and on top of it what has been rated since the last one."""
    rating, old = last_rating(state.assessments, state.profile.model_key), state.profile.self_assessment
    if old is None or not old.unrecorded:
        return rating
    since = {item: old.scores.get(item) for item in old.unrecorded}
    return _updated(rating or SelfAssessment(date=old.date), since).but(
        date=old.date, unrecorded=old.unrecorded
    )


def rating_due(context: Context) -> RatingDue | None:
    calendar, model, day = context.schedule.calendar, context.model, context.day
    if calendar is None or model is None or day is None:
        return None
    if ended := [phase.last for phase in context.state.plan.phases if phase.last <= day]:
        due, since = RatingDue("phase-end", list(model.names())), ended[-1]
    elif day in SECOND_LOOK and any(context.state.progress.of(key).done for key in context.schedule.slots):
        due, since = RatingDue("second-look", high_weight_ids(model)), SECOND_LOOK.start
    else:
        return None
    asked_on, waiting = calendar.date_of(since), set(due.items)
    for record in reversed(self_rounds(context.state.assessments, model.key)):
        if record.date < asked_on or not waiting:
            break
        waiting -= _answers(record).keys()
    return due if waiting else None
