"""Undo, archives, restores and changed schedules, met in the order in which real people meet them."""

import json

import pytest

from gw_sidecar.http.replies import ViewCache
from gw_sidecar.model.base import Input
from gw_sidecar.model.problems import Conflict
from gw_sidecar.operations.workbench import Caller
from gw_sidecar.packs import shipped_pack
from tests.desk import ROUTES, phase, plan, task
from tests.store.support import SAMPLES, restore, sample


def node_export():
    documents = {path.stem: json.loads(path.read_bytes()) for path in (SAMPLES / "node-6").glob("*.json")}
    return json.dumps({"data": documents}).encode()


def test_work_on_an_undone_plan_stays_with_its_direction(planned):
    planned.tick("T1", evidence="漏斗图", tier="成果")
    planned.post("/undo", revisionId=1)
    planned.post("/intake", roleSlug="fullstack")
    assert planned.refused("/undo", revisionId=2) == {"revisionId": "revision_unknown"}
    planned.post("/starter-plan")
    assert planned.post("/self-assessment", scores={"A1": 4})["entry"]["confidence"] == "low"
    assert planned.get("/task", id="T1")["where"] == "archived"
    assert planned.get("/plan")["archive"] == []


def test_a_plan_that_follows_a_reviewed_one_owes_its_own_quizzes(planned):
    planned.go_to(8)
    planned.post("/assessment", scores={"知识考核": 10})
    planned.post("/starter-plan")
    assert planned.get("/reviews")["checkpoints"][0]["status"] == "ahead"


def test_archiving_and_reopening_mends_no_streak(planned):
    planned.work(1, 2)
    planned.go_to(6)
    planned.post("/reschedule")
    planned.tick("T3")
    planned.post("/archive")
    planned.post("/reopen", planId="P1")
    assert planned.metrics()["streak"] == 1


def test_tasks_that_pile_up_behind_rest_days_are_not_all_asked_for_at_once(desk):
    desk.post("/settings", restDays=[1, 2, 3, 4, 5])
    desk.post("/plan", **plan())
    desk.go_to(6)
    today = desk.get("/today")
    assert ([card["id"] for card in today["tasks"]], today["waitingCount"]) == (["T1", "T2"], 4)
    assert desk.steps()[0] == "reschedule"
    desk.post("/reschedule")
    assert desk.get("/today")["waitingCount"] == 0


def test_scores_that_a_whole_rating_replaced_do_not_come_back(desk):
    desk.post("/self-assessment", scores={"A1": 1, "A2": 1})
    desk.post("/self-assessment", scores={"A1": 4})
    desk.post("/intake", roleSlug="fullstack")
    profile = desk.post("/intake", roleSlug="data-ops")["profile"]
    assert profile["selfAssessment"]["scores"] == {"A1": 4}


def test_voiding_a_rating_keeps_the_clicks_made_since(desk):
    desk.post("/self-assessment", scores={"A1": 1})
    desk.post("/self-rating", scores={"B1": 2, "B2": None})
    desk.post("/void", round="R1")
    rating = desk.get("/state")["profile"]["selfAssessment"]
    assert (rating["scores"], rating["unsure"], rating["unrecorded"]) == ({"B1": 2}, ["B2"], ["B1", "B2"])


def test_a_plan_without_its_profile_asks_for_the_direction(planned):
    planned.post("/reset", kind="profile")
    assert planned.steps()[0] == "direction"


def test_a_direction_whose_pack_is_gone_says_so(desk):
    path = desk.directory / "profile.json"
    path.write_bytes(path.read_bytes().replace(b"data-ops", b"my-role"))
    assert desk.refused("/self-assessment", scores={"A1": 2}) == {"": "pack_missing"}
    assert desk.refused("/starter-plan") == {"": "pack_missing"}


@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("/self-assessment", {"scores": {"A1": 2}}),
        ("/assessment", {"report": "还行"}),
        ("/paper-open", {"paper": "week-1"}),
        ("/recall", {"card": "x", "rating": "good"}),
    ],
)
def test_a_request_id_that_was_used_for_something_else_is_a_conflict(planned, path, body):
    planned.tick("T1", requestId="once")
    assert planned.refused(path, Conflict, requestId="once", **body) == {"requestId": "request_repeated"}


def test_an_imported_plan_lends_no_progress_to_an_archived_one(planned):
    planned.post("/archive")
    planned.post("/plan", **plan())
    planned.post("/archive")
    assert restore(planned, node_export())["lost"]["tasks"] == 30
    assert [cycle["id"] for cycle in planned.get("/plan")["archive"]] == ["P2"]


def test_an_imported_plan_inherits_no_open_paper(planned):
    planned.go_to(8)
    planned.post("/paper-open", paper="week-1")
    restore(planned, node_export())
    assert planned.get("/state")["plan"]["id"] == "P2"


def test_a_paper_whose_review_was_restored_away_can_be_marked_again(planned):
    planned.go_to(8)
    export = json.dumps(planned.get("/export")).encode()
    planned.post("/paper-open", paper="week-1")
    planned.post("/paper-submit", id="X1", answers={"1": "先分渠道"})
    planned.post("/paper-self-mark", id="X1", marks=[{"id": "1", "covered": [0]}])
    restore(planned, export)
    planned.post("/assessment", report="另一次考核")
    assert planned.get("/review", id="R1")["paperId"] == ""
    assert planned.post("/paper-self-mark", id="X1", marks=[{"id": "1"}])["entry"]["id"] == "R2"


def test_a_draft_from_the_node_edition_answers_no_later_plan(tmp_path):
    desk = sample("node-6", tmp_path)
    [(key, draft)] = desk.get("/state")["drafts"].items()
    desk.post("/archive")
    questions = [{"id": name, "question": f"新问题 {name}", "capability": "A1"} for name in draft["answers"]]
    desk.post("/plan", **plan(selfCheck=questions))
    desk.go_to(30)
    paper = desk.post("/paper-open", paper=key.replace("节点", "week").replace("阶段", "phase"))
    assert not any(question["answer"] for question in paper["questions"])


def test_a_paper_keeps_its_period_when_its_day_is_pushed_back(planned):
    planned.work(*range(1, 8))
    planned.post("/paper-open", paper="week-1")
    planned.post("/paper-submit", id="X1", answers={"1": "先分渠道"})
    planned.post("/pause", **{"from": "2027-03-03", "to": "2027-03-04"})
    entry = planned.post("/paper-self-mark", id="X1", marks=[{"id": "1"}])["entry"]
    assert (entry["period"], entry["scores"]["完成率"]) == ([1, 7], 25)


def test_a_ref_in_an_edit_means_the_position_that_its_writer_saw(planned):
    planned.post(
        "/plan", edits=[{"op": "retire", "id": "1.1"}, {"op": "update", "id": "1.5", "dependsOn": "1.3"}]
    )
    assert [needed["id"] for needed in planned.get("/task", id="T5")["dependsOn"]] == ["T3"]


@pytest.mark.parametrize(
    ("label", "number"),
    [
        (6, 6),
        ("6", 6),
        ("第6周（36-42天）", 6),
        ("Week 6", 6),
        ("W6", 6),
        ("第五周（31-35天）", 5),
        ("31-35天", 5),
    ],
)
def test_the_days_in_a_weeks_label_are_not_its_number(desk, label, number):
    written = desk.post("/plan", **plan(None, phase(31, 60, weeks=[{"week": label, "theme": "分层"}])))
    assert written["plan"]["phases"][1]["weeks"][0]["week"] == number


def test_a_null_from_a_model_is_a_field_left_out_at_any_depth(desk):
    later = phase(31, 60, appendTasks=None, weeks=[{"week": 5, "theme": "分层", "acceptance": None}])
    desk.tool("growth_save_plan", **plan([task(1, learn={"method": "先列步骤"})], later))
    desk.tool("growth_save_plan", edits=[{"op": "update", "id": "T1", "learn": None}])
    assert desk.get("/task", id="T1")["learn"] is None


def test_the_coach_reads_back_what_it_saved(planned):
    planned.tool("growth_save_profile", currentRole="夜班客服", timePerDay="通勤路上", positioning="偏电商")
    planned.tool("growth_save_assessment", report="还行", adjustments=[{"id": "T7", "why": "先减到半小时"}])
    text = planned.tool("growth_context", scope="profile") + planned.tool("growth_context", scope="history")
    assert all(words in text for words in ("夜班客服", "通勤路上", "偏电商", "先减到半小时"))


@pytest.mark.parametrize("encoding", ["utf-8", "gb18030"])
def test_a_pack_that_is_dropped_in_shows_in_a_remembered_view(desk, encoding):
    views = ViewCache()

    def roles():
        view = views.get(ROUTES["GET", "/state"], desk.workbench, Caller(), Input())
        return {role["slug"]: role["name"] for role in json.loads(view.body)["catalog"]["roles"]}

    assert "mine" not in roles()
    own = shipped_pack("ai-pm").model_dump(mode="json") | {"slug": "mine"}
    (desk.directory / "packs").mkdir()
    (desk.directory / "packs" / "mine.json").write_text(json.dumps(own, ensure_ascii=False), encoding)
    assert roles()["mine"] == roles()["ai-pm"]
