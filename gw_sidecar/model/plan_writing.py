"""Merging a draft into the plan: whole phases, single edits, or both."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import count

from .base import CoachChange, Line
from .capability import NO_CAPABILITY
from .context import Context
from .drafts import Edit, NotesDraft, PhaseDraft, PlanDraft, QuestionDraft, TaskDraft, WeekDraft
from .plan import (
    MAX_TASKS,
    Phase,
    Plan,
    PortfolioItem,
    Resource,
    SelfCheck,
    Task,
    Week,
    week_in_label,
    week_of,
)
from .plan_gate import PHASE_COUNT
from .problems import Refusal, problem, refuse_any
from .revising import revise
from .state import State
from .study_notes import check_notes, merge_notes
from .task_writing import TaskWriter, placed, without

MAX_EDITS = 500


def write_plan(context: Context, draft: PlanDraft) -> State:
    return revise(context, drafted(context, draft), "edit" if draft.phases is None else "write", draft.change)


class NotesRequest(NotesDraft, CoachChange):
    task_id: Line
    """An id: "T7"."""


def write_notes(context: Context, request: NotesRequest) -> State:
    if not request.given("method", "digest", "links"):
        raise Refusal(problem("", "nothing_sent", allowed=["method", "digest", "links"]))
    slot = context.schedule.find(request.task_id)
    old = slot.task.learn if slot else None
    notes = merge_notes(old, request, context.today)
    unknown = [] if slot else [problem("taskId", "task_unknown", received=request.task_id)]
    refuse_any([*unknown, *check_notes("", old, notes)])
    assert slot
    return revise(context, with_task(context.state.plan, slot.task.but(learn=notes)), "notes", request.change)


def drafted(context: Context, draft: PlanDraft) -> Plan:
    """The plan that a draft leads to, once it has passed the gate."""
    context.need_model()
    _refuse_oversized(draft)
    writer, plan = TaskWriter(context), context.state.plan
    plan = plan.but(**draft.given("plan_start", "goal", "role", "route"), **_lists(draft, writer))
    if draft.phases is not None:
        plan = plan.but(phases=_PhaseMerge(writer, draft.phases, draft.replace_all_phases).phases())
    for index, edit in enumerate(draft.edits or ()):
        if plan.phases:
            plan = plan.but(phases=_edited(writer, plan, edit, f"edits[{index}]"))
    return writer.finish(plan)


def _refuse_oversized(draft: PlanDraft) -> None:
    if draft.model_fields_set <= {"revision", "request_id", "change"}:
        raise Refusal(problem("", "nothing_sent", allowed=["phases", "edits", "goal", "planStart"]))
    if draft.phases is not None and not 0 < len(draft.phases) < 100:
        raise Refusal(problem("phases", "count", received=len(draft.phases), allowed=PHASE_COUNT))
    if (tasks := sum(len(phase.tasks or ()) for phase in draft.phases or ())) > MAX_TASKS:
        raise Refusal(problem("phases", "too_many_tasks", received=tasks, most=MAX_TASKS))
    if len(draft.edits or ()) > MAX_EDITS:
        raise Refusal(
            problem("edits", "count", received=len(draft.edits or ()), allowed=range(MAX_EDITS + 1))
        )


class _PhaseMerge:
    """Each sent phase takes the place of the stored one with its days or, failing that, its name."""

    def __init__(self, writer: TaskWriter, drafts: list[PhaseDraft], replace_all: bool) -> None:
        self.writer, self.drafts = writer, drafts
        old = writer.context.state.plan
        unmatched = list(old.phases)
        self.matches = [_take(unmatched, days=tuple(draft.days or ())) for draft in drafts]
        self.matches = [m or _take(unmatched, name=d.name) for m, d in zip(self.matches, drafts, strict=True)]
        self.kept = [] if replace_all else unmatched

        self.current = {task.id: task for task in old.tasks()}
        self.named = {task.id for draft in drafts for task in draft.tasks or () if task.id}
        self.taken: set[str] = set()
        rewritten = (m for m, d in zip(self.matches, drafts, strict=True) if m and _replaces_tasks(d))
        self.by_action: dict[str, list[Task]] = defaultdict(list)
        for phase in (*rewritten, *(unmatched if replace_all else ())):
            for task in phase.tasks:
                if task.id not in self.named:
                    self.by_action[task.action.strip()].append(task)

    def phases(self) -> list[Phase]:
        sent = {
            f"phases[{index}]": self._merged(draft, match, f"phases[{index}]")
            for index, (draft, match) in enumerate(zip(self.drafts, self.matches, strict=True))
        }
        others = {f"plan.phases[{phase.name}]": phase.but(tasks=self._staying(phase)) for phase in self.kept}
        merged = sorted([*others.items(), *sent.items()], key=lambda pair: pair[1].first)
        self.writer.places |= {f"phases[{index}]": place for index, (place, _) in enumerate(merged)}
        return [phase for _, phase in merged]

    def _merged(self, draft: PhaseDraft, match: Phase | None, path: str) -> Phase:
        if match is None and draft.days is None:
            self.writer.problems.append(
                problem(f"{path}.days", "phase_days", received=None, example="[1, 30]")
            )
        phase = (match or Phase(name="", days=(1, 1))).but(
            **draft.given("name", "goal", "project", "criteria")
        )
        if draft.days:
            phase = phase.but(days=tuple(draft.days))
        if draft.weeks is not None:
            phase = phase.but(weeks=list(_weeks(draft.weeks, phase)))
        staying = [] if _replaces_tasks(draft) else self._staying(phase)
        repeats = {(task.day, task.action): task for task in staying}
        sent = (
            self._task(task, f"{path}.tasks[{index}]")
            for index, task in enumerate(draft.tasks or ())
            # Appending the same task to the same day again is a retry.
            if task.id or (task.day, task.action) not in repeats
        )
        return phase.but(tasks=[*staying, *filter(None, sent)])

    def _staying(self, phase: Phase) -> list[Task]:
        """A task that was sent by its id under another phase has moved there."""
        return [task for task in phase.tasks if task.id not in self.named]

    def _task(self, draft: TaskDraft, path: str) -> Task | None:
        writer = self.writer
        if draft.id in self.taken:
            writer.problems.append(problem(f"{path}.id", "duplicate", received=draft.id))
            return None
        if draft.id in self.current:
            task = writer.update(self.current[draft.id], draft, path)
        elif draft.id and draft.id != writer.next_id:
            # Naming the very id that a new task gets anyway is harmless; any other is a mistake.
            writer.problems.append(problem(f"{path}.id", "id_not_current", received=draft.id))
            task = writer.create(draft, path)
        elif not draft.id and (same := self.by_action.get((draft.action or "").strip())):
            was = next((task for task in same if task.day == draft.day), same[0])
            same.remove(was)
            task = writer.update(was, draft, path)
        else:
            task = writer.create(draft, path)
        self.taken.add(task.id)
        return task


def _replaces_tasks(draft: PhaseDraft) -> bool:
    return draft.tasks is not None and not draft.append_tasks


def _take(phases: list[Phase], **wanted: object) -> Phase | None:
    found = next((p for p in phases if all(getattr(p, key) == value for key, value in wanted.items())), None)
    if found:
        phases.remove(found)
    return found


def _weeks(drafts: list[WeekDraft], phase: Phase) -> Iterator[Week]:
    """Numbered from the plan's start, whether they came as labels or counted from the phase's."""
    first = week_of(phase.first)
    numbers = [week_in_label(draft.week) or week for week, draft in enumerate(drafts, first)]
    offset = first - 1 if min(numbers, default=first) == 1 else 0
    for number, draft in zip(numbers, drafts, strict=True):
        yield Week(week=number + offset, theme=draft.theme, acceptance=draft.acceptance)


def _edited(writer: TaskWriter, plan: Plan, edit: Edit, path: str) -> list[Phase]:
    # A ref means the position that its writer saw, before any of these edits.
    id_of = writer.context.schedule.id_of
    if edit.depends_on:
        edit = edit.but(depends_on=list(map(id_of, edit.depends_on)))
    if edit.op == "add":
        return placed(plan.phases, writer.create(edit, path))
    task_id = id_of(edit.id or "")
    task = next((task for task in plan.tasks() if task.id == task_id), None)
    if edit.op == "restore":
        task = None if task else next((old for old in plan.retired if old.id == task_id), None)
    if task is None:
        code = "task_not_retired" if edit.op == "restore" else "task_unknown"
        writer.problems.append(problem(f"{path}.id", code, received=edit.id))
        return plan.phases
    if edit.op == "retire":
        return without(plan.phases, task.id)
    if edit.op == "move" and edit.day is None:
        writer.problems.append(problem(f"{path}.day", "missing"))
    changed = writer.update(task, edit, path)
    if edit.op == "restore" or changed.day != task.day:
        return placed(without(plan.phases, task.id), changed)
    return with_task(plan, changed).phases


def with_task(plan: Plan, changed: Task) -> Plan:
    """The plan with a new version of one of its tasks, in the same place."""
    return plan.but(
        phases=[p.but(tasks=[changed if t.id == changed.id else t for t in p.tasks]) for p in plan.phases]
    )


def _lists(draft: PlanDraft, writer: TaskWriter) -> dict[str, object]:
    lists: dict[str, object] = {}
    if draft.self_check is not None:
        lists["self_check"] = list(_questions(draft.self_check, writer))
    if draft.portfolio is not None:
        lists["portfolio"] = [
            PortfolioItem.model_validate(item.model_dump() | {"capability": item.capability or NO_CAPABILITY})
            for item in draft.portfolio
        ]
    if draft.resources is not None:
        lists["resources"] = [Resource.model_validate(item.model_dump()) for item in draft.resources]
    return lists


def _questions(drafts: list[QuestionDraft], writer: TaskWriter) -> Iterator[SelfCheck]:
    """A question keeps its id while its text stays the same: draft answers are stored under it."""
    old = writer.context.state.plan.self_check
    named = {draft.id for draft in drafts}
    known = {question.question: question.id for question in old if question.id not in named}
    used = named | {question.id for question in old}
    fresh = (key for number in count(1) if (key := f"Q{number}") not in used)
    for index, draft in enumerate(drafts):
        if "answer" in draft.model_fields_set:
            writer.problems.append(problem(f"selfCheck[{index}].answer", "answer_included"))
        question_id = draft.id or known.pop(draft.question, "") or next(fresh)
        yield SelfCheck(
            id=question_id, phase=draft.phase, question=draft.question, capability=draft.capability
        )
