"""How a rule says no. The wording lives in `locales/`, under each problem's code."""

import re
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import TypeVar

Key = TypeVar("Key", bound=Hashable)

_PLACEHOLDER = re.compile(r"待补充?|待定|待完善|暂无|不详|无|todo|tbd|n/a|[.…。]+|[-–—]+", re.IGNORECASE)


@dataclass(frozen=True)
class Phrase:
    """Words to be put into the reader's language later."""

    code: str
    values: Mapping[str, object] = field(default_factory=dict)


@dataclass(frozen=True)
class Problem:
    """One fault: its place in the input, its kind, and the values that its message quotes."""

    path: str
    code: str
    values: Mapping[str, object] = field(default_factory=dict)

    def relocated(self, places: Mapping[str, str]) -> "Problem":
        """With the first part of its path replaced by where the caller wrote that part."""
        head, dot, rest = self.path.partition(".")
        return Problem(f"{places.get(head, head)}{dot}{rest}", self.code, self.values)


def problem(path: str, code: str, /, **values: object) -> Problem:
    return Problem(path, code, values)


class Refusal(Exception):
    """The request is invalid. Nothing was changed."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(", ".join(f"{p.path}: {p.code}" for p in problems))
        self.problems = problems


class NotFound(Refusal):
    """There is nothing to read under that name."""


class Conflict(Refusal):
    """Someone else changed the data since the caller read it."""


class TooLarge(Refusal):
    """The request is past a size limit."""


class Unavailable(Refusal):
    """The data cannot be used until it is repaired, or the disk would not take it."""


def refuse_any(problems: Iterable[Problem]) -> None:
    """Raise one refusal that lists every problem, if there are any."""
    if found := tuple(problems):
        raise Refusal(*found)


def check_text(path: str, text: str, example: str) -> Iterator[Problem]:
    """Text must say something. `example` names the `example_` phrase that the message shows."""
    if not text.strip() or _PLACEHOLDER.fullmatch(text.strip()):
        yield problem(path, "text_needed", received=text, example=Phrase(f"example_{example}"))


def repeated(keys: Iterable[Key]) -> list[Key]:
    return [key for key, count in Counter(keys).items() if count > 1]
