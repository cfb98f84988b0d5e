"""A tool is an operation, or a read of the data, whose result is worded for a model."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal

from gw_sidecar.model.base import Input
from gw_sidecar.model.context import Context
from gw_sidecar.model.parsing import parse
from gw_sidecar.model.problems import refuse_any
from gw_sidecar.operations.operation import Operation
from gw_sidecar.operations.workbench import Caller, Workbench

Audience = Literal["everywhere", "coach", "worker"]
"""Every conversation; those with the coach's preset; or only a background worker that the shim gives it to."""


@dataclass(frozen=True)
class Tool:
    name: str
    description: str
    input: type[Input]
    audience: Audience
    run: Callable[[Workbench, Caller, object], str]


def writing(
    name: str, operation: Operation, audience: Audience = "everywhere"
) -> Callable[[Callable[[Context, Any], str]], Tool]:
    """Decorates `(context after, the operation's reply) -> text`. Its docstring is what the model reads."""
    assert "coach" in operation.callers

    def declare(word: Callable[[Context, Any], str]) -> Tool:
        def run(workbench: Workbench, caller: Caller, arguments: object) -> str:
            reply = operation.perform(workbench, caller, arguments)
            return word(workbench.context(caller), reply)

        return Tool(name, _description(word), operation.input, audience, run)

    return declare


def reading(
    name: str, audience: Audience = "everywhere"
) -> Callable[[Callable[[Workbench, Caller, Any], str]], Tool]:
    """Decorates `(workbench, caller, request) -> text`."""

    def declare(read: Callable[[Workbench, Caller, Any], str]) -> Tool:
        kind = inspect.get_annotations(read)["request"]

        def run(workbench: Workbench, caller: Caller, arguments: object) -> str:
            request, faults = parse(kind, arguments)
            refuse_any(faults)
            return read(workbench, caller, request)

        return Tool(name, _description(read), kind, audience, run)

    return declare


def _description(function: Callable[..., str]) -> str:
    return " ".join((function.__doc__ or "").split())
