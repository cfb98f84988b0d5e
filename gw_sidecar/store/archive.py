"""The zip that backups and exports are, and reading one that may have been unpacked and packed again."""

import json
import lzma
import shutil
import stat
import zipfile
import zlib
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path, PurePosixPath
from typing import IO, Literal

from . import files
from .damaged import FOLDER as DAMAGED

MANIFEST = "manifest.json"
MAX_UNPACKED_BYTES = 2 * 2**30

BROKEN = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, NotImplementedError, ValueError)


class ArchiveFault(Exception):
    def __init__(self, kind: Literal["broken", "encrypted", "path", "too_large"], name: str = "") -> None:
        super().__init__(kind, name)
        self.kind, self.name = kind, name


def write_archive(
    file: IO[bytes],
    now: datetime,
    contents: Mapping[str, bytes],
    *,
    damaged: Collection[str] = (),
    attachments: Mapping[str, Path] = {},
    notes: Mapping[str, str] = {},
) -> None:
    """The manifest lists the files, so that one that goes missing is noticed. Damaged ones are set apart."""
    sound = [name for name in (*contents, *attachments) if name not in damaged]
    manifest = {"at": now.isoformat(), **notes, "files": sound, "damaged": sorted(damaged)}
    with zipfile.ZipFile(
        file, "w", zipfile.ZIP_DEFLATED, compresslevel=1, strict_timestamps=False
    ) as archive:
        archive.writestr(MANIFEST, json.dumps(manifest, ensure_ascii=False, indent=2))
        for name, data in contents.items():
            archive.writestr(f"{DAMAGED}/{name}" if name in damaged else name, data)
        for name, path in attachments.items():
            # Pictures and office files are compressed already.
            archive.write(path, name, zipfile.ZIP_STORED)


class Archive:
    """Paths and sizes are checked before anything is unpacked. zipfile never yields more than a stated size."""

    def __init__(self, opened: zipfile.ZipFile) -> None:
        self._zip = opened
        if sum(entry.file_size for entry in opened.infolist()) > MAX_UNPACKED_BYTES:
            raise ArchiveFault("too_large")
        entries: dict[PurePosixPath, zipfile.ZipInfo] = {}
        for entry in opened.infolist():
            # Windows PowerShell writes backslashes.
            name = entry.filename.replace("\\", "/")
            path = PurePosixPath(name)
            escapes = path.is_absolute() or ".." in path.parts or name[1:2] == ":"
            if escapes or path in entries or stat.S_ISLNK(entry.external_attr >> 16):
                raise ArchiveFault("path", entry.filename)
            if entry.flag_bits & 1:
                raise ArchiveFault("encrypted")
            if path.parts and not name.endswith("/") and not _is_litter(path):
                entries[path] = entry
        # Packing a folder puts everything under that folder's name.
        while len({path.parts[0] for path in entries}) == 1 and all(len(path.parts) > 1 for path in entries):
            entries = {PurePosixPath(*path.parts[1:]): entry for path, entry in entries.items()}
        self._entries = {str(path): entry for path, entry in entries.items()}
        self.sizes = {name: entry.file_size for name, entry in self._entries.items()}

    def inside(self, folder: str) -> list[str]:
        return [name for name in self.sizes if name.startswith(f"{folder}/")]

    def read(self, name: str) -> bytes:
        with self._open(name) as source:
            return source.read(self.sizes[name])

    def extract(self, name: str, target: Path) -> None:
        with self._open(name) as source, files.creating(target) as file:
            shutil.copyfileobj(source, file)

    @contextmanager
    def _open(self, name: str) -> Iterator[IO[bytes]]:
        try:
            with self._zip.open(self._entries[name]) as source:
                yield source
        except BROKEN as error:
            raise ArchiveFault("broken", name) from error


@contextmanager
def open_archive(path: Path) -> Iterator[Archive]:
    try:
        opened = zipfile.ZipFile(path)
    except BROKEN as error:
        raise ArchiveFault("broken") from error
    with opened:
        yield Archive(opened)


def _is_litter(path: PurePosixPath) -> bool:
    """What file managers add by themselves."""
    return any(
        part.startswith(".") or part in ("__MACOSX", "Thumbs.db", "desktop.ini") for part in path.parts
    )
