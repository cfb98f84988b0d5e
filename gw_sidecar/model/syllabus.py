"""Which of a pack's exercises come next, and in what order. The route shapes both."""

from collections.abc import Collection, Iterator
from enum import IntEnum
from itertools import chain, zip_longest
from typing import NamedTuple

from .context import Context
from .gaps import BAR, weakest_first
from .pack import Pack, PackItem, Practice, Project, pick
from .plan import StudyNotes, Task

SPRINT_ITEMS = 6
"""How many capabilities the sprint keeps to, for as long as they have exercises left."""
SPRINT_WARM_UP = 3
DRILL_MINUTES = 20
TEACHING_LAP = 1000
"""After any other."""


class Stage(IntEnum):
    BASICS = 0
    PRACTICE = 1
    PROJECT = 2
    STRETCH = 3
    DRILL = 4
    TRANSFER = 5
    """The same exercise on a case of the user's own."""
    TEACH = 6


class Exercise(NamedTuple):
    task: Task
    """With no id or day yet. Its `source` names it, and its dependencies are sources too."""
    stage: Stage
    rank: int
    """Its capability's place in the order of study."""
    lap: int = 0
    """0 for the pack's exercises and each first question. Each later lap has one question and one transfer."""


class Syllabus:
    def __init__(self, context: Context, pack: Pack, used: Collection[str]) -> None:
        self.context, self.pack, self.route = context, pack, context.state.profile.route
        exercises = chain.from_iterable(self._of_item(item, rank) for rank, item in enumerate(self._items()))
        self.left = sorted((e for e in exercises if e.task.source not in used), key=self._urgency)
        self.steps = [
            [Exercise(self._task(step), Stage.PROJECT, 0) for step in project.steps if step.id not in used]
            for project in pack.projects
        ]

    def supply(self) -> int:
        """How many exercises are worth pacing a plan by."""
        return sum(exercise.stage < Stage.TEACH for exercise in self.left) + sum(map(len, self.steps))

    def next_project(self) -> Project | None:
        return next((p for p, steps in zip(self.pack.projects, self.steps, strict=True) if steps), None)

    def take(self, count: int, projects: Collection[Project]) -> list[Task]:
        """The next exercises in the order of doing, with the steps of `projects` certain of a place."""
        chosen: list[Exercise] = []
        wanted = [
            steps
            for project, steps in zip(self.pack.projects, self.steps, strict=True)
            if project in projects
        ]
        for pool in (*wanted, self.left, *self.steps):
            room = count - len(chosen)
            chosen += pool[:room]
            del pool[:room]
        return [exercise.task for exercise in sorted(chosen, key=self._sequence)]

    def _items(self) -> list[PackItem]:
        order = weakest_first(self.context.need_model(), self.context.scores)
        items = sorted(self.pack.items, key=lambda item: order.index(item.id))
        if self.route != "系统路线":
            return items
        # The groups take turns, the weakest first, each from its foundations.
        groups = (
            [i for i in self.pack.items if i.group == key] for key in dict.fromkeys(i.group for i in items)
        )
        return [item for turn in zip_longest(*groups) for item in turn if item]

    def _urgency(self, exercise: Exercise) -> tuple[int, ...]:
        """What is chosen first when not everything fits."""
        _, stage, rank, lap = exercise
        if self.route == "系统路线" and lap == 0:
            return False, lap, min(stage, Stage.STRETCH), rank, stage
        return self.route == "冲刺路线" and rank >= SPRINT_ITEMS, lap, rank, stage

    def _sequence(self, exercise: Exercise) -> tuple[int, ...]:
        _, stage, rank, lap = exercise
        if stage is Stage.PROJECT:
            return ({"稳妥路线": 2 * stage, "冲刺路线": 1, "系统路线": 2 * Stage.STRETCH + 1}[self.route],)
        if self.route == "冲刺路线":
            return (0, rank) if stage is Stage.BASICS and rank < SPRINT_WARM_UP else (2, lap, rank, stage)
        # Questions alternate with the hardest exercises and then with transfers, so that no week is only questions.
        return 2 * (Stage.DRILL if lap else min(stage, Stage.STRETCH)), lap, rank, stage

    def _of_item(self, item: PackItem, rank: int) -> Iterator[Exercise]:
        say, language = self.context.say, self.context.language
        needed = {source for practice in item.tasks for source in practice.depends_on}
        strong = self.route != "系统路线" and self.context.scores.get(item.id, 0) > BAR
        for position, practice in enumerate(item.tasks):
            if position == 0 and strong and len(item.tasks) > 1 and practice.id not in needed:
                continue
            task = self._task(practice)
            yield Exercise(task, (Stage.BASICS, Stage.PRACTICE, Stage.STRETCH)[min(position, 2)], rank)
            yield Exercise(self._revisit(task, "transfer"), Stage.TRANSFER, rank, position + 1)
            yield Exercise(self._revisit(task, "teach"), Stage.TEACH, rank, TEACHING_LAP + position)
        for nth, entry in enumerate(item.questions):
            drill = self._worded(
                "drill", f"{item.id}?{nth + 1}", item.id, name=pick(item.name, language), nth=nth + 1
            )
            notes = StudyNotes(method=say("drill_method"), digest=pick(entry.question, language))
            yield Exercise(drill.but(learn=notes), Stage.DRILL, rank, nth)

    def _revisit(self, task: Task, way: str) -> Task:
        again = self._worded(
            way, f"{task.source}/{way}", task.capability, action=task.action, criteria=task.done_criteria
        )
        method = self.context.say(f"{way}_method")
        return again.but(minutes=task.minutes, depends_on=[task.source], learn=StudyNotes(method=method))

    def _worded(self, way: str, source: str, capability: str, **values: object) -> Task:
        fields = ("action", "reason", "minimum_version", "done_criteria", "acceptable_evidence")
        texts = {field: self.context.say(f"{way}_{field}", **values) for field in fields}
        return Task(id="T0", capability=capability, minutes=DRILL_MINUTES, source=source).but(**texts)

    def _task(self, practice: Practice) -> Task:
        language = self.context.language
        return Task(
            id="T0",
            action=pick(practice.action, language),
            capability=practice.capability,
            reason=pick(practice.reason, language),
            minutes=practice.minutes,
            minimum_version=pick(practice.minimum_version, language),
            done_criteria=pick(practice.done_criteria, language),
            acceptable_evidence=pick(practice.acceptable_evidence, language),
            depends_on=practice.depends_on,
            learn=StudyNotes(method=pick(practice.how_to_start, language)),
            source=practice.id,
        )
