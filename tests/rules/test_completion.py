"""The gate on completion, and the evaluator behind it."""

import json

import pytest

from gw_sidecar.model.plan import Phase
from gw_sidecar.model.proof.evaluation import criteria_of
from gw_sidecar.operations.hosting import due_jobs
from tests.desk import phase, plan, task
from tests.proving import NOTE, PASS, SHORT, finding, project_plan, verdict


@pytest.fixture
def worked(desk):
    desk.post("/plan", **project_plan())
    desk.tick("T1", evidence=NOTE, tier="成果")
    desk.tick("T3", evidence="拆解的草稿", tier="过程")
    return desk


def jobs(desk):
    return [job.payload for job in due_jobs(desk.workbench) if job.kind == "evaluate"]


def answer(desk, output):
    [job] = jobs(desk)
    desk.post("/host/verdict", **job, output=output)


def evaluate(desk, output):
    desk.post("/evaluate", phase=1)
    answer(desk, output)


def gate(desk):
    return desk.get("/completion")["phases"][0]


def test_a_refusal_names_every_broken_chain_and_both_ways_out(desk):
    desk.post("/plan", **project_plan())
    desk.tick("T1", evidence="做完了", tier="自述")
    assert desk.refused("/close", phase=1, outcome="achieved") == {
        "phases[0].A1": "chain_broken",
        "phases[0].A3": "chain_broken",
        "phases[0].project": "project_not_passed",
        "outcome": "two_ways_out",
    }
    assert [chain["lacks"] for chain in gate(desk)["chains"]] == ["tier", "done"]
    assert "部分达成" in desk.tool_refused("growth_close_phase", phase=1, outcome="achieved").error

    desk.tool("growth_close_phase", phase=1, outcome="partial")
    assert (gate(desk)["outcome"], gate(desk)["missing"]) == ("partial", 3)
    desk.post("/close-undo", phase=1)
    assert gate(desk)["outcome"] is None


def test_with_whole_chains_and_a_passed_project_a_phase_and_its_plan_are_achieved(worked):
    worked.post("/close", phase=1, outcome="partial")
    evaluate(worked, f"```json\n{PASS}\n```")
    worked.post("/close", phase=1, outcome="achieved")
    worked.post("/close", outcome="achieved")
    assert (gate(worked)["outcome"], gate(worked)["project"]["status"]) == ("achieved", "passed")
    worked.post("/archive")
    assert worked.get("/completion")["earlier"] == {"P1": "achieved"}
    assert worked.get("/portfolio")["showcase"]["projects"][0]["status"] == "passed"


def test_a_closing_and_a_verdict_follow_their_phase_when_another_is_put_before_it(worked):
    evaluate(worked, PASS)
    worked.post("/close", phase=1, outcome="achieved")
    moved = [{"id": f"T{number}", "day": number + 2} for number in (1, 2, 3)]
    first = phase(1, 2, name="热身", tasks=[task(1, action="装好工具")])
    worked.post("/plan", phases=[first, phase(3, 9, name="从第 1 天起", tasks=moved)])
    gates = worked.get("/completion")["phases"]
    assert [(gate["outcome"], gate["missing"]) for gate in gates] == [(None, 1), ("achieved", 0)]


def test_english_criteria_are_split_into_sentences():
    text = "Tracks 4 metrics, e.g. DAU vs. WAU. Updates in 1.5 s; explains a drop."
    assert criteria_of(Phase(name="", days=(1, 7), criteria=text)) == [
        "Tracks 4 metrics, e.g. DAU vs. WAU",
        "Updates in 1.5 s",
        "explains a drop",
    ]


def test_the_evaluator_is_told_a_files_name_and_that_a_text_was_cut(worked):
    worked.upload("T1", "README.md", b"word " * 3000)
    worked.post("/evaluate", phase=1)
    note, file, _ = json.loads(worked.post("/host/evaluation", id="V1")["text"])["evidence"]
    assert ("cut" in note, file["file"], file["cut"], len(file["text"])) == (False, "README.md", True, 12_000)


def test_a_criterion_numbered_as_it_was_sent_and_null_citations_are_understood(worked):
    evaluate(worked, verdict(finding("1", "每个都写明口径"), finding("2") | {"citations": None}))
    assert gate(worked)["project"]["status"] == "short"


def test_a_plan_is_not_achieved_while_a_later_phase_has_nothing_to_show(desk):
    desk.post("/plan", **plan([task(1)], phase(31, 60)))
    desk.tick("T1", evidence="草稿", tier="过程")
    desk.post("/close", phase=1, outcome="achieved")
    assert desk.refused("/close", outcome="achieved")["phases[1]"] == "phase_unproven"
    assert desk.refused("/close", phase=3, outcome="partial") == {"phase": "whole_number"}


@pytest.mark.parametrize(("score", "lacks"), [(2, "evidence"), (3, None)])
def test_a_later_grade_at_the_bar_stands_in_for_evidence(planned, score, lacks):
    planned.tick("T1")
    planned.tool(
        "growth_save_assessment", scores={"知识考核": 15}, curvePoints=[{"能力项": "A1", "分": score}]
    )
    assert gate(planned)["chains"][0]["lacks"] == lacks


def test_the_evaluator_is_given_the_criteria_and_the_evidence_and_may_cite_a_text_file(worked):
    worked.post("/background", background={"currentJob": "客服主管"})
    table = worked.upload("T1", "拆解.csv", "原因,次数\n飓风停运,13406\n".encode("gb18030"))["images"][0][
        "file"
    ]
    worked.upload("T1", "看板.png", b"\x89PNG\r\n\x1a\n" + bytes(20))
    worked.tool("growth_evaluate_project", phase=1)
    text = worked.post("/host/evaluation", id="V1")["text"]
    dossier = json.loads(text)
    assert dossier["criteria"] == {"1": "指标有口径", "2": "异动有解释"}
    assert ([part["id"] for part in dossier["evidence"]], dossier["unreadable"]) == (
        ["T1", table, "T3"],
        ["看板.png"],
    )
    assert "客服主管" not in text

    answer(worked, verdict(finding(1, "每个都写明口径"), finding(2, "飓风停运,13406", table)))
    assert gate(worked)["project"]["status"] == "passed"
    worked.post("/evidence-remove", taskId="T1", file=table)
    assert gate(worked)["project"]["status"] == "withdrawn"


@pytest.mark.parametrize(
    "output",
    [
        "通过！",
        verdict(finding(1, "每个都写明口径")),
        verdict(finding(1, "每个都写明口径"), finding(2, "证据里没有这句话")),
        verdict(finding(1, "每个都写明口径"), finding(2, "停运")),
        verdict(finding(1, "每个都写明口径"), finding(2, "13,406 次来自停运", "T3")),
        verdict(finding(1, "每个都写明口径"), finding(2) | {"met": True}),
    ],
    ids=["prose", "criterion left out", "invented", "too short", "wrong source", "uncited"],
)
def test_an_answer_that_cannot_be_checked_is_sent_back_once_and_never_becomes_a_verdict(worked, output):
    evaluate(worked, output)
    assert "was refused" in worked.post("/host/evaluation", id="V1")["text"]
    answer(worked, output)
    assert (gate(worked)["project"]["status"], gate(worked)["project"]["findings"], jobs(worked)) == (
        "failed",
        [],
        [],
    )
    evaluate(worked, PASS)
    assert gate(worked)["missing"] == 0


def test_a_verdict_changes_nothing_else_and_counts_once(worked):
    worked.post("/evaluate", phase=1)
    worked.post("/evaluate", phase=1)
    before = worked.stored()
    answer(worked, json.dumps(json.loads(SHORT) | {"passed": True, "closures": ["achieved"]}))
    worked.post("/host/verdict", id="V1", attempt=1, output=PASS)
    assert {name for name, data in worked.stored().items() if data != before[name]} == {"proof.json"}
    assert (gate(worked)["project"]["status"], gate(worked)["outcome"]) == ("short", None)


def test_the_same_evidence_is_not_judged_twice(worked):
    evaluate(worked, SHORT)
    assert "not met" in worked.tool("growth_read_proof", scope="completion")
    assert worked.refused("/evaluate", phase=1) == {"phase": "project_unchanged"}
    worked.tick("T2", evidence="补了对比基准", tier="成果")
    evaluate(worked, PASS)
    assert worked.refused("/evaluate", phase=1) == {"phase": "project_passed_already"}


def test_a_model_that_cannot_be_called_is_reported_and_not_retried_unasked(worked):
    evaluate(worked, None)
    assert ("模型" in gate(worked)["project"]["failure"], jobs(worked)) == (True, [])


def test_a_pass_survives_more_evidence_but_not_the_loss_of_what_it_quoted_or_new_criteria(worked):
    evaluate(worked, PASS)
    worked.post("/close", phase=1, outcome="achieved")
    worked.tick("T1", evidence=f"{NOTE}\n补充一句。")
    assert gate(worked)["missing"] == 0
    worked.tick("T1", evidence="重写了")
    assert (gate(worked)["outcome"], gate(worked)["missing"]) == ("achieved", 1)

    worked.tick("T1", evidence=NOTE)
    worked.post("/plan", phases=[phase(1, 7, criteria="能自动更新")])
    assert gate(worked)["project"]["status"] == "unjudged"
