"""The documents of one data directory: read through a cache, and changed in transactions."""

import errno
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from datetime import UTC, datetime, tzinfo
from pathlib import Path

from gw_sidecar.model.base import Document
from gw_sidecar.model.capability import CapabilityModel
from gw_sidecar.model.node_edition import migrate
from gw_sidecar.model.problems import Problem, Unavailable, problem
from gw_sidecar.model.state import DOCUMENTS, State
from gw_sidecar.store import files
from gw_sidecar.store.attachments import Attachments
from gw_sidecar.store.folder import Folder, Overtaken, Stored

from .documents import Damaged, Encoder, Outdated, Reading, TooNew, decode, file_of, subject_of
from .safekeeping import Safekeeping, Snapshot

_RETRIES = 4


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
        self.safekeeping, self.attachments = Safekeeping(directory, clock, zone), Attachments(directory)
        self.readings: dict[str, Reading] = {}
        """What each file that exists turned out to be, by document name."""
        self._folder = Folder(directory, map(file_of, DOCUMENTS))
        self._encoder = Encoder()
        self._empty = self._state = State()
        self._stored: dict[str, Stored] = {}
        self._settled = False

    def read(self) -> State:
        """The same object for as long as nothing changes."""
        with disk_errors():
            if self._settled and self._folder.is_current() and not self.safekeeping.is_new_day():
                return self._state
        with self.locked() as state:
            return state

    def transact(self, change: Callable[[State], State], *, backup: str | None = None) -> State:
        """Apply a change to the newest data, and return when it is on disk."""
        with self.locked() as state:
            for _ in range(_RETRIES):
                with suppress(Overtaken):
                    return self._apply(change, state, backup)
                state = self._load()
            return self._apply(change, state, backup)

    def add_attachment(self, name: str, data: bytes) -> None:
        with disk_errors(), self._folder.locked():
            self.attachments.add(name, data)

    def attachment_path(self, name: str) -> Path | None:
        return self.attachments.find(name)

    def close(self) -> None:
        """Back up what was done since the daily backup, in case a file is damaged while nothing runs."""
        with suppress(Unavailable), self.locked():
            self.safekeeping.keep_latest(self.snapshot())

    @contextmanager
    def locked(self) -> Iterator[State]:
        """The newest data, which no other process changes during the block."""
        with disk_errors(), self._folder.locked():
            yield self._load()

    def snapshot(self) -> Snapshot:
        damaged = [file_of(name) for name, reading in self.readings.items() if isinstance(reading, Damaged)]
        return Snapshot({file_of(name): file.data for name, file in self._stored.items()}, damaged)

    def save(self, documents: Mapping[str, Document], others: Mapping[str, bytes] = {}) -> State:
        """Write documents as they are, and other files with them, all or nothing. Needs the lock."""
        self.need_known_format()
        encoded = {name: self._encoder.encode(document) for name, document in documents.items()}
        self._settled = False
        self._folder.commit({**{file_of(name): data for name, data in encoded.items()}, **others})
        return self._load({name: (encoded[name], document) for name, document in documents.items()})

    def need_known_format(self) -> None:
        """A later release may have rules across documents, so none is written while one of its is here."""
        if newer := [name for name, reading in self.readings.items() if isinstance(reading, TooNew)]:
            raise Unavailable(*(self._state.unusable[name] for name in newer))

    def migrated(
        self, readings: Mapping[str, Reading], base: State, attachments: Iterable[str] = ()
    ) -> State:
        """`base` with the readings that can be used put in. Nothing is written."""
        current = {name: reading for name, reading in readings.items() if isinstance(reading, Document)}
        old = {name: reading.data for name, reading in readings.items() if isinstance(reading, Outdated)}
        state = State({**base.documents, **current})
        if not old:
            return state
        names = [*attachments, *(path.name for path in self.attachments.all())]
        return migrate(
            old, state, now=self._clock(), zone=self._zone, pack_models=self._pack_models, attachments=names
        )

    def _apply(self, change: Callable[[State], State], before: State, backup: str | None) -> State:
        changed = _changed(before, change(before))
        if not changed:
            return before
        # The change may have read the data again, and so taken in an edit that it did not start from.
        if before is not self._state:
            raise Overtaken
        self.need_known_format()
        if backup:
            self.safekeeping.take(backup, self.snapshot())
        now = self._clock().astimezone(UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")
        return self.save({name: document.but(updated=now) for name, document in changed.items()})

    def _load(self, written: Mapping[str, tuple[bytes, Document]] = {}) -> State:
        self._settled = False
        on_disk = self._folder.read()
        stored = {name: on_disk[file_of(name)] for name in DOCUMENTS if file_of(name) in on_disk}
        revision = files.digest(repr([(name, file.digest) for name, file in stored.items()]).encode())[:16]
        if revision != self._state.revision:
            before = self.snapshot()
            known = {name: (file.data, self.readings[name]) for name, file in self._stored.items()} | dict(
                written
            )
            self.readings = {
                name: known[name][1]
                if name in known and known[name][0] == file.data
                else decode(name, file.data)
                for name, file in stored.items()
            }
            self._stored, self._state = stored, self._compose(revision)
            self.safekeeping.rescue(before, self.snapshot())
        kinds = set(map(type, self.readings.values()))
        # The documents are converted together, so one that cannot be read holds up the others.
        if Outdated in kinds and kinds.isdisjoint((Damaged, TooNew)):
            return self._migrate()
        self.safekeeping.keep_daily(self.snapshot())
        self._settled = True
        return self._state

    def _compose(self, revision: str) -> State:
        readings: dict[str, Reading] = {**self._empty.documents, **self.readings}
        usable = {name: reading for name, reading in readings.items() if isinstance(reading, Document)}
        return State(
            usable, {name: _fault(name, readings[name]) for name in readings if name not in usable}, revision
        )

    def _migrate(self) -> State:
        self.safekeeping.take_once("migration", self.snapshot())
        return self.save(_changed(self._state, self.migrated(self.readings, self._empty)))


def _changed(before: State, after: State) -> dict[str, Document]:
    return {name: new for name, new in after.documents.items() if new is not before.documents.get(name)}


def _fault(name: str, reading: Reading) -> Problem:
    file, subject = file_of(name), subject_of(name)
    match reading:
        case Damaged(cause):
            return problem(file, "document_damaged", subject=subject, cause=cause)
        case TooNew():
            return problem(file, "document_too_new", subject=subject)
    return problem(file, "migration_waits", subject=subject)


@contextmanager
def disk_errors() -> Iterator[None]:
    try:
        yield
    except (TimeoutError, Overtaken) as error:
        raise Unavailable(problem("", "data_busy")) from error
    except OSError as error:
        code = "disk_full" if error.errno in (errno.ENOSPC, errno.EDQUOT) else "disk_failed"
        raise Unavailable(problem("", code, cause=error.strerror or type(error).__name__)) from error
