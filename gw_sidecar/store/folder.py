"""A directory of files that several processes, and people with editors, read and change."""

import os
import time
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock

from . import files, journal

LOCK_SECONDS = 20

Stamp = tuple[int, int, int, int] | None
"""What tells one version of a file from the next without reading it. None for no file."""


class Stored(NamedTuple):
    data: bytes
    digest: str


class Overtaken(Exception):
    """Someone who does not take the lock changed a file after it was read. Nothing was written."""


class Folder:
    """Keeps the watched files in memory. All but `is_current` needs the lock."""

    def __init__(self, directory: Path, watched: Iterable[str]) -> None:
        self.directory = directory
        self._paths = {name: str(directory / name) for name in watched}
        self._stamps: dict[str, Stamp] = {}
        self._stored: dict[str, Stored] = {}
        self._lock = FileLock(directory / ".lock", timeout=LOCK_SECONDS)

    @contextmanager
    def locked(self) -> Iterator[None]:
        """May be nested. Raises `TimeoutError` if another process does not let go."""
        files.make_folder(self.directory)
        with self._lock.acquire(poll_interval=0.001):
            journal.recover(self.directory)
            yield

    def is_current(self) -> bool:
        """Whether the disk still holds what was last read or committed."""
        return self._stamps == {name: _stamp(path) for name, path in self._paths.items()}

    def read(self) -> dict[str, Stored]:
        """The watched files that exist."""
        for name, path in self._paths.items():
            stamp = _stamp(path)
            if name not in self._stamps or stamp != self._stamps[name]:
                self._remember(name, files.read_if_present(Path(path)), stamp)
        return dict(self._stored)

    def commit(self, changes: Mapping[str, bytes | None]) -> None:
        """Write every file, or remove it for None, or else change none of them."""
        contents = {name: data for name, data in changes.items() if data is not None}
        try:
            drafts = {name: self._draft(name, data) for name, data in contents.items()}
            with journal.undoable(self.directory, changes) if len(changes) > 1 else nullcontext():
                if not self.is_current():
                    raise Overtaken
                for name in changes:
                    if name in drafts:
                        files.move(files.draft_of(self.directory / name), self.directory / name)
                    else:
                        files.remove(self.directory / name)
        except Exception:
            for name in contents:
                files.draft_of(self.directory / name).unlink(missing_ok=True)
            raise
        for name in changes.keys() & self._paths.keys():
            stamp = _stamp(self._paths[name])
            # Any other time means that an editor was quicker still, and the file must be read again.
            if (stamp and stamp[0]) == drafts.get(name):
                self._remember(name, changes[name], stamp)

    def _draft(self, name: str, data: bytes) -> int:
        """Returns the time that the file will carry."""
        draft = files.draft_of(self.directory / name)
        files.make_folder(draft.parent)
        with files.creating(draft) as file:
            file.write(data)
        # The kernel's clock ticks in milliseconds and inodes are reused, so two quick commits could look alike.
        now = time.time_ns()
        os.utime(draft, ns=(now, now))
        return draft.stat().st_mtime_ns

    def _remember(self, name: str, data: bytes | None, stamp: Stamp) -> None:
        self._stamps[name] = stamp
        if data is None:
            self._stored.pop(name, None)
        else:
            self._stored[name] = Stored(data, files.digest(data))


def _stamp(path: str) -> Stamp:
    try:
        status = os.stat(path)  # noqa: PTH116 - this runs for every document on every request
    except FileNotFoundError:
        return None
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino
