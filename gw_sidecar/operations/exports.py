"""The data in other programs' formats: JSON, a calendar and a spreadsheet."""

import csv
import datetime as dt
import io
from collections.abc import Iterator

from gw_sidecar.model.base import Value
from gw_sidecar.model.checkpoints import checkpoints, paper_title, settled
from gw_sidecar.model.context import Context
from gw_sidecar.model.evidence import known_tasks
from gw_sidecar.model.plan import Plan
from gw_sidecar.model.profile import Profile
from gw_sidecar.model.progress import Progress
from gw_sidecar.model.rounds import Assessments
from gw_sidecar.model.schedule import ONE_DAY

from .operation import File, Reply, query

_FORMULA_STARTS = tuple("=+-@＝＋－＠")
_LONGEST_CELL = 32_000
"""Excel holds 32,767 UTF-16 units in a cell, and spills the rest into the rows below."""


class CoreDocuments(Value):
    profile: Profile
    plan: Plan
    progress: Progress
    assessments: Assessments


class Export(Reply):
    exported: dt.date
    data: CoreDocuments


@query("/export")
def export(context: Context) -> Export:
    """The four main documents as JSON. `/backup` has everything, files included."""
    documents = {name: getattr(context.state, name) for name in CoreDocuments.model_fields}
    return Export(exported=context.today, data=CoreDocuments(**documents))


@query("/calendar.ics")
def calendar_file(context: Context) -> File:
    """Open tasks and reviews as all-day events. With a reminder set, each day's first has an alarm."""
    from icalendar import Alarm, Calendar, Event

    state, title = context.state, context.say("product_name")
    calendar = Calendar()
    calendar.add("prodid", "-//dsh-growth-workbench//EN")
    calendar.add("version", "2.0")
    calendar.add("x-wr-calname", title)
    alarmed: set[dt.date] = set()
    for key, when, summary, description in _events(context):
        event = Event()
        event.add("uid", f"{key}@dsh-growth-workbench")
        event.add("dtstamp", context.now)
        event.add("sequence", len(state.revisions.revisions))
        event.add("dtstart", when)
        event.add("dtend", when + ONE_DAY)
        event.add("summary", summary)
        event.add("description", description)
        event.add("transp", "TRANSPARENT")
        if state.settings.reminder and when not in alarmed:
            alarmed.add(when)
            hours, minutes = map(int, state.settings.reminder.split(":"))
            alarm = Alarm()
            alarm.add("action", "DISPLAY")
            alarm.add("description", summary)
            alarm.add("trigger", dt.timedelta(hours < state.settings.day_start, hours=hours, minutes=minutes))
            event.add_component(alarm)
        calendar.add_component(event)
    return File(calendar.to_ical(), "text/calendar; charset=utf-8", "calendar.ics")


def _events(context: Context) -> Iterator[tuple[str, dt.date, str, str]]:
    state, calendar = context.state, context.schedule.calendar
    for task, _, _, due in context.schedule.slots.values():
        if due and state.progress.of(task.id).is_open:
            texts = {"minutes": task.load, "criteria": task.done_criteria, "minimum": task.minimum_version}
            yield task.id, due, task.action, context.say("calendar_task", **texts)
    taken = settled(state)
    for checkpoint in checkpoints(state.plan):
        if calendar and checkpoint.paper not in taken:
            title = paper_title(context, checkpoint.paper)
            key = f"{state.plan.id}-{checkpoint.paper}"
            yield key, calendar.due_date(checkpoint.last), title, context.say("calendar_review")


@query("/checkins.csv")
def checkins_file(context: Context) -> File:
    """A row for each task and date on which it was worked on. It opens in Excel, and text stays text."""
    say, known = context.say, known_tasks(context, context.state.progress.tasks)
    yes, rows = {True: say("yes"), False: say("no")}, []
    for key, entry in context.state.progress.tasks.items():
        for when in entry.check_in_dates:
            finished = when == entry.done_date
            rows.append([
                when.isoformat(), key, known[key].task.action, known[key].capability_name, yes[finished],
                yes[finished and entry.minimum], str((finished and entry.minutes_spent) or ""),
                yes[when in entry.added_later], say(entry.tier) if entry.tier else "", entry.evidence,
                "\n".join(attachment.name or attachment.file for attachment in entry.images),
            ])  # fmt: skip
    text = io.StringIO()
    rows.sort(key=lambda row: row[0])
    csv.writer(text).writerows(
        [say("csv_header").split("|"), *([_cell(value) for value in row] for row in rows)]
    )
    return File(text.getvalue().encode("utf-8-sig"), "text/csv; charset=utf-8", "checkins.csv")


def _cell(text: str) -> str:
    if len(units := text.encode("utf-16-le")) > 2 * _LONGEST_CELL:
        text = f"{units[: 2 * _LONGEST_CELL].decode('utf-16-le', 'ignore')}…"
    return f"'{text}" if text.startswith(("\t", "\r")) or text.lstrip().startswith(_FORMULA_STARTS) else text
