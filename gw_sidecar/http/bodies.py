"""Reading request bodies within their limits."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from aiohttp import web

from gw_sidecar.model.parsing import load_json
from gw_sidecar.model.problems import Refusal, TooLarge, Unavailable, problem

MAX_JSON_BYTES = 2 * 2**20


class WrongMediaType(Refusal):
    """Any web page can post a form or plain text to us; only our own can post JSON."""


async def read_json(http: web.Request) -> object:
    if http.content_type != "application/json":
        raise WrongMediaType(problem("", "json_needed", received=http.headers.get("content-type", "")))
    raw = b"".join([chunk async for chunk in _chunks(http, MAX_JSON_BYTES)])
    return load_json(raw) if raw else {}


@asynccontextmanager
async def received_file(http: web.Request, limit: int) -> AsyncIterator[Path]:
    """The body as a temporary file, so that its size costs no memory."""
    with TemporaryDirectory(prefix="gw-upload-") as folder:
        path = Path(folder, "body")
        try:
            with path.open("wb") as file:
                async for chunk in _chunks(http, limit):
                    file.write(chunk)
        except ConnectionError:
            raise
        except OSError as error:
            raise Unavailable(problem("", "upload_not_stored", cause=error.strerror)) from error
        yield path


async def _chunks(http: web.Request, limit: int) -> AsyncIterator[bytes]:
    size = 0
    if (http.content_length or 0) <= limit:
        async for chunk in http.content.iter_any():
            if (size := size + len(chunk)) > limit:
                break
            yield chunk
        else:
            return
    most = f"{limit >> 30} GiB" if limit >> 30 else f"{limit >> 20} MiB"
    raise TooLarge(problem("", "body_too_large", most=most))
