"""Choosing a direction. Scores and plans stay with the model that they were made for."""

import datetime as dt
from collections.abc import Iterator
from typing import Literal, get_args

from pydantic import Field

from .base import Change, CoachChange, Language, Line, Paragraph
from .capability import CapabilityModel
from .context import Context
from .cycles import archive
from .intake import answer, check_background, with_background
from .pack import CUSTOM, Pack, pick
from .plan_gate import check_date
from .problems import Problem, Refusal, check_text, problem, refuse_any
from .profile import Choice, Profile, Question, Route, direction_id
from .self_rating import last_rating, record_rating
from .state import State
from .strengths import with_guesses

MAX_NAME = 40


class Intake(Change):
    role_slug: Line | None = None
    """A pack's slug such as data-ops, or custom."""
    role_name: Line | None = None
    """Any other direction, in up to 40 characters."""
    route: Route | None = None
    intake: dict[Question, Choice] = Field(default_factory=dict)
    background: dict[Line, Paragraph] = Field(default_factory=dict)


class Background(Change):
    background: dict[Line, Paragraph]
    """Merged by key; a blank answer deletes its key."""


class ProfileDraft(CoachChange):
    target_role_slug: Line | None = None
    """Such as "data-ops", or "custom". A change archives the plan."""
    target_role: Line | None = None
    """A custom direction's name: "厨师"."""
    target_role_status: Literal["preset", "generated", "building"] | None = None
    """Derived."""
    positioning: Line | None = None
    route: Route | None = None
    intake: dict[Question, Choice] = Field(default_factory=dict)
    """The user's own answers: {"q1":"C"}."""
    background: dict[Line, Paragraph] = Field(default_factory=dict)
    """Merged by key: {"currentJob":"客服"}."""
    current_role: Line | None = None
    time_per_day: Line | None = None
    """A label only; intake q2 sets the budget."""
    deadline: dt.date | None = None
    """A date: "2027-06-01"."""
    constraints: list[Line] | None = Field(None, max_length=20)
    """Replaces the list: ["周三没空"]."""
    pending: list[Line] = Field(default_factory=list, max_length=20)
    """Your guesses about the user."""
    verified_facts: list[Line] = Field(default_factory=list, max_length=20)
    """Also waits for their confirmation."""


def save_intake(context: Context, request: Intake) -> State:
    slug, name = request.role_slug, request.role_name
    refuse_any([*_check(context, slug, name, "roleSlug", "roleName"), *check_background(request.background)])
    _refuse_empty(request)
    return _saved(context, slug, name, request)


def save_background(context: Context, request: Background) -> State:
    refuse_any(check_background(request.background))
    return context.state.but(profile=with_background(context.state.profile, request.background))


def save_profile(context: Context, draft: ProfileDraft) -> State:
    slug, name = draft.target_role_slug, draft.target_role
    faults = [
        *_check(context, slug, name, "targetRoleSlug", "targetRole"),
        *check_background(draft.background),
    ]
    faults += check_date("deadline", draft.deadline) if draft.deadline else ()
    if (
        name
        and not slug
        and context.state.plan.phases
        and _identify(context, slug, name) != context.state.profile.direction
    ):
        # A reworded job title must not put months of a plan away.
        faults.append(problem("targetRole", "direction_unclear", received=name))
    refuse_any(faults)
    _refuse_empty(draft)
    state = _saved(context, slug, name, draft)
    profile = state.profile.but(
        **draft.given("positioning", "current_role", "time_per_day", "deadline", "constraints")
    )
    return state.but(profile=with_guesses(profile, [*draft.verified_facts, *draft.pending]))


def _refuse_empty(request: Intake | ProfileDraft) -> None:
    if request.model_fields_set <= CoachChange.model_fields.keys():
        fields = type(request).model_fields
        allowed = [field.alias for key, field in fields.items() if key not in CoachChange.model_fields]
        raise Refusal(problem("", "nothing_sent", allowed=allowed))


def _check(
    context: Context, slug: str | None, name: str | None, slug_path: str, name_path: str
) -> Iterator[Problem]:
    if slug and slug != CUSTOM:
        if context.packs.find(slug) is None:
            yield problem(
                slug_path, "one_of", received=slug, allowed=[*(p.slug for p in context.packs.all()), CUSTOM]
            )
    elif name is not None or (slug and context.state.profile.target_role_slug != CUSTOM):
        yield from check_text(name_path, name or "", "direction")
        if len(name or "") > MAX_NAME:
            yield problem(name_path, "too_long", received=len(name or ""), most=MAX_NAME)


def _saved(context: Context, slug: str | None, name: str | None, request: Intake | ProfileDraft) -> State:
    if name or (slug and slug != CUSTOM):
        context = context.on(_headed_for(context, slug, (name or "").strip()))
    state = answer(context, request.intake)
    return state.but(profile=with_background(state.profile, request.background).but(**request.given("route")))


def _pack_meant(context: Context, slug: str | None, name: str) -> Pack | None:
    """Typing a pack's name is choosing that pack."""
    if slug and slug != CUSTOM:
        return context.packs.find(slug)
    typed = direction_id(CUSTOM, name)
    if typed == context.state.profile.direction:
        return None
    named = (
        (pick(pack.name, language), pack) for pack in context.packs.all() for language in get_args(Language)
    )
    return next((pack for title, pack in named if direction_id(CUSTOM, title) == typed), None)


def _identify(context: Context, slug: str | None, name: str) -> str:
    pack = _pack_meant(context, slug, name)
    return pack.slug if pack else direction_id(CUSTOM, name)


def _headed_for(context: Context, slug: str | None, name: str) -> State:
    old, pack = context.state.profile, _pack_meant(context, slug, name)
    profile = old.without_open_proposals().but(
        target_role_slug=pack.slug if pack else CUSTOM,
        target_role=pick(pack.name, context.language) if pack else name,
        positioning=pick(pack.positioning, context.language) if pack else "",
    )
    if profile.direction == old.direction:
        return context.state
    parked = (
        model for key, model in reversed(old.parked_models.items()) if key.startswith(f"{profile.direction}@")
    )
    return switch_model(context, profile, next(parked, None))


def switch_model(context: Context, profile: Profile, generated: CapabilityModel | None) -> State:
    """Put another model in force: the old one's plan is archived, and the new one's scores come back."""
    old = context.state.profile
    models = [*old.parked_models.values(), *filter(None, [old.capability_model])]
    profile = profile.but(
        capability_model=generated,
        parked_models={model.key: model for model in models if not generated or model.key != generated.key},
        positioning=generated.positioning if generated else profile.positioning,
    )
    state = record_rating(context)
    # A plan that was undone has no phases, but its retired tasks belong to the old model all the same.
    if state.plan.id and state.plan.model != profile.model_key:
        state = archive(context.on(state), "direction")
    return state.but(profile=profile.but(self_assessment=last_rating(state.assessments, profile.model_key)))


def direction_name(context: Context) -> str:
    return pick(context.pack.name, context.language) if context.pack else context.state.profile.target_role
