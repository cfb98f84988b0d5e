"""Study methods: when reviews call for one, and the user's hand on its versions."""

from collections.abc import Iterator
from datetime import timedelta

from ..base import Change, Line, Paragraph
from ..context import Context
from ..problems import Conflict, NotFound, Problem, check_text, problem, refuse_any
from ..rounds import Review
from ..state import State
from .records import Method, Methods, Version

MOST_METHODS = 20
GOOD_GRADES = ("优", "良")
CLEAR_GAIN = 5
"""Points over the review before."""
FRESH = timedelta(14)


class MethodRef(Change):
    id: Line


class MethodEdit(MethodRef):
    title: Line
    when: Line
    steps: Paragraph
    base: int | None = None
    """The version that was being edited. If there is a later one, the answer is 409."""


class Rollback(MethodRef):
    version: int


class MethodSwitch(MethodRef):
    enabled: bool


def supporting_reviews(context: Context) -> list[Review]:
    """The last two reviews, if the later one is recent, and is good or clearly better. Otherwise none."""
    rounds = context.state.assessments.standing(context.state.profile.model_key)
    reviews = [record for record in rounds if isinstance(record, Review) and record.total is not None][-2:]
    if not reviews or context.now - reviews[-1].at > FRESH:
        return []
    gain = (reviews[-1].total or 0) - (reviews[0].total or 0)
    return reviews if reviews[-1].grade in GOOD_GRADES or gain >= CLEAR_GAIN else []


def revisable(method: Method) -> bool:
    """A model never overwrites the user's wording, nor brings back what is switched off."""
    return method.status == "on" and method.current.author == "coach"


def check_wording(title: str, when: str, steps: str) -> Iterator[Problem]:
    for name, text in {"title": title, "when": when, "steps": steps}.items():
        yield from check_text(name, text, f"method_{name}")


def need_method(context: Context, method_id: str) -> Method:
    if method := next((m for m in context.state.methods.methods if m.id == method_id), None):
        return method
    raise NotFound(problem("id", "method_unknown", received=method_id))


def need_version(method: Method, number: int) -> Version:
    if version := next((version for version in method.versions if version.number == number), None):
        return version
    allowed = range(1, method.current.number + 1)
    raise NotFound(problem("version", "whole_number", received=number, allowed=allowed))


def revised(method: Method, version: Version) -> Method:
    """With a new last version, unless it would read the same."""
    current = method.current
    if (version.title, version.when, version.steps) == (current.title, current.when, current.steps):
        return method
    status = "on" if method.status == "withdrawn" else method.status
    return method.but(status=status, versions=[*method.versions, version.but(number=current.number + 1)])


def putting(document: Methods, method: Method) -> Methods:
    return document.but(methods=list({m.id: m for m in (*document.methods, method)}.values()))


def edit_method(context: Context, request: MethodEdit) -> State:
    method = need_method(context, request.id)
    if request.base not in (None, method.current.number):
        raise Conflict(problem("base", "method_changed"))
    refuse_any(check_wording(request.title, request.when, request.steps))
    wording = request.given("title", "when", "steps")
    version = method.current.but(at=context.now, author="user", restores=None, **wording)
    return _saved(context, revised(method, version))


def roll_back(context: Context, request: Rollback) -> State:
    """The old wording comes back as a new version, so the history only grows."""
    method = need_method(context, request.id)
    old = need_version(method, request.version)
    return _saved(context, revised(method, old.but(at=context.now, author="user", restores=old.number)))


def switch_method(context: Context, request: MethodSwitch) -> State:
    return _saved(context, need_method(context, request.id).but(status="on" if request.enabled else "off"))


def remove_method(context: Context, request: MethodRef) -> State:
    state, method = context.state, need_method(context, request.id)
    return state.but(methods=state.methods.but(methods=[m for m in state.methods.methods if m is not method]))


def _saved(context: Context, method: Method) -> State:
    return context.state.but(methods=putting(context.state.methods, method))
