from datetime import datetime

import pytest

from gw_sidecar.model.problems import Conflict
from tests.desk import phase, plan, task


def at(desk, moment):
    desk.now = datetime.fromisoformat(f"2027-{moment}Z")


def test_today_does_not_move_back_with_the_time_zone(planned):
    planned.work(1)
    at(planned, "03-02T01:00")
    planned.tick("T2")
    at(planned, "03-02T02:00")
    planned.post("/settings", timeZone="America/Los_Angeles")
    state = planned.get("/state")
    assert (state["today"], state["metrics"]["streak"]) == ("2027-03-02", 2)
    assert planned.tick("T3", date="2027-03-02")["entry"]["addedLater"] == []


def test_the_repeated_hour_of_autumn_is_one_day(desk):
    desk.post("/settings", timeZone="America/New_York", dayStart=0)
    desk.post("/plan", **plan(planStart="2027-11-07"))
    for moment, task_id in (("11-07T05:30", "T1"), ("11-07T06:30", "T2")):
        at(desk, moment)
        assert desk.tick(task_id)["entry"]["checkInDates"] == ["2027-11-07"]
    assert desk.metrics()["streak"] == 1


def test_a_tick_after_midnight_counts_for_the_day_before(planned):
    planned.go_to(2, hour=1.25)
    assert planned.tick("T1")["entry"]["doneDate"] == "2027-03-01"


def test_rest_days_keep_the_streak_and_hold_no_task(planned):
    planned.post("/settings", restDays=[6, 7])
    planned.work(5)
    planned.go_to(6)
    assert planned.get("/today")["tasks"] == []
    planned.go_to(8)
    assert planned.tick("T6")["today"]["streak"] == 2
    assert not {6, 7, 13, 14} & set(planned.days().values())


def test_a_pause_stops_the_days_and_keeps_the_streak(planned):
    planned.work(*range(1, 8))
    planned.post("/pause", **{"from": "2027-03-08", "to": "2027-03-14"})
    planned.go_to(10)
    assert planned.get("/today")["status"] == "paused"
    planned.go_to(15)
    today = planned.get("/today")
    assert (today["day"], today["streak"], today["due"]["rate"]) == (8, 7, 1)
    assert [(t["id"], t["overdue"]) for t in today["tasks"]] == [("T8", False)]


def test_a_pause_can_be_entered_afterwards_and_ended_early(planned):
    planned.work(1, 2)
    planned.go_to(6)
    assert planned.metrics()["streak"] == 0
    planned.post("/pause", **{"from": "2027-03-03", "to": "2027-03-20"})
    planned.post("/resume")
    assert (planned.metrics()["streak"], planned.metrics()["day"]) == (2, 3)


def test_a_back_dated_tick_mends_the_streak_and_is_marked(planned):
    planned.work(1, 3)
    assert planned.metrics()["streak"] == 1
    reply = planned.tick("T2", date="2027-03-02")
    assert (reply["today"]["streak"], reply["entry"]["addedLater"]) == (3, ["2027-03-02"])


@pytest.mark.parametrize("when", ["2027-03-02", "2027-02-28", "2027-02-31", "0123456789", 20270301])
def test_a_check_in_is_dated_between_the_start_and_today(planned, when):
    assert list(planned.refused("/checkin", taskId="T1", done=True, date=when)) == ["date"]


def test_working_ahead_is_a_buffer(planned):
    planned.tick("T1", "T2", "T3")
    planned.go_to(4)
    assert (planned.metrics()["day"], planned.tick("T4")["today"]["streak"]) == (4, 2)


def test_rescheduling_mends_no_streak(planned):
    planned.work(1)
    planned.go_to(5)
    planned.post("/reschedule")
    assert planned.tick("T2")["today"]["streak"] == 1


def test_unticking_takes_back_the_completion_and_nothing_else(planned):
    planned.tick("T1")
    assert planned.post("/checkin", taskId="T1", done=False)["today"]["streak"] == 0
    planned.tick("T1", evidence="a\n  b")
    reply = planned.post("/checkin", taskId="T1", done=False)
    assert (reply["today"]["streak"], reply["entry"]["evidence"]) == (1, "a\n  b")


@pytest.mark.parametrize("fields", [{}, {"done": False}, {"tier": "成果"}, {"evidence": ""}])
def test_a_request_that_changes_nothing_records_nothing(planned, fields):
    before = planned.stored()
    planned.post("/checkin", taskId="T1", **fields)
    assert planned.stored() == before


def test_the_later_of_two_edits_to_a_note_is_a_conflict(planned):
    planned.post("/checkin", taskId="T1", evidence="甲", previousEvidence="")
    planned.refused("/checkin", Conflict, taskId="T1", evidence="乙", previousEvidence="")


def test_after_a_break_today_holds_one_days_load_and_one_action_moves_the_rest(desk):
    chain = [task(day, dependsOn=f"1.{day - 1}" if day > 1 else "无") for day in range(1, 13)]
    desk.post("/plan", **plan(chain))
    desk.go_to(13)
    today, before = desk.get("/today"), desk.days()
    assert ([t["id"] for t in today["tasks"]], today["waitingCount"]) == (["T1", "T2"], 10)
    change = desk.post("/reschedule")["change"]
    assert list(desk.days().values()) == [13, 13, 14, 14, 15, 15, 16, 16, 17, 17, 18, 18]
    desk.post("/undo", revisionId=change["id"])
    assert desk.days() == before


def test_under_forty_percent_it_offers_one_small_task_a_day(planned):
    planned.work(1)
    planned.go_to(6)
    assert planned.steps()[0] == "lighten"
    planned.post("/lighten")
    assert [(t["id"], t["minutes"]) for t in planned.get("/today")["tasks"]] == [("T2", 15)]
    assert len(planned.days()) == 30
    assert planned.tick("T2")["entry"]["minimum"]


def test_every_task_of_a_day_is_shown(desk):
    desk.post("/plan", **plan([task(1), task(1, action="另一件事"), task(1, action="第三件事")]))
    assert len(desk.tick("T1")["today"]["tasks"]) == 3


def test_a_plan_is_in_one_state_at_a_time(desk):
    assert desk.get("/today")["status"] == "none"
    desk.post("/plan", **plan([task(1)], phase(31, 40), planStart="2027-03-02"))
    for day, status in {1: "not-started", 2: "running", 41: "running", 42: "finished"}.items():
        desk.go_to(day)
        assert desk.get("/today")["status"] == status


def test_the_reminder_is_shown_once_a_day_from_its_time_on(planned):
    planned.post("/settings", reminder="20:00")
    assert not planned.get("/due")["remind"]
    planned.go_to(2, hour=1)
    assert planned.get("/due")["remind"]
    assert [planned.post("/reminded")["show"] for _ in range(2)] == [True, False]
    planned.go_to(2, hour=21)
    assert planned.get("/due")["remind"]
    planned.tick("T1", "T2")
    assert not planned.get("/due")["remind"]


def test_bad_settings_are_all_named(desk):
    bad = {
        "timeZone": "../etc",
        "dayStart": 13,
        "dailyMinutes": 5,
        "restDays": [*range(1, 8)],
        "reminder": "8pm",
    }
    assert desk.refused("/settings", **bad).keys() == bad.keys()


def test_a_completion_can_be_moved_to_another_date(planned):
    planned.go_to(3)
    planned.tick("T1", minimum=True)
    entry = planned.post("/checkin", taskId="T1", date="2027-03-01", redate=True)["entry"]
    assert (entry["done"], entry["minimum"], entry["doneDate"]) == (True, True, "2027-03-01")
    assert entry["checkInDates"] == entry["addedLater"] == ["2027-03-01"]
