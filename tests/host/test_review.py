"""From a week's tasks to a paper, its marking, and what follows from the marks."""

import json
from datetime import date, timedelta

from playwright.sync_api import expect

from tests.rig import call, eventually, say

from .daily import action, button, other_errors, start_plan

FIRST, SECOND = "先分渠道\n再看 <b>口径</b>", "按活跃分层"


def work_a_week(host):
    date_of = start_plan(host, day=8)
    for day in range(1, 8):
        done = {"taskId": f"T{day}", "done": True, "date": date_of(day), "evidence": "草稿", "tier": "过程"}
        host.api.post("/checkin", done)


def open_review(window):
    page = window.open_workbench()
    page.get_by_role("tab", name="考核").click()
    return page


def answer_box(page, number):
    return page.get_by_role("textbox", name=f"第 {number} 题的回答")


def stored_answers(host):
    return [question["answer"] for question in host.document("exams")["papers"][-1]["questions"]]


def choose(page, menu, item, confirm=None):
    button(page, menu).click()
    page.get_by_role("menuitem", name=item).click()
    if confirm:
        button(page.get_by_role("dialog"), confirm).click()


def lowered(host, task_id):
    return host.api.get(f"/task?id={task_id}")["lowered"]


def test_a_week_ends_in_a_paper_that_the_coach_marks_and_whose_adjustment_is_applied(host, open_window):
    work_a_week(host)
    window = open_window()
    page = window.open_workbench()
    page.get_by_role("button", name="第 1 周小测").click()
    expect(page.get_by_role("listitem").filter(has_text="第 1 周小测")).to_be_focused()
    button(page, "开始答题").click()
    answer_box(page, 1).fill(FIRST)
    eventually(lambda: stored_answers(host)[0] == FIRST)

    # An answer that cannot be saved outlives a reload, and is saved as soon as it can be.
    page.route("**/paper-draft*", lambda route: route.abort())
    answer_box(page, 2).fill(SECOND)
    expect(page.get_by_text("还没存上")).to_be_visible()
    page.reload()
    button(open_review(window), "继续答题").click()
    expect(answer_box(page, 1)).to_have_value(FIRST)
    expect(answer_box(page, 2)).to_have_value(SECOND)
    expect(page.get_by_text("还没存上")).to_be_visible()
    page.unroute("**/paper-draft*")
    expect(page.get_by_text("还没存上")).to_be_hidden()
    assert stored_answers(host) == [FIRST, SECOND, ""]
    assert window.accessibility_violations(".gw-review") == []

    button(page, "交卷").click()
    expect(page.get_by_role("dialog")).to_contain_text("还有 1 题没答")
    button(page.get_by_role("dialog"), "交卷").click()
    host.model.add(say("稍等，我还没批。"))
    button(page, "请教练批改").click()
    request = host.model.wait()
    assert "试卷 X1" in request.user_text
    # Only a conversation with the coach's preset is given this tool.
    assert "growth_grade_paper" in request.tools
    button(page, "返回考核").click()
    expect(page.get_by_text("已交卷，还没批改")).to_be_visible()

    marks = [
        {"id": "1", "score": 4, "feedback": "拆得清楚", "modelAnswer": "先核对口径"},
        {"id": "2", "score": 2, "feedback": "少了验证", "modelAnswer": "分层后对比留存"},
        {"id": "3", "modelAnswer": "先写结论"},
    ]
    lower = {"op": "lower", "id": "T9", "why": "先找找手感"}
    grading = call("growth_grade_paper", id="X1", marks=marks, attribution="能力问题", adjustments=[lower])
    host.model.add(call("growth_read_paper", id="X1"), grading, say("批好了。"))
    button(page, "去批改").click()
    button(page, "请教练批改").click()
    read, graded = host.model.wait().tool_results[-2:]
    assert SECOND in read.text
    assert not graded.is_error, graded.text

    review = page.locator(".gw-review")
    for text in (
        "71 / 100",
        "继续，稍作调整就好。",
        "未到期，不计入",
        "少了验证",
        "分层后对比留存",
        "<b>口径</b>",
    ):
        expect(review).to_contain_text(text)
    changes = page.get_by_role("group", name="建议的调整")
    expect(changes).to_contain_text(action(9))
    assert not lowered(host, "T9")
    button(changes, "应用到计划").click()
    expect(changes).to_contain_text("已应用到计划")
    assert lowered(host, "T9")
    assert window.accessibility_violations(".gw-review") == []

    choose(page, "第 3 题的操作", "题目有误，作废", confirm="作废")
    expect(review).to_contain_text("77 / 100")
    button(changes, "撤销调整").click()
    expect(button(changes, "应用到计划")).to_be_visible()
    assert not lowered(host, "T9")

    button(page, "返回考核").click()
    expect(page.get_by_role("region", name="更早的记录")).to_contain_text("已作废")
    choose(page, "「第 1 周小测」的操作", "换一套题重考")
    expect(answer_box(page, 1)).to_have_value("")
    choose(page, "「第 1 周小测」的操作", "放弃这份试卷", confirm="放弃这份试卷")
    expect(review).to_contain_text("现在没有要考的")
    assert [paper["status"] for paper in host.document("exams")["papers"]] == ["graded", "discarded"]

    host.model.add(call("growth_open_interview"), say("第一题来了。"))
    button(page, "模拟面试").click()
    expect(button(page, "继续面试")).to_be_visible()
    assert other_errors(window, "paper-draft") == []


def test_a_self_marked_paper_counts_with_low_confidence_and_its_missed_questions_come_back(host, open_window):
    work_a_week(host)
    host.api.post("/paper-open", {"paper": "week-1"})
    first, second, _ = host.api.post("/paper-submit", {"id": "X1", "answers": {"1": FIRST, "2": SECOND}})[
        "questions"
    ]
    window = open_window()
    page = open_review(window)
    button(page, "去批改").click()
    button(page, "自己批改").click()
    for point in first["points"]:
        page.get_by_role("checkbox", name=point, exact=True).check()
    assert window.accessibility_violations(".gw-review") == []
    button(page, "完成批改").click()
    for text in ("自批", "可信度：低", "5/5 分", "1/5 分"):
        expect(page.locator(".gw-review")).to_contain_text(text)

    button(page, "返回考核").click()
    page.get_by_role("region", name="能力曲线").get_by_role("button", name=first["capabilityName"]).click()
    curve = page.get_by_role("dialog")
    expect(curve.get_by_role("row").last.get_by_role("cell")).to_contain_text(["5", "自评", "低", "部分能力"])
    button(curve, "关闭").click()

    # The host's clock cannot be moved, so the cards are made a day older.
    exams = host.document("exams")
    for card in exams["cards"].values():
        card |= {key: str(date.fromisoformat(card[key]) - timedelta(1)) for key in ("seenOn", "due")}
    (host.data_dir / "older").write_text(json.dumps(exams))
    (host.data_dir / "older").replace(host.data_dir / "exams.json")

    page.get_by_role("tab", name="今日").click()
    missed = page.get_by_role("button", name="错题回顾")
    missed.click()
    expect(page.get_by_text(second["question"])).to_be_visible()
    expect(page.get_by_text(second["points"][0])).to_be_hidden()
    for left, rating in ((2, "答上了"), (1, "没想起来")):
        expect(missed).to_contain_text(f"今天还有 {left} 道")
        button(page, "先在心里答一遍，再看答案").click()
        button(page, rating).click()
    expect(missed).to_be_hidden()
    today = host.api.get("/today")["today"]
    assert [card["recalledOn"] for card in host.document("exams")["cards"].values()] == [today, today]

    page.get_by_role("tab", name="考核").click()
    choose(page, "「第 1 周小测」的操作", "作废这次记录", confirm="作废")
    expect(button(page, "开始答题")).to_be_visible()
    expect(page.get_by_role("region", name="能力曲线")).to_be_hidden()
    assert window.errors == []
