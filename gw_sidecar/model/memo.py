"""Remember a pure function's last results while the documents that it read stay the same objects."""

from collections.abc import Callable, Mapping
from datetime import date
from functools import wraps
from itertools import compress, islice
from operator import eq, is_not
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
R = TypeVar("R")

_KEPT = 2
"""The real data and the sample, or a plan before and after a change."""


def memoised(function: Callable[P, R]) -> Callable[P, R]:
    """Dates, strings and numbers are compared by value, and every other argument by identity."""
    results: dict[tuple[object, ...], tuple[R, object]] = {}

    @wraps(function)
    def remembered(*args: P.args, **kwargs: P.kwargs) -> R:
        assert not kwargs
        key = tuple(arg if isinstance(arg, date | str | int) else id(arg) for arg in args)
        # Holding the arguments keeps their ids from being given to other objects.
        result = results[key] = results.pop(key) if key in results else (function(*args, **kwargs), args)
        while len(results) > _KEPT:
            del results[next(iter(results))]
        return result[0]

    return remembered


def replaced_keys(old: Mapping[str, object], new: Mapping[str, object]) -> list[str] | None:
    """The keys that were added or given another object. None if `new` did not grow out of `old`."""
    if len(new) < len(old) or not all(map(eq, old, new)):
        return None
    return [*compress(new, map(is_not, old.values(), new.values())), *islice(new, len(old), None)]
