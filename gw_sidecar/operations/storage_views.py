"""What the settings page is told about the data folder, its backups and a restore."""

from datetime import date, datetime
from typing import Literal, Self

from gw_sidecar.model.base import Value
from gw_sidecar.model.state import State
from gw_sidecar.model.tally import tally_of

from .operation import Reply


class Overview(Value):
    """How much a set of data holds."""

    direction: str
    tasks: int
    done: int
    notes: int
    files: int
    rounds: int
    last_check_in: date | None

    @classmethod
    def of(cls, state: State) -> Self:
        entries = state.progress.tasks.values()
        return cls(
            direction=state.profile.target_role,
            tasks=sum(1 for _ in state.plan.tasks()),
            done=sum(state.progress.of(task.id).done for task in state.plan.tasks()),
            notes=sum(bool(entry.evidence.strip()) for entry in entries),
            files=sum(len(entry.images) for entry in entries),
            rounds=len(state.assessments.history),
            last_check_in=max(tally_of(state.progress).worked, default=None),
        )


class Losses(Value):
    """What is here now, and is not in the data that would replace it."""

    tasks: int
    ticks: int
    notes: int
    files: int
    rounds: int

    @classmethod
    def between(cls, now: State, after: State) -> Self:
        pairs = [(entry, after.progress.of(task_id)) for task_id, entry in now.progress.tasks.items()]
        tasks = {(task.id, task.action) for task in after.plan.tasks()}
        anywhere = tasks.union(_archived_tasks(after))
        rounds = {(record.id, record.date) for record in after.assessments.history}
        return cls(
            tasks=sum((task.id, task.action) not in tasks for task in now.plan.tasks())
            + len(_archived_tasks(now) - anywhere),
            ticks=sum(old.done and not new.done for old, new in pairs),
            notes=sum(old.evidence.strip() not in new.evidence for old, new in pairs),
            files=len(attachment_names(now) - attachment_names(after)),
            rounds=sum((record.id, record.date) not in rounds for record in now.assessments.history),
        )


def _archived_tasks(state: State) -> set[tuple[str, str]]:
    return {(task.id, task.action) for old in state.archive.plans for task in old.plan.tasks()}


def attachment_names(state: State) -> set[str]:
    return {attachment.file for entry in state.progress.tasks.values() for attachment in entry.images}


class BackupView(Value):
    id: str
    """What POST /restore-backup takes."""
    at: datetime
    reason: str
    """daily, rescue, migration, reset, restore or repair."""
    label: str
    """The reason in words."""
    bytes: int
    good: bool
    """Every document could be read when it was taken."""


class Damage(Value):
    document: str
    """What POST /repair takes, such as progress."""
    label: str
    kind: Literal["damaged", "too-new"]
    """A document from a later release cannot be repaired: the plugin has to be updated."""
    message: str
    kept_as: str | None
    """The path of a copy of the damaged file."""
    backup: BackupView | None
    """The newest backup with a sound copy. Without one, a repair can only start the document empty."""
    loss: str
    """What a repair would lose, in words."""


class StorageView(Reply):
    directory: str
    time_zone: str
    last_good_backup: BackupView | None
    backup_failure: str | None
    """Why the last automatic backup failed."""
    backups: list[BackupView]
    """The newest first."""
    damaged: list[Damage]


class RestoreView(Reply):
    preview: bool
    """Nothing was changed."""
    revision: str
    """Of the data now. Sent with the restore, it makes sure that the preview still holds."""
    source: Literal["backup", "export", "node-edition"]
    made_at: str | None
    """The time or date that the file gives for itself."""
    changed: list[str]
    """The documents that differ, by name."""
    current: Overview
    restored: Overview
    lost: Losses
    missing_files: int
    """Attachments that the data names, and that are neither in the file nor here."""
    set_aside: int
    """Records with a value that does not fit our format. It is kept in the record, under `legacy`."""
    summary: list[str]
    """The same in sentences."""
    undo: str | None
    """The backup taken beforehand. Restoring it undoes this restore."""
