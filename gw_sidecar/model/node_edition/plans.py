"""The plan, which could be stored in any shape. Its old faults are kept; only ids are made unique."""

import re
from collections.abc import Iterable
from datetime import timedelta

from ..plan import (
    MAX_DAYS,
    Link,
    Phase,
    Plan,
    PortfolioItem,
    Resource,
    SelfCheck,
    StudyNotes,
    Task,
    Week,
    week_in_label,
    week_of,
)
from ..plan_gate import is_web_address
from ..progress import Progress
from ..state import State
from .fields import Old, read_number

_DAYS = range(1, 10 * MAX_DAYS)
"""Longer than we allow, since there was no limit, and short enough for every day to have a date."""
_TASK_ID = re.compile("T([0-9]{1,8})")
_NO_DEPENDENCY = (None, "", "无")


class TaskIds:
    """A task keeps its id unless another has it already, or it has none that we can use."""

    def __init__(self, next_number: int, attachments: Iterable[str]) -> None:
        self.next_number = 1
        self.reserve([f"T{next_number - 1}", *(name.partition("-")[0] for name in attachments)])
        self._taken: set[str] = set()
        self._former: dict[str, str] = {}

    def reserve(self, ids: Iterable[object]) -> None:
        matches = (_TASK_ID.fullmatch(str(task_id)) for task_id in ids)
        self.next_number = max([self.next_number, *(int(match[1]) + 1 for match in matches if match)])

    def assign(self, old: Old) -> str:
        task_id = str(old.data.get("id"))
        if task_id in self._taken or not _TASK_ID.fullmatch(task_id):
            self._former[f"T{self.next_number}"] = task_id
            task_id, self.next_number = f"T{self.next_number}", self.next_number + 1
        self._taken.add(task_id)
        return task_id

    def carry_progress(self, progress: Progress) -> Progress:
        """Tasks that shared an id showed the same tick and note. Each keeps what it showed."""
        carried = {new: progress.tasks[old] for new, old in self._former.items() if old in progress.tasks}
        return progress.but(tasks=progress.tasks | carried) if carried else progress


def migrate_plan(old: Old, state: State, ids: TaskIds, ahead: int) -> Plan:
    phases = [Old(raw, "name") for raw in old.members("phases")]
    tasks = [[Old(raw, "action") for raw in phase.members("tasks")] for phase in phases]
    counter = old.number("nextTaskNumber", range(1, 10**8)) or 1
    ids.reserve(
        [f"T{counter - 1}", *state.progress.tasks, *(task.data.get("id") for own in tasks for task in own)]
    )
    by_ref = {f"{p}.{t}": ids.assign(task) for p, own in enumerate(tasks, 1) for t, task in enumerate(own, 1)}

    converted: list[Phase] = []
    for number, (phase, own) in enumerate(zip(phases, tasks, strict=True), 1):
        own_tasks = [_task(task, f"{number}.{position}", by_ref) for position, task in enumerate(own, 1)]
        converted.append(_phase(phase, number, own_tasks, converted[-1].last + 1 if converted else 1))
    start = old.date("planStart")
    return old.build(
        Plan,
        id=state.next_plan_id() if converted else "",
        model=state.profile.model_key if converted else "",
        planStart=start and start - timedelta(ahead),
        phases=converted,
        selfCheck=_questions(old),
        portfolio=old.each("portfolio", _portfolio_item),
        resources=old.each("resources", _resource),
        nextTaskNumber=ids.next_number,
        pauses=[],
        retired=[],
    )


def _phase(old: Old, number: int, tasks: list[Task], next_day: int) -> Phase:
    last_task_day = max((task.day or 0 for task in tasks), default=0)
    days = old.take("days", _span) or (next_day, max(next_day, last_task_day))
    weeks = [_week(raw, week) for week, raw in enumerate(old.members("weeks"), week_of(days[0]))]
    return old.build(Phase, {"name": f"阶段 {number}"}, days=days, tasks=tasks, weeks=weeks)


def _span(raw: object) -> tuple[int, int] | None:
    match [read_number(day, _DAYS) for day in raw] if isinstance(raw, list) else None:
        case [int(first), int(last)] if first <= last:
            return first, last
    return None


def _week(raw: object, by_position: int) -> Week:
    """The number may be inside a label such as 第3周（15-21天）."""
    old = Old(raw, "theme")
    return old.build(Week, week=old.take("week", week_in_label) or by_position)


def _task(old: Old, ref: str, by_ref: dict[str, str]) -> Task:
    old.drop("ref", "phase", "phaseIndex", "phaseName", "phaseDays")
    needed = old.data.pop("dependsOn", None)
    named = [] if needed in _NO_DEPENDENCY else needed if isinstance(needed, list) else [needed]
    found = [by_ref[name] for name in (str(name).strip() for name in named) if name in by_ref and name != ref]
    if len(found) < len(named):
        old.shelve("dependsOn")
    return old.build(
        Task,
        id=by_ref[ref],
        day=old.number("day", _DAYS),
        minutes=old.number("minutes", range(1, 1441)) or 30,
        dependsOn=found,
        learn=old.take("learn", _notes),
    )


def _notes(raw: object) -> StudyNotes | None:
    if not isinstance(raw, dict):
        return None
    old = Old(raw)
    return old.build(StudyNotes, links=old.each("links", _link), foundAt=old.date("foundAt"))


def _link(raw: object) -> Link | None:
    old = Old(raw, "url")
    url = _url(old)
    return old.build(Link, {"title": url}, url=url) if url else None


def _url(old: Old) -> str:
    return old.take("url", lambda url: url if isinstance(url, str) and is_web_address(url) else None) or ""


def _questions(plan: Old) -> list[SelfCheck]:
    questions = plan.each("selfCheck", lambda raw: Old(raw, "question").attempt(SelfCheck, {"id": ""}))
    given = {question.id for question in questions}
    unused = (f"Q{n}" for n in range(1, 2 * len(questions) + 1) if f"Q{n}" not in given)
    unique: dict[str, SelfCheck] = {}
    for question in questions:
        key = question.id if question.id and question.id not in unique else next(unused)
        unique[key] = question.but(id=key)
    return list(unique.values())


def _portfolio_item(raw: object) -> PortfolioItem | None:
    old = Old(raw, "name")
    name = old.text("name", "item", "title", "description")
    return old.build(PortfolioItem, name=name) if name else None


def _resource(raw: object) -> Resource | None:
    old = Old(raw, "title")
    url = _url(old)
    title = old.text("title", "name") or url
    return old.build(Resource, title=title, url=url) if title else None
