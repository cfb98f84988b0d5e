"""The coach's preset, /growth, the guard on the data folder, and questions in a host that keeps running."""

from concurrent.futures import ThreadPoolExecutor

from tests.host.asking import answer, ask, batches, keep_busy, reaches, slash, times_heard
from tests.rig import Step, call, eventually, say


def test_only_the_coach_can_ask_and_it_has_no_shell_or_file_tools(host):
    coach = host.turn(say("好。"), session=host.new_session(agentPreset="growth"))
    assert "frank and kind" in coach.system
    assert {"growth_ask", "growth_context"} <= coach.tools.keys()
    hosts = {name for name in coach.tools if not name.startswith("growth_")}
    assert hosts == {"skill", "web_fetch", "web_search", "working_directory"}

    ordinary = host.turn(say("Which file do you mean?"))
    assert "growth_ask" not in ordinary.tools
    assert "ask_user_question" in ordinary.tools

    session = host.new_session(agentPreset="growth")
    host.turn(say("计划写好了。\n\n想从哪天开始？"), session=session)
    [batch] = eventually(lambda: batches(host)).values()
    assert batch["questions"][0]["question"] == "想从哪天开始？"
    keep_busy(host, session)
    assert batches(host) == {}
    host.rpc("session/cancel", request={"sessionId": session})


def test_growth_shows_today_with_no_model_call_and_with_text_asks_the_coach(host):
    host.api.post("/intake", {"roleSlug": "data-ops"})
    host.api.post("/starter-plan")
    ordinary = host.new_session()
    assert host.api.get("/today")["tasks"][0]["action"] in slash(host, ordinary, "/growth")["text"]
    assert host.model.requests == []

    for _ in range(2):
        host.model.add(say("先做最低版本。"))
        assert slash(host, ordinary, "/growth 今天没时间怎么办")["kind"] == "success"
        asked = host.model.wait()
        coach = host.api.get("/settings")["coachSession"]
        assert (asked.session_id, "growth_ask" in asked.tools) == (coach, True)
        eventually(lambda coach=coach: not host.is_running(coach))
        host.rpc("workspace/archiveSession", request={"sessionId": coach})
    assert asked.user_text.count("今天没时间怎么办") == 2


def test_file_tools_may_read_our_data_but_not_write_it(host, tmp_path):
    host.api.post("/intake", {"roleSlug": "data-ops"})
    profile = host.data_dir / "profile.json"
    before = profile.read_bytes()
    (tmp_path / "link").symlink_to(host.data_dir)
    results = host.turn(
        call("read", file_path=str(profile)),
        call("edit", file_path=str(profile), old_string="data-ops", new_string="other"),
        call("write", file_path="growth-workbench/workspace/../plan.json", content="{}"),
        call("write", file_path=str(tmp_path / "link" / "evidence" / "new.md"), content="x"),
        call("write", file_path="growth-workbench-notes.md", content="x"),
        call("write", file_path="growth-workbench/packs/notes.md", content="x"),
        say("Done."),
        session=host.new_session(cwd=str(host.home)),
    ).tool_results
    assert [result.is_error for result in results] == [False, True, True, True, False, False]
    pointers = ["growth_save_profile", "growth_save_plan", "Only the user"]
    assert all(pointer in result.text for pointer, result in zip(pointers, results[1:], strict=False))
    assert profile.read_bytes() == before
    assert not (host.data_dir / "plan.json").exists()


def test_of_two_answers_at_once_one_is_delivered_and_the_other_gets_409(host):
    session, batch = ask(host)
    host.model.add(say("收到。"))
    with ThreadPoolExecutor() as windows:
        statuses = list(windows.map(lambda text: answer(host, batch, text).status, ["答案甲", "答案乙"]))
    assert sorted(statuses) == [200, 409]
    heard = host.model.wait().user_text
    assert ["答案甲" in heard, "答案乙" in heard] == [status == 200 for status in statuses]
    reaches(host, batch, "delivered")
    assert times_heard(host, session, batch) == 1


def test_after_stop_the_answer_is_kept_until_the_user_resends_it(host):
    session, batch = ask(host)
    keep_busy(host, session)
    answer(host, batch)
    host.rpc("session/cancel", request={"sessionId": session})
    held = reaches(host, batch, "held")
    assert (held["obstacle"], held["questions"][0]["answer"]) == ("stopped", "喜欢数据")
    assert times_heard(host, session, batch) == 0

    host.model.add(Step(status=400))  # The answer is in the log by then, so a failed reply loses nothing.
    host.api.post("/questions/resend", {"batchId": batch, "to": "same"})
    reaches(host, batch, "delivered")
    host.model.wait()
    assert times_heard(host, session, batch) == 1
    assert host.model.unscripted == []


def test_an_archived_conversation_is_not_taken_for_a_delivery(host):
    session, batch = ask(host)
    host.rpc("workspace/archiveSession", request={"sessionId": session})
    answer(host, batch)
    assert reaches(host, batch, "held")["obstacle"] == "gone"
    assert host.model.unscripted == []
