"""The gate on completion: "achieved" needs a chain of evidence for every capability, and a project that passed."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Literal

from ..base import Change, CoachChange, Value
from ..claims import WORK_VOUCHES, Claim, claims
from ..context import Context
from ..gaps import BAR
from ..plan import Phase, Plan, Task
from ..problems import Phrase, Problem, Refusal, problem
from ..state import State
from .evaluation import latest_evaluation, need_phase, still_passes
from .records import WHOLE_PLAN, Achievement, Closure


class CloseRequest(CoachChange):
    phase: int = WHOLE_PLAN
    """Counted from 1. Leave it out to close the whole plan."""
    outcome: Achievement
    """partial needs no evidence, and is the user's decision."""


class ClosureRemoval(Change):
    phase: int = WHOLE_PLAN


class CapabilityChain(Value):
    capability: str
    name: str
    lacks: Literal["done", "evidence", "tier"] | None
    """The first link that is missing: a finished task, its evidence, or evidence better than 自述."""
    task_id: str
    """The task that completes the chain, or that comes nearest."""
    action: str


def chains(context: Context, phase: Phase) -> list[CapabilityChain]:
    """One for each capability that the phase has tasks for. Work on a task that was since retired counts."""
    tasks: dict[str, list[Task]] = defaultdict(list)
    for task in phase.tasks:
        tasks[task.capability].append(task)
    for task in context.state.plan.retired:
        if task.capability in tasks and phase.holds(task.day) and context.state.progress.of(task.id).done:
            tasks[task.capability].append(task)
    return [
        _chain(context, claim, tasks[claim.capability])
        for claim in claims(context)
        if tasks[claim.capability]
    ]


_NEAREST: Mapping[str | None, int] = {None: 0, "tier": 1, "evidence": 2, "done": 3}


def _chain(context: Context, claim: Claim, tasks: list[Task]) -> CapabilityChain:
    def lacks(task: Task) -> Literal["done", "evidence", "tier"] | None:
        entry = context.state.progress.of(task.id)
        if not entry.done:
            return "done"
        graded_since = claim.graded_on and entry.done_date and claim.graded_on >= entry.done_date
        if entry.tier in WORK_VOUCHES or (graded_since and (claim.graded or 0) >= BAR):
            return None
        return "tier" if entry.tier else "evidence"

    best = min(tasks, key=lambda task: _NEAREST[lacks(task)])
    return CapabilityChain(
        capability=claim.capability, name=claim.name, lacks=lacks(best), task_id=best.id, action=best.action
    )


def shortfalls(context: Context, number: int) -> Iterator[Problem]:
    """What stands between a phase, or the whole plan, and "achieved"."""
    if number == WHOLE_PLAN:
        for index in range(len(context.state.plan.phases)):
            yield from shortfalls(context, index + 1)
        return
    phase, path = need_phase(context, number), f"phases[{number - 1}]"
    found = chains(context, phase)
    for chain in found:
        if chain.lacks:
            why = Phrase(f"chain_lacks_{chain.lacks}", {"action": chain.action})
            yield problem(f"{path}.{chain.capability}", "chain_broken", name=chain.name, why=why)
    if phase.project and not still_passes(context, latest_evaluation(context.state, phase)):
        yield problem(f"{path}.project", "project_not_passed", name=phase.project)
    worked = any(
        e.done and e.tier in WORK_VOUCHES for e in (context.state.progress.of(t.id) for t in phase.tasks)
    )
    if not (found or phase.project or worked):
        yield problem(path, "phase_unproven", name=phase.name)


def closure_of(state: State, plan: Plan, number: int) -> Closure | None:
    return next((c for c in reversed(state.proof.closures) if _number(c, plan) == number), None)


def _number(closure: Closure, plan: Plan) -> int | None:
    """Of its phase today: as in writing a plan, the one with its days or, failing that, its name."""
    if closure.plan != plan.id:
        return None
    if closure.phase == WHOLE_PLAN:
        return WHOLE_PLAN
    by_days = (number for number, phase in enumerate(plan.phases, 1) if phase.days == closure.days)
    by_name = (number for number, phase in enumerate(plan.phases, 1) if phase.name == closure.name)
    return next(by_days, None) or next(by_name, None)


def close(context: Context, request: CloseRequest) -> State:
    phase = need_phase(context, request.phase or 1)
    if request.outcome == "achieved" and (faults := list(shortfalls(context, request.phase))):
        raise Refusal(*faults, problem("outcome", "two_ways_out"))
    state = context.state
    if (old := closure_of(state, state.plan, request.phase)) and old.outcome == request.outcome:
        return state
    closure = Closure(plan=state.plan.id, phase=request.phase, outcome=request.outcome, on=context.today)
    if request.phase != WHOLE_PLAN:
        closure = closure.but(name=phase.name, days=phase.days)
    return state.but(proof=state.proof.but(closures=[*_others(state, request.phase), closure]))


def unclose(context: Context, request: ClosureRemoval) -> State:
    need_phase(context, request.phase or 1)
    return context.state.but(proof=context.state.proof.but(closures=_others(context.state, request.phase)))


def _others(state: State, number: int) -> list[Closure]:
    return [c for c in state.proof.closures if _number(c, state.plan) != number]
