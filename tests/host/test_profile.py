"""The Profile tab."""

from playwright.sync_api import expect

from tests.rig import eventually

from .daily import button, start_plan


def open_profile(window):
    page = window.open_workbench()
    page.get_by_role("tab", name="画像").click()
    return page


def rounds(host):
    return host.api.get("/export")["data"]["assessments"]["history"]


def test_fourteen_fast_clicks_are_all_stored_and_make_one_round(host, open_window):
    host.api.post("/intake", {"roleSlug": "data-ops"})
    window = open_window()
    page = open_profile(window)
    button(page, "开始自评").click()
    groups = page.get_by_role("dialog").get_by_role("group")
    expect(groups).to_have_count(20)
    # In one turn of the browser's event loop, so that no click can wait for the answer to another.
    groups.evaluate_all(
        "groups => groups.slice(0, 14).forEach((group, n) => group.querySelectorAll('input')[n % 6].click())"
    )
    expect(page.get_by_text("已选 14 / 20 项")).to_be_visible()
    assert window.accessibility_violations(".gw-dialog") == []
    button(page, "完成自评").click()

    (record,) = eventually(lambda: rounds(host))
    ids = [item["id"] for item in host.api.get("/profile")["model"]["items"]][:14]
    stored = host.document("profile")["selfAssessment"]
    assert stored["scores"] == {key: n % 6 + 1 for n, key in enumerate(ids) if n % 6 < 5}
    assert stored["unsure"] == ids[5::6]
    assert record["answered"] == 12

    gaps = host.api.get("/profile")["gaps"]
    expect(page.get_by_text(f"离达标还差 {gaps['shortfall']:.1f} 分", exact=True)).to_be_visible()
    expect(page.locator(".gw-priorities li").first).to_have_text(gaps["priorities"][0]["name"])
    expect(page.locator(".gw-radar circle")).to_have_count(12)
    assert window.accessibility_violations(".gw-page") == []
    assert window.errors == []


def test_a_fresh_rating_records_unchanged_scores_too(host, open_window):
    start_plan(host, day=8)
    host.api.post("/checkin", {"taskId": "T8", "done": True})
    asked = host.api.get("/profile")["ratingDue"]["items"]
    host.api.post("/self-assessment", {"scores": {asked[0]: 2}})
    window = open_window()
    page = open_profile(window)
    button(page, "开始自评").click()
    groups = page.get_by_role("dialog").get_by_role("group")
    expect(groups).to_have_count(len(asked))
    groups.last.get_by_role("radio", name="4").click()
    expect(page.get_by_text("没选的会记为“不确定”")).to_be_visible()
    button(page, "完成自评").click()

    expect(button(page, "开始自评")).to_have_count(0)
    assert sorted(point["分"] for point in rounds(host)[-1]["curvePoints"]) == [2, 4]
    assert len(rounds(host)[-1]["unsure"]) == len(asked) - 2
    assert window.errors == []


def test_only_the_user_confirms_and_a_new_direction_warns_before_it_archives(host, open_window):
    start_plan(host)
    window = open_window()
    page = window.open_workbench()
    page.locator(".gw-steps").get_by_role("button").last.click()
    page.get_by_label("现在的岗位").fill("客服主管")
    page.get_by_label("平时经手哪些事").fill("排班")
    page.keyboard.press("Enter")
    expect(button(page, "请教练找一找")).to_be_visible()
    assert host.document("profile")["background"] == {"currentJob": "客服主管", "scope": "排班"}

    strengths = [{"name": name, "text": f"做过{name}"} for name in ("投诉归因", "排班预测", "周报")]
    host.api.post("/transferable-proposal", {"items": strengths, "notTransferable": ["写 SQL"]})
    host.api.post("/profile", {"verifiedFacts": ["晚上有空"]})

    def judge(text, verdict):
        button(page.get_by_role("listitem").filter(has_text=text), verdict).click()

    judge("投诉归因", "是这样")
    judge("排班预测", "不太对")
    judge("投诉归因", "收回")
    judge("晚上有空", "是这样")
    expect(page.get_by_text("你确认过的情况")).to_be_visible()
    stored = host.document("profile")
    assert stored["verifiedFacts"] == ["晚上有空"]
    assert stored["dismissedTransferable"] == ["排班预测：做过排班预测"]

    page.get_by_role("button", name="目标方向").click()
    other = page.locator(".gw-roles").get_by_role("button", pressed=False).first
    other.click()
    button(page.get_by_role("dialog"), "取消").click()
    assert host.document("plan")["phases"]
    other.click()
    button(page, "归档并换方向").click()
    eventually(lambda: not host.document("plan")["phases"])
    assert [old["cause"] for old in host.document("archive")["plans"]] == ["direction"]
    assert window.errors == []
