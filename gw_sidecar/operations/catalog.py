"""The fixed choices and rules, in the reader's language. They come from the tables that the rules apply."""

from typing import Literal, get_args

from gw_sidecar.locales import explain
from gw_sidecar.model import rubric
from gw_sidecar.model.base import Value
from gw_sidecar.model.context import Context
from gw_sidecar.model.intake import CHOICES, QUESTIONS, follow_ups
from gw_sidecar.model.pack import pick
from gw_sidecar.model.profile import Choice, Question, Route
from gw_sidecar.model.progress import TIERS, Tier
from gw_sidecar.model.rounds import Cause, Dimension, Grade

from .operation import Reply, service
from .workbench import Caller, Workbench


class Role(Value):
    slug: str
    name: str
    positioning: str
    status: Literal["preset"] = "preset"


class BrokenPack(Value):
    file: str
    problem: str


class Roles(Reply):
    roles: list[Role]
    broken: list[BrokenPack]
    """Files in the `packs` folder that are not offered, with the first fault of each."""


class Option(Value):
    value: Choice
    label: str


class IntakeQuestion(Value):
    key: Question
    title: str
    options: list[Option]
    answer: Choice | None


class FollowUpField(Value):
    key: str
    label: str
    hint: str
    required: bool
    options: list[str]
    """Suggested answers; any text is accepted."""
    answer: str


class Described(Value):
    label: str
    note: str


class RouteChoice(Described):
    name: Route


class TierChoice(Described):
    name: Tier
    score: int


class RubricRow(Described):
    name: Dimension
    max: int = rubric.FULL_MARKS


class GradeBand(Described):
    name: Grade
    min: int


class CauseChoice(Described):
    name: Cause


class FeedbackRow(Value):
    when: str
    remedy: str


def roles(context: Context) -> list[Role]:
    language = context.language
    return [
        Role(slug=pack.slug, name=pick(pack.name, language), positioning=pick(pack.positioning, language))
        for pack in context.packs.all()
    ]


@service("GET", "/roles")
def read_roles(workbench: Workbench, caller: Caller) -> Roles:
    """The directions that have a pack, the user's own included."""
    context = workbench.context(caller)
    faults = ((file, refusal.problems[0]) for file, refusal in workbench.packs.faults().items())
    broken = [
        BrokenPack(file=file, problem=f"{f.path} {explain(context.language, f)}".strip())
        for file, f in faults
    ]
    return Roles(roles=roles(context), broken=broken)


def questions(context: Context) -> list[IntakeQuestion]:
    return [
        IntakeQuestion(
            key=key,
            title=context.say(key),
            options=[Option(value=choice, label=context.say(f"{key}_{choice}")) for choice in CHOICES],
            answer=context.state.profile.intake.get(key),
        )
        for key in QUESTIONS
    ]


def follow_up_fields(context: Context) -> list[FollowUpField]:
    say, profile = context.say, context.state.profile
    return [
        FollowUpField(
            key=key,
            label=say(f"background_{key}"),
            hint="" if suggests else say(f"background_{key}_hint"),
            required=required,
            options=say(f"background_{key}_options").split("|") if suggests else [],
            answer=profile.background.get(key, ""),
        )
        for key, required, suggests in follow_ups(profile)
    ]


def _described(context: Context, name: str) -> dict[str, str]:
    return {"label": context.say(name), "note": context.say(f"{name}_note")}


def routes(context: Context) -> list[RouteChoice]:
    return [RouteChoice(name=name, **_described(context, name)) for name in get_args(Route)]


def tiers(context: Context) -> list[TierChoice]:
    return [
        TierChoice(name=name, score=rubric.TIER_SCORES[name], **_described(context, name)) for name in TIERS
    ]


def rubric_rows(context: Context) -> list[RubricRow]:
    return [
        RubricRow(name=name, max=rubric.FULL_MARKS, **_described(context, name)) for name in rubric.DIMENSIONS
    ]


def grade_bands(context: Context) -> list[GradeBand]:
    return [
        GradeBand(name=name, min=low, **_described(context, name))
        for name, low in rubric.GRADE_FLOORS.items()
    ]


def causes(context: Context) -> list[CauseChoice]:
    return [CauseChoice(name=name, **_described(context, name)) for name in rubric.CAUSES]


def feedback_rows(context: Context) -> list[FeedbackRow]:
    say = context.say
    rows = [(say("when_overloaded"), rubric.LESS_WORK)]
    rows += [
        (say("when_weakest", name=say(name)), remedy) for name, remedy in rubric.REMEDY_BY_DIMENSION.items()
    ]
    rows += [(say(f"when_{complaint}"), remedy) for complaint, remedy in rubric.REMEDY_BY_COMPLAINT.items()]
    return [FeedbackRow(when=when, remedy=say(f"remedy_{remedy}")) for when, remedy in rows]
