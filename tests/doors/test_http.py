"""The sidecar as the shim starts it."""

import json
import subprocess
import sys
from http.client import HTTPConnection
from urllib.parse import quote

import jsonschema
import pytest

from gw_sidecar.operations.registry import OPERATIONS

SECRET = "test-secret"
JSON = {"content-type": "application/json"}


class Sidecar:
    def __init__(self, directory):
        self.directory = directory
        command = [
            sys.executable,
            "-c",
            "from gw_sidecar.http.start import main; main()",
            "--data-dir",
            directory,
        ]
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        print(SECRET, file=self.process.stdin, flush=True)
        self.port = json.loads(self.process.stdout.readline())["port"]

    def send(self, method, path, body=None, headers=JSON):
        connection = HTTPConnection("127.0.0.1", self.port, timeout=30)
        body = json.dumps(body) if isinstance(body, dict) else body
        connection.request(method, f"/gw/api{path}", body, {"x-gw-secret": SECRET} | headers)
        response = connection.getresponse()
        response.body = response.read()
        response.json = (
            json.loads(response.body) if "json" in response.getheader("content-type", "") else None
        )
        connection.close()
        return response

    def stop(self):
        self.process.communicate(timeout=10)
        return self.process.returncode


@pytest.fixture(scope="module")
def sidecar(tmp_path_factory):
    sidecar = Sidecar(tmp_path_factory.mktemp("data"))
    sidecar.send("POST", "/intake", {"roleSlug": "data-ops"})
    sidecar.send("POST", "/starter-plan", {})
    yield sidecar
    assert sidecar.stop() == 0, "it exits when its stdin closes"


def test_it_answers_only_its_own_shim(sidecar):
    assert sidecar.send("GET", "/state", headers={"x-gw-secret": "guess"}).status == 401


@pytest.mark.parametrize(
    ("body", "headers", "status", "code"),
    [
        ('{"taskId":"T1","done":true}', {"content-type": "text/plain"}, 415, "json_needed"),
        ("{", JSON, 400, "not_json"),
        ("[]", JSON, 400, "wrong_type"),
        ('{"taskId":"T1","minutesSpent":NaN}', JSON, 400, "wrong_type"),
        ('{"taskId":"T1","evidence":"\\ud800"}', JSON, 400, "not_unicode"),
        ('{"taskId":"T1","evidence":"留存"}'.encode("gbk"), JSON, 400, "not_unicode"),
        ("[" * 33 + "]" * 33, JSON, 400, "too_deep"),
        ("[" * 100_000, JSON, 400, "too_deep"),
        (None, JSON | {"content-length": str(2**21 + 1)}, 413, "body_too_large"),
        ({"taskId": "T1", "evidence": "长" * 50_001}, JSON, 400, "too_long"),
        ({"taskId": "T1", "don": True}, JSON, 400, "unknown_field"),
        ({"taskId": "T1", "done": 1}, JSON, 400, "wrong_type"),
        ({"taskId": "T1", "done": True, "revision": "old"}, JSON, 409, "stale_revision"),
    ],
    ids=range(13),
)
def test_bad_input_gets_a_clear_refusal_and_changes_nothing(sidecar, body, headers, status, code):
    before = sidecar.send("GET", "/today").json["revision"]
    response = sidecar.send("POST", "/checkin", body, headers)
    assert (response.status, response.json["ok"], response.json["problems"][0]["code"]) == (
        status,
        False,
        code,
    )
    assert sidecar.send("GET", "/today").json["revision"] == before


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_body_as_windows_saves_it_reads_the_same(sidecar, encoding):
    body = f'{{\r\n"taskId": "T2", "evidence": "留存 {encoding}"}}'.encode(encoding)
    assert sidecar.send("POST", "/checkin", body).json["entry"]["evidence"] == f"留存 {encoding}"


def test_a_refusal_is_chinese_until_another_language_is_asked_for(sidecar):
    assert sidecar.send("GET", "/nope").json["error"].startswith("没有")
    response = sidecar.send("GET", "/nope?lang=en")
    assert (response.status, response.json["error"].startswith("There is no route")) == (404, True)


def test_an_unchanged_view_is_not_sent_again(sidecar):
    first = sidecar.send("GET", "/today")
    known = {"if-none-match": first.getheader("etag")}
    assert len(first.body) < 10_000
    assert sidecar.send("GET", "/today/", headers=known).status == 304
    sidecar.send("POST", "/checkin", {"taskId": "T1", "done": True})
    assert sidecar.send("GET", "/today", headers=known).json["tasks"][0]["done"]


def test_a_file_name_stays_text_in_the_download_header(sidecar):
    name = quote('周报";\r\nx: y.html')
    file = sidecar.send("POST", f"/evidence?task=T3&name={name}", b"<b>", {}).json["entry"]["images"][0][
        "file"
    ]
    response = sidecar.send("GET", f"/evidence?file={file}")
    assert (response.body, response.getheader("x")) == (b"<b>", None)
    assert response.getheader("content-disposition") == "attachment; filename*=UTF-8''" + quote(
        '周报";x: y.html'
    )


def test_the_sample_is_on_day_45_and_touches_no_real_data(sidecar):
    before = sidecar.send("GET", "/today").json["revision"]
    sample = sidecar.send("GET", "/today?sample=1").json
    assert (sample["day"], sample["streak"] > 0, bool(sample["tasks"])) == (45, True, True)
    assert (
        sidecar.send("POST", "/checkin?sample=1", {"taskId": sample["tasks"][0]["id"], "done": True}).status
        == 200
    )
    assert sidecar.send("GET", "/today").json["revision"] == before


@pytest.mark.parametrize("language", ["zh", "en"])
def test_every_view_of_the_sample_fits_its_published_schema(sidecar, language):
    published = sidecar.send("GET", "/openapi.json").json
    queries = {"/task": "&id=T1", "/review": "&id=R2"}
    for operation in OPERATIONS:
        entry = published["paths"][operation.path][operation.method.lower()]
        content = entry["responses"]["200"]["content"].get("application/json")
        needs_input = any(parameter["required"] for parameter in entry["parameters"])
        if operation.method == "GET" and content and (operation.path in queries or not needs_input):
            path = f"{operation.path}?sample=1&lang={language}{queries.get(operation.path, '')}"
            schema = content["schema"] | {"components": published["components"]}
            jsonschema.Draft202012Validator(schema).validate(sidecar.send("GET", path).json)
