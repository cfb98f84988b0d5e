import pytest

from tests.desk import plan, task

STRENGTHS = [{"name": name, "text": f"做客服时练出来的{name}"} for name in ("归因", "催办", "周报")]


def model(topic="刀工", **fields):
    items = [
        {
            "id": f"{g}{n}",
            "group": g,
            "name": f"{topic}{g}{n}",
            "level": "高",
            "anchors": ["不会", "独立做", "能教"],
        }
        for g in "AB"
        for n in range(1, 5)
    ]
    groups = [{"key": "A", "name": "基本功", "weight": 60}, {"key": "B", "name": "出品", "weight": 40}]
    return {"name": "厨师", "positioning": "稳定出菜", "groups": groups, "items": items} | fields


def profile(desk):
    return desk.get("/state")["profile"]


@pytest.fixture
def cook(blank):
    blank.post("/intake", roleName="厨师")
    return blank


def test_partial_answers_are_saved_and_defaults_never_pose_as_answers(blank):
    assert blank.post("/intake", roleSlug="data-ops")["profile"]["intake"] == {}
    blank.post("/intake", intake={"q1": "C"}, background={"currentJob": "客服", "scope": " "})
    state = blank.get("/state")
    assert (state["profile"]["background"], state["profile"]["deadline"]) == ({"currentJob": "客服"}, None)
    assert state["catalog"]["missingBackground"] == ["scope"]


@pytest.mark.parametrize(
    ("answer", "minutes", "rest"), [("A", 30, []), ("C", 120, []), ("D", 180, [1, 2, 3, 4, 5])]
)
def test_the_time_answer_sets_the_budget_and_rest_days(desk, answer, minutes, rest):
    desk.post("/intake", intake={"q2": answer})
    settings = desk.get("/settings")
    assert (settings["dailyMinutes"], settings["restDays"]) == (minutes, rest)


def test_changing_the_route_changes_only_the_route(desk):
    desk.tool("growth_save_profile", constraints=["周三没空"], positioning="做电商的数据运营")
    before = profile(desk)
    desk.go_to(40)
    desk.post("/intake", roleSlug="data-ops", intake=before["intake"], route="冲刺路线")
    assert {key for key, value in profile(desk).items() if value != before[key]} == {"route", "updated"}


def test_scores_and_plan_stay_with_their_direction(planned):
    planned.post("/self-rating", scores={"A1": 5})
    planned.post("/intake", roleSlug="fullstack")
    state = planned.get("/state")
    assert (state["profile"]["selfAssessment"], state["plan"]["phases"], state["curve"]) == (None, [], [])
    assert planned.refused("/reopen", planId="P1") == {"planId": "other_direction"}
    planned.post("/intake", roleName="Data Operations")
    planned.post("/reopen", planId="P1")
    assert (profile(planned)["selfAssessment"]["scores"], len(planned.days())) == ({"A1": 5}, 30)


def test_each_custom_direction_has_its_own_model(cook):
    cook.tool("growth_propose_capability_model", **model())
    assert profile(cook)["targetRoleStatus"] == "generated"
    cook.post("/intake", roleName="律师")
    assert cook.get("/state")["catalog"]["activeRole"] is None
    cook.post("/intake", roleName=" 厨师 ")
    assert cook.get("/state")["catalog"]["activeRole"]["name"] == "厨师"


def test_a_model_with_other_items_inherits_no_score_or_plan(cook):
    cook.tool("growth_propose_capability_model", **model())
    cook.post("/self-assessment", scores={"A1": 4})
    cook.post("/plan", **plan([task(1)]))
    cook.tool("growth_propose_capability_model", **model(positioning="又快又稳"))
    assert (profile(cook)["selfAssessment"]["scores"], list(cook.days())) == ({"A1": 4}, ["T1"])
    cook.tool("growth_propose_capability_model", **model("面点"))
    assert (profile(cook)["selfAssessment"], cook.days()) == (None, {})


@pytest.mark.parametrize(
    ("spoil", "code"),
    [
        (lambda m: m["groups"].extend({"key": k, "name": k, "weight": 0} for k in "CDEF"), "count"),
        (lambda m: m["groups"][0].update(weight=50), "weights_sum"),
        (lambda m: m["groups"].append({"key": "C", "name": "空的", "weight": 0}), "group_empty"),
        (lambda m: m["items"].pop(), "count"),
        (lambda m: m["items"][1].update(id="A1"), "duplicate"),
        (lambda m: m["items"][0].update(group="Z"), "one_of"),
        (lambda m: m["items"][0].update(anchors=["一样", "一样", "不同"]), "anchors"),
        (lambda m: m["items"][0].update(anchors=["不会", "待定", "能教"]), "text_needed"),
    ],
)
def test_each_model_rule_refuses_its_counter_example(cook, spoil, code):
    draft = model()
    spoil(draft)
    assert code in [
        fault.code for fault in cook.tool_refused("growth_propose_capability_model", **draft).problems
    ]


def test_the_coach_cannot_replace_a_pack_or_put_a_plan_away_by_accident(planned):
    assert planned.refused("/capability-model-proposal", **model()) == {"": "model_built_in"}
    assert planned.refused("/profile", targetRoleSlug="nope") == {"targetRoleSlug": "one_of"}
    assert planned.refused("/profile", targetRole="数据运营专员") == {"targetRole": "direction_unclear"}


def test_only_the_user_turns_a_guess_into_a_fact(desk):
    desk.tool("growth_save_profile", verifiedFacts=["会透视表"], change="记下你说的话")
    assert (profile(desk)["verifiedFacts"], profile(desk)["pending"]) == ([], ["会透视表"])
    assert profile(desk)["changes"][0]["text"] == "记下你说的话"
    for verdict, expected in [("facts", (1, 0)), ("dismissed", (0, 1)), ("retracted", (0, 0))]:
        stored = desk.post("/transferable", **{verdict: ["会透视表"]})["profile"]
        assert (len(stored["verifiedFacts"]), len(stored["dismissedTransferable"])) == expected
        assert stored["pending"] == []


def test_a_rejected_strength_is_not_offered_again(desk):
    assert desk.refused("/transferable-proposal", items=STRENGTHS) == {"": "background_needed"}
    desk.post("/background", background={"currentJob": "客服"})
    desk.tool("growth_propose_transferable", items=STRENGTHS, notTransferable=["SQL"])
    desk.post("/transferable", dismissed=["归因：做客服时练出来的归因"])
    desk.tool("growth_propose_transferable", items=[item | {"text": "换个说法"} for item in STRENGTHS])
    view = desk.get("/profile")
    assert [s["standing"] for s in view["strengths"]] == ["rejected", "open", "open"]
    assert view["notTransferable"] == ["SQL"]
    praise = [*STRENGTHS, {"name": "学习能力强", "text": "学得快"}]
    assert desk.refused("/transferable-proposal", items=praise) == {"items[3].name": "stock_praise"}
