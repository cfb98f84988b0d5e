"""Launching DSH's PyPI build with this plugin, without Node or pnpm. For ./start and the tests."""

import json
import re
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path

PLUGIN = "dsh-growth-workbench"
ROOT = Path(__file__).resolve().parent.parent
READY_LINE = re.compile(r"dsh web: (http://\S+/\?token=\S+)\n")
# The PyPI build lacks this converter's files and warns about it at every boot.
QUIET_BOOT = {"id": "office-to-pdf", "disabled": True}


def host_env(home: Path, inherited: Mapping[str, str]) -> dict[str, str]:
    """The host's environment: telemetry off, and the one import that the PyPI build gets wrong redirected."""
    fix = (ROOT / "scripts" / "host-resolve-fix.cjs").as_posix()
    return {
        **inherited,
        "DSH_HOME": str(home),
        "DSH_TELEMETRY_DISABLED": "1",
        "DSH_TELEMETRY_MODE": "DISABLED",
        "NODE_OPTIONS": f'{inherited.get("NODE_OPTIONS", "")} --require "{fix}"'.strip(),
    }


def mount(dsh: Path, env: Mapping[str, str], profile: str, plugin: Path, template: str | None = None) -> None:
    """Does what `dsh plugin add <directory>` does. A new profile is a copy of `template`, or the stock one."""
    folder = Path(env["DSH_HOME"], "profiles", profile)
    manifest = folder / "package.json"
    if not manifest.exists():
        origin = ["--from-default-profile", template] if template else []
        command = [str(dsh), "--profile", profile, *origin, "--dump-config"]
        subprocess.run(command, env=env, stdout=subprocess.DEVNULL, check=True)

    _link(folder / "node_modules" / PLUGIN, plugin)
    package = json.loads(manifest.read_bytes())
    package.setdefault("dependencies", {})[PLUGIN] = f"link:{plugin.as_posix()}"
    if PLUGIN not in (bundles := package["dsh"]["profile"]["bundles"]):
        bundles.append(PLUGIN)
    manifest.write_text(json.dumps(package, indent=2) + "\n", "utf-8")


def _link(link: Path, target: Path) -> None:
    if link.resolve() == target.resolve():
        return
    link.parent.mkdir(exist_ok=True)
    link.unlink(missing_ok=True)
    if sys.platform == "win32":
        import _winapi

        _winapi.CreateJunction(str(target), str(link))  # A symbolic link would need administrator rights.
    else:
        link.symlink_to(target)
