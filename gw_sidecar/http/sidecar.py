"""The process that the shim starts.

It reads a secret from the first line of stdin, prints its port, answers only requests that carry the secret,
and exits when stdin closes, which also happens when the host is killed.
"""

import argparse
import asyncio
import hmac
import json
import logging
import sys
import threading
from pathlib import Path
from zoneinfo import ZoneInfo

from aiohttp import web
from aiohttp.typedefs import Handler, Middleware

from gw_sidecar import __version__
from gw_sidecar.model.settings import is_time_zone
from gw_sidecar.operations.workbench import Workbench

from .app import create_app
from .log import keep_log


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data-dir", type=Path, required=True)
    parser.add_argument("--time-zone", default="")
    options = parser.parse_args()
    secret = sys.stdin.buffer.readline().strip()
    if not secret:
        parser.error("the secret must be the first line of stdin")
    zone = ZoneInfo(options.time_zone) if is_time_zone(options.time_zone) else None
    workbench = Workbench(options.data_dir, zone=zone)
    keep_log(options.data_dir)
    asyncio.run(_serve(create_app(workbench, _only_with(secret), tools=True)))


def _only_with(secret: bytes) -> Middleware:
    @web.middleware
    async def guard(request: web.Request, handler: Handler) -> web.StreamResponse:
        if hmac.compare_digest(request.headers.get("x-gw-secret", "").encode(errors="replace"), secret):
            return await handler(request)
        return web.json_response({"ok": False, "error": "The sidecar answers only its own shim."}, status=401)

    return guard


async def _serve(app: web.Application) -> None:
    loop, orphaned = asyncio.get_running_loop(), asyncio.Event()

    def watch_stdin() -> None:
        sys.stdin.buffer.read()
        loop.call_soon_threadsafe(orphaned.set)

    runner = web.AppRunner(app, access_log=None, shutdown_timeout=2)
    await runner.setup()
    try:
        await web.TCPSite(runner, "127.0.0.1", 0).start()
        print(json.dumps({"port": runner.addresses[0][1]}), flush=True)
        logging.getLogger(__name__).info("version %s is ready", __version__)
        threading.Thread(target=watch_stdin, daemon=True).start()
        await orphaned.wait()
    finally:
        await runner.cleanup()
