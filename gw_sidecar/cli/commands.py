"""Each command calls the operation that the page calls, and prints its reply."""

import shutil
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from pydantic_core import to_json

from gw_sidecar.locales import say
from gw_sidecar.model.base import Value
from gw_sidecar.model.problems import Refusal, problem, refuse_any
from gw_sidecar.operations import safety
from gw_sidecar.operations.operation import Reply
from gw_sidecar.operations.refusals import failure
from gw_sidecar.operations.storage_views import StorageView
from gw_sidecar.operations.today import Today, checked_in, read_today
from gw_sidecar.operations.workbench import Caller, Workbench
from gw_sidecar.packs import read_pack
from gw_sidecar.starting import importing
from gw_sidecar.store.files import replacing

Printed = tuple[Value, list[str]]
"""A reply, and the same for a person to read."""

_TIERS = {"self-report": "自述", "process": "过程", "result": "成果"}


class Saved(Reply):
    file: str


def run(options: Namespace) -> int:
    commands = _Commands(options)
    try:
        if options.command == "serve":
            with importing():
                from .serving import serve

            return serve(commands.workbench, options.port, commands.say)
        reply, lines = getattr(commands, options.command)()
    except (Refusal, OSError) as error:
        refusal = error if isinstance(error, Refusal) else _file_refusal(error)
        reply = failure(refusal, options.lang)
        if not options.json:
            print(_harmless(reply.error), file=sys.stderr)
            return 1
    print(to_json(reply).decode() if options.json else _harmless("\n".join(lines)))
    return 0 if reply.ok else 1


def _file_refusal(error: OSError) -> Refusal:
    return Refusal(problem(str(error.filename or ""), "cli_failed", cause=error.strerror))


def _harmless(text: str) -> str:
    """The coach writes tasks, and a terminal obeys control characters."""
    return "".join(c if c == "\n" or not (c < " " or "\x7f" <= c <= "\x9f") else " " for c in text)


class _Commands:
    def __init__(self, options: Namespace) -> None:
        self.options, self.workbench = options, Workbench(options.data_dir)
        self.caller = Caller(language=options.lang)
        self.say: Callable[..., str] = partial(say, options.lang)

    def today(self) -> Printed:
        self._need_folder()
        view = read_today.perform(self.workbench, self.caller, {})
        return view, list(self._day(view))

    def checkin(self) -> Printed:
        self._need_folder()
        options = self.options
        task = self.workbench.context(self.caller).need_task(options.task).task
        request = {
            "taskId": task.id,
            "done": options.done,
            "tier": _TIERS.get(options.tier, options.tier),
            "date": options.date,
            "minutesSpent": options.minutes,
            "minimum": options.minimum,
        }
        if options.evidence:
            # Here the user cannot see the note that is there, so it is added to and never replaced.
            old = self.workbench.repository.read().progress.of(task.id).evidence
            new = f"{old}\n\n{options.evidence}" if old else options.evidence
            repeated = f"\n\n{old}".endswith(f"\n\n{options.evidence}")
            request |= {"evidence": old if repeated else new, "previousEvidence": old}
        reply = checked_in.perform(self.workbench, self.caller, request)
        saved = self.say("cli_done" if reply.entry.done else "cli_open", task=task.id, action=task.action)
        return reply, [saved, self._readings(reply.today)]

    def backup(self) -> Printed:
        self._need_folder()
        if self.options.list:
            view: StorageView = safety.storage.perform(self.workbench, self.caller, {})
            lines = [f"{b.id}  {b.at.astimezone():%Y-%m-%d %H:%M}  {b.label}" for b in view.backups]
            return view, lines or [self.say("doctor_no_backups")]
        file = safety.backup_file.perform(self.workbench, self.caller, {})
        try:
            target = self.options.file
            target = target / file.download_as if target.is_dir() else target
            if target.exists():
                raise Refusal(problem(str(target), "cli_file_exists"))
            with file.content.open("rb") as source, replacing(target) as copy:
                shutil.copyfileobj(source, copy)
        finally:
            file.content.unlink()
        return Saved(file=str(target.absolute())), [self.say("cli_backed_up", path=target.absolute())]

    def restore(self) -> Printed:
        source, preview = self.options.source, self.options.preview
        if Path(source).is_file():
            view = safety.restore_file.run(
                self.workbench, self.caller, safety.RestoreRequest(preview=preview), Path(source)
            )
        elif any(
            backup.id == source for backup in self.workbench.repository.safekeeping.backups.newest_first()
        ):
            view = safety.restore_backup.perform(
                self.workbench, self.caller, {"id": source, "preview": preview}
            )
        else:
            raise Refusal(problem(source, "cli_no_source"))
        return view, [*view.summary, *([self.say("cli_restored", undo=view.undo)] if view.undo else [])]

    def repair(self) -> Printed:
        self._need_folder()
        request = {"document": self.options.document.removesuffix(".json"), "empty": self.options.empty}
        before: StorageView = safety.storage.perform(self.workbench, self.caller, {})
        view = safety.repair.perform(self.workbench, self.caller, dict(request))
        damage = next((damage for damage in before.damaged if damage.document == request["document"]), None)
        if damage is None:
            return view, [self.say("cli_not_damaged")]
        return view, [
            *([] if self.options.empty else [damage.loss]),
            self.say("cli_repaired", path=damage.kept_as),
        ]

    def pack(self) -> Printed:
        lines, faults = [], []
        for path in self.options.files:
            try:
                pack = read_pack(path)
                lines.append(self.say("cli_pack_sound", path=path, slug=pack.slug, items=len(pack.items)))
            except Refusal as refusal:
                faults += [replace(f, path=f"{path} {f.path}".strip()) for f in refusal.problems]
        refuse_any(faults)
        return Reply(), lines

    def _need_folder(self) -> None:
        """A mistyped --data-dir must not look like lost data, nor leave a new folder behind."""
        if not self.workbench.directory.is_dir():
            raise Refusal(problem("", "doctor_no_folder", path=self.workbench.directory.absolute()))

    def _day(self, view: Today) -> Iterator[str]:
        heading = [
            str(view.today),
            view.role,
            self.say(f"cli_{view.status}", day=view.day, length=view.length),
        ]
        yield " · ".join(filter(None, heading))
        for task in view.tasks:
            mark = "x" if task.done else "-" if task.skipped else " "
            yield f"[{mark}] {task.id}  " + self.say("cli_task", action=task.action, minutes=task.minutes)
            if not task.done and task.minimum_version:
                yield "        " + self.say("cli_minimum", text=task.minimum_version)
        if view.waiting_count:
            yield self.say("cli_waiting", count=view.waiting_count)
        if view.status != "none":
            yield self._readings(view)
        if view.steps:
            yield self.say("cli_next", step=view.steps[0].label)

    def _readings(self, view: Today) -> str:
        due, whole = (
            f"{rate.done}/{rate.total}" if rate.total else "—" for rate in (view.due, view.completion)
        )
        return self.say("cli_readings", streak=view.streak, due=due, whole=whole)
