"""A review's adjustments: typed operations that its cause must allow, and that the user applies."""

from collections.abc import Iterator, Sequence
from typing import Literal

from pydantic import AliasChoices, ConfigDict, Field

from .base import Change, Line, Paragraph
from .context import Context
from .cycles import reviews_of_plan
from .drafts import Edit, PlanDraft, TaskDraft
from .history import Revision
from .plan import Plan
from .plan_writing import drafted
from .problems import Problem, Refusal, problem
from .revising import revise, undone
from .rounds import Adjustment, Review
from .rubric import overloaded
from .state import State

_ALWAYS_ALLOWED = ("move", "lower")


class AdjustmentDraft(TaskDraft):
    model_config = ConfigDict(json_schema_extra={"x-shown": ["op", "id", "day", "why"]})

    op: Literal["move", "lower", "update", "add", "retire"] | None = None
    """With none it is only advice."""
    id: Line | None = Field(None, validation_alias=AliasChoices("id", "taskId", "任务标识"))
    action: Paragraph | None = Field(
        None, validation_alias=AliasChoices("action", "一句话动作", "一句话改动")
    )
    minimum_version: Paragraph | None = Field(
        None, validation_alias=AliasChoices("minimumVersion", "最低完成版本")
    )
    why: Paragraph = Field("", validation_alias=AliasChoices("why", "改了什么", "改了什么为什么"))


class Applying(Change):
    round: Line
    """The review's id, such as R3."""


def stored_adjustment(context: Context, draft: AdjustmentDraft) -> Adjustment:
    task_id = context.schedule.id_of(draft.id or "")
    edits = {
        None: None,
        "move": {"op": "move", "id": task_id, "day": draft.day},
        "lower": {"op": "update", "id": task_id, "lowered": True},
    }
    whole = draft.model_dump(mode="json", exclude_unset=True, exclude={"why"}) | {"id": task_id}
    if draft.depends_on:
        # Positions may have changed by the time that it is applied.
        whole["dependsOn"] = list(map(context.schedule.id_of, draft.depends_on))
    return Adjustment(
        task_id=task_id,
        action=draft.action or "",
        why=draft.why,
        minimum_version=draft.minimum_version or "",
        edit=edits.get(draft.op, whole),
    )


def check_adjustments(
    context: Context, drafts: Sequence[AdjustmentDraft], cause: str, due_rate: float | None
) -> Iterator[Problem]:
    for index, draft in enumerate(drafts):
        path, slot = f"adjustments[{index}]", context.schedule.find(draft.id or "")
        longer = (
            draft.op == "update"
            and slot
            and slot.task.but(**draft.given("minutes", "lowered")).load > slot.task.load
        )
        if draft.op is None and draft.id and slot is None:
            yield problem(f"{path}.id", "task_unknown", received=draft.id)
        elif draft.op is None and not (draft.why or draft.action):
            yield problem(f"{path}.why", "missing")
        elif draft.op and slot and context.state.progress.of(slot.task.id).done:
            yield problem(f"{path}.id", "adjusts_finished", received=draft.id)
        elif draft.op and draft.op not in _ALWAYS_ALLOWED and cause != "计划问题":
            yield problem(f"{path}.op", "cause_forbids", received=draft.op, allowed=_ALWAYS_ALLOWED)
        elif overloaded(due_rate) and (draft.op == "add" or longer):
            yield problem(f"{path}.op", "more_work", received=draft.op)
        elif overloaded(due_rate) and draft.op == "retire":
            yield problem(f"{path}.op", "nothing_deleted")
    try:
        _adjusted(context, [stored_adjustment(context, draft) for draft in drafts])
    except Refusal as refusal:
        yield from refusal.problems


def _adjusted(context: Context, adjustments: Sequence[Adjustment]) -> Plan:
    """Work that has been finished since the review is left alone."""
    progress = context.state.progress
    live = {n: a.edit for n, a in enumerate(adjustments) if a.edit and not progress.of(a.task_id).done}
    if not live:
        return context.state.plan
    try:
        return drafted(context, PlanDraft(edits=[Edit.model_validate(edit) for edit in live.values()]))
    except Refusal as refusal:
        places = {f"edits[{position}]": f"adjustments[{n}]" for position, n in enumerate(live)}
        raise Refusal(*(fault.relocated(places) for fault in refusal.problems)) from None


def applied(state: State, review: Review) -> Revision | None:
    revisions = state.revisions.revisions
    first = next((r for r in state.assessments.history if r.id == review.corrects), review)
    own = [r for r in revisions if r.review == first.id and r.plan == review.plan and r.at >= first.at]
    return own[-1] if own and own[-1].id not in undone(revisions) else None


def apply_adjustments(context: Context, request: Applying) -> State:
    review = next((review for review in reviews_of_plan(context.state) if review.id == request.round), None)
    if review is None:
        raise Refusal(problem("round", "round_unknown", received=request.round))
    if applied(context.state, review):
        return context.state
    reason = "\n".join(
        adjustment.why for adjustment in review.adjustments if adjustment.edit and adjustment.why
    )
    return revise(
        context, _adjusted(context, review.adjustments), "adjust", reason, review=review.corrects or review.id
    )
