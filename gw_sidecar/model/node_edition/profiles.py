"""The profile, its generated model, and the settings that it implies."""

from collections.abc import Collection

from ..capability import CapabilityModel, Group, Item
from ..intake import BUDGETS, WORKING_WEEK
from ..profile import Profile, SelfAssessment, direction_id, generated_key
from ..settings import Settings
from ..state import State
from ..tally import tally_of
from .fields import Old, Timeline


def migrate_profile(old: Old, timeline: Timeline) -> Profile:
    # The status was often stale, and is now derived; rehearsal days were abandoned.
    old.drop("targetRoleStatus", "rehearsalDays")
    slug, name = old.text("targetRoleSlug"), old.text("targetRole")
    model = old.take("capabilityModel", lambda raw: _model(Old(raw), slug, name))
    in_force = model is not None and model.slug == slug
    return old.build(
        Profile,
        targetRoleSlug=slug,
        targetRole=name,
        deadline=old.date("deadline"),
        capabilityModel=model if in_force else None,
        parkedModels={model.key: model} if model and not in_force else {},
        selfAssessment=old.take("selfAssessment", lambda raw: _rating(Old(raw), timeline)),
    )


def _model(old: Old, chosen_slug: str, chosen_name: str) -> CapabilityModel | None:
    old.drop("slug", "status")
    slug, made_for = old.text("forSlug"), old.text("forName")
    groups = old.each("groups", lambda raw: Old(raw).attempt(Group, {"name": ""}))
    items = old.each("items", lambda raw: Old(raw).attempt(Item, {"level": "中", "anchors": []}))
    if not items:
        return None
    direction = direction_id(slug, chosen_name if slug == chosen_slug else made_for)
    key = generated_key(direction, {item.id: item.name for item in items})
    return old.build(
        CapabilityModel,
        {"name": made_for},
        key=key,
        slug=slug,
        provenance="generated",
        groups=groups,
        items=items,
    )


def _rating(old: Old, timeline: Timeline) -> SelfAssessment | None:
    old.drop("gap", "weight")
    rating = old.build(SelfAssessment, date=old.date("date") or timeline.today)
    return rating if rating.scores else None


def unsure_items(rated: Collection[str], model: CapabilityModel | None) -> list[str]:
    """ "Not sure" and "never looked at" were stored alike. Who rated half of the items is taken to have seen all."""
    unrated = [item.id for item in model.items if item.id not in rated] if model else []
    return unrated if len(unrated) <= len(rated) else []


def with_unsure_items(profile: Profile, model: CapabilityModel | None) -> Profile:
    rating = profile.self_assessment
    return profile.but(self_assessment=rating and rating.but(unsure=unsure_items(rating.scores, model)))


def migrate_settings(state: State, timeline: Timeline) -> Settings:
    settings = state.settings
    if answer := state.profile.intake.get("q2"):
        rest_days = WORKING_WEEK if answer == "D" else []
        settings = settings.but(daily_minutes=BUDGETS[answer], rest_days=rest_days, earlier_rest=[])
    # Work done since midnight is already filed under the new date, and today never moves back.
    worked_today = timeline.today in tally_of(state.progress).worked
    if worked_today and settings.date_at(timeline.now, timeline.zone) < timeline.today:
        settings = settings.but(earliest_today=timeline.today)
    return settings
