"""Routes made from the operations, behind a check of who is asking."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack
from functools import cache, partial
from typing import Literal, TypeVar

from aiohttp import web
from aiohttp.typedefs import Handler, Middleware
from pydantic_core import to_json

from gw_sidecar.model.base import Input
from gw_sidecar.model.parsing import parse_query
from gw_sidecar.model.problems import Conflict, NotFound, Refusal, TooLarge, Unavailable, problem
from gw_sidecar.operations.hosting import due_jobs
from gw_sidecar.operations.operation import File, Operation
from gw_sidecar.operations.refusals import failure
from gw_sidecar.operations.registry import HOST_OPERATIONS, OPERATIONS
from gw_sidecar.operations.sample import Sample
from gw_sidecar.operations.workbench import Caller, Workbench
from gw_sidecar.tools.registry import call_tool

from .bodies import WrongMediaType, read_json, received_file
from .outbox import Outbox
from .replies import Rendered, ViewCache, json_response, send_file

T = TypeVar("T")

PREFIX = "/gw/api"
STATUSES: dict[type[Refusal], int] = {
    Refusal: 400, NotFound: 404, Conflict: 409, TooLarge: 413, WrongMediaType: 415, Unavailable: 503,
}  # fmt: skip

log = logging.getLogger(__name__)


class Common(Input):
    """The query parameters that every route takes."""

    lang: Literal["zh", "en"] | None = None
    """The language of the reply. By default it is the user's."""
    sample: bool = False
    """Use the throw-away sample of a person on day 45."""


def create_app(workbench: Workbench, guard: Middleware, *, tools: bool = False) -> web.Application:
    """`guard` turns strangers away. `tools` adds the routes that only the shim may call."""
    doors = _Doors(workbench)
    app = web.Application(middlewares=[guard, doors.refusals])
    for operation in OPERATIONS:
        for path in (operation.path, f"{operation.path}/"):
            app.router.add_route(operation.method, f"{PREFIX}{path}", partial(doors.serve, operation))
    app.router.add_get(f"{PREFIX}/openapi.json", _openapi)
    if tools:
        app.router.add_post("/tools/{name}", doors.tool)
        app.router.add_post("/host/jobs", doors.outbox.poll)
        for operation in HOST_OPERATIONS:
            app.router.add_route(operation.method, operation.path, partial(doors.serve, operation))
        app.on_shutdown.append(doors.outbox.close)
    app.on_cleanup.append(doors.close)
    return app


class _Doors:
    def __init__(self, workbench: Workbench) -> None:
        self.workbench, self.sample = workbench, Sample(workbench)
        self.views = ViewCache()
        # The file lock does not exclude coroutines, so operations take turns on one thread.
        self.worker = ThreadPoolExecutor(1, "operation")
        self.working = 0
        self.outbox = Outbox(workbench.directory, lambda: self._work(due_jobs, workbench))

    async def serve(self, operation: Operation, request: web.Request) -> web.StreamResponse:
        common = parse_query(Common, request.query)
        caller = Caller(language=common.lang)
        workbench = await self._work(self.sample.open, caller) if common.sample else self.workbench
        async with AsyncExitStack() as stack:
            if operation.method == "POST" and operation.upload_limit is None:
                result = await self._work(operation.perform, workbench, caller, await read_json(request))
            else:
                given = parse_query(operation.input, request.query)
                if operation.upload_limit is not None:
                    upload = await stack.enter_async_context(received_file(request, operation.upload_limit))
                    result = await self._work(operation.run, workbench, caller, given, upload)
                elif not operation.pure:
                    result = await self._work(operation.run, workbench, caller, given)
                elif self.working:
                    result = await self._work(self.views.get, operation, workbench, caller, given)
                else:
                    # A view comes from memory: with the worker idle, the trip there would only add time.
                    result = self.views.get(operation, workbench, caller, given)
        if isinstance(result, File):
            return await send_file(request, result)
        if operation.method == "POST":
            self.outbox.wake()
            return json_response(to_json(result))
        return (result if isinstance(result, Rendered) else Rendered.of(result)).answer(request)

    async def tool(self, request: web.Request) -> web.Response:
        caller = Caller(
            "coach", None, request.headers.get("x-gw-call", ""), request.headers.get("x-gw-session", "")
        )
        name, arguments = request.match_info["name"], await read_json(request)
        result = await self._work(call_tool, self.workbench, caller, name, arguments)
        self.outbox.wake()
        return json_response(to_json(result))

    @web.middleware
    async def refusals(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        try:
            return await handler(request)
        except Refusal as error:
            refusal, status = error, next(STATUSES[kind] for kind in type(error).mro() if kind in STATUSES)
        except (web.HTTPNotFound, web.HTTPMethodNotAllowed):
            refusal, status = (
                Refusal(problem("", "route_unknown", received=f"{request.method} {request.path}")),
                404,
            )
        except ConnectionError:
            raise
        except Exception:
            log.exception("%s %s failed", request.method, request.path)
            refusal, status = Refusal(problem("", "internal_error")), 500
        asked = {"zh": Caller(language="zh"), "en": Caller(language="en")}.get(
            request.query.get("lang", ""), Caller()
        )
        language = await self._work(self.workbench.language, asked)
        return json_response(to_json(failure(refusal, language)), status)

    def _work(self, function: Callable[..., T], *arguments: object) -> Awaitable[T]:
        def finished(_: object) -> None:
            self.working -= 1

        self.working += 1
        job = asyncio.get_running_loop().run_in_executor(self.worker, function, *arguments)
        job.add_done_callback(finished)
        # A caller who hangs up does not stop the job, so it must still count as running.
        return asyncio.shield(job)

    async def close(self, _: web.Application) -> None:
        self.worker.shutdown()
        self.workbench.repository.close()
        self.sample.close()


async def _openapi(request: web.Request) -> web.Response:
    return _rendered_openapi().answer(request)


@cache
def _rendered_openapi() -> Rendered:
    from .openapi import openapi

    return Rendered.of(openapi(OPERATIONS, Common, PREFIX))
