import json

import pytest

from gw_sidecar.model.problems import Conflict
from tests.desk import phase, plan, task

FIRST = "phases[0].tasks[0]"
QUESTION = {"id": "Q1", "question": "为什么？", "capability": "A1"}
COUNTER_EXAMPLES = [
    (plan(phases=[]), "phases", "count"),
    (plan([task(1)], *(phase(n, n) for n in range(31, 39))), "phases", "count"),
    (plan([]), "phases[0].tasks", "first_phase_empty"),
    (plan([task(1)], phase(32, 40)), "phases[1].days", "phase_days"),
    (plan([task(1)], phase(30, 40)), "phases[1].days", "phase_days"),
    (plan([task(1)], phase(31, 3661)), "phases", "too_many_days"),
    (plan([task(1)], phase(31, 40, name="")), "phases[1].name", "text_needed"),
    (plan([task(1)], phase(31, 40, goal="TBD")), "phases[1].goal", "text_needed"),
    (plan([task(1)], planStart=None), "planStart", "start_needed"),
    (plan([task(1)], planStart="2026-02-31"), "planStart", "wrong_type"),
    (plan([task(1)], goal=" "), "goal", "text_needed"),
    (plan([task(1, reason=None)]), f"{FIRST}.reason", "task_field_missing"),
    (plan([task(1, dependsOn=None)]), f"{FIRST}.dependsOn", "task_field_missing"),
    (plan([task(1, doneCriteria="待补")]), f"{FIRST}.doneCriteria", "text_needed"),
    (plan([task(1, capability="Z9")]), f"{FIRST}.capability", "one_of"),
    (plan([task(1, minutes=14)]), f"{FIRST}.minutes", "whole_number"),
    (plan([task(1, minutes=61)]), f"{FIRST}.minutes", "whole_number"),
    (plan([task(1, minutes=True)]), f"{FIRST}.minutes", "wrong_type"),
    (plan([task(31)]), f"{FIRST}.day", "day_outside_phase"),
    (plan([task(None)]), f"{FIRST}.day", "day_outside_phase"),
    (plan([task(1, id="T9")]), f"{FIRST}.id", "id_not_current"),
    (plan([task(1, dependsOn=3)]), f"{FIRST}.dependsOn", "dependency_unknown"),
    (plan([task(1, dependsOn="1.1")]), f"{FIRST}.dependsOn", "dependency_cycle"),
    (plan([task(1, dependsOn="1.2"), task(2)]), f"{FIRST}.dependsOn", "dependency_later"),
    (plan([task(1, minutes=60), task(1, minutes=31, action="另一件")]), "phases", "day_overloaded"),
    (plan([task(1)], selfCheck=[QUESTION | {"answer": "因为"}]), "selfCheck[0].answer", "answer_included"),
    (plan([task(1)], selfCheck=[QUESTION | {"capability": ""}]), "selfCheck[0].capability", "one_of"),
    (plan([task(1)], selfCheck=[QUESTION, QUESTION]), "selfCheck", "duplicate"),
    (
        plan([task(1)], resources=[{"title": "书", "url": "javascript:go()"}]),
        "resources[0].url",
        "web_address",
    ),
]


@pytest.mark.parametrize(("draft", "path", "code"), COUNTER_EXAMPLES)
def test_each_rule_refuses_its_counter_example_through_route_and_tool(desk, draft, path, code):
    assert desk.refused("/plan", **draft) == {path: code}
    assert [fault.code for fault in desk.tool_refused("growth_save_plan", **draft).problems] == [code]


def test_faults_of_type_and_of_content_are_listed_together(desk):
    draft = plan([task(1, minutes="30"), task(2, capability="Z9"), task(40)], goal="")
    assert desk.refused("/plan", **draft).keys() == {
        f"{FIRST}.minutes", "phases[0].tasks[1].capability", "phases[0].tasks[2].day", "goal",
    }  # fmt: skip


def test_one_mistake_made_thirteen_times_takes_one_line_with_an_example(desk):
    error = desk.tool_refused(
        "growth_save_plan", **plan([task(n, dependsOn="第1天") for n in range(1, 14)])
    ).error
    assert len(error.splitlines()) == 2
    assert '"1.2"' in error


def test_a_supplied_id_advances_the_counter(desk):
    desk.post("/plan", **plan([task(1, id="T1"), task(2)]))
    assert list(desk.days()) == ["T1", "T2"]


def test_a_phase_resent_without_ids_keeps_them_and_its_other_fields(desk):
    desk.post("/plan", **plan([task(1), task(2)], portfolio=[{"name": "报告"}]))
    desk.post("/plan", phases=[{"days": [1, 30], "project": "漏斗报告"}])
    stored = desk.post("/plan", phases=[{"days": [1, 30], "tasks": [task(2), task(3)]}])["plan"]
    assert desk.days() == {"T2": 2, "T3": 3}
    assert (stored["phases"][0]["project"], len(stored["portfolio"])) == ("漏斗报告", 1)


def test_what_was_read_can_be_sent_back_unchanged(planned):
    assert planned.post("/plan", **planned.get("/state")["plan"])["change"] is None


def test_a_plan_can_be_written_a_phase_at_a_time(planned):
    planned.post("/plan", phases=[phase(31, 60, weeks=[{"week": "第1周", "theme": "SQL"}])])
    for _ in range(2):
        stored = planned.post("/plan", phases=[{"days": [31, 60], "appendTasks": True, "tasks": [task(31)]}])
    later = stored["plan"]["phases"][1]
    assert ([t["id"] for t in later["tasks"]], later["weeks"][0]["week"]) == (["T31"], 5)


def test_a_dependency_follows_its_task_and_not_its_position(desk):
    desk.post("/plan", **plan([task(1), task(2), task(3, dependsOn="1.2")]))
    desk.post("/plan", edits=[{"op": "retire", "id": "T1"}])
    assert [needed["id"] for needed in desk.get("/task", id="1.2")["dependsOn"]] == ["T2"]


def test_different_work_never_inherits_progress(planned):
    planned.tick("T1")
    edit = {"op": "update", "id": "T1", "action": "别的事", "capability": "B1"}
    assert planned.refused("/plan", edits=[edit]) == {"edits[0].action": "different_work"}


def test_a_retired_task_stays_readable_and_comes_back_under_its_id(planned):
    planned.tick("T1", evidence="留存分析")
    change = planned.post("/plan", edits=[{"op": "retire", "id": "T1"}], change="不需要了")["change"]
    assert (change["author"], change["reason"], change["lines"][0]["change"]) == (
        "user",
        "不需要了",
        "retired",
    )
    assert planned.get("/journal")["entries"][0]["action"] == "第 1 天的练习"
    planned.post("/undo", revisionId=change["id"])
    assert planned.get("/task", id="1.1")["done"]


@pytest.mark.parametrize(
    "ending", [("/reset", {"kind": "plan"}), ("/archive", {}), ("/undo", {"revisionId": 1})]
)
def test_an_id_is_never_issued_again(planned, ending):
    planned.tick("T1")
    planned.post(ending[0], **ending[1])
    planned.post("/reset", kind="progress")
    planned.post("/plan", **plan([task(1)]))
    assert list(planned.days()) == ["T31"]


def test_an_older_revision_can_be_undone_unless_it_was_overtaken(planned):
    def edit(**fields):
        return planned.post("/plan", edits=[{"op": "update", "id": "T5", **fields}])["change"]

    moved, shortened, _ = edit(day=6), edit(minutes=20), edit(minutes=15)
    assert [(line["before"], line["after"]) for line in moved["lines"]] == [("第 5 天", "第 6 天")]
    planned.refused("/undo", Conflict, revisionId=shortened["id"])
    planned.post("/undo", revisionId=moved["id"])
    assert (planned.days()["T5"], planned.get("/task", id="T5")["minutes"]) == (5, 15)


def test_an_edit_only_has_to_add_no_new_fault(planned):
    path = planned.directory / "plan.json"
    stored = json.loads(path.read_text("utf-8"))
    stored["phases"][0]["tasks"][0]["minutes"] = 240
    path.write_text(json.dumps(stored), "utf-8")
    assert planned.post("/plan", edits=[{"op": "move", "id": "T5", "day": 6}])["change"]
    assert planned.refused("/plan", edits=[{"op": "move", "id": "T2", "day": 1}]) == {
        "phases": "day_overloaded"
    }


def test_study_notes_merge_and_keep_their_date(planned):
    planned.tool("growth_save_learning", taskId="T1", method="先画图")
    planned.tool(
        "growth_save_learning", taskId="T1", links=[{"title": "文档", "url": "https://example.com/a"}]
    )
    planned.go_to(5)
    planned.post("/plan", **plan())
    notes = planned.get("/task", id="T1")["learn"]
    assert (notes["method"], len(notes["links"]), notes["foundAt"]) == ("先画图", 1, "2027-03-01")
    assert planned.refused("/learning", taskId="T99", method="长" * 241).keys() == {"taskId", "method"}


def test_a_stale_revision_is_a_conflict_and_a_retry_has_no_second_effect(planned):
    stale = planned.get("/today")["revision"]
    for _ in range(2):
        planned.post("/plan", edits=[task(3, op="add", action="加一件")], revision=stale, requestId="r1")
    assert len(planned.days()) == 31
    planned.refused("/checkin", Conflict, taskId="T1", done=True, revision=stale)
