"""Capability models that the coach writes for a direction that has no pack."""

from typing import Literal

from pydantic import Field

from .base import Change, CoachChange, Line, Paragraph
from .capability import CapabilityModel, Group, Item, Level, check_model
from .context import Context
from .direction import switch_model
from .drafts import Draft
from .problems import Refusal, problem, refuse_any
from .profile import generated_key
from .state import State


class GroupDraft(Draft):
    key: Line = ""
    """A letter: "A"."""
    name: Line = ""
    weight: int = 0


class ItemDraft(Draft):
    id: Line = ""
    """Unique: "A1"."""
    group: Line = ""
    """Its key."""
    name: Line = ""
    level: Level
    """Importance."""
    anchors: list[Paragraph] = Field(default_factory=list)
    """Exactly 3 observable behaviours, for scores 1, 3 and 5."""


class ModelDraft(CoachChange):
    name: Line = ""
    positioning: Line = ""
    groups: list[GroupDraft] = Field(default_factory=list, max_length=100)
    """2-5, with positive weights that sum to 100."""
    items: list[ItemDraft] = Field(default_factory=list, max_length=200)
    """8-40."""


class Discard(Change):
    discard: Literal[True]


def propose_model(context: Context, draft: ModelDraft) -> State:
    if not context.state.profile.direction:
        raise Refusal(problem("", "direction_needed"))
    if context.pack:
        raise Refusal(problem("", "model_built_in"))
    return adopt_model(context, draft, based_on=[])


def adopt_model(context: Context, draft: ModelDraft, based_on: list[str]) -> State:
    profile, old = context.state.profile, context.state.profile.capability_model
    model = CapabilityModel(
        key=generated_key(profile.direction, {item.id: item.name for item in draft.items}),
        slug=profile.target_role_slug,
        name=draft.name,
        positioning=draft.positioning,
        provenance="generated",
        generated_at=context.now.isoformat(),
        based_on=based_on,
        groups=[Group.model_validate(group.model_dump()) for group in draft.groups],
        items=[Item.model_validate(item.model_dump()) for item in draft.items],
    )
    refuse_any(check_model(model))
    if old is None or not old.names().items() <= model.names().items():
        return switch_model(context, profile, model)
    return _refined(context, old, model.but(key=old.key))


def _refined(context: Context, old: CapabilityModel, model: CapabilityModel) -> State:
    """Every item keeps its topic, so the plan stays. A score given against other anchors does not."""
    if model.but(generated_at=old.generated_at) == old:
        return context.state
    profile = context.state.profile.but(capability_model=model)
    if rating := profile.self_assessment:
        anchors = {item.id: item.anchors for item in old.items}
        same = {item.id for item in model.items if anchors.get(item.id) == item.anchors}
        profile = profile.but(
            self_assessment=rating.but(scores={k: v for k, v in rating.scores.items() if k in same})
        )
    return context.state.but(profile=profile)


def discard_model(context: Context, _: Discard) -> State:
    profile = context.state.profile
    if profile.capability_model is None:
        return context.state
    state = switch_model(context, profile, None)
    return state.but(profile=state.profile.but(parked_models=profile.parked_models))
