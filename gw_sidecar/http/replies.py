"""Writing replies: JSON with an ETag, remembered views, and files."""

import asyncio
import hashlib
from typing import NamedTuple, Self
from urllib.parse import quote

from aiohttp import web
from pydantic_core import to_json

from gw_sidecar.model.base import Input
from gw_sidecar.operations.operation import File, Operation
from gw_sidecar.operations.workbench import Caller, Workbench

_HEADERS = {"cache-control": "no-store", "x-content-type-options": "nosniff"}
_AS_IT_IS = _HEADERS | {"cache-control": "no-store, no-transform"}
_WORTH_COMPRESSING = 14_000
"""Less than this fits the first flight of a connection, and the host's gzip would only add time."""
_CHUNK = 2**20


def json_response(body: bytes, status: int = 200) -> web.Response:
    headers = _HEADERS if len(body) > _WORTH_COMPRESSING else _AS_IT_IS
    return web.Response(
        body=body, status=status, content_type="application/json", charset="utf-8", headers=headers
    )


class Rendered(NamedTuple):
    body: bytes
    etag: str

    @classmethod
    def of(cls, view: object) -> Self:
        return cls.of_json(to_json(view))

    @classmethod
    def of_json(cls, body: bytes) -> Self:
        return cls(body, f'"{hashlib.sha256(body).hexdigest()[:20]}"')

    def answer(self, http: web.Request) -> web.Response:
        unchanged = self.etag in http.headers.get("if-none-match", "")
        response = web.Response(status=304, headers=_HEADERS) if unchanged else json_response(self.body)
        response.headers["etag"] = self.etag
        return response


class ViewCache:
    """The last reply of each pure operation, for as long as all that it depends on stays the same."""

    def __init__(self) -> None:
        self._last: dict[str, tuple[object, Rendered]] = {}

    def get(
        self, operation: Operation, workbench: Workbench, caller: Caller, request: Input
    ) -> Rendered | File:
        context = workbench.context(caller)
        key = (context.state, context.today, context.language, workbench.packs.own(), request)
        last = self._last.get(operation.path)
        if last is None or last[0] != key:
            view = operation.run(workbench, caller, request)
            if isinstance(view, File):
                return view
            last = self._last[operation.path] = key, Rendered.of(view)
        return last[1]


async def send_file(http: web.Request, file: File) -> web.StreamResponse:
    headers = _HEADERS | {"content-type": file.mime, "content-security-policy": "sandbox"}
    if file.download_as:
        headers["content-disposition"] = f"attachment; filename*=UTF-8''{quote(file.download_as, safe='')}"
    if isinstance(file.content, bytes):
        return web.Response(body=file.content, headers=headers)
    if not file.temporary:
        # Stored files never change.
        return web.FileResponse(file.content, headers=headers | {"cache-control": "private, max-age=86400"})
    try:
        response = web.StreamResponse(headers=headers | {"content-length": str(file.content.stat().st_size)})
        await response.prepare(http)
        with file.content.open("rb") as source:
            while chunk := await asyncio.to_thread(source.read, _CHUNK):
                await response.write(chunk)
        return response
    finally:
        file.content.unlink(missing_ok=True)
