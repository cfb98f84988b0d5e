"""The manual's commands work as they are written."""

import os
import re
import subprocess
import sys

import pytest

from gw_sidecar.operations.workbench import Caller
from scripts.dsh import ROOT

PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), ROOT / "web/README.md"]


def commands(page, language="sh"):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)


def run(script, host, folder):
    env = {"PATH": os.environ["PATH"], "PYTHONPATH": str(ROOT), "DSH_HOME": str(host.home), "DSH": host.url}
    script = f'gw() {{ "{sys.executable}" -m gw_sidecar "$@"; }}\n{script}'
    done = subprocess.run(["sh", "-e", "-c", script], env=env, cwd=folder, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout[-500:] + done.stderr


def test_the_curl_examples_and_then_the_gw_examples_run(host, tmp_path):
    run(*commands("docs/http.md"), host, tmp_path)
    for page in ("docs/cli.md", "docs/packs.md"):
        lines = "".join(commands(page)).splitlines()
        run("\n".join(line for line in lines if re.match("gw (?!serve)", line)), host, ROOT)
    entries = host.document("progress")["tasks"]
    assert (entries["T1"]["images"][0]["name"], entries["T7"]["tier"]) == ("funnel.csv", "过程")


def test_the_route_and_the_tool_of_the_architecture_page_work(planned):
    example = {}
    exec("\n".join(commands("docs/architecture.md", "python")), example)
    planned.tick("T1", minutesSpent=25)
    assert example["read_effort"].perform(planned.workbench, Caller(), {"task": "1.1"}).minutes == 25
    example["effort_cleared"].perform(planned.workbench, Caller(), {"task": "T1"})
    assert example["effort_told"].run(planned.workbench, Caller("coach"), {"task": "T1"}) == "Not recorded."


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_and_picture_exists(page):
    targets = re.findall(r"\]\((?!http|#)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
