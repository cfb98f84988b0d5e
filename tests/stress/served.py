"""`gw serve` on a folder of the caller's."""

import subprocess
import sys
from contextlib import contextmanager

from tests.desk import ANSWERS, Desk, plan, task
from tests.rig.api import Api

_CAPPED = "import resource, runpy; resource.setrlimit(resource.RLIMIT_AS, ({0}, {0})); runpy.run_module('gw_sidecar')"


@contextmanager
def served(directory, memory=None):
    """A client that bears the token. `memory` caps the server's address space, in bytes."""
    program = ["-c", _CAPPED.format(memory)] if memory else ["-m", "gw_sidecar"]
    command = [sys.executable, *program, "serve", "--data-dir", directory]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as process:
        try:
            url = process.stdout.readline().strip()
            yield Api(url, {"authorization": f"Bearer {(directory / 'api-token').read_text()}"})
        finally:
            process.terminate()


def prepared(directory, tasks=30):
    """A desk whose plan has so many tasks, two a day."""
    desk = Desk(directory)
    desk.post("/intake", roleSlug="data-ops", intake=ANSWERS)
    desk.post("/plan", **plan([task(n // 2 + 1, action=f"练习 {n}") for n in range(tasks)]))
    return desk
