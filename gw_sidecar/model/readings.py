"""How the work is going. A rate with nothing to count is None, never zero."""

from collections.abc import Collection, Iterable
from datetime import date
from fractions import Fraction

from .base import Value
from .memo import memoised
from .plan import Task, week_of
from .progress import TIERS, UNTOUCHED, Entry, Progress
from .schedule import Schedule, ids_due_before
from .tally import tally_of

NO_EVIDENCE = "无证据"


class Rate(Value):
    done: int
    total: int
    rate: float | None

    @classmethod
    def counted(cls, done: int, total: int) -> "Rate":
        return cls(done=done, total=total, rate=done / total if total else None)

    @classmethod
    def of(cls, task_ids: Collection[str], progress: Progress) -> "Rate":
        return cls.counted(len(tally_of(progress).done.intersection(task_ids)), len(task_ids))

    @property
    def exact(self) -> Fraction | None:
        return Fraction(self.done, self.total) if self.total else None


def entries_of(tasks: Iterable[Task], progress: Progress) -> list[Entry]:
    find = progress.tasks.get
    return [find(task.id, UNTOUCHED) for task in tasks]


def owed_ids(schedule: Schedule, progress: Progress, today: date) -> set[str]:
    """Tasks scheduled before today and not done. One skipped ahead of time is left out; one skipped late stays in."""
    tally, slots = tally_of(progress), schedule.slots
    undone = ids_due_before(schedule, today) - tally.done
    return undone - {
        key for key in undone & tally.skipped.keys() if tally.skipped[key] <= (slots[key].due or today)
    }


def due_rate(schedule: Schedule, progress: Progress, today: date) -> Rate:
    """Over the tasks that are owed, and all that are done, however early."""
    done = completion(schedule, progress).done
    return Rate.counted(done, done + len(owed_ids(schedule, progress, today)))


@memoised
def completion(schedule: Schedule, progress: Progress) -> Rate:
    return Rate.of(schedule.ids, progress)


def week_rate(schedule: Schedule, progress: Progress, today: date) -> Rate:
    """Completion within the current block of seven plan days."""
    return Rate.of(schedule.weeks.get(week_of(schedule.day(today) or 0), ()), progress)


def week_rates(schedule: Schedule, progress: Progress) -> dict[int, Rate]:
    """Completion within each block of seven plan days."""
    numbers = range(1, week_of(schedule.plan.length) + 1)
    return {week: Rate.of(schedule.weeks.get(week, ()), progress) for week in numbers}


def evidence_counts(entries: Iterable[Entry]) -> dict[str, int]:
    """Done tasks by their tier."""
    counts: dict[str, int] = dict.fromkeys((*reversed(TIERS), NO_EVIDENCE), 0)
    for entry in entries:
        if entry.done:
            counts[entry.tier or NO_EVIDENCE] += 1
    return counts
