"""Files as evidence. A stored file is never changed or deleted: removing one moves it to its task's trash."""

import secrets
from functools import partial
from pathlib import Path

from gw_sidecar.model.attachments import MAX_ATTACHMENT_BYTES, display_name, identify, is_picture, is_text
from gw_sidecar.model.base import Change, Input, Line, Paragraph
from gw_sidecar.model.checkin import MAX_EVIDENCE, attach, move_attachment
from gw_sidecar.model.context import Context
from gw_sidecar.model.parsing import text_of
from gw_sidecar.model.problems import NotFound, problem
from gw_sidecar.model.progress import Attachment, Entry
from gw_sidecar.model.state import State

from .operation import File, Reply, command, service
from .workbench import Caller, Outcome, Workbench


class Upload(Change):
    task: Line
    """An id such as T7, or a ref such as 2.3."""
    name: Paragraph = ""
    """The file's own name. With its content, it decides the type."""


class FileQuery(Input):
    file: Line


class FileMove(Change):
    task_id: Line
    file: Line


class EntryReply(Reply):
    entry: Entry


@service("POST", "/evidence", upload_limit=MAX_ATTACHMENT_BYTES)
def upload(workbench: Workbench, caller: Caller, request: Upload, body: Path) -> EntryReply:
    """Attach the body, a file of up to 25 MiB, to a task. A file alone is evidence."""
    data, name = body.read_bytes(), display_name(request.name)

    def store(context: Context, _: Upload) -> State:
        task_id, kind = context.need_task(request.task, "task").task.id, identify(name, data)
        file = f"{task_id}-{context.now.astimezone(context.zone):%Y%m%d%H%M%S}-{secrets.token_hex(4)}.{kind.extension}"
        state = attach(
            context,
            task_id,
            Attachment(file=file, mime=kind.mime, bytes=len(data), at=context.now, name=name),
        )
        # The file goes first: a crash may leave one that nothing refers to, but never a reference to none.
        workbench.repository.add_attachment(file, data)
        return state

    outcome = workbench.change(caller, store, request)
    return EntryReply(entry=outcome.state.progress.of(outcome.need_task(request.task).task.id))


@service("GET", "/evidence")
def download(workbench: Workbench, caller: Caller, request: FileQuery) -> File:
    """An attachment. Raster images are shown; everything else downloads."""
    attachment, path = find_attachment(workbench, caller, request.file)
    if is_picture(attachment.mime):
        return File(path, attachment.mime)
    return File(path, "application/octet-stream", attachment.name or attachment.file)


def find_attachment(workbench: Workbench, caller: Caller, file: str) -> tuple[Attachment, Path]:
    entries = workbench.context(caller).state.progress.tasks.values()
    attachment = next((a for entry in entries for a in (*entry.images, *entry.trash) if a.file == file), None)
    path = workbench.repository.attachment_path(file) if attachment else None
    if attachment is None or path is None:
        raise NotFound(problem("file", "file_unknown", received=file))
    return attachment, path


def read_text(path: Path) -> str | None:
    return text_of(path.read_bytes(), "cp1252")


def attachment_text(workbench: Workbench, attachment: Attachment) -> str:
    """Its beginning. Empty if it is not text, or is gone."""
    path = workbench.repository.attachment_path(attachment.file) if is_text(attachment.mime) else None
    return (read_text(path) or "")[:MAX_EVIDENCE] if path else ""


def _moved(context: Context, request: FileMove, *, to_trash: bool) -> State:
    return move_attachment(context, _owner(context, request), request.file, to_trash=to_trash)


def _owner(context: Context, request: FileMove) -> str:
    """The files of a retired task can be moved too."""
    known = request.task_id in context.state.progress.tasks
    return request.task_id if known else context.need_task(request.task_id).task.id


@command("/evidence-remove", partial(_moved, to_trash=True))
def removed(outcome: Outcome, request: FileMove) -> EntryReply:
    """Move an attachment to its task's trash."""
    return EntryReply(entry=outcome.state.progress.of(_owner(outcome, request)))


@command("/evidence-restore", partial(_moved, to_trash=False))
def put_back(outcome: Outcome, request: FileMove) -> EntryReply:
    """Take an attachment out of the trash."""
    return EntryReply(entry=outcome.state.progress.of(_owner(outcome, request)))
