"""Routes made from the operations, behind a check of who is asking.

Operations must take turns, and the file lock does not exclude coroutines. So each runs whole on the event loop,
with no await inside. On a worker thread they would wait for each other just the same.
"""

import logging
from functools import partial
from pathlib import Path
from typing import Literal

from aiohttp import web
from aiohttp.typedefs import Handler, Middleware
from pydantic_core import to_json

from gw_sidecar.model.base import Input
from gw_sidecar.model.parsing import parse_query
from gw_sidecar.model.problems import Conflict, NotFound, Refusal, TooLarge, Unavailable, problem
from gw_sidecar.operations.operation import File, Operation
from gw_sidecar.operations.refusals import failure
from gw_sidecar.operations.registry import HOST_OPERATIONS, OPERATIONS
from gw_sidecar.operations.sample import Sample
from gw_sidecar.operations.workbench import Caller, Workbench
from gw_sidecar.tools.registry import call_tool

from .bodies import WrongMediaType, read_json, received_file
from .outbox import Outbox
from .replies import Rendered, ViewCache, json_response, send_file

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
        self.outbox = Outbox(workbench)

    async def serve(self, operation: Operation, request: web.Request) -> web.StreamResponse:
        common = parse_query(Common, request.query)
        caller = Caller(language=common.lang)
        workbench = self.sample.open(caller) if common.sample else self.workbench
        if operation.upload_limit is not None:
            given = parse_query(operation.input, request.query)
            async with received_file(request, operation.upload_limit) as upload:
                result = operation.run(workbench, caller, given, upload)
        elif operation.method == "POST":
            result = operation.perform(workbench, caller, await read_json(request))
        else:
            read = partial(self.views.get, operation) if operation.pure else operation.run
            result = read(workbench, caller, parse_query(operation.input, request.query))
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
        result = call_tool(self.workbench, caller, name, arguments)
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
        return json_response(to_json(failure(refusal, self.workbench.language(asked))), status)

    async def close(self, _: web.Application) -> None:
        self.workbench.repository.close()
        self.sample.close()


async def _openapi(request: web.Request) -> web.Response:
    return Rendered.of_json(Path(__file__).with_name("openapi.generated.json").read_bytes()).answer(request)
