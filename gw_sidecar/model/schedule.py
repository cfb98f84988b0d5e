"""The plan laid over the calendar: which date each plan day is, and when each task falls due."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cached_property
from itertools import groupby
from typing import Literal, NamedTuple

from .memo import memoised
from .plan import Phase, Plan, Span, Task, week_of
from .settings import Settings

PlanStatus = Literal["none", "not-started", "running", "paused", "finished"]
ONE_DAY = timedelta(1)


@dataclass(frozen=True)
class Calendar:
    start: date
    pauses: list[Span]
    settings: Settings

    def day_of(self, when: date) -> int:
        """The plan day. It stands still during a pause."""
        paused = sum((min(last, when) - first).days + 1 for first, last in self._pauses() if first <= when)
        return (when - self.start).days + 1 - paused

    def date_of(self, day: int) -> date:
        when = self.start + timedelta(day - 1)
        for first, last in self._pauses():
            if first <= when:
                when += last - first + ONE_DAY
        return when

    def due_date(self, day: int) -> date:
        """A task that lands on a rest day falls due on the next working day."""
        when = self.date_of(day)
        while not self.is_working(when):
            when += ONE_DAY
        return when

    def pause_on(self, when: date) -> Span | None:
        return next((pause for pause in self.pauses if pause.holds(when)), None)

    def is_working(self, when: date) -> bool:
        return not self.settings.rests_on(when) and self.pause_on(when) is None

    def first_open_day(self, today: date) -> int:
        """The earliest plan day that can still be given work."""
        return max(1, self.day_of(today) + (self.pause_on(today) is not None))

    def working_days(self, first: int, last: int) -> list[int]:
        return [day for day in range(first, last + 1) if self.is_working(self.date_of(day))]

    def _pauses(self) -> Iterator[tuple[date, date]]:
        return ((max(p.first, self.start), p.last) for p in self.pauses if p.last >= self.start)


class Slot(NamedTuple):
    task: Task
    phase: int
    ref: str
    due: date | None


@dataclass(frozen=True, eq=False)
class Schedule:
    plan: Plan
    calendar: Calendar | None
    """None without a start date."""
    slots: dict[str, Slot]
    """By task id, in the order of doing: by day, and within a day dependencies first."""

    @cached_property
    def ids(self) -> set[str]:
        return set(self.slots)

    @cached_property
    def weeks(self) -> dict[int, list[str]]:
        """Task ids by week."""
        dated = (slot.task for slot in self.slots.values() if slot.task.day is not None)
        return {
            week: [task.id for task in tasks]
            for week, tasks in groupby(dated, key=lambda task: week_of(task.day or 0))
        }

    def day(self, today: date) -> int | None:
        return self.calendar.day_of(today) if self.calendar else None

    def status(self, today: date) -> PlanStatus:
        if not self.plan.phases:
            return "none"
        if self.calendar is None or today < self.calendar.start:
            return "not-started"
        if self.calendar.day_of(today) > self.plan.length:
            return "finished"
        return "paused" if self.calendar.pause_on(today) else "running"

    def phase_on(self, today: date) -> tuple[int, Phase] | None:
        day = self.day(today)
        return next(((n, phase) for n, phase in enumerate(self.plan.phases) if phase.holds(day)), None)

    def in_order(self, task_ids: Iterable[str]) -> list[Slot]:
        """Those of the tasks that are in the plan."""
        return [
            self.slots[key]
            for key in sorted(self.ids.intersection(task_ids), key=self._positions.__getitem__)
        ]

    @cached_property
    def _positions(self) -> dict[str, int]:
        return {key: position for position, key in enumerate(self.slots)}

    def find(self, name: str) -> Slot | None:
        """A task by its id, or by a ref such as 2.3."""
        name = name.strip()
        return self.slots.get(name.upper()) or next((s for s in self.slots.values() if s.ref == name), None)

    def id_of(self, name: str) -> str:
        """A name that no task has stays as it is, for a gate to refuse."""
        slot = self.find(name)
        return slot.task.id if slot else name


@memoised
def schedule_of(plan: Plan, settings: Settings) -> Schedule:
    calendar = Calendar(plan.plan_start, plan.pauses, settings) if plan.plan_start else None
    days = {task.day for task in plan.tasks() if task.day is not None}
    due: dict[int | None, date] = {day: calendar.due_date(day) for day in days} if calendar else {}
    slots = [
        Slot(task, index, f"{index + 1}.{position}", due.get(task.day))
        for index, phase in enumerate(plan.phases)
        for position, task in enumerate(phase.tasks, 1)
    ]
    slots.sort(key=lambda slot: (slot.task.day is None, slot.task.day))
    by_day = groupby(slots, key=lambda slot: slot.task.day)
    ordered = (slot for day, own in by_day for slot in (own if day is None else _dependencies_first(own)))
    return Schedule(plan, calendar, {slot.task.id: slot for slot in ordered})


@memoised
def ids_due_before(schedule: Schedule, when: date) -> set[str]:
    return {key for key, slot in schedule.slots.items() if slot.due and slot.due < when}


def _dependencies_first(slots: Iterable[Slot]) -> Iterator[Slot]:
    waiting = {slot.task.id: slot for slot in slots}
    while waiting:
        ready = (key for key, slot in waiting.items() if waiting.keys().isdisjoint(slot.task.depends_on))
        # Older data can hold a cycle, in which nothing is ready.
        yield waiting.pop(next(ready, None) or next(iter(waiting)))
