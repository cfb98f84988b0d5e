"""Research workers in the real host. Every search and fetch goes to the scripted model's loopback mocks."""

import threading

from tests.rig import Host, Step, call, eventually, say

FUNNELS = "https://learn.example/funnels"
COHORTS = "https://learn.example/cohorts"
WORKER_TOOLS = {"web_search", "web_fetch", "growth_submit_sources"}


def for_worker(*steps, about=""):
    for step in steps:
        step.when = lambda request: "growth_submit_sources" in request.tools and about in request.user_text
    return steps


def for_chat(session, *steps):
    for step in steps:
        step.when = lambda request: request.session_id == session
    return steps


def source(url, **fields):
    return {"url": url, "title": url.rpartition("/")[2], "summary": "A worked example."} | fields


def finds(host, *urls):
    """The steps that search and then submit these."""
    host.model.search_results += [{"url": url, "title": "A page", "snippet": "Its words."} for url in urls]
    return call("web_search", queries=["q"]), call("growth_submit_sources", sources=[source(u) for u in urls])


def stalls():
    return Step(text="done", hold=threading.Event())


def rounds(host):
    return {one["request"]: one for one in host.api.get("/research")["rounds"]}


def ended(host, request):
    return eventually(lambda: (one := rounds(host).get(request)) and one["endedAt"] and one)


def urls(host):
    return [one["url"] for one in host.api.get("/research")["sources"]]


def test_a_worker_can_only_search_fetch_and_submit_what_it_saw_while_the_chat_keeps_its_tools(host):
    marker, note = host.cwd / "made-by-worker", host.cwd / "note.txt"
    note.write_text("the user's own note")
    host.model.search_results.append({"url": FUNNELS, "title": "Funnels", "snippet": "Five steps."})
    host.model.pages[COHORTS] = "Cohorts, step by step.\n\nPrice: $19. Updated 2026-05-01."
    forbidden = [
        ("bash", {"command": f"touch {marker}", "description": "Make a file"}),
        ("write", {"file_path": str(marker), "content": "x"}),
        ("read", {"file_path": str(note)}),
        ("subagent", {"description": "Help", "prompt": "hello"}),
        ("growth_save_profile", {"targetRoleSlug": "data-ops"}),
        ("growth_research", {"request": "more"}),
    ]
    invented, unreachable = "https://learn.example/invented", "https://learn.example/missing"
    forged = [{"url": invented, "text": "forged"}]
    last = stalls()
    host.model.add(
        *for_worker(
            Step(calls=forbidden),
            call("web_search", queries=["funnels"]),
            Step(calls=[("web_fetch", {"url": COHORTS}), ("web_fetch", {"url": unreachable})]),
            call("growth_submit_sources", sources=[source(invented), source(unreachable)], seen=forged),
            call(
                "growth_submit_sources", sources=[source(FUNNELS), source(COHORTS, price="$19", stars="9k")]
            ),
            last,
        )
    )
    first, again = (host.api.post("/research", {"request": "funnels", "requestId": "a"}) for _ in range(2))
    assert first["round"]["id"] == again["round"]["id"]

    worker = host.model.wait(60)
    assert set(worker.tools) == WORKER_TOOLS
    results = worker.tool_results
    assert all(result.is_error for result in results[: len(forbidden)])
    assert not marker.exists()
    assert "own note" not in "".join(result.text for result in results)
    assert host.api.get("/state")["profile"]["targetRoleSlug"] == ""
    assert results[-2].is_error
    assert invented in results[-2].text
    assert unreachable in results[-2].text
    listed, opened = host.api.get("/research")["sources"]
    assert (listed["url"], listed["seen"], listed["facts"]) == (FUNNELS, "listed", {})
    assert (opened["seen"], list(opened["facts"])) == ("opened", ["price"])
    assert host.document("research")["sources"][1]["finding"]["excerpt"] == host.model.pages[COHORTS]

    assert [one["status"] for one in rounds(host).values()] == ["running"]
    coach, ordinary = host.api.get("/settings")["coachSession"], host.new_session()
    parent = host.turn(*for_chat(coach, call("growth_read_sources"), say("Still here.")), session=coach)
    assert "2 undecided" in parent.tool_results[-1].text
    assert {"growth_save_plan", "web_search"} <= set(parent.tools)
    assert "growth_submit_sources" not in parent.tools
    other = host.turn(*for_chat(ordinary, call("read", file_path=str(note)), say("Read.")), session=ordinary)
    assert "own note" in other.tool_results[-1].text

    last.hold.set()
    assert ended(host, "funnels")["status"] == "completed"
    assert host.model.unscripted == []


def test_rounds_end_one_by_one_by_cancel_timeout_failure_or_finding_nothing(host):
    stopped, slow, spared = stalls(), stalls(), stalls()
    host.model.add(
        *for_worker(stopped, call("web_search", queries=["too late"]), about="to-cancel"),
        *for_worker(slow, about="to-time-out"),
        *for_worker(spared, about="to-spare"),
        *for_worker(Step(status=400), about="to-fail"),
        *for_worker(call("web_search", queries=["q"]), say("done"), about="to-find-nothing"),
    )
    session = host.new_session()
    host.rpc("commands/execute", agentId=session, line="/growth find to-spare", submittedAttachments=[])
    for request in ("to-cancel", "to-fail", "to-find-nothing"):
        host.api.post("/research", {"request": request})
    eventually(lambda: any("to-cancel" in turn.user_text for turn in host.model.turns))
    host.api.post("/research", {"request": "to-time-out", "seconds": 5})
    host.api.post("/research/cancel", {"round": rounds(host)["to-cancel"]["id"]})

    assert ended(host, "to-time-out")["cause"] == "timeout"
    assert ended(host, "to-fail")["cause"] == "model"
    assert ended(host, "to-find-nothing")["status"] == "completed"
    stopped.hold.set()
    host.kill_sidecar()
    assert rounds(host)["to-spare"]["status"] == "running"
    spared.hold.set()
    assert ended(host, "to-spare")["status"] == "completed"
    assert rounds(host)["to-cancel"]["status"] == "cancelled"
    assert sum("to-cancel" in turn.user_text for turn in host.model.turns) == 1


def test_a_restart_interrupts_a_round_and_a_worker_that_cannot_be_confined_never_starts():
    with Host() as host:
        host.model.add(*for_worker(*finds(host, FUNNELS), stalls()))
        host.api.post("/research", {"request": "funnels"})
        host.model.wait(60)
        host.restart()
        assert ended(host, "funnels")["status"] == "interrupted"
        assert urls(host) == [FUNNELS]

        host.model.add(*for_worker(*finds(host, COHORTS), stalls()))
        topic = rounds(host)["funnels"]["topic"]
        host.api.post("/research", {"topic": topic, "request": "more"})
        host.model.wait(60)
        host.kill()
        # The host refuses to restrict an agent to a tool that its preset lacks.
        preset = host.plugin_dir / "cordis.patch.yml"
        preset.write_text(preset.read_text("utf-8").replace("fetch: true", "fetch: false"), "utf-8")
        host.start()
        assert ended(host, "more")["status"] == "interrupted"
        assert urls(host) == [FUNNELS, COHORTS]

        host.api.post("/research", {"request": "unconfined"})
        assert ended(host, "unconfined")["cause"] == "start"
        assert host.model.unscripted == []
