"""How often a real model passes each gate at its first try. It spends tokens of your own API key.

    DEEPSEEK_API_KEY=... python -m benchmarks.real_model --repeats 3

Made-up users each ask for one thing, in `dsh headless` with a temporary home. It measures whether the tool
definitions and the briefing are enough to write valid data, and says nothing of the quality of the coaching.
"""

import argparse
import json
import os
import re
import subprocess
import sys
from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from gw_sidecar.operations.registry import OPERATIONS
from gw_sidecar.operations.workbench import Caller, Workbench
from scripts.dsh import PLUGIN, ROOT, host_env, mount

DSH = Path(sys.executable).with_name("dsh")
WRITES = {operation.path: operation for operation in OPERATIONS if operation.method == "POST"}

Setup = list[tuple[str, dict[str, object]]]


class Errand(NamedTuple):
    tool: str
    request: str
    setup: Setup
    """Done a week earlier."""


def _switcher(direction: dict[str, str], time: str, language: str = "zh") -> Setup:
    job = {"currentJob": "电商客服主管", "scope": "排班、处理投诉、出周报"}
    answers = {"q1": "C", "q2": time, "q3": "A", "q4": "B"}
    return [
        ("/settings", {"language": language}),
        ("/intake", {**direction, "intake": answers, "background": job}),
    ]


_RATED: Setup = [("/self-assessment", {"scores": {"A1": 2, "A2": 1, "B1": 1, "B2": 4}})]
_STUDYING: Setup = [
    *_switcher({"roleSlug": "data-ops"}, "B"),
    ("/starter-plan", {}),
    *(("/checkin", {"taskId": f"T{n}", "done": True, "evidence": "做完并写了笔记"}) for n in range(1, 7)),
]
ERRANDS = [
    Errand(
        "growth_save_plan",
        "请给我排好成长计划并保存，不用再问我。",
        [*_switcher({"roleSlug": "data-ops"}, "A"), *_RATED],
    ),
    Errand(
        "growth_save_plan",
        "Write my growth plan and save it. Ask nothing.",
        _switcher({"roleSlug": "fullstack"}, "D", "en"),
    ),
    Errand("growth_save_plan", "把我成长计划里明天的任务挪到后天，直接改。", _STUDYING),
    Errand(
        "growth_propose_capability_model",
        "给我的成长方向生成能力模型并保存。",
        _switcher({"roleName": "西点师"}, "B"),
    ),
    Errand(
        "growth_propose_transferable",
        "看看我哪些经验带得走，存到成长工作台。",
        _switcher({"roleSlug": "user-ops"}, "B"),
    ),
    Errand("growth_save_learning", "给我成长计划里今天的任务写一份学习笔记并保存，不用搜索。", _STUDYING),
    Errand(
        "growth_save_assessment",
        "请做我的第一周考核并保存。我的理解：指标下跌先查口径，再按渠道拆。",
        _STUDYING,
    ),
]


def attempts(errand: Errand, env: Mapping[str, str], patch: Sequence[object] = ()) -> list[str]:
    """What each call of the errand's tool came to: `accepted`, or the codes of its problems."""
    with TemporaryDirectory() as folder:
        home, overlay = Path(folder, "dsh"), Path(folder, "overlay.yml")
        data = home / "growth-workbench"
        workbench = Workbench(data, lambda: datetime.now(UTC) - timedelta(7))
        for path, body in errand.setup:
            WRITES[path].perform(workbench, Caller(), body)
        env = host_env(home, env)
        mount(DSH, env, "headless", ROOT)
        overlay.write_text(json.dumps([{"id": PLUGIN, "config": {"python": sys.executable}}, *patch]))
        command = [str(DSH), "--profile", "headless", "--patch", str(overlay), errand.request]
        subprocess.run(
            command, env=env, cwd=folder, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, check=True
        )
        return re.findall(f"tool {errand.tool}: (.*)", (data / "logs" / "sidecar.log").read_text("utf-8"))


def report(runs: Mapping[str, list[list[str]]]) -> str:
    lines = ["| Tool | Runs | First try | Within two | Never called | Problems |", "|---" * 6 + "|"]
    for tool, results in runs.items():
        passed = [sum("accepted" in calls[:tries] for calls in results) for tries in (1, 2)]
        codes = Counter(
            code for calls in results for call in calls for code in call.split() if code != "accepted"
        )
        cells = [
            tool,
            len(results),
            *passed,
            results.count([]),
            ", ".join(f"{c} {n}" for c, n in codes.most_common()),
        ]
        lines.append(f"| {' | '.join(map(str, cells))} |")
    return "\n".join(lines)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--repeats", type=int, default=1)
    repeats = parser.parse_args().repeats
    if not os.environ.get("DEEPSEEK_API_KEY"):
        parser.error("set DEEPSEEK_API_KEY")
    runs: dict[str, list[list[str]]] = {}
    for errand in ERRANDS * repeats:
        print(errand.request, file=sys.stderr)
        runs.setdefault(errand.tool, []).append(attempts(errand, os.environ))
    print(report(runs))


if __name__ == "__main__":
    main()
