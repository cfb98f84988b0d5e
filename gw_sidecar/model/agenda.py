"""What Today asks for: never more than one day's load, however much is overdue."""

from dataclasses import dataclass

from .context import Context
from .progress import UNTOUCHED
from .schedule import Slot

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
    today, find = context.today, context.state.progress.tasks.get
    settled: list[Slot] = []
    owed: list[Slot] = []
    upcoming: list[Slot] = []
    for slot in context.schedule.slots.values():
        entry = find(slot.task.id, UNTOUCHED)
        if entry.done or entry.skipped_on:
            if today in (slot.due, entry.done_date):
                settled.append(slot)
        elif slot.due and slot.due <= today:
            owed.append(slot)
        elif len(upcoming) < UPCOMING:
            upcoming.append(slot)

    asked = _how_many(context, settled, owed)
    shown = {slot.task.id for slot in (*settled, *owed[:asked])}
    return Agenda(
        tasks=[slot for key, slot in context.schedule.slots.items() if key in shown],
        waiting=owed[asked:],
        upcoming=upcoming,
        overdue=sum(slot.due != today for slot in owed),
    )


def _how_many(context: Context, settled: list[Slot], owed: list[Slot]) -> int:
    today, settings = context.today, context.state.settings
    if context.schedule.status(today) != "running" or settings.rests_on(today):
        return 0
    done = [slot for slot in settled if context.state.progress.of(slot.task.id).done_date == today]
    if not any(slot.due and slot.due < today for slot in (*done, *owed)):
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
