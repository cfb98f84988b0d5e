"""What a rule may look at: the stored data, the time, and who is asking."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date, datetime, tzinfo
from functools import cached_property
from typing import Protocol, Self

from .base import Author, Language
from .capability import CapabilityModel
from .pack import CUSTOM, Pack
from .problems import Refusal, problem
from .schedule import Calendar, Schedule, Slot, schedule_of
from .state import State


class Packs(Protocol):
    def find(self, slug: str) -> Pack | None: ...

    def all(self) -> list[Pack]: ...


@dataclass(frozen=True, eq=False, kw_only=True)
class Context:
    state: State
    now: datetime
    zone: tzinfo | None
    """None stands for the zone of this process."""
    language: Language
    say_in: Callable[..., str]
    """Puts a phrase, given by its code and values, into a language."""
    packs: Packs
    author: Author = "user"
    call: str = ""
    """The id of the tool call being served."""
    session: str = ""
    """The conversation that made it."""

    def on(self, state: State) -> Self:
        """The same request, looking at other data."""
        return self if state is self.state else replace(self, state=state)

    def say(self, code: str, /, **values: object) -> str:
        return self.say_in(self.language, code, **values)

    @cached_property
    def today(self) -> date:
        return self.state.settings.date_at(self.now, self.zone)

    @cached_property
    def schedule(self) -> Schedule:
        return schedule_of(self.state.plan, self.state.settings)

    @property
    def day(self) -> int | None:
        return self.schedule.day(self.today)

    @cached_property
    def pack(self) -> Pack | None:
        """The pack whose model is in force."""
        profile = self.state.profile
        return None if profile.capability_model else self.packs.find(profile.target_role_slug)

    @cached_property
    def model(self) -> CapabilityModel | None:
        return self.pack.capability_model(self.language) if self.pack else self.state.profile.capability_model

    @cached_property
    def capability_names(self) -> dict[str, str]:
        return self.model.names() if self.model else {}

    @cached_property
    def scores(self) -> dict[str, int]:
        """The user's ratings of the items that the model in force has."""
        rating = self.state.profile.self_assessment
        return {k: v for k, v in rating.scores.items() if k in self.capability_names} if rating else {}

    def need_direction(self) -> None:
        slug = self.state.profile.target_role_slug
        if not slug:
            raise Refusal(problem("", "direction_needed"))
        if slug != CUSTOM and self.model is None:
            raise Refusal(problem("", "pack_missing", received=slug))

    def need_model(self) -> CapabilityModel:
        self.need_direction()
        if self.model is None:
            raise Refusal(problem("", "model_needed"))
        return self.model

    def need_calendar(self) -> Calendar:
        if not self.state.plan.phases:
            raise Refusal(problem("", "plan_needed"))
        if self.schedule.calendar is None:
            raise Refusal(problem("planStart", "start_needed"))
        return self.schedule.calendar

    def need_task(self, name: str, path: str = "taskId") -> Slot:
        if slot := self.schedule.find(name):
            return slot
        raise Refusal(problem(path, "task_unknown", received=name))
