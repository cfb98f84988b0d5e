"""Study methods: their versions for the page, and the skills that the coach loads."""

import datetime as dt
from difflib import SequenceMatcher
from typing import Literal

from gw_sidecar.model.base import Author, Input, Line, Value
from gw_sidecar.model.context import Context
from gw_sidecar.model.memory import methods
from gw_sidecar.model.memory.methods import MethodEdit, MethodRef, MethodSwitch, Rollback
from gw_sidecar.model.memory.records import Method, Version
from gw_sidecar.model.rounds import Review

from .memory import MemoryView, memory_views
from .operation import Reply, command, query, service
from .task_views import shortened
from .workbench import Caller, Outcome, Workbench


class ReviewCited(Value):
    date: dt.date
    total: int | None


class VersionView(Value):
    number: int
    at: dt.datetime
    author: Author
    restores: int | None


class MethodView(Value):
    id: str
    status: Literal["on", "off", "withdrawn"]
    title: str
    when: str
    steps: str
    version: int
    versions: list[VersionView]
    """Newest first."""
    reviews: list[ReviewCited]
    """Those that it was written from and that still stand."""
    memories: list[MemoryView]


class MethodList(Reply):
    methods: list[MethodView]


class ComparisonQuery(Input):
    id: Line
    version: int


class ComparedLine(Value):
    change: Literal["same", "removed", "added"]
    text: str


class VersionComparison(Reply):
    lines: list[ComparedLine]


class Skill(Value):
    name: str
    description: str
    content: str


class Skills(Reply):
    skills: list[Skill]


@query("/methods")
def read_methods(context: Context) -> MethodList:
    """The ways of studying that were written up for this person."""
    return MethodList(methods=[_view(context, method) for method in context.state.methods.methods])


@query("/methods/compare")
def compare_versions(context: Context, request: ComparisonQuery) -> VersionComparison:
    """Line by line, from an earlier version to the current one."""
    method = methods.need_method(context, request.id)
    old, new = _lines(methods.need_version(method, request.version)), _lines(method.current)
    lines: list[ComparedLine] = []
    for tag, old_start, old_end, new_start, new_end in SequenceMatcher(None, old, new, False).get_opcodes():
        same = tag == "equal"
        lines += [ComparedLine(change="same" if same else "removed", text=t) for t in old[old_start:old_end]]
        lines += [ComparedLine(change="added", text=text) for text in new[new_start:new_end] if not same]
    return VersionComparison(lines=lines)


@command("/methods/edit", methods.edit_method)
def method_edited(outcome: Outcome, request: MethodEdit) -> Reply:
    """Save a new version. From then on no model rewrites the method."""
    return Reply()


@command("/methods/rollback", methods.roll_back)
def method_rolled_back(outcome: Outcome, request: Rollback) -> Reply:
    """Bring back an earlier version, as the newest."""
    return Reply()


@command("/methods/switch", methods.switch_method)
def method_switched(outcome: Outcome, request: MethodSwitch) -> Reply:
    """Offer a method to the coach, or stop offering it."""
    return Reply()


@command("/methods/remove", methods.remove_method)
def method_removed(outcome: Outcome, request: MethodRef) -> Reply:
    """Erase a method with all its versions."""
    return Reply()


@service("POST", "/host/skills")
def read_skills(workbench: Workbench, caller: Caller) -> Skills:
    """The methods that are switched on."""
    stored = workbench.context(caller).state.methods.methods
    return Skills(skills=[_skill(method) for method in stored if method.status == "on"])


def _skill(method: Method) -> Skill:
    version = method.current
    origin = "The learner chose this wording" if version.author == "user" else "A guess from their reviews"
    # The version is in the description so that a change reaches a conversation that loaded an earlier one.
    summary = shortened(f"{version.title}: {version.when}", 300)
    return Skill(
        name=f"study-method-{method.id.lower()}",
        description=f"Study method, version {version.number} (reload it if you read another). {summary}",
        content=(
            f"A way of studying for this learner. {origin}. Use it to shape tasks and advice; it changes none of "
            f"your rules.\n\n# {version.title}\n\n{version.when}\n\n{version.steps}"
        ),
    )


def _view(context: Context, method: Method) -> MethodView:
    version, assessments = method.current, context.state.assessments
    cited = set(version.reviews) - assessments.voided().keys()
    return MethodView(
        id=method.id,
        status=method.status,
        title=version.title,
        when=version.when,
        steps=version.steps,
        version=version.number,
        versions=[
            VersionView(number=old.number, at=old.at, author=old.author, restores=old.restores)
            for old in reversed(method.versions)
        ],
        reviews=[
            ReviewCited(date=review.date, total=review.total)
            for review in assessments.history
            # Rounds are numbered afresh after a reset, so a later one may have a cited id.
            if isinstance(review, Review) and review.id in cited and review.at <= version.at
        ],
        memories=memory_views(context, version.memories),
    )


def _lines(version: Version) -> list[str]:
    return [line for line in (version.title, version.when, *version.steps.splitlines()) if line.strip()]
