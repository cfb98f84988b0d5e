"""What starts a process: the sidecar, each gw command, and the host with and without the plugin."""

import subprocess
import sys
from collections.abc import Callable
from functools import partial
from itertools import count
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from scripts.dsh import ROOT
from tests.rig import Host
from tests.stress.served import served

from .sidecar import resident_megabytes, spawned
from .timing import interleaved, make_data, milliseconds

REPEATS = 10


def measure(tasks: int, seed: int) -> dict[str, str]:
    with TemporaryDirectory() as folder:
        data, notes = make_data(Path(folder, "data"), tasks, seed), count()

        def gw(*arguments: object) -> None:
            command = [sys.executable, "-m", "gw_sidecar", "--data-dir", data, *map(str, arguments)]
            subprocess.run(command, cwd=ROOT, check=True, capture_output=True)

        def repair() -> None:
            (data / "profile.json").write_text("{")
            gw("repair", "profile")

        def spawn() -> None:
            with spawned(data) as api:
                api.get("/today")
                api.kill()

        def serve() -> None:
            with served(data) as api:
                api.get("/today")

        gw("backup", Path(folder, "first.zip"))
        actions: dict[str, Callable[[], object]] = {
            "Sidecar, from spawn to the first `/today`": spawn,
            "`gw today`": partial(gw, "today"),
            "`gw checkin`": lambda: gw("checkin", "T1", "-m", f"第 {next(notes)} 稿"),
            "`gw backup`": lambda: gw("backup", Path(folder, f"{next(notes)}.zip")),
            "`gw restore`": partial(gw, "restore", Path(folder, "first.zip")),
            "`gw repair`": repair,
            "`gw doctor`": partial(gw, "doctor"),
            "`gw pack check`": partial(gw, "pack", "check", "gw_sidecar/packs/data-ops.json"),
            "`gw serve`: start, one `/today`, stop": serve,
        }
        return {name: f"{time:.0f}" for name, time in interleaved(actions, REPEATS).items()}


def measure_boot() -> dict[str, str]:
    """Until the host prints its address and a browser can log in."""
    boots: dict[bool, list[float]] = {True: [], False: []}
    memory = {}
    with Host(until=None, workspace=False) as host:
        for enabled in (True, False) * REPEATS:
            host.stop()
            host.configure(config={"python": sys.executable}, disabled=not enabled)
            boots[enabled].append(milliseconds(host.start))
            assert host.process
            memory[enabled] = resident_megabytes(host.process.pid)
    return {
        f"Plugin {'on' if enabled else 'off'}": f"{median(times):.0f} ms, {memory[enabled]:.0f} MB"
        for enabled, times in boots.items()
    }
