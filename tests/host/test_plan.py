"""The Plan tab."""

from playwright.sync_api import expect

from tests.desk import phase, plan, task
from tests.rig import eventually

from .daily import action, button, other_errors, start_plan


def open_plan(window):
    page = window.open_workbench()
    page.get_by_role("tab", name="计划").click()
    return page


def tasks(host):
    return {task["id"]: task for phase in host.document("plan")["phases"] for task in phase["tasks"]}


def from_menu(page, name, item):
    button(page, f"更多操作：{name}").click()
    page.get_by_role("menuitem", name=item).click()


def save(page):
    button(page.get_by_role("dialog"), "保存").click()
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_a_task_is_added_edited_moved_retired_and_brought_back_and_each_change_can_be_undone(
    host, open_window
):
    start_plan(host)
    window = open_window()
    page = open_plan(window)
    button(page, "添加任务").click()
    form = page.get_by_role("dialog")
    typed = {"做什么": "画漏斗", "为什么做": "面试常问", "完成标准": "每步有转化率", "最低版本": "列出五步"}
    for label, text in typed.items():
        form.get_by_label(label, exact=True).fill(text)
    form.get_by_label("用时").fill("90")
    button(form, "保存").click()
    for label in ("哪天做", "用时", "可以交什么"):
        expect(form.get_by_label(label)).to_have_attribute("aria-invalid", "true")
    expect(form.get_by_label("哪天做")).to_be_focused()
    assert window.accessibility_violations(".gw-dialog") == []
    assert len(tasks(host)) == 30

    page.reload()
    page = open_plan(window)
    button(page, "添加任务").click()
    expect(form.get_by_label("做什么", exact=True)).to_have_value("画漏斗")
    form.get_by_label("用时").fill("20")
    form.get_by_label("可以交什么").fill("截图")
    form.get_by_label("练哪项能力").select_option("B1")
    form.get_by_label("建议先做").select_option("T1")
    save(page)
    expected = {
        "day": 1,
        "minutes": 20,
        "capability": "B1",
        "minimumVersion": "列出五步",
        "dependsOn": ["T1"],
    }
    assert tasks(host)["T31"].items() >= expected.items()

    from_menu(page, "画漏斗", "修改任务")
    form.get_by_label("用时").fill("25")
    form.get_by_label("改动的原因").fill("比想的费时")
    host.api.post("/plan", {"edits": [{"op": "update", "id": "T31", "reason": "别处改的"}]})
    save(page)
    from_menu(page, "画漏斗", "换个日子")
    form.get_by_label("哪天做").select_option("3")
    save(page)
    assert tasks(host)["T31"].items() >= {"day": 3, "minutes": 25, "reason": "别处改的"}.items()

    from_menu(page, action(2), "移出计划")
    page.get_by_role("button", name="移出的任务").click()
    assert "T2" not in tasks(host)
    button(page, "放回计划").click()
    save(page)
    assert tasks(host)["T2"]["day"] == 2

    button(page, "改动记录").click()
    revision = page.get_by_role("article").filter(has_text="比想的费时")
    expect(revision).to_contain_text("20 分钟 → 25 分钟")
    revision.get_by_role("button", name="撤销").click()
    expect(revision).to_contain_text("已撤销")
    assert tasks(host)["T31"]["minutes"] == 20
    assert window.accessibility_violations(".gw-page") == []
    assert other_errors(window, "/plan?") == []


def test_a_plan_is_paused_afterwards_ends_with_a_summary_and_leads_to_the_next_cycle(host, open_window):
    date_of = start_plan(host, day=5)
    host.api.post("/checkin", {"taskId": "T1", "done": True})
    window = open_window()
    page = window.open_workbench()
    button(page, "请假或暂停").click()
    page.get_by_label("从", exact=True).fill(date_of(3))
    page.get_by_label("到（含当天）").fill(date_of(7))
    button(page, "暂停这几天").click()
    button(page, "今天就继续").click()
    eventually(lambda: host.document("plan")["pauses"] == [{"from": date_of(3), "to": date_of(4)}])

    page.get_by_role("button", name="开始日期").click()
    page.get_by_label("第 1 天是").fill(date_of(-40))
    button(page, "保存").click()
    expect(page.get_by_role("region", name="这一程的收获")).to_contain_text("1 / 30 完成的任务")
    button(page, "归档，开始下一轮").click()
    expect(page.get_by_role("region", name="以前的计划")).to_be_visible()
    button(page, "生成我的计划").click()
    expect(page.locator(".gw-today-card").first).to_be_visible()
    assert [old["cause"] for old in host.document("archive")["plans"]] == ["finished"]

    page.get_by_role("tab", name="计划").click()
    button(page, "排出下一段").click()
    expect(page.get_by_role("region", name="第 2 阶段").get_by_role("checkbox").first).to_be_visible()
    assert host.document("plan")["phases"][1]["tasks"]
    assert window.errors == []


def test_of_900_tasks_only_the_open_weeks_are_drawn_and_any_can_be_opened(host, open_window):
    today = start_plan(host)(1)
    many = [task(n // 3 + 1, action=f"练习 {n}", minutes=20) for n in range(900)]
    host.api.post("/plan", plan(planStart=today, phases=[phase(1, 300, tasks=many)], replaceAllPhases=True))
    window = open_window(viewport=(390, 844))
    page = open_plan(window)
    expect(page.get_by_role("checkbox")).to_have_count(21)
    page.get_by_role("button", name="第 43 周").click()
    button(page, "练习 899").click()
    expect(page.get_by_role("dialog")).to_contain_text("每点有例子")
    assert page.locator(".gw-scroll").evaluate("page => page.scrollWidth <= page.clientWidth")
    assert window.errors == []
