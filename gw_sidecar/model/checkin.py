"""Recording work: ticks, skips, evidence and its files."""

import datetime as dt
from collections.abc import Iterator

from .base import Change, Line
from .context import Context
from .problems import Conflict, Problem, Refusal, problem, refuse_any
from .progress import TIERS, Attachment, Entry, Tier
from .state import State

MAX_EVIDENCE = 50_000
MINUTES_SPENT = range(1, 1441)


class CheckIn(Change):
    task_id: Line
    """An id such as T7, or a ref such as 2.3."""
    done: bool | None = None
    evidence: str | None = None
    """Markdown of up to 50,000 characters, stored as typed. It replaces the task's note."""
    previous_evidence: str | None = None
    """The note that the caller started from. If it has changed since, the answer is 409."""
    tier: Tier | None = None
    """Evidence with no tier counts as 自述. With no evidence the tier stays null."""
    date: dt.date | None = None
    """The day that it counts for: today, or back as far as the plan's start."""
    redate: bool = False
    """Move a done task's completion to `date`, instead of adding that day to its others."""
    minimum: bool | None = None
    """Only the minimum version was done."""
    minutes_spent: int | None = None
    """1 to 1440; 0 clears it."""
    skipped: bool | None = None


def check_in(context: Context, request: CheckIn) -> State:
    slot = context.schedule.find(request.task_id)
    refuse_any(_check(context, request, known=slot is not None))
    assert slot
    old = context.state.progress.of(slot.task.id)
    if request.previous_evidence is not None and old.evidence not in (
        request.previous_evidence,
        request.evidence,
    ):
        raise Conflict(problem("evidence", "evidence_changed"))

    when, entry = request.date or context.today, old
    if request.evidence is not None and request.evidence != old.evidence:
        entry = entry.but(evidence=request.evidence)
        if request.evidence.strip():
            entry = _with_new_evidence(context, entry, when)
    if request.redate and old.done and request.done is not False:
        entry = _active_on(_unticked(entry), when, context.today)
        entry = entry.but(done=True, done_date=when, minimum=old.minimum)
    elif request.done and (not old.done or request.date):
        entry = _active_on(entry, when, context.today)
        first = min(when, old.done_date or when) if old.done else when
        entry = entry.but(done=True, done_date=first, skipped_on=None)
        entry = entry.but(minimum=old.minimum if old.done else slot.task.lowered)
    elif request.done is False and old.done:
        entry = _unticked(entry)
    if request.skipped and entry.done:
        raise Refusal(problem("skipped", "skip_done"))
    if request.skipped is not None:
        entry = entry.but(skipped_on=(old.skipped_on or context.today) if request.skipped else None)
    if request.minimum is not None:
        entry = entry.but(minimum=request.minimum and entry.done)
    if request.minutes_spent is not None:
        entry = entry.but(minutes_spent=request.minutes_spent or None)
    return _store(context, slot.task.id, entry.but(**request.given("tier")))


def _check(context: Context, request: CheckIn, *, known: bool) -> Iterator[Problem]:
    if not known:
        yield problem("taskId", "task_unknown", received=request.task_id)
    if len(request.evidence or "") > MAX_EVIDENCE:
        yield problem("evidence", "too_long", received=len(request.evidence or ""), most=MAX_EVIDENCE)
    earliest = min(context.state.plan.plan_start or context.today, context.today)
    if request.date and not earliest <= request.date <= context.today:
        yield problem("date", "date_range", received=request.date, first=earliest, last=context.today)
    if request.minutes_spent and request.minutes_spent not in MINUTES_SPENT:
        yield problem("minutesSpent", "whole_number", received=request.minutes_spent, allowed=MINUTES_SPENT)


def attach(context: Context, task_id: str, attachment: Attachment) -> State:
    entry = context.state.progress.of(task_id)
    entry = _with_new_evidence(context, entry.but(images=[*entry.images, attachment]), context.today)
    return _store(context, task_id, entry)


def move_attachment(context: Context, task_id: str, file: str, *, to_trash: bool) -> State:
    """Into the trash or back out of it. Neither makes a day active."""
    entry = context.state.progress.of(task_id)
    files = sorted((*entry.images, *entry.trash), key=lambda attachment: attachment.at)
    if file not in (names := [attachment.file for attachment in files]):
        raise Refusal(problem("file", "one_of", received=file, allowed=names))
    moved = files[names.index(file)]
    if to_trash and moved in entry.images:
        images = [attachment for attachment in entry.images if attachment is not moved]
        entry = entry.but(images=images, trash=[*entry.trash, moved.but(tier=entry.tier)])
    elif not to_trash and moved in entry.trash:
        images = [a.but(tier=None) for a in files if a is moved or a in entry.images]
        trash = [attachment for attachment in entry.trash if attachment is not moved]
        entry = entry.but(images=images, trash=trash, tier=entry.tier or moved.tier)
    return _store(context, task_id, entry)


def _with_new_evidence(context: Context, entry: Entry, when: dt.date) -> Entry:
    entry = _active_on(entry, when, context.today)
    return entry.but(evidence_dates=sorted({*entry.evidence_dates, when}), evidence_at=context.now)


def _active_on(entry: Entry, when: dt.date, today: dt.date) -> Entry:
    if when in entry.check_in_dates:
        return entry
    later = sorted({*entry.added_later, when}) if when < today else entry.added_later
    return entry.but(check_in_dates=sorted({*entry.check_in_dates, when}), added_later=later)


def _unticked(entry: Entry) -> Entry:
    """Takes back the completion and nothing else: days with evidence stay active."""
    return entry.but(
        done=False,
        done_date=None,
        minimum=False,
        check_in_dates=[when for when in entry.check_in_dates if when in entry.evidence_dates],
        added_later=[when for when in entry.added_later if when in entry.evidence_dates],
    )


def _store(context: Context, task_id: str, entry: Entry) -> State:
    # No evidence stores no tier, because even a self-report would count towards the score.
    tier = (entry.tier or TIERS[0]) if entry.has_evidence else None
    entry = entry.but(tier=tier, last_date=max(entry.check_in_dates, default=None))
    return context.state.but(progress=context.state.progress.with_entry(task_id, entry))
