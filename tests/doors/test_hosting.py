import asyncio

import pytest
from aiohttp import web
from aiohttp.test_utils import TestClient, TestServer

from gw_sidecar.http.app import create_app
from gw_sidecar.operations import slash_command
from gw_sidecar.operations.registry import HOST_OPERATIONS
from gw_sidecar.operations.workbench import Caller
from gw_sidecar.store import folder
from gw_sidecar.tools.registry import call_tool
from tests.desk import Desk

CHOICE = {"questions": [{"id": "days", "question": "哪几天有空？", "options": ["工作日", "周末"]}]}


@web.middleware
async def anyone(request, handler):
    return await handler(request)


def client(desk, *, shim=True):
    return TestClient(TestServer(create_app(desk.workbench, anyone, tools=shim)))


async def poll(sidecar, *busy):
    return [
        job["id"] for job in (await (await sidecar.post("/host/jobs", json={"busy": busy})).json())["jobs"]
    ]


def test_host_operations_are_served_to_the_shim_alone(blank):
    async def check():
        async with client(blank) as sidecar, client(Desk(blank.directory), shim=False) as standalone:
            assert "/host/" not in await (await sidecar.get("/gw/api/openapi.json")).text()
            for path in ("/host/jobs", *(operation.path for operation in HOST_OPERATIONS)):
                assert (await sidecar.post(f"/gw/api{path}", json={})).status == 404
                assert (await standalone.post(path, json={})).status == 404

    asyncio.run(check())


def test_a_poll_is_answered_when_the_jobs_change_whoever_changed_them(blank):
    async def check():
        async with client(blank) as sidecar:
            waiting = asyncio.create_task(poll(sidecar))
            await sidecar.post("/tools/growth_ask", json=CHOICE)
            [card] = await waiting

            waiting, elsewhere = asyncio.create_task(poll(sidecar, card)), Desk(blank.directory)
            assert not (await asyncio.wait([waiting], timeout=0.2))[0]
            elsewhere.post("/questions/dismiss", batchId=card.removeprefix("card:"))
            assert await waiting == []

    asyncio.run(check())


def test_of_two_sidecars_on_one_folder_only_one_gets_jobs_until_it_stops(blank):
    blank.tool("growth_ask", **CHOICE)

    async def check():
        async with client(Desk(blank.directory)) as second:
            async with client(blank) as first:
                [card] = await poll(first)
                assert await poll(second, card) == []
            assert await poll(second) == [card]

    asyncio.run(check())


def test_a_tool_result_names_the_revision_that_the_call_made(planned):
    def revision(name, **arguments):
        return call_tool(planned.workbench, Caller("coach", call="call_0"), name, arguments).revision

    edit = {"edits": [{"op": "update", "id": "T1", "minutes": 20}]}
    assert revision("growth_save_plan", **edit) == planned.get("/revisions")["revisions"][0]["id"]
    assert revision("growth_save_plan", **edit) is None
    assert revision("growth_context") is None


@pytest.mark.parametrize("text", ["", " Today ", "今天"])
def test_growth_alone_shows_today_and_asks_nobody(planned, text):
    planned.work(1)
    planned.go_to(2)
    reply = planned.post("/host/command", lang="en", session="s", text=text)
    assert reply["text"].splitlines()[:2] == [
        "2027-03-02 · Day 2 of 30 · 1-day streak",
        "○ 第 2 天的练习 (30 min)",
    ]
    assert reply["ask"] == ""


def test_growth_with_text_goes_to_a_verb_or_else_to_the_coach(blank, monkeypatch):
    def echo(workbench, caller, request):
        return slash_command.CommandReply(text=request.text)

    monkeypatch.setitem(slash_command.VERBS, "echo", echo)
    assert blank.post("/host/command", session="s", text=" Echo　SQL 教程")["text"] == "SQL 教程"
    assert blank.post("/host/command", session="s", text=" today is too much")["ask"] == "today is too much"


def test_a_turn_that_ends_while_another_process_holds_the_data_is_refused_so_that_it_is_sent_again(
    blank, monkeypatch
):
    monkeypatch.setattr(folder, "LOCK_SECONDS", 0.01)
    report = {"session": "s", "turn": 1, "reason": "completed", "answer": "哪天有空？"}
    with blank.workbench.repository.locked():
        assert Desk(blank.directory).refused("/host/turn-end", **report) == {"": "data_busy"}
