"""Turning task drafts into tasks, so that an id always stays with the same work."""

from pydantic.alias_generators import to_camel

from .capability import NO_CAPABILITY
from .context import Context
from .drafts import TaskDraft
from .plan import Phase, Plan, Task
from .plan_gate import new_faults
from .problems import Phrase, Problem, problem, refuse_any
from .study_notes import check_notes, merge_notes

_COPIED = (
    "day", "action", "capability", "reason", "minutes", "minimum_version", "done_criteria",
    "acceptable_evidence", "lowered",
)  # fmt: skip
_REQUIRED = (*_COPIED[1:-1], "depends_on")
_NO_DEPENDENCY = ("无", "none", NO_CAPABILITY)


class TaskWriter:
    """Collects one request's tasks and problems, then holds the resulting plan against the gate."""

    def __init__(self, context: Context) -> None:
        self.context = context
        self.problems: list[Problem] = []
        self.places: dict[str, str] = {}
        """Where in the request each task, or each `phases[n]` of the result, was written."""
        self._number = context.state.next_task_number()
        self._named_dependencies: set[str] = set()

    @property
    def next_id(self) -> str:
        return f"T{self._number}"

    def create(self, draft: TaskDraft, path: str) -> Task:
        missing = (to_camel(name) for name in _REQUIRED if getattr(draft, name) is None)
        self.problems += (
            problem(f"{path}.{name}", "task_field_missing", example=Phrase(f"example_{name}"))
            for name in missing
        )
        return self.update(self.issue(Task(id=self.next_id)), draft, path)

    def issue(self, task: Task) -> Task:
        """Give a task the next id."""
        task = task.but(id=self.next_id)
        self._number += 1
        return task

    def update(self, task: Task, draft: TaskDraft, path: str) -> Task:
        self.places[task.id] = path
        changes = draft.given(*_COPIED)
        if draft.depends_on is not None:
            self._named_dependencies.add(task.id)
            changes["depends_on"] = [n for n in draft.depends_on if n.lower() not in _NO_DEPENDENCY]
        if draft.learn is not None:
            notes = changes["learn"] = merge_notes(task.learn, draft.learn, self.context.today)
            self.problems += check_notes(f"{path}.learn.", task.learn, notes)
        elif "learn" in draft.model_fields_set:
            changes["learn"] = None
        return task.but(**changes)

    def finish(self, plan: Plan) -> Plan:
        """Retire what is gone, store dependencies as ids, and refuse the plan if anything is wrong."""
        old, refs = self.context.state.plan, plan.refs()
        gone = {task.id: task for task in (*old.retired, *old.tasks()) if task.id not in refs}
        ids = {ref: task_id for task_id, ref in refs.items()}

        def linked(task: Task) -> Task:
            if task.id in self._named_dependencies:
                needs = list(dict.fromkeys(ids.get(name, name) for name in task.depends_on))
            else:
                needs = [name for name in task.depends_on if name not in gone]
            return task if needs == task.depends_on else task.but(depends_on=needs)

        plan = plan.but(
            phases=[phase.but(tasks=[linked(task) for task in phase.tasks]) for phase in plan.phases],
            retired=list(gone.values()),
            next_task_number=self._number,
        )
        reported = {fault.path for fault in self.problems}
        faults = new_faults(self.context, plan, self.places)
        refuse_any([*self.problems, *(fault for fault in faults if fault.path not in reported)])
        return plan


def without(phases: list[Phase], task_id: str) -> list[Phase]:
    return [phase.but(tasks=[task for task in phase.tasks if task.id != task_id]) for phase in phases]


def placed(phases: list[Phase], task: Task) -> list[Phase]:
    """Put a task last on its day. If no phase holds that day it goes to the nearest, for the gate to see."""
    home = next((p for p in phases if task.day is not None and task.day <= p.last), phases[-1])
    later = (n for n, other in enumerate(home.tasks) if task.day and (other.day or 0) > task.day)
    position = next(later, len(home.tasks))
    tasks = [*home.tasks[:position], task, *home.tasks[position:]]
    return [phase.but(tasks=tasks) if phase is home else phase for phase in phases]
