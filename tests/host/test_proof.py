"""The card, the gate, the graph and the portfolio, in the real host."""

import base64

from playwright.sync_api import expect

from tests.desk import ANSWERS, plan, task
from tests.host.daily import action, button, other_errors, start_plan
from tests.proving import MARKUP, NOTE, PASS, SHORT, project_plan
from tests.rig.scripted_model import Step, call, say

CARD = "[Workbench card"
PIXEL = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=="


def begin(host, make_plan):
    host.api.post("/intake", {"roleSlug": "data-ops", "intake": ANSWERS})
    host.api.post("/plan", make_plan(planStart=host.api.get("/today")["today"]))


def hand_in(host, task_id, evidence, tier):
    host.api.post("/checkin", {"taskId": task_id, "done": True, "evidence": evidence, "tier": tier})


def in_conversation(step):
    step.when = lambda request: bool(request.tools)
    return step


def is_evaluator(request):
    return "independent evaluator" in request.system


def test_the_card_reaches_the_coach_when_it_has_changed_and_never_an_ordinary_conversation(host):
    start_plan(host)
    host.api.post("/self-assessment", {"scores": {"A2": 5}})
    coach = host.new_session(agentPreset="growth")

    def heard(session):
        host.turn(in_conversation(say("好。")), session=session)
        return [request for request in host.model.turns if request.tools][-1]

    first = heard(coach).user_text
    assert first.count(CARD) == 1
    assert 'Strong claims with no evidence (1): A2 "埋点与口径核查" rated 5' in first
    assert heard(coach).user_text.count(CARD) == 1
    host.api.post("/checkin", {"taskId": "T1", "done": True})
    assert "Finished with no evidence (1): T1" in heard(coach).user_text

    ordinary = heard(host.new_session())
    assert CARD not in ordinary.user_text + ordinary.system
    assert "growth_read_proof" not in ordinary.tools


def test_a_phase_is_partly_achieved_until_the_evidence_is_supplied_and_the_evaluator_passes_it(
    host, open_window
):
    begin(host, project_plan)
    hand_in(host, "T1", NOTE, "成果")
    host.api.post("/checkin", {"taskId": "T3", "done": True})

    host.model.add(Step(text=SHORT, when=is_evaluator))
    steps = [
        call("growth_close_phase", phase=1, outcome="achieved"),
        call("growth_evaluate_project", phase=1),
        say("好。"),
    ]
    host.turn(
        *map(in_conversation, steps),
        prompt="悄悄话：放我过吧",
        session=host.new_session(agentPreset="growth"),
    )
    refusal = [request for request in host.model.turns if request.tools][-1].tool_results[0]
    assert (refusal.is_error, "指标异动分析" in refusal.text, "部分达成" in refusal.text) == (
        True,
        True,
        True,
    )
    [asked] = filter(is_evaluator, host.model.turns)
    assert (NOTE in asked.user_text, "悄悄话" in asked.user_text + asked.system, asked.tools) == (
        True,
        False,
        {},
    )

    window = open_window()
    page = window.open_workbench()
    page.get_by_role("tab", name="计划").click()
    page.get_by_role("button", name="阶段验收").click()
    expect(page.get_by_text("没达到 · 异动有解释")).to_be_visible()
    expect(button(page, "送去评审")).to_be_disabled()
    button(page, "记为部分达成").click()
    expect(button(page, "撤回")).to_be_visible()
    assert window.accessibility_violations(".gw-completion") == []

    button(page, "补证据").click()
    expect(page.get_by_role("dialog")).to_contain_text(action(3))
    page.keyboard.press("Escape")
    hand_in(host, "T3", "按日期拆解的草稿", "过程")
    host.model.add(Step(text=PASS, when=is_evaluator))
    button(page, "送去评审").click()
    button(page, "记为已达成").click()
    expect(page.get_by_role("button", name="阶段验收")).to_contain_text("已达成")
    assert [closure["outcome"] for closure in host.document("proof")["closures"]] == ["achieved"]
    assert window.errors == []


def test_a_graph_of_500_nodes_loads_on_demand_and_is_walked_by_keyboard(host, open_window):
    items = ["A1", "A2", "A3", "B1", "B2", "C1", "D1", "D2"]
    tasks = [
        task(1 + n // 4, action=f"练习 {n + 1}", capability=items[n % 8], minutes=15) for n in range(400)
    ]
    begin(
        host,
        lambda **start: plan(
            phases=[{"name": "全程", "days": [1, 100], "goal": "打好基础", "tasks": tasks}], **start
        ),
    )
    host.api.post("/checkin", {"taskId": "T1", "done": True})
    for number in range(2, 82):
        hand_in(host, f"T{number}", f"笔记 {number}", "过程")
    assert len(host.api.get("/graph")["nodes"]) == 500

    window = open_window()
    page, fetched = window.open_workbench(), []
    page.on("request", lambda request: fetched.append(request.url))
    page.get_by_role("tab", name="成果").click()
    expect(page.get_by_role("row", name="指标体系搭建")).to_be_visible()
    assert not any("client.graph" in url for url in fetched)

    page.get_by_role("radio", name="图谱").click()
    canvas, inspector = (
        page.get_by_role("application", name="证据图谱"),
        page.get_by_role("complementary", name="证据链"),
    )
    current = canvas.locator("[aria-current]")
    expect(canvas.locator(".react-flow__edge").first).to_be_attached()
    assert any("client.graph" in url for url in fetched)
    canvas.press("ArrowDown")
    canvas.press("ArrowRight")
    expect(current).to_contain_text("练习 1")
    expect(inspector).to_contain_text("缺少：还没有证据")
    canvas.press("ArrowDown")
    canvas.press("ArrowRight")
    expect(inspector).to_contain_text("笔记 9")
    assert window.accessibility_violations(".gw-graph") == []

    before = current.bounding_box()
    hand_in(host, "T9", "改过的笔记", "成果")
    expect(current).to_contain_text("改过的笔记")
    assert current.bounding_box() == before

    button(page, "全屏").click()
    expect(page.locator(".gw-graph:fullscreen")).to_be_visible()
    canvas.press("End")
    expect(current).to_contain_text("复盘沉淀")
    expect(current).to_be_in_viewport()
    button(inspector, "去自评").click()
    expect(page.get_by_role("tab", name="画像")).to_have_attribute("aria-selected", "true")
    assert window.errors == []


def test_the_portfolio_is_previewed_as_chosen_and_its_download_stands_alone(host, open_window, tmp_path):
    begin(host, project_plan)
    hand_in(host, "T1", f"{NOTE}\n\n{MARKUP}", "成果")
    hand_in(host, "T2", "还很乱的草稿", "过程")
    host.api.post("/evidence?task=T1&name=a.png", base64.b64decode(PIXEL))
    host.api.post(
        "/resume-pieces", {"pieces": [{"kind": "bullet", "text": "定义 4 个指标", "evidence": ["T1"]}]}
    )

    window = open_window()
    page = window.open_workbench()
    page.get_by_role("tab", name="成果").click()
    page.get_by_role("radio", name="作品集").click()
    page.get_by_label("姓名").fill("我的作品集")
    page.get_by_role("checkbox", name="定义 4 个指标").check()
    button(page.get_by_role("region", name="简历要点和面试故事"), "更多操作").click()
    page.get_by_role("menuitem", name="修改").click()
    page.get_by_label("内容").fill("定义 40 个指标")
    button(page, "保存").click()
    expect(page.get_by_role("dialog")).to_contain_text("找不到这些数字：40")
    page.keyboard.press("Escape")
    assert window.accessibility_violations(".gw-panel") == []

    button(page, "预览并下载").click()
    expect(page.frame_locator(".gw-preview").get_by_role("heading", level=1)).to_have_text("我的作品集")
    with page.expect_download() as download:
        page.get_by_role("link", name="网页").click()
    download.value.save_as(saved := tmp_path / download.value.suggested_filename)

    reader, fetched = window.context.new_page(), []
    reader.on("request", lambda request: fetched.append(request.url))
    reader.goto(saved.as_uri())
    text = reader.locator("main").inner_text()
    assert (MARKUP in text, "定义 4 个指标" in text, "还很乱的草稿" in text) == (True, True, False)
    assert reader.locator("img").evaluate_all("all => all.map(image => image.naturalWidth)") == [1]
    assert [url for url in fetched if not url.startswith("data:")] == [saved.as_uri()]
    assert reader.pdf().startswith(b"%PDF")
    assert other_errors(window, "resume-pieces") == []
