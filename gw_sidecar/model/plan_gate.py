"""The rules that a plan must meet, whoever writes it."""

from collections import Counter
from collections.abc import Iterator, Mapping
from datetime import date
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise
from urllib.parse import urlsplit

from .capability import NO_CAPABILITY
from .context import Context
from .plan import MAX_DAYS, MAX_TASKS, Phase, Plan, Task
from .problems import Problem, check_text, problem, repeated
from .progress import Progress

PHASE_COUNT = range(1, 9)
TASK_MINUTES = range(15, 61)
EARLIEST, LATEST = date(2000, 1, 1), date(2099, 12, 31)
_CYCLES_NAMED = 50


def day_limit(budget: int) -> int:
    """The most minutes that one day may hold."""
    return budget * 3 // 2


def new_faults(context: Context, plan: Plan, places: Mapping[str, str] | None = None) -> list[Problem]:
    """What is wrong with `plan` and was not already wrong with the stored one.

    A fault's path starts with a task id or `phases[n]`; `places` maps those to where the caller wrote them.
    """
    old = context.state.plan
    faults = list(_check(context, plan))
    if faults and old.phases:
        known = {_identity(fault) for fault in _check(context, old)}
        faults = [fault for fault in faults if _identity(fault) not in known]
    faults += _check_load(context, old, plan)
    faults += check_inheritance(old, plan, context.state.progress)
    return [fault.relocated(places or {}) for fault in faults]


def _identity(fault: Problem) -> tuple[str, str, str]:
    return fault.path, fault.code, repr(fault.values.get("received"))


def past_deadline(context: Context) -> bool:
    """A warning and no fault: pauses and rescheduling push a plan's end back, and must stay possible."""
    calendar, deadline = context.schedule.calendar, context.state.profile.deadline
    return bool(calendar and deadline and calendar.date_of(context.state.plan.length) > deadline)


def check_date(path: str, when: date) -> Iterator[Problem]:
    if not EARLIEST <= when <= LATEST:
        yield problem(path, "date_range", received=when, first=EARLIEST, last=LATEST)


def check_url(path: str, url: str) -> Iterator[Problem]:
    if not is_web_address(url):
        yield problem(path, "web_address", received=url)


def is_web_address(url: str) -> bool:
    try:
        parts = urlsplit(url)
    except ValueError:
        return False
    return parts.scheme in ("http", "https") and bool(parts.hostname) and url.split() == [url]


def check_size(plan: Plan) -> Iterator[Problem]:
    if plan.length > MAX_DAYS:
        yield problem("phases", "too_many_days", received=plan.length, most=MAX_DAYS)
    if (count := sum(len(phase.tasks) for phase in plan.phases)) > MAX_TASKS:
        yield problem("phases", "too_many_tasks", received=count, most=MAX_TASKS)


def _check(context: Context, plan: Plan) -> Iterator[Problem]:
    items = list(context.capability_names)
    if plan.plan_start is None:
        yield problem("planStart", "start_needed")
    else:
        yield from check_date("planStart", plan.plan_start)
    yield from check_text("goal", plan.goal, "goal")
    yield from check_size(plan)
    yield from _check_phases(plan.phases)
    capabilities = [*items, NO_CAPABILITY]
    for index, phase in enumerate(plan.phases):
        for task in phase.tasks:
            yield from _check_task(task, capabilities)
            if not phase.holds(task.day) and (task.day is not None or index == 0):
                allowed = range(phase.first, phase.last + 1)
                yield problem(f"{task.id}.day", "day_outside_phase", received=task.day, allowed=allowed)
    yield from _check_dependencies({task.id: task for task in plan.tasks()}, context.state.progress)
    yield from _check_lists(plan, items)


def _check_phases(phases: list[Phase]) -> Iterator[Problem]:
    if len(phases) not in PHASE_COUNT:
        yield problem("phases", "count", received=len(phases), allowed=PHASE_COUNT)
    if not phases:
        return
    if not phases[0].tasks:
        yield problem("phases[0].tasks", "first_phase_empty")
    starts = [1, *(before.last + 1 for before, _ in pairwise(phases))]
    for index, (phase, start) in enumerate(zip(phases, starts, strict=True)):
        yield from check_text(f"phases[{index}].name", phase.name, "phase_name")
        yield from check_text(f"phases[{index}].goal", phase.goal, "phase_goal")
        if phase.first != start or phase.last < phase.first:
            example = str([start, max(start, phase.last)])
            yield problem(f"phases[{index}].days", "phase_days", received=list(phase.days), example=example)


def _check_task(task: Task, capabilities: list[str]) -> Iterator[Problem]:
    texts = {
        "action": task.action,
        "reason": task.reason,
        "minimumVersion": task.minimum_version,
        "doneCriteria": task.done_criteria,
        "acceptableEvidence": task.acceptable_evidence,
    }
    for name, text in texts.items():
        yield from check_text(f"{task.id}.{name}", text, name)
    if task.capability not in capabilities:
        yield problem(f"{task.id}.capability", "one_of", received=task.capability, allowed=capabilities)
    if task.minutes not in TASK_MINUTES:
        yield problem(f"{task.id}.minutes", "whole_number", received=task.minutes, allowed=TASK_MINUTES)


def _check_dependencies(tasks: dict[str, Task], progress: Progress) -> Iterator[Problem]:
    graph = {key: task.depends_on for key, task in tasks.items() if task.depends_on}
    for key, needs in graph.items():
        day = tasks[key].day
        for name in needs:
            needed = tasks.get(name)
            if needed is None:
                yield problem(f"{key}.dependsOn", "dependency_unknown", received=name)
            elif day and (needed.day or MAX_DAYS + 1) > day and progress.of(key).is_open:
                values = {"received": name, "action": needed.action, "later": needed.day, "day": day}
                yield problem(f"{key}.dependsOn", "dependency_later", **values)
    # Each search goes through the whole plan, and a ref that is off by one makes a cycle of every task.
    for _ in range(_CYCLES_NAMED):
        if not (cycle := _find_cycle(graph)):
            break
        first = min(cycle)
        yield problem(f"{first}.dependsOn", "dependency_cycle", received=[tasks[k].action for k in cycle])
        graph = {key: needs for key, needs in graph.items() if key not in cycle}


def _find_cycle(graph: dict[str, list[str]]) -> list[str]:
    try:
        TopologicalSorter(graph).prepare()
    except CycleError as error:
        return sorted(set(error.args[1]))
    return []


def _check_lists(plan: Plan, items: list[str]) -> Iterator[Problem]:
    for question_id in repeated(question.id for question in plan.self_check):
        yield problem("selfCheck", "duplicate", received=question_id)
    for index, question in enumerate(plan.self_check):
        path = f"selfCheck[{index}]"
        yield from check_text(f"{path}.question", question.question, "question")
        if question.capability not in items:
            yield problem(f"{path}.capability", "one_of", received=question.capability, allowed=items)
    for index, item in enumerate(plan.portfolio):
        path = f"portfolio[{index}]"
        yield from check_text(f"{path}.name", item.name, "project")
        if item.capability not in (*items, NO_CAPABILITY):
            yield problem(f"{path}.capability", "one_of", received=item.capability, allowed=items)
    for index, resource in enumerate(plan.resources):
        yield from check_text(f"resources[{index}].title", resource.title, "resource")
        if resource.url:
            yield from check_url(f"resources[{index}].url", resource.url)


def _check_load(context: Context, old: Plan, plan: Plan) -> Iterator[Problem]:
    budget, progress = context.state.settings.daily_minutes, context.state.progress
    before = daily_load(old, progress)
    for day, minutes in sorted(daily_load(plan, progress).items()):
        if minutes > max(day_limit(budget), before[day]):
            values = {"day": day, "received": minutes, "most": day_limit(budget), "budget": budget}
            yield problem("phases", "day_overloaded", **values)


def daily_load(plan: Plan, progress: Progress) -> Counter[int]:
    load: Counter[int] = Counter()
    for task in plan.tasks():
        if task.day is not None and progress.of(task.id).skipped_on is None:
            load[task.day] += task.load
    return load


def check_inheritance(old: Plan, plan: Plan, progress: Progress) -> Iterator[Problem]:
    """Different work never takes over a task's tick or evidence."""
    before = {task.id: task for task in (*old.tasks(), *old.retired)}
    for task in plan.tasks():
        was = before.get(task.id, task)
        differs = was.action != task.action and was.capability != task.capability
        if differs and progress.of(task.id).has_progress:
            yield problem(f"{task.id}.action", "different_work", id=task.id, action=was.action)
