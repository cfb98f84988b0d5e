"""Backups are taken without being asked for, and the ones that matter are never thinned away."""

import shutil
from datetime import UTC, datetime, timedelta

from gw_sidecar.store.backups import Backups
from tests.store.support import done, reasons, restarted, unzipped

START = datetime(2027, 3, 1, tzinfo=UTC)


def test_each_day_of_work_gets_one_backup_and_an_idle_day_none(planned):
    planned.tick("T1")
    first_day = len(reasons(planned))
    planned.tick("T2", "T3")
    assert len(reasons(restarted(planned))) == first_day
    for day in (2, 3, 4):
        planned.go_to(day)
        planned.get("/today")
    assert reasons(planned) == ["daily"] * (first_day + 1)


def test_an_empty_folder_gets_no_backup(blank):
    view = blank.get("/storage")
    assert (view["backups"], view["lastGoodBackup"], view["timeZone"]) == ([], None, "Asia/Shanghai")


def test_a_reset_can_be_taken_back(planned):
    planned.tick("T1", "T2")
    planned.post("/reset", kind="progress")
    assert done(planned) == set()
    backup = next(backup for backup in planned.get("/storage")["backups"] if backup["reason"] == "reset")
    planned.post("/restore-backup", id=backup["id"])
    assert done(planned) == {"T1", "T2"}


def test_automatic_backups_hold_the_users_packs_and_no_attachment_or_secret(planned):
    planned.upload("T1", "笔记.txt", b"text")
    (planned.directory / "packs").mkdir()
    (planned.directory / "packs" / "mine.json").write_text("{}")
    (planned.directory / "api-token").write_text("secret")
    planned.go_to(2)
    newest = planned.get("/storage")["lastGoodBackup"]["id"]
    names = unzipped((planned.directory / "backups" / f"{newest}.zip").read_bytes()).keys()
    assert names == {"manifest.json", "packs/mine.json", *planned.stored()}


def test_a_deleted_backup_folder_is_made_again(planned):
    shutil.rmtree(planned.directory / "backups")
    last = planned.get("/storage")["lastGoodBackup"]
    assert (planned.directory / "backups" / f"{last['id']}.zip").exists()


def test_a_failed_backup_is_shown_and_does_not_stop_a_check_in(planned):
    shutil.rmtree(planned.directory / "backups")
    (planned.directory / "backups").write_text("in the way")
    planned.tick("T1")
    view = planned.get("/storage")
    assert (done(planned), view["lastGoodBackup"]) == ({"T1"}, None)
    assert "自动备份没有成功" in view["backupFailure"]


def test_a_backup_that_has_rotted_is_not_called_good(planned):
    newest = planned.get("/storage")["lastGoodBackup"]["id"]
    path = planned.directory / "backups" / f"{newest}.zip"
    data = bytearray(path.read_bytes())
    data[len(data) // 2] ^= 0xFF
    path.write_bytes(data)
    assert planned.get("/storage")["lastGoodBackup"]["id"] != newest


def test_a_good_backup_outlives_fifty_starts_with_damaged_or_empty_data(planned):
    planned.tick("T1", "T2", "T3", evidence="要留住的笔记")
    planned.go_to(2)
    good = planned.get("/storage")["lastGoodBackup"]["id"]
    for start in range(50):
        planned.go_to(2 + start * 3, hour=13)
        text = f'{{"format": 1, "start": {start}' + "}" * (start % 2)
        (planned.directory / "progress.json").write_text(text)
        restarted(planned).get("/storage")
    again = restarted(planned)
    again.post("/restore-backup", id=good)
    assert done(again) == {"T1", "T2", "T3"}


def test_backups_thin_from_daily_to_weekly_to_monthly(tmp_path):
    backups = Backups(tmp_path)
    backups.take("migration", START, {"a.json": b"old"}, [])
    for day in range(1, 200):
        backups.take("daily", START + timedelta(day), {"a.json": b"%03d" % day}, [])
    ages = [199 - (backup.at - START).days for backup in backups.newest_first()]
    assert ages[:15] == list(range(15))
    assert len([age for age in ages if 14 < age <= 91]) in (11, 12)
    assert len([age for age in ages if age > 91]) == 4
    assert ages[-1] == 199


def test_a_clock_that_jumps_does_not_change_which_backup_is_newest(tmp_path):
    backups = Backups(tmp_path)
    backups.take("daily", START + timedelta(999), {"a.json": b"1"}, [])
    later = backups.take("daily", START, {"a.json": b"2"}, [])
    assert (later.at, next(backups.newest_first())) == (START, later)
