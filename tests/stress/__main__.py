"""The proofs at full size: python -m tests.stress [kills steps writers fuzz limits]"""

import json
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.stress.crashes import SCENARIOS, random_kills, stop_at_every_step
from tests.stress.fuzzing import fuzz
from tests.stress.limits import past_the_limits
from tests.stress.writers import concurrent_writers

PROOFS = {
    "kills": lambda folder: random_kills(folder / "data", 500),
    "steps": lambda folder: {
        name: stop_at_every_step(folder / name, name, in_recovery=True) for name in SCENARIOS
    },
    "writers": lambda folder: concurrent_writers(folder / "data", writers=16, writes=200),
    "fuzz": lambda folder: fuzz(folder / "data", cases_each=80),
    "limits": lambda folder: past_the_limits(folder / "data"),
}

if unknown := set(sys.argv[1:]) - PROOFS.keys():
    sys.exit(f"Unknown: {', '.join(unknown)}\n{__doc__}")
for name in sys.argv[1:] or PROOFS:
    with TemporaryDirectory() as temporary:
        began = time.perf_counter()
        figures = PROOFS[name](Path(temporary))
        print(
            f"{name}: passed in {time.perf_counter() - began:.0f} s",
            json.dumps(figures, indent=2),
            flush=True,
        )
