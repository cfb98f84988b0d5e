"""Everything that is stored, as one immutable value."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Generic, TypeVar, cast

from .base import Document
from .exams.records import Exams
from .history import Archive, Revisions
from .inbox import Inbox
from .memory.records import Learning, Memories, Methods
from .plan import Plan
from .postings.records import Postings
from .problems import Problem, Unavailable
from .profile import Profile
from .progress import Progress
from .proof.records import Proof
from .research.records import Research
from .rounds import Assessments, Review
from .settings import Settings

D = TypeVar("D", bound=Document)

DOCUMENTS: dict[str, type[Document]] = {}
"""Each document's type by name. It is stored as `<name>.json`."""


class _Slot(Generic[D]):
    def __init__(self, kind: type[D]) -> None:
        self.kind = kind

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name
        DOCUMENTS[name] = self.kind

    def __get__(self, state: "State", owner: Any = None) -> D:
        if self.name in state.unusable:
            raise Unavailable(state.unusable[self.name])
        return cast(D, state.documents[self.name])


@dataclass(frozen=True, eq=False)
class State:
    """Touching a document that could not be read raises `Unavailable`: it never poses as empty."""

    documents: Mapping[str, Document] = field(
        default_factory=lambda: {name: kind() for name, kind in DOCUMENTS.items()}
    )
    unusable: Mapping[str, Problem] = field(default_factory=dict)
    revision: str = ""
    """Changes whenever any stored byte does."""

    profile = _Slot(Profile)
    plan = _Slot(Plan)
    progress = _Slot(Progress)
    assessments = _Slot(Assessments)
    settings = _Slot(Settings)
    revisions = _Slot(Revisions)
    archive = _Slot(Archive)
    questions = _Slot(Inbox)
    exams = _Slot(Exams)
    research = _Slot(Research)
    postings = _Slot(Postings)
    proof = _Slot(Proof)
    memory = _Slot(Memories)
    methods = _Slot(Methods)
    learning = _Slot(Learning)

    def but(self, **documents: Document) -> "State":
        """With some documents replaced. One that is equal to what it replaces keeps its identity."""
        changed = {name: new for name, new in documents.items() if new != getattr(self, name)}
        return replace(self, documents={**self.documents, **changed}) if changed else self

    def next_task_number(self) -> int:
        """Above every task id that was ever issued, even if the plan's own counter was lost."""
        plans = [self.plan, *(archived.plan for archived in self.archive.plans)]
        ids = [task.id for plan in plans for task in (*plan.tasks(), *plan.retired)]
        numbers = (int(key[1:]) for key in (*ids, *self.progress.tasks) if _is_task_id(key))
        return max(self.plan.next_task_number, max(numbers, default=0) + 1)

    def next_plan_id(self) -> str:
        """One that nothing stored refers to."""
        used = [archived.plan.id for archived in self.archive.plans]
        used += [revision.plan for revision in self.revisions.revisions]
        used += [paper.plan for paper in self.exams.papers]
        used += [record.plan for record in self.assessments.history if isinstance(record, Review)]
        return f"P{max((int(key[1:]) for key in used if key[1:].isdecimal()), default=0) + 1}"


def _is_task_id(key: str) -> bool:
    return key.startswith("T") and key.isascii() and key[1:].isdigit()
