import pytest

from tests.desk import plan, task


def rate_all(desk, score, **others):
    items = [item["id"] for item in desk.get("/profile")["model"]["items"]]
    return desk.post("/self-assessment", scores=dict.fromkeys(items, score) | others)


def test_seven_of_seven_on_day_eight_is_all_that_is_due(planned):
    planned.work(*range(1, 8))
    planned.go_to(8)
    metrics = planned.metrics()
    assert metrics["due"] == {"done": 7, "total": 7, "rate": 1}
    assert metrics["completion"] == {"done": 7, "total": 30, "rate": 7 / 30}
    assert (metrics["weekRate"], metrics["weekRates"][0]["rate"]) == (0, 1)


def test_unknown_is_not_zero(desk):
    metrics = desk.metrics()
    unknown = (metrics["due"]["rate"], metrics["completion"]["rate"], metrics["gap"], metrics["shortfall"])
    assert unknown == (None, None, None, None)


def test_a_task_skipped_in_time_is_left_out_and_one_skipped_late_stays_in(planned):
    planned.post("/checkin", taskId="T2", skipped=True)
    planned.go_to(3)
    planned.post("/checkin", taskId="T1", skipped=True)
    assert planned.metrics()["due"] == {"done": 0, "total": 1, "rate": 0}


def test_work_done_ahead_is_due_and_done(planned):
    planned.tick("T9")
    assert planned.metrics()["due"] == {"done": 1, "total": 1, "rate": 1}


def test_evidence_is_counted_by_tier_over_done_tasks(planned):
    planned.tick("T1", evidence="报告", tier="成果")
    planned.tick("T2", evidence="做完了")
    planned.tick("T3", tier="成果")
    planned.post("/checkin", taskId="T4", evidence="还没做完", tier="过程")
    assert planned.metrics()["evidence"] == {"成果": 1, "过程": 0, "自述": 1, "无证据": 1}


def test_gap_is_weighted_by_group_and_level(desk):
    analysis = rate_all(desk, 3, A1=1)["analysis"]
    assert (analysis["W"], analysis["gap"]) == (1300, 180 / 1300)


def test_strength_in_one_item_hides_no_weakness_in_another(desk):
    desk.post("/self-assessment", scores={"A1": 5, "A2": 1, "A3": None})
    metrics = desk.metrics()
    assert (metrics["gap"], metrics["shortfall"], metrics["gapWeight"]) == (0, 1, 180)
    assert metrics["unansweredGroups"] == ["B", "C", "D"]


def test_priorities_go_by_weight_times_points_short(desk):
    rate_all(desk, 3, D1=1, A7=1, B1=2, C1=1)
    assert [item["id"] for item in desk.metrics()["priorities"]] == ["C1", "B1", "D1", "A7"]


def test_a_group_shows_its_real_share(desk):
    shares = {group["key"]: group["share"] for group in desk.get("/profile")["gaps"]["groups"]}
    assert (shares["A"], shares["D"]) == (510 / 1300, 90 / 1300)


def test_the_ten_high_weight_items_leave_out_no_group(desk):
    high = desk.get("/state")["catalog"]["highWeightIds"]
    assert (len(high), "D1" in high) == (10, True)


def test_only_a_rating_of_the_whole_model_joins_the_line(desk):
    assert desk.post("/self-assessment", scores={"A1": 2})["entry"]["coverage"] == "定向"
    assert rate_all(desk, 3, A7=None)["entry"]["coverage"] == "全量"
    assert len(desk.get("/state")["curve"]) == 19
    assert [mark["onLine"] for mark in desk.get("/reviews")["curves"][0]["marks"]] == [False, True]


@pytest.mark.parametrize(("tier", "confidence"), [("自述", "low"), ("过程", "medium"), ("成果", "high")])
def test_confidence_comes_from_evidence_since_the_item_was_last_rated(planned, tier, confidence):
    def rated():
        return planned.post("/self-assessment", scores={"A1": 3})["entry"]["curvePoints"][0]["置信度"]

    assert rated() == "low"
    planned.tick("T1", evidence="草稿", tier=tier)
    planned.post("/self-assessment", scores={"B1": 3})
    assert (rated(), rated()) == (confidence, "low")


def test_each_click_is_stored_and_a_sitting_makes_one_round(desk):
    for item, score in {"A1": 2, "A2": None, "B1": 4}.items():
        desk.post("/self-rating", scores={item: score})
    assert desk.get("/state")["profile"]["selfAssessment"]["scores"] == {"A1": 2, "B1": 4}
    desk.post("/self-rating", scores={}, finish=True)
    desk.post("/self-rating", scores={}, finish=True)
    assert [(r["answered"], r["unsure"]) for r in desk.get("/state")["history"]] == [(2, ["A2"])]


def test_a_fresh_rating_is_asked_for_in_the_second_week_and_at_a_phase_end(planned):
    def asked():
        due = planned.get("/profile")["ratingDue"]
        return due and due["items"]

    planned.work(1, 6)
    assert asked() is None
    planned.go_to(7)
    assert len(asked()) == 10
    planned.post("/self-rating", scores=dict.fromkeys(asked(), 2), finish=True)
    assert asked() is None
    planned.go_to(30)
    assert len(asked()) == 20


def test_a_rating_is_accepted_before_the_plan_starts(desk):
    desk.post("/plan", **plan([task(1)], planStart="2027-03-05"))
    assert desk.post("/self-assessment", scores={"A1": 2})["entry"]["day"] == 1


@pytest.mark.parametrize("score", [0, 6, 2.5, True, "3"])
def test_a_score_is_a_whole_number_from_one_to_five(desk, score):
    assert "scores.A1" in desk.refused("/self-assessment", scores={"A1": score, "A2": 3})
