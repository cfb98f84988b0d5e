"""Looking back: every piece of evidence, and the days that were active."""

import datetime as dt
from collections import Counter
from functools import cache
from typing import Literal

from pydantic import Field

from gw_sidecar.model.base import Input, Line, Value
from gw_sidecar.model.context import Context
from gw_sidecar.model.evidence import Whereabouts, known_tasks
from gw_sidecar.model.progress import Tier
from gw_sidecar.model.readings import evidence_counts
from gw_sidecar.model.streak import missed_test, streak
from gw_sidecar.model.tally import tally_of

from .operation import Reply, query
from .search import Index
from .task_views import FileView, file_views

PAGE = 30
EXCERPT = 600
WEEKS_SHOWN = range(13, 54)

_index = cache(Index)


class JournalQuery(Input):
    q: Line = ""
    """Words that the note, the task, its capability or a file name must all contain."""
    tier: Tier | None = None
    offset: int = Field(0, ge=0)


class JournalEntry(Value):
    task_id: str
    action: str
    capability_name: str
    where: Whereabouts
    date: dt.date | None
    added_later: bool
    done: bool
    tier: Tier | None
    text: str
    truncated: bool
    """`/task` has the whole note."""
    files: list[FileView]


class Journal(Reply):
    entries: list[JournalEntry]
    """Newest first, 30 at a time."""
    total: int
    next_offset: int | None


class ActivityDay(Value):
    date: dt.date
    count: int
    """Tasks worked on."""
    kind: Literal["active", "missed", "rest", "paused", "free"]


class Activity(Reply):
    days: list[ActivityDay]
    """From a Monday to today: 13 weeks at least, a year at most."""
    active_days: int
    streak: int
    evidence: dict[str, int]
    """Done tasks of all plans, by tier."""


@query("/journal")
def read_journal(context: Context, request: JournalQuery) -> Journal:
    """All evidence, that of retired and archived tasks included."""
    entries = {key: entry for key, entry in context.state.progress.tasks.items() if entry.has_evidence}
    known, found = known_tasks(context, entries), list(entries)
    if request.q.strip():
        texts = {
            key: " ".join(
                [known[key].task.action, known[key].capability_name, e.evidence, *(a.name for a in e.images)]
            )
            for key, e in entries.items()
        }
        found = _index().holding(texts).containing(request.q)
    found = [key for key in found if request.tier in (None, entries[key].tier)]
    found.sort(
        key=lambda key: (entries[key].last_date or dt.date.min, str(entries[key].evidence_at)), reverse=True
    )
    end = request.offset + PAGE
    page = [
        JournalEntry(
            task_id=key,
            action=known[key].task.action,
            capability_name=known[key].capability_name,
            where=known[key].where,
            date=entry.last_date,
            added_later=entry.last_date in entry.added_later,
            done=entry.done,
            tier=entry.tier,
            text=entry.evidence[:EXCERPT],
            truncated=len(entry.evidence) > EXCERPT,
            files=file_views(entry.images),
        )
        for key in found[request.offset : end]
        for entry in [entries[key]]
    ]
    return Journal(entries=page, total=len(found), next_offset=end if end < len(found) else None)


@query("/activity")
def read_activity(context: Context) -> Activity:
    """Each recent day, for the heatmap."""
    state, today, missed = context.state, context.today, missed_test(context)
    counts = Counter({when: len(tasks) for when, tasks in tally_of(state.progress).worked.items()})
    began = state.plan.plan_start or today
    weeks = min(max((today - min([began, *counts])).days // 7 + 2, WEEKS_SHOWN[0]), WEEKS_SHOWN[-1])
    first = today - dt.timedelta(today.weekday() + 7 * (weeks - 1))

    def day(when: dt.date) -> ActivityDay:
        kind: Literal["active", "missed", "rest", "paused", "free"] = "free"
        if counts[when]:
            kind = "active"
        elif any(pause.holds(when) for pause in state.plan.pauses):
            kind = "paused"
        elif when >= began and state.settings.rests_on(when):
            kind = "rest"
        elif began <= when < today and missed(when):
            kind = "missed"
        return ActivityDay(date=when, count=counts[when], kind=kind)

    return Activity(
        days=[day(first + dt.timedelta(n)) for n in range((today - first).days + 1)],
        active_days=len(counts),
        streak=streak(context),
        evidence=evidence_counts(state.progress.tasks.values()),
    )
