"""The API without DSH: on loopback only, behind the token and the fence that the host would provide."""

import hmac
import os
import secrets
import socket
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from aiohttp import web
from aiohttp.typedefs import Handler, Middleware
from pydantic_core import to_json

from gw_sidecar.http.app import PREFIX, create_app
from gw_sidecar.http.log import keep_log
from gw_sidecar.http.replies import json_response
from gw_sidecar.operations.refusals import Failure
from gw_sidecar.operations.workbench import Workbench
from gw_sidecar.store.files import make_folder

TOKEN_FILE = "api-token"


def serve(workbench: Workbench, port: int, say: Callable[..., str]) -> int:
    token_file = workbench.directory / TOKEN_FILE
    with socket.create_server(("127.0.0.1", port)) as listener:
        port = listener.getsockname()[1]
        _ensure_token(token_file)
        keep_log(workbench.directory)
        app = create_app(workbench, _guard(token_file, port, say))
        app.router.add_get(f"{PREFIX}/health", _health)
        greeting = say("cli_serving", url=f"http://127.0.0.1:{port}{PREFIX}", path=token_file.absolute())
        web.run_app(
            app,
            sock=listener,
            access_log=None,
            shutdown_timeout=2,
            print=lambda _: print(greeting, flush=True),
        )
    return 0


async def _health(_: web.Request) -> web.Response:
    return json_response(to_json({"ok": True, "state": "ready"}))


def _guard(token_file: Path, port: int, say: Callable[..., str]) -> Middleware:
    hosts = {f"127.0.0.1:{port}", f"localhost:{port}"}

    def refuse(status: int, code: str) -> web.Response:
        return json_response(to_json(Failure(error=say(code), problems=[])), status)

    @web.middleware
    async def guard(request: web.Request, handler: Handler) -> web.StreamResponse:
        # A web page can reach loopback under its own host name, or by a request across sites.
        host = request.headers.get("host", "").lower()
        foreign = request.headers.get("origin", f"http://{host}") != f"http://{host}"
        if host not in hosts or foreign or request.headers.get("sec-fetch-site") == "cross-site":
            return refuse(403, "serve_forbidden")
        scheme, _, offered = request.headers.get("authorization", "").partition(" ")
        token = _read_token(token_file)
        if (
            token
            and scheme.lower() == "bearer"
            and hmac.compare_digest(offered.strip().encode(errors="replace"), token)
        ):
            return await handler(request)
        return refuse(401, "serve_token_needed")

    return guard


def _read_token(path: Path) -> bytes:
    """Read for each request, so that replacing or deleting the file revokes the token at once."""
    with suppress(OSError):
        return path.read_text("utf-8-sig", errors="replace").strip().encode()
    return b""


def _ensure_token(path: Path) -> None:
    if not _read_token(path):
        make_folder(path.parent)
        # An empty file would keep its own, perhaps wider, mode.
        path.unlink(missing_ok=True)
        with os.fdopen(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "w") as file:
            file.write(secrets.token_urlsafe(32))
