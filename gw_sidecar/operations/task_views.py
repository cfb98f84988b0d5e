"""A task as the page shows it: as a row in a list, as a card, and in full."""

import datetime as dt
from typing import Any

from gw_sidecar.model.agenda import blockers
from gw_sidecar.model.attachments import is_picture
from gw_sidecar.model.base import Value
from gw_sidecar.model.context import Context
from gw_sidecar.model.plan import StudyNotes
from gw_sidecar.model.progress import Attachment, Tier
from gw_sidecar.model.schedule import Slot

PREVIEW = 80


class TaskName(Value):
    id: str
    action: str


class TaskRow(TaskName):
    ref: str
    day: int | None
    due: dt.date | None
    capability: str
    capability_name: str
    minutes: int
    """What it takes from its day: less than planned when it is lowered."""
    lowered: bool
    """Only the minimum version is asked for."""
    done: bool
    done_date: dt.date | None
    skipped: bool
    overdue: bool
    tier: Tier | None


class TaskCard(TaskRow):
    reason: str
    minimum_version: str
    done_criteria: str
    acceptable_evidence: str
    learn: StudyNotes | None
    blocked_by: list[TaskName]
    """Open tasks that it builds on. It can be done all the same."""
    minimum: bool
    """It was done at its minimum version."""
    evidence_preview: str
    file_count: int


class FileView(Value):
    file: str
    """For `GET /evidence?file=`."""
    name: str
    bytes: int
    picture: bool


def task_row(context: Context, slot: Slot) -> TaskRow:
    return TaskRow(**_row_fields(context, slot))


def task_card(context: Context, slot: Slot) -> TaskCard:
    return TaskCard(**card_fields(context, slot))


def _row_fields(context: Context, slot: Slot) -> dict[str, Any]:
    task, entry = slot.task, context.state.progress.of(slot.task.id)
    return {
        "id": task.id,
        "action": task.action,
        "ref": slot.ref,
        "day": task.day,
        "due": slot.due,
        "capability": task.capability,
        "capability_name": context.capability_names.get(task.capability, ""),
        "minutes": task.load,
        "lowered": task.lowered,
        "done": entry.done,
        "done_date": entry.done_date,
        "skipped": entry.skipped_on is not None,
        "overdue": entry.is_open and slot.due is not None and slot.due < context.today,
        "tier": entry.tier,
    }


def card_fields(context: Context, slot: Slot) -> dict[str, Any]:
    task, entry = slot.task, context.state.progress.of(slot.task.id)
    return _row_fields(context, slot) | {
        "reason": task.reason,
        "minimum_version": task.minimum_version,
        "done_criteria": task.done_criteria,
        "acceptable_evidence": task.acceptable_evidence,
        "learn": task.learn,
        "blocked_by": [
            TaskName(id=other.task.id, action=other.task.action) for other in blockers(context, slot)
        ],
        "minimum": entry.minimum,
        "evidence_preview": shortened(entry.evidence, PREVIEW),
        "file_count": len(entry.images),
    }


def file_views(attachments: list[Attachment]) -> list[FileView]:
    return [
        FileView(file=a.file, name=a.name or a.file, bytes=a.bytes, picture=is_picture(a.mime))
        for a in attachments
    ]


def shortened(text: str, length: int) -> str:
    """On one line."""
    line = " ".join(text[: length * 4].split())
    return line if len(line) <= length else f"{line[:length]}…"
