"""Changing the settings, and what that does to the plan."""

import re
from collections.abc import Iterator

from .base import Change, Language, Line
from .context import Context
from .problems import Problem, problem, refuse_any
from .reflow import follow_rhythm
from .settings import DAILY_MINUTES, DAY_STARTS, WEEKDAYS, Settings, is_time_zone
from .state import State

_TIME_OF_DAY = re.compile("([01][0-9]|2[0-3]):[0-5][0-9]")


class SettingsChange(Change):
    language: Language | None = None
    time_zone: Line | None = None
    """An IANA name such as Asia/Shanghai."""
    day_start: int | None = None
    """The hour at which a day begins, 0 to 12."""
    daily_minutes: int | None = None
    """15 to 720."""
    rest_days: list[int] | None = None
    """Monday is 1 and Sunday is 7."""
    reminder: Line | None = None
    """A time such as 20:00; empty for none."""
    coach_session: Line | None = None
    """The id of the conversation that the page's buttons write to."""


def change_settings(context: Context, request: SettingsChange) -> State:
    refuse_any(_check(request))
    state, old = context.state, context.state.settings
    new = old.but(**request.given("language", "time_zone", "day_start", "daily_minutes", "coach_session"))
    if request.reminder is not None:
        new = new.but(reminder=request.reminder or None)
    if request.rest_days is not None:
        new = new.with_rest_days(request.rest_days, context.today)
    # Before anything is dated, the browser's zone simply corrects the host's.
    dated = state.plan.phases or state.progress.tasks or state.assessments.history
    if dated and (new.time_zone, new.day_start) != (old.time_zone, old.day_start):
        new = new.but(earliest_today=context.today)
    return with_settings(context, new)


def with_settings(context: Context, new: Settings) -> State:
    old, after = context.state.settings, context.on(context.state.but(settings=new))
    tighter = new.rest_days != old.rest_days or new.daily_minutes < old.daily_minutes
    return follow_rhythm(after) if tighter else after.state


def note_reminder(context: Context, _: Change) -> State:
    if not reminder_due(context):
        return context.state
    return context.state.but(settings=context.state.settings.but(reminded_on=context.today))


def reminder_due(context: Context) -> bool:
    """The time has come and today's reminder has not been shown."""
    settings = context.state.settings
    if settings.reminder is None or settings.reminded_on == context.today:
        return False
    # A time before the day's start belongs to the end of the day.
    begins = f"{settings.day_start:02}:00"
    now = context.now.astimezone(context.zone).strftime("%H:%M")
    return (now < begins, now) >= (settings.reminder < begins, settings.reminder)


def _check(request: SettingsChange) -> Iterator[Problem]:
    if request.time_zone is not None and not is_time_zone(request.time_zone):
        yield problem("timeZone", "time_zone", received=request.time_zone)
    numbers = [
        ("dayStart", request.day_start, DAY_STARTS),
        ("dailyMinutes", request.daily_minutes, DAILY_MINUTES),
    ]
    numbers += [("restDays", day, WEEKDAYS) for day in set(request.rest_days or ())]
    for path, number, allowed in numbers:
        if number is not None and number not in allowed:
            yield problem(path, "whole_number", received=number, allowed=allowed)
    if set(request.rest_days or ()) >= set(WEEKDAYS):
        yield problem("restDays", "no_working_day")
    if request.reminder and not _TIME_OF_DAY.fullmatch(request.reminder):
        yield problem("reminder", "time_of_day", received=request.reminder)
