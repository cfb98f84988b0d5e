"""Self-ratings and reviews, which had no id, time, model or paper."""

from typing import Any

from ..capability import CapabilityModel
from ..checkpoints import checkpoints
from ..plan import MAX_DAYS, Plan, week_of
from ..rounds import Adjustment, Assessments, CurvePoint, Review, SelfRound
from ..state import State
from .fields import Old, Timeline
from .profiles import unsure_items


def migrate_assessments(
    old: Old, state: State, model: CapabilityModel | None, timeline: Timeline
) -> Assessments:
    history: list[SelfRound | Review] = []
    settled: set[str] = set()
    for number, record in enumerate(
        old.each("history", lambda raw: Old(raw) if isinstance(raw, dict) else None), 1
    ):
        when = record.date("date") or (history[-1].date if history else timeline.today)
        common = {
            "id": f"R{number}",
            "date": when,
            "at": timeline.moment(when, number),
            "day": record.number("day", range(1, MAX_DAYS + 1)) or 1,
            "model": state.profile.model_key,
        }
        claimed_whole = record.data.pop("coverage", None) == "全量"
        if record.data.get("kind") == "self":
            history.append(_self_round(record, common, model))
            continue
        review = _review(record, common, model)
        # A review from before the plan began was of an earlier plan.
        if state.plan.id and when >= (state.plan.plan_start or when):
            review = review.but(plan=state.plan.id, **_paper(state.plan, review.day, claimed_whole, settled))
            settled.add(review.paper)
        history.append(review)
    return old.build(Assessments, history=history)


def _self_round(old: Old, common: dict[str, Any], model: CapabilityModel | None) -> SelfRound:
    old.drop("scores", "unsubmitted")
    points = old.each("curvePoints", lambda raw: _point(Old(raw), "自评"))
    rated = {point.item for point in points}
    unsure = unsure_items(rated, model)
    coverage = _coverage(rated.union(unsure), model)
    return old.build(
        SelfRound,
        {"confidence": "low", "replaces": True},
        **common,
        curvePoints=points,
        unsure=unsure,
        coverage=coverage,
    )


def _review(old: Old, common: dict[str, Any], model: CapabilityModel | None) -> Review:
    old.drop("gradeAction")
    points = old.each("curvePoints", lambda raw: _point(Old(raw), "考核"))
    return old.build(
        Review,
        {"confidence": "medium"},
        **common,
        kind="review",
        curvePoints=points,
        coverage=_coverage({point.item for point in points}, model),
        adjustments=old.each("adjustments", _adjustment),
    )


def _coverage(assessed: set[str], model: CapabilityModel | None) -> str:
    return "全量" if model and assessed >= model.names().keys() else "定向"


def _point(old: Old, source: str) -> CurvePoint | None:
    point = old.attempt(CurvePoint, {"来源": source})
    return point if point and 1 <= point.score <= 5 else None


def _adjustment(raw: object) -> Adjustment:
    old = Old(raw, "action")
    return old.build(
        Adjustment,
        taskId=old.text("任务标识", "id", "taskId"),
        action=old.text("一句话动作", "action", "一句话改动"),
        why=old.text("改了什么", "why", "改了什么为什么"),
        minimumVersion=old.text("最低完成版本", "minimumVersion"),
        edit=None,
    )


def _paper(plan: Plan, day: int, claimed_whole: bool, settled: set[str]) -> dict[str, object]:
    """The oldest paper that was due, or else this week's quiz, which could be taken early.

    Exams were stored as 全量 and quizzes as 定向, which decides when one of each was due.
    """
    open_papers = [point for point in checkpoints(plan, 7 * week_of(day)) if point.paper not in settled]
    due = [point for point in open_papers if point.last <= day]
    fitting = [point for point in due if (point.kind == "phase") == claimed_whole]
    point = next(iter(fitting or due or [point for point in open_papers if point.kind == "week"]), None)
    return {"paper": point.paper, "period": (point.first, point.last)} if point else {}
