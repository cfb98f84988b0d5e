"""A refusal in words, the same through every door."""

from collections import defaultdict
from typing import Literal

from gw_sidecar.locales import explain, say
from gw_sidecar.model.base import Language, Value
from gw_sidecar.model.problems import Refusal

MOST_PROBLEMS = 500
_MOST_PLACES = 8
_LONGEST_ERROR = 7000


class Fault(Value):
    path: str
    """Its place in the input, such as phases[0].tasks[2].minutes."""
    code: str
    message: str


class Failure(Value):
    ok: Literal[False] = False
    error: str
    """Every problem, a line each."""
    problems: list[Fault]


def failure(refusal: Refusal, language: Language) -> Failure:
    faults = [
        Fault(path=fault.path, code=fault.code, message=explain(language, fault))
        for fault in refusal.problems[:MOST_PROBLEMS]
    ]
    return Failure(error=_summary(faults, len(refusal.problems), language), problems=faults)


def _summary(faults: list[Fault], total: int, language: Language) -> str:
    """One mistake made in many places takes one line."""
    places: dict[str, list[str]] = defaultdict(list)
    for fault in faults:
        places[fault.message].append(fault.path[:100])
    lines, room = [], _LONGEST_ERROR
    for message, paths in places.items():
        where = ", ".join(paths[:_MOST_PLACES])
        if len(paths) > _MOST_PLACES:
            where = say(language, "and_more_places", places=where, more=len(paths) - _MOST_PLACES)
        line = f"{where}: {message}" if where else message
        if (room := room - len(line) - 1) < 0:
            break
        lines.append(line)
        total -= len(paths)
    return "\n".join([*lines, say(language, "more_problems", more=total)] if total else lines)
