"""The user's clock, budget and rest days."""

from datetime import date, datetime, timedelta, tzinfo
from zoneinfo import ZoneInfo

from pydantic import Field, field_validator

from .base import Document, Language, Record

DAILY_MINUTES = range(15, 721)
DAY_STARTS = range(13)
WEEKDAYS = range(1, 8)


def is_time_zone(name: str) -> bool:
    try:
        ZoneInfo(name)
    except (LookupError, ValueError, OSError):
        return False
    return True


class EarlierRest(Record):
    """The rest days that applied before a change, so that a change never rewrites the past."""

    until: date
    days: list[int]


class Settings(Document):
    language: Language | None = None
    time_zone: str | None = None
    day_start: int = 4
    """The hour at which a day begins."""
    earliest_today: date | None = None
    """Today's date when the clock last changed: today never moves back."""
    daily_minutes: int = 60
    rest_days: list[int] = Field(default_factory=list, max_length=6)
    """Monday is 1 and Sunday is 7."""
    earlier_rest: list[EarlierRest] = Field(default_factory=list)
    reminder: str | None = None
    """A time of day such as 20:00."""
    reminded_on: date | None = None
    coach_session: str = ""

    @field_validator("time_zone")
    @classmethod
    def _known(cls, name: str | None) -> str | None:
        if name and not is_time_zone(name):
            raise ValueError("not an IANA time zone")
        return name

    def date_at(self, moment: datetime, zone: tzinfo | None) -> date:
        """The day that a moment counts for."""
        wall_clock = moment.astimezone(zone).replace(tzinfo=None)
        return max((wall_clock - timedelta(hours=self.day_start)).date(), self.earliest_today or date.min)

    def rests_on(self, day: date) -> bool:
        days = next((rest.days for rest in self.earlier_rest if day <= rest.until), self.rest_days)
        return day.isoweekday() in days

    def with_rest_days(self, days: list[int], today: date) -> "Settings":
        if sorted(set(days)) == self.rest_days:
            return self
        earlier = self.earlier_rest
        yesterday = today - timedelta(1)
        if not earlier or earlier[-1].until < yesterday:
            earlier = [*earlier, EarlierRest(until=yesterday, days=self.rest_days)]
        return self.but(rest_days=sorted(set(days)), earlier_rest=earlier)
