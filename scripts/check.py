"""Installs what the checks need, then runs every linter, type checker and test. Other options go to pytest."""

import argparse
import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

from . import environments, toolchain
from .dsh import ROOT

# Slowest first, so that they finish together.
CHECKS = {
    "mypy": ["mypy", "gw_sidecar", "scripts", "shim/python"],
    "eslint": ["eslint", "--max-warnings", "0", "."],
    "tsc (page)": ["tsc", "--project", "tsconfig.web.json"],
    "tsc (shim)": ["tsc"],
    "prettier": ["prettier", "--check", "--log-level", "warn", "."],
    "generated files": ["python", "-m", "scripts.generate", "--check"],
    "built page": ["node", "scripts/build-client.mjs", "--check"],
    "import-linter": ["lint-imports"],
    "ruff check": ["ruff", "check"],
    "ruff format": ["ruff", "format", "--check"],
}
# Each worker may run a host and a browser, and spends part of its time waiting for them.
WORKERS = min((os.cpu_count() or 1) + 1, 4)
# By file, so that a file's tests share its fixtures.
PYTEST = ["pytest", "-ra", "--numprocesses", str(WORKERS), "--dist", "loadfile"]


def main() -> None:
    parser = argparse.ArgumentParser("./test", description=__doc__, allow_abbrev=False)
    parser.add_argument("--quick", action="store_true", help="leave out the tests marked slow")
    options, for_pytest = parser.parse_known_args()
    started = time.monotonic()

    toolchain.ensure_python_tools()
    toolchain.ensure_node_tools()
    if not options.quick:
        toolchain.ensure_host_test_tools()
    os.chdir(ROOT)
    tools = [environments.program(toolchain.VENV, "python").parent, ROOT / "node_modules" / ".bin"]
    os.environ["PATH"] = os.pathsep.join([*map(str, tools), os.environ["PATH"]])

    kinds = ["test"] if options.quick else ["slow", "test"]
    shim_tests = [str(path) for kind in kinds for path in sorted(ROOT.glob(f"tests/shim/*.{kind}.mjs"))]
    checks = {"shim tests": ["node", "--test", "--test-reporter=spec", *shim_tests], **CHECKS}
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = pool.map(_check, checks, checks.values())
        failed = [name for name, passed in zip(checks, results, strict=True) if not passed]
    if subprocess.run([*PYTEST, *(["-m", "not slow"] if options.quick else []), *for_pytest]).returncode:
        failed.append("pytest")

    verdict = f"FAILED: {', '.join(failed)}" if failed else "All checks passed"
    left_out = " The slow tests were left out." if options.quick else ""
    print(f"\n{verdict} ({time.monotonic() - started:.0f} s).{left_out}")
    sys.exit(bool(failed))


def _check(name: str, command: list[str]) -> bool:
    """Shows a check's output only if it fails."""
    started = time.monotonic()
    done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8")
    passed = done.returncode == 0
    line = f"{'ok    ' if passed else 'FAILED'} {name} ({time.monotonic() - started:.0f} s)\n"
    print(line if passed else f"{line}{done.stdout}\n", end="", flush=True)
    return passed


if __name__ == "__main__":
    main()
