"""Single steps on disk. Each has reached the device when it returns."""

import errno
import hashlib
import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

if sys.platform == "darwin":
    import fcntl

_PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4)
"""Seconds between attempts to rename. Virus scanners and sync clients hold a file open for a moment."""


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:32]


def read_if_present(path: Path) -> bytes | None:
    try:
        return path.read_bytes()
    except FileNotFoundError:
        return None


@contextmanager
def creating(path: Path) -> Iterator[BinaryIO]:
    """A file that is flushed after the block, or removed if that fails."""
    try:
        with path.open("wb") as file:
            yield file
            file.flush()
            _flush(file.fileno())
    except Exception:
        path.unlink(missing_ok=True)
        raise


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` after the block: readers see the old one or all of the new."""
    make_folder(path.parent)
    draft = draft_of(path)
    with creating(draft) as file:
        yield file
    try:
        move(draft, path)
    except OSError:
        draft.unlink(missing_ok=True)
        raise


def write(path: Path, data: bytes) -> None:
    with replacing(path) as file:
        file.write(data)


def draft_of(path: Path) -> Path:
    """Writers hold the lock, so one name will do, and drafts left by a crash cannot pile up."""
    return path.with_name(f".{path.name}.tmp")


def move(source: Path, target: Path) -> None:
    for pause in (*_PAUSES, None):
        try:
            source.replace(target)
            break
        except OSError:
            if pause is None:
                raise
            time.sleep(pause)
    _flush_folder(target.parent)


def remove(path: Path) -> None:
    path.unlink(missing_ok=True)
    _flush_folder(path.parent)


def make_folder(path: Path) -> None:
    if not path.is_dir():
        path.mkdir(mode=0o700, parents=True, exist_ok=True)
        _flush_folder(path.parent)


def _flush(descriptor: int) -> None:
    if sys.platform == "darwin":
        # There, fsync leaves the data in the drive's cache. Network volumes have only fsync.
        try:
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
        except OSError:
            os.fsync(descriptor)
    else:
        os.fsync(descriptor)


def _flush_folder(path: Path) -> None:
    """A new name lasts only once its folder is flushed. Windows cannot open a folder."""
    if sys.platform != "win32":
        descriptor = os.open(path, os.O_RDONLY)
        try:
            _flush(descriptor)
        except OSError as error:
            # Nor can some shared and network volumes flush one.
            if error.errno not in (errno.EINVAL, errno.ENOTSUP):
                raise
        finally:
            os.close(descriptor)
