from fractions import Fraction

import pytest

from gw_sidecar.model.rubric import completion_score, grade_of
from tests.desk import phase, plan, task


@pytest.fixture
def week_done(planned):
    planned.work(*range(1, 8), evidence="草稿", tier="过程")
    planned.go_to(8)
    return planned


def review(desk, **fields):
    return desk.post("/assessment", **fields)["entry"]


def due_papers(desk):
    return [c["paper"] for c in desk.get("/reviews")["checkpoints"] if c["status"] == "due"]


@pytest.mark.parametrize(
    ("percent", "score"),
    [(0, 0), (10, 3), (39, 10), (40, 11), (50, 13), (59, 15), (60, 16), (80, 21), (100, 25)],
)
def test_completion_is_linear_within_its_band_and_halves_round_up(percent, score):
    assert completion_score(Fraction(percent, 100)) == score


def test_grades_begin_at_85_70_and_55():
    assert [grade_of(total) for total in (85, 84, 70, 69, 55, 54)] == [
        "优",
        "良",
        "良",
        "及格",
        "及格",
        "需努力",
    ]


def test_eight_eighteen_fifteen_and_twenty_is_a_pass_that_calls_for_less_work(desk):
    desk.post("/plan", **plan(phases=[phase(tasks=[task(n) for n in range(1, 11)], project="漏斗报告")]))
    desk.work(1, 2, 3, evidence="草稿", tier="过程")
    desk.go_to(31)
    reply = desk.post("/assessment", paper="phase-1", scores={"作品达标度": 15, "知识考核": 20})
    assert list(reply["entry"]["scores"].values()) == [8, 18, 15, 20]
    assert (reply["entry"]["total"], reply["entry"]["grade"], reply["weakest"]) == (61, "及格", "完成率")
    assert "减量" in reply["remedy"]


def test_half_done_scores_thirteen_and_calls_for_no_cut(planned):
    planned.work(1, 2, evidence="报告", tier="成果")
    planned.go_to(5)
    reply = planned.post("/assessment", scores={"知识考核": 20})
    assert (reply["entry"]["scores"]["完成率"], "减量" in reply["remedy"]) == (13, False)


def test_a_project_that_is_not_due_is_left_out_and_the_total_rescaled(week_done):
    entry = review(week_done, scores={"作品达标度": 0, "知识考核": 18})
    assert (entry["scores"], entry["total"]) == ({"完成率": 25, "证据质量": 18, "知识考核": 18}, 81)


@pytest.mark.parametrize(
    ("fields", "path", "code"),
    [
        ({}, "scores", "review_empty"),
        ({"scores": {"完成率": 20}}, "scores.完成率", "outside_band"),
        ({"scores": {"证据质量": 19}}, "scores.证据质量", "evidence_raised"),
        ({"scores": {"知识考核": 26}}, "scores.知识考核", "whole_number"),
        ({"scores": {"知识考核": 25}, "unsubmitted": ["知识考核"]}, "scores.知识考核", "unsubmitted_scored"),
        ({"report": "好", "unsubmitted": ["完成率"]}, "unsubmitted", "completion_recorded"),
        ({"report": "好", "day": 999}, "day", "whole_number"),
        ({"report": "好", "paper": "week-2"}, "paper", "paper_not_reached"),
        ({"report": "好", "attribution": "运气问题"}, "attribution", "one_of"),
        ({"report": "好", "curvePoints": [{"能力项": "Z9", "分": 3}]}, "curvePoints[0].能力项", "one_of"),
        ({"report": "好", "curvePoints": [{"能力项": "A1", "分": 99}]}, "curvePoints[0].分", "whole_number"),
        (
            {"report": "好", "adjustments": [{"op": "retire", "id": "T9"}]},
            "adjustments[0].op",
            "cause_forbids",
        ),
        (
            {"report": "好", "adjustments": [{"op": "lower", "id": "T1"}]},
            "adjustments[0].id",
            "adjusts_finished",
        ),
        (
            {"report": "好", "adjustments": [{"op": "lower", "id": "T99"}]},
            "adjustments[0].id",
            "task_unknown",
        ),
    ],
)
def test_each_rule_refuses_its_counter_example(week_done, fields, path, code):
    assert week_done.refused("/assessment", **fields) == {path: code}


def test_evidence_may_be_lowered(week_done):
    assert review(week_done, scores={"证据质量": 10})["scores"]["证据质量"] == 10


def test_a_paper_is_due_once_reached_and_a_result_settles_the_one_it_names(planned):
    assert due_papers(planned) == []
    planned.go_to(31)
    assert due_papers(planned) == ["week-1", "week-2", "week-3", "week-4", "phase-1"]
    review(planned, paper="phase-1", report="阶段")
    assert review(planned, report="补考")["paper"] == "week-1"
    assert due_papers(planned) == ["week-2", "week-3", "week-4"]


def test_the_same_review_twice_is_one_round_and_a_voided_one_stays_in_history(week_done):
    first, again = (review(week_done, scores={"知识考核": 20}) for _ in range(2))
    assert first == again
    week_done.post("/void", round=first["id"], reason="题出错了")
    state = week_done.get("/state")
    assert ([r["kind"] for r in state["history"]], state["metrics"]["lastReview"]) == (
        ["review", "void"],
        None,
    )
    assert due_papers(week_done) == ["week-1"]


def test_coverage_is_derived_from_what_was_examined(week_done):
    entry = review(week_done, report="好", coverage="全量", curvePoints=[{"能力项": "A1", "分": 3}])
    assert (entry["coverage"], entry["curvePoints"][0]["证据档位"]) == ("定向", "过程")


def test_adjustments_are_shown_as_a_diff_then_applied_once_and_undone(week_done):
    edits = [
        {"op": "update", "id": "T9", "minutes": 20, "why": "太长"},
        {"op": "move", "id": "T10", "day": 12},
    ]
    round_id = review(week_done, report="好", attribution="计划问题", adjustments=edits)["id"]
    before = week_done.days()
    assert [line["after"] for line in week_done.get("/review", id=round_id)["diff"]] == [
        "20 分钟",
        "第 12 天",
    ]
    change = week_done.post("/adjustments", round=round_id)["change"]
    assert week_done.post("/adjustments", round=round_id)["change"] is None
    assert (week_done.days()["T10"], week_done.get("/review", id=round_id)["applied"]) == (12, change["id"])
    week_done.post("/undo", revisionId=change["id"])
    assert (week_done.days(), week_done.get("/review", id=round_id)["applied"]) == (before, None)


def test_under_forty_percent_no_adjustment_adds_work(planned):
    planned.go_to(8)
    fields = {"report": "落后", "attribution": "计划问题", "adjustments": [task(9, op="add", action="加练")]}
    assert planned.refused("/assessment", **fields) == {"adjustments[0].op": "more_work"}


def test_advice_in_the_node_editions_words_keeps_its_reason(week_done):
    advice = {"任务标识": "T9", "一句话动作": "缩短", "改了什么为什么": "晚上太累"}
    stored = review(week_done, report="好", adjustments=[advice])["adjustments"][0]
    assert (stored["taskId"], stored["action"], stored["why"]) == ("T9", "缩短", "晚上太累")


def test_the_tool_returns_the_grade_the_weakest_dimension_and_its_remedy(week_done):
    text = week_done.tool("growth_save_assessment", scores={"知识考核": 10}, day=8)
    assert all(part in text for part in ("71/100", "良", "Weakest: 知识考核", "两三道题"))


def test_scores_that_are_not_due_make_no_review_by_themselves(planned):
    assert planned.refused("/assessment", scores={"作品达标度": 20}) == {"scores": "nothing_due"}


@pytest.mark.parametrize(
    ("edit", "code"),
    [({"op": "retire"}, "nothing_deleted"), ({"op": "update", "lowered": False}, "more_work")],
)
def test_under_forty_percent_no_task_is_deleted_or_raised_again(planned, edit, code):
    planned.go_to(8)
    planned.post("/lighten")
    planned.go_to(12)
    fields = {"report": "太重了", "attribution": "计划问题", "adjustments": [edit | {"id": "T1"}]}
    assert planned.refused("/assessment", **fields) == {"adjustments[0].op": code}
