"""The zip that backups and exports are."""

import json
import zipfile
from collections.abc import Collection, Mapping
from datetime import datetime
from pathlib import Path
from typing import IO

MANIFEST = "manifest.json"
DAMAGED = "damaged"


def write_archive(
    file: IO[bytes],
    now: datetime,
    contents: Mapping[str, bytes],
    *,
    damaged: Collection[str] = (),
    attachments: Mapping[str, Path] | None = None,
    notes: Mapping[str, str] | None = None,
) -> None:
    """The manifest lists the files, so that one that goes missing is noticed. Damaged ones are set apart."""
    attachments = attachments or {}
    sound = [name for name in (*contents, *attachments) if name not in damaged]
    manifest = {"at": now.isoformat(), **(notes or {}), "files": sound, "damaged": sorted(damaged)}
    with zipfile.ZipFile(
        file, "w", zipfile.ZIP_DEFLATED, compresslevel=1, strict_timestamps=False
    ) as archive:
        archive.writestr(MANIFEST, json.dumps(manifest, ensure_ascii=False, indent=2))
        for name, data in contents.items():
            archive.writestr(f"{DAMAGED}/{name}" if name in damaged else name, data)
        for name, path in attachments.items():
            # Pictures and office files are compressed already.
            archive.write(path, name, zipfile.ZIP_STORED)
