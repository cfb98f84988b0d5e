"""A small client for /gw/api.

api.get("/today")                                   # the JSON reply; fails the test unless the status is 200
api.post("/checkin", {"taskId": "T1", "done": True})
api.request("POST", "/restore", b"...", {"content-type": "application/zip"})   # a Reply, whatever its status
"""

import json
from dataclasses import dataclass, field
from http.client import HTTPConnection, HTTPMessage
from typing import Any
from urllib.parse import urlsplit


@dataclass
class Reply:
    status: int
    headers: HTTPMessage
    body: bytes

    @property
    def json(self) -> Any:
        return json.loads(self.body)


@dataclass
class Api:
    base: str
    headers: dict[str, str] = field(default_factory=dict)

    def request(
        self, method: str, path: str, body: Any = None, headers: dict[str, str] | None = None
    ) -> Reply:
        """Sends the path exactly as given. A dict or list body goes as JSON."""
        headers = self.headers | (headers or {})
        if isinstance(body, dict | list):
            body, headers = json.dumps(body).encode(), {"content-type": "application/json"} | headers
        base = urlsplit(self.base)
        connection = HTTPConnection(base.netloc, timeout=60)
        try:
            connection.request(method, base.path + path, body, headers)
            response = connection.getresponse()
            return Reply(response.status, response.headers, response.read())
        finally:
            connection.close()

    def get(self, path: str) -> Any:
        return self._accepted("GET", path, None)

    def post(self, path: str, body: Any = None) -> Any:
        return self._accepted("POST", path, {} if body is None else body)

    def _accepted(self, method: str, path: str, body: Any) -> Any:
        reply = self.request(method, path, body)
        assert reply.status == 200, f"{method} {path}: {reply.status} {reply.body.decode(errors='replace')}"
        return reply.json
