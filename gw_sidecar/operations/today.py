"""The daily loop: what to do today, one task in full, and the check-in."""

import datetime as dt

from gw_sidecar.model.agenda import agenda
from gw_sidecar.model.base import Change, Input, Line, Value
from gw_sidecar.model.checkin import CheckIn, check_in
from gw_sidecar.model.checkpoints import due_checkpoints
from gw_sidecar.model.context import Context
from gw_sidecar.model.direction import direction_name
from gw_sidecar.model.evidence import Whereabouts, known_tasks
from gw_sidecar.model.exams.recall import cards_today
from gw_sidecar.model.next_steps import Step, next_steps
from gw_sidecar.model.plan import Span
from gw_sidecar.model.preferences import note_reminder, reminder_due
from gw_sidecar.model.problems import NotFound, problem
from gw_sidecar.model.progress import Entry
from gw_sidecar.model.readings import Rate, completion, due_rate, week_rate
from gw_sidecar.model.schedule import PlanStatus, Slot
from gw_sidecar.model.streak import streak

from .operation import Reply, command, query, service
from .questions import waiting_for_user
from .task_views import FileView, TaskCard, TaskName, TaskRow, card_fields, file_views, task_card, task_row
from .workbench import Caller, Outcome, Workbench

WAITING_SHOWN = 5


class CurrentPhase(Value):
    number: int
    name: str


class Today(Reply):
    revision: str
    today: dt.date
    role: str
    status: PlanStatus
    day: int | None
    length: int
    plan_start: dt.date | None
    phase: CurrentPhase | None
    pause: Span | None
    rest_day: bool
    daily_minutes: int
    tasks: list[TaskCard]
    """Asked for today, or done today. After a break it is one day's load."""
    waiting: list[TaskRow]
    """The first few that are due but do not fit today."""
    waiting_count: int
    upcoming: list[TaskRow]
    due: Rate
    completion: Rate
    week: Rate
    streak: int
    recall: int
    """Missed questions that come back today; `/recall` has them."""
    steps: list[Step]
    """Most pressing first."""
    has_pack: bool
    """Plans and stretches can be made without the coach."""


class CheckedIn(Reply):
    entry: Entry
    today: Today


class TaskQuery(Input):
    id: Line
    """An id such as T7, or a ref such as 2.3."""


class TaskDetail(Reply, TaskCard):
    where: Whereabouts
    """Only a current task can be ticked or edited."""
    planned_minutes: int
    depends_on: list[TaskName]
    entry: Entry
    files: list[FileView]
    trash: list[FileView]
    earliest_date: dt.date
    """A check-in can be dated from this day to today."""
    today: dt.date


class Due(Reply):
    tasks: int
    reviews: int
    questions: int
    remind: bool
    """Show today's reminder now."""
    language_known: bool
    time_zone_known: bool


class Reminded(Reply):
    show: bool
    """True for the first caller of the day only, so that two windows show one reminder."""


def today_view(context: Context) -> Today:
    state, schedule, today = context.state, context.schedule, context.today
    asked, due = agenda(context), due_rate(schedule, state.progress, today)
    phase = schedule.phase_on(today)
    return Today(
        revision=state.revision,
        today=today,
        role=direction_name(context),
        status=schedule.status(today),
        day=context.day,
        length=state.plan.length,
        plan_start=state.plan.plan_start,
        phase=CurrentPhase(number=phase[0] + 1, name=phase[1].name) if phase else None,
        pause=schedule.calendar.pause_on(today) if schedule.calendar else None,
        rest_day=state.settings.rests_on(today),
        daily_minutes=state.settings.daily_minutes,
        tasks=[task_card(context, slot) for slot in asked.tasks],
        waiting=[task_row(context, slot) for slot in asked.waiting[:WAITING_SHOWN]],
        waiting_count=len(asked.waiting),
        upcoming=[task_row(context, slot) for slot in asked.upcoming],
        due=due,
        completion=completion(schedule, state.progress),
        week=week_rate(schedule, state.progress, today),
        streak=streak(context),
        recall=len(cards_today(context)),
        steps=next_steps(context, asked, due),
        has_pack=context.pack is not None,
    )


@query("/today")
def read_today(context: Context) -> Today:
    """Today's tasks, the readings and the next steps. It stays small at any plan size."""
    return today_view(context)


@command("/checkin", check_in)
def checked_in(outcome: Outcome, request: CheckIn) -> CheckedIn:
    """Tick, un-tick or skip a task, or record its evidence, tier and time. Fields left out stay as they are."""
    entry = outcome.state.progress.of(outcome.need_task(request.task_id).task.id)
    return CheckedIn(entry=entry, today=today_view(outcome))


@query("/task")
def read_task(context: Context, request: TaskQuery) -> TaskDetail:
    """One task with its whole record. Retired and archived tasks can be read too."""
    state, slot = context.state, context.schedule.find(request.id)
    known = None if slot else known_tasks(context, [request.id]).get(request.id)
    if known:
        slot = Slot(known.task, 0, "", None)
    if slot is None:
        raise NotFound(problem("id", "task_unknown", received=request.id))
    entry, needed = state.progress.of(slot.task.id), map(context.schedule.slots.get, slot.task.depends_on)
    card = card_fields(context, slot)
    if known:
        card["capability_name"] = known.capability_name
    return TaskDetail(
        **card,
        where=known.where if known else "current",
        planned_minutes=slot.task.minutes,
        depends_on=[TaskName(id=other.task.id, action=other.task.action) for other in needed if other],
        entry=entry,
        files=file_views(entry.images),
        trash=file_views(entry.trash),
        earliest_date=min(state.plan.plan_start or context.today, context.today),
        today=context.today,
    )


@service("GET", "/due")
def read_due(workbench: Workbench, caller: Caller) -> Due:
    """What is waiting for the user now: for the dot on the menu row, and the reminder."""
    context = workbench.context(caller)
    settings, progress = context.state.settings, context.state.progress
    tasks = sum(progress.of(slot.task.id).is_open for slot in agenda(context).tasks)
    return Due(
        tasks=tasks,
        reviews=len(due_checkpoints(context)) if context.schedule.status(context.today) != "paused" else 0,
        questions=waiting_for_user(context),
        remind=tasks > 0 and reminder_due(context),
        language_known=settings.language is not None,
        time_zone_known=settings.time_zone is not None,
    )


@command("/reminded", note_reminder)
def reminded(outcome: Outcome, request: Change) -> Reminded:
    """Claim today's reminder."""
    return Reminded(show=outcome.state.settings.reminded_on != outcome.before.settings.reminded_on)
