"""The data folder, backups, restoring and repair. All of it works while documents cannot be read."""

import tempfile
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path

from gw_sidecar.model.base import Change, Input, Line
from gw_sidecar.model.context import Context
from gw_sidecar.model.problems import Conflict, Phrase, Refusal, problem
from gw_sidecar.model.state import DOCUMENTS, State
from gw_sidecar.store import attachments
from gw_sidecar.store.archive import MAX_UNPACKED_BYTES, write_archive
from gw_sidecar.store.backups import Backup
from gw_sidecar.store.damaged import place_aside

from . import restoring
from .bundles import Bundle, open_bundle
from .documents import Outdated, encode, file_of, subject_of
from .operation import File, service
from .repository import Repository, disk_errors
from .safekeeping import REASONS
from .storage_views import BackupView, Damage, Losses, Overview, RestoreView, StorageView, attachment_names
from .workbench import KEPT_RECEIPTS, Caller, Workbench


class RestoreRequest(Change):
    preview: bool = False
    """Only report what would change."""


class BackupChoice(RestoreRequest):
    id: Line
    """One of the backups that GET /storage lists."""


class RepairRequest(Input):
    document: Line
    """One that GET /storage lists as damaged, such as progress."""
    empty: bool = False
    """Start it empty instead of taking it from a backup."""
    request_id: Line | None = None
    """Not needed: repairing a sound document changes nothing."""


@service("GET", "/storage")
def storage(workbench: Workbench, caller: Caller) -> StorageView:
    """Where the data is, its backups, and any document that cannot be read."""
    repository = workbench.repository
    with repository.locked() as state:
        context = workbench.context(caller, state)
        backups = list(repository.safekeeping.backups.newest_first())
        good = next(
            (backup for backup in backups if backup.sizes and not backup.damaged and backup.is_intact()), None
        )
        faulty = [name for name in state.unusable if not isinstance(repository.readings[name], Outdated)]
        failure = repository.safekeeping.failure
        return StorageView(
            directory=str(workbench.directory.absolute()),
            time_zone=str(context.now.astimezone(context.zone).tzinfo),
            last_good_backup=_backup_view(context, good) if good else None,
            backup_failure=context.say("backup_failed", cause=failure) if failure else None,
            backups=[_backup_view(context, backup) for backup in backups],
            damaged=[_damage(repository, context, name) for name in faulty],
        )


@service("GET", "/backup")
def backup_file(workbench: Workbench, caller: Caller) -> File:
    """A zip of everything: the documents, the attachments and the user's own packs."""
    repository = workbench.repository
    with repository.locked() as state:
        snapshot = repository.snapshot()
        unwritten = {
            file_of(name): encode(state.documents[name]) for name in DOCUMENTS.keys() - repository.readings
        }
        contents = repository.safekeeping.contents(snapshot) | dict(sorted(unwritten.items()))
        attached = {f"{attachments.FOLDER}/{path.name}": path for path in repository.attachments.all()}
    context = workbench.context(caller, state)
    with disk_errors(), tempfile.NamedTemporaryFile(prefix="gw-backup-", suffix=".zip", delete=False) as file:
        try:
            write_archive(file, context.now, contents, damaged=snapshot.damaged, attachments=attached)
        except OSError:
            file.close()
            Path(file.name).unlink()
            raise
    name = f"growth-workbench-{context.now.astimezone(context.zone):%Y-%m-%d}.zip"
    return File(Path(file.name), "application/zip", name, temporary=True)


@service("POST", "/restore", upload_limit=MAX_UNPACKED_BYTES)
def restore_file(workbench: Workbench, caller: Caller, request: RestoreRequest, upload: Path) -> RestoreView:
    """Replace the data with that of a backup zip, or of an export's JSON. The reply says how to undo it."""
    with disk_errors(), open_bundle(upload) as bundle:
        return _restore(workbench, caller, request, bundle, limited=True)


@service("POST", "/restore-backup")
def restore_backup(workbench: Workbench, caller: Caller, request: BackupChoice) -> RestoreView:
    """Go back to an automatic backup. This is also how a restore or a reset is undone."""
    with disk_errors():
        backups = {backup.id: backup for backup in workbench.repository.safekeeping.backups.newest_first()}
        if request.id not in backups:
            raise Refusal(problem("id", "one_of", received=request.id, allowed=list(backups)))
        with open_bundle(backups[request.id].path) as bundle:
            return _restore(workbench, caller, request, bundle, limited=False)


@service("POST", "/repair")
def repair(workbench: Workbench, caller: Caller, request: RepairRequest) -> StorageView:
    """Replace one damaged document with its newest sound copy. The damaged file is kept aside."""
    repository, name = workbench.repository, request.document
    if name not in DOCUMENTS:
        raise Refusal(problem("document", "one_of", received=name, allowed=list(DOCUMENTS)))
    with repository.locked() as state:
        repository.need_known_format()
        if name in restoring.damaged_documents(repository):
            copy = None if request.empty else restoring.last_sound_copy(repository, name)
            if copy is None and not request.empty:
                raise Refusal(problem("empty", "repair_no_backup", subject=subject_of(name)))
            restoring.repair(repository, state, name, copy[1] if copy else State())
    view: StorageView = storage.run(workbench, caller, Input())
    return view


def _restore(
    workbench: Workbench, caller: Caller, request: RestoreRequest, bundle: Bundle, *, limited: bool
) -> RestoreView:
    repository = workbench.repository
    with repository.locked() as state:
        repository.need_known_format()
        repeated = any(request.request_id in document.receipts for document in state.documents.values())
        if not repeated and request.revision not in (None, state.revision):
            raise Conflict(problem("revision", "stale_revision", received=request.revision))
        current, restored = restoring.readable_part(state), restoring.contents_of(repository, bundle, state)
        if limited:
            restoring.check_limits(restored)
        documents = {} if repeated else restoring.replacements(repository, bundle, state, restored)
        changed, undo = list(documents), None
        if not request.preview and not repeated:
            if request.request_id and changed:
                first = documents[changed[0]]
                documents[changed[0]] = first.but(
                    receipts=[*first.receipts, request.request_id][-KEPT_RECEIPTS:]
                )
            undo = restoring.restore(repository, bundle, documents)
    absent = attachment_names(restored).difference(bundle.attachments)
    view = RestoreView(
        preview=request.preview,
        revision=repository.read().revision if undo else state.revision,
        source=bundle.source,
        made_at=bundle.made_at,
        changed=changed,
        current=Overview.of(current),
        restored=Overview.of(restored),
        lost=Losses.between(current, restored),
        missing_files=sum(repository.attachment_path(name) is None for name in absent),
        set_aside=sum(encode(new).count(b'"legacy": {') for new in documents.values()),
        summary=[],
        undo=undo.id if undo else None,
    )
    return view.but(summary=list(_summary(workbench.context(caller, state), view)))


def _summary(context: Context, view: RestoreView) -> Iterator[str]:
    yield context.say("restore_holds", **dict(view.restored) | {"direction": view.restored.direction or None})
    lost = [Phrase(f"lost_{kind}", {"count": count}) for kind, count in view.lost if count]
    if not view.changed:
        yield context.say("restore_same")
    elif lost:
        yield context.say("restore_loses" if view.preview else "restore_lost", losses=lost)
    if view.missing_files:
        yield context.say("restore_missing_files", count=view.missing_files)
    if view.set_aside:
        yield context.say("restore_set_aside", count=view.set_aside)


def _damage(repository: Repository, context: Context, name: str) -> Damage:
    fault, subject = context.state.unusable[name], subject_of(name)
    label, message = context.say(subject.code, **subject.values), context.say(fault.code, **fault.values)
    if name not in restoring.damaged_documents(repository):
        return Damage(
            document=name, label=label, kind="too-new", message=message, kept_as=None, backup=None, loss=""
        )
    backup, _ = restoring.last_sound_copy(repository, name) or (None, None)
    loss = context.say("repair_loses_all", subject=subject)
    if backup:
        code = "repair_loses_nothing" if backup.reason == "rescue" else "repair_loses"
        loss = context.say(code, subject=subject, at=_wall_clock(context, backup.at))
    copy = place_aside(repository.directory, file_of(name), repository.snapshot().files[file_of(name)])
    return Damage(
        document=name,
        label=label,
        kind="damaged",
        message=message,
        kept_as=str(copy.absolute()) if copy.exists() else None,
        backup=_backup_view(context, backup) if backup else None,
        loss=loss,
    )


def _backup_view(context: Context, backup: Backup) -> BackupView:
    return BackupView(
        id=backup.id,
        at=backup.at,
        reason=backup.reason,
        label=context.say(f"backup_{backup.reason if backup.reason in REASONS else 'other'}"),
        bytes=backup.size,
        good=not backup.damaged,
    )


def _wall_clock(context: Context, moment: datetime) -> str:
    return f"{moment.astimezone(context.zone):%Y-%m-%d %H:%M}"
