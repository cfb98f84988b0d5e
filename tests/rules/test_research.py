from datetime import timedelta

import pytest

from gw_sidecar.model.problems import NotFound
from gw_sidecar.operations.hosting import due_jobs

PAGE = "https://learn.example/sql"


def start(desk, worker="w1", **search):
    """A round with a running worker."""
    round_id = desk.post("/research", **(search or {"request": "SQL 入门"}))["round"]["id"]
    prompt = report(desk, round_id, "claimed", worker)["prompt"]
    report(desk, round_id, "running", worker)
    return round_id, prompt


def report(desk, round_id, event, worker="w1", **details):
    return desk.post("/host/research", round=round_id, worker=worker, event=event, **details)


def draft(url=PAGE, **fields):
    return {"url": url, "title": "SQL 十分钟", "summary": "讲 SELECT"} | fields


def opened(url=PAGE, text="正文", **fields):
    return {"url": url, "status": 200, "text": text} | fields


def submit(desk, *drafts, seen=None, worker="w1"):
    seen = [{"url": one["url"]} for one in drafts] if seen is None else seen
    return desk.tool("growth_submit_sources", session=worker, sources=list(drafts), seen=seen)


def sources(desk):
    return desk.get("/research")["sources"]


def statuses(desk):
    return [(one["status"], one["cause"]) for one in desk.get("/research")["rounds"]]


def test_a_topic_has_one_round_at_a_time_and_a_request_id_names_it_for_good(blank):
    first = blank.post("/research", request="SQL 入门", requestId="a")
    second = blank.post("/research", request=" sql入门 ", requestId="b")
    assert (first["started"], second["started"]) == (True, False)
    blank.post("/research/cancel", round=first["round"]["id"])
    for key in "ab":
        assert (
            blank.post("/research", request="SQL 入门", requestId=key)["round"]["id"] == first["round"]["id"]
        )
    blank.post("/research", request="SQL 入门", requestId="c")
    assert statuses(blank) == [("cancelled", None), ("starting", None)]


def test_a_search_needs_exactly_one_real_subject(planned):
    assert planned.refused("/research", request=" ") == {"request": "text_needed"}
    assert planned.refused("/research", taskId="T99") == {"taskId": "task_unknown"}
    assert planned.refused("/research", capability="Z9") == {"capability": "one_of"}
    assert planned.refused("/research", taskId="T1", postings=True) == {"postings": "one_subject"}
    assert planned.refused("/research", request="SQL", seconds=301) == {"seconds": "too_big"}
    assert planned.refused("/research", NotFound, topic="x") == {"topic": "topic_unknown"}


def test_six_rounds_run_at_once_at_most(blank):
    for number in range(6):
        blank.post("/research", request=f"主题 {number}")
    assert blank.refused("/research", request="第七个") == {"": "too_many_searches"}


@pytest.mark.parametrize("event", ["claimed", "running", "completed", "timeout", "interrupted"])
def test_a_round_that_has_ended_stays_as_it_ended(blank, event):
    round_id, _ = start(blank)
    blank.post("/research/cancel", round=round_id)
    assert report(blank, round_id, event)["prompt"] == ""
    assert statuses(blank) == [("cancelled", None)]
    assert due_jobs(blank.workbench) == []


def test_only_its_own_worker_ends_a_round_and_a_second_claim_means_a_restart(blank):
    round_id, _ = start(blank)
    report(blank, round_id, "completed", "w2")
    report(blank, round_id, "claimed")
    assert statuses(blank) == [("running", None)]
    assert report(blank, round_id, "claimed", "w2")["prompt"] == ""
    assert statuses(blank) == [("interrupted", None)]


def test_a_round_ends_even_with_no_host_to_say_so(blank):
    start(blank)
    blank.post("/research", request="没人接")
    blank.now += timedelta(seconds=61)
    assert statuses(blank) == [("running", None), ("failed", "no_host")]
    blank.now += timedelta(minutes=5)
    assert statuses(blank) == [("interrupted", None), ("failed", "no_host")]
    assert due_jobs(blank.workbench) == []
    assert blank.post("/research", request="SQL 入门")["started"]


def test_searches_that_all_failed_are_not_told_as_nothing_found(blank):
    report(blank, start(blank)[0], "completed", searchesFailed=True)
    assert statuses(blank) == [("failed", "search")]


def test_a_worker_writes_only_to_its_own_topic_even_when_it_is_late(blank):
    first, _ = start(blank)
    start(blank, "w2", request="Excel")
    blank.post("/research/cancel", round=first)
    assert "stop now" in submit(blank, draft())
    rounds = blank.get("/research")["rounds"]
    assert [(one["status"], one["found"]) for one in rounds] == [("cancelled", 1), ("running", 0)]
    assert sources(blank)[0]["topic"] == rounds[0]["topic"]
    for stranger in ("coach-1", ""):
        refusal = blank.tool_refused("growth_submit_sources", session=stranger, sources=[])
        assert refusal.problems[0].code == "not_a_worker"


@pytest.mark.parametrize(
    ("url", "seen", "code"),
    [
        (f"{PAGE}/part-2", [{"url": PAGE}], "source_unseen"),
        (f"{PAGE}?leak=secret", [{"url": PAGE}], "source_unseen"),
        (PAGE, [opened("https://a.example", f"见 {PAGE}-advanced")], "source_unseen"),
        (PAGE, [opened(status=403)], "source_unseen"),
        (PAGE, [{"url": PAGE}, opened(status=404)], "source_gone"),
        ("javascript:alert(1)", [{"url": "javascript:alert(1)"}], "web_address"),
    ],
)
def test_an_address_that_the_worker_did_not_really_see_is_refused(blank, url, seen, code):
    start(blank)
    refusal = blank.tool_refused("growth_submit_sources", session="w1", sources=[draft(url)], seen=seen)
    assert [(fault.path, fault.code) for fault in refusal.problems] == [("sources[0].url", code)]


@pytest.mark.parametrize(
    ("url", "seen", "how"),
    [
        ("http://WWW.learn.example/sql/?utm_source=x#top", {"url": PAGE}, "listed"),
        ("https://short.example/1", opened(asked="https://short.example/1"), "opened"),
        (PAGE, opened("https://a.example", f"见[教程]({PAGE})。"), "linked"),
        (PAGE, opened("https://a.example", f"打开 `{PAGE}` 即可"), "linked"),
        (PAGE, opened("https://a.example", f"推荐“{PAGE}”这一篇"), "linked"),
        (PAGE, opened("https://learn.example/all/1", '[教程](../sql "SQL") [坏](//[x)'), "linked"),
    ],
)
def test_a_source_is_stored_under_the_address_that_was_seen(blank, url, seen, how):
    start(blank)
    submit(blank, draft(url), seen=[seen])
    assert [(one["url"], one["seen"]) for one in sources(blank)] == [(PAGE, how)]


def test_an_invented_address_does_not_cost_the_real_ones_beside_it(blank):
    start(blank)
    told = submit(blank, draft("https://made.up/x"), draft(), seen=[{"url": PAGE}])
    assert "Accepted 1" in told
    assert "Refused sources[0].url" in told
    assert [one["url"] for one in sources(blank)] == [PAGE]


@pytest.mark.parametrize(
    ("claimed", "known"),
    [
        ({"stars": "12.3k", "price": "¥99", "published": "2026-05-01"}, {"stars", "price", "published"}),
        ({"stars": "2.3k", "price": "¥9", "published": "2026-05-02"}, set()),
        ({"stars": 12, "price": "免费", "published": None}, set()),
        ({"stars": 40, "price": "40"}, set()),
    ],
)
def test_a_fact_is_known_only_if_the_page_states_it(blank, claimed, known):
    start(blank)
    text = "**12.3k** stars\n售价 ￥99，更新于 2026-05-01。这门课程由很多位老师共同讲授，一共有 40 节课。"
    submit(blank, draft(**claimed, image="https://t.example/p.png"), seen=[opened(text=text)])
    (found,) = sources(blank)
    assert found["facts"] == {name: {"value": claimed[name], "checkedOn": "2027-03-01"} for name in known}
    assert found["image"] == ""


@pytest.mark.parametrize(
    ("text", "claimed"),
    [
        ("Get started in 5 minutes", {"stars": "5"}),
        ("每星期 3 节课", {"stars": "3"}),
        ("1.2k stars", {"stars": "1.2"}),
        ("共 12 个单元，300 条评价", {"price": "300"}),
        ("Now $19.99", {"price": "$19"}),
        ("Feel free to ask", {"price": "free"}),
    ],
)
def test_a_word_that_only_looks_like_the_sign_of_a_fact_proves_none(blank, text, claimed):
    start(blank)
    submit(blank, draft(**claimed), seen=[opened(text=text)])
    assert sources(blank)[0]["facts"] == {}


def test_a_rejected_source_does_not_come_back_and_the_next_worker_is_told_why(planned):
    planned.post("/background", background={"currentJob": "某某公司客服"})
    first, _ = start(planned, taskId="T3")
    submit(planned, draft())
    report(planned, first, "completed")
    planned.post("/research/judge", source=sources(planned)[0]["id"], verdict="rejected", reason="太难")
    second, prompt = start(planned, "w2", topic=sources(planned)[0]["topic"])
    assert "第 3 天的练习" in prompt
    assert f'"{PAGE}" because "太难"' in prompt
    assert "某某公司" not in prompt
    assert "Already known" in submit(planned, draft(f"{PAGE}/"), worker="w2")
    report(planned, second, "completed", "w2")
    latest = planned.get("/research")["rounds"][-1]
    assert (latest["status"], latest["found"], latest["repeats"]) == ("completed", 0, 1)
    assert [one["verdict"] for one in sources(planned)] == ["rejected"]


def test_a_round_takes_twenty_sources_at_most(blank):
    start(blank)
    assert "Refused sources[20]" in submit(blank, *(draft(f"{PAGE}/{n}") for n in range(21)))
    assert len(sources(blank)) == 20


def test_attaching_keeps_a_source_and_is_a_change_of_the_plan_that_can_be_undone(planned):
    start(planned)
    submit(planned, *(draft(f"{PAGE}/{n}") for n in range(5)))
    *four, fifth = (one["id"] for one in sources(planned))
    changes = [planned.post("/research/attach", source=one, taskId="T1")["change"] for one in four]
    assert planned.post("/research/attach", source=four[0], taskId="T1")["change"] is None
    assert planned.refused("/research/attach", source=fifth, taskId="T1") == {"taskId": "task_links_full"}
    planned.post("/undo", revisionId=changes[-1]["id"])
    planned.post("/research/attach", source=four[0], taskId="T1", attached=False)
    assert [(one["verdict"], len(one["tasks"])) for one in sources(planned)] == [
        ("kept", 0), ("kept", 1), ("kept", 1), ("kept", 0), ("candidate", 0),
    ]  # fmt: skip
    links = planned.get("/task", id="T1")["learn"]["links"]
    assert [link["url"] for link in links] == [f"{PAGE}/1", f"{PAGE}/2"]


def test_a_reference_means_the_same_after_its_source_is_deleted_and_found_again(blank):
    def kept(worker, text):
        start(blank, worker)
        submit(blank, draft(), seen=[opened(text=text)], worker=worker)
        assert sources(blank)[0]["mention"] == ""
        blank.post("/research/judge", source=sources(blank)[0]["id"], starred=True)
        return sources(blank)[0]

    def card(mention):
        cards = blank.post("/host/turn-start", session="c", text=f"看看{mention}吧")["cards"]
        return next(one["text"] for one in cards if one["kind"].startswith("source-"))

    old = kept("w1", "旧的正文")
    blank.post("/research/remove", topic=old["topic"])
    new = kept("w2", "新的正文")
    assert "旧的正文" in card(old["mention"])
    assert "新的正文" in card(new["mention"])
    assert "旧的正文" in blank.tool("growth_read_sources", id=old["mention"])
    assert "not in the workbench" in card("[x source:000000000000]")


def test_the_coach_and_the_slash_command_start_the_same_kind_of_round(planned):
    assert "Started" in planned.tool("growth_research", call="c1", capability="A1")
    assert "Nothing new" in planned.tool("growth_research", call="c1", capability="A1")
    assert "例如" in planned.post("/host/command", session="s", text=" find ")["text"]
    planned.post("/host/command", session="s", text=" Find 漏斗 教程")
    topics = planned.get("/research/topics")["topics"]
    assert [(one["kind"], one["about"]) for one in topics] == [("question", ""), ("capability", "A1")]
    assert topics[0]["title"] == "漏斗 教程"


def test_a_call_id_that_a_provider_uses_again_does_not_swallow_a_later_search(planned):
    planned.tool("growth_research", call="call_0", capability="A1")
    assert "Started" in planned.tool("growth_research", call="call_0", capability="B1")
