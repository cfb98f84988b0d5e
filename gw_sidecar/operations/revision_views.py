"""A revision as a diff that a person can read."""

import datetime as dt
from collections.abc import Iterator
from itertools import islice, zip_longest
from typing import Any, Literal

from gw_sidecar.model.base import Author, Value
from gw_sidecar.model.context import Context
from gw_sidecar.model.history import FieldChange, Revision, RevisionKind

from .task_views import shortened
from .workbench import Outcome

LINES_SHOWN = 40


class DiffLine(Value):
    change: Literal["added", "retired", "changed"]
    task_id: str
    """Empty for a part of the plan itself."""
    subject: str
    """The task's action, or the part's name."""
    field: str = ""
    before: str = ""
    after: str = ""


class RevisionView(Value):
    id: int
    at: dt.datetime
    """In the user's time zone."""
    author: Author
    kind: RevisionKind
    title: str
    reason: str
    lines: list[DiffLine]
    more_lines: int
    undone: bool


class Differ:
    def __init__(self, context: Context) -> None:
        self.context, plan = context, context.state.plan
        self.tasks = {task.id: task for task in (*plan.retired, *plan.tasks())}

    def view(self, revision: Revision, *, undone: bool = False) -> RevisionView:
        lines = self._lines(revision)
        shown = list(islice(lines, LINES_SHOWN))
        return RevisionView(
            id=revision.id,
            at=revision.at.astimezone(self.context.zone),
            author=revision.author,
            kind=revision.kind,
            title=self.context.say(f"revision_{revision.kind}"),
            reason=revision.reason,
            lines=[DiffLine(**fields) for fields in shown],
            more_lines=sum(1 for _ in lines),
            undone=undone,
        )

    def _lines(self, revision: Revision) -> Iterator[dict[str, Any]]:
        for change in revision.changes:
            for subject, field, before, after in self._parts(change):
                texts = {"before": self._text(field, before), "after": self._text(field, after)}
                label = self.context.say(f"field_{field}") if field != subject else ""
                name = subject if label else self.context.say(f"field_{field}")
                yield {"change": "changed", "task_id": change.task, "subject": name, "field": label, **texts}
        for kind, ids in (("added", revision.added), ("retired", revision.retired)):
            yield from ({"change": kind, "task_id": key, "subject": self.action(key)} for key in ids)

    def _parts(self, change: FieldChange) -> Iterator[tuple[str, str, Any, Any]]:
        if change.task:
            yield self.action(change.task), change.field, change.before, change.after
        elif change.field != "phases":
            yield change.field, change.field, change.before, change.after
        else:
            yield from _phase_parts(change.before, change.after)

    def action(self, task_id: str) -> str:
        return self.tasks[task_id].action if task_id in self.tasks else task_id

    def _text(self, field: str, value: Any) -> str:
        say = self.context.say
        if field == "lowered":
            return say("version_minimum" if value else "version_full")
        if not value:
            return "—"
        match field:
            case "day" | "minutes":
                return say(f"value_{field}", value=value)
            case "days" | "phase":
                return say("value_days", first=value[0], last=value[1])
            case "capability":
                return self.context.capability_names.get(value, str(value))
            case "depends_on":
                value = say("listed", names=[self.action(key) for key in value])
            case "pauses":
                value = say("listed", names=[f"{span['from']} – {span['to']}" for span in value])
            case "learn":
                value = " ".join(
                    [value["method"], value["digest"], *(link["title"] for link in value["links"])]
                )
            case "weeks" | "self_check" | "portfolio" | "resources":
                key = {"weeks": "theme", "self_check": "question", "portfolio": "name", "resources": "title"}[
                    field
                ]
                value = say("listed", names=[shortened(entry[key], 40) for entry in value])
        return shortened(str(value), 240)


def _phase_parts(before: Any, after: Any) -> Iterator[tuple[str, str, Any, Any]]:
    absent: dict[str, Any] = {}
    for old, new in zip_longest(before or [], after or [], fillvalue=absent):
        name = new.get("name") or old.get("name", "")
        if not (old and new):
            yield name, "phase", old.get("days"), new.get("days")
        else:
            yield from (
                (name, key, old.get(key), value) for key, value in new.items() if old.get(key) != value
            )


def revision_made(outcome: Outcome) -> RevisionView | None:
    """The revision that a write added, if it changed the plan."""
    revisions = outcome.state.revisions.revisions
    return (
        Differ(outcome).view(revisions[-1])
        if len(revisions) > len(outcome.before.revisions.revisions)
        else None
    )
