"""How well and how fast memories are recalled: python -m benchmarks.recall [--tuning]

Quality is measured on the model-labelled set in recall_set.toml, with each memory stored as a typed note, which
has no keywords. `--tuning` shows only the part that search may be tuned on.
"""

import argparse
import random
import tomllib
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from pydantic_core import to_json

from gw_sidecar.model.base import Change
from gw_sidecar.model.context import Context
from gw_sidecar.model.hosting import TurnStart
from gw_sidecar.model.memory.calls import learning_jobs
from gw_sidecar.model.memory.keeping import applying
from gw_sidecar.model.memory.records import Memories, Memory
from gw_sidecar.model.state import State
from gw_sidecar.operations import memory as routes
from gw_sidecar.operations.operation import Operation
from gw_sidecar.operations.recall import memory_cards, relevant
from gw_sidecar.operations.workbench import Caller, Workbench

from .timing import milliseconds

LABELLED = tomllib.loads(Path(__file__).with_name("recall_set.toml").read_text("utf-8"))
SIZE = 5000


def stock(directory: Path, texts: dict[str, str]) -> Workbench:
    def rule(context: Context, _: Change) -> State:
        memories = [Memory(id=key, kind="note", text=text, at=context.now) for key, text in texts.items()]
        return context.state.but(memory=Memories(memories=memories, issued=len(memories)))

    workbench = Workbench(directory)
    workbench.change(Caller(), rule, Change())
    return workbench


def misses(workbench: Workbench, part: str) -> list[str]:
    memories = applying(workbench.context(Caller()).state.memory, "")
    return [
        query
        for query, answers in LABELLED[part].items()
        if not any(memory.id in answers for memory in relevant(memories, query, 5))
    ]


def many_texts() -> dict[str, str]:
    """Pairs of the labelled memories. So few words make each query match far more texts than real ones would."""
    texts, chance = list(LABELLED["memories"].values()), random.Random(1)
    return {f"M{number}": "; ".join(chance.sample(texts, 2)) for number in range(1, SIZE + 1)}


def report_speed(workbench: Workbench) -> None:
    queries = [*LABELLED["tuning"], *LABELLED["held_out"]]

    def route(operation: Operation, **request: object) -> bytes:
        return to_json(operation.perform(workbench, Caller(), request))

    def card(text: str) -> object:
        return list(memory_cards(workbench, Caller(), TurnStart(session="s", text=text)))

    print(f"\nFirst search, which builds the index: {milliseconds(partial(card, queries[0])):.0f} ms")
    actions: dict[str, Callable[[str], object]] = {
        "The card before a turn": card,
        "The card, for a message of 2,000 characters": lambda query: card(" ".join([query, *queries])[:2000]),
        "`GET /memory?q=`": lambda query: route(routes.read_memories, q=query),
        "`GET /memory`": lambda _: route(routes.read_memories),
        "Looking for a call that is due": lambda _: list(learning_jobs(workbench.context(Caller()))),
        "`POST /memory`, then a card": lambda query: (route(routes.note_written, text=query), card(query)),
    }
    print(f"\n| At {SIZE:,} memories, ms | Median | 95th percentile |\n|---|---|---|")
    for name, action in actions.items():
        times = [milliseconds(partial(action, query)) for query in queries]
        print(f"| {name} | {median(times):.1f} | {quantiles(times, n=20)[-1]:.1f} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tuning", action="store_true")
    parts = ["tuning"] if parser.parse_args().tuning else ["tuning", "held_out"]
    with TemporaryDirectory() as folder:
        labelled = stock(Path(folder, "labelled"), LABELLED["memories"])
        for part in parts:
            missed, total = misses(labelled, part), len(LABELLED[part])
            print(f"{part}: {total - len(missed)} of {total} in the top five ({1 - len(missed) / total:.0%})")
            print("".join(f"  missed: {query}\n" for query in missed), end="")
        report_speed(stock(Path(folder, "many"), many_texts()))


if __name__ == "__main__":
    main()
