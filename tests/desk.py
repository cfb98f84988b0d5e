"""A workbench on a real store in a temporary folder, with a clock that a test moves."""

import json
from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from pydantic_core import to_json

from gw_sidecar.model.problems import Refusal
from gw_sidecar.operations.operation import File
from gw_sidecar.operations.refusals import failure
from gw_sidecar.operations.registry import HOST_OPERATIONS, OPERATIONS
from gw_sidecar.operations.workbench import Caller, Workbench
from gw_sidecar.tools.registry import call_tool

SHANGHAI = ZoneInfo("Asia/Shanghai")
MONDAY = date(2027, 3, 1)
ROUTES = {(operation.method, operation.path): operation for operation in (*OPERATIONS, *HOST_OPERATIONS)}
ANSWERS = {"q1": "C", "q2": "B", "q3": "A", "q4": "B"}


def task(day, **fields):
    return {
        "day": day,
        "action": f"第 {day} 天的练习",
        "capability": "A1",
        "reason": "自评最弱",
        "minutes": 30,
        "minimumVersion": "列出三点",
        "doneCriteria": "每点有例子",
        "acceptableEvidence": "截图",
        "dependsOn": "无",
    } | fields


def phase(first=1, last=30, **fields):
    return {"name": f"从第 {first} 天起", "days": [first, last], "goal": "打好基础"} | fields


def plan(tasks=None, *later, **fields):
    """One task a day for 30 days, unless told otherwise."""
    tasks = [task(day) for day in range(1, 31)] if tasks is None else tasks
    return {"planStart": str(MONDAY), "goal": "转到数据运营", "phases": [phase(tasks=tasks), *later]} | fields


class Desk:
    """It starts at noon on Monday 2027-03-01 in Shanghai."""

    def __init__(self, directory):
        self.directory = directory
        self.now = datetime(2027, 3, 1, 4, tzinfo=UTC)
        self.workbench = Workbench(directory, self._tick, SHANGHAI)

    def _tick(self):
        self.now += timedelta(microseconds=1)
        return self.now

    def go_to(self, day, hour=12):
        """Calendar day `day`, counting 03-01 as 1."""
        self.now = (datetime(2027, 3, 1, tzinfo=SHANGHAI) + timedelta(day - 1, hours=hour)).astimezone(UTC)

    def get(self, path, /, lang=None, **query):
        return self._call("GET", path, query, lang)

    def post(self, path, /, lang=None, **body):
        return self._call("POST", path, body, lang)

    def _call(self, method, path, data, lang):
        reply = ROUTES[method, path].perform(
            self.workbench, Caller(language=lang), json.loads(json.dumps(data))
        )
        return reply if isinstance(reply, File) else json.loads(to_json(reply))

    def refused(self, path, /, kind=Refusal, **body):
        """The problems as {path: code}, once it is shown that nothing changed and both languages can word them."""
        before = self.stored()
        with pytest.raises(kind) as raised:
            self.post(path, **body)
        assert self.stored() == before
        assert failure(raised.value, "zh").error != failure(raised.value, "en").error
        return {fault.path: fault.code for fault in raised.value.problems}

    def tool(self, name, /, session="coach-1", call="", **arguments):
        result = call_tool(self.workbench, Caller("coach", call=call, session=session), name, arguments)
        assert result.ok, result.error
        return result.text

    def tool_refused(self, name, /, session="coach-1", **arguments):
        before = self.stored()
        result = call_tool(self.workbench, Caller("coach", session=session), name, arguments)
        assert not result.ok, result.text
        assert self.stored() == before
        return result

    def upload(self, task_id, name, data):
        body = self.directory.parent / "upload"
        body.write_bytes(data)
        operation = ROUTES["POST", "/evidence"]
        reply = operation.run(self.workbench, Caller(), operation.input(task=task_id, name=name), body)
        return json.loads(to_json(reply))["entry"]

    def stored(self):
        return {path.name: path.read_bytes() for path in self.directory.glob("*.json")}

    def tick(self, *task_ids, **fields):
        return [self.post("/checkin", taskId=task_id, done=True, **fields) for task_id in task_ids][-1]

    def work(self, *days, **fields):
        """Do task Tn on day n."""
        for day in days:
            self.go_to(day)
            self.tick(f"T{day}", **fields)

    def metrics(self):
        return self.get("/state")["metrics"]

    def days(self):
        return {entry["id"]: entry["day"] for entry in self.get("/state")["plan"]["tasks"]}

    def steps(self):
        return [step["id"] for step in self.get("/today")["steps"]]
