"""Finds out why the workbench does not run. It needs only the standard library and changes nothing."""

import importlib
import json
import os
import platform
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Literal, NamedTuple

from gw_sidecar import __version__

from .words import Language, say_plainly

DEPENDENCIES = (
    "aiohttp",
    "charset_normalizer",
    "filelock",
    "fsrs",
    "icalendar",
    "jinja2",
    "markdown_it",
    "pillow",
    "pydantic",
    "tzdata",
)
_MODULES = {"pillow": "PIL.Image"}
_LOW_SPACE = 100 * 2**20
_MARKS = {"ok": "✓", "note": "!", "fault": "✗"}


class Finding(NamedTuple):
    level: Literal["ok", "note", "fault"]
    code: str
    values: dict[str, object]


def diagnose(directory: Path, language: Language, *, as_json: bool) -> int:
    """Prints the findings, which quote none of the user's text, and returns the exit status."""
    findings = [*_installation(), *_folder(directory)]
    lines = [
        {"level": f.level, "code": f.code, "message": say_plainly(language, f.code, **f.values)}
        for f in findings
    ]
    healthy = all(finding.level != "fault" for finding in findings)
    if as_json:
        print(json.dumps({"ok": healthy, "findings": lines}, ensure_ascii=False))
    else:
        print(*(f"{_MARKS[line['level']]} {line['message']}" for line in lines), sep="\n")
    return 0 if healthy else 1


def _installation() -> Iterator[Finding]:
    system = {"version": __version__, "python": platform.python_version(), "system": platform.platform()}
    yield Finding("ok", "doctor_python", {**system, "path": sys.executable})
    broken = False
    for name in DEPENDENCIES:
        try:
            # pydantic loads its compiled core only when it is first used.
            getattr(importlib.import_module(_MODULES.get(name, name)), "BaseModel", None)
        except Exception as error:
            broken = True
            yield Finding(
                "fault", "doctor_dependency", {"name": name, "cause": f"{type(error).__name__}: {error}"}
            )
    if not broken:
        yield Finding("ok", "doctor_dependencies", {})


def _folder(directory: Path) -> Iterator[Finding]:
    place: dict[str, object] = {"path": directory.absolute()}
    if not directory.exists():
        yield Finding("note", "doctor_no_folder", place)
        return
    if not directory.is_dir() or not os.access(directory, os.R_OK | os.W_OK | os.X_OK):
        yield Finding("fault", "doctor_no_access", place)
        return
    free = shutil.disk_usage(directory).free
    yield Finding("ok", "doctor_folder", place)
    if free < _LOW_SPACE:
        yield Finding("fault", "doctor_low_space", {"free": free >> 20})
    yield from map(_document, sorted(directory.glob("[!.]*.json")))
    backups = sorted(directory.glob("backups/[!.]*.zip"))
    if backups:
        yield Finding("ok", "doctor_backups", {"count": len(backups), "newest": backups[-1].stem})
    else:
        yield Finding("note", "doctor_no_backups", {})
    if (log := directory / "logs" / "sidecar.log").exists():
        yield Finding("ok", "doctor_log", {"path": log.absolute()})


def _document(path: Path) -> Finding:
    file: dict[str, object] = {"file": path.name, "document": path.stem}
    try:
        data = json.loads(path.read_bytes())
    except (OSError, ValueError, RecursionError) as error:
        return Finding("fault", "doctor_damaged", file | {"cause": error})
    if not isinstance(data, dict):
        return Finding("fault", "doctor_damaged", file | {"cause": type(data).__name__})
    try:
        from gw_sidecar.model.state import DOCUMENTS
        from gw_sidecar.operations.documents import Damaged, Outdated, TooNew, interpret

        reading = interpret(path.stem, data) if path.stem in DOCUMENTS else None
    except Exception:
        # The dependencies are broken, which has been reported. Being JSON is all that can be checked.
        return Finding("ok", "doctor_document", file)
    match reading:
        case Damaged(cause):
            return Finding("fault", "doctor_damaged", file | {"cause": cause.values.get("place", cause.code)})
        case TooNew():
            return Finding("fault", "doctor_too_new", file)
        case Outdated():
            return Finding("note", "doctor_outdated", file)
    return Finding("ok", "doctor_document", file)
