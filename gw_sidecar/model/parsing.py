"""From what a caller sent to a typed input, with every fault of form named."""

import json
import re
from collections.abc import Mapping
from typing import Any, TypeVar

from pydantic import ValidationError
from pydantic_core import ErrorDetails, PydanticSerializationError, to_json

from .base import Input
from .problems import Phrase, Problem, Refusal, problem

In = TypeVar("In", bound=Input)

MAX_DEPTH = 32

_EXPECTED = {
    "string": "text", "int": "integer", "float": "number", "finite": "number", "bool": "boolean",
    "date": "date", "list": "list", "tuple": "list", "dict": "object", "model": "object",
}  # fmt: skip
"""By the first word of pydantic's error type."""


def text_of(raw: bytes, *encodings: str) -> str | None:
    """Of a file as it was saved. Notepad's "ANSI" and Excel write GBK on a Chinese system."""
    from charset_normalizer import from_bytes

    best = from_bytes(raw, cp_isolation=["utf_8", "utf_16", "gb18030", *encodings]).best()
    return None if best is None else str(best)


def load_json_file(raw: bytes) -> object:
    """For a file that the user hands in. Bytes that are no text go on as they are, to be named as such."""
    return load_json(text_of(raw) or raw)


def load_json(raw: bytes | str) -> object:
    try:
        data = json.loads(raw)
    except UnicodeDecodeError:
        raise Refusal(problem("", "not_unicode")) from None
    except RecursionError:
        raise Refusal(problem("", "too_deep", most=MAX_DEPTH)) from None
    except ValueError as error:
        raise Refusal(problem("", "not_json", cause=str(error))) from None
    level = [data]
    for _ in range(MAX_DEPTH + 1):
        containers = [
            node.values() if type(node) is dict else node for node in level if type(node) in (dict, list)
        ]
        if not containers:
            return data
        level = [child for children in containers for child in children]
    raise Refusal(problem("", "too_deep", most=MAX_DEPTH))


def parse(kind: type[In], data: object) -> tuple[In | None, list[Problem]]:
    """The input and its faults of form.

    Faulty fields are taken out of `data` and the rest is parsed, if it can be: the gates can then judge
    that too, and the caller hears of everything at once.
    """
    try:
        return kind.model_validate_json(to_json(data)), []
    except PydanticSerializationError:
        return None, [problem("", "not_unicode")]
    except ValidationError as error:
        errors = error.errors(include_url=False)
    places = [_locate(data, details) for details in errors]
    # A field that takes several types fails once for each of them.
    faults = {path: _fault(path, details) for (path, _, _), details in zip(places, errors, strict=True)}
    for _, owner, key in places:
        owner.pop(key, None)
    try:
        return kind.model_validate_json(to_json(data)), list(faults.values())
    except ValidationError:
        return None, list(faults.values())


def parse_query(kind: type[In], query: Mapping[str, str]) -> In:
    try:
        return kind.model_validate(query, strict=False, extra="ignore")
    except ValidationError as error:
        raise Refusal(*(_fault(str(details["loc"][0]), details) for details in error.errors())) from None


def _locate(data: Any, details: ErrorDetails) -> tuple[str, dict[str, object], str]:
    """An error's path in the input, and the nearest object and key that hold it."""
    path, owner, key = "", {}, ""
    for step in details["loc"]:
        if isinstance(data, dict) and step in data:
            path, owner, key = f"{path}.{step}", data, str(step)
        elif isinstance(data, list) and isinstance(step, int) and step < len(data):
            path = f"{path}[{step}]"
        else:
            continue
        data = data[step]
    if details["type"] == "missing":
        path = f"{path}.{details['loc'][-1]}"
    return path.removeprefix("."), owner, key


def _fault(path: str, details: ErrorDetails) -> Problem:
    received, limits = details["input"], details.get("ctx", {})
    match details["type"]:
        case "missing":
            return problem(path, "missing")
        case "extra_forbidden":
            return problem(path, "unknown_field")
        case "literal_error":
            allowed = re.split(", | or ", limits["expected"].replace("'", ""))
            return problem(path, "one_of", received=received, allowed=allowed)
        case "string_too_long":
            return problem(path, "too_long", received=len(received), most=limits["max_length"])
        case "too_long":
            return problem(path, "too_many", received=limits["actual_length"], most=limits["max_length"])
        case "too_short":
            return problem(path, "too_few", received=limits["actual_length"], least=limits["min_length"])
        case "greater_than_equal":
            return problem(path, "too_small", received=received, least=limits["ge"])
        case "less_than_equal":
            return problem(path, "too_big", received=received, most=limits["le"])
        case "string_pattern_mismatch":
            return problem(path, "wrong_pattern", received=received, pattern=limits["pattern"])
    expected = _EXPECTED.get(details["type"].partition("_")[0], "other")
    return problem(path, "wrong_type", received=received, expected=Phrase(f"expected_{expected}"))
