"""What the page shows inside a conversation: the change that a turn made, and what `@` can mention."""

import datetime as dt
import unicodedata
from collections.abc import Iterator
from itertools import islice
from typing import Literal

from gw_sidecar.model.base import Input, Line, Value
from gw_sidecar.model.context import Context
from gw_sidecar.model.evidence import known_tasks
from gw_sidecar.model.revising import undone
from gw_sidecar.model.schedule import Slot

from .operation import Reply, query
from .revision_views import Differ, RevisionView
from .task_views import shortened

MENTIONS_OF_A_KIND = 5
LONGEST_NAME = 60

MentionKind = Literal["task", "capability", "evidence"]
Candidate = tuple[str, str, dt.date | None, str]
"""An id, a name, a date, and further words by which it is found."""


class RevisionQuery(Input):
    id: int
    call: Line = ""
    """The tool call that must have made it. After a restore, the same id can name another revision."""


class OneRevision(Reply):
    change: RevisionView | None
    """Null if the history does not hold it."""
    current: bool
    """It belongs to the plan in force, so `/undo` knows it."""


class MentionQuery(Input):
    q: Line = ""
    """Text that the name, the id, the capability, a note or a file name must contain."""


class Mention(Value):
    kind: MentionKind
    id: str
    """Evidence goes by the id of its task."""
    name: str
    date: dt.date | None
    """When a task is due, or when evidence was last worked on."""


class Mentions(Reply):
    today: dt.date
    mentions: list[Mention]
    """At most five of a kind: the nearest open tasks, the weakest capabilities and the newest evidence."""


@query("/revision")
def read_revision(context: Context, request: RevisionQuery) -> OneRevision:
    """One change to a plan, current or archived, with its diff."""
    revisions = context.state.revisions.revisions
    found = next((r for r in reversed(revisions) if r.id == request.id), None)
    if found is None or request.call not in ("", found.call):
        return OneRevision(change=None, current=False)
    differ, touched = Differ(context), [*found.added, *found.retired, *(c.task for c in found.changes)]
    differ.tasks |= {key: known.task for key, known in known_tasks(context, touched).items()}
    return OneRevision(
        change=differ.view(found, undone=found.id in undone(revisions)),
        current=found.plan == context.state.plan.id,
    )


@query("/mentions")
def read_mentions(context: Context, request: MentionQuery) -> Mentions:
    """Tasks, capabilities and evidence to mention to the coach."""
    wanted = _folded(request.q)
    sources: dict[MentionKind, Iterator[Candidate]] = {
        "task": _tasks(context),
        "capability": _capabilities(context),
        "evidence": _evidence(context),
    }
    mentions: list[Mention] = []
    for kind, candidates in sources.items():
        matching = (
            Mention(kind=kind, id=key, name=shortened(name, LONGEST_NAME), date=date)
            for key, name, date, words in candidates
            if wanted in _folded(f"{key}\0{name}\0{words}")
        )
        mentions += islice(matching, MENTIONS_OF_A_KIND)
    return Mentions(today=context.today, mentions=mentions)


def _folded(text: str) -> str:
    """A space ends a mention as it is typed, so spaces cannot be part of what is looked for."""
    return "".join(unicodedata.normalize("NFKC", text).casefold().split())


def _tasks(context: Context) -> Iterator[Candidate]:
    def remoteness(slot: Slot) -> tuple[bool, float]:
        days = abs((slot.due - context.today).days) if slot.due else float("inf")
        return days > 0 and not context.state.progress.of(slot.task.id).is_open, days

    for task, _, _, due in sorted(context.schedule.slots.values(), key=remoteness):
        yield task.id, task.action, due, context.capability_names.get(task.capability, "")


def _capabilities(context: Context) -> Iterator[Candidate]:
    names = context.capability_names
    for key in sorted(names, key=lambda key: context.scores.get(key, float("inf"))):
        yield key, names[key], None, ""


def _evidence(context: Context) -> Iterator[Candidate]:
    entries = {key: entry for key, entry in context.state.progress.tasks.items() if entry.has_evidence}
    known = known_tasks(context, entries)
    for key in sorted(entries, key=lambda key: entries[key].last_date or dt.date.min, reverse=True):
        entry, (task, _, capability) = entries[key], known[key]
        own = [entry.evidence, *(file.name or file.file for file in entry.images)]
        yield key, task.action or " ".join(own), entry.last_date, "\0".join([capability, *own])
