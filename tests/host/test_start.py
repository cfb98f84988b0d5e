"""./start, from a fresh copy of the project, on a machine with no Node and no API key. Needs a package index."""

import json
import os
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

from scripts.dsh import READY_LINE, ROOT
from tests.rig import Api, ScriptedModel, eventually
from tests.rig.host import MIRRORS
from tests.rig.loop import tick_the_first_task
from tests.rig.snapshot import snapshot


@contextmanager
def started(project, env, log, *options):
    """Yields the printed address, then stops ./start as Ctrl+C does."""
    with log.open("wb") as output:
        command = [project / "start", "--no-open", "--port", "0", *options]
        process = subprocess.Popen(
            command, env=env, cwd=log.parent, stdout=output, stderr=output, start_new_session=True
        )
    try:
        eventually(lambda: READY_LINE.search(log.read_text()) or process.poll() is not None, 600)
        ready = READY_LINE.search(log.read_text())
        assert ready, log.read_text()
        yield ready[1]
    finally:
        if process.poll() is None:
            os.killpg(process.pid, signal.SIGINT)
        process.wait(30)


def ready_api(address, data_dir):
    token = (data_dir / "api-token").read_text()
    api = Api(f"http://{urlsplit(address).netloc}/gw/api", {"authorization": f"Bearer {token}"})
    eventually(lambda: api.get("/health")["state"] != "starting")
    return api


def test_start_needs_only_python_and_a_second_start_installs_nothing_and_keeps_everything(tmp_path):
    project = snapshot(tmp_path / "成长 workbench")
    shutil.copytree(ROOT / "scripts", project / "scripts")
    for name in ("start", "locks/start.txt"):
        shutil.copy(ROOT / name, project / name)
    tools = tmp_path / "bin"
    tools.mkdir()
    (tools / "python3").symlink_to(Path(sys.executable).resolve())
    (tools / "dirname").symlink_to(shutil.which("dirname"))

    home, log, patch = tmp_path / "user", tmp_path / "start.log", tmp_path / "fetch.yml"
    data_dir, profiles = home / ".dsh" / "growth-workbench", home / ".dsh" / "profiles"
    with ScriptedModel() as model:
        patch.write_text(model.fetch_patch)
        bare = {"HOME": str(home), "PATH": str(tools), "DSH_HOME": "", "DEEPSEEK_API_KEY": ""}
        env = os.environ | MIRRORS | model.env | bare

        with started(project, env, log, "--patch", patch) as address:
            tick_the_first_task(ready_api(address, data_dir), data_dir)
        assert "Installing DSH" in log.read_text()
        assert [profile.name for profile in profiles.iterdir()] == ["growth"]

        settings = profiles / "growth" / "cordis.patch.yml"
        mine = json.dumps([{"id": "session-title-llm", "disabled": True}])
        settings.write_text(mine)
        with started(project, env, log, "--patch", patch) as address:
            assert ready_api(address, data_dir).get("/state")["progress"]["tasks"]["T1"]["done"]
        assert "Installing DSH" not in log.read_text()
        assert settings.read_text() == mine
    shutil.rmtree(project)  # pytest keeps recent temporary folders, and this one holds all of DSH.
