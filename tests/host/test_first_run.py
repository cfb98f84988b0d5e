"""From nothing to today's first task."""

from playwright.sync_api import expect

from tests.rig import call, eventually, say

from .daily import button, other_errors


def choice(page, question, answer):
    return page.get_by_role("group", name=question).get_by_role("radio", name=answer, exact=True)


def reloaded(window):
    window.page.reload()
    return window.open_workbench()


def test_a_first_task_needs_no_model_and_the_path_resumes_after_a_reload(host, open_window):
    (host.data_dir / "packs").mkdir(parents=True, exist_ok=True)
    (host.data_dir / "packs" / "mine.json").write_text("{")
    window = open_window()
    page = window.open_workbench()
    expect(page.get_by_text("岗位包 mine.json 没能读入")).to_be_visible()
    page.get_by_role("button", name="数据运营").first.press("Enter")
    expect(page.get_by_role("heading", name="让计划合你的节奏")).to_be_focused()
    choice(page, "每天能拿出多少时间", "约 30 分钟").click()
    eventually(lambda: host.document("profile")["intake"] == {"q2": "A"})

    page = reloaded(window)
    expect(choice(page, "每天能拿出多少时间", "约 30 分钟")).to_be_checked()
    expect(page.get_by_role("group", name="给自己多长时间").get_by_role("radio", checked=True)).to_have_count(
        0
    )
    button(page, "下一步").click()

    weakest = [item for item in host.api.get("/profile")["model"]["items"] if item["highWeight"]][-1]
    for anchor in weakest["anchors"]:
        expect(page.get_by_text(anchor)).to_be_visible()
    choice(page, weakest["name"], "1").click()
    assert window.accessibility_violations(".gw-page") == []
    button(page, "下一步").click()
    expect(page.get_by_text("90 天（没回答，先按这个算）")).to_be_visible()
    button(page, "生成我的计划").click()

    expect(page.locator(".gw-today-card")).to_contain_text(weakest["name"])
    first = host.document("plan")["phases"][0]["tasks"][0]
    expect(page.get_by_role("checkbox", name=first["action"])).to_be_visible()
    assert host.document("profile")["intake"] == {"q2": "A"}
    assert [record["answered"] for record in host.document("assessments")["history"]] == [1]
    assert host.model.turns == []
    assert window.errors == []


def test_the_sample_leaves_no_trace_and_a_custom_direction_gets_its_model_from_the_coach(host, open_window):
    window = open_window(locale="en-US", viewport=(390, 844))
    page = window.open_workbench()
    page.get_by_role("button", name="day 45").click()
    expect(page.locator(".gw-header")).to_contain_text("45")
    page.locator(".gw-panel > .gw-notice").get_by_role("button").click()
    assert not (host.data_dir / "plan.json").exists()

    own = page.get_by_label("Name your own")
    own.fill("x" * 41)
    own.press("Enter")
    expect(own).to_have_attribute("aria-invalid", "true")
    own.fill("<b>Chef</b>")
    own.press("Enter")
    button(page, "Skip for now").click()

    items = [
        {"id": f"{group}{n}", "group": group, "name": f"Skill {group}{n}", "level": "高"}
        | {"anchors": ["Has watched it", "Does it alone", "Teaches it"]}
        for group in "AB"
        for n in range(1, 5)
    ]
    groups = [{"key": "A", "name": "Knife", "weight": 50}, {"key": "B", "name": "Stove", "weight": 50}]
    model = {"name": "Chef", "positioning": "Runs a station", "groups": groups, "items": items}
    host.model.add(call("growth_propose_capability_model", **model), say("Saved."))
    button(page, "Ask the coach for a capability model").click()
    expect(choice(page, "Skill A1", "Not sure")).to_be_visible()
    assert "<b>Chef</b>" in host.model.turns[0].user_text
    button(page, "Skip for now").click()
    expect(button(page, "Have the coach tailor one")).to_be_enabled()
    expect(button(page, "Build my plan")).to_have_count(0)

    page.get_by_role("tab", name="Profile").click()
    page.get_by_role("button", name="Capability model").click()
    button(page, "Discard this model").click()
    button(page.get_by_role("dialog"), "Discard this model").click()
    expect(page.get_by_text("<b>Chef</b> has no capability model yet")).to_be_visible()
    assert host.document("profile")["capabilityModel"] is None
    assert other_errors(window, "/intake") == []
