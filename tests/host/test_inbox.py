"""The inbox on the page and in the right tab, and the host's own card."""

from playwright.sync_api import expect

from tests.host.asking import DAYS, WHY, ask, batches, keep_busy, reaches, slash, times_heard
from tests.rig import eventually, say


def inbox(page):
    return page.get_by_role("region", name="教练的提问")


def button(scope, name):
    return scope.get_by_role("button", name=name, exact=True)


def test_a_draft_survives_a_reload_a_second_window_loses_no_words_and_stop_asks_where_to_resend(
    host, open_window
):
    session, batch = ask(host, DAYS, WHY | {"question": "<img src=x> 为什么想转行？"})
    first, second = open_window(), open_window()
    page, other = first.open_workbench(), second.open_workbench()
    expect(inbox(page)).to_contain_text("<img src=x> 为什么想转行？")
    inbox(page).get_by_role("radio", name="周末").check()
    expect(button(page, "发送回答")).to_be_disabled()
    inbox(page).get_by_label("你的回答").fill("喜欢数据")
    inbox(other).get_by_label("你的回答").fill("想换个环境")
    assert first.accessibility_violations(".gw-batch") == []

    page.reload()
    first.open_workbench()
    keep_busy(host, session)
    button(page, "发送回答").click()
    expect(inbox(page).get_by_role("status")).to_contain_text("回答已保存")
    assert [question["answer"] for question in batches(host)[batch]["questions"]] == ["周末", "喜欢数据"]
    expect(inbox(other)).to_contain_text("这条回答没有发出")
    expect(inbox(other)).to_contain_text("想换个环境")

    host.rpc("session/cancel", request={"sessionId": session})
    expect(inbox(page)).to_contain_text("你停止了那次对话")
    host.model.add(say("收到。"))
    button(page, "发回原来的对话").click()
    expect(inbox(page)).to_have_count(0)
    host.model.wait()
    assert times_heard(host, session, batch) == 1
    assert first.errors == second.errors == []


def test_closing_the_hosts_card_answers_nothing_and_a_choice_on_it_or_in_the_right_tab_does(
    host, open_window
):
    host.model.add(say("你好。"))
    slash(host, host.new_session(), "/growth 在吗")
    session = host.model.wait().session_id
    eventually(lambda: not host.is_running(session))
    host.rpc("session/rename", request={"sessionId": session, "title": "选时间"})
    window = open_window()
    page = window.open_chat()
    page.get_by_text("选时间").first.click()

    _, batch = ask(host, DAYS, session=session)
    card = page.get_by_role("region", name=DAYS["question"])
    button(card, "放弃整组问题").click()
    eventually(lambda: host.document("questions")["batches"][0]["cardClosed"])
    assert batches(host)[batch]["status"] == "pending"

    button(page, "打开右侧边栏").click()
    page.get_by_text("今日任务", exact=True).click()
    button(inbox(page), "不回答").click()
    expect(inbox(page)).to_have_count(0)

    for place, send in ((card, "提交"), (inbox(page), "发送回答")):
        _, batch = ask(host, DAYS, session=session)
        expect(card).to_be_visible()
        host.model.add(say("收到。"))
        place.get_by_role("radio", name="周末").click()
        button(place, send).click()
        assert reaches(host, batch, "delivered")["questions"][0]["answer"] == "周末"
        expect(card).to_have_count(0)
        host.model.wait()
        assert times_heard(host, session, batch) == 1
    assert window.errors == []
