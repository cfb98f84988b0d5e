"""Replacing all the data with a bundle's, or one damaged document with its last sound copy."""

import re
from contextlib import nullcontext, suppress
from dataclasses import replace

from gw_sidecar.model.base import Document
from gw_sidecar.model.plan import MAX_DAYS, MAX_TASKS
from gw_sidecar.model.problems import Refusal, TooLarge, problem
from gw_sidecar.model.rounds import Review
from gw_sidecar.model.state import State
from gw_sidecar.store import files
from gw_sidecar.store.backups import Backup
from gw_sidecar.store.damaged import keep_aside

from .bundles import Bundle, open_bundle
from .documents import Damaged, file_of
from .repository import Repository

_ISSUED = re.compile(rb'"T([0-9]{1,8})"|"nextTaskNumber": *([0-9]{1,8})')


def readable_part(state: State) -> State:
    """For counting and comparing only: here a document that cannot be read does pose as empty."""
    return State({**State().documents, **state.documents})


def contents_of(repository: Repository, bundle: Bundle, current: State) -> State:
    """The data as it would be after a restore."""
    kept = {name: current.documents[name] for name in bundle.left_alone if name in current.documents}
    state = repository.migrated(bundle.readings, readable_part(State(kept)), bundle.attachments)
    if "archive" in bundle.left_alone:
        state = _without_namesakes(state, foreign=bundle.source == "node-edition")
    return _without_lost_marks(state) if "exams" in bundle.left_alone else state


def _without_namesakes(state: State, *, foreign: bool) -> State:
    """An export's plan may have been archived since, and the Node edition's ids may be those of other work."""
    taken = {task.id for task in state.plan.all_tasks()}.union(state.progress.tasks if foreign else ())
    earlier = [
        old
        for old in state.archive.plans
        if old.plan.id != state.plan.id and taken.isdisjoint(task.id for task in old.plan.all_tasks())
    ]
    return state.but(archive=state.archive.but(plans=earlier))


def _without_lost_marks(state: State) -> State:
    """A paper whose review is not in the restored history waits to be marked again."""
    made = {(r.id, r.plan, r.paper) for r in state.assessments.history if isinstance(r, Review)}
    papers = [
        paper.unmarked() if paper.round and (paper.round, paper.plan, paper.checkpoint) not in made else paper
        for paper in state.exams.papers
    ]
    return state.but(exams=state.exams.but(papers=papers))


def check_limits(state: State) -> None:
    if (tasks := sum(1 for _ in state.plan.tasks())) > MAX_TASKS:
        raise TooLarge(problem("plan.json", "restore_tasks", received=tasks, most=MAX_TASKS))
    if state.plan.length > MAX_DAYS:
        raise TooLarge(problem("plan.json", "restore_days", received=state.plan.length, most=MAX_DAYS))


def replacements(
    repository: Repository, bundle: Bundle, current: State, restored: State
) -> dict[str, Document]:
    """The documents that a restore writes."""
    untouched = current.unusable.keys() & set(bundle.left_alone) - bundle.readings.keys()
    restored = restored.but(plan=_with_counter(repository, current, restored))
    return {
        name: new
        for name, new in restored.documents.items()
        if name not in untouched and not _same(new, current.documents.get(name))
    }


def restore(repository: Repository, bundle: Bundle, documents: dict[str, Document]) -> Backup | None:
    """All or nothing. Returns the backup that undoes it. Needs the lock."""
    directory, archive = repository.directory, bundle.archive
    packs = {
        name: data for name, data in bundle.packs.items() if files.read_if_present(directory / name) != data
    }
    with repository.attachments.receiving(archive, bundle.attachments) if archive else nullcontext():
        if not documents and not packs:
            return None
        undo = repository.safekeeping.take("restore", repository.snapshot())
        repository.save(documents, packs)
    return undo


def last_sound_copy(repository: Repository, name: str) -> tuple[Backup, State] | None:
    """The newest backup that has a document and can really be read back, with all that it holds."""
    for backup in repository.safekeeping.backups.newest_first():
        if file_of(name) in backup.sizes:
            with suppress(Refusal, OSError), open_bundle(backup.path) as bundle:
                return backup, contents_of(repository, bundle, State())
    return None


def repair(repository: Repository, current: State, name: str, source: State) -> None:
    """Put `source`'s copy in the place of a damaged document. Needs the lock."""
    documents = {name: source.documents[name]}
    if name == "plan" or "plan" in current.documents:
        repaired = readable_part(replace(current, documents={**current.documents, **documents}))
        documents["plan"] = _with_counter(repository, current, repaired)
    snapshot = repository.snapshot()
    keep_aside(repository.directory, file_of(name), snapshot.files[file_of(name)])
    repository.safekeeping.take("repair", snapshot)
    repository.save(documents)


def damaged_documents(repository: Repository) -> list[str]:
    return [name for name, reading in repository.readings.items() if isinstance(reading, Damaged)]


def _with_counter(repository: Repository, current: State, new: State) -> Document:
    """The new plan, with a task counter that has not fallen."""
    number = max(readable_part(current).next_task_number(), new.next_task_number())
    if current.unusable:
        # Ids that were issued are still legible in a damaged file, in the other documents or in a backup.
        for data in repository.snapshot().files.values():
            number = max(
                [number, *(int(counter or int(task) + 1) for task, counter in _ISSUED.findall(data))]
            )
        if "plan" in current.unusable and (copy := last_sound_copy(repository, "plan")):
            number = max(number, copy[1].next_task_number())
    return new.plan.but(next_task_number=number)


def _same(new: Document, old: Document | None) -> bool:
    return old is not None and new == old.but(updated=new.updated, receipts=new.receipts)
