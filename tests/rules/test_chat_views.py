"""The card under a coach's answer, and what `@` offers."""

import pytest

SHORTER = [{"op": "update", "id": "T2", "minutes": 15}]


def offered(desk, kind, q=""):
    return [mention["id"] for mention in desk.get("/mentions", q=q)["mentions"] if mention["kind"] == kind]


def test_a_card_shows_its_own_revision_and_whether_it_is_undone(planned):
    planned.tool("growth_save_plan", call="call-1", edits=SHORTER)
    planned.post("/plan", edits=[{"op": "retire", "id": "T9"}])
    card = planned.get("/revision", id=2, call="call-1")
    assert [(line["taskId"], line["after"]) for line in card["change"]["lines"]] == [("T2", "15 分钟")]
    assert (card["current"], card["change"]["undone"]) == (True, False)
    planned.post("/undo", revisionId=2)
    assert planned.get("/revision", id=2, call="call-1")["change"]["undone"]


def test_a_card_never_offers_to_undo_another_change_that_has_its_number(planned):
    planned.post("/plan", edits=SHORTER)
    assert planned.get("/revision", id=2)["change"]["author"] == "user"
    assert planned.get("/revision", id=2, call="call-before-a-restore")["change"] is None
    assert planned.get("/revision", id=3)["change"] is None


def test_a_card_still_names_its_tasks_once_the_plan_is_archived(planned):
    planned.post("/plan", edits=SHORTER)
    planned.post("/archive")
    card = planned.get("/revision", id=2)
    assert (card["current"], card["change"]["lines"][0]["subject"]) == (False, "第 2 天的练习")


def test_the_nearest_tasks_the_weakest_capabilities_and_the_newest_evidence_come_first(planned):
    planned.post("/self-assessment", scores={"A1": 4, "A3": 1, "A2": 2})
    planned.work(7, 9, 10, evidence="笔记")
    assert offered(planned, "task") == ["T10", "T11", "T8", "T12", "T13"]
    assert offered(planned, "capability")[:3] == ["A3", "A2", "A1"]
    assert offered(planned, "evidence") == ["T10", "T9", "T7"]


@pytest.mark.parametrize("typed", ["第12天", "t12", "Ｔ１２"])
def test_a_task_is_found_without_spaces_in_any_case_or_width(planned, typed):
    assert offered(planned, "task", typed) == ["T12"]


def test_evidence_is_found_by_its_note_or_file_even_after_its_task_is_retired(planned):
    planned.tick("T1", evidence="写了 SQL 查询")
    planned.upload("T2", "留存.csv", b"a,b")
    planned.post("/plan", edits=[{"op": "retire", "id": "T1"}])
    assert offered(planned, "evidence", "sql") == ["T1"]
    assert offered(planned, "evidence", "留存") == ["T2"]
    assert "T1" not in offered(planned, "task")


def test_a_new_user_has_nothing_to_mention(blank):
    assert blank.get("/mentions")["mentions"] == []
