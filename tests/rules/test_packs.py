import json
from collections import Counter
from dataclasses import replace
from itertools import product
from pathlib import Path

import jsonschema
import pytest

from gw_sidecar import packs
from gw_sidecar.model.direction import Intake, save_intake
from gw_sidecar.model.starter import Starter, start_plan
from gw_sidecar.operations.workbench import Caller

FOLDER = Path(packs.__file__).parent
SCHEMA = json.loads((FOLDER.parents[1] / "docs/pack.schema.json").read_text("utf-8"))
ROUTES = ["稳妥路线", "冲刺路线", "系统路线"]


def sources(desk):
    return [task["source"] for task in desk.get("/state")["plan"]["tasks"]]


def test_all_eleven_directions_are_shipped():
    assert len(packs.SHIPPED) == 11


@pytest.mark.parametrize("slug", packs.SHIPPED)
def test_a_shipped_pack_passes_the_gates_and_is_complete(slug):
    path = FOLDER / f"{slug}.json"
    pack = packs.read_pack(path)
    jsonschema.validate(json.loads(path.read_bytes()), SCHEMA)
    assert (pack.slug, len(pack.projects)) == (slug, 3)
    assert len(pack.items) >= 12
    assert all(len(item.tasks) >= 3 and len(item.questions) >= 3 for item in pack.items)
    # The evaluator judges each part between semicolons by itself.
    assert all(p.criteria.zh.count("；") == p.criteria.en.count(";") >= 2 for p in pack.projects)
    actions = [task.action.zh for item in pack.items for task in item.tasks]
    assert len(set(actions)) == len(actions)


@pytest.mark.parametrize("slug", packs.SHIPPED)
def test_every_intake_answer_gives_a_valid_starter_plan(blank, slug):
    """Only the time, the horizon and the route shape a plan. `start_plan` itself runs the gate."""
    empty = blank.workbench.context(Caller())
    for number, (time, horizon, route) in enumerate(product("ABCD", "ABCD", ROUTES)):
        context = replace(empty, language=("zh", "en")[number % 2])
        answers = Intake(role_slug=slug, intake={"q2": time, "q4": horizon}, route=route)
        context = context.on(save_intake(context, answers))
        state = start_plan(context, Starter())
        first, load = state.plan.phases[0], Counter()
        for task in first.tasks:
            load[task.day] += task.minutes
        assert (first.days, state.plan.length) == ((1, 30), {"A": 30, "B": 90, "C": 183, "D": 365}[horizon])
        assert len({task.action for task in first.tasks}) == len(first.tasks) >= 20
        assert max(load.values()) <= state.settings.daily_minutes
        assert list(load) == [day for day in range(1, 31) if time != "D" or day % 7 in (6, 0)]


def test_the_weakest_capability_comes_first_and_a_strong_one_waits(desk):
    desk.post("/self-assessment", scores={"C1": 1, "B2": 2, "A1": 5})
    desk.post("/starter-plan")
    assert sources(desk)[:2] == ["C1.1", "B2.1"]
    assert not any(source.startswith("A1.") for source in sources(desk))


def test_the_route_shapes_the_plan(desk):
    made = {}
    for route in ROUTES:
        desk.post("/intake", route=route)
        desk.post("/starter-plan")
        made[route] = sources(desk)
    steady, sprint, thorough = made.values()
    assert sprint.index("P1.1") == 3 < steady.index("P1.1")
    assert len({source[:2] for source in sprint if source[0] != "P"}) <= 6
    assert sorted(thorough[:4]) == ["A1.1", "B1.1", "C1.1", "D1.1"]


@pytest.mark.parametrize("route", ROUTES)
def test_questions_alternate_with_other_work_to_the_end_of_a_plan(desk, route):
    desk.post("/intake", route=route)
    desk.post("/starter-plan")
    desk.post("/stretch")
    desk.post("/stretch")
    kinds = "".join("?" if "?" in source else "." for source in sources(desk))
    assert "?" in kinds
    assert "????" not in kinds


def test_a_plan_with_progress_is_replaced_only_on_request_and_done_work_is_not_repeated(desk):
    desk.post("/starter-plan")
    first = sources(desk)[0]
    desk.tick("T1")
    assert desk.refused("/starter-plan") == {"replace": "plan_in_progress"}
    desk.post("/starter-plan", replace=True)
    assert first not in sources(desk)
    assert desk.get("/plan")["archive"][0]["summary"]["done"] == 1


def test_a_users_own_pack_is_offered_and_scores_follow_its_items_through_an_update(blank):
    pack = json.loads((FOLDER / "user-ops.json").read_bytes()) | {"slug": "mine", "name": "我的方向"}
    path = blank.directory / "packs" / "我的.json"
    path.parent.mkdir(parents=True)
    path.write_text(json.dumps(pack, ensure_ascii=False, indent=1), "utf-8-sig", newline="\r\n")
    blank.post("/intake", roleSlug="mine")
    blank.post("/self-assessment", scores={"A2": 4})
    path.write_text(json.dumps(pack | {"name": "改名了", "items": pack["items"][::-1]}), "utf-8")
    view = blank.get("/profile")
    assert view["direction"]["name"] == "改名了"
    assert {item["id"]: item["score"] for item in view["model"]["items"] if item["score"]} == {"A2": 4}


def test_a_broken_pack_is_named_with_its_fault_and_harms_nothing(blank):
    (blank.directory / "packs").mkdir(parents=True)
    (blank.directory / "packs" / "bad.json").write_text("{", "utf-8")
    roles = blank.get("/roles")
    assert (len(roles["roles"]), roles["broken"][0]["file"]) == (11, "bad.json")
    assert "JSON" in roles["broken"][0]["problem"]
