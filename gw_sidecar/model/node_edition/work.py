"""Ticks, notes and attachments."""

from datetime import date

from ..progress import TIERS, Attachment, Entry, Progress
from .fields import Old, Timeline, read_date


def migrate_progress(old: Old, timeline: Timeline) -> Progress:
    entries = {task_id: _entry(Old(raw), timeline) for task_id, raw in old.mapping("tasks").items()}
    return old.build(Progress, tasks=entries)


def _entry(old: Old, timeline: Timeline) -> Entry:
    # Plan days follow from the dates, and the stored ones may cover only some of them.
    old.drop("checkInDays")
    saves = set(filter(None, [*old.each("checkInDates", read_date), old.date("lastDate")]))
    last_save = max(saves, default=None)
    files = old.each("images", lambda raw: _attachment(Old(raw), last_save, timeline))
    entry = old.build(Entry, images=files)

    dates = sorted(saves | {file.at.astimezone(timeline.zone).date() for file in files})
    done_date = (last_save or max(dates, default=None)) if entry.done else None
    moments = [file.at for file in files]
    if entry.evidence.strip() and last_save:
        moments.append(timeline.moment(last_save))
    return entry.but(
        done_date=done_date,
        tier=(entry.tier or TIERS[0]) if entry.has_evidence else None,
        evidence_at=max(moments, default=None),
        check_in_dates=dates,
        # What each save was is not known, so un-ticking may take back only a day that held nothing else.
        evidence_dates=[when for when in dates if entry.has_evidence or when != done_date],
        last_date=max(dates, default=None),
    )


def _attachment(old: Old, last_save: date | None, timeline: Timeline) -> Attachment | None:
    if not read_date(str(old.data.get("at"))[:10]):
        old.shelve("at")
    at = timeline.moment(last_save or timeline.today)
    return old.attempt(Attachment, {"mime": "application/octet-stream", "bytes": 0, "at": at})
