"""Evidence across every plan: a task's record outlives the task."""

from collections.abc import Iterable, Iterator, Mapping
from datetime import datetime
from typing import Literal, NamedTuple

from .context import Context
from .plan import Task
from .progress import TIERS, Tier
from .state import State

Whereabouts = Literal["current", "retired", "archived", "lost"]
"""A task is lost when older data kept its record but not its text."""


class KnownTask(NamedTuple):
    task: Task
    where: Whereabouts
    capability_name: str


def known_tasks(context: Context, ids: Iterable[str]) -> dict[str, KnownTask]:
    """Those of the tasks that were ever planned or have a record."""
    state, slots, names = context.state, context.schedule.slots, context.capability_names
    shelves: list[tuple[Iterable[Task], Whereabouts, Mapping[str, str]]] = [
        (old.plan.all_tasks(), "archived", old.capabilities) for old in state.archive.plans
    ]
    wanted = set(ids)
    shelves += [
        (state.plan.retired, "retired", names),
        ((slots[key].task for key in wanted & slots.keys()), "current", names),
    ]
    known = {
        task.id: KnownTask(task, where, capabilities.get(task.capability, ""))
        for tasks, where, capabilities in shelves
        for task in tasks
        if task.id in wanted
    }
    lost = (key for key in wanted - known.keys() if key in state.progress.tasks)
    return known | {key: KnownTask(Task(id="T0").but(id=key), "lost", "") for key in lost}


def tasks_of_model(state: State) -> Iterator[Task]:
    """Those of every plan that was made for the model in force."""
    for plan in (*(old.plan for old in state.archive.plans), state.plan):
        if plan.model == state.profile.model_key:
            yield from plan.all_tasks()


def best_tiers(context: Context, since: Mapping[str, datetime] | None = None) -> dict[str, Tier]:
    """The strongest evidence for each capability, counting only what is newer than its time in `since`."""
    best: dict[str, Tier] = {}
    for task in tasks_of_model(context.state):
        entry, after = context.state.progress.of(task.id), (since or {}).get(task.capability)
        if entry.tier and (after is None or (entry.evidence_at and entry.evidence_at > after)):
            best[task.capability] = max(entry.tier, best.get(task.capability, entry.tier), key=TIERS.index)
    return best
