"""Our page in the host's settings: the rhythm, backups, repair and the sample."""

from playwright.sync_api import expect

from tests.rig import eventually

from .daily import button, entry, other_errors, start_plan, tick_box, undo


def open_settings(window):
    page = window.open_chat()
    button(page, "账号菜单").click()
    page.get_by_role("menuitem", name="设置").click()
    button(page.get_by_role("dialog"), "成长工作台").click()
    return page


def test_settings_are_stored_as_they_are_chosen_and_the_language_follows_the_host(host, open_window):
    start_plan(host)
    window = open_window(time_zone="Asia/Shanghai")
    page = open_settings(window)
    expect(page.get_by_label("时区")).to_have_value("Asia/Shanghai")
    expect(page.get_by_text(str(host.data_dir))).to_be_visible()
    assert window.accessibility_violations(".gw-settings") == []

    page.get_by_label("每天的学习时间").select_option("90 分钟")
    eventually(lambda: host.document("settings")["dailyMinutes"] == 90)
    undo(page, "已保存")
    page.get_by_role("checkbox", name="周六").check()
    page.get_by_role("checkbox", name="周日").check()
    page.get_by_label("一天从几点开始").select_option("05:00")
    eventually(lambda: host.document("settings")["dayStart"] == 5)
    chosen = {"timeZone": "Asia/Shanghai", "language": "zh", "restDays": [6, 7], "dailyMinutes": 60}
    assert host.document("settings").items() >= chosen.items()

    with page.expect_download() as download:
        page.get_by_role("link", name="下载日历文件").click()
    assert b"BEGIN:VEVENT" in download.value.path().read_bytes()
    assert window.errors == []

    english = open_window(locale="en-US", time_zone="Europe/Paris")
    expect(english.open_workbench().get_by_role("tab", name="Today")).to_be_visible()
    eventually(lambda: host.document("settings")["language"] == "en")
    assert host.document("settings")["timeZone"] == "Asia/Shanghai"


def test_a_restore_is_previewed_and_can_be_undone(host, open_window):
    start_plan(host)
    window = open_window()
    page = open_settings(window)
    with page.expect_download() as download:
        page.get_by_role("link", name="下载完整备份").click()
    host.api.post("/checkin", {"taskId": "T1", "done": True})

    def choose(content):
        with page.expect_file_chooser() as chooser:
            button(page, "选择文件").click()
        chooser.value.set_files({"name": "backup.zip", "mimeType": "application/zip", "buffer": content})

    backup = download.value.path().read_bytes()
    choose(backup[:200])
    expect(page.get_by_role("dialog", name="无法恢复")).to_be_visible()
    page.keyboard.press("Escape")

    choose(backup)
    preview = page.get_by_role("dialog", name="要恢复这份数据吗")
    expect(preview.get_by_role("row", name="已完成").get_by_role("cell")).to_have_text(["1", "0"])
    assert entry(host, 1)["done"]
    button(preview, "恢复").click()
    expect(preview).to_be_hidden()
    assert entry(host, 1) == {}
    undo(page, "已恢复")
    assert entry(host, 1)["done"]
    assert other_errors(window, "400") == []


def test_damaged_data_is_never_shown_as_empty_and_one_click_repairs_it(host, open_window):
    start_plan(host)
    host.api.post("/checkin", {"taskId": "T1", "done": True})
    window = open_window()
    page = window.open_workbench()
    expect(tick_box(page, 1)).to_be_checked()

    (host.data_dir / "progress.json").write_bytes(b"\0" * 100)
    notice = page.get_by_role("alert").filter(has_text="「打卡记录」需要修复")
    expect(notice).to_be_visible()
    expect(tick_box(page, 1)).to_be_hidden()
    notice.get_by_role("button", name="备份修复").click()
    expect(tick_box(page, 1)).to_be_checked()
    expect(notice).to_be_hidden()
    assert entry(host, 1)["done"]
    assert other_errors(window, "503") == []


def test_the_sample_can_be_tried_and_left_without_touching_real_data(host, open_window):
    start_plan(host)
    window = open_window()
    page = open_settings(window)
    button(page, "查看示例").click()
    expect(page.get_by_text("第 45 天，共")).to_be_visible()
    expect(button(page, "和教练聊聊")).to_be_disabled()
    page.get_by_role("checkbox", checked=False).first.click()
    expect(page.get_by_role("alert")).to_contain_text("已打卡")

    button(page, "退出示例").click()
    expect(tick_box(page, 1)).not_to_be_checked()
    assert not (host.data_dir / "progress.json").exists()
    assert window.errors == []
