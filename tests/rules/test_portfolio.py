"""What goes into the portfolio, how it stays text, and the figures that résumé writing may use."""

import base64
import re
from html.parser import HTMLParser
from io import BytesIO

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt
from PIL import ExifTags, Image
from PIL.PngImagePlugin import PngInfo

from gw_sidecar.model.proof.figures import figures
from gw_sidecar.operations.portfolio_export import export
from gw_sidecar.operations.portfolio_export.notes import as_html, as_markdown, escaped
from gw_sidecar.operations.sample import Sample
from gw_sidecar.operations.workbench import Caller
from tests.desk import phase, plan, task
from tests.proving import MARKUP, NOTE, project_plan

NOTE_TAGS = "p br hr strong em s code pre a ul ol li blockquote h4 h5 h6 table thead tbody tr th td"


@pytest.fixture
def worked(desk):
    desk.post("/plan", **project_plan())
    desk.tick("T1", evidence=NOTE, tier="成果")
    desk.tick("T2", evidence="还很乱的草稿", tier="过程")
    return desk


def exports(desk):
    return [desk.get(f"/portfolio.{kind}").content.decode() for kind in ("html", "md")]


def picture(size=(3, 2), kind="png", **options):
    data = BytesIO()
    Image.new("RGB", size, "red").save(data, kind, **options)
    return data.getvalue()


def embedded(desk):
    page, twin = (re.findall(r"data:image/\w+;base64,([\w+/=]+)", exported) for exported in exports(desk))
    assert page == twin
    return [base64.b64decode(data) for data in page]


def sizes(desk):
    return [Image.open(BytesIO(data)).size for data in embedded(desk)]


def holds(desk, text):
    page, twin = (text in exported for exported in exports(desk))
    assert page == twin
    return page


def showcase(desk):
    return desk.get("/portfolio")["showcase"]


def bullet(text, *evidence):
    return {"kind": "bullet", "text": text, "evidence": list(evidence)}


def tags(html):
    found, parser = [], HTMLParser()
    parser.handle_starttag = lambda tag, attributes: found.append((tag, dict(attributes)))
    parser.feed(html)
    return found


def trusting_reader(markdown):
    """A Markdown program that runs HTML and follows any link."""
    reader = MarkdownIt("js-default", {"html": True})
    reader.validateLink = lambda url: True
    return reader.render(markdown)


def assert_inert(html, allowed):
    for tag, attributes in tags(html):
        assert tag in allowed, html
        assert attributes.get("href", "#").lower().startswith(("#", "http://", "https://")), html


def test_only_results_go_out_until_the_user_chooses_more(worked):
    worked.upload("T1", "看板.png", picture())
    worked.upload("T1", "工资条.txt", b"9000")
    worked.upload("T2", "草稿.png", picture((5, 5)))
    worked.post("/background", background={"currentJob": "客服主管"})
    worked.tool("growth_save_assessment", report="基础偏弱")
    worked.tool("growth_draft_resume", pieces=[bullet("独立搭建看板", "T1")])
    private = ["还很乱的草稿", "工资条", "客服主管", "基础偏弱", "独立搭建"]
    assert holds(worked, "每个都写明口径")
    assert sizes(worked) == [(3, 2)]
    assert not any(holds(worked, text) for text in private)

    found = showcase(worked)
    parts = [*found["exhibits"], *found["exhibits"][0]["files"], *found["background"], *found["reports"]]
    worked.post("/portfolio", choices={part["key"]: True for part in (*parts, *found["pieces"])})
    assert all(holds(worked, text) for text in private)
    assert sizes(worked) == [(3, 2), (5, 5)]


@pytest.mark.parametrize("kind", ["jpeg", "png", "webp", "gif"])
def test_a_picture_goes_out_upright_and_with_nothing_but_its_pixels(worked, kind):
    exif, text = Image.Exif(), PngInfo()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Model] = 6, "SECRET"
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSLatitude] = (31.0, 14.0, 0.0)
    text.add_text("Author", "SECRET")
    hidden = {"exif": exif, "xmp": b"SECRET", "comment": b"SECRET", "icc_profile": b"SECRET", "pnginfo": text}
    original = picture(kind=kind, **hidden) + b"SECRET"
    file = worked.upload("T1", f"SECRET.{kind}", original)["images"][0]["file"]
    [data] = embedded(worked)
    assert (b"SECRET" in data, dict(Image.open(BytesIO(data)).getexif())) == (False, {})
    assert sizes(worked) == [(3, 2) if kind == "gif" else (2, 3)]
    assert not holds(worked, "SECRET")
    assert worked.get("/evidence", file=file).content.read_bytes() == original


def test_a_wide_picture_is_scaled_down_and_a_broken_one_is_only_named(worked):
    worked.upload("T1", "照片.jpg", picture((4000, 1000), "jpeg"))
    worked.upload("T1", "长图.png", picture((400, 6000)))
    worked.upload("T1", "坏图.png", picture((400, 400))[:200])
    worked.upload("T1", "旧相机.jpg", picture(kind="jpeg", exif=b"Exif\0\0damaged"))
    assert (sizes(worked), holds(worked, "坏图.png")) == ([(2000, 500), (400, 6000), (3, 2)], True)


def test_a_choice_holds_only_for_the_words_that_were_chosen(worked):
    worked.post("/background", background={"currentJob": "客服主管"})
    found = showcase(worked)
    worked.post("/portfolio", choices={p["key"]: True for p in (*found["exhibits"], *found["background"])})
    worked.tool("growth_save_profile", background={"currentJob": "刚被裁员"})
    worked.tick("T1", tier="自述")
    assert (holds(worked, "裁员"), holds(worked, "写明口径"), holds(worked, "草稿")) == (False, False, True)
    worked.post("/reset", kind="progress")
    worked.tick("T2", evidence="不想学了", tier="过程")
    assert not holds(worked, "不想学了")


@pytest.mark.parametrize(
    "change", [{"phases": [phase(1, 7, project="新名字")]}, {"edits": [{"op": "retire", "id": "T1"}]}]
)
def test_the_evidence_of_a_project_that_was_left_out_stays_out_when_the_plan_changes(worked, change):
    worked.post("/portfolio", choices={"evidence:T1": True})
    worked.post("/portfolio", choices={"project:运营看板": False})
    worked.tick("T3", evidence="后来的成果", tier="成果")
    worked.tool("growth_save_plan", **change)
    assert (holds(worked, "写明口径"), holds(worked, "后来的成果")) == (False, False)
    worked.post("/portfolio", choices={part["key"]: True for part in showcase(worked)["projects"]})
    worked.post("/portfolio", choices={"evidence:T1": True})
    assert holds(worked, "写明口径")


def test_leaving_out_a_project_or_a_picture_leaves_out_its_content(worked):
    file = worked.upload("T1", "看板.png", picture())["images"][0]["file"]
    worked.post("/portfolio", choices={f"file:{file}": False})
    assert not holds(worked, "base64")
    worked.post("/portfolio", choices={"project:运营看板": False})
    assert not holds(worked, "每个都写明口径")
    worked.post("/portfolio", choices={"project:运营看板": True})
    assert holds(worked, "每个都写明口径")
    assert worked.refused("/portfolio", choices={"evidence:T3": True}) == {"choices": "portfolio_key_unknown"}


def test_a_choice_does_not_pass_to_a_report_that_takes_its_number(worked):
    worked.tool("growth_save_assessment", report="可以给人看")
    worked.post("/portfolio", choices={showcase(worked)["reports"][0]["key"]: True})
    worked.post("/reset", kind="assessments")
    worked.tool("growth_save_assessment", report="不想给人看")
    assert not holds(worked, "不想给人看")


def test_a_project_takes_its_status_from_the_evidence_linked_to_it(worked):
    def project():
        return showcase(worked)["projects"][0]["status"], showcase(worked)["projects"][0]["tasks"]

    assert project() == ("ready", ["T1"])
    for tasks, status in ((["T1", "T3"], "building"), (["T3"], "planned"), (None, "ready")):
        worked.post("/portfolio-links", project="运营看板", tasks=tasks)
        assert project() == (status, tasks or ["T1"])
    assert worked.refused("/portfolio-links", project="运营看板", tasks=["T9"]) == {
        "tasks[0]": "task_unknown"
    }
    worked.post("/archive")
    assert project() == ("ready", ["T1"])


def test_growth_is_shown_only_as_far_as_the_evidence_goes(worked):
    worked.post("/self-assessment", scores={"A1": 1, "A3": 1})
    worked.post("/self-assessment", scores={"A1": 5, "A3": 5})
    assert showcase(worked)["growth"] == [{"name": "指标体系搭建", "first": 1, "level": 3, "basis": "成果"}]
    assert holds(worked, "1 → 3")


@pytest.mark.parametrize(("level", "shown"), [(2, []), (3, [3])])
def test_a_low_grade_that_is_no_growth_is_not_published(worked, level, shown):
    worked.post("/self-assessment", scores={"A2": level})
    points = [{"能力项": "A2", "分": level}]
    worked.tool("growth_save_assessment", scores={"知识考核": 10}, curvePoints=points)
    assert [row["level"] for row in showcase(worked)["growth"]] == shown


def test_markup_stays_text_in_every_field_of_both_exports(desk):
    first = phase(1, 7, tasks=[task(1, action=MARKUP)], project=MARKUP)
    desk.post("/plan", **plan(phases=[first], portfolio=[{"name": MARKUP, "description": MARKUP}]))
    desk.tick("T1", evidence=f"**留存**\n\n{MARKUP}\n\n![图](http://localhost/x.png)", tier="成果")
    file = desk.upload("T1", '"><iframe>].txt', b"x")["images"][0]["file"]
    desk.post("/background", background={"currentJob": MARKUP})
    desk.post(
        "/resume-pieces",
        pieces=[bullet(MARKUP, "T1"), bullet(MARKUP, "T1") | {"kind": "story", "title": MARKUP}],
    )
    keys = ["piece:W1", "piece:W2", showcase(desk)["background"][0]["key"], f"file:{file}"]
    desk.post("/portfolio", choices=dict.fromkeys(keys, True), name=MARKUP, headline=MARKUP, contact=MARKUP)
    page, twin = exports(desk)
    frame = "html head meta title style body main header section div article span footer h1 h2 h3"
    for html in (page, trusting_reader(twin)):
        assert_inert(html, f"{NOTE_TAGS} {frame}".split())
        assert "<strong>留存</strong>" in html
        assert html.count("&lt;script&gt;") >= 11


FRAGMENTS = [
    *(
        "<b x>",
        "<!--",
        "&lt;i&gt;",
        "<javascript:a>",
        "![",
        "[",
        "]",
        "](javascript:a)",
        "](http://a/<b>)",
        "[a]: ",
    ),
    *(
        "javascript:a",
        "`",
        "```",
        "~~~",
        "\\",
        "!",
        "*",
        "|",
        "\n|-|\n",
        "\n",
        "\n\n",
        "> ",
        "- ",
        "1. ",
        "# ",
    ),
    *("    ", "\t", "\r", "\u2028", "\f", "&#10;", "a"),
]


@settings(max_examples=400)
@given(st.lists(st.sampled_from(FRAGMENTS), max_size=14).map("".join))
def test_no_note_can_bring_live_markup_into_an_export(note):
    for html in (as_html(note), trusting_reader(as_markdown(note))):
        assert_inert(html, NOTE_TAGS.split())
    assert_inert(trusting_reader(escaped(note)), ["p"])


def test_the_markdown_twin_keeps_a_notes_structure():
    note = "# 结论\n\n1. **先**看 `cnt`\n2. [来源](https://example.org/a)\n\n"
    note += "| 甲 | 乙 |\n|---|---|\n| 1 | 2 |\n\n```\na < b\n```"
    assert trusting_reader(as_markdown(note)) == as_html(note)


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("12,000 人，1.2万，１２０００，12k，一万二千人", {"12000"}),
        ("30%，３０％，百分之三十，三成，30 percent，thirty per cent", {"30%"}),
        ("3 倍，三倍，3x，tripled，three-fold", {"3x"}),
        ("5 个百分点，5 percentage points", {"5pp"}),
        ("41.70 和 41.7", {"41.7"}),
        ("节省三万。", {"30000"}),
        ("百万用户，百万级，100 万，a million users", {"1000000"}),
        ("千万级，上万人，三套，twice as fast", {"10000000", "10000", "3", "2x"}),
        ("1. 情境\n2) 任务\n3、行动\n4.5 分，千万不要", {"4.5"}),
        ("10，200", {"10", "200"}),
        ("5 minutes, twenty-five users, 两周", {"5", "25", "2"}),
        ("统一口径，十分清楚，一份报告，第三方，周三个别，one of them, often, someone", set()),
    ],
)
def test_a_figure_is_the_same_however_it_is_written(text, found):
    assert figures(text).keys() == found


@pytest.mark.parametrize(
    "text", ["下跌 42%", "效率提升 4%", "41.7 万次", "转化翻倍", "带领八人团队", "1,340 次"]
)
def test_a_figure_that_the_cited_evidence_lacks_is_refused(worked, text):
    worked.tick("T3", evidence=text)
    assert worked.refused("/resume-pieces", pieces=[bullet(text, "T1")]) == {
        "pieces[0].text": "figure_unfounded"
    }
    worked.tool("growth_draft_resume", pieces=[bullet(text, "T1", "T3")])


def test_a_piece_must_cite_evidence_and_a_tasks_own_text_is_none(worked):
    pieces = [bullet("搭建看板"), bullet("搭建看板了", "T3"), bullet("练习了 2 天", "T2")]
    assert worked.refused("/resume-pieces", pieces=pieces) == {
        "pieces[0].evidence": "citation_needed",
        "pieces[1].evidence": "evidence_absent",
        "pieces[2].text": "figure_unfounded",
    }


def test_a_piece_leaves_the_exports_when_its_evidence_no_longer_holds_its_figures(worked):
    file = worked.upload("T1", "明细.csv", b"day,rows\n29,731\n")["images"][0]["file"]
    for _ in range(2):
        worked.tool("growth_draft_resume", pieces=[bullet("核对 731 行，定义四个指标", "T1")])
    worked.post("/portfolio", choices={"piece:W1": True})
    assert holds(worked, "核对 731 行")
    worked.post("/evidence-remove", taskId="T1", file=file)
    assert [piece["stands"] for piece in showcase(worked)["pieces"]] == [False]
    assert not holds(worked, "核对 731 行")
    assert "no longer" in worked.tool("growth_read_proof", scope="portfolio")


def test_what_the_coach_rewrites_has_to_be_chosen_again(worked):
    worked.tool("growth_draft_resume", pieces=[bullet("搭建看板", "T1")])
    worked.post("/portfolio", choices={"piece:W1": True})
    worked.post("/resume-pieces", pieces=[bullet("亲手搭建看板", "T1") | {"id": "W1"}])
    assert holds(worked, "亲手搭建看板")
    worked.tool("growth_draft_resume", pieces=[bullet("主导搭建看板", "T1") | {"id": "W1"}])
    assert not holds(worked, "搭建看板")


@pytest.mark.parametrize(("language", "label"), [("zh", "这是示例"), ("en", "This is a sample")])
def test_the_samples_portfolio_has_pictures_and_says_that_it_is_a_sample(blank, language, label):
    sample, caller = Sample(blank.workbench), Caller(language=language)
    for kind in ("html", "md"):
        exported = export(sample.open(caller), caller, kind)
        assert (label in exported, exported.count("data:image/png")) == (True, 2)
    sample.close()
