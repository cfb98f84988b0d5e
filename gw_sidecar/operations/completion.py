"""Closing a phase or a plan, and the state of its gate."""

import datetime as dt
from typing import Literal

from gw_sidecar.model.base import Value
from gw_sidecar.model.context import Context
from gw_sidecar.model.evidence import known_tasks
from gw_sidecar.model.proof.evaluation import (
    OnPhase,
    latest_evaluation,
    obstacle,
    request_evaluation,
    still_passes,
)
from gw_sidecar.model.proof.gate import (
    CapabilityChain,
    CloseRequest,
    ClosureRemoval,
    chains,
    close,
    closure_of,
    shortfalls,
    unclose,
)
from gw_sidecar.model.proof.records import WHOLE_PLAN, Achievement, Finding

from .operation import Reply, command, query
from .task_views import TaskName
from .workbench import Outcome


class ProjectVerdict(Value):
    name: str
    status: Literal["unjudged", "pending", "failed", "passed", "short", "withdrawn"]
    """withdrawn: it passed, but evidence that the verdict quoted is gone."""
    on: dt.date | None
    failure: str
    findings: list[Finding]
    read: list[TaskName]
    obstacle: str
    """Why it cannot be sent to the evaluator now. Empty if it can."""


class Gate(Value):
    phase: int
    """Counted from 1. The whole plan is 0."""
    name: str
    missing: int
    """The things that stand between it and "achieved". They can reappear after it was closed."""
    outcome: Achievement | None
    closed_on: dt.date | None
    chains: list[CapabilityChain]
    project: ProjectVerdict | None


class Completion(Reply):
    plan: Gate | None
    phases: list[Gate]
    earlier: dict[str, Achievement]
    """How archived plans were closed, by id."""


@query("/completion")
def read_completion(context: Context) -> Completion:
    """What each phase, and the plan, still lacks before it can be closed as achieved."""
    return completion(context)


def completion(context: Context) -> Completion:
    state = context.state
    phases = [
        _gate(context, number, phase.name, sum(1 for _ in shortfalls(context, number))).but(
            chains=chains(context, phase), project=_verdict(context, number) if phase.project else None
        )
        for number, phase in enumerate(state.plan.phases, 1)
    ]
    whole = _gate(context, WHOLE_PLAN, state.plan.goal, sum(gate.missing for gate in phases))
    closures = (closure_of(state, old.plan, WHOLE_PLAN) for old in state.archive.plans)
    return Completion(
        plan=whole if phases else None, phases=phases, earlier={c.plan: c.outcome for c in closures if c}
    )


def _gate(context: Context, number: int, name: str, missing: int) -> Gate:
    closure = closure_of(context.state, context.state.plan, number)
    return Gate(
        phase=number,
        name=name,
        missing=missing,
        outcome=closure.outcome if closure else None,
        closed_on=closure.on if closure else None,
        chains=[],
        project=None,
    )


def _verdict(context: Context, number: int) -> ProjectVerdict:
    phase = context.state.plan.phases[number - 1]
    last, fault = latest_evaluation(context.state, phase), obstacle(context, number)
    unjudged = ProjectVerdict(
        name=phase.project,
        status="unjudged",
        on=None,
        failure="",
        findings=[],
        read=[],
        obstacle=context.say(fault.code, **fault.values) if fault else "",
    )
    if last is None:
        return unjudged
    judged = "passed" if still_passes(context, last) else "withdrawn" if last.passed else "short"
    known = known_tasks(context, last.read)
    return unjudged.but(
        status=judged if last.status == "judged" else last.status,
        on=last.on,
        failure=last.failure if last.status == "failed" else "",
        findings=last.findings,
        read=[TaskName(id=key, action=known[key].task.action) for key in last.read if key in known],
    )


@command("/close", close, coach="plan")
def closed(outcome: Outcome, request: CloseRequest) -> Completion:
    """Close a phase or the plan. As achieved, it is refused unless every chain of evidence is whole."""
    return completion(outcome)


@command("/close-undo", unclose)
def unclosed(outcome: Outcome, request: ClosureRemoval) -> Completion:
    """Take back the closing of a phase or the plan."""
    return completion(outcome)


@command("/evaluate", request_evaluation, coach="plan")
def evaluation_requested(outcome: Outcome, request: OnPhase) -> Completion:
    """Send a phase's project to the evaluator. The verdict appears in `/completion`."""
    return completion(outcome)
