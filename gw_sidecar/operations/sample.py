"""A person on day 45, to look around in. The data lives in a temporary folder, apart from the user's."""

from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory

from gw_sidecar.model.base import Change
from gw_sidecar.model.context import Context
from gw_sidecar.model.sample_story import tell_story
from gw_sidecar.model.state import State

from .workbench import Caller, Workbench


class Sample:
    """Made at first use, and afresh on another day or in another language."""

    def __init__(self, real: Workbench) -> None:
        self._real = real
        self._folder: TemporaryDirectory[str] | None = None
        self._made: dict[object, Workbench] = {}

    def open(self, caller: Caller) -> Workbench:
        real = self._real.context(caller)
        # The sample starts its days at the default hour, whatever the user's setting.
        key = (real.on(State()).today, real.language, real.zone)
        if key not in self._made:
            self._folder = self._folder or TemporaryDirectory(prefix="gw-sample-", ignore_cleanup_errors=True)
            workbench = Workbench(Path(self._folder.name, str(len(self._made))), self._real.clock, real.zone)
            workbench.change(
                Caller(language=real.language), lambda context, _: _told(workbench, context), Change()
            )
            self._made[key] = workbench
        return self._made[key]

    def close(self) -> None:
        if self._folder:
            self._folder.cleanup()


def _told(workbench: Workbench, context: Context) -> State:
    pictures = {file.name: file.read_bytes() for file in (files("gw_sidecar.locales") / "pictures").iterdir()}
    state = tell_story(context, {name: len(data) for name, data in pictures.items()})
    for attachment in (a for entry in state.progress.tasks.values() for a in entry.images):
        workbench.repository.add_attachment(attachment.file, pictures[attachment.file])
    return state
