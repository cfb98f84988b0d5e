"""The end of a plan: its summary, the archive, and starting over."""

from typing import Literal

from .base import Change, Line
from .context import Context
from .curves import gains
from .history import ArchiveCause, ArchivedPlan, Summary
from .plan import MINIMUM_VERSION_MINUTES, Plan, Span
from .problems import Refusal, problem
from .readings import evidence_counts
from .rounds import Review
from .schedule import ONE_DAY
from .state import DOCUMENTS, State
from .streak import streak_start


class Reset(Change):
    kind: Literal["profile", "plan", "progress", "assessments"]


class Reopening(Change):
    plan_id: Line


def reviews_of_plan(state: State) -> list[Review]:
    return state.assessments.reviews(state.plan)


def summarise(context: Context) -> Summary:
    plan, progress = context.state.plan, context.state.progress
    pairs = [(task, progress.of(task.id)) for task in plan.tasks()]
    reviews = reviews_of_plan(context.state)
    worked = (progress.of(task.id) for task in (*plan.tasks(), *plan.retired))
    return Summary(
        days=min(max(context.day or 0, 0), plan.length),
        active_days=len({when for entry in worked for when in entry.check_in_dates}),
        done=sum(entry.done for _, entry in pairs),
        total=len(pairs),
        minutes=sum(
            entry.minutes_spent or (MINIMUM_VERSION_MINUTES if entry.minimum else task.minutes)
            for task, entry in pairs
            if entry.done
        ),
        evidence=evidence_counts(entry for _, entry in pairs),
        reviews=len(reviews),
        last_grade=next((review.grade for review in reversed(reviews) if review.grade), None),
        gains=gains(context),
    )


def archive(context: Context, cause: ArchiveCause) -> State:
    """Put the plan away whole. Its ids stay taken, its evidence stays readable and the streak goes on."""
    state, progress = context.state, context.state.progress
    entry = ArchivedPlan(
        archived_on=context.today,
        cause=cause,
        capabilities=context.capability_names,
        summary=summarise(context),
        plan=state.plan.but(receipts=[]),
    )
    since = streak_start(context)
    if since < context.today:
        progress = progress.but(kept_up=[Span(first=since, last=context.today - ONE_DAY)])
    return state.but(
        plan=Plan(next_task_number=state.next_task_number(), receipts=state.plan.receipts),
        progress=progress,
        archive=state.archive.but(plans=[*state.archive.plans, entry]),
    )


def close_cycle(context: Context, _: Change) -> State:
    if not context.state.plan.phases:
        raise Refusal(problem("", "plan_needed"))
    return archive(context, "finished" if context.schedule.status(context.today) == "finished" else "left")


def reopen(context: Context, request: Reopening) -> State:
    """Bring an archived plan back as it was."""
    state = context.state
    entry = next((old for old in state.archive.plans if old.plan.id == request.plan_id), None)
    if entry is None:
        allowed = [old.plan.id for old in state.archive.plans]
        raise Refusal(problem("planId", "one_of", received=request.plan_id, allowed=allowed))
    if entry.plan.model != state.profile.model_key:
        raise Refusal(problem("planId", "other_direction", role=entry.plan.role))
    if state.plan.phases:
        state = archive(context, "left")
    return state.but(
        plan=entry.plan.but(next_task_number=state.next_task_number(), receipts=state.plan.receipts),
        archive=state.archive.but(plans=[old for old in state.archive.plans if old is not entry]),
    )


def reset(context: Context, request: Reset) -> State:
    state = context.state
    if request.kind == "plan":
        return archive(context, "reset") if state.plan.phases else state
    old = getattr(state, request.kind)
    state = state.but(plan=state.plan.but(next_task_number=state.next_task_number()))
    if request.kind == "assessments":
        # Papers refer to rounds, whose numbers start again.
        state = state.but(exams=state.exams.but(papers=[], cards={}))
    return state.but(**{request.kind: DOCUMENTS[request.kind](updated=old.updated, receipts=old.receipts)})
