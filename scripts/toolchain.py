"""Installs what the checks need on a machine that has only Python. Each step does nothing the second time."""

import os
import shutil
import subprocess
import sys

from . import environments
from .chromium import find_chromium
from .dsh import ROOT

VENV = ROOT / ".venv"
NODE_MINIMUM = (18, 18)


def ensure_python_tools() -> None:
    lock = ROOT / "locks" / "dev.txt"
    if not environments.is_current(VENV, lock):
        print("Installing the Python tools into .venv", flush=True)
        environments.install(VENV, lock)


def ensure_node_tools() -> None:
    """pnpm is among them."""
    _ensure_system({"nodejs": shutil.which("node"), "npm": shutil.which("npm")})
    version = subprocess.check_output(["node", "--print", "process.versions.node"], text=True).strip()
    if tuple(map(int, version.split(".")[:2])) < NODE_MINIMUM:
        sys.exit(
            f"Node.js {version} is too old: the checks need {'.'.join(map(str, NODE_MINIMUM))} or later."
        )
    installed = ROOT / "node_modules" / ".package-lock.json"
    if not installed.exists() or installed.stat().st_mtime < (ROOT / "package-lock.json").stat().st_mtime:
        print("Installing the Node tools into node_modules", flush=True)
        subprocess.run(["npm", "ci", "--ignore-scripts"], cwd=ROOT, check=True)


def ensure_host_test_tools() -> None:
    _ensure_system(
        {
            "chromium": find_chromium(),
            "fonts-noto-cjk": sys.platform != "linux" or _has_chinese_font(),
            "git": shutil.which("git"),
            "procps": shutil.which("pgrep"),
        }
    )


def _has_chinese_font() -> bool:
    return bool(shutil.which("fc-list") and subprocess.check_output(["fc-list", ":lang=zh"]))


def _ensure_system(present: dict[str, object]) -> None:
    """Installs the Debian packages whose value is false."""
    missing = [package for package, found in present.items() if not found]
    if not missing:
        return
    if not shutil.which("apt-get"):
        sys.exit(
            f"Install these with your system's package manager, then run this again: {', '.join(missing)}"
        )
    print(f"Installing {', '.join(missing)} with apt-get", flush=True)
    apt = [
        *([] if os.geteuid() == 0 else ["sudo"]),
        "env",
        "DEBIAN_FRONTEND=noninteractive",
        "apt-get",
        "-qq",
    ]
    subprocess.run([*apt, "update"], check=True)
    subprocess.run([*apt, "install", "--yes", "--no-install-recommends", *missing], check=True)
