"""A private copy of the plugin, so that editing the checkout does not disturb a running host."""

import json
import shutil
import subprocess
from pathlib import Path

from scripts.dsh import ROOT


def snapshot(target: Path, *, build_client: bool = False) -> Path:
    """Copies the files that the package ships."""
    target.mkdir(parents=True)
    shipped = ["package.json", *json.loads((ROOT / "package.json").read_bytes())["files"]]
    for source in (path for pattern in shipped if not pattern.startswith("!") for path in ROOT.glob(pattern)):
        copy = target / source.relative_to(ROOT)
        copy.parent.mkdir(exist_ok=True)
        (shutil.copytree if source.is_dir() else shutil.copy2)(source, copy)
    if build_client:
        bundle_into(target)
    return target


def bundle_into(plugin: Path) -> None:
    subprocess.run(["node", ROOT / "scripts" / "build-client.mjs", "--out", plugin], check=True)
