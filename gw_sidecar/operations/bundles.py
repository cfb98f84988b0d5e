"""Reading the file that a restore is given: a backup zip, or the JSON of an export."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Literal

from pydantic import ValidationError

from gw_sidecar.model.attachments import MAX_ATTACHMENT_BYTES
from gw_sidecar.model.base import Record
from gw_sidecar.model.node_edition import NODE_DOCUMENTS
from gw_sidecar.model.node_edition.fields import read_date
from gw_sidecar.model.parsing import load_json, load_json_file
from gw_sidecar.model.problems import Problem, Refusal, TooLarge, problem, refuse_any
from gw_sidecar.model.state import DOCUMENTS
from gw_sidecar.packs import MAX_PACK_BYTES
from gw_sidecar.store import attachments
from gw_sidecar.store.archive import MANIFEST, Archive, ArchiveFault, open_archive

from .documents import Damaged, Outdated, Reading, TooNew, decode, file_of, interpret, subject_of
from .safekeeping import PACKS, is_pack_name

MAX_DOCUMENTS_BYTES = 128 * 2**20
"""All documents together, since they are read into memory."""


@dataclass(frozen=True)
class Bundle:
    source: Literal["backup", "export", "node-edition"]
    made_at: str | None
    readings: Mapping[str, Reading]
    left_alone: list[str]
    """Documents that it has no word on. Any other that it lacks was empty."""
    packs: Mapping[str, bytes] = field(default_factory=dict)
    attachments: list[str] = field(default_factory=list)
    archive: Archive | None = None


class _Manifest(Record):
    at: datetime
    files: list[str]
    damaged: list[str]


@contextmanager
def open_bundle(path: Path) -> Iterator[Bundle]:
    """Refuses a file that cannot be restored whole."""
    with path.open("rb") as file:
        is_zip = file.read(2) == b"PK"
    if not is_zip:
        yield _checked(_from_export(path))
        return
    try:
        with open_archive(path) as archive:
            yield _checked(_from_archive(archive))
    except ArchiveFault as fault:
        kind = TooLarge if fault.kind == "too_large" else Refusal
        raise kind(problem(fault.name, f"archive_{fault.kind}")) from fault


def _from_export(path: Path) -> Bundle:
    _within("", path.stat().st_size, MAX_DOCUMENTS_BYTES)
    try:
        export = load_json_file(path.read_bytes())
    except Refusal as refusal:
        raise Refusal(problem("", "restore_unknown"), *refusal.problems) from None
    if not isinstance(export, dict) or not isinstance(data := export.get("data"), dict):
        raise Refusal(problem("", "restore_unknown"))
    refuse_any(problem(f"data.{name}", "restore_lacks") for name in NODE_DOCUMENTS if name not in data)
    readings = {name: interpret(name, data[name]) for name in DOCUMENTS if name in data}
    old = any(isinstance(reading, Outdated) for reading in readings.values())
    made_on = read_date(export.get("exported"))
    # The revisions would undo changes to a plan that is no longer there.
    others = [name for name in DOCUMENTS if name not in readings and name != "revisions"]
    return Bundle("node-edition" if old else "export", str(made_on) if made_on else None, readings, others)


def _from_archive(archive: Archive) -> Bundle:
    names = {file_of(name): name for name in DOCUMENTS}
    present = [file for file in names if file in archive.sizes]
    packs = [file for file in archive.inside(PACKS) if is_pack_name(file.partition("/")[2])]
    attached = archive.inside(attachments.FOLDER)
    _within("", sum(archive.sizes.get(file, 0) for file in (MANIFEST, *present, *packs)), MAX_DOCUMENTS_BYTES)
    for files, most in ((packs, MAX_PACK_BYTES), (attached, MAX_ATTACHMENT_BYTES)):
        for file in files:
            _within(file, archive.sizes[file], most)

    manifest = _manifest(archive)
    if manifest is None and not present:
        raise Refusal(problem("", "restore_unknown"))
    # Without a manifest it is a data folder that was packed by hand.
    listed = manifest.files if manifest else [file_of(name) for name in NODE_DOCUMENTS]
    refuse_any(
        [
            *(problem(file, "restore_lacks") for file in listed if file not in archive.sizes),
            *(problem(file, "restore_too_new") for file in listed if "/" not in file and file not in names),
            *(
                problem(f, "archive_path")
                for f in attached
                if not attachments.is_plain_name(f.partition("/")[2])
            ),
        ]
    )
    return Bundle(
        "backup",
        manifest.at.isoformat() if manifest else None,
        {names[file]: decode(names[file], archive.read(file)) for file in present},
        [names[file] for file in manifest.damaged if file in names] if manifest else ["settings"],
        {file: archive.read(file) for file in packs},
        [file.partition("/")[2] for file in attached],
        archive,
    )


def _manifest(archive: Archive) -> _Manifest | None:
    if MANIFEST not in archive.sizes:
        return None
    try:
        return _Manifest.model_validate(load_json(archive.read(MANIFEST)))
    except (Refusal, ValidationError) as error:
        raise ArchiveFault("broken", MANIFEST) from error


def _checked(bundle: Bundle) -> Bundle:
    refuse_any(_faults(bundle))
    return bundle


def _faults(bundle: Bundle) -> Iterator[Problem]:
    for name, reading in bundle.readings.items():
        if isinstance(reading, Damaged):
            yield problem(file_of(name), "restore_damaged", subject=subject_of(name), cause=reading.cause)
        elif isinstance(reading, TooNew):
            yield problem(file_of(name), "restore_too_new")


def _within(path: str, size: int, most: int) -> None:
    if size > most:
        raise TooLarge(problem(path, "restore_too_large", most=f"{most >> 20} MiB"))
