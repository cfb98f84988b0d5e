"""A direction's capability model, and the gate that every model passes."""

from collections.abc import Iterator, Sequence
from typing import Literal

from pydantic import Field

from .base import Record
from .problems import Problem, check_text, problem, repeated

Level = Literal["高", "中", "低"]
LEVEL_WEIGHTS: dict[Level, int] = {"高": 3, "中": 2, "低": 1}
GROUP_COUNT = range(2, 6)
ITEM_COUNT = range(8, 41)
NO_CAPABILITY = "—"


class Group(Record):
    key: str
    name: str
    weight: int


class Item(Record):
    id: str
    group: str
    name: str
    level: Level
    anchors: list[str]
    """What a score of 1, 3 and 5 looks like."""


class CapabilityModel(Record):
    key: str
    """Names one version of one direction's model. Scores, plans and rounds carry it."""
    slug: str
    name: str
    positioning: str = ""
    provenance: Literal["pack", "generated"]
    generated_at: str = ""
    based_on: list[str] = Field(default_factory=list)
    groups: list[Group]
    items: list[Item]

    def weights(self) -> dict[str, int]:
        """Each item's weight: its group's weight times its level's."""
        groups = {group.key: group.weight for group in self.groups}
        return {item.id: groups.get(item.group, 0) * LEVEL_WEIGHTS[item.level] for item in self.items}

    def names(self) -> dict[str, str]:
        return {item.id: item.name for item in self.items}


def check_model(model: CapabilityModel) -> Iterator[Problem]:
    yield from check_text("name", model.name, "direction")
    yield from check_text("positioning", model.positioning, "positioning")
    yield from _check_groups(model.groups, model.items)
    yield from _check_items(model.items, [group.key for group in model.groups])


def _check_groups(groups: Sequence[Group], items: Sequence[Item]) -> Iterator[Problem]:
    if len(groups) not in GROUP_COUNT:
        yield problem("groups", "count", received=len(groups), allowed=GROUP_COUNT)
    if groups and (total := sum(group.weight for group in groups)) != 100:
        yield problem("groups", "weights_sum", received=total)
    for key in repeated(group.key for group in groups):
        yield problem("groups", "duplicate", received=key)
    used = {item.group for item in items}
    for index, group in enumerate(groups):
        path = f"groups[{index}]"
        yield from check_text(f"{path}.key", group.key, "group_key")
        yield from check_text(f"{path}.name", group.name, "group_name")
        if group.weight < 1:
            yield problem(f"{path}.weight", "whole_number", received=group.weight, allowed=range(1, 100))
        if group.key not in used:
            yield problem(path, "group_empty", received=group.key)


def _check_items(items: Sequence[Item], group_keys: Sequence[str]) -> Iterator[Problem]:
    if len(items) not in ITEM_COUNT:
        yield problem("items", "count", received=len(items), allowed=ITEM_COUNT)
    for item_id in repeated(item.id for item in items):
        yield problem("items", "duplicate", received=item_id)
    for index, item in enumerate(items):
        path = f"items[{index}]"
        yield from check_text(f"{path}.id", item.id, "item_id")
        yield from check_text(f"{path}.name", item.name, "item_name")
        if item.group not in group_keys:
            yield problem(f"{path}.group", "one_of", received=item.group, allowed=group_keys)
        if len(item.anchors) != 3 or repeated(anchor.strip() for anchor in item.anchors):
            yield problem(f"{path}.anchors", "anchors", received=item.anchors)
        for position, anchor in enumerate(item.anchors):
            yield from check_text(f"{path}.anchors[{position}]", anchor, "anchor")
