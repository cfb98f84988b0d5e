"""How the work is going. A rate with nothing to count is None, never zero."""

from collections.abc import Iterable, Iterator
from datetime import date
from fractions import Fraction

from .base import Value
from .plan import Task, week_of
from .progress import TIERS, UNTOUCHED, Entry, Progress
from .schedule import Schedule, Slot

NO_EVIDENCE = "无证据"


class Rate(Value):
    done: int
    total: int
    rate: float | None

    @classmethod
    def of(cls, entries: Iterable[Entry]) -> "Rate":
        ticks = [entry.done for entry in entries]
        done = sum(ticks)
        return cls(done=done, total=len(ticks), rate=done / len(ticks) if ticks else None)

    @property
    def exact(self) -> Fraction | None:
        return Fraction(self.done, self.total) if self.total else None


def entries_of(tasks: Iterable[Task], progress: Progress) -> list[Entry]:
    find = progress.tasks.get
    return [find(task.id, UNTOUCHED) for task in tasks]


def due_entries(slots: Iterable[Slot], progress: Progress, today: date) -> Iterator[Entry]:
    """Of tasks scheduled before today, and of any others already done.

    A task skipped ahead of time is left out; one skipped after its day stays in.
    """
    find = progress.tasks.get
    for task, _, _, due in slots:
        entry = find(task.id, UNTOUCHED)
        if entry.done or (due and due < today and not (entry.skipped_on and entry.skipped_on <= due)):
            yield entry


def due_rate(schedule: Schedule, progress: Progress, today: date) -> Rate:
    return Rate.of(due_entries(schedule.slots.values(), progress, today))


def completion(schedule: Schedule, progress: Progress) -> Rate:
    return Rate.of(entries_of(schedule.plan.tasks(), progress))


def week_rate(schedule: Schedule, progress: Progress, today: date) -> Rate:
    """Completion within the current block of seven plan days."""
    return Rate.of(entries_of(schedule.weeks.get(week_of(schedule.day(today) or 0), ()), progress))


def week_rates(schedule: Schedule, progress: Progress) -> dict[int, Rate]:
    """Completion within each block of seven plan days."""
    numbers = range(1, week_of(schedule.plan.length) + 1)
    return {week: Rate.of(entries_of(schedule.weeks.get(week, ()), progress)) for week in numbers}


def evidence_counts(entries: Iterable[Entry]) -> dict[str, int]:
    """Done tasks by their tier."""
    counts: dict[str, int] = dict.fromkeys((*reversed(TIERS), NO_EVIDENCE), 0)
    for entry in entries:
        if entry.done:
            counts[entry.tier or NO_EVIDENCE] += 1
    return counts
