"""Each stated limit, passed by a little, against a server with 512 MB of address space."""

import io
import json
import time
import zipfile

from tests.desk import phase, plan, task
from tests.store.support import download, unzipped, zipped
from tests.stress.served import prepared, served

MEMORY = 512 * 10**6
MIB = 2**20
JSON = {"content-type": "application/json"}


def _claiming(name, size):
    """A zip is judged by the sizes that it states, before anything is unpacked."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        archive.writestr("profile.json", b"{}")
        archive.writestr(name, b"{}")
        archive.getinfo(name).file_size = size
    return buffer.getvalue()


def _with_phases(backup, *phases):
    entries = unzipped(backup)
    stored = json.loads(entries["plan.json"]) | {"phases": phases}
    return zipped(entries | {"plan.json": json.dumps(stored)})


def _requests(backup):
    """By limit: the route, the body, its headers, and the words that the refusal must have."""
    many = [{"id": f"T{number}"} for number in range(1, 20_002)]
    note = {"taskId": "T1", "evidence": "字" * 50_001}
    return {
        "JSON body, 2 MiB": ("/checkin", b" " * (2 * MIB + 1), JSON, "2 MiB"),
        "JSON body, 2 MiB, chunked": ("/checkin", iter([b" " * MIB] * 3), JSON, "2 MiB"),
        "nesting, 32": ("/checkin", b'{"a":' * 33 + b"1" + b"}" * 33, JSON, "32"),
        "nesting, 32, by a million": ("/checkin", b"[" * 10**6, JSON, "32"),
        "evidence text, 50,000": ("/checkin", note, {}, "50000"),
        "attachment, 25 MiB": ("/evidence?task=T1&name=a.txt", b"a" * (25 * MIB + 1), {}, "25 MiB"),
        "attachment in an archive, 25 MiB": (
            "/restore",
            _claiming("evidence/a.txt", 25 * MIB + 1),
            {},
            "25 MiB",
        ),
        "archive, 2 GiB unpacked": ("/restore", _claiming("evidence/a.txt", 2048 * MIB + 1), {}, "2 GiB"),
        "archive, 2 GiB as sent": ("/restore", None, {"content-length": str(2048 * MIB + 1)}, "2 GiB"),
        "documents in an archive, 128 MiB": (
            "/restore",
            _claiming("plan.json", 128 * MIB + 1),
            {},
            "128 MiB",
        ),
        "tasks, 20,000": ("/plan", plan([{"day": 1}] * 20_001), {}, "20000"),
        "tasks in an archive, 20,000": ("/restore", _with_phases(backup, phase(tasks=many)), {}, "20000"),
        "days, 3,660": ("/plan", plan([task(1)], phase(31, 3661)), {}, "3660"),
        "days in an archive, 3,660": ("/restore", _with_phases(backup, phase(1, 3661)), {}, "3660"),
    }


def past_the_limits(directory):
    """Milliseconds to each refusal, upload included."""
    desk, took = prepared(directory), {}
    before = desk.stored()
    with served(directory, MEMORY) as api:
        for limit, (path, body, headers, named) in _requests(download(desk)).items():
            began = time.perf_counter()
            reply = api.request("POST", path, body, headers)
            took[limit] = round(1000 * (time.perf_counter() - began))
            assert reply.status in (400, 413), (limit, reply.status)
            assert named in reply.json["error"].replace(",", ""), (limit, reply.json["error"])
        assert api.get("/today")["completion"]["total"] == 30
    assert desk.stored() == before
    return took
