"""Small pieces of a tool's result."""

import json

from gw_sidecar.model.context import Context
from gw_sidecar.model.plan import Task
from gw_sidecar.model.readings import Rate
from gw_sidecar.operations.task_views import shortened


def quoted(text: object, length: int | None = None) -> str:
    """On one line and in quotes, so that nobody's text can pose as part of the briefing."""
    return json.dumps(shortened(str(text), length) if length else text, ensure_ascii=False)


def percent(rate: float | None) -> str:
    return "unknown" if rate is None else f"{int(rate * 100)}%"


def fraction(rate: Rate) -> str:
    return f"{rate.done}/{rate.total} ({percent(rate.rate)})"


def task_line(context: Context, task: Task) -> str:
    entry = context.state.progress.of(task.id)
    status = "done" if entry.done else "skipped" if entry.skipped_on else "open"
    notes = [
        status,
        entry.tier,
        task.lowered and "lowered",
        task.depends_on and f"needs {','.join(task.depends_on)}",
    ]
    place = f"{task.id} day {task.day or '?'} {task.capability} {task.minutes}min"
    return f"{place} [{', '.join(str(note) for note in notes if note)}] {quoted(task.action, 120)}"
