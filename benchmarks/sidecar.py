"""A sidecar started as the shim starts it, and a client that times every call."""

import json
import os
import re
import signal
import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from http.client import HTTPConnection
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

from scripts.dsh import ROOT

_SECRET = "benchmark"
_MAIN = f"import sys; sys.path.insert(0, {str(ROOT)!r}); from gw_sidecar.http.start import main; main()"


class Sidecar:
    def __init__(self, port: int, pid: int) -> None:
        self.pid = pid
        self.times: dict[str, list[float]] = defaultdict(list)
        """Milliseconds, by route or tool."""
        self.longest_result = 0
        self._connection = HTTPConnection("127.0.0.1", port, timeout=300)

    def get(self, path: str, /, **query: object) -> Any:
        return self._call(f"GET {path}", f"/gw/api{path}?{urlencode(query)}", None)

    def post(self, path: str, /, **body: object) -> Any:
        prefix = "" if path.startswith("/host/") else "/gw/api"
        return self._call(f"POST {path}", prefix + path, json.dumps(body).encode())

    def upload(self, path: str, data: bytes, /, **query: object) -> Any:
        return self._call(f"POST {path}", f"/gw/api{path}?{urlencode(query)}", data)

    def tool(self, name: str, /, session: str = "coach", **arguments: object) -> str:
        label = f"{name} {arguments.get('scope', '')}".strip()
        result = self._call(label, f"/tools/{name}", json.dumps(arguments).encode(), session)
        assert result["ok"], result
        self.longest_result = max(self.longest_result, len(result["text"]))
        return str(result["text"])

    def kill(self) -> None:
        """Without the backup that an orderly exit takes."""
        os.kill(self.pid, signal.SIGKILL)

    def _call(self, label: str, url: str, body: bytes | None, session: str = "") -> Any:
        headers = {"x-gw-secret": _SECRET, "x-gw-session": session, "content-type": "application/json"}
        start = time.perf_counter()
        self._connection.request("GET" if body is None else "POST", url, body, headers)
        response = self._connection.getresponse()
        data = response.read()
        self.times[label].append((time.perf_counter() - start) * 1000)
        assert response.status == 200, (label, data.decode())
        return json.loads(data) if response.headers.get_content_type() == "application/json" else data


@contextmanager
def spawned(directory: Path) -> Iterator[Sidecar]:
    command = [sys.executable, "-I", "-X", "utf8", "-c", _MAIN, "--data-dir", str(directory)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        assert process.stdin
        assert process.stdout
        print(_SECRET, file=process.stdin, flush=True)
        yield Sidecar(json.loads(process.stdout.readline())["port"], process.pid)


def resident_megabytes(pid: int) -> float:
    (size,) = re.findall(r"VmRSS:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())
    return int(size) / 1024
