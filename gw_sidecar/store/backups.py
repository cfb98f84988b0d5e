"""The automatic backups: small zips of the documents, thinned as they age.

Attachments are never changed or deleted, so every backup shares the ones in the data directory.
"""

import json
import re
import zipfile
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import lru_cache
from itertools import pairwise
from pathlib import Path

from . import files
from .archive import BROKEN, MANIFEST, write_archive

FOLDER = "backups"

_NAME = re.compile(r"([0-9]{6,})-[0-9]{8}-[0-9]{6}-[a-z-]+\.zip")
_NEWEST_KEPT = 10
_SPACING = ((timedelta(days=14), "%Y-%m-%d"), (timedelta(days=91), "%G-W%V"), (timedelta.max, "%Y-%m"))
"""Up to each age, one backup is kept for each day, week or month."""


@dataclass(frozen=True)
class Backup:
    path: Path
    size: int
    at: datetime
    reason: str
    sizes: Mapping[str, int]
    """Of the files that it holds in good order."""
    damaged: Sequence[str]
    """Files that could not be read when it was taken."""
    fingerprint: str

    @property
    def id(self) -> str:
        return self.path.stem

    def is_intact(self) -> bool:
        """Unpacks all of it and compares the checksums."""
        with suppress(OSError, *BROKEN), zipfile.ZipFile(self.path) as archive:
            return archive.testzip() is None
        return False


class Backups:
    def __init__(self, directory: Path) -> None:
        self.folder = directory / FOLDER

    def newest_first(self) -> Iterator[Backup]:
        """In the order taken, whatever the clock said. One that cannot be opened is passed over."""
        for _, path in sorted(self._numbered(), reverse=True):
            with suppress(OSError, LookupError, TypeError, *BROKEN):
                status = path.stat()
                yield _describe(path, status.st_size, status.st_mtime_ns)

    def take(
        self, reason: str, now: datetime, contents: Mapping[str, bytes], damaged: Collection[str]
    ) -> Backup:
        number = max((number for number, _ in self._numbered()), default=0) + 1
        path = self.folder / f"{number:06}-{now.astimezone(UTC):%Y%m%d-%H%M%S}-{reason}.zip"
        with files.replacing(path) as file:
            notes = {"reason": reason, "fingerprint": fingerprint(contents)}
            write_archive(file, now, contents, damaged=damaged, notes=notes)
        backups = list(self.newest_first())
        for backup in surplus(backups, now):
            # A backup that cannot be removed today is removed after the next one.
            with suppress(OSError):
                backup.path.unlink()
        return backups[0]

    def _numbered(self) -> Iterator[tuple[int, Path]]:
        for path in self.folder.glob("*.zip"):
            if match := _NAME.fullmatch(path.name):
                yield int(match[1]), path


def fingerprint(contents: Mapping[str, bytes]) -> str:
    return files.digest(repr(sorted((name, files.digest(data)) for name, data in contents.items())).encode())


def surplus(newest_first: Sequence[Backup], now: datetime) -> list[Backup]:
    """The backups that can go. The last one before a loss stays for good, and so does a migration's."""
    kept = {backup.path for backup in newest_first[:_NEWEST_KEPT]}
    kept |= {earlier.path for later, earlier in pairwise(newest_first) if _lost_something(earlier, later)}
    kept |= {backup.path for backup in newest_first if backup.reason == "migration"}
    # The oldest of a period stands for it, so the choice is the same every time.
    kept.update({_period(backup.at, now): backup.path for backup in newest_first}.values())
    return [backup for backup in newest_first if backup.path not in kept]


def _lost_something(earlier: Backup, later: Backup) -> bool:
    return any(later.sizes.get(name, 0) < size / 2 for name, size in earlier.sizes.items())


def _period(at: datetime, now: datetime) -> str:
    return next(at.strftime(pattern) for age, pattern in _SPACING if now - at <= age)


@lru_cache(maxsize=512)
def _describe(path: Path, size: int, _modified: int) -> Backup:
    with zipfile.ZipFile(path) as archive:
        manifest = json.loads(archive.read(MANIFEST))
        sizes = {name: archive.getinfo(name).file_size for name in manifest["files"]}
    at = datetime.fromisoformat(manifest["at"])
    return Backup(path, size, at, manifest["reason"], sizes, manifest["damaged"], manifest["fingerprint"])
