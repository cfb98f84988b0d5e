"""A backup holds everything; a restore is checked, all or nothing, and can be undone."""

import json
import stat
import zipfile

import pytest

from gw_sidecar.model.problems import Unavailable
from gw_sidecar.store.folder import Folder
from tests.desk import Desk, task
from tests.store.support import (
    SAMPLES,
    SAVED_AS,
    done,
    download,
    everything,
    load,
    reasons,
    refused_restore,
    restore,
    sample,
    unzipped,
    zipped,
)


@pytest.fixture
def backup(planned):
    planned.tick("T1", evidence="第一行\n第二行")
    planned.upload("T1", "数据.csv", "甲,乙\n".encode())
    for name in ("packs/我的.json", "api-token", "logs/sidecar.log", "workspace/notes.md"):
        (planned.directory / name).parent.mkdir(exist_ok=True)
        (planned.directory / name).write_text("{}")
    return download(planned)


@pytest.fixture
def elsewhere(tmp_path):
    return Desk(tmp_path / "elsewhere")


def node_export():
    data = {path.stem: json.loads(path.read_bytes()) for path in (SAMPLES / "node-6").glob("*.json")}
    return json.dumps({"ok": True, "exported": "2027-03-07", "data": data}, ensure_ascii=False, indent=2)


def test_a_backup_brings_everything_to_another_computer_but_secrets_and_logs(planned, backup, elsewhere):
    restore(elsewhere, backup)
    assert elsewhere.stored() == planned.stored()
    for folder in ("evidence", "packs"):
        assert everything(elsewhere.directory / folder) == everything(planned.directory / folder)
    assert not [
        name for name in unzipped(backup) if name.startswith(("api-token", "logs", "workspace", "backups"))
    ]


def test_a_preview_says_what_would_be_lost_and_changes_nothing(planned, backup):
    planned.tick("T2", "T3", evidence="新笔记")
    planned.upload("T2", "新.txt", b"new")
    before = everything(planned.directory)
    view = restore(planned, backup, preview=True)
    assert everything(planned.directory) == before
    assert view["lost"] == {"tasks": 0, "ticks": 2, "notes": 2, "files": 1, "rounds": 0}
    assert (view["changed"], view["current"]["done"], view["restored"]["done"]) == (["progress"], 3, 1)
    assert "2 次打卡、2 条笔记、1 个附件" in view["summary"][1]


def test_a_restore_can_be_undone_and_the_task_counter_never_falls(planned, backup):
    planned.post("/plan", edits=[task(5, op="add", action="后来加的任务")])
    planned.tick("T31")
    before = planned.get("/export")
    undo = restore(planned, backup)["undo"]
    assert (done(planned), load(planned, "plan")["nextTaskNumber"]) == ({"T1"}, 32)
    planned.post("/restore-backup", id=undo)
    assert planned.get("/export") == before


def test_a_repeated_restore_has_no_second_effect(planned, backup):
    planned.tick("T2")
    restore(planned, backup, request_id="once")
    assert restore(planned, backup)["undo"] is None
    planned.tick("T3")
    restore(planned, backup, request_id="once")
    assert (done(planned), reasons(planned).count("restore")) == ({"T1", "T3"}, 1)


def test_a_restore_is_refused_if_the_data_changed_since_its_preview(planned, backup):
    revision = restore(planned, backup, preview=True)["revision"]
    planned.tick("T2")
    assert refused_restore(planned, backup, revision=revision) == {"revision": "stale_revision"}


def test_a_restore_mends_a_spoilt_attachment(planned, backup):
    [path] = (planned.directory / "evidence").iterdir()
    path.write_bytes(b"")
    restore(planned, backup)
    assert path.read_text("utf-8") == "甲,乙\n"


def test_a_restore_that_cannot_be_saved_leaves_no_attachment_behind(backup, elsewhere, monkeypatch):
    def fail(*_):
        raise OSError(5, "Input/output error")

    monkeypatch.setattr(Folder, "commit", fail)
    with pytest.raises(Unavailable):
        restore(elsewhere, backup)
    assert (elsewhere.stored(), everything(elsewhere.directory / "evidence")) == ({}, {})


@pytest.mark.parametrize("missing", ["progress.json", "archive.json", "evidence/"])
def test_an_archive_that_lacks_a_file_is_refused(planned, backup, missing):
    entries = {name: data for name, data in unzipped(backup).items() if not name.startswith(missing)}
    assert list(refused_restore(planned, zipped(entries)).values()) == ["restore_lacks"]


@pytest.mark.parametrize(
    ("name", "data", "code"),
    [
        ("../outside.txt", b"x", "archive_path"),
        ("/absolute.txt", b"x", "archive_path"),
        ("C:\\drive.txt", b"x", "archive_path"),
        ("evidence\\..\\..\\outside.txt", b"x", "archive_path"),
        ("evidence/deeper/a.txt", b"x", "archive_path"),
        ("evidence/nul.txt", b"x", "archive_path"),
        ("./plan.json", b"{}", "archive_path"),
        ("plan.json", b'{"format": 1, "pha', "restore_damaged"),
        ("plan.json", b'{"format": 2}', "restore_too_new"),
        ("manifest.json", b"[]", "archive_broken"),
    ],
)
def test_an_unsafe_or_unreadable_entry_is_refused(planned, backup, name, data, code):
    assert refused_restore(planned, zipped(unzipped(backup) | {name: data})) == {name: code}


def test_a_link_in_an_archive_is_refused(planned, backup):
    link = zipfile.ZipInfo("evidence/link.txt")
    link.external_attr = stat.S_IFLNK << 16
    assert refused_restore(planned, zipped(unzipped(backup) | {link: b"../api-token"})) == {
        link.filename: "archive_path"
    }


def test_a_download_that_was_cut_short_or_garbled_is_refused(planned, backup):
    planned.tick("T2")
    for data in (backup[:-30], backup.replace("甲,乙".encode(), "丙,丁".encode())):
        assert list(refused_restore(planned, data).values()) == ["archive_broken"]


@pytest.mark.parametrize("data", [b"{}", b'{"data": 1}', b"[]", zipped({"a.txt": b"x"})])
def test_a_file_that_is_no_backup_is_called_so(planned, data):
    assert refused_restore(planned, data) == {"": "restore_unknown"}


@pytest.mark.parametrize(
    ("separator", "litter"), [("/", "__MACOSX/备份/._plan.json"), ("\\", "备份\\desktop.ini")]
)
def test_a_backup_that_was_unpacked_and_packed_again_restores(planned, backup, elsewhere, separator, litter):
    entries = {f"备份/{name}".replace("/", separator): data for name, data in unzipped(backup).items()}
    restore(elsewhere, zipped(entries | {litter: b"x"}))
    assert elsewhere.stored() == planned.stored()


def test_a_data_folder_packed_by_hand_restores(tmp_path, elsewhere):
    elsewhere.go_to(7, hour=22)
    view = restore(elsewhere, zipped(everything(SAMPLES / "node-6")))
    assert elsewhere.get("/export") == sample("node-6", tmp_path).get("/export")
    assert (view["restored"]["files"], view["missingFiles"]) == (2, 0)


EXPORTED_AS = SAVED_AS | {"ANSI on a Chinese system": lambda text: text.encode("gbk")}


@pytest.mark.parametrize("way", EXPORTED_AS)
def test_the_node_editions_export_restores_however_it_was_saved(tmp_path, elsewhere, way):
    elsewhere.go_to(7, hour=22)
    view = restore(elsewhere, EXPORTED_AS[way](node_export()))
    assert (view["source"], view["madeAt"], view["missingFiles"]) == ("node-edition", "2027-03-07", 2)
    restored, in_place = elsewhere.get("/export")["data"], sample("node-6", tmp_path).get("/export")["data"]
    assert all(restored[name] == in_place[name] for name in ("profile", "progress"))
    assert restored["plan"]["phases"] == in_place["plan"]["phases"]


def test_an_export_with_a_damaged_character_gets_a_message_that_names_the_encoding(planned):
    damaged = node_export().encode().replace("过程".encode(), b"\xe8\xbfA\xe7\xa8\x8b", 1)
    assert refused_restore(planned, damaged) == {"": "not_unicode"}


def test_an_export_leaves_alone_what_it_does_not_hold(planned):
    planned.post("/settings", language="en", timeZone="Europe/Paris")
    planned.post("/archive")
    restore(planned, node_export().encode())
    assert (load(planned, "settings")["language"], load(planned, "settings")["dailyMinutes"]) == ("en", 30)
    assert (load(planned, "plan")["id"], load(planned, "revisions")["revisions"]) == ("P2", [])


def test_our_own_export_restores(planned, backup, elsewhere):
    export = planned.get("/export")
    assert restore(elsewhere, json.dumps(export).encode())["source"] == "export"
    assert elsewhere.get("/export") == export


@pytest.mark.parametrize(("written", "start"), [("2027/3/1", "2027-02-27"), ("01/03/2027", None)])
def test_a_date_in_another_form_is_read_if_it_is_clear_and_reported_if_not(elsewhere, written, start):
    export = node_export().replace('"planStart": "2027-03-01"', f'"planStart": "{written}"')
    view = restore(elsewhere, export.encode())
    assert (load(elsewhere, "plan")["planStart"], view["setAside"]) == (start, 0 if start else 1)
