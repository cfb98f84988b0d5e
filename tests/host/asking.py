"""Steps that the tests of the coach and its questions share."""

import threading
import uuid

from tests.rig import Step, call, eventually, say

WHY = {"id": "why", "question": "为什么想转行？"}
DAYS = {"id": "days", "question": "哪几天有空学习？", "options": ["工作日晚上", "周末"]}


def batches(host):
    return {batch["batchId"]: batch for batch in host.api.get("/questions")["batches"]}


def ask(host, *questions, session=None):
    """Has the coach ask, in a new conversation by default. Returns the conversation and the batch's id."""
    # Otherwise a background call to distil these turns would take a step of the script.
    host.api.post("/memory/learning", {"paused": True})
    session = session or host.new_session(agentPreset="growth")
    result = host.turn(
        call("growth_ask", questions=list(questions or [WHY])), say("等你回答。"), session=session
    )
    [batch] = [name for name in batches(host) if f"pending, batchId: {name}" in result.tool_results[-1].text]
    return session, batch


def answer(host, batch, text="喜欢数据"):
    return host.api.request(
        "POST", "/questions/answer", {"batchId": batch, "answers": [{"id": "why", "text": text}]}
    )


def reaches(host, batch, status):
    eventually(lambda: batches(host)[batch]["status"] == status)
    return batches(host)[batch]


def keep_busy(host, session):
    """Starts a turn whose reply does not come."""
    host.model.add(Step(text="……", hold=threading.Event()))
    content = [{"type": "text", "text": "再想想"}]
    request = {"requestId": uuid.uuid4().hex, "sessionId": session, "mode": "queue", "content": content}
    host.rpc("session/prompt", request=request)
    host.model.wait()


def times_heard(host, session, batch):
    """How often the answer is in what the model gets on the conversation's next turn."""
    eventually(lambda: not host.is_running(session))
    return host.turn(say("好。"), session=session).user_text.count(f"(batch {batch},")


def slash(host, session, line):
    reply = host.rpc("commands/execute", agentId=session, line=line, submittedAttachments=[])
    return reply and reply["result"]
