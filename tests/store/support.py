"""Ways to handle the files of a desk as a person or another program would."""

import io
import json
import shutil
import zipfile
from pathlib import Path

import pytest
from pydantic_core import to_json

from gw_sidecar.model.problems import Refusal
from gw_sidecar.operations.refusals import failure
from gw_sidecar.operations.safety import RestoreRequest, restore_file
from gw_sidecar.operations.workbench import Caller
from tests.desk import Desk

SAMPLES = Path(__file__).parents[1] / "migration" / "samples"

SAVED_AS = {
    "notepad": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "notepad-unicode": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "big-endian": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "escaped-on-one-line": lambda text: json.dumps(json.loads(text)).encode(),
    "sorted-with-tabs": lambda text: json.dumps(json.loads(text), indent="\t", sort_keys=True).encode(),
    "blank-lines": lambda text: f"\n\n{text}\n \n".encode(),
}


def restarted(desk):
    """Another process on the same folder, at the same time."""
    other = Desk(desk.directory)
    other.now = desk.now
    return other


def sample(name, folder):
    """A copy of a frozen sample, on the evening of 03-07."""
    desk = Desk(shutil.copytree(SAMPLES / name, folder / name))
    desk.go_to(7, hour=22)
    return desk


def load(desk, name):
    return json.loads((desk.directory / f"{name}.json").read_bytes())


def edit(desk, name, change):
    document = load(desk, name)
    change(document)
    (desk.directory / f"{name}.json").write_text(json.dumps(document))


def done(desk):
    return {key for key, entry in desk.get("/export")["data"]["progress"]["tasks"].items() if entry["done"]}


def reasons(desk):
    return [backup["reason"] for backup in desk.get("/storage")["backups"]]


def everything(directory):
    return {str(p.relative_to(directory)): p.read_bytes() for p in directory.rglob("*") if p.is_file()}


def download(desk):
    path = desk.get("/backup").content
    data = path.read_bytes()
    path.unlink()
    return data


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def zipped(entries):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in entries.items():
            archive.writestr(name, data)
    return buffer.getvalue()


def restore(desk, data, **query):
    body = desk.directory.parent / "upload"
    body.write_bytes(data)
    return json.loads(to_json(restore_file.run(desk.workbench, Caller(), RestoreRequest(**query), body)))


def refused_restore(desk, data, **query):
    """The problems as {path: code}, once it is shown that no file changed."""
    desk.get("/storage")
    before = everything(desk.directory)
    with pytest.raises(Refusal) as raised:
        restore(desk, data, **query)
    assert everything(desk.directory) == before
    assert failure(raised.value, "zh").error != failure(raised.value, "en").error
    return {fault.path: fault.code for fault in raised.value.problems}
