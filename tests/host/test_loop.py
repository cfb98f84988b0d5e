"""The whole loop, by clicks and tool calls: direction, self-rating, plan, check-in and review."""

from playwright.sync_api import expect

from tests.desk import plan
from tests.rig import call, say

from .daily import action, button, entry, tick_box

NOTE = "画出了下单漏斗\n  支付一步流失最多"


def test_a_person_goes_from_a_direction_to_a_review(host, open_window):
    window = open_window()
    window.context.clock.install()
    window.page.reload()
    page = window.open_workbench()

    page.get_by_role("button", name="数据运营").first.click()
    page.get_by_role("group", name="每天能拿出多少时间").get_by_role("radio", name="约 30 分钟").click()
    button(page, "下一步").click()
    asked = [item for item in host.api.get("/profile")["model"]["items"] if item["highWeight"]]
    scores = {item["id"]: 1 + index % 5 for index, item in enumerate(asked)}
    for item in asked:
        scale = page.get_by_role("group", name=item["name"], exact=True)
        scale.get_by_role("radio", name=str(scores[item["id"]]), exact=True).click()
    button(page, "下一步").click()
    expect(page.get_by_text(asked[0]["name"])).to_be_visible()

    written = plan(planStart=host.api.get("/today")["today"])
    host.model.add(call("growth_context"), call("growth_save_plan", **written), say("计划存好了。"))
    button(page, "请教练量身定制").click()
    briefing, saved = host.model.wait().tool_results
    assert asked[0]["name"] in briefing.text
    assert not saved.is_error, saved.text
    assert host.document("profile")["selfAssessment"]["scores"] == scores
    expect(page.locator(".gw-dock")).to_contain_text("内容已更新")

    button(page, action(1)).click()
    task = page.get_by_role("dialog", name=action(1))
    task.get_by_role("textbox", name="证据和笔记").fill(NOTE)
    task.get_by_role("radio", name="过程").check()
    button(task, "保存并打卡").click()
    expect(task).to_be_hidden()
    expect(tick_box(page, 1)).to_be_checked()
    assert entry(host, 1).items() >= {"done": True, "evidence": NOTE, "tier": "过程"}.items()

    page.get_by_role("tab", name="考核").click()
    expect(page.get_by_text("现在没有要考的")).to_be_visible()
    # The three seconds pass on the page's own clock, so that a busy machine cannot fail the test.
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 5)
    review = {
        "scores": {"知识考核": 20},
        "report": "漏斗**拆得对**。",
        "curvePoints": [{"能力项": "A1", "分": 4}],
    }
    result = host.tool("growth_save_assessment", **review)
    assert not result.is_error, result.text
    page.clock.run_for(3000)
    latest = page.get_by_role("region", name="最近一次结果")
    for text in ("84 / 100", "25/25 分", "18/25 分", "未到期，不计入", "20/25 分", "漏斗拆得对。"):
        expect(latest).to_contain_text(text)

    # A review of one skill is a mark beside its curve, and joins no line.
    curve = page.get_by_role("region", name="能力曲线").get_by_role("img", name="4/5 分 · 考核")
    expect(curve.locator("path")).to_have_count(1)
    expect(curve.locator("> line")).to_have_count(0)
    assert window.errors == []
