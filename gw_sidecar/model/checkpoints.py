"""When reviews fall due: a quiz at the end of each week, and an exam at the end of each phase."""

from typing import Literal, NamedTuple

from .context import Context
from .memo import memoised
from .plan import Plan
from .rounds import Assessments, Review
from .state import State


class Checkpoint(NamedTuple):
    kind: Literal["week", "phase"]
    number: int
    first: int
    last: int
    """The plan day on which it falls due."""

    @property
    def paper(self) -> str:
        return f"{self.kind}-{self.number}"


def checkpoints(plan: Plan, until: int | None = None) -> list[Checkpoint]:
    """In the order of falling due, up to a plan day."""
    last = plan.length if until is None else min(until, plan.length)
    found = [Checkpoint("week", week, 7 * week - 6, 7 * week) for week in range(1, last // 7 + 1)]
    found += [
        Checkpoint("phase", n, *phase.days) for n, phase in enumerate(plan.phases, 1) if phase.last <= last
    ]
    return sorted(found, key=lambda checkpoint: checkpoint.last)


def settled(state: State) -> dict[str, Review]:
    """The latest standing review of each paper."""
    return _settled(state.plan, state.assessments)


def due_checkpoints(context: Context) -> list[Checkpoint]:
    return _due(context.state.plan, context.state.assessments, context.day or 0)


def _settled(plan: Plan, assessments: Assessments) -> dict[str, Review]:
    return {review.paper: review for review in assessments.reviews(plan) if review.paper}


@memoised
def _due(plan: Plan, assessments: Assessments, day: int) -> list[Checkpoint]:
    taken = _settled(plan, assessments)
    return [checkpoint for checkpoint in checkpoints(plan, day) if checkpoint.paper not in taken]


def paper_title(context: Context, paper: str) -> str:
    kind, _, number = paper.partition("-")
    return context.say(f"paper_{kind or 'unnamed'}", number=number)
