"""What Today asks for: never more than one day's load, however much is overdue."""

from dataclasses import dataclass
from datetime import date
from itertools import islice

from .context import Context
from .memo import memoised
from .plan_gate import day_limit
from .schedule import Schedule, Slot, ids_due_before
from .tally import tally_of

UPCOMING = 3
LOW_DAYS = 5
"""Day-level tasks run low when they reach fewer than this many days ahead."""


@dataclass(frozen=True)
class Agenda:
    tasks: list[Slot]
    """Asked for today, or done today."""
    waiting: list[Slot]
    """Open and due, but more than today can hold."""
    upcoming: list[Slot]
    overdue: int


def agenda(context: Context) -> Agenda:
    schedule, today, tally = context.schedule, context.today, tally_of(context.state.progress)
    due_today, later = _from_today(schedule, today)
    overdue = (ids_due_before(schedule, today) - tally.done).difference(tally.skipped)
    still_open = due_today.difference(tally.done).difference(tally.skipped)
    done_today = {key for key in tally.worked.get(today, ()) if tally.entries[key].done_date == today}
    settled, owed = (due_today - still_open) | done_today, schedule.in_order(overdue | still_open)
    ahead = (key for key in later if key not in tally.done and key not in tally.skipped)

    asked = _how_many(context, schedule.in_order(done_today), owed)
    return Agenda(
        tasks=schedule.in_order([*settled, *(slot.task.id for slot in owed[:asked])]),
        waiting=owed[asked:],
        upcoming=schedule.in_order(islice(ahead, UPCOMING)),
        overdue=len(overdue),
    )


@memoised
def _from_today(schedule: Schedule, today: date) -> tuple[set[str], list[str]]:
    """The tasks that fall due today, and in order those that come later or have no day."""
    dues = [(key, slot.due or date.max) for key, slot in schedule.slots.items()]
    return {key for key, due in dues if due == today}, [key for key, due in dues if due > today]


def _how_many(context: Context, done: list[Slot], owed: list[Slot]) -> int:
    today, settings = context.today, context.state.settings
    if context.schedule.status(today) != "running" or settings.rests_on(today):
        return 0
    overdue = any(slot.due and slot.due < today for slot in (*done, *owed))
    # Rest days hand their tasks on to this one, which the gate does not count.
    own = [slot.task for slot in (*done, *owed) if slot.due == today]
    carried = any(task.day != context.day for task in own)
    if not overdue and not (carried and sum(task.load for task in own) > day_limit(settings.daily_minutes)):
        return len(owed)
    used = sum(slot.task.load for slot in done)
    for count, slot in enumerate(owed):
        if used and used + slot.task.load > settings.daily_minutes:
            return count
        used += slot.task.load
    return len(owed)


def blockers(context: Context, slot: Slot) -> list[Slot]:
    """The open tasks that this one builds on."""
    needed = (context.schedule.slots.get(task_id) for task_id in slot.task.depends_on)
    return [other for other in needed if other and context.state.progress.of(other.task.id).is_open]


def first_unplanned_day(context: Context) -> int | None:
    """The first day from today on that lies past every task, if the plan has working days left there."""
    calendar, length = context.schedule.calendar, context.state.plan.length
    if calendar is None:
        return None
    days = (slot.task.day for slot in reversed(context.schedule.slots.values()))
    first = max(calendar.first_open_day(context.today), next(filter(None, days), 0) + 1)
    return first if calendar.working_days(first, min(length, first + 6)) else None


def runs_low(context: Context, today: Agenda) -> bool:
    first = first_unplanned_day(context)
    if first is None or today.waiting:
        return False
    return first - (context.day or 0) <= LOW_DAYS or not today.upcoming
