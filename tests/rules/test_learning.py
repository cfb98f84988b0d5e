"""From the end of a turn to a stored memory, within the budget."""

import json
from datetime import timedelta

import pytest

from tests.desk import Desk
from tests.learner import WEDNESDAY, Learner, found, summaries
from tests.store.support import download, restarted, restore


@pytest.fixture
def learner(desk):
    return Learner(desk)


def test_learning_waits_for_four_turns_or_ninety_quiet_seconds(learner, desk):
    learner.says("一")
    desk.now += timedelta(seconds=89)
    assert learner.due() is None
    desk.now += timedelta(seconds=2)
    assert learner.due() == 1
    learner.says("二")
    learner.says("三")
    assert learner.due() is None
    learner.says("四")
    assert learner.due() == 1


def test_a_turn_that_is_reported_again_is_not_queued_again(learner, desk):
    learner.teaches(found())
    before = desk.stored()
    desk.post("/host/turn-end", session="s1", turn=1, reason="completed", userMessages=[WEDNESDAY])
    assert desk.stored() == before


def test_a_distilled_memory_is_a_guess_that_traces_to_the_users_words(learner, desk):
    learner.says("对了，周三我们固定开例会。帮我改改计划")
    sent = learner.call(f"```json\n{json.dumps({'memories': [found(quote='周三我们固定开例会')]})}\n```")
    assert sent["turns"][0]["date"] == "2027-03-01"
    (memory,) = desk.get("/memory")["memories"]
    assert (memory["text"], memory["confirmed"]) == (WEDNESDAY, False)
    assert desk.get("/memory/source", id=memory["id"])["excerpt"] == "周三我们固定开例会"
    assert learner.usage()["waitingTurns"] == 0


def test_an_answer_to_the_coachs_question_is_learned_from_once(learner, desk):
    desk.tool("growth_ask", session="s1", questions=[{"id": "q", "question": "哪天没空？"}])
    (batch,) = desk.get("/questions")["batches"]
    desk.post("/questions/answer", batchId=batch["batchId"], answers=[{"id": "q", "text": "周三"}])
    desk.post("/host/turn-end", session="s1", turn=0, reason="completed")
    learner.says("谢谢")
    assert [(t["asked"], t["said"]) for t in learner.reserve()["turns"]] == [
        ("哪天没空？", "周三"),
        ("", "谢谢"),
    ]


@pytest.mark.parametrize("quote", ["你适合每天学十小时", "。", "看", "从没说过的话"])
def test_what_the_user_did_not_say_is_not_remembered(learner, quote):
    learner.says("帮我看看这个网页。", answer="网页说：你适合每天学十小时")
    learner.call({"memories": [found("每天能学十小时", quote)]})
    assert learner.texts() == []


@pytest.mark.parametrize(
    "output",
    [
        "",
        "I could not find anything.",
        json.dumps({"memories": [found()]})[:-8],
        json.dumps([found()]),
        '{"memories": ' + "[" * 5000 + "]" * 5000 + "}",
        {"memories": [found(), found(kind="mood")]},
        {"memories": [found(), found("长" * 601)]},
    ],
    ids=["empty", "prose", "cut-off", "no-wrapper", "deep", "unknown-kind", "too-long"],
)
def test_malformed_output_stores_nothing_and_keeps_the_turn(learner, desk, output):
    learner.says(WEDNESDAY)
    learner.call(output)
    assert "memory.json" not in desk.stored()
    assert (learner.usage()["calls"][0]["outcome"], learner.usage()["waitingTurns"]) == ("malformed", 1)


def test_a_turn_is_given_up_after_three_unusable_answers_but_never_for_an_outage(learner):
    learner.says(WEDNESDAY)
    for output in (None, None, None, None, "?", "?"):
        learner.call(output)
    assert learner.usage()["waitingTurns"] == 1
    learner.call("?")
    assert learner.usage()["waitingTurns"] == 0


def test_each_failure_doubles_the_wait(learner, desk):
    learner.says(WEDNESDAY)
    for minutes in (2, 4, 8):
        learner.call(None)
        desk.now += timedelta(minutes=minutes, seconds=-1)
        assert (learner.due(), learner.usage()["state"]) == (None, "failing")
        desk.now += timedelta(seconds=2)
        assert learner.due()


def test_a_restart_counts_the_call_that_it_cut_off_and_makes_no_duplicate(learner, desk):
    learner.says(WEDNESDAY)
    learner.reserve()
    again = Learner(restarted(desk))
    assert again.desk.post("/host/learning/reserve", number=again.due())["prompt"] is None
    again.call({"memories": [found()]})
    again.finish({"memories": [found("别的", WEDNESDAY)]})
    learner.finish({"memories": [found("迟到的", WEDNESDAY)]})
    assert again.texts() == [WEDNESDAY]
    assert [call["outcome"] for call in again.usage()["calls"]] == ["stored", "interrupted"]


def test_the_budget_is_twenty_calls_a_day_and_failures_count(learner, desk):
    learner.says(WEDNESDAY)
    for _ in range(20):
        learner.call(None)
    desk.post("/memory/learn")
    assert (learner.due(), learner.usage()["state"]) == (None, "spent")
    assert desk.post("/host/learning/reserve", number=21)["prompt"] is None
    desk.post("/memory/clear")
    learner.says(WEDNESDAY)
    desk.go_to(2, hour=3)
    assert learner.due() is None
    desk.go_to(2, hour=5)
    assert learner.due() == 21


def test_an_unknown_token_count_is_not_zero(learner):
    learner.says(WEDNESDAY)
    learner.call(None)
    assert (learner.usage()["tokens"], learner.usage()["uncountedCalls"]) == (None, 1)
    learner.call({"memories": []}, inputTokens=300, outputTokens=20)
    assert (learner.usage()["tokens"], learner.usage()["uncountedCalls"]) == (320, 1)


def test_what_is_said_during_a_pause_is_never_learned(learner, desk):
    learner.notes("喜欢看图")
    learner.says("之前")
    learner.reserve()
    desk.post("/memory/learning", paused=True)
    learner.says("秘密")
    assert learner.due() is None
    assert "喜欢看图" in learner.card()
    desk.post("/memory/learning", paused=False)
    assert [turn["said"] for turn in learner.reserve()["turns"]] == ["之前"]


def test_a_long_backlog_goes_in_calls_of_bounded_size(learner):
    for _ in range(5):
        learner.says(f"开头{'长' * 50_000}结尾")
    turns = learner.reserve()["turns"]
    assert len(turns) == 2
    assert (turns[0]["said"][:2], turns[0]["said"][-2:], len(turns[0]["said"])) == ("开头", "结尾", 4003)


@pytest.mark.parametrize(
    ("first", "second", "kept"),
    [
        (WEDNESDAY, "周三晚上要开会,没法学习。", 1),
        (WEDNESDAY, "星期三晚上要开会，没法学习", 1),
        (WEDNESDAY, "周四晚上要开会，没法学习", 2),
        ("Prefers worked examples", "prefers  worked examples!", 1),
        ("Prefers video to text", "Prefers text to video", 2),
        ("Can study on the morning train", "Can't study on the morning train", 2),
        ("每天下班以后在家里最多能学 30 分钟", "每天下班以后在家里最多能学 90 分钟", 2),
    ],
)
def test_a_repeat_is_dropped_but_another_day_number_order_or_denial_is_not(learner, first, second, kept):
    learner.teaches(found(first))
    assert learner.teaches(found(second))["known"][0]["text"] == first
    assert len(learner.texts()) == kept


def test_a_new_guess_replaces_a_guess_but_only_disputes_what_is_confirmed(learner, desk):
    learner.teaches(found())
    learner.teaches(found("例会改到了周四", replaces="M1"))
    assert learner.texts() == ["例会改到了周四"]
    desk.post("/memory/confirm", id="M2")
    learner.teaches(found("例会取消了", replaces="M2"))
    assert [m["disputes"] for m in desk.get("/memory")["memories"]] == ["例会改到了周四", ""]
    desk.post("/memory/confirm", id="M3")
    assert learner.texts() == ["例会取消了"]


def test_a_turn_is_learned_for_the_direction_that_it_was_said_in(learner, desk):
    learner.says("留存率总算错")
    desk.post("/intake", roleSlug="fullstack")
    learner.call({"memories": [found("留存率总算错", scope="direction")]})
    assert (learner.texts(), learner.texts(elsewhere=True)) == ([], ["留存率总算错"])


def test_three_memories_are_summed_up_once_and_each_summary_traces_to_them(learner, desk):
    ids = learner.notes("周三没空", "喜欢看图", "怕写代码")
    learner.call(summaries(*ids, "M99"))
    assert desk.get("/memory/overview")["portrait"] is None
    learner.call(summaries(*ids))
    overview = desk.get("/memory/overview")
    assert [memory["id"] for memory in overview["portrait"]["memories"]] == ids
    assert overview["topics"][0]["memories"][0]["text"] == "周三没空"
    desk.go_to(9)
    assert learner.due() is None


def test_tidying_up_many_memories_costs_one_call_afterwards(learner, desk):
    ids = learner.notes(*(f"第 {n} 件事" for n in range(9)))
    learner.call(summaries(*ids))
    desk.go_to(2)
    for key in ids[:5]:
        desk.post("/memory/forget", id=key)
        desk.now += timedelta(seconds=30)
        assert learner.due() is None
    desk.now += timedelta(seconds=61)
    assert learner.due() == 2


def test_a_backup_brings_back_memories_summaries_the_queue_and_what_was_forgotten(learner, desk, tmp_path):
    learner.teaches(found())
    desk.post("/memory/forget", id="M1")
    learner.call(summaries(*learner.notes("周末有空", "喜欢看图", "怕写代码")))
    learner.says(WEDNESDAY)

    other = Learner(Desk(tmp_path / "other" / "data"))
    other.desk.now = desk.now
    other.desk.directory.parent.mkdir(exist_ok=True)
    restore(other.desk, download(desk))
    assert other.desk.get("/memory/overview") == desk.get("/memory/overview")
    other.call({"memories": [found()]})
    assert other.texts() == ["怕写代码", "喜欢看图", "周末有空"]
