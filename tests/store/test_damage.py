"""A document that cannot be read never poses as empty, and there is a way back."""

from pathlib import Path

import pytest

from gw_sidecar.model.problems import Unavailable
from gw_sidecar.model.state import DOCUMENTS
from tests.desk import task
from tests.store.support import done, download, edit, load, refused_restore, restarted, restore

DAMAGE = {
    "truncated": (lambda data: data[: len(data) // 2 & ~3].rpartition(b",")[0], "不完整"),
    "empty": (lambda data: b"", "空的"),
    "nul": (lambda data: bytes(len(data)), "空的"),
    "ansi": (lambda data: data.decode().encode("gbk"), "UTF-8"),
    "list": (lambda data: b"[]", "不是成长工作台的数据"),
    "typo": (lambda data: data.replace(b'"done": true', b'"done": "maybe"'), "tasks.T1.done"),
}


@pytest.fixture
def worked(planned):
    """T1 is in a backup, and T2 was ticked after it."""
    planned.work(1, 2, evidence="一条笔记")
    return planned


@pytest.mark.parametrize("kind", DAMAGE)
def test_a_damaged_document_is_kept_refused_and_repaired_from_the_newest_backup(worked, kind):
    spoil, cause = DAMAGE[kind]
    path = worked.directory / "progress.json"
    path.write_bytes(spoilt := spoil(path.read_bytes()))
    desk = restarted(worked)
    assert desk.refused("/checkin", Unavailable, taskId="T3", done=True) == {
        "progress.json": "document_damaged"
    }
    with pytest.raises(Unavailable):
        desk.get("/today")

    [damage] = desk.get("/storage")["damaged"]
    assert cause in damage["message"]
    assert "回到 2027-03-01 12:00 的样子" in damage["loss"]
    assert desk.post("/repair", document="progress")["damaged"] == []
    assert done(desk) == {"T1"}
    assert Path(damage["keptAs"]).read_bytes() == spoilt


def test_damage_while_running_loses_nothing(worked):
    (worked.directory / "progress.json").write_bytes(b"")
    assert worked.get("/storage")["damaged"][0]["backup"]["reason"] == "rescue"
    restarted(worked).post("/repair", document="progress")
    assert done(worked) == {"T1", "T2"}


def test_a_document_mended_by_hand_works_again_at_once(worked):
    path = worked.directory / "progress.json"
    sound = path.read_bytes()
    path.write_bytes(sound[:-9])
    assert worked.get("/storage")["damaged"]
    path.write_bytes(sound)
    assert done(worked) == {"T1", "T2"}


def test_repairing_a_sound_document_changes_nothing(worked):
    before = worked.stored()
    worked.post("/repair", document="progress", empty=True)
    assert worked.stored() == before


def test_with_no_backup_a_document_starts_empty_only_when_asked(blank):
    blank.directory.mkdir()
    (blank.directory / "plan.json").write_text('{"format": 1, "phases": [{"tasks": [{"id": "T41", "act')
    assert blank.refused("/repair", document="plan") == {"empty": "repair_no_backup"}
    blank.post("/repair", document="plan", empty=True)
    assert load(blank, "plan")["nextTaskNumber"] == 42


def test_a_repaired_plan_never_reissues_the_ids_that_it_lost(worked):
    worked.post("/plan", edits=[task(5, op="add", action="后来加的任务")])
    (worked.directory / "plan.json").write_bytes(b"")
    desk = restarted(worked)
    desk.post("/repair", document="plan")
    assert "T31" not in desk.days()
    assert load(desk, "plan")["nextTaskNumber"] == 32


def test_backup_and_restore_work_with_every_document_damaged(worked):
    good = download(worked)
    for name in DOCUMENTS:
        (worked.directory / f"{name}.json").write_text("{")
    desk = restarted(worked)
    assert len(desk.get("/storage")["damaged"]) == len(DOCUMENTS)
    assert download(desk).startswith(b"PK")
    restore(desk, good)
    assert done(desk) == {"T1", "T2"}


def test_a_backup_made_during_damage_does_not_empty_the_document_that_it_lacks(worked):
    path = worked.directory / "progress.json"
    sound = path.read_bytes()
    path.write_text("{")
    partial = download(worked)
    path.write_bytes(sound)
    restore(worked, partial)
    assert done(worked) == {"T1", "T2"}


@pytest.mark.parametrize("stamp", [{"format": 2}, {"version": 7}])
def test_data_of_a_newer_format_is_refused_and_left_untouched(worked, stamp):
    good = download(worked)
    edit(worked, "profile", lambda profile: (profile.pop("format"), profile.update(stamp)))
    too_new = {"profile.json": "document_too_new"}
    assert worked.refused("/checkin", Unavailable, taskId="T3", done=True) == too_new
    assert worked.refused("/repair", Unavailable, document="profile", empty=True) == too_new
    assert refused_restore(worked, good) == too_new
    assert [damage["kind"] for damage in worked.get("/storage")["damaged"]] == ["too-new"]
