"""`gw serve` answers its owner only."""

import sys

import pytest

from tests.desk import Desk
from tests.rig.api import Api
from tests.store.support import done
from tests.stress.served import prepared, served

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs file modes and signals")


@pytest.fixture(scope="module")
def directory(tmp_path_factory):
    return prepared(tmp_path_factory.mktemp("serve") / "data").directory


@pytest.fixture(scope="module")
def api(directory):
    with served(directory) as api:
        yield api


def test_it_serves_the_api_on_loopback(api):
    assert api.base.startswith("http://127.0.0.1:")
    assert api.get("/health")["state"] == "ready"
    assert api.post("/checkin", {"taskId": "T1", "done": True})["entry"]["done"]


def test_a_backup_downloads_and_restores_over_http(api):
    backup = api.request("GET", "/backup")
    assert backup.headers["content-type"] == "application/zip"
    api.post("/checkin", {"taskId": "T2", "done": True})
    assert api.request("POST", "/restore?preview=1", backup.body).json["lost"]["ticks"] == 1
    assert api.request("POST", "/restore", backup.body).json["undo"]
    assert not api.get("/task?id=T2")["done"]


@pytest.mark.parametrize("authorization", ["", "Bearer ", "Bearer wrong", "Basic abc"])
def test_the_token_is_needed(api, authorization):
    assert Api(api.base).request("GET", "/today", headers={"authorization": authorization}).status == 401


@pytest.mark.parametrize(
    "headers",
    [
        {"host": "example.test"},
        {"origin": "http://example.test"},
        {"origin": "null"},
        {"sec-fetch-site": "cross-site"},
    ],
)
def test_another_site_is_turned_away_even_with_the_token(api, headers):
    assert api.request("GET", "/today", headers=headers).status == 403


@posix_only
def test_the_token_is_private_and_emptying_its_file_revokes_it(api, directory):
    file = directory / "api-token"
    token = file.read_text()
    assert file.stat().st_mode & 0o777 == 0o600
    file.write_text("")
    statuses = [api.request("GET", "/today", headers=h).status for h in ({}, {"authorization": "Bearer "})]
    file.write_text(token + "\r\n")
    assert (statuses, api.request("GET", "/today").status) == ([401, 401], 200)


@posix_only
def test_the_days_work_is_backed_up_when_the_server_stops(tmp_path):
    with served(prepared(tmp_path / "data").directory) as api:
        for task in ("T1", "T2"):
            api.post("/checkin", {"taskId": task, "done": True})
    (tmp_path / "data" / "progress.json").write_bytes(b"")
    desk = Desk(tmp_path / "data")
    desk.post("/repair", document="progress")
    assert done(desk) == {"T1", "T2"}
