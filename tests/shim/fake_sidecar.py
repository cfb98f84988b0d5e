"""Stands in for gw_sidecar.http.start: it keeps the same contract, reports what it receives, and can misbehave.

A file named `mode` in the data directory picks a way to misbehave at the next launch.
"""

import json
import os
import sys
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def serve(self):
        action = self.path.split("?")[0].rpartition("/")[2]
        if self.headers["x-gw-secret"] != self.server.secret:
            return self.reply({}, 401)
        if action == "too-large":
            self.reply({"ok": False, "error": "too large"}, 413)
            return self.rfile.read()  # As aiohttp does, so that closing does not reset the connection.
        body = self.read_body().decode()
        if action == "half":
            self.wfile.write(b"HTTP/1.1 200 OK\r\ntransfer-encoding: chunked\r\n\r\n4\r\nhalf\r\n")
        if action in ("die", "half"):
            os._exit(1)
        if action == "stall":
            return self.rfile.read()
        if action == "refuse":
            return self.reply({"ok": False, "error": "days must be 1 or more"})
        seen = {
            "method": self.command,
            "path": self.path,
            "headers": {name.lower(): value for name, value in self.headers.items()},
            "body": body,
            "peer": self.client_address[1],
            "pid": os.getpid(),
            "argv": sys.argv[1:],
            "env": dict(os.environ),
            "utf8": sys.flags.utf8_mode,
        }
        return self.reply({"ok": True, "text": json.dumps(seen)} if self.path.startswith("/tools/") else seen)

    do_GET = do_POST = serve

    def read_body(self):
        if "transfer-encoding" not in self.headers:
            return self.rfile.read(int(self.headers.get("content-length", 0)))
        body = b""
        while chunk := self.rfile.read(int(self.rfile.readline(), 16) + 2)[:-2]:
            body += chunk
        return body

    def reply(self, value, status=200):
        body = json.dumps(value).encode()
        self.send_response(status)
        self.send_header("content-length", str(len(body)))
        self.send_header("etag", '"v1"')
        self.end_headers()
        self.wfile.write(body)


def main():
    switch = Path(sys.argv[2], "mode")
    mode = switch.read_text() if switch.exists() else ""
    if mode == "crash":
        raise RuntimeError("坏了")
    if mode == "hang":
        time.sleep(600)
    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    server.secret = sys.stdin.readline().strip()
    threading.Thread(target=server.serve_forever, daemon=True).start()
    print("a line from some site hook")
    print(json.dumps({"port": server.server_port}), flush=True)
    sys.stdin.read()
    if mode == "linger":
        time.sleep(600)
