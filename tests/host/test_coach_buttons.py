"""A button sends a visible message to one conversation, and the page says what came of it."""

import sys
import threading

from playwright.sync_api import expect

from tests.rig import Host, Step, call, say

from .daily import action, button, start_plan, tick_box

NOTES = {"digest": "先分清新老用户", "links": [{"title": "留存入门", "url": "https://example.com/retention"}]}


def status(page):
    return page.locator(".gw-dock").get_by_role("status")


def test_the_status_lasts_until_the_conversation_is_idle_and_says_whether_anything_changed(host, open_window):
    start_plan(host, day=2)
    window = open_window()
    page = window.open_workbench()
    ask = button(page, "请教练找资料").last

    answered = threading.Event()
    host.model.add(Step(text="没找到可靠的资料。", hold=answered))
    ask.click()
    expect(status(page)).to_contain_text("教练正在处理")
    assert action(2) in host.model.wait().user_text
    tick_box(page, 1).click()
    expect(page.get_by_text("已连续 1 天")).to_be_visible()
    answered.set()
    # The user's own tick during the turn is not the coach's change.
    expect(status(page)).to_contain_text("没有改动内容")

    host.model.add(Step(status=400))
    ask.click()
    expect(status(page)).to_contain_text("教练没能完成")

    finished = threading.Event()
    host.model.add(call("growth_save_learning", taskId="T2", **NOTES), Step(text="存好了。", hold=finished))
    button(status(page), "重试").click()
    button(page, "学习资料").click()
    expect(page.get_by_role("link", name="留存入门")).to_have_attribute("href", NOTES["links"][0]["url"])
    expect(status(page)).to_contain_text("教练正在处理")
    finished.set()
    expect(status(page)).to_contain_text("内容已更新")

    assert {turn.session_id for turn in host.model.turns} == {host.document("settings")["coachSession"]}
    button(page, "查看对话").click()
    expect(page.get_by_text(f"请为任务「{action(2)}」").first).to_be_visible()
    assert window.errors == []


def test_a_lost_conversation_is_mended_and_a_busy_one_is_found_again(host, open_window):
    start_plan(host)
    host.api.post("/settings", {"coachSession": "session-that-is-gone"})
    window = open_window()
    page = window.open_workbench()
    host.model.add(say("好的。"))
    button(page, "请教练找资料").click()
    expect(status(page)).to_contain_text("没有改动内容")
    conversation = host.model.wait().session_id
    assert host.document("settings")["coachSession"] == conversation

    host.rpc("workspace/archiveSession", request={"sessionId": conversation})
    page.reload()
    never = threading.Event()
    host.model.add(Step(text="来不及说。", hold=never))
    button(window.open_workbench(), "请教练找资料").click()
    assert host.model.wait().session_id == conversation
    expect(status(page)).to_contain_text("教练正在处理")

    page.reload()
    expect(button(window.open_workbench(), "请教练找资料")).to_be_disabled()
    button(status(page), "停止").click()
    expect(button(page, "请教练找资料")).to_be_enabled()
    assert not host.is_running(conversation)
    never.set()
    assert window.errors == []


def test_a_machine_without_python_or_a_model_is_told_what_to_do(open_window, tmp_path):
    python = tmp_path / "python"
    with Host(build_client=True, python=str(python), until="failed", env={"DEEPSEEK_API_KEY": ""}) as host:
        window = open_window(host)
        page = window.page
        button(page.get_by_role("dialog", name="开始使用"), "关闭").click(timeout=90_000)
        window.open_workbench()
        expect(page.get_by_role("heading", name="成长工作台没能启动")).to_be_visible()
        expect(page.get_by_text(f"{python} — 没有找到")).to_be_visible()

        python.write_text(f'#!/bin/sh\nexec "{sys.executable}" "$@"\n')
        python.chmod(0o755)
        button(page, "重试").click()
        expect(page.get_by_role("tab", name="今日")).to_be_visible()

        start_plan(host)
        button(page, "请教练找资料").click()
        expect(status(page)).to_contain_text("还没有可用的模型")
        assert window.errors == []
