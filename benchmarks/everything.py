"""Every route and tool, at the sidecar's own door."""

from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from gw_sidecar.operations.registry import OPERATIONS
from gw_sidecar.tools.registry import TOOLS

from .journey import travel
from .sidecar import resident_megabytes, spawned
from .timing import make_data

JOURNEYS = {90: 8, 900: 4, 9000: 2}


def measure(tasks: int, seed: int) -> dict[str, str]:
    """The first journey pays for what is loaded on demand, and is shown in brackets. Slowest first."""
    with TemporaryDirectory() as folder, spawned(make_data(Path(folder), tasks, seed)) as api:
        api.get("/today")
        api.times.clear()
        travel(api, Path(folder))
        first = {label: max(times) for label, times in api.times.items()}
        api.times.clear()
        for _ in range(JOURNEYS[tasks] - 1):
            travel(api, Path(folder))
        memory = resident_megabytes(api.pid)
    offered = {f"{operation.method} {operation.path}" for operation in OPERATIONS}.union(TOOLS)
    missed = offered.difference(first, (label.split()[0] for label in first))
    assert not missed, f"the journey leaves out {sorted(missed)}"
    medians = {label: median(times) for label, times in api.times.items()}
    return {
        "Longest tool result": f"{api.longest_result:,} characters",
        "Sidecar memory after all of them": f"{memory:.0f} MB",
        f"Median of the {len(medians)}": f"{median(medians.values()):.1f}",
        **{
            f"`{label}`": f"{medians[label]:.1f} ({first[label]:.0f})"
            for label in sorted(medians, key=medians.__getitem__, reverse=True)
        },
    }
