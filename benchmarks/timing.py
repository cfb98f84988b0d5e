"""What the measurements share: a client like a browser's, a stopwatch, and the data sizes."""

import gzip
import json
import time
from collections.abc import Callable
from datetime import date, datetime, timedelta
from http.client import HTTPConnection
from pathlib import Path
from statistics import median
from typing import Any
from urllib.parse import urlsplit

from tests.rig import Host

from .make_data import documents, write

SIZES = {90: 10, 900: 100, 9000: 1000}
"""Rounds by tasks."""


def make_data(directory: Path, tasks: int, seed: int) -> Path:
    write(directory, documents(tasks, SIZES[tasks], _today(), seed))
    return directory


def _today() -> date:
    return (datetime.now().astimezone() - timedelta(hours=4)).date()


class Browser:
    """One kept-alive connection that asks for gzip, and unpacks and parses each reply."""

    def __init__(self, host: Host) -> None:
        self._connection = HTTPConnection(urlsplit(host.url).netloc, timeout=120)
        self._headers = {"cookie": host.cookie, "accept-encoding": "gzip", "content-type": "application/json"}

    def fetch(self, path: str, body: object = None) -> bytes:
        sent = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
        self._connection.request("GET" if body is None else "POST", path, sent, self._headers)
        response = self._connection.getresponse()
        data = response.read()
        data = gzip.decompress(data) if response.getheader("content-encoding") == "gzip" else data
        assert response.status == 200, (path, data.decode())
        return data

    def json(self, path: str, body: object = None) -> Any:
        return json.loads(self.fetch(path, body))


def milliseconds(action: Callable[[], object]) -> float:
    start = time.perf_counter()
    action()
    return (time.perf_counter() - start) * 1000


def interleaved(actions: dict[str, Callable[[], object]], repeats: int) -> dict[str, float]:
    """Each action's median. They take turns, so that a busy moment hits them alike; a tenth warms up."""
    turns = [[milliseconds(action) for action in actions.values()] for _ in range(repeats + repeats // 10)]
    return dict(zip(actions, map(median, zip(*turns[repeats // 10 :], strict=True)), strict=True))


def print_table(heading: str, columns: dict[str, dict[str, str]]) -> None:
    print(f"\n| {heading} | {' | '.join(columns)} |")
    print("|---" * (len(columns) + 1) + "|")
    for row in next(iter(columns.values())):
        print(f"| {row} | {' | '.join(column[row] for column in columns.values())} |", flush=True)
