"""The coach's conversation beside the page: its cards, its mentions, and how it is mended."""

import threading

from playwright.sync_api import expect

from tests.rig import Step, call, eventually, say

from .daily import action, button, other_errors, start_plan


def open_chat(page, name="和教练聊聊"):
    button(page, name).click()
    expect(composer(page)).to_be_focused()
    return page.locator(".gw-chat")


def composer(page):
    return page.locator(".gw-chat [contenteditable=true]")


def send(host, page, text, *steps):
    host.model.add(*steps)
    composer(page).press_sequentially(text)
    page.keyboard.press("Enter")
    return host.model.wait()


def set_minutes(number, minutes):
    edits = [{"op": "update", "id": f"T{number}", "minutes": minutes}]
    return call("growth_save_plan", edits=edits, change="这周加班")


def minutes(host, number):
    return host.document("plan")["phases"][0]["tasks"][number - 1]["minutes"]


def conversation(host):
    return host.document("settings")["coachSession"]


def test_the_plan_changes_beside_the_chat_and_each_change_stays_as_a_card_with_its_undo(host, open_window):
    start_plan(host)
    window = open_window()
    page = window.open_workbench()
    chat = open_chat(page)
    finished = threading.Event()
    send(host, page, "减点量", set_minutes(1, 15), Step(text="减好了。", hold=finished))
    expect(page.get_by_role("tabpanel")).to_contain_text("15 分钟")
    finished.set()
    cards = chat.get_by_role("group", name="修改计划")
    expect(cards).to_contain_text(f"这周加班修改{action(1)}用时 30 分钟 → 15 分钟")

    # A refused call, a read and a write that changes nothing leave no card, whatever the answer claims.
    idle = [set_minutes(1, 500), call("growth_context"), set_minutes(1, 15)]
    review = call("growth_save_assessment", scores={"知识考核": 20})
    send(host, page, "再来", *idle, set_minutes(2, 20), review, say("全都改了。"))
    expect(chat.locator(".gw-turn-card")).to_have_count(3)
    assert window.accessibility_violations(".gw-turn-cards, .gw-chat-head") == []
    button(chat, "查看考核").click()
    expect(page.get_by_role("tab", name="考核")).to_have_attribute("aria-selected", "true")

    page.reload()
    open_chat(window.open_workbench())
    button(cards.first, "撤销").click()
    expect(cards.first).to_contain_text("已撤销")
    assert (minutes(host, 1), minutes(host, 2)) == (30, 20)

    host.api.post("/plan", {"edits": [{"op": "update", "id": "T2", "minutes": 45}]})
    button(cards.last, "撤销").click()
    expect(cards.last.get_by_role("alert")).to_be_visible()
    assert minutes(host, 2) == 45

    button(chat, "在完整页面中打开").click()
    expect(page.locator(".gw-page")).to_have_count(0)
    button(page, "查看计划").first.click()
    expect(page.get_by_role("tab", name="计划")).to_have_attribute("aria-selected", "true")
    assert other_errors(window, "409") == []


def test_mentions_reach_the_coach_as_words_with_an_id_and_leave_the_draft_alone(host, open_window):
    start_plan(host)
    host.api.post("/checkin", {"taskId": "T2", "evidence": "写了 SQL"})
    window = open_window()
    page = window.open_chat()
    page.locator("[contenteditable=true]").first.fill("@")
    page.wait_for_timeout(1000)
    expect(page.get_by_role("option", name=action(1))).to_have_count(0)
    page.locator("[contenteditable=true]").first.clear()

    open_chat(window.open_workbench())
    for typed, option in (("@sql", f"证据：{action(2)}"), ("@指标体系", "指标体系搭建")):
        page.keyboard.type(typed)
        page.get_by_role("option", name=option).click()
    page.keyboard.type("和怎么做")
    for _ in "怎么做":
        page.keyboard.press("ArrowLeft")
    button(page, f"更多操作：{action(1)}").click()
    page.get_by_role("menuitem", name="和教练聊这项任务").click()
    expect(composer(page)).to_contain_text(action(1))

    button(page, "收起对话").click()
    open_chat(page)
    sent = send(host, page, "", say("好的。")).user_text
    assert f"任务「{action(2)}」的证据 [T2] 能力「指标体系搭建」[A1] 和任务「{action(1)}」[T1] 怎么做" in sent
    assert window.errors == []


def test_a_conversation_that_is_not_the_coachs_or_is_archived_is_mended(host, open_window):
    start_plan(host)
    ordinary = host.turn(say("你好。")).session_id
    host.api.post("/settings", {"coachSession": ordinary})
    window = open_window()
    page = window.open_workbench()
    chat = open_chat(page)
    blank = conversation(host)
    assert blank != ordinary

    # This is what "New session" does in another window.
    host.rpc("session/create", request={"cwd": str(host.data_dir / "workspace"), "sessionId": blank})
    eventually(lambda: conversation(host) != blank)
    expect(chat.locator(f"[data-conversation-session={conversation(host)}]")).to_be_visible()
    host.model.add(say("先做第一项。"))
    button(chat, "我今天该从哪里开始？").click()
    first = host.model.wait()
    assert "growth_ask" in first.tools
    expect(chat).to_contain_text("先做第一项。")

    eventually(lambda: not host.is_running(first.session_id))
    host.rpc("workspace/archiveSession", request={"sessionId": first.session_id})
    button(chat, "恢复对话").click()
    assert send(host, page, "还在吗", say("在。")).session_id == first.session_id == conversation(host)
    assert window.errors == []


def test_the_growth_command_shows_today_in_a_conversation_that_is_still_empty(host, open_window):
    start_plan(host)
    window = open_window()
    page = window.open_chat()
    page.locator("[contenteditable=true]").first.press_sequentially("/growth")
    page.get_by_role("option", name="growth").click()
    button(page, "发送消息").click()
    expect(page.get_by_role("group", name="/growth")).to_contain_text(action(1))
    assert host.model.turns == []
    assert window.errors == []


def test_on_a_phone_the_chat_takes_the_page_and_gives_it_back(host, open_window):
    start_plan(host)
    window = open_window(locale="en-US", color_scheme="dark", viewport=(390, 844))
    page = window.open_workbench()
    chat = open_chat(page, "Talk to the coach")
    expect(page.get_by_role("tabpanel")).to_be_hidden()
    send(host, page, "Less, please", set_minutes(1, 15), say("Done."))
    button(chat, "See the plan").click()
    expect(page.get_by_role("tabpanel", name="Plan")).to_be_visible()

    open_chat(page, "Talk to the coach")
    button(chat, "Hide the conversation").press("Enter")
    expect(button(page, "Talk to the coach")).to_be_focused()
    assert window.errors == []
