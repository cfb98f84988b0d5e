"""One data directory with its clock and packs: what every operation runs against."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, tzinfo
from pathlib import Path
from typing import TypeVar
from zoneinfo import ZoneInfo

from gw_sidecar.locales import say
from gw_sidecar.model.base import Author, Change, CoachChange, Language
from gw_sidecar.model.capability import CapabilityModel
from gw_sidecar.model.context import Context
from gw_sidecar.model.problems import Conflict, Unavailable, problem
from gw_sidecar.model.profile import CoachNote
from gw_sidecar.model.settings import Settings
from gw_sidecar.model.state import State
from gw_sidecar.packs import PackLibrary

from .repository import Repository

Request = TypeVar("Request", bound=Change)

KEPT_RECEIPTS = 200


@dataclass(frozen=True)
class Caller:
    author: Author = "user"
    language: Language | None = None
    """None stands for the user's setting."""
    call: str = ""
    """The id of the tool call."""
    session: str = ""
    """The conversation that it was made in."""


@dataclass(frozen=True, eq=False, kw_only=True)
class Outcome(Context):
    """The context after a write."""

    before: State
    repeated: bool = False
    """Its request id had been seen, so the rule did not run."""


class Workbench:
    """Not for concurrent use: each process runs one operation at a time."""

    def __init__(
        self,
        directory: Path,
        clock: Callable[[], datetime] = lambda: datetime.now(UTC),
        zone: tzinfo | None = None,
    ) -> None:
        """`zone` applies until the user's is known; None stands for that of this process."""
        self.directory, self.clock, self.zone = directory, clock, zone
        self.packs = PackLibrary(directory / "packs")
        self.repository = Repository(directory, clock, zone=zone, pack_models=self._pack_model)
        self.coach_revision = ""

    def context(self, caller: Caller, state: State | None = None) -> Context:
        state = state or self.repository.read()
        settings = _settings(state)
        language = caller.language or settings.language or "zh"
        return Context(
            state=state,
            now=self.clock(),
            zone=ZoneInfo(settings.time_zone) if settings.time_zone else self.zone,
            language=language,
            say_in=say,
            packs=self.packs,
            author=caller.author,
            call=caller.call,
            session=caller.session,
        )

    def language(self, caller: Caller) -> Language:
        """For a refusal, which must be worded even when nothing can be read."""
        with suppress(Unavailable):
            return caller.language or _settings(self.repository.read()).language or "zh"
        return "zh"

    def change(
        self,
        caller: Caller,
        rule: Callable[[Context, Request], State],
        request: Request,
        *,
        backup: str | None = None,
        subject: str = "",
    ) -> Outcome:
        """Apply a rule to the newest data, once for each request id, and return when it is on disk.

        With a `subject`, the request's line for the user goes into the log of the coach's changes.
        """
        before, repeated = State(), False

        def apply(state: State) -> State:
            nonlocal before, repeated
            before = state
            if repeated := any(request.request_id in d.receipts for d in state.documents.values()):
                return state
            if request.revision is not None and request.revision != state.revision:
                raise Conflict(problem("revision", "stale_revision", received=request.revision))
            context = self.context(caller, state)
            after = rule(context, request)
            if subject and isinstance(request, CoachChange) and request.change and after is not state:
                note = CoachNote(at=context.now.isoformat(), module=subject, text=request.change)
                after = after.but(profile=after.profile.noting(note))
            return _with_receipt(state, after, request.request_id)

        after = self.context(caller, self.repository.transact(apply, backup=backup))
        if caller.author == "coach" and after.state is not before:
            self.coach_revision = after.state.revision
        return Outcome(**vars(after), before=before, repeated=repeated)

    def _pack_model(self, slug: str) -> CapabilityModel | None:
        pack = self.packs.find(slug)
        return pack.capability_model("zh") if pack else None


def _settings(state: State) -> Settings:
    """Damaged settings must not keep the user from the routes that repair them."""
    return Settings() if "settings" in state.unusable else state.settings


def _with_receipt(before: State, after: State, request_id: str | None) -> State:
    """The receipt goes into a document that is written anyway, so the two are saved together."""
    changed = next(
        (name for name, new in after.documents.items() if new is not before.documents.get(name)), None
    )
    if not request_id or changed is None:
        return after
    receipts = [*before.documents[changed].receipts, request_id][-KEPT_RECEIPTS:]
    return after.but(**{changed: after.documents[changed].but(receipts=receipts)})
