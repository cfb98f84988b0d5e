"""Today and a check-in, ours and the all-Node baseline's, in one real host."""

from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.rig import Host, eventually

from .sidecar import resident_megabytes
from .timing import Browser, interleaved, make_data

BASELINE = Path(__file__).with_name("baseline.mjs")
REPEATS = {90: 400, 900: 100, 9000: 20}


def measure(tasks: int, seed: int) -> dict[str, str]:
    with TemporaryDirectory() as folder:
        data = make_data(Path(folder), tasks, seed)
        row = {"id": "baseline", "name": str(BASELINE), "config": {"dataDir": folder}}
        with Host(data=data, patches=[{"insert": [row]}]) as host:
            return _measure(host, REPEATS[tasks])


def _measure(host: Host, repeats: int) -> dict[str, str]:
    Browser(host).fetch("/gw/api/today")
    # The one-time migration is over; a fresh process is what a user has from then on.
    host.kill_sidecar()
    browser, numbers = Browser(host), count()
    task = browser.json("/gw/api/today")["tasks"][0]["id"]

    def check_in(prefix: str) -> None:
        note = f"完成了今天的练习，第 {next(numbers)} 次修改"
        browser.fetch(f"{prefix}/checkin", {"taskId": task, "done": True, "evidence": note, "tier": "过程"})

    def baseline_check_in() -> None:
        check_in("/baseline/api")
        browser.fetch("/baseline/api/state")

    reads = {
        "ours": lambda: browser.fetch("/gw/api/today"),
        "theirs": lambda: browser.fetch("/baseline/api/state"),
    }
    writes = {"ours": lambda: check_in("/gw/api"), "theirs": baseline_check_in}
    floor = interleaved(reads | {"ours": lambda: browser.fetch("/gw/api/health")}, repeats)
    return {
        "`/today` against `/state`": _compared(interleaved(reads, repeats)),
        "Check-in with its fresh view": _compared(interleaved(writes, repeats)),
        "The floor: `/health`, which never reaches Python": f"{floor['ours']:.1f} ms",
        "Sidecar memory": f"{resident_megabytes(eventually(lambda: host.sidecar_pid)):.0f} MB",
    }


def _compared(medians: dict[str, float]) -> str:
    return f"{medians['theirs'] / medians['ours']:.1f}× ({medians['ours']:.1f} against {medians['theirs']:.1f} ms)"
