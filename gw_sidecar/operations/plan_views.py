"""The plan as the page shows it."""

import datetime as dt

from gw_sidecar.model.agenda import first_unplanned_day
from gw_sidecar.model.base import Input, Value
from gw_sidecar.model.context import Context
from gw_sidecar.model.cycles import summarise
from gw_sidecar.model.history import ArchiveCause, Summary
from gw_sidecar.model.plan import Phase, PortfolioItem, Resource, SelfCheck, Span, Week, week_of
from gw_sidecar.model.plan_gate import daily_load, past_deadline
from gw_sidecar.model.readings import Rate, completion, due_rate, entries_of, evidence_counts, week_rates
from gw_sidecar.model.revising import undone
from gw_sidecar.model.schedule import PlanStatus

from .operation import Reply, query
from .revision_views import Differ, RevisionView
from .task_views import TaskName, TaskRow, task_row

REVISIONS_PER_PAGE = 20


class PhaseView(Value):
    number: int
    name: str
    days: tuple[int, int]
    dates: tuple[dt.date, dt.date] | None
    goal: str
    project: str
    criteria: str
    current: bool
    over: bool
    completion: Rate
    tasks: list[TaskRow]
    """In the order of doing."""
    weeks: list[Week]


class WeekBar(Rate):
    week: int
    current: bool
    ahead: bool


class PlanDay(Value):
    date: dt.date
    minutes: int
    """What is planned for it."""
    rest: bool


class Named(Value):
    id: str
    name: str


class PastCycle(Value):
    id: str
    role: str
    goal: str
    plan_start: dt.date | None
    archived_on: dt.date
    cause: ArchiveCause
    summary: Summary
    can_reopen: bool
    """It was made for the direction and model in force."""


class PlanView(Reply):
    id: str
    """What `/reopen` takes once the plan is archived."""
    today: dt.date
    status: PlanStatus
    day: int | None
    length: int
    plan_start: dt.date | None
    ends_on: dt.date | None
    deadline: dt.date | None
    past_deadline: bool
    goal: str
    role: str
    route: str
    daily_minutes: int
    phases: list[PhaseView]
    days: list[PlanDay]
    """From day 1 on; empty without a start date."""
    weeks: list[WeekBar]
    due: Rate
    completion: Rate
    evidence: dict[str, int]
    """Done tasks by tier: 成果, 过程, 自述, 无证据."""
    pauses: list[Span]
    first_open_day: int | None
    """The earliest plan day that can still be given work."""
    first_unplanned_day: int | None
    """Where the next stretch would begin."""
    has_pack: bool
    has_model: bool
    capabilities: list[Named]
    questions: list[SelfCheck]
    portfolio: list[PortfolioItem]
    resources: list[Resource]
    retired: list[TaskName]
    summary: Summary | None
    """Once the plan is finished."""
    archive: list[PastCycle]


class RevisionsQuery(Input):
    before: int | None = None
    """Only revisions older than this one."""


class RevisionList(Reply):
    revisions: list[RevisionView]
    """Newest first."""
    more: bool


@query("/plan")
def read_plan(context: Context) -> PlanView:
    """The plan with its timeline, weekly completion and past cycles."""
    state, schedule, today = context.state, context.schedule, context.today
    plan, calendar, week = state.plan, schedule.calendar, week_of(context.day or 0)
    rows: list[list[TaskRow]] = [[] for _ in plan.phases]
    for slot in schedule.slots.values():
        rows[slot.phase].append(task_row(context, slot))
    return PlanView(
        id=plan.id,
        today=today,
        status=schedule.status(today),
        day=context.day,
        length=plan.length,
        plan_start=plan.plan_start,
        ends_on=calendar.date_of(plan.length) if calendar and plan.phases else None,
        deadline=state.profile.deadline,
        past_deadline=past_deadline(context),
        goal=plan.goal,
        role=plan.role,
        route=plan.route,
        daily_minutes=state.settings.daily_minutes,
        phases=[_phase(context, n + 1, phase, rows[n]) for n, phase in enumerate(plan.phases)],
        days=_days(context),
        weeks=[
            WeekBar(**dict(rate), week=number, current=number == week, ahead=number > week)
            for number, rate in week_rates(schedule, state.progress).items()
        ],
        due=due_rate(schedule, state.progress, today),
        completion=completion(schedule, state.progress),
        evidence=evidence_counts(entries_of(plan.tasks(), state.progress)),
        pauses=plan.pauses,
        first_open_day=calendar.first_open_day(today) if calendar else None,
        first_unplanned_day=first_unplanned_day(context),
        has_pack=context.pack is not None,
        has_model=context.model is not None,
        capabilities=[Named(id=key, name=name) for key, name in context.capability_names.items()],
        questions=plan.self_check,
        portfolio=plan.portfolio,
        resources=plan.resources,
        retired=[TaskName(id=task.id, action=task.action) for task in plan.retired],
        summary=summarise(context) if schedule.status(today) == "finished" else None,
        archive=_past_cycles(context),
    )


def _phase(context: Context, number: int, phase: Phase, rows: list[TaskRow]) -> PhaseView:
    calendar = context.schedule.calendar
    return PhaseView(
        **phase.model_dump(by_alias=False, include={"name", "days", "goal", "project", "criteria"}),
        number=number,
        dates=(calendar.date_of(phase.first), calendar.date_of(phase.last)) if calendar else None,
        current=phase.holds(context.day),
        over=phase.last < (context.day or 0),
        completion=Rate.of([row.id for row in rows], context.state.progress),
        tasks=rows,
        weeks=phase.weeks,
    )


def _days(context: Context) -> list[PlanDay]:
    plan, calendar = context.state.plan, context.schedule.calendar
    if calendar is None:
        return []
    load = daily_load(plan, context.state.progress)
    dates = {day: calendar.date_of(day) for day in range(1, plan.length + 1)}
    return [
        PlanDay(date=on, minutes=load[day], rest=not calendar.is_working(on)) for day, on in dates.items()
    ]


def _past_cycles(context: Context) -> list[PastCycle]:
    return [
        PastCycle(
            id=old.plan.id,
            role=old.plan.role,
            goal=old.plan.goal,
            plan_start=old.plan.plan_start,
            archived_on=old.archived_on,
            cause=old.cause,
            summary=old.summary,
            can_reopen=old.plan.model == context.state.profile.model_key,
        )
        for old in reversed(context.state.archive.plans)
        if old.plan.phases
    ]


@query("/revisions")
def read_revisions(context: Context, request: RevisionsQuery) -> RevisionList:
    """Changes to the current plan, each with its diff, author and reason; 20 at a time."""
    revisions, differ = context.state.revisions.revisions, Differ(context)
    taken_back, plan_id = undone(revisions), context.state.plan.id
    own = [r for r in reversed(revisions) if r.plan == plan_id and r.id < (request.before or r.id + 1)]
    page = own[:REVISIONS_PER_PAGE]
    return RevisionList(
        revisions=[differ.view(r, undone=r.id in taken_back) for r in page], more=len(own) > len(page)
    )
