"""The four questions and their follow-ups. Partial answers are saved, and a default is never stored as one."""

from collections.abc import Iterator, Mapping
from datetime import timedelta
from typing import NamedTuple, get_args

from .context import Context
from .preferences import with_settings
from .problems import Problem, problem
from .profile import Choice, Profile, Question
from .state import State

QUESTIONS: tuple[Question, ...] = get_args(Question)
CHOICES: tuple[Choice, ...] = get_args(Choice)
DEFAULTS: dict[Question, Choice] = {"q1": "B", "q2": "B", "q3": "D", "q4": "B"}
BUDGETS: dict[Choice, int] = {"A": 30, "B": 60, "C": 120, "D": 180}
HORIZONS: dict[Choice, int] = {"A": 30, "B": 90, "C": 183, "D": 365}
WORKING_WEEK = [1, 2, 3, 4, 5]


class FollowUp(NamedTuple):
    key: str
    required: bool = False
    suggests: bool = False
    """It offers answers to choose from."""


_ASPIRATION = FollowUp("aspiration")
FOLLOW_UPS: dict[Choice, list[FollowUp]] = {
    "A": [FollowUp("major", True), FollowUp("grade", True, True), _ASPIRATION],
    "B": [FollowUp("currentJob", True), FollowUp("years"), FollowUp("scope"), _ASPIRATION],
    "C": [
        FollowUp("currentJob", True),
        FollowUp("industry"),
        FollowUp("years"),
        FollowUp("scope", True),
        _ASPIRATION,
    ],
    "D": [FollowUp("income", True, True), FollowUp("dollars", True), FollowUp("strengths"), _ASPIRATION],
}
BACKGROUND_KEYS = list(dict.fromkeys(field.key for fields in FOLLOW_UPS.values() for field in fields))


def follow_ups(profile: Profile) -> list[FollowUp]:
    return FOLLOW_UPS[profile.intake["q1"]] if "q1" in profile.intake else []


def missing_background(profile: Profile) -> list[str]:
    return [
        field.key for field in follow_ups(profile) if field.required and field.key not in profile.background
    ]


def horizon(context: Context) -> int:
    """How many days the user gives themselves."""
    profile = context.state.profile
    if "q4" not in profile.intake and profile.deadline and profile.deadline > context.today:
        return min(max((profile.deadline - context.today).days, HORIZONS["A"]), HORIZONS["D"])
    return HORIZONS[profile.intake.get("q4", DEFAULTS["q4"])]


def check_background(answers: Mapping[str, str]) -> Iterator[Problem]:
    for key in answers:
        if key not in BACKGROUND_KEYS:
            yield problem("background", "one_of", received=key, allowed=BACKGROUND_KEYS)


def with_background(profile: Profile, answers: Mapping[str, str]) -> Profile:
    """Merged by key; a blank answer deletes its key."""
    merged = {**profile.background, **answers}
    return profile.but(background={key: text for key, text in merged.items() if text.strip()})


def answer(context: Context, answers: Mapping[Question, Choice]) -> State:
    """Only an answer that changed has any effect, so saving the form again moves no deadline."""
    old, settings = context.state.profile, context.state.settings
    changed = {question: choice for question, choice in answers.items() if old.intake.get(question) != choice}
    profile = old.but(intake=dict(sorted({**old.intake, **changed}.items())))
    labels = stored_labels(context, profile)
    if changed.keys() & {"q1", "q3"}:
        profile = profile.but(
            constraints=[*(labels[q] for q in ("q1", "q3") if q in labels), *own_constraints(context)]
        )
    if "q1" in changed:
        profile = profile.without_open_proposals().but(current_role=labels["q1"])
    if "q4" in changed:
        profile = profile.but(deadline=context.today + timedelta(HORIZONS[changed["q4"]]))
    if "q2" in changed:
        profile = profile.but(time_per_day=labels["q2"])
        settings = settings.but(daily_minutes=BUDGETS[changed["q2"]])
        if "D" in (changed["q2"], old.intake.get("q2")):
            settings = settings.with_rest_days(WORKING_WEEK if changed["q2"] == "D" else [], context.today)
    return with_settings(context.on(context.state.but(profile=profile)), settings)


def stored_labels(context: Context, profile: Profile) -> dict[str, str]:
    """Stored values are Chinese in either language."""
    return {
        question: context.say_in("zh", f"{question}_{choice}") for question, choice in profile.intake.items()
    }


def own_constraints(context: Context) -> list[str]:
    """Those that do not merely repeat an answer."""
    labels = stored_labels(context, context.state.profile).values()
    return [text for text in context.state.profile.constraints if text not in labels]
