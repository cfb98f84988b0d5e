"""The coach's memory in the real host: what reaches the model's requests, and the controls on the page."""

import json
import threading
from urllib.parse import quote

from playwright.sync_api import expect

from tests.learner import WEDNESDAY, found, method
from tests.rig import Host, Step, call, eventually, say

from .daily import button, start_plan

SAID = "周三我们固定开例会。上周先画图再写查询，顺多了"
DISTILLED = {"memories": [found(quote="周三我们固定开例会"), found("先画图再写查询", kind="worked")]}


def is_learning(request):
    return not request.tools


def learned(output, **options):
    return Step(text=output if isinstance(output, str) else json.dumps(output), when=is_learning, **options)


def coach_turn(host, prompt, *steps, session=None):
    session = session or host.new_session(agentPreset="growth")
    return host.turn(*(steps or [say("好的")]), prompt=prompt, session=session)


def usage(host):
    return host.api.get("/memory/learning")


def outcomes(host):
    return [made["outcome"] for made in reversed(usage(host)["calls"])]


def learn_now(host, step):
    host.model.add(step)
    host.api.post("/memory/learn")
    host.model.wait()
    eventually(lambda: usage(host)["state"] != "working")


def review_well(host):
    host.api.post("/checkin", {"taskId": "T1", "done": True, "evidence": "漏斗图", "tier": "成果"})
    host.api.post("/assessment", {"scores": {"知识考核": 22}})


def sent(request):
    return json.dumps(request.body, ensure_ascii=False)


def test_what_is_said_once_reaches_a_new_conversation_after_a_restart_until_the_user_objects():
    with Host() as host:
        start_plan(host)
        first = host.new_session(agentPreset="growth")
        coach_turn(host, SAID, session=first)
        eventually(lambda: usage(host)["waitingTurns"])

        # The host dies with the call under way, and the next one takes the queue up by itself.
        host.model.add(learned(DISTILLED, hold=threading.Event()))
        host.api.post("/memory/learn")
        assert SAID in host.model.wait().user_text
        host.kill()
        host.model.add(learned(DISTILLED))
        host.start()
        eventually(lambda: outcomes(host) == ["interrupted", "stored"])
        assert host.api.get("/memory")["total"] == 2
        assert (usage(host)["tokens"], usage(host)["uncountedCalls"]) == (2, 1)

        host.model.add(learned(method("M2")))
        review_well(host)
        host.api.post("/memory/learn")
        eventually(lambda: host.api.get("/methods")["methods"])
        coach_turn(host, "重启后接着聊", session=first)
        eventually(lambda: usage(host)["waitingTurns"] == 1)
        host.api.post("/memory/learning", {"paused": True})
        host.restart()

        session, load = host.new_session(agentPreset="growth"), call("skill", name="study-method-s1")
        request = coach_turn(host, "帮我排下周", load, say("好的"), session=session)
        assert "[M1] guess, constraint" in request.user_text
        assert "先画图再动手" in request.user_text
        assert "1. 画出每张表" in request.tool_results[-1].text
        assert coach_turn(host, "周三呢", session=session).user_text.count(WEDNESDAY) == 1

        ordinary = host.turn(load, say("好的"), prompt="周三有空吗")
        assert ordinary.tool_results[-1].is_error
        assert "growth_recall" not in ordinary.tools
        assert [word for word in (WEDNESDAY, "先画图") if word in sent(ordinary)] == []

        host.api.post("/memory/correct", {"id": "M1", "text": "周四晚上没空"})
        edit = {"id": "S1", "title": "先画图再动手", "when": "多张表时", "steps": "1. 用白板画"}
        host.api.post("/methods/edit", edit)
        request = coach_turn(host, "继续", load, say("好的"), session=session)
        assert "周四晚上没空" in request.user_text
        assert "version 2" in request.user_text
        assert "1. 用白板画" in request.tool_results[-1].text
        assert WEDNESDAY not in sent(coach_turn(host, "周三呢"))

        host.api.post("/memory/forget", {"id": "M1"})
        host.api.post("/methods/switch", {"id": "S1", "enabled": False})
        assert "[M1] withdrawn" in coach_turn(host, "继续", session=session).user_text
        request = coach_turn(host, "周四晚上呢", load, say("好的"))
        assert request.tool_results[-1].is_error
        assert [word for word in ("周四晚上没空", "先画图再动手") if word in sent(request)] == []
        assert host.model.unscripted == []


def test_only_the_coachs_turns_are_read_and_bad_calls_spend_the_budget_and_store_nothing(host):
    host.api.post("/memory/learning", {"dailyCalls": 2})
    host.turn(say("好的"), prompt="普通对话里的私事")
    session = host.new_session(agentPreset="growth")
    for _ in range(3):
        coach_turn(host, SAID, session=session)
    coach_turn(host, SAID, say("好的"), learned("这不是 JSON"), session=session)
    eventually(lambda: outcomes(host) == ["malformed"])
    learn_now(host, learned("overloaded", status=500))
    assert outcomes(host) == ["malformed", "failed"]

    host.api.post("/memory/learn")
    coach_turn(host, SAID, session=session)
    eventually(lambda: usage(host)["waitingTurns"] == 5)
    calls = [request for request in host.model.turns if is_learning(request)]
    assert (len(calls), usage(host)["state"]) == (2, "spent")
    assert calls[0].body["thinking"] == {"type": "disabled"}
    assert "私事" not in sent(calls[0]) + json.dumps(host.document("learning"), ensure_ascii=False)
    assert host.api.get("/memory")["memories"] == []


def test_the_profile_tab_traces_confirms_corrects_and_forgets(host, open_window):
    start_plan(host)
    coach_turn(host, SAID)
    eventually(lambda: usage(host)["waitingTurns"])
    learn_now(host, learned(DISTILLED))
    review_well(host)
    learn_now(host, learned(method("M2")))

    window = open_window()
    page = window.open_workbench()
    page.get_by_role("tab", name="画像").click()
    section, dialog = page.get_by_role("region", name="教练的记忆"), page.get_by_role("dialog")

    def choose(subject, action):
        button(section, f"更多操作：{subject}").first.click()
        page.get_by_role("menuitem", name=action).click()

    for fold in ("2 条待确认", "先画图再动手", "整理、用量和隐私"):
        section.get_by_role("button", name=fold).click()
    section.get_by_role("switch", name="从对话中整理记忆").click()
    section.get_by_role("searchbox").fill("星期三")
    expect(section.get_by_role("listitem")).to_have_count(1)
    button(section, "出处").click()
    expect(section.get_by_text("周三我们固定开例会")).to_be_visible()
    assert window.accessibility_violations(".gw-page") == []
    button(section, f"确认: {WEDNESDAY}").click()
    expect(section.get_by_text("已确认")).to_be_visible()

    choose(WEDNESDAY, "更正")
    dialog.get_by_label("内容").fill("<b>周三</b>没空")
    page.keyboard.press("Escape")
    expect(button(section, f"更多操作：{WEDNESDAY}")).to_be_focused()
    host.api.post("/memory/correct", {"id": "M1", "text": "周三要加班"})
    choose("周三要加班", "更正")
    button(dialog, "保存").click()
    expect(dialog.get_by_role("alert")).to_contain_text("刚在别处改过")
    button(dialog, "保存").click()
    choose("<b>周三</b>没空", "忘掉")
    button(dialog, "忘掉").click()
    eventually(lambda: not host.api.get(f"/memory?q={quote('周三')}")["memories"])

    section.get_by_label("想让教练记住的事").fill("喜欢看图表")
    page.keyboard.press("Enter")
    expect(section.get_by_role("listitem")).to_have_count(2)

    choose("先画图再动手", "修改")
    dialog.get_by_label("步骤").fill("1. 画出每张表\n2. 讲给别人听")
    button(dialog, "保存").click()
    expect(section.get_by_text("第 2 版")).to_be_visible()
    choose("先画图再动手", "比较版本")
    expect(dialog.get_by_role("listitem").filter(has_text="只在旧版")).to_contain_text("2. 再写查询")
    assert window.accessibility_violations(".gw-dialog") == []
    button(dialog, "恢复到第 1 版").click()
    expect(section.get_by_text("第 3 版")).to_be_visible()
    section.get_by_role("switch", name="让教练使用").click()
    eventually(lambda: host.document("methods")["methods"][0]["status"] == "off")

    with page.expect_download() as download:
        section.get_by_role("link", name="导出").click()
    assert len(json.loads(download.value.path().read_bytes())["memories"]) == 2
    button(section, "全部清空").click()
    button(dialog, "全部清空").click()
    expect(section.get_by_role("searchbox")).to_have_count(0)
    assert usage(host)["state"] == "paused"
    assert [error for error in window.errors if "409" not in error] == []
