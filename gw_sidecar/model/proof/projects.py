"""The things that the plans set out to make, and the tasks whose evidence belongs to each."""

from dataclasses import dataclass
from typing import Literal

from pydantic import Field

from ..base import Change, Line, Paragraph
from ..capability import NO_CAPABILITY
from ..context import Context
from ..pack import pick
from ..plan import Plan, PortfolioItem, Task
from ..problems import Refusal, problem, refuse_any
from ..state import State

ProjectStatus = Literal["planned", "building", "ready", "passed"]


class ProjectLinks(Change):
    project: Paragraph
    """Its name."""
    tasks: list[Line] | None = Field(max_length=500)
    """The tasks whose evidence belongs to it. Null goes back to the derived ones."""


@dataclass(frozen=True)
class Work:
    name: str
    description: str
    tasks: list[str]
    reach: list[str]
    """These, and the tasks that would join them on getting a result."""


def works(context: Context) -> list[Work]:
    """Those of the current plan, then those of earlier plans that left evidence. A name is one project."""
    state, found = context.state, dict[str, Work]()
    for plan in (state.plan, *(old.plan for old in reversed(state.archive.plans))):
        for item in _items(plan):
            later = found.get(item.name, Work(item.name, item.description, [], []))
            linked, near = _linked(context, plan, item)
            tasks = state.proof.links.get(item.name, list(dict.fromkeys([*later.tasks, *linked])))
            reach = state.proof.links.get(item.name, list(dict.fromkeys([*later.reach, *near])))
            if plan is state.plan or any(state.progress.of(key).has_evidence for key in tasks):
                found[item.name] = Work(item.name, later.description, tasks, reach)
    return list(found.values())


def _items(plan: Plan) -> list[PortfolioItem]:
    return plan.portfolio or [PortfolioItem(name=phase.project) for phase in plan.phases if phase.project]


def _linked(context: Context, plan: Plan, item: PortfolioItem) -> tuple[list[str], list[str]]:
    """Its tasks and its reach: a pack project's steps, or else the results of its phase or its capability."""
    pack, progress = context.packs.find(plan.model), context.state.progress
    steps = {
        step.id
        for project in (pack.projects if pack else ())
        if item.name in (pick(project.name, "zh"), pick(project.name, "en"))
        for step in project.steps
    }
    if steps:
        own = [task.id for task in plan.tasks() if task.source in steps]
        return own, own
    near: list[Task] = [task for phase in plan.phases if phase.project == item.name for task in phase.tasks]
    near = near or [task for task in plan.tasks() if task.capability == item.capability != NO_CAPABILITY]
    return [task.id for task in near if progress.of(task.id).tier == "成果"], [task.id for task in near]


def status_of(context: Context, work: Work, *, passed: bool) -> ProjectStatus:
    entries = [context.state.progress.of(key) for key in work.tasks]
    if passed:
        return "passed"
    if any(entry.tier == "成果" for entry in entries) and not any(entry.is_open for entry in entries):
        return "ready"
    return "building" if any(entry.done or entry.has_evidence for entry in entries) else "planned"


def link_project(context: Context, request: ProjectLinks) -> State:
    state = context.state
    names = [work.name for work in works(context)]
    if request.project not in (*names, *state.proof.links):
        raise Refusal(problem("project", "one_of", received=request.project, allowed=names))
    refuse_any(
        problem(f"tasks[{index}]", "task_unknown", received=key)
        for index, key in enumerate(request.tasks or ())
        if key not in state.progress.tasks and key not in context.schedule.slots
    )
    links = {name: tasks for name, tasks in state.proof.links.items() if name != request.project}
    if request.tasks is not None:
        links[request.project] = list(dict.fromkeys(request.tasks))
    return state.but(proof=state.proof.but(links=links))
