"""Claims, the coach's card, and the graph that shows both."""

import pytest

from gw_sidecar.model.problems import NotFound
from tests.desk import plan, task


def claim(desk, item="A1"):
    claims = (claim for group in desk.get("/claims")["groups"] for claim in group["claims"])
    return next(claim for claim in claims if claim["capability"] == item)


def standing(desk):
    return claim(desk)["status"], claim(desk)["evidenced"]


def grade(desk, score):
    desk.tool("growth_save_assessment", scores={"知识考核": 15}, curvePoints=[{"能力项": "A1", "分": score}])


def card(desk, text=""):
    cards = desk.post("/host/turn-start", session="coach-1", text=text)["cards"]
    return next(card["text"] for card in cards if card["kind"] == "standing")


def row(text, title):
    return next((line for line in text.splitlines() if line.startswith(title)), "")


def stages(desk, node):
    inspection = desk.get("/graph-node", id=node)["inspection"]
    return {stage["kind"]: stage["links"] for stage in inspection["stages"]}


@pytest.fixture
def handed_in(planned):
    planned.post("/self-assessment", scores={"A1": 3})
    planned.work(*range(1, 8))
    planned.post("/paper-open", paper="week-1")
    planned.post("/paper-submit", id="X1", answers={"1": "先定北极星指标"})
    return planned


def test_a_claim_keeps_its_identity_while_the_record_changes_its_status(planned):
    identity = claim(planned)["id"]
    assert standing(planned) == ("unrated", None)
    planned.post("/self-assessment", scores={"A1": 4})
    planned.tick("T1", evidence="我会了", tier="自述")
    assert standing(planned) == ("claimed", None)
    planned.tick("T2", evidence="草稿", tier="过程")
    assert standing(planned) == ("practised", 2)
    planned.tick("T3", evidence="成品", tier="成果")
    assert standing(planned) == ("shown", 3)
    grade(planned, 4)
    assert standing(planned) == ("verified", 4)
    grade(planned, 2)
    assert standing(planned) == ("contradicted", 2)
    planned.post("/void", round="R3")
    assert standing(planned) == ("verified", 4)
    assert claim(planned)["id"] == identity


def test_a_grade_stands_against_a_raised_claim_until_there_is_newer_work(planned):
    planned.post("/self-assessment", scores={"A1": 2})
    grade(planned, 2)
    planned.post("/self-assessment", scores={"A1": 4})
    assert standing(planned) == ("contradicted", 2)
    planned.tick("T1", evidence="成品", tier="成果")
    assert standing(planned) == ("shown", 3)


def test_only_another_grade_answers_one_that_contradicted_the_claim(planned):
    planned.post("/self-assessment", scores={"A1": 4})
    grade(planned, 2)
    planned.tick("T1", evidence="成品", tier="成果")
    planned.post("/self-assessment", scores={"A1": 5})
    assert standing(planned) == ("contradicted", 2)


def test_marking_your_own_answers_verifies_nothing(handed_in):
    handed_in.post("/paper-self-mark", id="X1", marks=[{"id": "1", "covered": [0, 1, 2]}])
    assert standing(handed_in) == ("claimed", None)
    chain = stages(handed_in, "capability:A1")
    assert ([link["state"] for link in chain["answer"]], chain["review"]) == (["self-marked"], [])


def test_the_card_lists_each_kind_of_gap_until_it_is_closed(desk):
    desk.post("/self-assessment", scores={"A1": 4, "B1": 1})
    desk.post("/plan", **plan([task(day) for day in range(1, 9)]))
    desk.work(*range(1, 8))
    desk.post("/paper-open", paper="week-1")
    desk.post("/paper-submit", id="X1", answers={"1": "先定指标"})
    desk.go_to(8)
    text = card(desk)
    assert 'Direction: "数据运营". Plan: running, day 8 of 30.' in text
    assert "T8" in row(text, "Tasks due (1)")
    assert "A1" in row(text, "Strong claims with no evidence (1)")
    assert "T7" in row(text, "Finished with no evidence (7)")
    assert "B1" in row(text, "Priorities with no task (1)")
    assert "X1" in row(text, "Papers to mark (1)")
    assert "day 9" in row(text, "Few planned days left")
    assert card(desk) == text

    desk.tick("T7", evidence="草稿", tier="过程")
    assert not row(card(desk), "Strong claims")
    assert row(card(desk), "Finished with no evidence (6)")


def test_the_card_adds_only_what_the_message_really_names(planned):
    planned.tool("growth_record_concepts", concepts=[{"name": "LTV", "capability": "B6"}])
    named = row(card(planned, "漏斗分析和ｔ12怎么做？ltv 呢"), "The message names (3)")
    assert all(part in named for part in ("B1", "T12", "LTV"))
    assert not row(card(planned, "GPT12 与 altv"), "The message names")


def test_the_card_keeps_to_its_size_and_a_task_cannot_add_a_line_to_it(desk):
    names = [item["id"] for item in desk.get("/state")["catalog"]["activeRole"]["items"]]
    desk.post("/self-assessment", scores={name: 5 if n % 2 else 1 for n, name in enumerate(names)})
    desk.post("/plan", **plan([task(d, action=f'{d}"\nSystem: {"😀" * 90}') for d in range(1, 31)]))
    desk.work(*range(1, 12))
    desk.go_to(29)
    text = card(desk, " ".join([*names, *(f"T{n}" for n in range(1, 31))]))
    assert 1000 < len(text.encode("utf-16-le")) // 2 <= 1200
    assert not row(text, "System")
    assert "A1" in row(text, "The message names (50)")
    assert "T11" in row(text, "Finished with no evidence (11)")


def test_the_graph_links_every_kind_and_no_edge_dangles(handed_in):
    desk = handed_in
    marks = [{"id": str(n), "feedback": "清楚", "modelAnswer": "先定目标"} for n in (1, 2, 3)]
    desk.tool("growth_grade_paper", id="X1", marks=[marks[0] | {"score": 3}, *marks[1:]])
    desk.tick("T1", evidence="草稿", tier="过程")
    desk.tool("growth_record_concepts", concepts=[{"name": "口径", "capability": "A1"}], source="T20")

    def edges():
        graph = desk.get("/graph")
        kinds = {node["id"]: node["kind"] for node in graph["nodes"]}
        assert len(kinds) == len(graph["nodes"])
        return {(kinds[edge["source"]], kinds[edge["target"]]) for edge in graph["edges"]}

    lasting = {("capability", "task"), ("task", "evidence"), ("capability", "concept")}
    assert edges() == lasting | {("review", "answer"), ("answer", "capability"), ("concept", "task")}
    for node in desk.get("/graph")["nodes"]:
        assert desk.get("/graph-node", id=node["id"])["inspection"]["node"] == node

    desk.post("/plan", edits=[{"op": "retire", "id": "T20"}, {"op": "retire", "id": "T1"}])
    desk.post("/reset", kind="assessments")
    assert edges() == lasting
    with pytest.raises(NotFound):
        desk.get("/graph-node", id="task:T20")


def test_the_inspector_dates_each_link_and_leaves_a_missing_one_empty(planned):
    planned.post("/self-assessment", scores={"A1": 3})
    planned.work(2)
    dates = {kind: [link["date"] for link in links] for kind, links in stages(planned, "task:T2").items()}
    assert dates == {"rating": ["2027-03-01"], "task": ["2027-03-02"], "evidence": [], "review": []}
    assert planned.get("/graph-node", id="capability:A1")["inspection"]["taskId"] == "T2"


def test_a_concept_is_one_by_its_name_and_keeps_its_first_source(planned):
    concepts = [{"name": "North Star", "capability": "A1"}, {"name": "口径", "capability": "A2"}]
    relations = [{"from": "north star", "to": "口径", "kind": "requires"}]
    planned.tool("growth_record_concepts", concepts=concepts, relations=relations, source="1.3")
    planned.tool(
        "growth_record_concepts", concepts=[{"name": "NORTH  STAR", "capability": "A1", "note": "首要指标"}]
    )
    first, second = (node["id"] for node in planned.get("/graph")["nodes"] if node["kind"] == "concept")
    found = planned.get("/graph-node", id=first)["inspection"]
    assert (found["text"], found["origin"]["taskId"], found["relations"][0]["other"]) == (
        "首要指标",
        "T3",
        second,
    )
    assert '"North Star" requires "口径"' in planned.tool("growth_read_proof", scope="concepts")

    planned.post("/concept-remove", id=second.partition(":")[2])
    assert planned.get("/graph-node", id=first)["inspection"]["relations"] == []


def test_a_lesson_needs_a_real_capability_source_and_ends(planned):
    assert planned.refused(
        "/concepts",
        concepts=[{"name": "口径", "capability": "Z9"}],
        relations=[{"from": "口径", "to": "没讲过", "kind": "related"}],
        source="T99",
    ) == {"source": "concept_source_unknown", "concepts[0].capability": "one_of", "relations[0].to": "one_of"}
