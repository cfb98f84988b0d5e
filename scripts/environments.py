"""Virtual environments that follow a hashed lock. Standard library only: this runs before anything is installed."""

import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

WINDOWS = sys.platform == "win32"
STRICT = ["--require-hashes", "--no-deps", "--only-binary", ":all:"]


def program(environment: Path, name: str) -> Path:
    return environment / "Scripts" / f"{name}.exe" if WINDOWS else environment / "bin" / name


def is_current(environment: Path, lock: Path) -> bool:
    installed = environment / lock.name
    return _is_usable(environment) and installed.exists() and installed.read_bytes() == lock.read_bytes()


def install(environment: Path, lock: Path) -> None:
    """Creates the environment if need be, and brings it to the lock's versions."""
    if not _is_usable(environment):
        venv.create(environment, clear=True, symlinks=not WINDOWS)
    if subprocess.run(
        [*_installer(program(environment, "python")), *STRICT, "--requirement", lock]
    ).returncode:
        sys.exit(
            "安装失败，原因见上方。请检查网络、代理或 pip 镜像，然后再运行一次。\n"
            "Installing failed; the cause is above. Check the network, proxy or pip mirror, then try again."
        )
    shutil.copyfile(lock, environment / lock.name)


def _is_usable(environment: Path) -> bool:
    """Not once its Python is gone, or once it has been moved: its commands hold its absolute path."""
    python = program(environment, "python")
    activate = python.with_name("activate.bat" if WINDOWS else "activate")
    return python.exists() and activate.exists() and str(environment).encode() in activate.read_bytes()


def _installer(python: Path) -> list[str]:
    """uv is several times faster, but does not read pip's mirror setting."""
    outer_pip = [sys.executable, "-I", "-m", "pip"]
    uv = shutil.which("uv")
    if (
        uv
        and "PIP_INDEX_URL" not in os.environ
        and b".index-url=" not in _run(*outer_pip, "config", "list").stdout
    ):
        return [uv, "pip", "install", "--python", str(python)]

    pip_install = ["install", "--no-user", "--no-compile", "--disable-pip-version-check"]
    if _run(*outer_pip, "--python", str(python), "--version").returncode == 0:
        return [*outer_pip, "--python", str(python), *pip_install]
    if _run(str(python), "-I", "-m", "ensurepip").returncode == 0:
        return [str(python), "-I", "-m", "pip", *pip_install]
    sys.exit(
        "这个 Python 没有 pip。请安装 python3-venv 或 uv，然后再运行一次。\n"
        "This Python has no pip. Install python3-venv or uv, then try again."
    )


def _run(*command: str) -> subprocess.CompletedProcess[bytes]:
    return subprocess.run(command, capture_output=True)
