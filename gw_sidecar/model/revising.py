"""Every change to the plan is a revision, and a revision can be taken back."""

from collections.abc import Iterator
from typing import Any

from pydantic import JsonValue

from .base import Change
from .context import Context
from .history import FieldChange, Revision, RevisionKind
from .plan import Phase, Plan, Task
from .plan_gate import check_inheritance, new_faults
from .problems import Conflict, Refusal, problem, refuse_any
from .state import State
from .streak import keep_lapses

_OUTLINE: dict[str, Any] = {
    **dict.fromkeys(("plan_start", "role", "route", "goal", "self_check", "portfolio", "resources"), True),
    "pauses": True,
    "phases": {"__all__": {name: True for name in Phase.model_fields if name != "tasks"}},
}
"""The parts of a plan, apart from its tasks, that a revision records."""


def revise(
    context: Context,
    plan: Plan,
    kind: RevisionKind,
    reason: str = "",
    *,
    undoes: int | None = None,
    review: str = "",
) -> State:
    """Store a plan that has passed the gate, with the revision that leads to it."""
    state, old = context.state, context.state.plan
    if plan.but(next_task_number=old.next_task_number) == old:
        return state
    if not old.phases:
        plan = _begun(context, plan)
    before = {task.id: task for task in old.tasks()}
    after = {task.id: task for task in plan.tasks()}
    changes = list(_differences("", _outline(old), _outline(plan)))
    for key, task in after.items():
        if (was := before.get(key, task)) is not task and was != task:
            changes += _differences(key, was.model_dump(mode="json"), task.model_dump(mode="json"))
    earlier = state.revisions.revisions
    revision = Revision(
        id=earlier[-1].id + 1 if earlier else 1,
        plan=plan.id,
        at=context.now,
        author=context.author,
        kind=kind,
        reason=reason,
        added=[key for key in after if key not in before],
        retired=[key for key in before if key not in after],
        changes=changes,
        places=dict(_former_places(old, plan)),
        undoes=undoes,
        review=review,
        call=context.call,
    )
    return state.but(
        plan=plan,
        progress=keep_lapses(context, plan),
        revisions=state.revisions.but(revisions=[*earlier, revision]),
    )


def _begun(context: Context, plan: Plan) -> Plan:
    profile = context.state.profile
    return plan.but(
        id=plan.id or context.state.next_plan_id(),
        model=profile.model_key,
        created_on=context.today,
        role=plan.role or profile.target_role,
        route=plan.route or profile.route,
    )


def _outline(plan: Plan) -> dict[str, JsonValue]:
    return plan.model_dump(mode="json", include=_OUTLINE)


def _differences(task: str, before: dict[str, Any], after: dict[str, Any]) -> Iterator[FieldChange]:
    for name, value in after.items():
        if before.get(name) != value:
            yield FieldChange(task=task, field=name, before=before.get(name), after=value)


def _former_places(old: Plan, plan: Plan) -> Iterator[tuple[str, tuple[int, int]]]:
    """Of the tasks that taking this revision back will have to put in place again."""
    for index, phase in enumerate(old.phases):
        now = plan.phases[index].tasks if index < len(plan.phases) else []
        days = {task.id: task.day for task in now}
        unmoved = dict.fromkeys(t.id for t in phase.tasks if t.id in days and days[t.id] == t.day)
        reordered = list(unmoved) != [task.id for task in now if task.id in unmoved]
        for position, task in enumerate(phase.tasks):
            if reordered or task.id not in unmoved:
                yield task.id, (index, position)


def undone(revisions: list[Revision]) -> set[int]:
    """The ids of revisions that stand taken back. Undoing an undo puts its revision in force again."""
    found: set[int] = set()
    for revision in reversed(revisions):
        if revision.undoes is not None and revision.id not in found:
            found.add(revision.undoes)
    return found


class Undo(Change):
    revision_id: int


def undo(context: Context, request: Undo) -> State:
    """Any revision can be taken back, unless what it changed has been changed again."""
    old, revisions = context.state.plan, context.state.revisions.revisions
    revision = next((r for r in revisions if r.id == request.revision_id and r.plan == old.id), None)
    if revision is None:
        raise Refusal(problem("revisionId", "revision_unknown", received=request.revision_id))
    taken_back = undone(revisions)
    if revision.id in taken_back:
        return context.state
    plan = _reverted(old, revision)
    later = (r for r in revisions if r.id > revision.id and r.id not in taken_back)
    if any(r.undoes is None or r.undoes < revision.id for r in later):
        refuse_any(new_faults(context, plan))
    else:
        # This is a plan that was stored before, so any other fault in it is an old one.
        refuse_any(check_inheritance(old, plan, context.state.progress))
    return revise(context, plan, "undo", undoes=revision.id)


def _reverted(old: Plan, revision: Revision) -> Plan:
    tasks = {task.id: task for task in (*old.retired, *old.tasks())}
    parts = {
        key: tasks[key].model_dump(mode="json") for key in {c.task for c in revision.changes} & tasks.keys()
    }
    parts[""] = _outline(old)
    for change in revision.changes:
        if change.task not in parts or parts[change.task].get(change.field) != change.after:
            raise Conflict(problem("revisionId", "undo_overtaken"))
        parts[change.task][change.field] = change.before
    outline = Plan.model_validate(parts.pop(""))
    tasks |= {key: Task.model_validate(fields) for key, fields in parts.items()}

    # Lift out what the revision added or moved, then put the moved and the retired back where they were.
    present = {task.id for task in old.tasks()} | set(revision.retired)
    places = {key: place for key, place in revision.places.items() if key in present and key in tasks}
    lifted = {*revision.added, *places}
    rows = [[task.id for task in phase.tasks if task.id not in lifted] for phase in old.phases]
    rows += [[] for _ in outline.phases[len(rows) :]]
    if any(rows[len(outline.phases) :]) or any(index >= len(outline.phases) for index, _ in places.values()):
        raise Conflict(problem("revisionId", "undo_overtaken"))
    for key, (index, position) in sorted(places.items(), key=lambda pair: pair[1]):
        rows[index].insert(position, key)

    kept = {key for row in rows for key in row}
    fields = {name: getattr(outline, name) for name in _OUTLINE}
    fields["phases"] = [
        phase.but(tasks=[tasks[key] for key in row]) for phase, row in zip(outline.phases, rows, strict=False)
    ]
    return old.but(**fields, retired=[task for key, task in tasks.items() if key not in kept])
