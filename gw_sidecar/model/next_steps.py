"""What to do next, most pressing first. No state is a dead end."""

from collections.abc import Iterator
from typing import Literal

from .agenda import Agenda, runs_low
from .base import Value
from .checkpoints import due_checkpoints, paper_title
from .context import Context
from .exams.sitting import open_papers
from .intake import QUESTIONS, missing_background
from .readings import Rate
from .rubric import overloaded
from .self_rating import rating_due
from .strengths import standing

StepId = Literal[
    "direction", "intake", "capability-model", "self-assessment", "plan", "plan-start", "summary", "lighten",
    "reschedule", "check-in", "stretch", "marking", "review-phase", "review-node", "re-rate",
    "transferable", "background",
]  # fmt: skip
Tab = Literal["today", "plan", "review", "profile"]

ENOUGH_TO_JUDGE = 3
"""Missing the first day or two is no sign that the plan is too heavy."""


class Step(Value):
    id: StepId
    label: str
    reason: str
    target_tab: Tab
    target_anchor: str
    """The part of the tab: the step's id, or a paper such as week-2."""
    blocked_by: list[str]


def next_steps(context: Context, today: Agenda, due: Rate) -> list[Step]:
    return list(_with_plan(context, today, due) if context.state.plan.phases else _towards_plan(context))


def _step(context: Context, step: StepId, tab: Tab, anchor: str = "", **values: object) -> Step:
    label, reason = (context.say(f"step_{step}_{part}", **values) for part in ("label", "reason"))
    return Step(
        id=step, label=label, reason=reason, target_tab=tab, target_anchor=anchor or step, blocked_by=[]
    )


def _towards_plan(context: Context) -> Iterator[Step]:
    profile = context.state.profile
    if not profile.direction:
        yield _step(context, "direction", "profile")
        return
    if len(profile.intake) < len(QUESTIONS):
        yield _step(context, "intake", "profile")
    if context.model is None:
        yield _step(context, "capability-model", "profile")
        return
    if profile.self_assessment is None:
        yield _step(context, "self-assessment", "profile")
    yield _step(context, "plan", "plan")


def _with_plan(context: Context, today: Agenda, due: Rate) -> Iterator[Step]:
    profile, status = context.state.profile, context.schedule.status(context.today)
    if not profile.direction:
        yield _step(context, "direction", "profile")
    if context.schedule.calendar is None:
        yield _step(context, "plan-start", "plan")
    if status == "running":
        lowered = all(slot.task.lowered for slot in today.waiting or today.tasks)
        if today.overdue and overloaded(due.rate) and due.total >= ENOUGH_TO_JUDGE and not lowered:
            yield _step(context, "lighten", "today")
        if today.waiting:
            yield _step(context, "reschedule", "today", count=len(today.waiting))
    if waiting := [slot for slot in today.tasks if context.state.progress.of(slot.task.id).is_open]:
        yield _step(context, "check-in", "today", action=waiting[0].task.action)
    if runs_low(context, today):
        yield _step(context, "stretch", "plan")
    if ungraded := [paper for paper in open_papers(context.state) if paper.status == "submitted"]:
        yield _step(
            context,
            "marking",
            "review",
            ungraded[0].checkpoint,
            title=paper_title(context, ungraded[0].checkpoint),
        )
    untaken = [c for c in due_checkpoints(context) if all(c.paper != paper.checkpoint for paper in ungraded)]
    # After a break many are due, and one is enough to ask for: an exam, else the latest quiz.
    if checkpoint := max(untaken, key=lambda c: (c.kind == "phase", c.last), default=None):
        step: StepId = "review-phase" if checkpoint.kind == "phase" else "review-node"
        yield _step(context, step, "review", checkpoint.paper, title=paper_title(context, checkpoint.paper))
    if rating := rating_due(context):
        yield _step(context, "re-rate", "profile", count=len(rating.items))
    if status == "finished":
        yield _step(context, "summary", "plan")
    if profile.pending or any(
        standing(profile, s.statement) == "open" for s in profile.transferable_suggestions
    ):
        yield _step(context, "transferable", "profile")
    elif missing_background(profile):
        yield _step(context, "background", "profile")
