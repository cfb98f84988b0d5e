import pytest

from gw_sidecar.model.problems import Conflict
from tests.desk import phase, plan, task
from tests.store.support import edit


@pytest.fixture
def studied(desk):
    """A week on funnels and segments, with drawing conclusions as the weakest item."""
    desk.post("/self-assessment", scores={"C1": 1, "B1": 2, "B2": 2})
    desk.post("/plan", **plan([task(day, capability="B1" if day % 2 else "B2") for day in range(1, 31)]))
    desk.work(*range(1, 8), evidence="草稿", tier="过程")
    return desk


@pytest.fixture
def handed_in(studied):
    studied.post("/paper-open", paper="week-1")
    studied.post("/paper-submit", id="X1", answers={"1": "先分渠道", "2": "按活跃分层"})
    return studied


def marks(*scores):
    return [
        {"id": str(number), "score": score, "feedback": "少了验证", "modelAnswer": "先核对口径"}
        for number, score in enumerate(scores, 1)
    ]


def keys(paper):
    return [question["key"] for question in paper["questions"]]


def test_a_paper_draws_on_what_was_studied_and_on_weak_items_and_is_frozen(studied):
    paper = studied.post("/paper-open", paper="week-1")
    assert [question["capability"] for question in paper["questions"]] == ["B1", "B2", "C1"]
    assert not any(question["points"] for question in paper["questions"])
    studied.post("/paper-draft", id="X1", answers={"1": "第一行\n第二行"})
    studied.post("/self-assessment", scores={"A1": 1})
    again = studied.post("/paper-open", paper="week-1")
    assert (keys(again), again["questions"][0]["answer"]) == (keys(paper), "第一行\n第二行")


def test_a_paper_is_opened_only_once_reached_and_never_repeats_the_last(studied):
    assert studied.refused("/paper-open", paper="week-2") == {"paper": "paper_not_reached"}
    studied.go_to(30)
    papers = [
        keys(studied.post("/paper-open", paper=name)) for name in ("week-1", "week-2", "week-3", "phase-1")
    ]
    assert all(set(papers[n]).isdisjoint(papers[n + 1]) for n in range(3))
    assert len(papers[-1]) == 6


def test_a_submission_is_stored_and_stays_open_until_it_is_marked(handed_in):
    assert [(p["id"], p["submitted"]) for p in handed_in.get("/reviews")["openPapers"]] == [("X1", True)]
    assert "marking" in handed_in.steps()
    assert "先分渠道" in handed_in.tool("growth_read_paper", session="another")
    handed_in.refused("/paper-draft", Conflict, id="X1", answers={"1": "偷看之后"})


def test_marks_become_one_review_and_its_curve_points(handed_in):
    for _ in range(2):
        handed_in.tool("growth_grade_paper", id="X1", marks=marks(4, 2, 5), report="继续")
    (review,) = [record for record in handed_in.get("/state")["history"] if record["kind"] == "review"]
    assert (review["paper"], review["scores"]) == ("week-1", {"完成率": 25, "证据质量": 18, "知识考核": 10})
    assert [(p["能力项"], p["分"], p["来源"]) for p in review["curvePoints"]] == [
        ("B1", 4, "考核"),
        ("B2", 2, "考核"),
    ]
    assert handed_in.get("/reviews")["openPapers"] == []
    handed_in.refused("/paper-grade", Conflict, id="X1", marks=marks(5, 5))


def test_every_fault_of_a_grading_is_listed(handed_in):
    sent = [{"id": "1", "score": 9, "modelAnswer": "先核对口径"}]
    faults = handed_in.refused(
        "/paper-grade", id="X1", marks=sent, adjustments=[{"op": "retire", "id": "T9"}]
    )
    assert faults.keys() == {"marks", "marks[0].score", "marks[0].feedback", "adjustments[0].op"}


def test_self_marking_has_low_confidence_and_is_no_grade(handed_in):
    points = handed_in.get("/paper", id="X1")["questions"][0]["points"]
    own = [{"id": "1", "covered": list(range(len(points)))}, {"id": "2"}]
    review = handed_in.post("/paper-self-mark", id="X1", marks=own)["entry"]
    assert (review["confidence"], review["sources"]) == ("low", ["自批"])
    assert [(p["分"], p["来源"], p["置信度"]) for p in review["curvePoints"]] == [
        (5, "自评", "low"),
        (1, "自评", "low"),
    ]


def test_a_faulty_question_leaves_the_score_and_stays_in_history(handed_in):
    lowered = [{"op": "lower", "id": "T9"}]
    first = handed_in.post("/paper-grade", id="X1", marks=marks(4, 1), adjustments=lowered)["entry"]
    revision = handed_in.post("/adjustments", round=first["id"])["change"]["id"]
    paper = handed_in.post("/paper-void-question", id="X1", question="2")
    rows = handed_in.get("/reviews")["reviews"]
    assert [(row["scores"]["知识考核"], row["voided"]) for row in rows] == [(8, True), (10, False)]
    assert (len(paper["questions"]), handed_in.get("/review", id=paper["round"])["applied"]) == (3, revision)
    handed_in.go_to(8)
    assert [card["capabilityName"] for card in handed_in.get("/recall")["cards"]] == [
        paper["questions"][2]["capabilityName"]
    ]


def test_a_discarded_paper_can_be_taken_afresh(handed_in):
    handed_in.post("/paper-discard", id="X1")
    assert handed_in.post("/paper-open", paper="week-1")["id"] == "X2"
    assert handed_in.get("/paper", id="X1")["questions"][0]["answer"] == "先分渠道"


def test_missed_questions_come_back_a_few_a_day_at_growing_intervals(studied):
    studied.go_to(30)
    studied.post("/paper-open", paper="phase-1")
    studied.post("/paper-submit", id="X1", answers={"1": "会", "2": "不太会"})
    studied.post("/paper-grade", id="X1", marks=marks(3, 2))
    assert studied.get("/today")["recall"] == 0
    studied.go_to(31)
    cards = [card["card"] for card in studied.get("/recall")["cards"]]
    due = [
        studied.post("/recall", card=c, rating=r)["due"]
        for c, r in zip(cards, ("again", "good", "easy"), strict=True)
    ]
    assert "2027-04-01" == due[0] < due[1] <= due[2]
    assert studied.get("/today")["recall"] == 0
    studied.go_to(32)
    assert studied.get("/today")["recall"] == 3


def test_a_mock_interview_aims_at_the_weakest_and_settles_no_quiz(studied):
    assert "Question 1 on C1" in studied.tool("growth_open_interview")
    studied.tool(
        "growth_grade_paper", id="X1", marks=[mark | {"answer": "我会先……"} for mark in marks(3, 3, 3, 3, 3)]
    )
    view = studied.get("/reviews")
    assert (view["reviews"][0]["title"], view["reviews"][0]["scores"]) == ("模拟面试", {"知识考核": 15})
    assert view["checkpoints"][0]["status"] == "due"


def test_a_draft_from_the_node_edition_is_resumed(studied):
    studied.post("/plan", selfCheck=[{"id": "Q7", "question": "怎么拆 GMV？", "capability": "A1"}])
    drafts = {"节点-1": {"answers": {"Q7": "流量乘转化"}}}
    edit(studied, "assessments", lambda stored: stored.update(drafts=drafts))
    edit(studied, "plan", lambda stored: stored.pop("createdOn"))
    questions = studied.post("/paper-open", paper="week-1")["questions"]
    assert (len(questions), questions[0]["question"], questions[0]["answer"]) == (
        3,
        "怎么拆 GMV？",
        "流量乘转化",
    )


def test_a_paper_whose_review_was_voided_can_be_marked_again(handed_in):
    first = handed_in.post("/paper-self-mark", id="X1", marks=[{"id": "1"}, {"id": "2"}])["entry"]
    handed_in.post("/void", round=first["id"])
    second = handed_in.post("/paper-grade", id="X1", marks=marks(4, 4))["entry"]
    assert {point["来源"] for point in second["curvePoints"]} == {"考核"}
    assert handed_in.get("/reviews")["checkpoints"][0]["round"] == second["id"]


def test_marking_an_interview_keeps_the_answers_that_the_user_typed(studied):
    studied.post("/interview")
    studied.post("/paper-submit", id="X1", answers={"1": "先分渠道"})
    studied.post("/paper-grade", id="X1", marks=marks(4))
    assert studied.get("/paper", id="X1")["questions"][0]["answer"] == "先分渠道"


@pytest.mark.parametrize("label", ["从第 31 天起", 2, "阶段 2", "第二阶段", "Phase 2: 分层"])
def test_a_question_for_a_later_phase_waits_for_it(studied, label):
    question = {"phase": label, "question": "以后才学", "capability": "B1"}
    studied.post("/plan", phases=[phase(31, 60)], selfCheck=[question])
    assert "以后才学" not in str(studied.post("/paper-open", paper="week-1"))
