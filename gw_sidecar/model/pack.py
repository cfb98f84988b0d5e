"""A role pack: one direction's capability model, with the practice that builds it."""

from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, Literal, get_args

from pydantic import Field

from .base import Input, Language, Line, Paragraph
from .capability import CapabilityModel, Group, Item, Level, check_model
from .problems import Problem, check_text, problem, repeated

CUSTOM = "custom"
"""The slug of every direction that has no pack."""

PRACTICE_MINUTES = range(15, 31)
"""Short enough for the smallest daily budget."""


class Translated(Input):
    zh: Paragraph
    en: Paragraph


Text = Paragraph | Translated


def pick(text: Text, language: Language) -> str:
    if isinstance(text, str):
        return text
    return text.zh if language == "zh" else text.en


class Practice(Input):
    """A task that has no day yet."""

    id: Line
    """Unique in the pack and never reused, such as A1.2 or P1.3."""
    action: Text
    capability: Line
    reason: Text
    minutes: int
    """15 to 30."""
    minimum_version: Text
    done_criteria: Text
    acceptable_evidence: Text
    depends_on: list[Line]
    """Ids of earlier tasks of the same item or project, when this one uses what they produced."""
    how_to_start: Text


class PackQuestion(Input):
    question: Text
    points: Annotated[list[Text], Field(min_length=1)]
    """What a good answer contains."""


class PackGroup(Input):
    key: Line
    name: Text
    weight: int
    """Positive; the weights of a pack sum to 100."""


class PackItem(Input):
    id: Line
    """Scores are stored under this id, so it keeps its topic for good."""
    group: Line
    name: Text
    level: Level
    """How much the job depends on it: high, medium or low."""
    anchors: list[Text]
    """What a score of 1, 3 and 5 looks like."""
    tasks: Annotated[list[Practice], Field(min_length=1)]
    """In rising difficulty."""
    questions: list[PackQuestion]


class Project(Input):
    name: Text
    description: Text
    minimum_version: Text
    criteria: Text
    """What someone who hires for the job would check."""
    capability: Line
    """The item that the project shows best."""
    steps: Annotated[list[Practice], Field(min_length=1)]


class Pack(Input):
    """A direction for the growth workbench. Any text is one string, or {"zh", "en"}."""

    json_schema: str = Field("", alias="$schema")
    format: Literal[1]
    slug: Annotated[str, Field(pattern=r"^[a-z][a-z0-9-]{1,39}$")]
    name: Text
    positioning: Text
    """One line on what the job is for."""
    origin: Text
    """Who wrote the pack and how far it can be trusted; shown beside the model."""
    groups: list[PackGroup]
    items: list[PackItem]
    projects: list[Project]
    """In rising difficulty."""

    def capability_model(self, language: Language) -> CapabilityModel:
        return self._models[language]

    @cached_property
    def _models(self) -> dict[Language, CapabilityModel]:
        return {language: self._model_in(language) for language in get_args(Language)}

    def _model_in(self, language: Language) -> CapabilityModel:
        return CapabilityModel(
            key=self.slug,
            slug=self.slug,
            name=pick(self.name, language),
            positioning=pick(self.positioning, language),
            provenance="pack",
            groups=[Group(key=g.key, name=pick(g.name, language), weight=g.weight) for g in self.groups],
            items=[
                Item(
                    id=item.id,
                    group=item.group,
                    name=pick(item.name, language),
                    level=item.level,
                    anchors=[pick(anchor, language) for anchor in item.anchors],
                )
                for item in self.items
            ],
        )


def check_pack(pack: Pack) -> list[Problem]:
    """Every fault of the pack, in either language, once."""
    found = (fault for language in get_args(Language) for fault in _check(pack, language))
    return list({(fault.path, fault.code, str(fault.values)): fault for fault in found}.values())


def _check(pack: Pack, language: Language) -> Iterator[Problem]:
    if pack.slug == CUSTOM:
        yield problem("slug", "slug_reserved", received=pack.slug)
    yield from check_model(pack.capability_model(language))
    item_ids = [item.id for item in pack.items]
    series = {f"items[{n}].tasks": item.tasks for n, item in enumerate(pack.items)}
    series |= {f"projects[{n}].steps": project.steps for n, project in enumerate(pack.projects)}
    for task_id in repeated(task.id for tasks in series.values() for task in tasks):
        yield problem("items", "duplicate", received=task_id)
    for path, tasks in series.items():
        for index, task in enumerate(tasks):
            earlier = [other.id for other in tasks[:index]]
            yield from _check_practice(f"{path}[{index}]", task, item_ids, earlier, language)
    for n, item in enumerate(pack.items):
        for index, entry in enumerate(item.questions):
            path = f"items[{n}].questions[{index}].question"
            yield from check_text(path, pick(entry.question, language), "question")
    for n, project in enumerate(pack.projects):
        yield from check_text(f"projects[{n}].name", pick(project.name, language), "project")
        if project.capability not in item_ids:
            path = f"projects[{n}].capability"
            yield problem(path, "one_of", received=project.capability, allowed=item_ids)


def _check_practice(
    path: str, task: Practice, item_ids: list[str], earlier: list[str], language: Language
) -> Iterator[Problem]:
    texts = {
        "action": task.action,
        "reason": task.reason,
        "minimumVersion": task.minimum_version,
        "doneCriteria": task.done_criteria,
        "acceptableEvidence": task.acceptable_evidence,
        "howToStart": task.how_to_start,
    }
    for name, text in texts.items():
        yield from check_text(f"{path}.{name}", pick(text, language), name)
    if task.minutes not in PRACTICE_MINUTES:
        yield problem(f"{path}.minutes", "whole_number", received=task.minutes, allowed=PRACTICE_MINUTES)
    if task.capability not in item_ids:
        yield problem(f"{path}.capability", "one_of", received=task.capability, allowed=item_ids)
    for needed in task.depends_on:
        if needed not in earlier:
            yield problem(f"{path}.dependsOn", "practice_dependency", received=needed, allowed=earlier)
