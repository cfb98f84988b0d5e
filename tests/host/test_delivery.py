"""An answer reaches its conversation exactly once, whatever is cut off when. These tests stop their own host."""

import json
import os
import shutil
import signal
import sys
from pathlib import Path

import pytest

from tests.desk import plan
from tests.host.asking import answer, ask, batches, keep_busy, reaches, slash, times_heard
from tests.rig import Host, call, eventually, say

PROBE = Path(__file__).parents[1] / "rig" / "probe.mjs"


@pytest.fixture(scope="module")
def gates(tmp_path_factory):
    return tmp_path_factory.mktemp("gates")


@pytest.fixture(scope="module")
def host(gates):
    row = {"id": "probe", "name": str(PROBE), "config": {"folder": str(gates)}}
    with Host(patches=[{"insert": [row]}]) as running:
        yield running


def probe(host, session):
    return json.loads(slash(host, session, "/probe")["text"])


def answer_and_stall(host, gates, session, batch, how=""):
    (gates / session).write_text(how)
    answer(host, batch)
    eventually((gates / f"{session}.reached").exists)


def test_a_kill_at_any_point_of_a_delivery_ends_in_exactly_one(host, gates):
    unsent, queued, taken, consumed, unanswered, lost = (ask(host) for _ in range(6))
    keep_busy(host, unsent[0])
    answer(host, unsent[1])
    answer_and_stall(host, gates, *queued, "requeue")
    answer_and_stall(host, gates, *taken)
    answer_and_stall(host, gates, *consumed)

    sidecar = host.sidecar_pid
    os.kill(sidecar, signal.SIGSTOP)  # So that the last of them is consumed, and cannot be recorded.
    try:
        host.model.add(say("收到。"))
        (gates / consumed[0]).unlink()
        assert consumed[1] in host.model.wait().user_text
        probe(host, consumed[0])
        host.kill()
    finally:
        os.kill(sidecar, signal.SIGKILL)
    assert [batch["status"] for batch in host.document("questions")["batches"]] == ["answered"] * 4 + [
        "pending"
    ] * 2

    for session, _ in (queued, taken):
        (gates / session).unlink()
    shutil.rmtree(next(host.home.glob(f"sessions/*/{lost[0]}")))
    host.model.clear()
    host.model.add(*[say("收到。")] * 4)
    host.start()
    answer(host, unanswered[1])
    for _, batch in (unsent, queued, taken, consumed, unanswered):
        reaches(host, batch, "delivered")
    host.model.wait()
    assert sorted(turn.session_id for turn in host.model.turns) == sorted(
        session for session, _ in (unsent, queued, taken, unanswered)
    )
    assert [times_heard(host, *each) for each in (unsent, queued, taken, consumed, unanswered)] == [1] * 5

    answer(host, lost[1])
    assert reaches(host, lost[1], "held")["obstacle"] == "gone"
    host.model.add(say("收到。"))
    host.api.post("/questions/resend", {"batchId": lost[1], "to": "coach"})
    reaches(host, lost[1], "delivered")
    host.model.wait()
    assert times_heard(host, host.api.get("/settings")["coachSession"], lost[1]) == 1
    assert host.model.unscripted == []


def test_an_answer_to_a_damaged_conversation_is_held_and_the_coach_gets_a_new_one(host):
    session, batch = ask(host)
    host.api.post("/settings", {"coachSession": session})
    host.stop()
    next(host.home.glob(f"sessions/*/{session}/session.*.jsonl*")).write_bytes(b"cut off")
    host.start()
    answer(host, batch)
    assert reaches(host, batch, "held")["obstacle"] == "gone"
    host.model.add(say("收到。"))
    host.api.post("/questions/resend", {"batchId": batch, "to": "coach"})
    reaches(host, batch, "delivered")
    assert host.model.wait().session_id == host.api.get("/settings")["coachSession"] != session


def test_a_stop_while_the_answer_is_being_handed_over_holds_it(host, gates):
    session, batch = ask(host)
    answer_and_stall(host, gates, session, batch, "requeue")
    host.rpc("session/cancel", request={"sessionId": session})
    (gates / session).unlink()
    assert reaches(host, batch, "held")["obstacle"] == "stopped"
    assert times_heard(host, session, batch) == 0


def test_a_turn_that_fails_before_taking_the_answer_holds_it_rather_than_trying_for_ever(host, gates):
    session, batch = ask(host)
    (gates / session).write_text("fail")
    answer(host, batch)
    assert reaches(host, batch, "held")["obstacle"] == "failed"
    assert times_heard(host, session, batch) == 0


def test_a_tool_result_is_stored_with_the_revision_that_it_made(host):
    session = host.new_session(agentPreset="growth")
    host.api.post("/intake", {"roleSlug": "data-ops"})
    draft = plan(planStart=host.api.get("/today")["today"])
    host.turn(call("growth_context"), call("growth_save_plan", **draft), say("写好了。"), session=session)
    assert [
        event["data"]["meta"] for event in probe(host, session)["log"] if event["type"] == "tool/result"
    ] == [
        {"plugin": "dsh-growth-workbench", "tool": "growth_context", "revision": None},
        {"plugin": "dsh-growth-workbench", "tool": "growth_save_plan", "revision": 1},
    ]


def test_an_unload_in_mid_delivery_leaves_no_route_tool_command_or_timer(host, gates):
    session, batch = ask(host)
    other = host.new_session(agentPreset="growth")
    answer_and_stall(host, gates, session, batch)
    assert probe(host, other)["timers"] > 0

    host.configure(disabled=True)
    eventually(lambda: host.sidecar_pid is None)
    assert host.api.request("GET", "/questions").status == 404
    assert probe(host, other)["timers"] == 0
    assert slash(host, other, "/growth") is None
    assert [name for name in host.turn(say("好。"), session=other).tools if "growth" in name] == []

    host.configure(config={"python": sys.executable})
    host.wait_until("ready")
    assert batches(host)[batch]["status"] == "answered"
    host.model.add(say("收到。"))
    (gates / session).unlink()
    reaches(host, batch, "delivered")
    host.model.wait()
    assert times_heard(host, session, batch) == 1
    assert "growth_ask" in host.model.turns[-1].tools
    assert "failed" not in host.log
