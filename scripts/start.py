"""Starts DSH with the Growth Workbench, installing what is missing first.

DSH and the Python libraries go into .runtime/ in this folder. Your data is in $DSH_HOME (by default ~/.dsh),
where this command uses the profile "growth" and changes no other. Other options, such as --no-open, go to DSH.
"""

import argparse
import json
import os
import socket
import subprocess
import sys
from pathlib import Path

from . import environments
from .dsh import PLUGIN, QUIET_BOOT, ROOT, host_env, mount

PROFILE = "growth"
RUNTIME = ROOT / ".runtime"
LOCK = ROOT / "locks" / "start.txt"
# The browser keeps its login and unsent drafts per port, so the port should be the same each time.
# These follow DSH's own default, which is left for another DSH to use.
PORTS = range(3081, 3091)


def main() -> None:
    parser = argparse.ArgumentParser("./start", description=__doc__, allow_abbrev=False)
    parser.add_argument("--port", type=int, help=f"by default the first free one from {PORTS[0]}")
    parser.add_argument("--patch", action="append", default=[], help="a DSH patch file to apply as well")
    options, for_dsh = parser.parse_known_args()
    try:
        command, env = _prepare(options.patch)
        port = _free_port() if options.port is None else options.port
        _say(
            3, "正在启动，请打开下面的链接；按 Ctrl+C 停止", "Starting. Open the link below; Ctrl+C stops it"
        )
        command += ["--port", str(port), *for_dsh]
        if environments.WINDOWS:  # Where exec does not replace the process.
            sys.exit(subprocess.run(command, env=env).returncode)
        os.execve(command[0], command, env)
    except KeyboardInterrupt:
        sys.exit(130)
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"无法启动 / Could not start: {error}")


def _prepare(patches: list[str]) -> tuple[list[str], dict[str, str]]:
    environment = RUNTIME / "venv"
    if environments.is_current(environment, LOCK):
        _say(1, "DSH 和依赖已安装", "DSH and the libraries are installed")
    else:
        _say(1, "正在安装 DSH 和依赖，只需一次", "Installing DSH and the libraries, this once")
        environments.install(environment, LOCK)

    home = Path(os.environ.get("DSH_HOME", "").strip() or "~/.dsh").expanduser().absolute()
    _say(2, "数据目录", f"Data folder: {home / 'growth-workbench'}")
    dsh, env = environments.program(environment, "dsh"), host_env(home, os.environ)
    mount(dsh, env, PROFILE, ROOT, template="web")

    overlay = RUNTIME / "overlay.yml"
    python = str(environments.program(environment, "python"))
    overlay.write_text(json.dumps([QUIET_BOOT, {"id": PLUGIN, "config": {"python": python}}]))
    layers = [word for patch in (str(overlay), *patches) for word in ("--patch", patch)]
    return [str(dsh), "--profile", PROFILE, *layers], env


def _free_port() -> int:
    for port in PORTS:
        try:
            socket.create_server(("127.0.0.1", port)).close()
        except OSError:
            continue
        return port
    return 0


def _say(step: int, chinese: str, english: str) -> None:
    print(f"[{step}/3] {chinese} / {english}", flush=True)


if __name__ == "__main__":
    main()
