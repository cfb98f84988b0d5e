"""Runs the measurements and prints their tables. docs/speed.md has the method."""

import argparse

from . import against_baseline, everything, page, processes
from .timing import SIZES, print_table

PARTS = {
    "baseline": ("Against the baseline", against_baseline.measure, [90, 900, 9000]),
    "routes": ("Routes and tools, ms (first call)", everything.measure, [90, 900]),
    "processes": ("Processes, ms", processes.measure, [90, 900]),
    "page": ("Click to paint, ms", page.measure, [90, 900]),
}


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=[*PARTS, "host"], default=[*PARTS, "host"])
    parser.add_argument(
        "--tasks", nargs="+", type=int, choices=SIZES, help="instead of each part's own sizes"
    )
    parser.add_argument("--seed", type=int, default=1, help="of the generated data")
    options = parser.parse_args()
    for name, (heading, measure, sizes) in PARTS.items():
        if name in options.only:
            print_table(heading, {f"{n:,} tasks": measure(n, options.seed) for n in options.tasks or sizes})
    if "host" in options.only:
        print_table("The host", {"Boot and memory": processes.measure_boot()})
        print_table("Bundle", {"Gzipped": page.bundle_sizes()})


main()
