"""Changing several files as one.

The old files are copied aside, a journal names the new ones, the files are replaced, and the journal is
removed. Removing it is the commit: while it exists, whoever takes the lock puts the old files back.
Undoing is chosen over finishing so that an error, such as a file that stays locked, means "nothing changed".
"""

import json
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from . import files

FOLDER = ".commit"
_JOURNAL = "journal.json"


@contextmanager
def undoable(directory: Path, changes: Mapping[str, bytes | None]) -> Iterator[None]:
    """The block makes `changes`. If it fails, or the process dies in it, none of them stays."""
    folder = directory / FOLDER
    try:
        files.make_folder(folder)
        for index, name in enumerate(changes):
            if (old := files.read_if_present(directory / name)) is not None:
                with files.creating(folder / str(index)) as copy:
                    copy.write(old)
        entries = [(name, (directory / name).exists(), _mark(new)) for name, new in changes.items()]
        files.write(folder / _JOURNAL, json.dumps(entries).encode())
        yield
        files.remove(folder / _JOURNAL)
    except Exception:
        recover(directory)
        raise
    shutil.rmtree(folder, ignore_errors=True)


def recover(directory: Path) -> None:
    """Take back an unfinished commit. It can be interrupted and run again."""
    folder = directory / FOLDER
    if not folder.exists():
        return
    if journal := files.read_if_present(folder / _JOURNAL):
        for index, (name, existed, mark) in enumerate(json.loads(journal)):
            path = directory / name
            # Any other content is the old file, or an edit made by hand since the crash.
            if _mark(files.read_if_present(path)) != mark:
                continue
            if not existed:
                files.remove(path)
            elif (folder / str(index)).exists():
                files.move(folder / str(index), path)
        files.remove(folder / _JOURNAL)
    shutil.rmtree(folder, ignore_errors=True)


def _mark(data: bytes | None) -> str | None:
    return None if data is None else files.digest(data)
