"""Time the proof routes and tools in process, with no cache of views: python -m benchmarks.proof"""

import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from gw_sidecar.model.hosting import TurnStart
from gw_sidecar.operations import completion, portfolio, proof
from gw_sidecar.operations.coach_card import standing_card
from gw_sidecar.operations.workbench import Caller, Workbench
from gw_sidecar.tools.proving import read_proof

from .timing import SIZES, make_data, print_table

REPEATS = 5
READS = {
    proof.read_claims: {},
    proof.read_graph: {},
    proof.read_node: {"id": "capability:A1"},
    completion.read_completion: {},
    portfolio.read_portfolio: {},
    portfolio.portfolio_page: {},
    portfolio.portfolio_markdown: {},
}


def processor_milliseconds(action: Callable[[], object]) -> float:
    start = time.process_time()
    action()
    return (time.process_time() - start) * 1000


def measure(tasks: int) -> dict[str, str]:
    with TemporaryDirectory() as folder:
        workbench, caller = Workbench(make_data(Path(folder, "data"), tasks, 1)), Caller()
        turn = TurnStart(session="coach", text="漏斗分析和 T7 怎么做？")
        actions: dict[str, Callable[[], object]] = {
            f"`{read.path}`": partial(read.perform, workbench, caller, query) for read, query in READS.items()
        }
        actions["The card"] = lambda: list(standing_card(workbench, caller, turn))
        actions["`growth_read_proof`, portfolio"] = partial(
            read_proof.run, workbench, caller, {"scope": "portfolio"}
        )
        return {
            name: f"{median(processor_milliseconds(action) for _ in range(REPEATS)):.0f}"
            for name, action in actions.items()
        }


if __name__ == "__main__":
    print_table("Processor time, ms", {tasks: measure(tasks) for tasks in SIZES})
