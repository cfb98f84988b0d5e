"""The daily loop, by clicks and keys in the real host."""

from datetime import date

from playwright.sync_api import expect

from tests.rig import eventually, say

from .daily import action, button, entry, other_errors, start_plan, tick_box, undo

SET_HIDDEN = """hidden => {
    Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
    Object.defineProperty(document, 'visibilityState', { value: hidden ? 'hidden' : 'visible', configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
}"""


def choose(page, number, item):
    button(page, f"更多操作：{action(number)}").click()
    page.get_by_role("menuitem", name=item).click()


def days(host):
    return [task["day"] for task in host.document("plan")["phases"][0]["tasks"]]


def test_a_tick_shows_at_once_reaches_the_disk_and_rolls_back_if_it_cannot(host, open_window):
    start_plan(host)
    window = open_window()
    page = window.open_workbench()
    for text in ("自评最弱", "每点有例子", "列出三点", "还没有到期的任务"):
        expect(page.get_by_text(text)).to_be_visible()
    dot = page.locator(".gw-menu-icon[data-due]")
    expect(dot).to_have_count(1)
    assert window.accessibility_violations(".gw-page") == []

    held = []
    page.route("**/gw/api/checkin?*", lambda route: held.append(route))
    for _ in range(3):
        tick_box(page, 1).click()
    expect(tick_box(page, 1)).to_be_checked()
    assert entry(host, 1) == {}
    assert len(held) == 1, "a write waits for the one before it"
    held[0].continue_()
    page.unroute("**/gw/api/checkin?*")
    expect(page.get_by_text("已连续 1 天")).to_be_visible()
    # Sent after the three above, so once it is stored they all are.
    tick_box(page, 2).click()
    eventually(lambda: page.wait_for_timeout(50) or entry(host, 2).get("done"))
    assert entry(host, 1)["done"]
    expect(page.get_by_text("到期的 2 项做了 2 项")).to_be_visible()
    expect(page.get_by_text("今天的任务做完了")).to_be_visible()
    expect(dot).to_have_count(0)
    undo(page, "已打卡")
    assert not entry(host, 2)["done"]

    page.route("**/gw/api/checkin?*", lambda route: route.abort())
    tick_box(page, 3).click()
    expect(page.get_by_role("alert")).to_contain_text("没有保存成功")
    expect(tick_box(page, 3)).not_to_be_checked()
    assert other_errors(window, "ERR_FAILED") == []


def test_other_writers_show_up_and_a_hidden_tab_asks_for_nothing(host, open_window):
    start_plan(host)
    window = open_window()
    page = window.open_workbench()
    with page.expect_response(lambda reply: "/gw/api/today" in reply.url and reply.status == 304):
        expect(tick_box(page, 1)).not_to_be_checked()
    host.api.post("/checkin", {"taskId": "T1", "done": True})
    expect(tick_box(page, 1)).to_be_checked()

    page.evaluate(SET_HIDDEN, True)
    asked = []
    page.on("request", lambda request: "/gw/api/" in request.url and asked.append(request.url))
    host.api.post("/checkin", {"taskId": "T1", "done": False})
    page.wait_for_timeout(3000)
    assert asked == []
    page.evaluate(SET_HIDDEN, False)
    expect(tick_box(page, 1)).not_to_be_checked()
    assert window.errors == []


def test_after_a_break_today_holds_one_days_load_and_offers_ways_back(host, open_window):
    date_of = start_plan(host, day=13)
    window = open_window()
    page = window.open_workbench()
    expect(page.locator(".gw-today-card")).to_have_count(2)
    expect(button(page, "另有 11 项已到期，今天不要求做")).to_be_visible()

    planned = days(host)
    button(page, "顺延剩下的任务").click()
    expect(page.get_by_text("落下了没关系")).to_be_hidden()
    assert min(days(host)) == 13
    undo(page, "已顺延")
    assert days(host) == planned

    choose(page, 1, "补记")
    expect(tick_box(page, 1)).to_be_hidden()
    assert entry(host, 1)["addedLater"] == [date_of(1)]
    choose(page, 2, "跳过")
    expect(tick_box(page, 2)).to_be_hidden()
    assert entry(host, 2)["skippedOn"] == date_of(13)
    choose(page, 3, "最低版本")
    expect(page.get_by_role("alert")).to_contain_text("已按最低版本打卡")
    assert entry(host, 3)["minimum"]

    button(page, "先减量一周").click()
    expect(page.get_by_text("只需最低版本").first).to_be_visible()
    assert len(days(host)) == 30
    assert window.errors == []


def test_a_day_without_tasks_says_why_and_leads_on(host, open_window):
    date_of = start_plan(host, day=-1)
    window = open_window()
    page = window.open_workbench()
    button(page, "今天就开始").click()
    expect(page.get_by_text("第 1 天，共 30 天")).to_be_visible()

    host.api.post("/pause", {"from": date_of(-1), "to": date_of(3)})
    button(page, "今天就继续").click()
    expect(page.locator(".gw-today-card")).to_have_count(1)
    assert host.document("plan")["pauses"] == []

    weekday = date.fromisoformat(date_of(-1)).isoweekday()
    host.api.post("/settings", {"restDays": [weekday]})
    expect(page.get_by_text("今天是休息日")).to_be_visible()

    host.api.post("/plan-start", {"date": date_of(-60)})
    button(page, "查看总结").click()
    expect(page.get_by_role("tab", name="计划")).to_have_attribute("aria-selected", "true")
    assert window.errors == []


def test_it_works_in_english_in_the_dark_on_a_phone_by_keyboard(host, open_window):
    start_plan(host, day=5)
    window = open_window(locale="en-US", color_scheme="dark", viewport=(390, 844))
    page = window.open_workbench()
    expect(page.get_by_text("0 done of 4 due so far")).to_be_visible()
    assert window.accessibility_violations(".gw-page") == []
    assert page.locator(".gw-scroll").evaluate("e => e.scrollWidth <= e.clientWidth")

    tick_box(page, 1).focus()
    for key in ("Space", "Tab", "Enter"):
        page.keyboard.press(key)
    note = page.get_by_role("textbox", name="Evidence and notes")
    expect(note).to_be_visible()
    for _ in range(5):
        if not note.evaluate("e => e === document.activeElement"):
            page.keyboard.press("Tab")
    page.keyboard.type("Done by keyboard")
    assert window.accessibility_violations(".gw-dialog") == []
    page.keyboard.press("Control+Enter")
    expect(page.get_by_role("dialog")).to_be_hidden()
    expect(button(page, action(1))).to_be_focused()
    assert (entry(host, 1)["done"], entry(host, 1)["evidence"]) == (True, "Done by keyboard")

    page.get_by_role("tab", name="Today").press("ArrowLeft")
    expect(page.get_by_role("tab").last).to_be_focused()
    page.keyboard.press("ArrowLeft")
    expect(page.get_by_role("tab", name="Proof")).to_be_focused()
    page.get_by_role("radio", name="Journal").press("Space")
    expect(page.get_by_text("1 active day in all")).to_be_visible()
    assert window.accessibility_violations(".gw-page") == []
    assert page.locator(".gw-scroll").evaluate("e => e.scrollWidth <= e.clientWidth")
    assert window.errors == []


def test_beside_a_chat_the_reminder_comes_once_and_the_side_tab_keeps_in_step(host, open_window):
    date_of = start_plan(host)
    host.api.post("/settings", {"reminder": "04:00"})
    window = open_window()
    page = window.page
    expect(page.get_by_role("alert")).to_contain_text("今天还有 1 项任务没做", timeout=90_000)
    assert host.document("settings")["remindedOn"] == date_of(1)
    assert not host.api.get("/due")["remind"]

    host.model.add(say("你好"))
    button(window.open_workbench(), "和教练聊聊").click()
    button(page, "在完整页面中打开").click()
    expect(page.locator(".gw-page")).to_have_count(0)
    window.open_chat().locator("[contenteditable=true]").first.fill("在吗")
    page.keyboard.press("Enter")
    button(page, "打开右侧边栏").click()
    page.get_by_text("今日任务", exact=True).click()
    tick_box(page, 1).click()
    expect(page.get_by_text("已连续 1 天")).to_be_visible()
    assert entry(host, 1)["done"]
    button(page, "打开工作台").click()
    expect(page.get_by_role("tabpanel").get_by_role("checkbox", name=action(1))).to_be_checked()
    assert window.errors == []


def test_a_task_is_moved_to_another_day_from_today(host, open_window):
    start_plan(host)
    page = open_window().open_workbench()
    page.locator(".gw-today-card").get_by_role("button", name=f"更多操作：{action(1)}").click()
    page.get_by_role("menuitem", name="换个日子").click()
    page.get_by_role("dialog").get_by_role("combobox").select_option(index=1)
    button(page.get_by_role("dialog"), "保存").click()
    expect(page.locator(".gw-today-card")).to_have_count(0)
    assert host.api.get("/task?id=T1")["day"] == 2
