"""The gw command, on the same operations and the same data as the page."""

import json
import re
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from gw_sidecar.cli import main
from gw_sidecar.cli.doctor import DEPENDENCIES
from tests.store.support import done, everything, load, sample

ROOT = Path(__file__).parents[2]


@pytest.fixture
def gw(planned, capsys):
    def run(*arguments, status=0):
        assert main(["--data-dir", str(planned.directory), *map(str, arguments)]) == status
        printed = capsys.readouterr()
        return printed.out + printed.err

    # The command uses the real clock.
    planned.post("/plan-start", date=json.loads(run("today", "--json"))["today"])
    return run


def test_today_lists_the_tasks_in_the_users_language(gw, planned):
    assert "[ ] T1  第 1 天的练习（30 分钟）" in gw("today")
    planned.post("/settings", language="en")
    assert "day 1 of 30" in gw("today")
    assert "第 1 天，共 30 天" in gw("today", "--lang", "zh")


def test_the_data_folder_is_found_under_dsh_home(planned, monkeypatch, capsys):
    home = planned.directory.parent
    planned.directory.rename(home / "growth-workbench")
    monkeypatch.setenv("DSH_HOME", str(home))
    assert main(["today", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["completion"]["total"] == 30


def test_a_mistyped_folder_is_named_and_not_made(tmp_path, capsys):
    assert main(["today", "--data-dir", str(tmp_path / "typo")]) == 1
    assert "typo" in capsys.readouterr().err
    assert not (tmp_path / "typo").exists()


def test_a_check_in_adds_to_the_note_once_and_can_be_taken_back(gw, planned):
    gw("checkin", "1.1", "-m", "第一句", "--no-tick")
    assert done(planned) == set()
    for _ in range(2):
        gw("checkin", "T1", "-m", "第二句\n\n另起一段", "--tier", "result", "--minutes", 25)
    entry = load(planned, "progress")["tasks"]["T1"]
    assert (entry["done"], entry["tier"], entry["minutesSpent"]) == (True, "成果", 25)
    assert entry["evidence"] == "第一句\n\n第二句\n\n另起一段"
    gw("checkin", "T1", "--undo")
    assert done(planned) == set()


def test_a_check_in_passes_the_same_gate(gw, planned):
    refusal = json.loads(gw("checkin", "T1", "--date", "2027-02-31", "--tier", "很好", "--json", status=1))
    assert {problem["path"] for problem in refusal["problems"]} == {"date", "tier"}
    assert "T99" in gw("checkin", "T99", status=1)
    assert done(planned) == set()


def test_a_task_cannot_send_commands_to_the_terminal(gw, planned):
    planned.post("/plan", edits=[{"op": "update", "id": "T1", "action": "读\x1b[2J书"}])
    assert "读 [2J书" in gw("today")


def test_backup_restore_and_undo(gw, planned, tmp_path):
    file = Path(json.loads(gw("backup", tmp_path, "--json"))["file"])
    gw("checkin", "T1")
    assert "已经存在" in gw("backup", file, status=1)
    assert "1 次打卡" in gw("restore", file, "--preview")
    assert done(planned) == {"T1"}
    undo = re.search(r"gw restore (\S+)", gw("restore", file))[1]
    assert done(planned) == set()
    assert undo in gw("backup", "--list")
    gw("restore", undo)
    assert done(planned) == {"T1"}
    assert "找不到" in gw("restore", tmp_path / "missing.zip", status=1)


def test_doctor_names_a_damaged_document_and_the_command_that_repairs_it(gw, planned):
    gw("doctor")
    (planned.directory / "plan.json").write_text('{"format": 1, "phases": 3}')
    assert "gw repair plan" in gw("doctor", status=1)
    gw("repair", "plan")
    assert json.loads(gw("doctor", "--json"))["ok"]


def test_doctor_changes_nothing_not_even_old_data(tmp_path, capsys):
    directory = sample("node-6", tmp_path).directory
    before = everything(directory)
    assert main(["doctor", "--data-dir", str(directory), "--lang", "en"]) == 0
    assert "plan.json is from an older version" in capsys.readouterr().out
    assert everything(directory) == before


@pytest.mark.parametrize(
    ("command", "advice"), [("doctor", "pydantic does not load"), ("today", "Run gw doctor")]
)
def test_without_its_dependencies_it_says_what_is_wrong(planned, command, advice):
    without_packages = [
        sys.executable,
        "-S",
        "-m",
        "gw_sidecar",
        "--lang",
        "en",
        "--data-dir",
        planned.directory,
    ]
    result = subprocess.run([*without_packages, command], cwd=ROOT, capture_output=True, encoding="utf-8")
    assert (result.returncode, "Traceback" in result.stderr) == (1, False)
    assert advice in result.stdout + result.stderr


def test_doctor_checks_every_declared_dependency():
    declared = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    packages = {re.match(r"[\w-]+", line)[0] for line in declared}
    assert {name.removesuffix("-py").replace("-", "_") for name in packages} == set(DEPENDENCIES)


def test_pack_check_lists_the_faults_of_each_file(gw, tmp_path):
    shipped = ROOT / "gw_sidecar" / "packs" / "data-ops.json"
    assert "20 个能力项" in gw("pack", "check", shipped)
    pack = json.loads(shipped.read_bytes())
    pack["groups"][0]["weight"] += 1
    (tmp_path / "mine.json").write_text(json.dumps(pack))
    problems = json.loads(gw("pack", "check", shipped, tmp_path / "mine.json", "--json", status=1))[
        "problems"
    ]
    assert [(p["path"], p["code"]) for p in problems] == [(f"{tmp_path / 'mine.json'} groups", "weights_sum")]
