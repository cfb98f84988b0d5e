"""Remakes locks/*.txt from pyproject.toml: `.venv/bin/python scripts/lock.py [uv options]`.

Pins are kept unless you pass `--upgrade` or `--upgrade-package NAME`. Each lock holds hashes for every
system and Python from 3.11 on, and no address, so it installs from whichever mirror a user has configured.
"""

import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
# The later locks are held to the first, so that tests and ./start run what users install.
LOCKS = {
    "sidecar": [],
    "start": ["--group", "host", "--constraint", "locks/sidecar.txt"],
    "dev": ["--group", "dev", "--constraint", "locks/sidecar.txt"],
}
COMPILE = [sys.executable, "-m", "uv", "pip", "compile", "pyproject.toml", "--python-version", "3.11"]
FORM = ["--universal", "--generate-hashes", "--no-header", "--no-annotate", "--quiet"]

if __name__ == "__main__":
    for name, selection in LOCKS.items():
        output = ["--output-file", f"locks/{name}.txt"]
        subprocess.run([*COMPILE, *FORM, *selection, *output, *sys.argv[1:]], cwd=ROOT, check=True)
