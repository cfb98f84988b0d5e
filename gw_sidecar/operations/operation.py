"""An operation is declared once. Its route, tool schema, OpenAPI entry and TypeScript types derive from that.

- `query` reads: `(context[, request]) -> view`.
- `command` writes: a rule `(context, request) -> state` runs in a transaction, then `(outcome, request) -> view`.
- `service` needs more than the documents: `(workbench, caller[, request][, upload]) -> view or file`.

The types are taken from the annotations, and the description from the docstring.
"""

import inspect
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, TypeVar

from gw_sidecar.model.base import Author, Change, Input, Value
from gw_sidecar.model.context import Context
from gw_sidecar.model.parsing import parse
from gw_sidecar.model.problems import Conflict, Problem, Refusal, problem
from gw_sidecar.model.state import State

from .workbench import Caller, Outcome, Workbench

Method = Literal["GET", "POST"]
Request = TypeVar("Request", bound=Change)


class Reply(Value):
    ok: Literal[True] = True


@dataclass(frozen=True)
class File:
    """A reply that is not JSON."""

    content: bytes | Path
    mime: str
    download_as: str = ""
    """With no name, the browser shows it."""
    temporary: bool = False
    """The path is removed once it has been sent."""


@dataclass(frozen=True)
class Operation:
    method: Method
    path: str
    description: str
    input: type[Input]
    """A JSON body; the query string of a GET or an upload."""
    output: type[Reply] | type[File]
    run: Callable[..., Any]
    """Called as `(workbench, caller, request[, upload])`."""
    callers: tuple[Author, ...] = ("user",)
    upload_limit: int | None = None
    """The body is a file of at most so many bytes, which arrives as a path."""
    rule: Callable[[Context, Any], State] | None = None
    pure: bool = False
    """The reply depends only on the request, the documents, the packs, the language and the date."""

    def perform(self, workbench: Workbench, caller: Caller, data: object) -> Any:
        """Run it on an input that has not been checked yet."""
        assert caller.author in self.callers
        request, faults = parse(self.input, data)
        if faults:
            raise Refusal(*faults, *self._other_faults(workbench, caller, request, faults))
        return self.run(workbench, caller, request)

    def _other_faults(
        self, workbench: Workbench, caller: Caller, request: Input | None, known: list[Problem]
    ) -> list[Problem]:
        """What the rule would say of the well-formed part of a request."""
        try:
            if self.rule and request:
                self.rule(workbench.context(caller), request)
        except Refusal as refusal:
            told = {fault.path for fault in known} | {fault.path.partition("[")[0] for fault in known}
            return [fault for fault in refusal.problems if fault.path and fault.path not in told]
        return []


Declaration = Callable[[Callable[..., Any]], Operation]


def query(path: str) -> Declaration:
    def declare(view: Callable[..., Any]) -> Operation:
        def run(workbench: Workbench, caller: Caller, request: Input) -> Any:
            return view(workbench.context(caller), *_given(request))

        return _operation("GET", path, view, run, pure=True)

    return declare


def command(
    path: str,
    rule: Callable[[Context, Request], State],
    *,
    coach: str = "",
    backup: str | None = None,
) -> Callable[[Callable[[Outcome, Request], Reply]], Operation]:
    """`coach` lets the coach call it too, and is the subject under which its changes are logged.

    `backup` names a backup to take before anything changes.
    """

    def declare(reply: Callable[[Outcome, Request], Reply]) -> Operation:
        def run(workbench: Workbench, caller: Caller, request: Request) -> Reply:
            subject = coach if caller.author == "coach" else ""
            outcome = workbench.change(caller, rule, request, backup=backup, subject=subject)
            try:
                return reply(outcome, request)
            except (LookupError, StopIteration):
                if not outcome.repeated:
                    raise
                # What the reply would show was never made, or is gone again.
                raise Conflict(
                    problem("requestId", "request_repeated", received=request.request_id)
                ) from None

        return _operation(
            "POST", path, reply, run, callers=("user", "coach") if coach else ("user",), rule=rule
        )

    return declare


def service(
    method: Method, path: str, *, upload_limit: int | None = None, coach: bool = False
) -> Declaration:
    def declare(serve: Callable[..., Any]) -> Operation:
        def run(workbench: Workbench, caller: Caller, request: Input, *upload: Path) -> Any:
            return serve(workbench, caller, *_given(request), *upload)

        callers = ("user", "coach") if coach else ("user",)
        return _operation(method, path, serve, run, upload_limit=upload_limit, callers=callers)

    return declare


def _given(request: Input) -> tuple[Input, ...]:
    return () if type(request) is Input else (request,)


def _operation(
    method: Method, path: str, declared: Callable[..., Any], run: Callable[..., Any], **options: Any
) -> Operation:
    types = inspect.get_annotations(declared)
    description = inspect.getdoc(declared) or ""
    return Operation(method, path, description, types.get("request", Input), types["return"], run, **options)
