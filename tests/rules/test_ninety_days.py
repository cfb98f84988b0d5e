"""Three people follow the page's suggestions for 90 days. The expected readings are tallied here, from the rules."""

from datetime import timedelta

import pytest

from tests.desk import ANSWERS, MONDAY

SICK = range(20, 34)
FIXES = {"stretch": "/stretch", "reschedule": "/reschedule"}


class Tally:
    def __init__(self):
        self.streak, self.done = 0, set()

    def check(self, desk, today):
        tasks = [task for phase in desk.get("/plan")["phases"] for task in phase["tasks"]]
        due = [task for task in tasks if task["due"] < today["today"] or task["id"] in self.done]
        assert (today["due"]["done"], today["due"]["total"]) == (len(self.done), len(due))
        assert (today["completion"]["done"], today["completion"]["total"]) == (len(self.done), len(tasks))
        assert today["streak"] == self.streak


@pytest.mark.parametrize(
    ("slug", "time", "absent"),
    [("user-ops", "B", ()), ("data-ops", "D", ()), ("fullstack", "B", SICK)],
    ids=["steady", "weekends only", "two weeks off sick"],
)
def test_every_day_has_something_sensible_to_do(blank, slug, time, absent):
    desk, tally = blank, Tally()
    desk.post("/intake", roleSlug=slug, intake=ANSWERS | {"q2": time})
    desk.post("/self-assessment", scores={"A1": 2, "B1": 1})
    desk.post("/starter-plan")
    for day in range(1, 91):
        desk.go_to(day)
        today = desk.get("/today")
        tally.check(desk, today)
        resting = time == "D" and (MONDAY + timedelta(day - 1)).isoweekday() < 6
        assert sum(task["minutes"] for task in today["tasks"]) <= today["dailyMinutes"]
        assert bool(today["tasks"]) != resting, day
        if day in absent:
            tally.streak = 0
            continue
        for task in today["tasks"]:
            desk.tick(task["id"], evidence="笔记", tier="过程")
            tally.done.add(task["id"])
        tally.streak += bool(today["tasks"])
        for step in desk.get("/today")["steps"]:
            if step["id"] in FIXES:
                desk.post(FIXES[step["id"]])
            elif step["targetTab"] == "review":
                desk.post("/assessment", paper=step["targetAnchor"], scores={"知识考核": 18})

    actions = [task["action"] for task in desk.get("/state")["plan"]["tasks"]]
    assert len(set(actions)) == len(actions)
    desk.go_to(desk.get("/plan")["length"] + 1)
    assert "summary" in desk.steps()
    assert desk.get("/plan")["summary"]["done"] == len(tally.done)
    streak = desk.metrics()["streak"]
    desk.post("/archive")
    assert (desk.steps(), desk.metrics()["streak"]) == (["plan"], streak)
    desk.post("/starter-plan")
    assert tally.done.isdisjoint(desk.days())
