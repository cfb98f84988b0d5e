"""Plans made from a pack, with no model: a whole starter plan, and the next stretch of any plan."""

import math
from collections.abc import Iterator
from datetime import timedelta
from itertools import groupby, pairwise
from typing import get_args

from .agenda import first_unplanned_day
from .base import Change, Language
from .context import Context
from .cycles import archive, reviews_of_plan
from .evidence import tasks_of_model
from .exams.sitting import open_papers
from .intake import horizon
from .pack import PRACTICE_MINUTES, Pack, Project, pick
from .plan import Phase, Plan, PortfolioItem, SelfCheck, Task, Week, week_of
from .plan_gate import PHASE_COUNT
from .problems import Refusal, problem
from .revising import revise
from .schedule import Calendar
from .self_rating import record_rating
from .state import State
from .syllabus import Syllabus
from .task_writing import TaskWriter

STRETCH_DAYS = 30
SHORTEST_STRETCH = 7
LEAST_PER_STRETCH = 20


class Starter(Change):
    replace: bool = False
    """Archive a plan that has progress. Without this, such a plan is a refusal."""


def start_plan(context: Context, request: Starter) -> State:
    pack = _need_pack(context)
    context = context.on(record_rating(context))
    if any(context.state.progress.of(task.id).has_progress for task in context.state.plan.tasks()):
        if not request.replace:
            raise Refusal(problem("replace", "plan_in_progress"))
        context = context.on(archive(context, "left"))
    elif reviews_of_plan(context.state) or open_papers(context.state):
        # They were of other tasks, and would settle the new plan's quizzes.
        context = context.on(archive(context, "left"))
    length, profile = horizon(context), context.state.profile
    calendar = Calendar(context.today, [], context.state.settings)
    syllabus, writer = Syllabus(context, pack, _done(context)), TaskWriter(context)
    phases, projects = [], []
    for number, (first, last) in enumerate(_phase_days(length), 1):
        project = syllabus.next_project()
        projects += [project] if project else []
        tasks = _laid_out(context, syllabus, calendar, range(first, last + 1), length, projects)
        phase = _described(context, Phase(name="", days=(first, last)), number, tasks, project)
        phases.append(phase.but(tasks=_issued(writer, tasks, {})) if number == 1 else phase)
    if not phases[0].tasks:
        raise Refusal(problem("", "pack_used_up"))
    role = pick(pack.name, context.language)
    plan = context.state.plan.but(
        plan_start=context.today,
        role=role,
        route=profile.route,
        goal=context.say("starter_goal", days=length, role=role, projects=len(projects)),
        phases=phases,
        pauses=[],
        self_check=list(_questions(context, pack, phases[0])),
        portfolio=[_portfolio_item(project, context.language) for project in projects],
    )
    state = revise(context, writer.finish(plan), "starter")
    deadline = context.today + timedelta(length) if "q4" in profile.intake else profile.deadline
    return state.but(profile=state.profile.but(deadline=deadline))


def detail_stretch(context: Context, _: Change) -> State:
    """Give tasks to the days after the last planned one: to the end of their phase, and a week at least."""
    calendar, pack, plan = context.need_calendar(), _need_pack(context), context.state.plan
    start = first_unplanned_day(context)
    if start is None:
        raise Refusal(problem("", "fully_planned"))
    ids = {task.source: task.id for task in plan.tasks()}
    syllabus = Syllabus(context, pack, {*ids, *_done(context)})
    writer, phases = TaskWriter(context), []
    for index, phase in enumerate(plan.phases):
        if phase.last >= start and phase.first < start + SHORTEST_STRETCH:
            first = max(start, phase.first)
            last = phase.last if phase.last - first < 2 * STRETCH_DAYS else first + STRETCH_DAYS - 1
            promised = _promised(pack, plan, index)
            tasks = _laid_out(context, syllabus, calendar, range(first, last + 1), plan.length, promised)
            phase = phase.but(tasks=[*phase.tasks, *_issued(writer, tasks, ids)])
        phases.append(phase)
    if phases == plan.phases:
        raise Refusal(problem("", "pack_used_up"))
    return revise(context, writer.finish(plan.but(phases=phases)), "stretch")


def _need_pack(context: Context) -> Pack:
    context.need_direction()
    if context.pack is None:
        raise Refusal(problem("", "pack_needed"))
    return context.pack


def _done(context: Context) -> set[str]:
    return {task.source for task in tasks_of_model(context.state) if context.state.progress.of(task.id).done}


def _promised(pack: Pack, plan: Plan, index: int) -> list[Project]:
    """The pack's projects that this phase or an earlier one ends with."""
    named = {phase.project for phase in plan.phases[: index + 1]}
    return [
        p for p in pack.projects if any(pick(p.name, language) in named for language in get_args(Language))
    ]


def _phase_days(length: int) -> list[tuple[int, int]]:
    """A first phase of 30 days, and the rest in equal parts."""
    rest = length - STRETCH_DAYS
    later = min(round(rest / STRETCH_DAYS), PHASE_COUNT[-1] - 1)
    ends = [STRETCH_DAYS + rest * n // later for n in range(later + 1)] if later else [length]
    return [(before + 1, last) for before, last in pairwise([0, *ends])]


def _laid_out(
    context: Context,
    syllabus: Syllabus,
    calendar: Calendar,
    span: range,
    length: int,
    projects: list[Project],
) -> list[Task]:
    """Paced so that the pack lasts the plan, with a task on every working day and none over the budget."""
    budget, days = context.state.settings.daily_minutes, calendar.working_days(span[0], span[-1])
    if not days:
        return []
    lasting = syllabus.supply() * len(days) // len(calendar.working_days(span[0], length))
    least = max(len(days), math.ceil(LEAST_PER_STRETCH * len(span) / STRETCH_DAYS))
    most = len(days) * max(1, budget // PRACTICE_MINUTES[-1])
    tasks = syllabus.take(min(max(lasting, least), most), projects)
    slots = max(len(tasks), len(days))
    return [
        task.but(day=days[n * len(days) // slots], lowered=task.minutes > budget)
        for n, task in enumerate(tasks)
    ]


def _issued(writer: TaskWriter, tasks: list[Task], ids: dict[str, str]) -> list[Task]:
    """`ids` maps the sources already planned to their tasks, and grows."""
    issued = []
    for task in tasks:
        issued.append(writer.issue(task.but(depends_on=[ids[key] for key in task.depends_on if key in ids])))
        ids[task.source] = issued[-1].id
    return issued


def _described(
    context: Context, phase: Phase, number: int, tasks: list[Task], project: Project | None
) -> Phase:
    say, language = context.say, context.language
    if not tasks:
        return phase.but(name=say("starter_open_name", number=number), goal=say("starter_open_goal"))
    by_week = groupby(tasks, key=lambda task: week_of(task.day or 1))
    weeks = [(week, list(own)) for week, own in by_week]
    return phase.but(
        name=say(f"starter_phase_{min(number, 3)}", names=_main_topics(context, tasks, 2)),
        goal=say("starter_phase_goal", names=_main_topics(context, tasks, 6)),
        project=pick(project.name, language) if project else "",
        criteria=pick(project.criteria, language) if project else "",
        weeks=[
            Week(
                week=week,
                theme=say("listed", names=_main_topics(context, own, 3)),
                acceptance=max(reversed(own), key=lambda task: task.minutes).action,
            )
            for week, own in weeks
        ],
    )


def _main_topics(context: Context, tasks: list[Task], count: int) -> list[str]:
    return [context.capability_names[item] for item in dict.fromkeys(task.capability for task in tasks)][
        :count
    ]


def _questions(context: Context, pack: Pack, phase: Phase) -> Iterator[SelfCheck]:
    studied = {task.capability for task in phase.tasks}
    items = (item for item in pack.items if item.id in studied and item.questions)
    for number, item in enumerate(items, 1):
        question = pick(item.questions[-1].question, context.language)
        yield SelfCheck(id=f"Q{number}", phase=phase.name, question=question, capability=item.id)


def _portfolio_item(project: Project, language: Language) -> PortfolioItem:
    return PortfolioItem(
        name=pick(project.name, language),
        description=pick(project.description, language),
        minimum_version=pick(project.minimum_version, language),
        capability=project.capability,
    )
