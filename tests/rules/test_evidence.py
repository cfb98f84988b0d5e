import csv
import io
from datetime import date, timedelta

import icalendar
import pytest

from gw_sidecar.model.problems import NotFound, Refusal

PNG = b"\x89PNG\r\n\x1a\n" + bytes(20)
ZIP = b"PK\x03\x04" + bytes(20)
TABLE = "渠道,留存率\r\n抖音,百分之三十\r\n小红书,百分之四十二\r\n"


@pytest.mark.parametrize(
    ("name", "data", "mime"),
    [
        ("截图.PNG", PNG, "image/png"),
        ("微信图片.jpg", PNG, "image/png"),
        ("", PNG, "image/png"),
        ("数据.csv", TABLE.encode("gbk"), "text/csv"),
        ("notes.md", b"# hi", "text/markdown"),
        ("run.log", "ok".encode("utf-16"), "text/plain"),
        ("analysis.ipynb", b"{}", "application/json"),
        ("code.zip", ZIP, "application/zip"),
        ("表.xlsx", ZIP, "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"),
        ("report.pdf", b"%PDF-1.7", "application/pdf"),
        ("model.pbix", ZIP, "application/octet-stream"),
    ],
)
def test_a_file_is_typed_by_extension_and_content_and_is_evidence_by_itself(planned, name, data, mime):
    entry = planned.upload("T1", name, data)
    assert (entry["images"][0]["mime"], entry["tier"], planned.metrics()["streak"]) == (mime, "自述", 1)
    assert planned.get("/evidence", file=entry["images"][0]["file"]).content.read_bytes() == data


@pytest.mark.parametrize(("name", "data"), [("a.png", b"<script>"), ("a.docx", b"text"), ("a.txt", b"")])
def test_a_file_that_is_not_what_it_claims_is_refused(planned, name, data):
    with pytest.raises(Refusal):
        planned.upload("T1", name, data)
    assert not list(planned.directory.glob("evidence/*"))


@pytest.mark.parametrize("name", ["page.html", "drawing.svg"])
def test_only_raster_images_are_shown(planned, name):
    file = planned.upload("T1", f"C:\\fakepath\\{name}", b"<svg onload=go()>")["images"][0]["file"]
    served = planned.get("/evidence", file=file)
    assert (served.mime, served.download_as) == ("application/octet-stream", name)


def test_only_attachments_can_be_fetched(planned):
    with pytest.raises(NotFound):
        planned.get("/evidence", file="../plan.json")


def test_a_removed_file_waits_in_the_trash(planned):
    file = planned.upload("T1", "a.png", PNG)["images"][0]["file"]
    before = planned.post("/checkin", taskId="T1", tier="成果")["entry"]
    entry = planned.post("/evidence-remove", taskId="T1", file=file)["entry"]
    assert (entry["images"], entry["tier"]) == ([], None)
    assert planned.post("/evidence-restore", taskId="T1", file=file)["entry"] == before


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gbk"])
def test_the_coach_is_told_of_files_and_reads_text_however_it_was_saved(planned, encoding):
    file = planned.upload("T1", "留存.csv", TABLE.encode(encoding))["images"][0]["file"]
    assert file in planned.tool("growth_context", scope="progress")
    assert "| 渠道,留存率\n| 抖音" in planned.tool("growth_context", scope="file", id=file)


@pytest.mark.parametrize(
    ("words", "found"),
    [
        ("留存", ["T1"]),
        ("存", ["T1"]),
        ("ＳＱ 次日", ["T1"]),
        ("joins", ["T2"]),
        ('"留 OR *', []),
        ("留日", []),
    ],
)
def test_the_journal_finds_chinese_and_english_words(planned, words, found):
    planned.tick("T1", evidence="用SQL算了次日留存")
    planned.tick("T2", evidence="Joined two tables")
    assert [entry["taskId"] for entry in planned.get("/journal", q=words)["entries"]] == found


def test_the_heatmap_tells_missed_days_from_rest(planned):
    planned.post("/settings", restDays=[3])
    planned.work(1, 4)
    kinds = [day["kind"] for day in planned.get("/activity")["days"]]
    assert kinds[-5:] == ["free", "active", "missed", "rest", "active"]


def test_a_calendar_entry_is_all_day_and_keeps_its_uid_when_moved(planned):
    def events():
        parsed = icalendar.Calendar.from_ical(planned.get("/calendar.ics").content)
        return {str(event["uid"]).partition("@")[0]: event for event in parsed.walk("VEVENT")}

    title = "把一份很长很长的分析报告，改写成一页纸；" * 5
    planned.tick("T1")
    planned.post("/settings", reminder="20:30")
    planned.post(
        "/plan",
        edits=[
            {"op": "update", "id": "T2", "action": title},
            {"op": "move", "id": "T3", "day": 4},
            {"op": "move", "id": "T2", "day": 3},
        ],
    )
    event = events()["T2"]
    assert (event["summary"], event.start, event.end) == (title, date(2027, 3, 3), date(2027, 3, 4))
    assert event.walk("VALARM")[0]["trigger"].dt == timedelta(hours=20, minutes=30)
    assert ("T1" in events(), "P1-week-1" in events()) == (False, True)


def test_the_spreadsheet_has_a_row_per_task_and_date_and_text_stays_text(planned):
    note = '留存, "次日"\n第二行'
    planned.post("/checkin", taskId="T1", evidence=note)
    planned.go_to(2)
    planned.tick("T1")
    planned.tick("T2", evidence="=1+1")
    content = planned.get("/checkins.csv").content
    rows = list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"), newline="")))
    assert content.startswith(b"\xef\xbb\xbf")
    assert [(row["日期"], row["记录"]) for row in rows] == [
        ("2027-03-01", note), ("2027-03-02", note), ("2027-03-02", "'=1+1"),
    ]  # fmt: skip
