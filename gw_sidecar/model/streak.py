"""The streak: active days since the last missed one. Following the plan never breaks it."""

from collections.abc import Callable, Iterator
from datetime import date
from functools import cache

from .context import Context
from .plan import Plan, Span
from .progress import Entry, Progress
from .schedule import ONE_DAY, Calendar, Schedule


def active_dates(progress: Progress) -> set[date]:
    return {when for entry in progress.tasks.values() for when in entry.check_in_dates}


def streak(context: Context) -> int:
    active = active_dates(context.state.progress)
    since = streak_start(context, active)
    return sum(since <= when <= context.today for when in active)


def streak_start(context: Context, active: set[date]) -> date:
    """The day after the last missed day."""
    missed = missed_test(context)
    earliest = min(active, default=context.today)
    since = context.today
    while since > earliest and ((before := since - ONE_DAY) in active or not missed(before)):
        since = before
    return since


def missed_test(context: Context) -> Callable[[date], bool]:
    """Tells whether a past day counts as missed if nothing was done on it."""
    schedule, progress = context.schedule, context.state.progress
    # Most days are active, so the plan is only gone through once an idle day turns up.
    up_to_date = cache(lambda: _up_to_date_test(schedule, progress))

    def missed(when: date) -> bool:
        excused = (*schedule.plan.pauses, *progress.kept_up)
        if context.state.settings.rests_on(when) or any(span.holds(when) for span in excused):
            return False
        return not up_to_date()(when)

    return missed


def _up_to_date_test(schedule: Schedule, progress: Progress) -> Callable[[date], bool]:
    """Nothing was overdue, and tasks were still planned ahead."""
    plan = schedule.plan
    began = min(filter(None, (plan.created_on, plan.plan_start)), default=date.max)
    last_due = max((slot.due for slot in schedule.slots.values() if slot.due), default=date.min)
    behind = list(_behind(schedule, progress))
    return lambda when: began <= when < last_due and not any(a <= when < b for a, b in behind)


def _behind(schedule: Schedule, progress: Progress) -> Iterator[tuple[date, date]]:
    """For each late task, from the day it fell due up to the day it was dealt with."""
    for task, _, _, due in schedule.slots.values():
        if due and due < (settled := _settled_on(progress.of(task.id))):
            yield due, settled
    for task_id, spans in progress.lapses.items():
        for span in spans:
            yield span.first, min(span.last + ONE_DAY, _settled_on(progress.of(task_id)))


def _settled_on(entry: Entry) -> date:
    return (entry.done_date or date.min) if entry.done else (entry.skipped_on or date.max)


def keep_lapses(context: Context, new: Plan) -> Progress:
    """Note the days already lost on overdue tasks that `new` moves or drops."""
    progress = context.state.progress
    if new.plan_start is None:
        return progress
    calendar = Calendar(new.plan_start, new.pauses, context.state.settings)
    days = {task.id: task.day for task in new.tasks()}
    lapses = dict(progress.lapses)
    for task in context.state.plan.tasks():
        if task.day is None or days.get(task.id) == task.day:
            continue
        due = calendar.due_date(task.day)
        if due < min(context.today, _settled_on(progress.of(task.id))):
            span = Span(first=due, last=context.today - ONE_DAY)
            lapses[task.id] = [*(old for old in lapses.get(task.id, ()) if old.first != due), span]
    return progress.but(lapses=lapses)
