"""The streak: active days since the last missed one. Following the plan never breaks it."""

from collections.abc import Callable, Iterator
from datetime import date
from functools import cache

from .context import Context
from .plan import Plan, Span
from .progress import Entry, Progress
from .schedule import ONE_DAY, Calendar, Schedule
from .tally import tally_of


def streak(context: Context) -> int:
    return _walk_back(context)[0]


def streak_start(context: Context) -> date:
    """The day after the last missed day."""
    return _walk_back(context)[1]


def _walk_back(context: Context) -> tuple[int, date]:
    active, missed = tally_of(context.state.progress).worked, missed_test(context)
    since, earliest = context.today, min(active, default=context.today)
    days = int(since in active)
    while since > earliest:
        if (before := since - ONE_DAY) in active:
            days += 1
        elif missed(before):
            break
        since = before
    return days, since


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
