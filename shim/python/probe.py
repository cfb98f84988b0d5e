"""Tells the shim what this interpreter is. Given a pyproject.toml, also whether it has those dependencies."""

import json
import sys


def release(version: str) -> "list[int]":
    import re

    return [int(number) for number in re.findall("[0-9]+", version)]


def has_dependencies(pyproject: str) -> bool:
    import tomllib
    from importlib import metadata
    from pathlib import Path

    for requirement in tomllib.loads(Path(pyproject).read_text("utf-8"))["project"]["dependencies"]:
        name, _, minimum = requirement.partition(">=")
        try:
            if release(metadata.version(name)) < release(minimum):
                return False
        except metadata.PackageNotFoundError:
            return False
    return True


supported = sys.version_info >= (3, 11)
facts = {
    "executable": sys.executable,
    "version": sys.version.split()[0],
    "supported": supported,
    "complete": supported and len(sys.argv) > 1 and has_dependencies(sys.argv[1]),
}
print(json.dumps(facts))
