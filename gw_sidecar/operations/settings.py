"""The clock, the rhythm and the reminder; and starting over."""

from pathlib import Path

from gw_sidecar import __version__
from gw_sidecar.model.base import Language
from gw_sidecar.model.cycles import Reset, reset
from gw_sidecar.model.preferences import SettingsChange, change_settings

from .operation import Reply, command, service
from .planning import Revised
from .revision_views import revision_made
from .workbench import Caller, Outcome, Workbench


class SettingsView(Reply):
    version: str
    language: Language | None
    time_zone: str | None
    """Null until the browser's has been stored."""
    day_start: int
    daily_minutes: int
    rest_days: list[int]
    reminder: str | None
    coach_session: str
    coach_revision: str
    """The revision that the coach's latest write made; empty if there was none since the sidecar started."""
    workspace: Path
    """The working directory of the coach's conversation."""


class WasReset(Reply):
    reset: str


@service("GET", "/settings")
def read_settings(workbench: Workbench, caller: Caller) -> SettingsView:
    """The user's settings."""
    settings, workspace = workbench.context(caller).state.settings, workbench.directory / "workspace"
    workspace.mkdir(parents=True, exist_ok=True)
    shown = settings.model_dump(by_alias=False, include=set(SettingsView.model_fields))
    return SettingsView(
        **shown, version=__version__, workspace=workspace, coach_revision=workbench.coach_revision
    )


@command("/settings", change_settings)
def save_settings(outcome: Outcome, request: SettingsChange) -> Revised:
    """Change any setting. After new rest days or a smaller budget, open tasks reflow."""
    return Revised(change=revision_made(outcome) if outcome.state.plan is not outcome.before.plan else None)


@command("/reset", reset, backup="reset")
def was_reset(outcome: Outcome, request: Reset) -> WasReset:
    """Empty one document, after a backup. Task ids are never issued again, and files stay."""
    return WasReset(reset=request.kind)
