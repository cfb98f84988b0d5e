"""Fitting open tasks to real life: onto working days, in order and within the budget."""

import datetime as dt
from collections import Counter

from pydantic import Field

from .base import Change
from .context import Context
from .history import RevisionKind
from .plan import MAX_DAYS, Phase, Plan, Span, Task, week_of
from .plan_gate import check_date, check_size, day_limit
from .problems import Refusal, problem, refuse_any
from .revising import revise
from .schedule import ONE_DAY, schedule_of
from .state import State

LIGHT_TASKS = 7
"""Less work lasts for this many tasks, one a day."""


class PlanStart(Change):
    date: dt.date


class Pause(Change):
    first: dt.date = Field(alias="from")
    last: dt.date = Field(alias="to")
    """Included."""


class Resume(Change):
    date: dt.date | None = None
    """The first day back; today by default. A pause's first day cancels it."""


def reschedule(context: Context, _: Change) -> State:
    """Spread everything overdue over the days from today on."""
    context.need_calendar()
    return _reflow(context, context.state.plan, "reschedule", catch_up=True)


def lighten(context: Context, _: Change) -> State:
    """One task a day at its minimum version for a while. Nothing is deleted."""
    context.need_calendar()
    return _reflow(context, context.state.plan, "lighten", catch_up=True, light=LIGHT_TASKS)


def follow_rhythm(context: Context) -> State:
    """After a change of rest days or of the budget."""
    return _reflow(context, context.state.plan, "rhythm") if context.schedule.calendar else context.state


def pause(context: Context, request: Pause) -> State:
    """Stop the plan's days for a while, beforehand or afterwards."""
    start, plan = context.need_calendar().start, context.state.plan
    first, last = request.first, request.last
    faults = [*check_date("from", first), *check_date("to", last)]
    if first < start:
        faults.append(problem("from", "pause_before_start", received=first, start=start))
    if not 0 <= (last - first).days < MAX_DAYS:
        faults.append(problem("to", "pause_length", received=last, first=first, most=MAX_DAYS))
    refuse_any(faults)
    pauses: list[Span] = []
    for span in sorted([*plan.pauses, Span(first=first, last=last)], key=lambda span: span.first):
        if pauses and span.first <= pauses[-1].last + ONE_DAY:
            pauses[-1] = pauses[-1].but(last=max(span.last, pauses[-1].last))
        else:
            pauses.append(span)
    return context.state if pauses == plan.pauses else _reflow(context, plan.but(pauses=pauses), "pause")


def resume(context: Context, request: Resume) -> State:
    """End the pause that holds a date, so that this date is a plan day again."""
    when = request.date or context.today
    current = context.need_calendar().pause_on(when)
    if current is None:
        raise Refusal(problem("date", "not_paused", received=when))
    plan = context.state.plan
    pauses = [span.but(last=when - ONE_DAY) if span is current else span for span in plan.pauses]
    return _reflow(context, plan.but(pauses=[s for s in pauses if s.first <= s.last]), "resume")


def move_start(context: Context, request: PlanStart) -> State:
    if not context.state.plan.phases:
        raise Refusal(problem("", "plan_needed"))
    refuse_any(check_date("date", request.date))
    return revise(context, context.state.plan.but(plan_start=request.date), "start")


def _reflow(
    context: Context, plan: Plan, kind: RevisionKind, *, catch_up: bool = False, light: int = 0
) -> State:
    flow = _Flow(context, plan, catch_up=catch_up, light=light)
    plan = plan.but(phases=flow.phases())
    if plan.length > context.state.plan.length:
        refuse_any(check_size(plan))
    return revise(context, plan, kind)


class _Flow:
    """Tasks only move later. A phase grows to hold its own, and pushes the later phases back."""

    def __init__(self, context: Context, plan: Plan, *, catch_up: bool, light: int) -> None:
        today, progress = context.today, context.state.progress
        schedule = schedule_of(plan, context.state.settings)
        assert schedule.calendar
        self.plan, self.calendar, self.light = plan, schedule.calendar, light
        self.budget = context.state.settings.daily_minutes
        self.progress = progress
        self.start = self.day = self.calendar.first_open_day(today)
        self.movable = [
            slot
            for slot in schedule.slots.values()
            if slot.due and (catch_up or slot.due >= today) and progress.of(slot.task.id).is_open
        ]
        self.load: Counter[int] = Counter()
        self.reshuffled: set[int] = set()
        if catch_up and self.calendar.day_of(today) == self.start:
            done_today = (task for task in plan.tasks() if progress.of(task.id).done_date == today)
            self.load[self.start] = sum(task.load for task in done_today if task.day != self.start)
            if self.load[self.start]:
                self.reshuffled.add(self.start)

    def phases(self) -> list[Phase]:
        phases, shift, waiting = [], 0, self.movable
        moving = {slot.task.id for slot in self.movable}
        for index, phase in enumerate(self.plan.phases):
            fixed = [_shifted(task, shift) for task in phase.tasks if task.id not in moving]
            if phase.last < self.start and phase is not self.plan.phases[-1]:
                # A phase that is over stays over, and its open tasks go into the current one.
                phases.append(phase.but(tasks=fixed))
                continue
            for task in fixed:
                if task.day and self.progress.of(task.id).done:
                    self.load[task.day] += task.load
            own = [self._place(_shifted(slot.task, shift)) for slot in waiting if slot.phase <= index]
            waiting = [slot for slot in waiting if slot.phase > index]
            first = phase.first + shift
            last = max([phase.last + shift, *(task.day or 0 for task in own)])
            weeks = [w.but(week=w.week + week_of(first) - week_of(phase.first)) for w in phase.weeks]
            tasks = _in_order([*fixed, *own], phase)
            phases.append(phase.but(days=(first, last), tasks=tasks, weeks=weeks))
            shift = last - phase.last
        return phases

    def _place(self, task: Task) -> Task:
        alone = self.light > 0
        if alone:
            task, self.light = task.but(lowered=True), self.light - 1
        self.day = max(self.day, task.day or 0)
        while not self._fits(task, alone):
            self.day += 1
        day = self.day
        self.load[day] += task.load
        if day != task.day:
            self.reshuffled.add(day)
        self.day += alone
        return task if day == task.day else task.but(day=day)

    def _fits(self, task: Task, alone: bool) -> bool:
        if not self.calendar.is_working(self.calendar.date_of(self.day)):
            return False
        # A day that nothing is moved onto may stay as full as the gate allowed.
        untouched = self.day == task.day and self.day not in self.reshuffled
        limit = day_limit(self.budget) if untouched else self.budget
        used = self.load[self.day]
        return not used or (not alone and used + task.load <= limit)


def _shifted(task: Task, days: int) -> Task:
    return task.but(day=task.day + days) if days and task.day else task


def _in_order(tasks: list[Task], phase: Phase) -> list[Task]:
    """By day, unless nothing moved: then the phase keeps the order that it was written in."""
    by_id = {task.id: task for task in tasks}
    if by_id == {task.id: task for task in phase.tasks}:
        return phase.tasks
    return sorted(tasks, key=lambda task: (task.day is None, task.day))
