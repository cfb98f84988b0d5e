"""Files that are written once and then never changed or deleted."""

import filecmp
import re
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from . import files
from .archive import Archive
from .damaged import keep_aside

FOLDER = "evidence"

_PLAIN_NAME = re.compile(r'(?!\.|(con|prn|aux|nul|com\d|lpt\d)(\.|$))[^\x00-\x1f/\\:*?"<>|]+(?<![. ])', re.I)
_LONGEST_NAME = 230


def is_plain_name(name: str) -> bool:
    """One visible file's name that every system accepts, and that cannot lead out of its folder."""
    return bool(_PLAIN_NAME.fullmatch(name)) and len(name.encode(errors="replace")) <= _LONGEST_NAME


class Attachments:
    def __init__(self, directory: Path) -> None:
        self.folder = directory / FOLDER

    def add(self, name: str, data: bytes) -> None:
        """Needs the lock. Adding the same file again changes nothing."""
        assert is_plain_name(name), name
        present = files.read_if_present(self.folder / name)
        if present is None:
            files.write(self.folder / name, data)
        elif present != data:
            raise FileExistsError(name)

    @contextmanager
    def receiving(self, archive: Archive, names: Sequence[str]) -> Iterator[None]:
        """Adds an archive's attachments for good only if the block succeeds. Needs the lock."""
        staging = self.folder.with_name(".incoming")
        added: list[Path] = []
        try:
            files.make_folder(staging)
            files.make_folder(self.folder)
            for name in names:
                archive.extract(f"{FOLDER}/{name}", staging / name)
            for name in names:
                if not (self.folder / name).exists():
                    added.append(self.folder / name)
                    files.move(staging / name, self.folder / name)
            yield
            added.clear()
            # The same name with other bytes means that the file here has been spoilt.
            for name in names:
                mine, theirs = self.folder / name, staging / name
                if theirs.exists() and not filecmp.cmp(mine, theirs, shallow=False):
                    keep_aside(self.folder.parent, name, mine.read_bytes())
                    files.move(theirs, mine)
        finally:
            for path in added:
                path.unlink(missing_ok=True)
            shutil.rmtree(staging, ignore_errors=True)

    def find(self, name: str) -> Path | None:
        path = self.folder / name
        return path if is_plain_name(name) and path.is_file() and not path.is_symlink() else None

    def all(self) -> list[Path]:
        return [path for path in sorted(self.folder.glob("*")) if self.find(path.name)]
