"""The documents of one data directory: read through a cache, and changed in transactions."""

import errno
import logging
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from datetime import UTC, datetime, tzinfo
from pathlib import Path

from gw_sidecar.model.base import Document
from gw_sidecar.model.capability import CapabilityModel
from gw_sidecar.model.problems import Unavailable, problem
from gw_sidecar.model.state import DOCUMENTS, State
from gw_sidecar.store import files
from gw_sidecar.store.attachments import Attachments
from gw_sidecar.store.backups import Backups
from gw_sidecar.store.folder import Folder, Overtaken, Stored

from .documents import Reading, decode, encode, file_of

_ATTEMPTS = 5

log = logging.getLogger(__name__)


class Repository:
    """Not for concurrent use within a process. Any number of processes may share the directory."""

    def __init__(
        self,
        directory: Path,
        clock: Callable[[], datetime],
        *,
        zone: tzinfo | None,
        pack_models: Callable[[str], CapabilityModel | None],
    ) -> None:
        self.directory, self._clock, self._zone, self._pack_models = directory, clock, zone, pack_models
        self.backups, self.attachments = Backups(directory), Attachments(directory)
        self._folder = Folder(directory, map(file_of, DOCUMENTS))
        self._empty = State().documents
        self._state = State()
        self._stored: dict[str, Stored] = {}
        self._readings: dict[str, Reading] = {}

    def read(self) -> State:
        """The same object for as long as nothing changes."""
        with _disk_errors():
            if self._folder.is_current():
                return self._state
            with self._folder.locked():
                return self._load()

    def transact(self, change: Callable[[State], State], *, backup: str | None = None) -> State:
        """Apply a change to the newest data, and return when it is on disk."""
        with _disk_errors(), self._folder.locked():
            for _ in range(_ATTEMPTS):
                before = self._load()
                after = change(before)
                changed = {n: new for n, new in after.documents.items() if new is not before.documents.get(n)}
                if not changed:
                    return before
                if backup:
                    contents = {file_of(name): stored.data for name, stored in self._stored.items()}
                    self.backups.take(backup, self._clock(), contents, [file_of(n) for n in before.unusable])
                updated = (
                    self._clock().astimezone(UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")
                )
                stamped = {name: document.but(updated=updated) for name, document in changed.items()}
                encoded = {name: encode(document) for name, document in stamped.items()}
                try:
                    self._folder.commit({file_of(name): data for name, data in encoded.items()})
                except Overtaken:
                    continue
                return self._load({encoded[name]: document for name, document in stamped.items()})
        raise Unavailable(problem("", "data_busy"))

    def add_attachment(self, name: str, data: bytes) -> None:
        with _disk_errors(), self._folder.locked():
            self.attachments.add(name, data)

    def attachment_path(self, name: str) -> Path | None:
        return self.attachments.find(name)

    def _load(self, known: Mapping[bytes, Document] | None = None) -> State:
        on_disk = self._folder.read()
        stored = {name: on_disk[file_of(name)] for name in DOCUMENTS if file_of(name) in on_disk}
        revision = files.digest(repr([(name, file.digest) for name, file in stored.items()]).encode())[:16]
        if revision == self._state.revision:
            return self._state
        self._readings = {
            name: self._readings[name]
            if self._stored.get(name) == file
            else (known or {}).get(file.data) or decode(name, file.data)
            for name, file in stored.items()
        }
        self._stored = stored
        documents = {**self._empty, **self._readings}
        unusable = {
            n: problem(file_of(n), "data_busy") for n, r in documents.items() if not isinstance(r, Document)
        }
        self._state = State(
            {n: d for n, d in documents.items() if isinstance(d, Document)}, unusable, revision
        )
        return self._state


@contextmanager
def _disk_errors() -> Iterator[None]:
    try:
        yield
    except TimeoutError as error:
        raise Unavailable(problem("", "data_busy")) from error
    except OSError as error:
        code = "disk_full" if error.errno in (errno.ENOSPC, errno.EDQUOT) else "disk_failed"
        raise Unavailable(problem("", code, cause=error.strerror or type(error).__name__)) from error
