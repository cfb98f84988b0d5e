"""Installing as users do: from a package, outside the checkout, with no settings. Needs a package index."""

import os
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

import pytest

from scripts.dsh import ROOT
from tests.rig import Host
from tests.rig.loop import tick_the_first_task

DEVELOPMENT_BIN = Path(sys.executable).parent


def run(*command, cwd=ROOT, env=None):
    done = subprocess.run(command, cwd=cwd, env=env, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def tarball(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pack")
    run("npm", "pack", "--pack-destination", folder)
    return next(folder.glob("*.tgz"))


@pytest.fixture
def repository(tmp_path):
    """The working tree, uncommitted changes included, as the one commit of a new repository."""
    folder = tmp_path / "repository"
    for name in run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard").split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"]
    for command in (["init"], ["add", "."], [*identity, "commit", "--message", "Release"]):
        run("git", *command, cwd=folder)
    return folder


def assert_the_loop_runs(spec, path):
    with Host(install=spec, python=None, env={"PATH": os.pathsep.join(path)}) as host:
        tick_the_first_task(host.api, host.data_dir)
        result = host.tool("growth_context", scope="plan")
        assert not result.is_error
        assert "T1" in result.text
        assert len(list((host.home / "growth-workbench-runtime").iterdir())) == 1


def test_the_package_holds_no_tests_page_source_or_bytecode(tarball):
    with tarfile.open(tarball) as archive:
        parts = {part for name in archive.getnames() for part in Path(name).parts}
    assert {"client.js", "sidecar.txt", "probe.py", "tools.generated.json"} <= parts
    assert not {"tests", "web", "scripts", "__pycache__"} & parts


def test_a_tarball_installs_and_builds_its_environment_with_pip(tarball):
    without_uv = [folder for folder in os.get_exec_path() if not shutil.which("uv", path=folder)]
    assert_the_loop_runs(str(tarball), [str(Path(sys.base_prefix, "bin")), *without_uv])


def test_a_git_url_installs_and_builds_its_environment_with_uv_at_hand(repository):
    assert_the_loop_runs(f"git+{repository.as_uri()}", [str(DEVELOPMENT_BIN), *os.get_exec_path()])


def test_the_wheel_alone_runs_gw(host, tmp_path):
    uv, environment = DEVELOPMENT_BIN / "uv", tmp_path / "venv"
    run(sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", tmp_path)
    run(uv, "venv", "--no-project", "--python", sys.executable, environment, cwd=tmp_path)
    wheel, pins = next(tmp_path.glob("*.whl")), ROOT / "locks" / "sidecar.txt"
    run(uv, "pip", "install", "--python", environment, "--constraint", pins, wheel, cwd=tmp_path)

    tick_the_first_task(host.api, host.data_dir)
    gw = environment / "bin" / "gw"
    user = {"cwd": tmp_path, "env": {"DSH_HOME": str(host.home), "HOME": str(tmp_path), "PATH": os.defpath}}
    assert str(host.data_dir) in run(gw, "doctor", **user)
    # The stored zone keeps gw on the host's day, though it gets none of its environment.
    host.api.post("/settings", {"timeZone": "UTC"})
    assert host.api.get("/today")["tasks"][0]["action"] in run(gw, "today", **user)
