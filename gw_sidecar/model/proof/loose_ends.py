"""Gaps in the record that could be closed today."""

from dataclasses import dataclass

from ..agenda import agenda, first_unplanned_day, runs_low
from ..claims import Claim, claims
from ..context import Context
from ..exams.records import Paper
from ..exams.sitting import open_papers
from ..gaps import BAR, Priority, measure_gaps
from ..plan import Task


@dataclass(frozen=True)
class LooseEnds:
    unbacked: list[Claim]
    """Rated at the bar or above, with no work and no grade behind it. The boldest come first."""
    contradicted: list[Claim]
    bare: list[Task]
    """Finished with no evidence. The latest come first, since those can still be written up."""
    unplanned: list[Priority]
    """Below the bar, with no open task."""
    ungraded: list[Paper]
    tasks_end: int | None
    """The first day with no tasks, if it is near."""


def loose_ends(context: Context) -> LooseEnds:
    held, progress = claims(context), context.state.progress
    tasks = [(slot.task, progress.of(slot.task.id)) for slot in context.schedule.slots.values()]
    planned = {task.capability for task, entry in tasks if entry.is_open}
    strong = (claim for claim in held if claim.status == "claimed" and (claim.claimed or 0) >= BAR)
    return LooseEnds(
        unbacked=sorted(strong, key=lambda claim: -(claim.claimed or 0)),
        contradicted=[claim for claim in held if claim.status == "contradicted"],
        bare=[task for task, entry in reversed(tasks) if entry.done and not entry.has_evidence],
        unplanned=[
            item for item in measure_gaps(context.model, context.scores).priorities if item.id not in planned
        ],
        ungraded=[paper for paper in open_papers(context.state) if paper.status == "submitted"],
        tasks_end=first_unplanned_day(context) if runs_low(context, agenda(context)) else None,
    )
