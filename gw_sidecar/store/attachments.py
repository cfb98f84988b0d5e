"""Files that are written once and then never changed or deleted."""

import re
from pathlib import Path

from . import files

FOLDER = "evidence"

_PLAIN_NAME = re.compile(r'(?!\.|(con|prn|aux|nul|com\d|lpt\d)(\.|$))[^\x00-\x1f/\\:*?"<>|]+(?<![. ])', re.I)
_LONGEST_NAME = 240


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

    def find(self, name: str) -> Path | None:
        path = self.folder / name
        return path if is_plain_name(name) and path.is_file() and not path.is_symlink() else None

    def all(self) -> list[Path]:
        return [path for path in sorted(self.folder.glob("*")) if self.find(path.name)]
