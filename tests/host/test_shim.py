"""The shim's promises, in the real host with the real sidecar."""

import json
import os
import socket
import sys
from urllib.parse import urlsplit

import pytest

from scripts.dsh import ROOT
from tests.rig import Api, Host, call, eventually, say
from tests.rig.loop import tick_the_first_task

MANIFEST = json.loads((ROOT / "shim" / "tools.generated.json").read_bytes())
TOOLS = {tool["name"] for tool in MANIFEST["everywhere"]}


def our_tools(host):
    return {name for name in host.turn(say("Hello.")).tools if name.startswith("growth_")}


def has_exited(pid):
    """An orphan stays listed, as a zombie, where the system's first process reaps nobody."""
    with os.popen(f"ps -o stat= -p {pid}") as ps:
        return ps.read().strip()[:1] in ("", "Z")


def credentials(host, kind):
    token = (host.data_dir / "api-token").read_text()
    return {"cookie": host.cookie} if kind == "cookie" else {"authorization": f"Bearer {token}"}


@pytest.mark.parametrize("path", ["/health", "/state"])
@pytest.mark.parametrize("headers", [{}, {"authorization": "Bearer wrong"}, {"cookie": "a=b"}])
def test_a_stranger_is_refused(shared_host, path, headers):
    reply = Api(shared_host.api.base, headers).request("GET", path)
    assert (reply.status, reply.json["ok"]) == (401, False)


@pytest.mark.parametrize("kind", ["cookie", "token"])
def test_the_cookie_and_the_token_both_work_and_both_stop_at_the_fence(shared_host, kind):
    api = Api(shared_host.api.base, credentials(shared_host, kind))
    assert api.get("/state")["ok"]
    for foreign in [{"host": "evil.test"}, {"origin": "http://evil.test"}, {"sec-fetch-site": "cross-site"}]:
        assert api.request("GET", "/state", headers=foreign).status == 403


def test_the_tools_cannot_be_reached_over_http(shared_host):
    for path in [
        "/../../tools/growth_context",
        "/%2e%2e/%2e%2e/tools/growth_context",
        "/tools/growth_context",
    ]:
        assert shared_host.api.request("POST", path, {}).status in (404, 405)


def test_an_unchanged_view_is_not_sent_again(shared_host):
    etag = shared_host.api.request("GET", "/today").headers["etag"]
    assert shared_host.api.request("GET", "/today", headers={"if-none-match": etag}).status == 304


def test_an_oversized_body_is_refused_before_it_is_sent(shared_host):
    address = urlsplit(shared_host.url)
    head = (
        f"POST /gw/api/plan HTTP/1.1\r\nhost: {address.netloc}\r\ncookie: {shared_host.cookie}\r\n"
        f"content-type: application/json\r\ncontent-length: {2**30}\r\n\r\n{{"
    )
    with socket.create_connection((address.hostname, address.port), timeout=30) as connection:
        connection.sendall(head.encode())
        assert connection.recv(12) == b"HTTP/1.1 413"


def test_a_client_that_sends_the_whole_oversized_body_first_still_reads_the_refusal(shared_host):
    reply = shared_host.api.request("POST", "/plan", b" " * 2**26, {"content-type": "application/json"})
    assert (reply.status, reply.json["ok"]) == (413, False)


def test_a_conversation_gets_exactly_the_tools_of_the_manifest(host):
    assert our_tools(host) == TOOLS


def test_a_killed_sidecar_comes_back_with_everything_it_had_acknowledged(host):
    tick_the_first_task(host.api, host.data_dir)
    before = host.api.get("/state")
    host.kill_sidecar()
    assert host.api.get("/state") == before
    assert not host.tool("growth_context").is_error


def test_unloading_leaves_no_process_route_or_tool_and_a_killed_host_leaves_no_orphan():
    with Host() as host:
        first = host.sidecar_pid
        host.configure(disabled=True)
        eventually(lambda: has_exited(first))
        assert host.api.request("GET", "/health").status == 404
        assert our_tools(host) == set()
        assert host.sidecar_pid is None

        host.configure(config={"python": sys.executable})
        host.wait_until("ready")
        assert our_tools(host) == TOOLS
        second = host.sidecar_pid
        host.kill()
        eventually(lambda: has_exited(second))


def test_without_python_the_host_runs_on_explains_itself_and_recovers_on_retry():
    with Host(python="~/python", until="failed") as host:
        python = host.cwd / "python"
        health = host.api.get("/health")
        assert health["cause"] == "bad-python-setting"
        assert health["tried"] == [{"command": str(python), "cause": "not-found"}]
        assert host.api.request("GET", "/today").status == 503
        assert "python setting" in host.tool("growth_context").text

        python.write_text(f'#!/bin/sh\nexec "{sys.executable}" "$@"\n')
        python.chmod(0o755)
        host.api.post("/retry")
        host.wait_until("ready")


def test_the_tools_work_in_a_headless_run():
    with Host(boot=False) as host:
        assert host.headless(call("growth_context"), say("Done.")).strip() == "Done."
        result = host.model.turns[-1].tool_results[-1]
        assert not result.is_error
        assert "data-ops" in result.text
