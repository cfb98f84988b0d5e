"""Everything at once, for scripts. The page uses the small views instead."""

import datetime as dt
from typing import Any, Literal

from pydantic import JsonValue

from gw_sidecar import __version__
from gw_sidecar.model.agenda import agenda
from gw_sidecar.model.base import Value
from gw_sidecar.model.capability import CapabilityModel
from gw_sidecar.model.context import Context
from gw_sidecar.model.gaps import Priority, high_weight_ids, measure_gaps
from gw_sidecar.model.intake import DEFAULTS, missing_background
from gw_sidecar.model.next_steps import Step, next_steps
from gw_sidecar.model.pack import CUSTOM
from gw_sidecar.model.profile import Choice, Question
from gw_sidecar.model.progress import Progress
from gw_sidecar.model.readings import (
    Rate,
    completion,
    due_rate,
    entries_of,
    evidence_counts,
    week_rate,
    week_rates,
)
from gw_sidecar.model.rounds import Draft, Review, Round
from gw_sidecar.model.schedule import PlanStatus
from gw_sidecar.model.streak import streak

from . import catalog
from .operation import Reply, query

Json = dict[str, Any]


class WeekRate(Value):
    week: int
    rate: float | None


class Metrics(Value):
    status: PlanStatus
    day: int | None
    ahead_days: Literal[0] = 0
    """Working ahead does not move the plan day."""
    phase_name: str
    phase_index: int
    """-1 outside the plan."""
    phase_days: tuple[int, int] | None
    completion: Rate
    due: Rate
    streak: int
    week_rate: float | None
    week_rates: list[WeekRate]
    evidence: dict[str, int]
    gap: float | None
    gap_weight: int
    shortfall: float | None
    priorities: list[Priority]
    unanswered_groups: list[str]
    last_review: Review | None


class Focus(Value):
    day: int | None
    scheduled: bool
    reason: Literal["scheduled", "next-incomplete", "empty"]
    phase: Json | None
    tasks: list[Json]


class FollowUps(Value):
    when: Choice | None
    why: str
    fields: list[catalog.FollowUpField]


class Catalog(Value):
    roles: list[catalog.Role]
    custom_slug: str = CUSTOM
    active_role: CapabilityModel | None
    active_role_source: Literal["preset", "generated"] | None
    role_status: dict[str, catalog.Described]
    follow_ups: FollowUps
    background: dict[str, str]
    missing_background: list[str]
    transferable_note: str
    transferable_gaps: list[str]
    questions: list[catalog.IntakeQuestion]
    defaults: dict[Question, Choice]
    routes: list[catalog.RouteChoice]
    tiers: list[catalog.TierChoice]
    rubric: list[catalog.RubricRow]
    grade_bands: list[catalog.GradeBand]
    attributions: list[catalog.CauseChoice]
    feedback_rows: list[catalog.FeedbackRow]
    iron_rules: list[str]
    high_weight_ids: list[str]


class WholeState(Reply):
    version: str
    today: dt.date
    plan_date: dt.date | None
    revision: str
    profile: Json
    """As stored, with `targetRoleStatus` and the rating's `gap` and `weight` worked out."""
    plan: Json
    """As stored, with each task's `ref` and `phase`, and all of them again in a flat `tasks`."""
    progress: Progress
    history: list[Round]
    drafts: dict[str, Draft]
    curve: list[dict[str, JsonValue]]
    """The points of rounds that cover the whole model."""
    next_action: Step | None
    metrics: Metrics
    focus: Focus
    catalog: Catalog


@query("/state")
def read_state(context: Context) -> WholeState:
    """The documents with every reading and the catalog. It grows with the plan; prefer `/today`."""
    state, plan, asked, metrics = context.state, _plan(context), agenda(context), _metrics(context)
    flat = {task["id"]: task for task in plan["tasks"]}
    slots = asked.tasks or [*asked.waiting, *asked.upcoming][:3]
    phase = plan["phases"][metrics.phase_index] if metrics.phase_index >= 0 else None
    return WholeState(
        version=__version__,
        today=context.today,
        plan_date=context.today if context.day is not None else None,
        revision=state.revision,
        profile=_profile(context, metrics),
        plan=plan,
        progress=state.progress,
        history=state.assessments.history,
        drafts=state.assessments.drafts,
        curve=[
            point.model_dump() | {"日期": record.date.isoformat(), "第几天": record.day}
            for record in state.assessments.standing(state.profile.model_key)
            if record.coverage == "全量"
            for point in record.curve_points
        ],
        next_action=next(iter(next_steps(context, asked, metrics.due)), None),
        metrics=metrics,
        focus=Focus(
            day=context.day,
            scheduled=bool(asked.tasks),
            reason="scheduled" if asked.tasks else "next-incomplete" if slots else "empty",
            phase=phase and {key: value for key, value in phase.items() if key != "tasks"},
            tasks=[flat[slot.task.id] for slot in slots],
        ),
        catalog=_catalog(context),
    )


def _profile(context: Context, metrics: Metrics) -> Json:
    profile = context.state.profile.model_dump()
    if profile["selfAssessment"]:
        profile["selfAssessment"] |= {"gap": metrics.gap, "weight": metrics.gap_weight}
    return profile | {
        "targetRoleStatus": _source(context) or ("building" if profile["targetRoleSlug"] else "")
    }


def _source(context: Context) -> Literal["preset", "generated"] | None:
    return "preset" if context.pack else "generated" if context.model else None


def _plan(context: Context) -> Json:
    plan, flat = context.state.plan.model_dump(), []
    for index, phase in enumerate(plan["phases"]):
        place = {"phaseIndex": index, "phaseName": phase["name"], "phaseDays": phase["days"]}
        for position, task in enumerate(phase["tasks"], 1):
            task |= {"ref": f"{index + 1}.{position}", "phase": phase["name"]}
            flat.append(task | place)
    return plan | {"tasks": flat}


def _metrics(context: Context) -> Metrics:
    state, schedule, today = context.state, context.schedule, context.today
    gaps, (index, phase) = measure_gaps(context.model, context.scores), schedule.phase_on(today) or (-1, None)
    rounds = reversed(state.assessments.standing(state.profile.model_key))
    return Metrics(
        status=schedule.status(today),
        day=context.day,
        phase_name=phase.name if phase else "",
        phase_index=index,
        phase_days=phase.days if phase else None,
        completion=completion(schedule, state.progress),
        due=due_rate(schedule, state.progress, today),
        streak=streak(context),
        week_rate=week_rate(schedule, state.progress, today).rate,
        week_rates=[
            WeekRate(week=week, rate=r.rate) for week, r in week_rates(schedule, state.progress).items()
        ],
        evidence=evidence_counts(entries_of(state.plan.tasks(), state.progress)),
        gap=gaps.gap,
        gap_weight=gaps.gap_weight,
        shortfall=gaps.shortfall,
        priorities=gaps.priorities,
        unanswered_groups=gaps.unanswered_groups,
        last_review=next((record for record in rounds if isinstance(record, Review)), None),
    )


def _catalog(context: Context) -> Catalog:
    say, profile = context.say, context.state.profile
    statuses = ("preset", "generated", "building")
    return Catalog(
        roles=catalog.roles(context),
        active_role=context.model,
        active_role_source=_source(context),
        role_status={
            s: catalog.Described(label=say(f"status_{s}"), note=say(f"origin_{s}")) for s in statuses
        },
        follow_ups=FollowUps(
            when=profile.intake.get("q1"), why=say("follow_ups_why"), fields=catalog.follow_up_fields(context)
        ),
        background=profile.background,
        missing_background=missing_background(profile),
        transferable_note=say("transferable_note"),
        transferable_gaps=profile.not_transferable,
        questions=catalog.questions(context),
        defaults=DEFAULTS,
        routes=catalog.routes(context),
        tiers=catalog.tiers(context),
        rubric=catalog.rubric_rows(context),
        grade_bands=catalog.grade_bands(context),
        attributions=catalog.causes(context),
        feedback_rows=catalog.feedback_rows(context),
        iron_rules=say("iron_rules").splitlines(),
        high_weight_ids=high_weight_ids(context.model) if context.model else [],
    )
