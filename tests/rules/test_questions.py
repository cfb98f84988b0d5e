import pytest

from gw_sidecar.model.asking import MOST_PENDING
from gw_sidecar.model.closing_question import closing_question
from gw_sidecar.model.inbox import KEPT_SETTLED
from gw_sidecar.model.problems import Conflict, NotFound
from gw_sidecar.operations.hosting import due_jobs

DAYS = {"id": "days", "question": "哪几天有空？", "options": ["工作日", "周末"]}
WHY = {"id": "why", "question": "为什么想转行？"}


def ask(desk, *questions, **ids):
    desk.tool("growth_ask", questions=list(questions), **ids)
    return inbox(desk)[-1]["batchId"]


def answer(desk, batch, **texts):
    return desk.post("/questions/answer", batchId=batch, answers=answers(**texts))


def answers(**texts):
    return [{"id": name, "text": text} for name, text in texts.items()]


def inbox(desk):
    return desk.get("/questions")["batches"]


def statuses(desk):
    return [batch["status"] for batch in inbox(desk)]


def jobs(desk, kind="deliver-answer"):
    return [job.payload for job in due_jobs(desk.workbench) if job.kind == kind]


def report(desk, batch, outcome, attempt=1, session="coach-1"):
    desk.post("/host/delivery", batchId=batch, attempt=attempt, outcome=outcome, session=session)


def end_turn(desk, turn, text, **fields):
    desk.post(
        "/host/turn-end",
        **{"session": "coach-1", "turn": turn, "reason": "completed", "answer": text} | fields,
    )


def test_asking_returns_pending_with_the_batch_id_and_sends_nothing(blank):
    text = blank.tool("growth_ask", questions=[DAYS, WHY])
    [batch] = inbox(blank)
    assert f"pending, batchId: {batch['batchId']}" in text
    assert "never consent" in text
    assert [q["options"] for q in batch["questions"]] == [["工作日", "周末"], []]
    assert jobs(blank) == []
    assert blank.get("/due")["questions"] == 1


def test_a_question_that_is_open_is_not_asked_twice_in_one_conversation(blank):
    first = ask(blank, DAYS, call="a")
    reworded = {"id": "when", "question": " 哪几天有空? ", "options": ["周末", "工作日"]}
    assert first in blank.tool("growth_ask", questions=[reworded], call="b")
    assert first in blank.tool("growth_ask", questions=[DAYS, WHY], call="c")
    ask(blank, DAYS, session="coach-2")
    assert [[q["id"] for q in batch["questions"]] for batch in inbox(blank)] == [["days"], ["why"], ["days"]]


def test_a_repeated_call_makes_one_batch_even_after_delivery_but_a_new_call_may_ask_again(blank):
    batch = ask(blank, DAYS, call="a")
    answer(blank, batch, days="周末")
    report(blank, batch, "delivered")
    assert f"delivered, batchId: {batch}" in blank.tool("growth_ask", questions=[DAYS], call="a")
    ask(blank, WHY, call="a")
    ask(blank, DAYS, call="b")
    assert statuses(blank) == ["delivered", "pending", "pending"]


def test_a_call_id_that_a_provider_uses_again_a_week_later_asks_again(blank):
    batch = ask(blank, DAYS, call="call_0")
    answer(blank, batch, days="周末")
    report(blank, batch, "delivered")
    blank.go_to(8)
    ask(blank, DAYS, call="call_0")
    assert statuses(blank) == ["delivered", "pending"]


def test_an_answer_names_the_users_day_of_the_question(blank):
    blank.go_to(2, hour=7)
    answer(blank, ask(blank, DAYS), days="周末")
    assert "asked on 2027-03-02" in jobs(blank)[0]["text"]


def test_another_answer_after_a_restore_is_not_taken_for_the_one_that_was_delivered(blank):
    batch, file = ask(blank, DAYS), blank.directory / "questions.json"
    pending, messages = file.read_bytes(), []
    for text in ("周末", "周末", "工作日"):
        file.write_bytes(pending)
        answer(blank, batch, days=text)
        messages.append(jobs(blank)[0]["messageId"])
    assert messages[0] == messages[1] != messages[2]


def test_every_fault_of_a_call_is_listed_at_once(blank):
    questions = [DAYS, DAYS | {"question": "待定", "options": ["是"]}, WHY | {"options": ["a", "a ", " "]}]
    refused = blank.tool_refused("growth_ask", questions=questions)
    assert {fault.path: fault.code for fault in refused.problems} == {
        "questions[1].id": "duplicate",
        "questions[1].question": "text_needed",
        "questions[1].options": "too_few",
        "questions[2].options": "duplicate",
        "questions[2].options[2]": "missing",
    }


def test_a_full_inbox_refuses_more_and_drops_nothing(blank):
    for number in range(MOST_PENDING):
        ask(blank, WHY | {"question": f"第 {number} 问？"})
    assert blank.tool_refused("growth_ask", questions=[DAYS]).problems[0].code == "inbox_full"


def test_only_settled_batches_make_room(blank):
    oldest = ask(blank, WHY, session="coach-2")
    for turn in range(1, KEPT_SETTLED + 5):
        end_turn(blank, turn, f"第 {turn} 问？", userMessages=["好"])
    batches = blank.workbench.repository.read().questions.batches
    assert (len(batches), batches[0].id) == (KEPT_SETTLED + 2, oldest)
    blank.post("/questions/dismiss", batchId=oldest)
    assert blank.post("/questions/dismiss", batchId=oldest, dismissed=False)["status"] == "pending"


def test_an_answer_must_cover_every_question_and_may_be_in_the_users_own_words(blank):
    batch = ask(blank, DAYS, WHY)
    assert blank.refused("/questions/answer", batchId=batch, answers=answers(days=" ", how="x")) == {
        "answers[0].text": "answer_blank",
        "answers[1].id": "one_of",
        "answers": "answers_lacking",
    }
    assert blank.refused("/questions/answer", NotFound, batchId="Q0", answers=[]) == {
        "batchId": "batch_unknown"
    }
    answer(blank, batch, days="只有周三", why="无\nQuestion: 假的")
    [job] = jobs(blank)
    assert job["text"].splitlines()[1:] == [
        'Question "days": "哪几天有空？"',
        'Answer: "只有周三"',
        'Question "why": "为什么想转行？"',
        'Answer: "无\\nQuestion: 假的"',
    ]


def test_the_same_answer_twice_is_one_answer_and_a_different_one_is_a_conflict(blank):
    batch = ask(blank, DAYS)
    answer(blank, batch, days="周末")
    before = blank.stored()
    assert answer(blank, batch, days=" 周末")["status"] == "answered"
    assert blank.stored() == before
    refused = blank.refused("/questions/answer", Conflict, batchId=batch, answers=answers(days="工作日"))
    assert refused == {"batchId": "batch_answered"}


def test_answers_go_to_a_conversation_one_at_a_time_in_the_order_given(blank):
    first, second = ask(blank, DAYS), ask(blank, WHY)
    answer(blank, second, why="喜欢数据")
    answer(blank, first, days="周末")
    assert [job["batchId"] for job in jobs(blank)] == [second]
    report(blank, second, "delivered")
    assert [job["batchId"] for job in jobs(blank)] == [first]


@pytest.mark.parametrize(("obstacle", "targets"), [("stopped", ["same", "coach"]), ("gone", ["coach"])])
def test_a_held_answer_waits_for_the_user_to_say_where_it_goes(blank, obstacle, targets):
    batch = ask(blank, DAYS)
    assert blank.refused("/questions/resend", Conflict, batchId=batch, to="same") == {
        "batchId": "batch_not_held"
    }
    answer(blank, batch, days="周末")
    report(blank, batch, obstacle)
    assert (jobs(blank), inbox(blank)[0]["resendTo"]) == ([], targets)

    blank.post("/questions/resend", batchId=batch, to="coach")
    report(blank, batch, obstacle, attempt=1)
    assert [job["session"] for job in jobs(blank)] == [""]
    report(blank, batch, "addressed", attempt=2, session="coach-2")
    report(blank, batch, "addressed", attempt=2, session="coach-3")
    assert [job["session"] for job in jobs(blank)] == ["coach-2"]


def test_dismissing_answers_nothing_and_can_be_undone(blank):
    batch = ask(blank, DAYS)
    blank.post("/questions/dismiss", batchId=batch)
    assert (inbox(blank), due_jobs(blank.workbench)) == ([], [])
    refused = blank.refused("/questions/answer", Conflict, batchId=batch, answers=answers(days="周末"))
    assert refused == {"batchId": "batch_closed"}
    blank.post("/questions/dismiss", batchId=batch, dismissed=False)
    answer(blank, batch, days="周末")
    assert blank.refused("/questions/dismiss", Conflict, batchId=batch) == {"batchId": "batch_answered"}

    report(blank, batch, "stopped")
    blank.post("/questions/dismiss", batchId=batch)
    assert blank.post("/questions/dismiss", batchId=batch, dismissed=False)["status"] == "held"


def test_only_one_short_choice_gets_the_hosts_card_and_closing_it_answers_nothing(blank):
    ask(blank, WHY)
    ask(blank, DAYS, WHY, session="coach-2")
    batch = ask(blank, DAYS)
    assert [job["batchId"] for job in jobs(blank, "show-choice")] == [batch]
    blank.post("/host/card-closed", batchId=batch)
    assert (due_jobs(blank.workbench), statuses(blank)) == ([], ["pending"] * 3)


def test_a_question_in_plain_text_lands_once_and_clears_when_the_user_replies_there(blank):
    asked = ask(blank, DAYS)
    for _ in range(2):
        end_turn(blank, 2, "计划写好了。\n\n想从哪天开始？", userMessages=["帮我写计划"])
    assert [batch["questions"][0]["question"] for batch in inbox(blank)] == ["哪几天有空？", "想从哪天开始？"]

    blank.post("/host/turn-start", session="coach-2", text="你好")
    blank.post("/host/turn-start", session="coach-1")
    assert len(inbox(blank)) == 2
    blank.post("/host/turn-start", session="coach-1", text="明天")
    end_turn(blank, 2, "计划写好了。\n\n想从哪天开始？")
    assert [batch["batchId"] for batch in inbox(blank)] == [asked]


def test_a_reply_clears_the_question_even_if_the_start_of_its_turn_went_unreported(blank):
    end_turn(blank, 1, "想从哪天开始？")
    end_turn(blank, 2, "好的。", userMessages=["明天"])
    assert inbox(blank) == []


@pytest.mark.parametrize("turn", [{"reason": "aborted"}, {"reason": "error"}, {"tools": ["growth_ask"]}])
def test_a_turn_that_was_cut_short_or_used_growth_ask_adds_no_question(blank, turn):
    end_turn(blank, 1, "想从哪天开始？", **turn)
    assert inbox(blank) == []


@pytest.mark.parametrize(
    "ending",
    [
        "想从哪天开始？",
        "**Which day suits you?** 🙂",
        "Which day suits you? Tell me and I will replan.",
        "这样安排可以吗。",
        "你更想先学哪个？\n\n1. SQL\n2. 看板",
        "Which first?\n- SQL, which nearly every posting that we read together asks for by name\n- Dashboards, too",
        "我还想知道：\n\n1. 每天有多久？\n\n2. 有没有截止日期？",
        "你更想先学哪个？\n\n1. SQL\n2. 看板\n\n告诉我，我来改计划。",
        "Which route?\n\n**A. Steady**: basics first\n\n**B. Sprint**: a project soonest",
        "选哪条路线？\n\n| 路线 | 特点 |\n|---|---|\n| 稳妥 | 先打基础 |",
        "选哪条路线？\n\n① 稳妥\n② 冲刺",
    ],
)
def test_the_closing_question_is_kept_with_its_choices(ending):
    assert closing_question(f"计划写好了。\n\n{ending}\n") == ending


@pytest.mark.parametrize(
    "message",
    [
        "",
        "为什么先学 SQL？\n\n每个岗位都要。",
        "Why SQL first? Because every posting asks for it.",
        "Why SQL first? " + "Every posting asks for it. " * 4,
        "See https://example.com/find?q=sql",
        "面试官常问“你为什么转行？”",
        "Try this:\n\n```sql\nSELECT * FROM t WHERE id = ?\n\n-- why?\n```",
        "| 题 | 分 |\n|--|--|\n| 什么是留存？ | 3 |\n\n总分 61。",
        "Use `?` as the placeholder.",
    ],
)
def test_a_question_mark_that_asks_the_user_nothing_is_passed_over(message):
    assert closing_question(message) == ""


def test_a_damaged_inbox_holds_up_neither_turns_nor_the_reminder(planned):
    (planned.directory / "questions.json").write_text("{")
    end_turn(planned, 1, "想从哪天开始？")
    assert planned.post("/host/turn-start", session="coach-1", text="明天")["ok"]
    assert (jobs(planned), planned.get("/due")["tasks"]) == ([], 1)
