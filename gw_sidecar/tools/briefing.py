"""The user's data as a model reads it, a section at a time."""

from collections.abc import Iterator
from datetime import date

from gw_sidecar.model.agenda import agenda, first_unplanned_day
from gw_sidecar.model.attachments import is_text
from gw_sidecar.model.context import Context
from gw_sidecar.model.direction import direction_name
from gw_sidecar.model.evidence import known_tasks
from gw_sidecar.model.gaps import measure_gaps
from gw_sidecar.model.intake import CHOICES, QUESTIONS, follow_ups, own_constraints, stored_labels
from gw_sidecar.model.plan import Task
from gw_sidecar.model.progress import Entry
from gw_sidecar.model.readings import completion, due_rate, entries_of, evidence_counts
from gw_sidecar.model.rounds import Review
from gw_sidecar.model.streak import streak
from gw_sidecar.model.strengths import standing

from .wording import fraction, quoted, task_line


def profile(context: Context) -> Iterator[str]:
    own, say = context.state.profile, context.say
    yield "## The user"
    if own.direction:
        yield f"Direction: {quoted(direction_name(context))} ({own.target_role_slug}). Deadline: {own.deadline}."
    else:
        packs = ", ".join(pack.slug for pack in context.packs.all())
        yield f"No direction yet. Ask, then save one of these or a custom one: {packs}."
    for key in QUESTIONS:
        choices = " / ".join(f"{choice} {say(f'{key}_{choice}')}" for choice in CHOICES)
        yield f"{key} {say(key)} {say(f'{key}_{own.intake[key]}') if key in own.intake else f'Unanswered: {choices}'}"
    suggested = [s.statement for s in own.transferable_suggestions if standing(own, s.statement) == "open"]
    labels = [*stored_labels(context, own).values(), context.model.positioning if context.model else ""]
    noted = {"currentRole": own.current_role, "timePerDay": own.time_per_day, "positioning": own.positioning}
    parts = {
        "Noted": {key: text for key, text in noted.items() if text and text not in labels},
        "In their own words": own.background,
        "Background keys not answered": [
            field.key for field in follow_ups(own) if field.key not in own.background
        ],
        "Constraints": own_constraints(context),
        "Confirmed by the user": own.verified_facts,
        "Guesses, not confirmed": [*own.pending, *suggested],
        "Rejected by the user; do not offer again": own.dismissed_transferable,
        "Not covered by their experience": own.not_transferable,
    }
    yield from (f"{label}: {quoted(value)}" for label, value in parts.items() if value)


def model(context: Context, *, anchors: bool = True) -> Iterator[str]:
    yield "## Capability model (not industry-calibrated)"
    if context.model is None:
        yield "None yet. A custom direction gets one from growth_propose_capability_model, before any plan."
        return
    gaps = measure_gaps(context.model, context.scores)
    yield "Each item: id, name, importance, the user's own rating of 1-5 (? = unknown, not zero). The bar is 3."
    for group in context.model.groups:
        items = [item for item in context.model.items if item.group == group.key]
        lines = [f"{item.id} {item.name} {item.level} {context.scores.get(item.id, '?')}" for item in items]
        yield f"{group.key} {group.name}: {'' if anchors else '; '.join(lines)}"
        if anchors:
            yield from (
                f"- {line}. For 1, 3, 5: {quoted(i.anchors)}" for line, i in zip(lines, items, strict=True)
            )
    if gaps.shortfall is not None:
        first = ", ".join(priority.id for priority in gaps.priorities[:8]) or "none"
        yield f"Shortfall {gaps.shortfall:.2f} points. Priorities: {first}."


def standing_today(context: Context) -> Iterator[str]:
    state, schedule, today = context.state, context.schedule, context.today
    yield "## Today"
    if not state.plan.phases:
        yield "No plan yet." + (
            " The page can also make a starter plan in one click." if context.pack else ""
        )
        return
    asked, evidence = agenda(context), evidence_counts(entries_of(state.plan.tasks(), state.progress))
    yield f"Plan {schedule.status(today)}: day {context.day} of {state.plan.length}, from {state.plan.plan_start}."
    yield f"Goal: {quoted(state.plan.goal, 200)}. Phases: {quoted([[p.name, *p.days] for p in state.plan.phases])}"
    yield (
        f"Due tasks done: {fraction(due_rate(schedule, state.progress, today))}, the only rate that is graded. "
        f"Whole plan: {fraction(completion(schedule, state.progress))}. Streak {streak(context)}. "
        f"Evidence: {quoted(evidence)}. Overdue: {asked.overdue}."
    )
    if first := first_unplanned_day(context):
        yield f"No tasks are planned from day {first} on."
    for label, slots in (
        ("Today", asked.tasks[:8]),
        ("Waiting", asked.waiting[:3]),
        ("Next", asked.upcoming),
    ):
        yield from (f"{label}: {task_line(context, slot.task)}" for slot in slots)


def today(context: Context) -> Iterator[str]:
    yield from standing_today(context)
    for slot in agenda(context).tasks:
        yield from task_in_full(context, slot.task)


def task_in_full(context: Context, task: Task) -> Iterator[str]:
    yield f"### {task_line(context, task)}"
    shown = {"action", "reason", "minimum_version", "done_criteria", "acceptable_evidence", "learn"}
    yield task.model_dump_json(include=shown, exclude_none=True)
    yield from _record(context.state.progress.of(task.id), None)


def _record(entry: Entry, length: int | None) -> Iterator[str]:
    if entry.evidence.strip():
        yield f"  Note: {quoted(entry.evidence, length)}"
    for file in entry.images:
        how = (
            f'read it with scope "file", id {quoted(file.file)}'
            if is_text(file.mime)
            else "you cannot open it"
        )
        yield f"  File {quoted(file.name or file.file)} ({file.mime}, {file.bytes} bytes): {how}."


def plan(context: Context) -> Iterator[str]:
    own = context.state.plan
    yield "## Plan"
    yield (
        own.model_dump_json(include={"plan_start", "goal", "route", "pauses"}) if own.phases else "None yet."
    )
    for number, phase in enumerate(own.phases, 1):
        yield f"### Phase {number} {phase.model_dump_json(exclude={'tasks'}, exclude_defaults=True)}"
        yield from (task_line(context, task) for task in phase.tasks)
    for label, entries in (
        ("Question", own.self_check),
        ("Portfolio", own.portfolio),
        ("Resource", own.resources),
    ):
        yield from (f"{label}: {entry.model_dump_json(exclude_defaults=True)}" for entry in entries)


def progress(context: Context, most: int | None = None) -> Iterator[str]:
    worked = ((key, entry) for key, entry in context.state.progress.tasks.items() if entry.has_progress)
    latest = sorted(worked, key=lambda pair: pair[1].last_date or date.min, reverse=True)[:most]
    known = known_tasks(context, [key for key, _ in latest])
    yield '## Work recorded, newest first (scope "task" has a whole note)'
    for key, entry in latest:
        spent = f", took {entry.minutes_spent}min" if entry.minutes_spent else ""
        yield f"{entry.last_date}{spent}{', minimum version' * entry.minimum}: {task_line(context, known[key].task)}"
        yield from _record(entry, 120 if most else 400)


def history(context: Context, most: int | None = None) -> Iterator[str]:
    rounds = context.state.assessments.standing(context.state.profile.model_key)
    yield "## Rounds, newest first"
    for record in rounds[::-1][:most]:
        head, points = (
            f"{record.id} {record.date} day {record.day}",
            {p.item: p.score for p in record.curve_points},
        )
        if not isinstance(record, Review):
            yield f"{head} self-rating ({record.coverage}){'' if most else f': {quoted(points)}'}"
            continue
        result = f"{quoted(record.scores)} = {record.total} {record.grade} {record.attribution}"
        yield f"{head} review {record.paper}: {result}"
        yield f"  Examined {quoted(points)}. Report: {quoted(record.report, 160 if most else 3000)}"
        for advice in () if most else record.adjustments:
            yield f"  Adjustment: {advice.model_dump_json(exclude_defaults=True)}"
