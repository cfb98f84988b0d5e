"""Copies of files that were found damaged. They are never removed."""

from pathlib import Path

from . import files

FOLDER = "damaged"


def place_aside(directory: Path, name: str, data: bytes) -> Path:
    """A copy is named after its content, so finding the same damage twice keeps it once."""
    return directory / FOLDER / f"{Path(name).stem}-{files.digest(data)[:8]}{Path(name).suffix}"


def keep_aside(directory: Path, name: str, data: bytes) -> None:
    if not (path := place_aside(directory, name, data)).exists():
        files.write(path, data)
