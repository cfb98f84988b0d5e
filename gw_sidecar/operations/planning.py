"""Writes to the plan. Each replies with the revision that it made, which `/undo` takes back."""

from gw_sidecar.model import reflow
from gw_sidecar.model.adjusting import Applying, apply_adjustments
from gw_sidecar.model.base import Change
from gw_sidecar.model.cycles import Reopening, close_cycle, reopen
from gw_sidecar.model.drafts import PlanDraft
from gw_sidecar.model.plan import Plan
from gw_sidecar.model.plan_writing import NotesRequest, write_notes, write_plan
from gw_sidecar.model.revising import Undo, undo
from gw_sidecar.model.starter import Starter, detail_stretch, start_plan

from .operation import Reply, command
from .revision_views import RevisionView, revision_made
from .workbench import Outcome


class Revised(Reply):
    change: RevisionView | None
    """Null when nothing changed."""


class PlanWritten(Revised):
    plan: Plan


def _revised(outcome: Outcome) -> Revised:
    return Revised(change=revision_made(outcome))


def _written(outcome: Outcome) -> PlanWritten:
    return PlanWritten(change=revision_made(outcome), plan=outcome.state.plan)


@command("/plan", write_plan, coach="计划")
def save_plan(outcome: Outcome, request: PlanDraft) -> PlanWritten:
    """Write the plan, a phase at a time or by small `edits`. Whatever is left out stays as it is."""
    return _written(outcome)


@command("/starter-plan", start_plan)
def starter_plan(outcome: Outcome, request: Starter) -> PlanWritten:
    """Build a plan that starts today from the direction's pack and the self-rating."""
    return _written(outcome)


@command("/stretch", detail_stretch)
def stretch(outcome: Outcome, request: Change) -> Revised:
    """Give the next unplanned days their tasks, from the pack."""
    return _revised(outcome)


@command("/learning", write_notes, coach="学习资料")
def save_notes(outcome: Outcome, request: NotesRequest) -> Revised:
    """Set a task's study notes. Parts that are left out stay."""
    return _revised(outcome)


@command("/plan-start", reflow.move_start)
def move_start(outcome: Outcome, request: reflow.PlanStart) -> PlanWritten:
    """Move day 1 to another date."""
    return _written(outcome)


@command("/pause", reflow.pause)
def pause(outcome: Outcome, request: reflow.Pause) -> Revised:
    """Stop the plan's days between two dates, beforehand or afterwards."""
    return _revised(outcome)


@command("/resume", reflow.resume)
def resume(outcome: Outcome, request: reflow.Resume) -> Revised:
    """End a pause early."""
    return _revised(outcome)


@command("/reschedule", reflow.reschedule)
def reschedule(outcome: Outcome, request: Change) -> Revised:
    """Spread the overdue tasks over the days from today on, in order and within the budget."""
    return _revised(outcome)


@command("/lighten", reflow.lighten)
def lighten(outcome: Outcome, request: Change) -> Revised:
    """Less work: the next seven tasks come one a day, at their minimum version. Nothing is deleted."""
    return _revised(outcome)


@command("/adjustments", apply_adjustments)
def adjust(outcome: Outcome, request: Applying) -> Revised:
    """Apply a review's adjustments."""
    return _revised(outcome)


@command("/undo", undo)
def take_back(outcome: Outcome, request: Undo) -> Revised:
    """Take a revision back. If what it changed has been changed again, the answer is 409."""
    return _revised(outcome)


@command("/archive", close_cycle)
def archive(outcome: Outcome, request: Change) -> Reply:
    """Put the plan away with its summary, to begin the next cycle."""
    return Reply()


@command("/reopen", reopen)
def reopened(outcome: Outcome, request: Reopening) -> Reply:
    """Bring an archived plan back. The current one, if any, is archived."""
    return Reply()
