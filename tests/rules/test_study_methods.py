import pytest

from gw_sidecar.model.problems import Conflict, NotFound
from tests.learner import Learner, method

EDIT = {
    "id": "S1",
    "title": "先画图再动手",
    "when": "任务涉及多张表时",
    "steps": "1. 画出每张表\n2. 讲给别人听",
}


def review(desk, week, knowledge, tier="成果"):
    desk.work(*range(7 * week - 6, 7 * week + 1), evidence="作品", tier=tier)
    desk.go_to(7 * week + 1)
    return desk.post("/assessment", scores={"知识考核": knowledge})["entry"]


def skills(desk):
    return [skill["content"] for skill in desk.post("/host/skills")["skills"]]


@pytest.fixture
def learner(planned):
    learner = Learner(planned)
    learner.notes("先画图再写查询，错得少", kind="worked")
    return learner


@pytest.fixture
def written(learner):
    review(learner.desk, 1, 20)
    learner.call(method("M1"))
    return learner


def test_a_method_needs_a_good_or_clearly_better_review(learner, desk):
    desk.go_to(1, hour=13)
    assert learner.due() is None
    assert review(desk, 1, 0, "自述")["total"] == 51
    desk.go_to(8, hour=13)
    assert learner.due() is None
    assert review(desk, 2, 5, "自述")["total"] == 57
    assert [cited["total"] for cited in learner.call(method("M1"))["reviews"]] == [51, 57]
    (view,) = desk.get("/methods")["methods"]
    assert (len(view["reviews"]), view["memories"][0]["id"]) == (2, "M1")
    assert "2. 再写查询" in skills(desk)[0]


def test_a_review_is_weighed_once_even_if_nothing_comes_of_it(learner, desk):
    review(desk, 1, 20)
    learner.call({"method": None})
    desk.go_to(9)
    assert (learner.due(), skills(desk)) == (None, [])


@pytest.mark.parametrize("output", [method("M7"), method("M1", steps=" "), method("M1", memories=[]), {}])
def test_a_method_without_steps_or_grounds_is_not_stored(learner, desk, output):
    review(desk, 1, 20)
    learner.call(output)
    assert (skills(desk), learner.usage()["calls"][0]["outcome"]) == ([], "malformed")


def test_a_later_review_can_add_a_version(written, desk):
    review(desk, 2, 22)
    written.call(method("M1", steps="1. 用白板画", revises="S1"))
    (skill,) = desk.post("/host/skills")["skills"]
    assert "version 2" in skill["description"]
    assert skill["content"].endswith("1. 用白板画")


@pytest.mark.parametrize("revises", ["S1", None])
@pytest.mark.parametrize(
    ("path", "body"), [("/methods/edit", EDIT), ("/methods/switch", {"id": "S1", "enabled": False})]
)
def test_a_model_neither_rewrites_the_users_wording_nor_revives_what_is_off(
    written, desk, path, body, revises
):
    desk.post(path, **body)
    before = desk.get("/methods")
    review(desk, 2, 22)
    assert written.call(method("M1", steps="1. 用白板画", revises=revises))["methods"][0]["closed"]
    assert desk.get("/methods") == before


def test_versions_can_be_compared_and_a_rollback_is_a_new_one(written, desk):
    desk.post("/methods/edit", base=1, **EDIT)
    assert desk.refused("/methods/edit", Conflict, base=1, **EDIT) == {"base": "method_changed"}
    lines = desk.get("/methods/compare", id="S1", version=1)["lines"]
    assert [(line["change"], line["text"]) for line in lines[2:]] == [
        ("same", "1. 画出每张表"),
        ("removed", "2. 再写查询"),
        ("added", "2. 讲给别人听"),
    ]
    desk.post("/methods/rollback", id="S1", version=1)
    versions = desk.get("/methods")["methods"][0]["versions"]
    assert [(v["number"], v["restores"]) for v in versions] == [(3, 1), (2, None), (1, None)]
    assert skills(desk)[0].endswith("2. 再写查询")
    assert desk.refused("/methods/rollback", NotFound, id="S1", version=9) == {"version": "whole_number"}


@pytest.mark.parametrize("enabled", [True, False])
def test_forgetting_erases_a_method_that_any_version_took_from_the_memory(written, desk, enabled):
    written.notes("讲给别人听记得牢", kind="worked")
    written.call(method("M2", steps="1. 画图\n2. 讲出来", revises="S1"))
    desk.post("/methods/switch", id="S1", enabled=enabled)
    desk.post("/memory/forget", id="M1")
    assert "画" not in b"".join(desk.stored().values()).decode()


def test_forgetting_keeps_a_method_that_the_user_edited(written, desk):
    desk.post("/methods/edit", **EDIT)
    desk.post("/memory/forget", id="M1")
    assert len(skills(desk)) == 1


def test_a_method_is_withdrawn_on_a_correction_until_the_user_wants_it_back(written, desk):
    desk.post("/memory/correct", id="M1", text="其实没用")
    assert (skills(desk), desk.get("/methods")["methods"][0]["status"]) == ([], "withdrawn")
    desk.post("/methods/switch", id="S1", enabled=True)
    assert len(skills(desk)) == 1
    desk.post("/methods/remove", id="S1")
    assert desk.get("/methods")["methods"] == []
