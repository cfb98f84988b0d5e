"""Whatever is done, in whatever order, the invariants hold."""

import json
from datetime import timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

from gw_sidecar.model.problems import Refusal
from tests.desk import ANSWERS, Desk, phase, plan, task

ids = st.integers(1, 10).map("T{}".format)
days = st.integers(1, 40)


class Workbench(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = TemporaryDirectory()
        self.desk = Desk(Path(self.folder.name))
        self.desk.post("/intake", roleSlug="data-ops", intake=ANSWERS)
        self.made, self.work, self.history, self.counter, self.today = 0, {}, [], 0, ""
        self.write_plan()

    def teardown(self):
        self.folder.cleanup()

    def attempt(self, path, **body):
        before = self.desk.stored()
        try:
            return self.desk.post(path, **body)
        except Refusal:
            assert self.desk.stored() == before

    def new_task(self, day, **fields):
        self.made += 1
        return task(day, action=f"第 {self.made} 件事", **fields)

    def date(self, offset):
        return str(self.desk.now.date() + timedelta(offset))

    @rule()
    def write_plan(self):
        tasks = [
            self.new_task(day, dependsOn="1.1" if day % 2 == 0 else "无") for day in (1, 2, 3, 4, 29, 30)
        ]
        self.attempt("/plan", **plan(tasks, phase(31, 40, tasks=[self.new_task(31)]), replaceAllPhases=True))

    @rule(op=st.sampled_from(["move", "retire", "restore"]), task_id=ids, day=days)
    def edit(self, op, task_id, day):
        self.attempt("/plan", edits=[{"op": op, "id": task_id, "day": day}])

    @rule(day=days, needs=ids)
    def add_then_undo(self, day, needs):
        before = self.desk.get("/state")["plan"]["phases"]
        if reply := self.attempt("/plan", edits=[self.new_task(day, op="add", dependsOn=needs)]):
            self.desk.post("/undo", revisionId=reply["change"]["id"])
            assert self.desk.get("/state")["plan"]["phases"] == before

    @rule(path=st.sampled_from(["/reschedule", "/lighten"]), keep=st.booleans())
    def reflow(self, path, keep):
        before = self.desk.days()
        reply = self.attempt(path)
        assert self.desk.days().keys() == before.keys()
        if reply and reply["change"] and not keep:
            self.desk.post("/undo", revisionId=reply["change"]["id"])
            assert self.desk.days() == before

    @rule(number=st.integers(1, 8))
    def undo(self, number):
        self.attempt("/undo", revisionId=number)

    @rule(
        task_id=ids,
        done=st.booleans(),
        note=st.sampled_from([None, "", " ", "甲\n 乙"]),
        back=st.integers(-3, 1),
    )
    def check_in(self, task_id, done, note, back):
        reply = self.attempt(
            "/checkin", taskId=task_id, done=done, evidence=note, tier="过程", date=self.date(back)
        )
        assert not reply or note in (None, reply["entry"]["evidence"])

    @rule(hours=st.integers(1, 400))
    def wait(self, hours):
        self.desk.now += timedelta(hours=hours)

    @rule(first=st.integers(-5, 5), length=st.integers(-1, 9))
    def pause(self, first, length):
        self.attempt("/pause", **{"from": self.date(first), "to": self.date(first + length)})

    @rule(
        rest=st.lists(st.integers(1, 7), max_size=7), zone=st.sampled_from(["Asia/Tokyo", "America/Denver"])
    )
    def change_settings(self, rest, zone):
        self.attempt("/settings", restDays=rest, timeZone=zone)

    @rule(mark=st.integers(0, 26))
    def review(self, mark):
        self.attempt("/assessment", scores={"知识考核": mark})

    @rule(step=st.sampled_from([("/archive", {}), ("/reopen", {"planId": "P1"}), ("/void", {"round": "R1"})]))
    def turn_a_page(self, step):
        self.attempt(step[0], **step[1])

    @invariant()
    def holds(self):
        state = self.desk.get("/state")
        stored, tasks = state["plan"], {entry["id"]: entry for entry in state["plan"]["tasks"]}
        assert len(tasks) == len(stored["tasks"])
        for task_id, entry in tasks.items():
            assert self.work.setdefault(task_id, entry["action"]) == entry["action"]
            assert set(entry["dependsOn"]) <= tasks.keys()
            assert entry["phaseDays"][0] <= entry["day"] <= entry["phaseDays"][1]
        covered = [day for each in stored["phases"] for day in range(each["days"][0], each["days"][1] + 1)]
        assert covered == list(range(1, len(covered) + 1))
        for entry in state["progress"]["tasks"].values():
            assert (entry["tier"] is None) == (not entry["evidence"].strip())
            assert max(entry["checkInDates"], default="") <= state["today"]
        assert state["history"][: len(self.history)] == self.history
        assert stored["nextTaskNumber"] >= self.counter
        assert state["today"] >= self.today
        self.history, self.counter, self.today = state["history"], stored["nextTaskNumber"], state["today"]
        assert json.dumps([self.desk.get(path) for path in ("/today", "/plan", "/revisions", "/reviews")])


TestInvariants = Workbench.TestCase
TestInvariants.settings = settings(max_examples=25, stateful_step_count=25)
