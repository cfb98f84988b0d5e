"""The user's direction, answers, strengths and rating of themselves."""

import datetime as dt
from typing import Literal

from pydantic import Field

from gw_sidecar.model.base import Value
from gw_sidecar.model.capability import Item
from gw_sidecar.model.context import Context
from gw_sidecar.model.direction import (
    Background,
    Intake,
    ProfileDraft,
    direction_name,
    save_background,
    save_intake,
    save_profile,
)
from gw_sidecar.model.gaps import Gaps, Priority, high_weight_ids, measure_gaps
from gw_sidecar.model.generated_models import Discard, ModelDraft, discard_model, propose_model
from gw_sidecar.model.intake import horizon, missing_background, own_constraints
from gw_sidecar.model.pack import pick
from gw_sidecar.model.profile import CoachNote, Profile, Route
from gw_sidecar.model.rounds import SelfRound
from gw_sidecar.model.self_rating import Ratings, SelfAssessmentSheet, assess, rate, rating_due, self_rounds
from gw_sidecar.model.strengths import Standing, StrengthsDraft, Verdicts, judge, propose_strengths, standing

from . import catalog
from .operation import Reply, command, query
from .workbench import Outcome


class Direction(Value):
    slug: str
    name: str
    positioning: str


class StrengthView(Value):
    name: str
    text: str
    statement: str
    """What `/transferable` takes."""
    standing: Standing


class RatedItem(Item):
    score: int | None
    unsure: bool
    high_weight: bool
    """One of the few to rate first."""


class ModelView(Value):
    generated: bool
    origin: str
    """Who wrote it and how far it can be trusted."""
    items: list[RatedItem]


class RatingPrompt(Value):
    occasion: Literal["second-look", "phase-end"]
    items: list[str]


class ProfileView(Reply):
    direction: Direction | None
    has_plan: bool
    """A change of direction would archive it."""
    route: Route
    routes: list[catalog.RouteChoice]
    questions: list[catalog.IntakeQuestion]
    follow_ups: list[catalog.FollowUpField]
    background_complete: bool
    horizon: int
    """The days that a new plan would have: by the answers, else by default."""
    daily_minutes: int
    deadline: dt.date | None
    constraints: list[str]
    strengths: list[StrengthView]
    not_transferable: list[str]
    guesses: list[str]
    """The coach's, until the user confirms or rejects them."""
    facts: list[str]
    """Confirmed statements other than strengths."""
    rejected: list[str]
    model: ModelView | None
    gaps: Gaps
    rated_on: dt.date | None
    unrecorded: list[str]
    """Items rated since the last round; `finish` records them."""
    rating_due: RatingPrompt | None
    coach_notes: list[CoachNote]
    """What the coach said of its changes, newest first."""


class ProfileSaved(Reply):
    profile: Profile


class Analysis(Value):
    gap: float | None
    shortfall: float | None
    weight: int = Field(alias="W")
    answered_count: int
    skipped_count: int
    priorities: list[Priority]
    unanswered_groups: list[str]


class Assessed(Reply):
    entry: SelfRound
    analysis: Analysis


@query("/profile")
def read_profile(context: Context) -> ProfileView:
    """The direction, the answers, what is said about the user, and their rating with its gaps."""
    profile, rating, due = context.state.profile, context.state.profile.self_assessment, rating_due(context)
    proposed = {strength.statement for strength in profile.transferable_suggestions}
    positioning = pick(context.pack.positioning, context.language) if context.pack else profile.positioning
    direction = Direction(
        slug=profile.target_role_slug, name=direction_name(context), positioning=positioning
    )
    return ProfileView(
        direction=direction if profile.direction else None,
        has_plan=bool(context.state.plan.phases),
        route=profile.route,
        routes=catalog.routes(context),
        questions=catalog.questions(context),
        follow_ups=catalog.follow_up_fields(context),
        background_complete="q1" in profile.intake and not missing_background(profile),
        horizon=horizon(context),
        daily_minutes=context.state.settings.daily_minutes,
        deadline=profile.deadline,
        constraints=own_constraints(context),
        strengths=[
            StrengthView(
                name=s.name, text=s.text, statement=s.statement, standing=standing(profile, s.statement)
            )
            for s in profile.transferable_suggestions
        ],
        not_transferable=profile.not_transferable,
        guesses=[text for text in profile.pending if standing(profile, text) == "open"],
        facts=[text for text in profile.verified_facts if text not in proposed],
        rejected=[text for text in profile.dismissed_transferable if text not in proposed],
        model=_model_view(context),
        gaps=measure_gaps(context.model, context.scores),
        rated_on=rating.date if rating else None,
        unrecorded=rating.unrecorded if rating else [],
        rating_due=RatingPrompt(**due._asdict()) if due else None,
        coach_notes=profile.changes[::-1],
    )


def _model_view(context: Context) -> ModelView | None:
    if context.model is None:
        return None
    rating, high = context.state.profile.self_assessment, high_weight_ids(context.model)
    unsure = rating.unsure if rating else []
    return ModelView(
        generated=context.pack is None,
        origin=pick(context.pack.origin, context.language)
        if context.pack
        else context.say("origin_generated"),
        items=[
            RatedItem(
                **dict(item),
                score=context.scores.get(item.id),
                unsure=item.id in unsure,
                high_weight=item.id in high,
            )
            for item in context.model.items
        ],
    )


@command("/intake", save_intake)
def intake(outcome: Outcome, request: Intake) -> ProfileSaved:
    """Choose a direction or route, or answer any of the four questions. A new direction archives the plan."""
    return ProfileSaved(profile=outcome.state.profile)


@command("/background", save_background)
def background(outcome: Outcome, request: Background) -> ProfileSaved:
    """Answer any of the follow-up questions."""
    return ProfileSaved(profile=outcome.state.profile)


@command("/profile", save_profile, coach="画像")
def profile_notes(outcome: Outcome, request: ProfileDraft) -> ProfileSaved:
    """Set any part of the profile but the rating. Statements about the user wait for their confirmation."""
    return ProfileSaved(profile=outcome.state.profile)


@command("/transferable", judge)
def verdicts(outcome: Outcome, request: Verdicts) -> ProfileSaved:
    """Confirm or reject strengths and guesses, or take a verdict back."""
    return ProfileSaved(profile=outcome.state.profile)


@command("/transferable-proposal", propose_strengths, coach="画像")
def strengths(outcome: Outcome, request: StrengthsDraft) -> ProfileSaved:
    """Propose strengths for the user to judge."""
    return ProfileSaved(profile=outcome.state.profile)


@command("/capability-model-proposal", propose_model, coach="能力模型")
def capability_model(outcome: Outcome, request: ModelDraft) -> ProfileSaved:
    """Give a custom direction its capability model. One with other items archives the plan."""
    return ProfileSaved(profile=outcome.state.profile)


@command("/capability-model", discard_model, backup="reset")
def discarded(outcome: Outcome, request: Discard) -> ProfileSaved:
    """Discard the generated model, after a backup. Its plan is archived."""
    return ProfileSaved(profile=outcome.state.profile)


@command("/self-rating", rate)
def rated(outcome: Outcome, request: Ratings) -> Reply:
    """Rate some items and leave the others as they are."""
    return Reply()


@command("/self-assessment", assess)
def assessed(outcome: Outcome, request: SelfAssessmentSheet) -> Assessed:
    """Replace the whole rating and add it to the history."""
    gaps = measure_gaps(outcome.model, outcome.scores)
    analysis = Analysis(
        gap=gaps.gap,
        shortfall=gaps.shortfall,
        weight=gaps.gap_weight,
        answered_count=len(outcome.scores),
        skipped_count=len(outcome.capability_names) - len(outcome.scores),
        priorities=gaps.priorities,
        unanswered_groups=gaps.unanswered_groups,
    )
    return Assessed(
        entry=self_rounds(outcome.state.assessments, outcome.state.profile.model_key)[-1], analysis=analysis
    )
