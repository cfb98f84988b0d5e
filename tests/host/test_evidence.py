"""Typed text is never lost, files are evidence, and both can be found again."""

from playwright.sync_api import expect

from .daily import action, button, entry, other_errors, start_plan, undo

NOTE = "留存算出来了\n  第二行"

SEND_FILE = """(target, [type, name]) => {
    const data = new DataTransfer();
    data.items.add(new File(['a,b'], name));
    target.dispatchEvent(type === 'paste'
        ? new ClipboardEvent(type, { clipboardData: data, bubbles: true, cancelable: true })
        : new DragEvent(type, { dataTransfer: data, bubbles: true, cancelable: true }));
}"""


def open_note(page, number):
    button(page, action(number)).click()
    return page.get_by_role("dialog", name=action(number)).get_by_role("textbox", name="证据和笔记")


def test_a_draft_survives_until_it_is_saved_with_its_tier_date_and_time(host, open_window):
    date_of = start_plan(host, day=2)
    window = open_window()
    page = window.open_workbench()
    note = open_note(page, 1)
    note.fill(NOTE)
    page.get_by_role("radio", name="过程").check()

    for composing in ({"isComposing": True}, {"keyCode": 229}):
        for key in ({"key": "Escape"}, {"key": "Enter"}, {"key": "Enter", "ctrlKey": True}):
            note.dispatch_event("keydown", key | composing)
    expect(note).to_have_value(NOTE)

    page.keyboard.press("Escape")
    page.get_by_role("tab", name="成果").click()
    page.reload()
    window.open_workbench()
    expect(page.get_by_text("有草稿未保存")).to_have_count(1)
    expect(open_note(page, 2)).to_have_value("")
    page.keyboard.press("Escape")
    expect(open_note(page, 1)).to_have_value(NOTE)
    button(page, "放弃草稿").click()
    expect(note).to_have_value("")
    button(page, "撤销").click()
    expect(note).to_have_value(NOTE)
    assert entry(host, 1) == {}

    minutes = page.get_by_label("实际用时")
    minutes.fill("半小时")
    button(page, "保存并打卡").click()
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("请填整数")
    minutes.fill("２５")
    button(page, "保存并打卡").click()
    expect(page.get_by_role("dialog")).to_be_hidden()
    expect(page.get_by_text("有草稿未保存")).to_have_count(0)
    saved = {"evidence": NOTE, "tier": "过程", "minutesSpent": 25, "doneDate": date_of(2)}
    assert entry(host, 1).items() >= saved.items()

    open_note(page, 1)
    page.get_by_label("记在哪一天").fill(date_of(1))
    button(page, "保存").click()
    expect(page.get_by_role("dialog")).to_be_hidden()
    assert entry(host, 1).items() >= (saved | {"doneDate": date_of(1), "addedLater": [date_of(1)]}).items()
    assert window.errors == []


def test_a_failed_save_and_a_conflict_both_keep_the_text(host, open_window):
    start_plan(host)
    window = open_window()
    page = window.open_workbench()
    note = open_note(page, 1)
    note.fill(NOTE)

    page.route("**/gw/api/checkin?*", lambda route: route.abort())
    button(page, "只保存").click()
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("没有保存成功")
    expect(note).to_have_value(NOTE)

    def overtake(route):
        host.api.post("/checkin", {"taskId": "T1", "evidence": "另一个窗口写的"})
        route.continue_()

    page.unroute("**/gw/api/checkin?*")
    page.route("**/gw/api/checkin?*", overtake, times=1)
    button(page, "只保存").click()
    expect(page.get_by_role("alert").filter(has_text="在别处被改过")).to_contain_text("另一个窗口写的")
    expect(note).to_have_value(NOTE)
    assert entry(host, 1)["evidence"] == "另一个窗口写的"

    button(page, "两份都保留").click()
    button(page, "只保存").click()
    expect(page.get_by_role("dialog")).to_be_hidden()
    assert entry(host, 1)["evidence"] == f"另一个窗口写的\n\n{NOTE}"
    assert other_errors(window, "ERR_FAILED", "409") == []


def test_files_are_picked_pasted_or_dropped_and_come_back_from_the_trash(host, open_window):
    start_plan(host)
    window = open_window()
    page = window.open_workbench()
    note, dialog = open_note(page, 1), page.get_by_role("dialog")
    picture = page.screenshot(clip={"x": 0, "y": 0, "width": 40, "height": 40})
    with page.expect_file_chooser() as chooser:
        button(page, "添加文件").click()
    chooser.value.set_files(
        [
            {"name": "截图.png", "mimeType": "image/png", "buffer": picture},
            {"name": "假的.pdf", "mimeType": "application/pdf", "buffer": b"not a PDF"},
        ]
    )
    expect(dialog.get_by_role("alert")).to_contain_text("没能添加 假的.pdf")
    note.evaluate(SEND_FILE, ["paste", "粘贴.csv"])
    dialog.get_by_role("heading").first.evaluate(SEND_FILE, ["drop", "拖入.html"])
    expect(dialog.get_by_role("link")).to_have_count(3)
    stored = entry(host, 1)
    assert [file["name"] for file in stored["images"]] == ["截图.png", "粘贴.csv", "拖入.html"]
    assert (host.data_dir / "evidence" / stored["images"][0]["file"]).read_bytes() == picture
    assert stored["tier"] == "自述"
    expect(dialog.locator("img")).to_have_js_property("naturalWidth", 40)
    with page.expect_download() as download:
        dialog.get_by_role("link", name="拖入.html").click()
    assert download.value.path().read_bytes() == b"a,b"

    button(page, "移除 截图.png").click()
    undo(page, "已移到回收站")
    button(page, "移除 粘贴.csv").click()
    button(page, "回收站（1）").click()
    assert [file["name"] for file in entry(host, 1)["trash"]] == ["粘贴.csv"]
    button(page, "找回 粘贴.csv").click()
    expect(button(page, "移除 粘贴.csv")).to_be_visible()
    assert entry(host, 1)["images"] == stored["images"]
    assert other_errors(window, "400") == []


def test_the_journal_finds_all_evidence_and_shows_it_as_harmless_text(host, open_window):
    start_plan(host)
    address = f"{host.url}/pixel.png"
    markup = f"**留存** <img src={address}> ![图]({address}) ![图][r] [点我](javascript:1) a@example.com"
    host.api.post("/checkin", {"taskId": "T1", "done": True, "evidence": f"{markup}\n\n[r]: {address}"})
    host.api.post("/checkin", {"taskId": "T2", "evidence": "漏斗画完了", "tier": "成果"})
    host.api.post("/plan", {"edits": [{"op": "retire", "id": "T2"}]})
    window = open_window()
    page = window.open_workbench()
    page.get_by_role("tab", name="成果").click()
    page.get_by_role("radio", name="日志").click()
    journal = page.get_by_role("region", name="证据日志")
    expect(journal.get_by_role("listitem")).to_have_count(2)
    expect(journal.locator("strong")).to_have_text("留存")
    expect(journal.locator("img")).to_have_count(0)
    assert journal.locator("a[href]").evaluate_all("links => links.every(a => a.protocol === 'http:')")

    page.get_by_role("searchbox").fill("漏斗")
    expect(journal.get_by_role("listitem")).to_have_count(1)
    button(page, action(2)).click()
    expect(page.get_by_role("dialog")).to_contain_text("已移出计划")
    expect(page.get_by_role("dialog")).to_contain_text("漏斗画完了")
    page.keyboard.press("Escape")
    page.get_by_role("radio", name="自述").check()
    button(page, "查看全部").click()
    expect(journal.get_by_role("listitem")).to_have_count(2)

    with page.expect_download() as download:
        page.get_by_role("link", name="导出表格").click()
    assert "漏斗画完了" in download.value.path().read_text("utf-8-sig")
    assert window.errors == []
