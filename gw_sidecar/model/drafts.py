"""A plan as its writers send it. Any field that is left out stays as it is."""

import re
from datetime import date
from typing import Annotated, Literal

from pydantic import AliasChoices, BeforeValidator, ConfigDict, Field, JsonValue
from pydantic.json_schema import SkipJsonSchema

from .base import CoachChange, Input, Line, Paragraph


class Draft(Input):
    """Keys that we derive, such as `ref`, are passed over, so that what was read can be sent back."""

    model_config = ConfigDict(extra="ignore")


def _names(value: object) -> object:
    if isinstance(value, bool) or not isinstance(value, str | int | float):
        return value
    return [name.strip() for name in re.split("[,，、]", str(value))]


Names = Annotated[
    list[Line], Field(max_length=50), BeforeValidator(_names, json_schema_input_type=str | list[str])
]
PlanDay = Annotated[int, Field(ge=-(10**6), le=10**6)]


class LinkDraft(Draft):
    title: Line
    url: Paragraph
    """An http(s) page that you opened."""
    source: Line = ""


class NotesDraft(Draft):
    method: str | None = None
    """The first concrete moves; up to 240 characters."""
    digest: str | None = None
    """Key points, with a worked example; up to 900 characters."""
    links: list[LinkDraft] | None = None
    """Up to 4. Never invent one."""


class TaskNotes(NotesDraft):
    model_config = ConfigDict(json_schema_extra={"x-shown": []})


class TaskDraft(Draft):
    id: Line | None = None
    """Only for an existing task: "T7"."""
    day: PlanDay | None = None
    """Plan day, inside its phase: 3."""
    action: Paragraph | None = None
    """With a deliverable: "画出下单漏斗"."""
    capability: Line | None = None
    """An item id of the model, "B1", or "—"."""
    reason: Paragraph | None = None
    minutes: int | None = None
    """15 to 60."""
    minimum_version: Paragraph | None = None
    """About 15 minutes, for a bad day: "只列出五步"."""
    done_criteria: Paragraph | None = None
    """Checkable: "每步都有转化率"."""
    acceptable_evidence: Paragraph | None = None
    """What to hand in: "截图"."""
    depends_on: Names | None = None
    """One of "无", an id "T3", or "1.2" for the 2nd task of phase 1. Never a day number."""
    lowered: bool | None = None
    """Minimum version only."""
    learn: TaskNotes | None = None
    """Optional: {"method":"how to start"}."""


class WeekDraft(Draft):
    week: PlanDay | Line | None = None
    """Counted from the plan's start: 5."""
    theme: Paragraph = ""
    acceptance: Paragraph = ""


class PhaseDraft(Draft):
    name: Line | None = None
    days: Annotated[list[PlanDay], Field(min_length=2, max_length=2)] | None = None
    """Inclusive: [1,30]."""
    goal: Paragraph | None = None
    project: Paragraph | None = None
    """Handed in at its end."""
    criteria: Paragraph | None = None
    """For the project."""
    tasks: list[TaskDraft] | None = None
    """Replaces the phase's tasks. A new task needs every field from day to dependsOn."""
    append_tasks: bool = False
    """true: add these tasks instead."""
    weeks: list[WeekDraft] | None = None


class QuestionDraft(Draft):
    id: Line = ""
    phase: Annotated[Line, BeforeValidator(lambda v: str(v) if type(v) is int else v)] = ""
    question: Paragraph = ""
    capability: Line = ""
    answer: SkipJsonSchema[JsonValue] = None


class PortfolioDraft(Draft):
    name: Paragraph = Field("", validation_alias=AliasChoices("name", "item", "title"))
    description: Paragraph = ""
    minimum_version: Paragraph = ""
    capability: Line = ""


class ResourceDraft(Draft):
    title: Paragraph = Field("", validation_alias=AliasChoices("title", "name"))
    url: Paragraph = ""
    note: Paragraph = ""


class Edit(TaskDraft):
    """One small change: its op, the task's id unless it adds one, and the fields to set."""

    model_config = ConfigDict(json_schema_extra={"x-shown": ["op", "id", "day"]})

    op: Literal["add", "update", "move", "retire", "restore"]


class PlanDraft(CoachChange):
    model_config = Draft.model_config

    plan_start: date | None = None
    """Day 1: "2027-03-01". A new plan needs it, goal and phases."""
    goal: Paragraph | None = None
    role: Line | None = None
    route: Line | None = None
    phases: list[PhaseDraft] | None = None
    """1-8 from day 1, no gap or overlap; the first needs tasks. Matched by days; others stay."""
    replace_all_phases: bool = False
    """true: drop the phases not sent."""
    edits: list[Edit] | None = None
    """For small changes: {"op":"move","id":"T7","day":9}. Takes any task field."""
    self_check: list[QuestionDraft] | None = None
    """Exam questions, without answers."""
    portfolio: list[PortfolioDraft] | None = None
    resources: list[ResourceDraft] | None = None
