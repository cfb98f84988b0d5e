"""The daily screens at their edges: a new day, a file that is too large, and a long journal."""

from playwright.sync_api import expect

from tests.desk import task

from .daily import action, button, entry, start_plan, tick_box


def test_a_page_left_open_moves_to_the_new_day_and_keeps_what_is_being_typed(host, open_window):
    host.api.post("/settings", {"timeZone": "Etc/GMT+12"})
    date_of = start_plan(host)
    window = open_window()
    page = window.open_workbench()
    tick_box(page, 1).click()
    button(page, action(2)).click()
    note = page.get_by_role("dialog").get_by_role("textbox", name="证据和笔记")
    note.fill("写到半夜")

    # The two zones are exactly a day apart.
    host.api.post("/settings", {"timeZone": "Etc/GMT-12"})
    expect(page.locator(".gw-header")).to_contain_text("第 2 天，共 30 天")
    expect(page.get_by_role("dialog").locator("input[type=date]")).to_have_value(date_of(2))
    expect(note).to_have_value("写到半夜")
    button(page.get_by_role("dialog"), "只保存").click()
    expect(page.get_by_text("已连续 2 天")).to_be_visible()
    assert [entry(host, n)["checkInDates"] for n in (1, 2)] == [[date_of(1)], [date_of(2)]]
    assert window.errors == []


def test_a_file_one_byte_over_the_limit_is_refused_by_name_and_never_sent(host, open_window, tmp_path):
    start_plan(host)
    files = {tmp_path / "太大.txt": 25 * 2**20 + 1, tmp_path / "正好.txt": 25 * 2**20}
    for path, size in files.items():
        path.write_bytes(b"a" * size)
    window = open_window()
    page = window.open_workbench()
    button(page, action(1)).click()
    page.get_by_role("dialog").locator("input[type=file]").set_input_files(list(files))
    refusal = page.get_by_role("dialog").get_by_role("alert")
    expect(refusal).to_contain_text("没能添加 太大.txt：超过了单个文件 25 MB 的上限")
    expect(button(page, "移除 正好.txt")).to_be_visible()
    assert [file["name"] for file in entry(host, 1)["images"]] == ["正好.txt"]
    assert window.errors == []


def test_the_pages_of_a_long_journal_hold_every_entry_once(host, open_window):
    start_plan(host)
    host.api.post("/plan", {"edits": [{"op": "add", **task(1, action=action(31))}]})
    for number in range(1, 32):
        host.api.post("/checkin", {"taskId": f"T{number}", "evidence": "笔记"})
    window = open_window()
    page = window.open_workbench()
    page.get_by_role("tab", name="成果").click()
    page.get_by_role("radio", name="日志").click()
    journal = page.get_by_role("region", name="证据日志")
    titles = journal.get_by_role("heading", level=3)
    expect(titles).to_have_text([action(number) for number in range(31, 1, -1)])
    button(journal, "更早的").click()
    expect(titles).to_have_text([action(1)])
    expect(titles).to_be_in_viewport()
    expect(button(journal, "更早的")).to_have_count(0)
    assert window.errors == []
