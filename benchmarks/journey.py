"""One pass through every route and tool, with the shim's part played too. It ends on the data that it began with."""

import json
from datetime import date, timedelta
from pathlib import Path
from typing import Any

from tests.desk import task
from tests.learner import found, method
from tests.postings import READINGS, SHOP, model_draft
from tests.proving import NOTE, finding, verdict

from .sidecar import Sidecar

_SCOPES = ("brief", "today", "plan", "progress", "profile", "model", "history", "all")
_PAGE = "https://learn.example/sql"


def travel(api: Sidecar, directory: Path) -> None:
    start = api.get("/backup")
    today = api.get("/today")
    _daily(api, today)
    _profile(api)
    _reviews(api, today)
    _memory(api)
    _questions(api)
    _proof(api)
    _sources(api, today)
    _postings(api, today)
    _reads(api, today)
    _planning(api, today)
    _new_direction(api)
    _safety(api, start, directory)


def _jobs(api: Sidecar, kind: str) -> list[dict[str, Any]]:
    return [job["payload"] for job in api.post("/host/jobs", busy=["none"])["jobs"] if job["kind"] == kind]


def _daily(api: Sidecar, today: Any) -> None:
    task_id = today["tasks"][0]["id"]
    api.post("/checkin", taskId=task_id, done=True, evidence="画出了下单漏斗", tier="过程")
    entry = api.upload("/evidence", b"step,users\nvisit,1000\n" * 500, task=task_id, name="funnel.csv")[
        "entry"
    ]
    file = entry["images"][0]["file"]
    api.get("/evidence", file=file)
    api.tool("growth_context", scope="file", id=file)
    api.post("/evidence-remove", taskId=task_id, file=file)
    api.post("/evidence-restore", taskId=task_id, file=file)
    api.post("/settings", reminder="00:00")
    api.post("/reminded")


def _profile(api: Sidecar) -> None:
    api.post("/background", background={"currentJob": "客服主管"})
    api.post("/profile", constraints=["周三没空"])
    api.tool("growth_save_profile", constraints=["周四没空"])
    items = [{"name": f"投诉归因 {n}", "text": f"整理过第 {n} 类投诉，可用于拆解指标"} for n in range(4)]
    api.post("/transferable-proposal", items=items[:3], notTransferable=["SQL", "统计", "实验"])
    api.tool("growth_propose_transferable", items=items, notTransferable=["SQL", "统计", "实验"])
    api.post("/transferable", facts=["带过五人的小组"])
    api.post("/self-rating", scores={"A1": 2})
    api.post("/self-assessment", scores={"A1": 2, "A2": 4, "B1": 1, "C1": 3})


def _reviews(api: Sidecar, today: Any) -> None:
    def handed_in(name: str) -> tuple[str, list[str]]:
        paper = api.post("/paper-open", paper=name)
        answers = {question["id"]: "先核对口径，再分渠道看" for question in paper["questions"]}
        api.post("/paper-draft", id=paper["id"], answers=answers)
        api.post("/paper-submit", id=paper["id"], answers=answers)
        return paper["id"], list(answers)

    def marks(questions: list[str], score: int) -> list[dict[str, object]]:
        return [
            {"id": key, "score": score, "feedback": "少了验证", "modelAnswer": "先核对"} for key in questions
        ]

    for record in api.get("/state")["history"]:
        if record.get("paper") in ("week-1", "week-2", "phase-1"):
            api.post("/void", round=record["id"])
    paper, questions = handed_in("week-1")
    api.post("/paper-self-mark", id=paper, marks=[{"id": key, "covered": []} for key in questions])
    paper, questions = handed_in("week-2")
    api.tool("growth_read_paper", id=paper)
    api.tool("growth_grade_paper", id=paper, marks=marks(questions, 2), report="继续")
    api.post("/paper-void-question", id=paper, question=questions[0])
    missed = api.get("/paper", id=paper)["questions"][1]
    api.post("/recall", card=f"data-ops/{missed['key']}", rating="good")
    paper, questions = handed_in("phase-1")
    api.post("/paper-grade", id=paper, marks=marks(questions, 4), project=20)
    api.tool("growth_open_interview")
    api.post("/paper-discard", id=api.post("/interview")["id"])
    api.tool("growth_save_assessment", scores={"知识考核": 10}, report="先补基础")
    lower = {"op": "lower", "id": today["upcoming"][0]["id"], "why": "这周太忙"}
    review = api.post("/assessment", scores={"知识考核": 25}, attribution="计划问题", adjustments=[lower])
    api.post("/adjustments", round=review["entry"]["id"])
    api.get("/review", id=review["entry"]["id"])


def _memory(api: Sidecar) -> None:
    def learn(output: object) -> None:
        api.post("/memory/learn")
        (job,) = _jobs(api, "learn")
        api.post("/host/learning/reserve", number=job["number"])
        api.post("/host/learning/finish", number=job["number"], output=json.dumps(output))

    worked = api.post("/memory", text="先画图再写查询，错得少", kind="worked")["memory"]["id"]
    learn(method(worked))
    said = found()
    api.post("/host/turn-start", session="coach", text="漏斗分析和 T7 怎么做？")
    api.post(
        "/host/turn-end",
        session="coach",
        turn=1,
        reason="completed",
        userMessages=[said["text"]],
        answer="好",
    )
    learn({"memories": [said]})
    guess = api.get("/memory", unconfirmed=True)["memories"][0]["id"]
    api.get("/memory/source", id=guess)
    api.tool("growth_recall", query="周三")
    api.post("/memory/confirm", id=guess)
    api.post("/memory/correct", id=guess, text="周四晚上要开会")
    api.post("/memory/forget", id=guess)
    api.post("/methods/edit", id="S1", title="先画图", when="有多张表时", steps="1. 画图\n2. 讲给别人听")
    api.get("/methods/compare", id="S1", version=1)
    api.post("/methods/rollback", id="S1", version=1)
    api.post("/host/skills")
    api.post("/methods/switch", id="S1", enabled=False)
    api.post("/methods/remove", id="S1")
    api.post("/memory/learning", dailyCalls=30)
    api.post("/memory/clear")


def _questions(api: Sidecar) -> None:
    api.tool(
        "growth_ask", questions=[{"id": "days", "question": "哪几天有空？", "options": ["工作日", "周末"]}]
    )
    batch = api.get("/questions")["batches"][0]["batchId"]
    api.post("/questions/dismiss", batchId=batch)
    api.post("/questions/dismiss", batchId=batch, dismissed=False)
    api.post("/questions/answer", batchId=batch, answers=[{"id": "days", "text": "周末"}])
    api.post("/host/delivery", batchId=batch, attempt=1, outcome="stopped", session="coach")
    api.post("/questions/resend", batchId=batch, to="coach")


def _proof(api: Sidecar) -> None:
    api.post("/checkin", taskId="T1", evidence=NOTE, tier="成果")
    api.post("/plan", phases=[{"days": api.get("/plan")["phases"][0]["days"], "criteria": "指标有口径"}])
    api.post("/evaluate", phase=1)
    (job,) = _jobs(api, "evaluate")
    api.post("/host/evaluation", id=job["id"])
    api.post("/host/verdict", **job, output=verdict(finding(1, "每个都写明口径")))
    api.tool("growth_evaluate_project", phase=2)
    api.post("/close", phase=1, outcome="partial")
    api.post("/close-undo", phase=1)
    api.tool("growth_close_phase", phase=1, outcome="achieved")
    api.tool("growth_record_concepts", concepts=[{"name": "辛普森悖论", "capability": "A3"}])
    api.post("/concepts", concepts=[{"name": "同期群", "capability": "A3"}], source="T1")
    node = next(node for node in api.get("/graph")["nodes"] if node["kind"] == "concept")
    api.post("/concept-remove", id=node["id"].removeprefix("concept:"))
    piece = {"kind": "bullet", "text": "搭建 4 个指标的看板", "evidence": ["T1"]}
    api.tool("growth_draft_resume", pieces=[piece])
    api.post("/resume-pieces", pieces=[piece | {"text": "解释了 41.7% 的下跌"}])
    api.post("/resume-piece-remove", id="W1")
    api.post("/portfolio", name="作品集")
    api.post(
        "/portfolio-links", project=api.get("/portfolio")["showcase"]["projects"][0]["name"], tasks=["T1"]
    )


def _sources(api: Sidecar, today: Any) -> None:
    started = api.post("/research", request="SQL 入门")["round"]
    for event in ("claimed", "running"):
        api.post("/host/research", round=started["id"], worker="worker", event=event)
    pages = [{"url": f"{_PAGE}/{n}", "title": f"SQL 第 {n} 课", "summary": "讲 SELECT"} for n in range(5)]
    api.tool(
        "growth_submit_sources", session="worker", sources=pages, seen=[{"url": p["url"]} for p in pages]
    )
    source = api.get("/research")["sources"][0]["id"]
    api.post("/research/judge", source=source, verdict="kept")
    api.post("/research/attach", source=source, taskId=today["tasks"][0]["id"])
    api.tool("growth_read_sources", id=started["topic"])
    api.post("/research/cancel", round=started["id"])
    api.post("/research/remove", topic=started["topic"])
    api.tool("growth_research", capability="B1")


def _postings(api: Sidecar, today: Any) -> None:
    api.post("/postings", postings=[{"text": text} for text in READINGS])
    for row in api.get("/postings")["postings"]:
        text = api.get("/posting", id=row["id"])["text"]
        api.tool(
            "growth_save_requirements", posting=row["id"], requirements=READINGS.get(text, READINGS[SHOP])
        )
    api.tool("growth_read_postings")
    api.tool("growth_propose_model_from_postings", **model_draft())
    api.tool(
        "growth_propose_plan_for_postings", why="2 份要求 SQL", edits=[{"op": "add", **task(today["day"])}]
    )
    offer = api.get("/postings")["planOffer"]
    api.post("/postings/decide", proposal=offer["id"], decision="apply")
    api.post("/postings/change", posting=row["id"], removed=True)


def _reads(api: Sidecar, today: Any) -> None:
    """Each follows a check-in, so that no view comes from the cache."""
    plain = (
        "/today /due /journal /activity /profile /roles /plan /revisions /reviews /recall /storage /settings "
        "/export /calendar.ics /checkins.csv /state /claims /graph /completion /portfolio /portfolio.html "
        "/portfolio.md /memory/overview /memory/export /memory/learning /methods /research/topics "
        "/research/kept /postings/search"
    )
    queries: dict[str, dict[str, object]] = {
        "/task": {"id": "T7"},
        "/mentions": {"q": "漏斗"},
        "/revision": {"id": 1},
        "/graph-node": {"id": "capability:A1"},
    }
    for number, (path, query) in enumerate(({path: {} for path in plain.split()} | queries).items()):
        api.post("/checkin", taskId=today["tasks"][0]["id"], evidence=f"第 {number} 稿")
        api.get(path, **query)
    api.get("/journal", q="漏斗")
    api.post("/host/command", session="coach", text="")
    for scope in _SCOPES:
        api.tool("growth_context", scope=scope)
    api.tool("growth_context", scope="task", id="T7")
    for scope in ("claims", "completion", "portfolio", "concepts"):
        api.tool("growth_read_proof", scope=scope)


def _planning(api: Sidecar, today: Any) -> None:
    task_id, day = today["upcoming"][-1]["id"], date.fromisoformat(today["today"])
    change = api.post("/plan", edits=[{"op": "update", "id": task_id, "minutes": 15}])["change"]
    api.post("/undo", revisionId=change["id"])
    api.tool("growth_save_plan", edits=[{"op": "update", "id": task_id, "minutes": 25}])
    api.post("/learning", taskId=task_id, method="先列出五步")
    api.tool("growth_save_learning", taskId=task_id, digest="每一步都要有分母")
    api.post("/pause", **{"from": str(day), "to": str(day + timedelta(3))})
    api.post("/resume")
    api.post("/plan-start", date=str(date.fromisoformat(today["planStart"]) - timedelta(3)))
    api.post("/reschedule")
    api.post("/lighten")
    api.post("/archive")
    api.post("/starter-plan")
    api.post("/stretch")
    api.post("/reopen", planId="P1")


def _new_direction(api: Sidecar) -> None:
    api.post("/intake", roleSlug="custom", roleName="电商数据运营")
    model = model_draft()
    model["items"] = [
        {key: value for key, value in item.items() if key != "covers"} for item in model["items"]
    ]
    api.post("/capability-model-proposal", **model)
    api.post("/capability-model", discard=True)
    api.tool("growth_propose_capability_model", **model)


def _safety(api: Sidecar, start: bytes, directory: Path) -> None:
    api.post("/restore-backup", id=api.upload("/restore", start)["undo"])
    api.post("/reset", kind="progress")
    (directory / "profile.json").write_text("{")
    api.post("/repair", document="profile")
    api.upload("/restore", start)
