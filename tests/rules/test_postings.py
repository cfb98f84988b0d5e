import pytest

from gw_sidecar.model.problems import Conflict
from tests.desk import task
from tests.postings import BANK, GAME, READINGS, SHOP, model_draft, need

from .test_research import draft, opened, start, submit


def paste(desk, *texts):
    return desk.post("/postings", postings=[{"text": text} for text in texts])


def demand(desk):
    return desk.get("/postings")["demand"]


def counts(desk):
    return {row["capability"]: row["count"] for row in demand(desk)["capabilities"]}


def codes(refusal):
    return {fault.path: fault.code for fault in refusal.problems}


@pytest.fixture
def market(planned):
    """Three postings, all read."""
    paste(planned, *READINGS)
    for posting, requirements in zip(demand(planned)["unread"], READINGS.values(), strict=True):
        planned.tool("growth_save_requirements", posting=posting, requirements=requirements)
    return planned


def test_a_job_counts_once_however_often_it_is_pasted_or_asks_for_a_thing(market):
    assert paste(market, SHOP.replace("\n", "\r\n\r\n"), f"{SHOP}急招") == {
        "ok": True,
        "added": 0,
        "repeats": 2,
    }
    copy = market.get("/postings")["postings"][-1]
    market.tool("growth_save_requirements", posting=copy["id"], requirements=READINGS[SHOP])
    assert (demand(market)["jobs"], counts(market)) == (3, {"A1": 2, "B1": 1, "C1": 1})
    assert [(row["name"].lower(), row["count"]) for row in demand(market)["lacking"]] == [("python", 2)]
    market.post("/postings/change", posting=copy["id"], separate=True)
    assert (demand(market)["jobs"], counts(market)["A1"]) == (4, 3)


def test_two_english_postings_that_share_their_stock_phrases_are_two_jobs(desk):
    stock = "We are an equal opportunity employer and offer flexible hours. You will work with a small team. "
    analyst = f"Data analyst. {stock}You write SQL every day, build dashboards and explain what changed."
    tester = f"Test engineer. {stock}You design test cases, automate them in Python and track defects."
    assert paste(desk, analyst, tester, f"Urgent: {analyst.upper()}") == {
        "ok": True,
        "added": 2,
        "repeats": 1,
    }


DUTIES = [
    "负责日常数据监控",
    "搭建指标体系",
    "输出周报和月报",
    "熟练使用 SQL",
    "本科及以上学历",
    "沟通能力良好",
]


@pytest.mark.parametrize(
    "again",
    [
        "\n".join(f"• {duty}" for duty in DUTIES),
        "".join(f"（{number}）{duty}。" for number, duty in enumerate(DUTIES, 3)),
        "首页 职位 公司 校园 登录\n数据运营 15-25K·14薪\n" + "\n".join(DUTIES) + "\n公司介绍\n" + BANK,
    ],
)
def test_a_job_counts_once_under_other_bullets_or_with_the_page_around_it(desk, again):
    numbered = "\n".join(f"{number}、{duty}；" for number, duty in enumerate(DUTIES, 1))
    assert paste(desk, again, numbered)["added"] == 1


def test_two_jobs_that_were_pasted_with_the_address_of_one_list_are_two(desk):
    pasted = [{"text": text, "url": "https://jobs.example/search?query=sql"} for text in (SHOP, BANK)]
    assert desk.post("/postings", postings=pasted)["added"] == 2


@pytest.mark.parametrize(
    "heading", ["职位描述\n【岗位职责】", "一、岗位职责：", "About the job\n\n**Job Description**"]
)
def test_a_posting_is_not_named_after_a_heading_that_they_all_have(desk, heading):
    paste(desk, f"{heading}\n{BANK}")
    assert desk.get("/postings")["postings"][0]["title"] == "运营分析 · 示例银行"


def test_a_page_that_asks_for_nothing_is_in_no_denominator(market):
    paste(market, "请登录后查看职位详情。扫码登录，或使用手机验证码登录。登录即表示同意用户协议。")
    market.tool("growth_save_requirements", posting=demand(market)["unread"][0], requirements=[])
    assert (demand(market)["jobs"], demand(market)["unread"]) == (3, [])


def test_the_coach_is_sent_to_the_first_posting_of_each_job_in_order(desk):
    paste(desk, SHOP, GAME, f"{SHOP}急招")
    assert demand(desk)["unread"] == [row["id"] for row in desk.get("/postings")["postings"][:2]]


def test_an_unread_or_removed_posting_is_in_no_denominator(market):
    paste(market, "用户运营 · 示例教育\n负责社群的日常运营和活动策划，对数据敏感，有一年以上相关经验。")
    assert (demand(market)["jobs"], len(demand(market)["unread"])) == (3, 1)
    shop = market.get("/postings")["postings"][0]["id"]
    market.post("/postings/change", posting=shop, removed=True)
    assert (demand(market)["jobs"], counts(market)) == (2, {"A1": 1, "C1": 1})
    market.post("/postings/change", posting=shop, removed=False)
    assert demand(market)["jobs"] == 3


def test_postings_stay_with_their_direction(market):
    market.post("/intake", roleSlug="ai-pm")
    assert market.get("/postings")["postings"] == []
    market.post("/intake", roleSlug="data-ops")
    assert demand(market)["jobs"] == 3


def test_what_is_not_a_posting_is_refused_with_its_cause(desk):
    pasted = [{"text": SHOP}, {"text": " https://jobs.example/1 "}, {"text": "数据运营"}]
    assert desk.refused("/postings", postings=pasted) == {
        "postings[1].text": "posting_is_link",
        "postings[2].text": "posting_short",
    }
    assert desk.refused("/postings", postings=[{"text": "字" * 20_001}]) == {"postings[0].text": "too_long"}


@pytest.mark.parametrize("quote", ["精通 sql 查询", "精通ＳＱＬ查询;有A/B测试经验", "JavaScript"])
def test_a_quote_may_differ_in_spacing_width_and_case(desk, quote):
    paste(desk, GAME)
    desk.tool(
        "growth_save_requirements", posting=demand(desk)["unread"][0], requirements=[need("技能", quote)]
    )
    assert demand(desk)["lacking"][0]["quotes"][0]["quote"] == quote


@pytest.mark.parametrize(
    ("text", "quote"),
    [
        ("1、3年以上数据分析经验；", "3年以上数据分析经验"),
        ("1.3年以上数据分析经验；", "3年以上数据分析经验"),
        ("1. 3+ years of SQL", "3+ years of SQL"),
        ("1. 熟悉 Vue3。\n2. 会写单元测试", "熟悉 Vue3"),
        ("熟练使用 SQL，能独立取数", "熟练使用 SQL。"),
        ("熟练使用 SQL，能独立取数", "“熟练使用 SQL”"),
        ("• Strong SQL skills\n• Python", "- Strong SQL skills"),
        ("You have:\n• SQL\n• Python", "You have: SQL, Python"),
        ("Work with cross-functional teams", "cross\u2011functional teams"),
        ("Own P&amp;L reports", "P&L reports"),
        ("熟悉\u200e留存分析\ufe0f方法", "熟悉留存分析方法"),
        ('Use [dbt](https://x.example/Dbt_(tool) "dbt") daily', "Use dbt daily"),
        ("RequirementsStrong SQL skillsExperience with Python", "Strong SQL skills"),
    ],
)
def test_a_real_quote_is_found_in_a_posting_as_it_was_pasted(desk, text, quote):
    paste(desk, f"{BANK}\n{text}")
    desk.tool(
        "growth_save_requirements", posting=demand(desk)["unread"][0], requirements=[need("技能", quote)]
    )


@pytest.mark.parametrize(
    ("text", "quote"),
    [
        ("13年以上经验", "3年以上经验"),
        ("要求 1.5 年以上经验", "5 年以上经验"),
        ("3-5 年经验", "35 年经验"),
        ("熟悉 C# 开发", "熟悉 C++ 开发"),
        ("Experience with JavaScript", "Experience with Java"),
        ("We use MySQL every day", "SQL every day"),
    ],
)
def test_a_quote_that_changes_a_number_or_cuts_a_name_is_refused(desk, text, quote):
    paste(desk, f"{BANK}\n{text}")
    desk.tool_refused(
        "growth_save_requirements", posting=demand(desk)["unread"][0], requirements=[need("技能", quote)]
    )


@pytest.mark.parametrize("quote", ["精通 Excel", "熟练使用 SQL", "精通…测试经验", "Java", "", "***", "经验"])
def test_a_quote_that_this_posting_does_not_hold_refuses_the_whole_reading(desk, quote):
    paste(desk, GAME, SHOP)
    requirements = [*READINGS[GAME], need("技能", quote, "Z9")]
    refusal = desk.tool_refused(
        "growth_save_requirements", posting=demand(desk)["unread"][0], requirements=requirements
    )
    assert codes(refusal).keys() == {"requirements[2].quote", "requirements[2].capability"}


def test_demand_is_set_against_what_is_claimed_and_what_is_evidenced(market):
    def footings():
        rows = demand(market)["capabilities"]
        return {row["capability"]: (row["claimed"], row["evidenced"], row["footing"]) for row in rows}

    market.post("/self-assessment", scores={"A1": 4, "B1": 2})
    assert footings() == {
        "A1": (4, None, "unproven"),
        "B1": (2, None, "short"),
        "C1": (None, None, "unrated"),
    }
    market.tick("T1", evidence="上线的报表", tier="成果")
    assert footings()["A1"] == (4, 3, "met")
    assert "asked for in 2 of 3; claimed 4, evidenced 3" in market.tool("growth_read_postings")


def test_a_researched_posting_is_the_fetched_page_and_not_the_workers_account_of_it(desk):
    start(desk, postings=True)
    url = "https://jobs.example/1"
    refusal = desk.tool_refused(
        "growth_submit_sources", session="w1", sources=[draft(url)], seen=[{"url": url}]
    )
    assert codes(refusal) == {"sources[0].url": "posting_not_opened"}
    submit(desk, draft(url), seen=[opened(url, BANK)])
    (row,) = desk.get("/postings")["postings"]
    assert desk.get("/posting", id=row["id"])["text"] == BANK
    assert paste(desk, BANK)["repeats"] == 1


def test_a_page_that_is_found_again_after_it_changed_is_the_same_job(desk):
    for worker, text in (("w1", SHOP), ("w2", BANK)):
        start(desk, worker, postings=True)
        submit(desk, draft(title=text[:4]), seen=[opened(text=text)], worker=worker)
        desk.post("/research/remove", topic=desk.get("/postings/search")["latest"]["topic"])
    assert [row["copyOf"] for row in desk.get("/postings")["postings"]] == ["", "数据运营"]


def test_two_jobs_on_one_site_are_not_copies_for_sharing_its_menus(desk):
    start(desk, postings=True)
    menus = "".join(f"栏目{number}，" for number in range(1500))
    for number, text in enumerate((SHOP, BANK)):
        url = f"https://jobs.example/{number}"
        submit(desk, draft(url, title=text.splitlines()[0]), seen=[opened(url, menus + text)])
    assert len(demand(desk)["unread"]) == 2


def propose(desk, *edits):
    desk.tool("growth_propose_plan_for_postings", why="2 份要求 SQL", edits=list(edits))
    return desk.get("/postings")["planOffer"]


def test_a_proposed_change_is_a_diff_until_the_user_applies_it_once(market):
    before = market.stored()["plan.json"]
    replaced = propose(market, {"op": "retire", "id": "T9"})
    offer = propose(market, {"op": "add", **task(2, action="写 SQL")}, {"op": "move", "id": "1.5", "day": 3})
    assert [(line["change"], line["taskId"]) for line in offer["lines"]] == [
        ("changed", "T5"),
        ("added", "T31"),
    ]
    assert market.stored()["plan.json"] == before
    market.refused("/postings/decide", Conflict, proposal=replaced["id"], decision="apply")
    change = market.post("/postings/decide", proposal=offer["id"], decision="apply")["change"]
    assert (change["lines"], change["author"]) == (offer["lines"], "user")
    market.refused("/postings/decide", Conflict, proposal=offer["id"], decision="apply")


def test_a_proposal_passes_the_plan_gate_and_goes_stale_when_its_task_is_finished(market):
    edits = [{"op": "update", "id": "T2", "minutes": 500}]
    assert "edits[0].minutes" in codes(
        market.tool_refused("growth_propose_plan_for_postings", why="加量", edits=edits)
    )
    offer = propose(market, {"op": "retire", "id": "T2"})
    market.tick("T2")
    assert market.get("/postings")["planOffer"]["stale"]
    assert market.refused("/postings/decide", proposal=offer["id"], decision="apply")
    market.post("/postings/decide", proposal=offer["id"], decision="dismiss")
    assert market.get("/postings")["planOffer"] is None


def test_a_model_must_rest_on_requirements_that_were_really_saved(market):
    refusal = market.tool_refused("growth_propose_model_from_postings", **model_draft(["SQL", "区块链"]))
    assert codes(refusal) == {"items[1].covers": "one_of", "items": "model_ungrounded"}


def test_a_model_from_postings_comes_into_force_only_when_the_user_adopts_it(market):
    market.tool("growth_propose_model_from_postings", **model_draft())
    offer = market.get("/postings")["modelOffer"]
    assert [item["count"] for item in offer["items"]] == [2, 2, 1, 1, 0, 0, 0, 0]
    assert offer["archivesPlan"]
    assert market.get("/state")["profile"]["capabilityModel"] is None
    market.post("/postings/decide", proposal=offer["id"], decision="apply")
    state = market.get("/state")
    assert state["profile"]["capabilityModel"]["basedOn"] == [text.splitlines()[0] for text in READINGS]
    assert state["plan"]["phases"] == []
    assert counts(market) == {"N0": 2, "N1": 2, "N2": 1, "N3": 1}
    market.post("/capability-model", discard=True)
    assert counts(market) == {"A1": 2, "B1": 1, "C1": 1}


def test_an_item_that_a_proposed_model_keeps_keeps_its_requirements(market):
    kept = model_draft()
    kept["items"][7]["name"] = next(
        row["name"] for row in demand(market)["capabilities"] if row["capability"] == "A1"
    )
    market.tool("growth_propose_model_from_postings", **kept)
    offer = market.get("/postings")["modelOffer"]
    assert offer["items"][7]["count"] == 1
    market.post("/postings/decide", proposal=offer["id"], decision="apply")
    assert (counts(market)["N7"], demand(market)["lacking"]) == (1, [])
