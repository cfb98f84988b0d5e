"""Saved means on disk, whoever else uses the folder and whatever the disk does."""

import errno
import os
import sys
from pathlib import Path

import pytest

from gw_sidecar.model.problems import Conflict, Unavailable
from gw_sidecar.model.progress import Entry, Progress
from gw_sidecar.operations.documents import Encoder, encode
from gw_sidecar.store import files, folder
from tests.desk import MONDAY
from tests.store.support import SAVED_AS, done, edit, everything, load, restarted


@pytest.fixture
def pauses(monkeypatch):
    waited = []
    monkeypatch.setattr(files.time, "sleep", waited.append)
    return waited


def fail_renames(monkeypatch, target, times=10**6):
    failures, replace = iter(range(times)), Path.replace

    def flaky(source, destination):
        if destination.name == target and next(failures, None) is not None:
            raise PermissionError(errno.EACCES, "Access is denied")
        return replace(source, destination)

    monkeypatch.setattr(Path, "replace", flaky)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems flush by other calls")
def test_a_check_in_is_flushed_before_it_is_renamed_and_its_folder_after(planned, monkeypatch):
    planned.tick("T1")
    steps, fsync, replace = [], os.fsync, Path.replace
    monkeypatch.setattr(os, "fsync", lambda fd: (steps.append(os.fstat(fd).st_ino), fsync(fd)))
    monkeypatch.setattr(Path, "replace", lambda a, b: (steps.append(b.name), replace(a, b)))
    planned.tick("T2")
    file = planned.directory / "progress.json"
    assert steps == [file.stat().st_ino, file.name, planned.directory.stat().st_ino]


def test_documents_that_did_not_change_stay_the_same_objects(planned):
    read = planned.workbench.repository.read
    before = read()
    assert read() is before
    restarted(planned).tick("T1")
    assert read().plan is before.plan
    assert read().revision != before.revision
    assert read().revision == restarted(planned).get("/today")["revision"]


def test_two_windows_keep_both_ticks_and_the_later_edit_of_one_note_conflicts(planned):
    other = restarted(planned)
    other.get("/today")
    planned.tick("T1", evidence="甲")
    other.tick("T2")
    assert done(planned) == {"T1", "T2"}
    late = other.refused("/checkin", Conflict, taskId="T1", evidence="乙", previousEvidence="")
    assert late == {"evidence": "evidence_changed"}


def test_a_stale_revision_is_refused_and_a_retry_has_no_second_effect_even_after_a_restart(planned):
    revision = planned.get("/today")["revision"]
    planned.tick("T1", revision=revision, requestId="once")
    planned.post("/checkin", taskId="T1", done=False)
    again = restarted(planned)
    again.tick("T1", revision=revision, requestId="once")
    assert done(again) == set()
    assert again.refused("/checkin", Conflict, taskId="T2", done=True, revision=revision)


def test_an_edit_by_hand_is_seen_even_with_the_same_size_and_time(planned):
    planned.tick("T1", evidence="aaa")
    path = planned.directory / "progress.json"
    status = path.stat()
    while path.stat().st_ctime_ns == status.st_ctime_ns:
        path.write_bytes(path.read_bytes().replace(b"aaa", b"bbb"))
        os.utime(path, ns=(status.st_atime_ns, status.st_mtime_ns))
    assert planned.get("/task", id="T1")["entry"]["evidence"] == "bbb"


@pytest.mark.parametrize("reads_again", [False, True])
def test_an_edit_by_hand_during_a_write_is_not_overwritten(planned, reads_again):
    repository, edits = planned.workbench.repository, ["手改的目标"]

    def change(state):
        if edits:
            edit(planned, "plan", lambda plan: plan.update(goal=edits.pop()))
        if reads_again:
            repository.read()
        return state.but(plan=state.plan.but(role="新方向"))

    repository.transact(change)
    assert (load(planned, "plan")["goal"], load(planned, "plan")["role"]) == ("手改的目标", "新方向")


def test_unknown_fields_survive_a_write(planned):
    planned.tick("T1")
    edit(planned, "progress", lambda p: (p.update(mine=[1]), p["tasks"]["T1"].update(mood={"a": "好"})))
    planned.tick("T1", evidence="补一句")
    stored = load(planned, "progress")
    assert (stored["mine"], stored["tasks"]["T1"]["mood"]) == ([1], {"a": "好"})


@pytest.mark.parametrize("way", SAVED_AS)
def test_a_document_reads_the_same_however_an_editor_saved_it(planned, way):
    planned.tick("T1", evidence="第一行\n第二行 😀")
    clean = planned.get("/export")
    for path in planned.directory.glob("*.json"):
        path.write_bytes(SAVED_AS[way](path.read_text("utf-8")))
    assert restarted(planned).get("/export") == clean


def test_a_full_disk_is_an_error_and_leaves_every_file_identical(planned, monkeypatch):
    planned.tick("T1")
    before = everything(planned.directory)

    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(files, "_flush", full)
        assert planned.refused("/checkin", Unavailable, taskId="T2", done=True) == {"": "disk_full"}
        assert planned.refused("/plan-start", Unavailable, date="2027-03-02") == {"": "disk_full"}
        assert done(planned) == {"T1"}
    assert everything(planned.directory) == before


def test_a_file_that_a_virus_scanner_holds_for_a_moment_is_saved(planned, monkeypatch, pauses):
    fail_renames(monkeypatch, "progress.json", times=3)
    planned.tick("T1")
    assert (done(restarted(planned)), len(pauses)) == ({"T1"}, 3)


@pytest.mark.parametrize("held", ["plan.json", "revisions.json", "journal.json"])
def test_a_file_that_stays_held_fails_the_whole_commit_within_a_second(planned, monkeypatch, pauses, held):
    before = everything(planned.directory)
    fail_renames(monkeypatch, held)
    assert planned.refused("/plan-start", Unavailable, date="2027-03-02") == {"": "disk_failed"}
    assert everything(planned.directory) == before
    assert planned.get("/today")["planStart"] == "2027-03-01"
    assert 0 < sum(pauses) < 1


def test_a_lock_that_is_never_released_gives_an_error_not_a_hang(planned, monkeypatch):
    monkeypatch.setattr(folder, "LOCK_SECONDS", 0.01)
    other = restarted(planned)
    with planned.workbench.repository.locked():
        assert other.refused("/checkin", Unavailable, taskId="T1", done=True) == {"": "data_busy"}


def test_an_attachment_is_never_overwritten(planned):
    repository = planned.workbench.repository
    repository.add_attachment("a.txt", b"first")
    with pytest.raises(Unavailable):
        repository.add_attachment("a.txt", b"second")
    assert repository.attachment_path("a.txt").read_bytes() == b"first"


@pytest.mark.parametrize("name", ["../plan.json", "..\\plan.json", "", ".", "a\0", "\ud83d", "长" * 200])
def test_only_a_plain_name_finds_an_attachment(planned, name):
    planned.workbench.repository.add_attachment("a.txt", b"first")
    assert planned.workbench.repository.attachment_path(name) is None


def test_a_long_history_is_written_with_the_same_bytes_as_a_short_one():
    entries = {f'T"{n}': Entry(evidence=f'{n}\n  "tasks": {{}}', check_in_dates=[MONDAY]) for n in range(300)}
    progress, encoder = Progress(tasks=entries, mine={"tasks": {}}), Encoder()
    shorter = progress.but(tasks=dict(list(entries.items())[1:]))
    for document in (progress, progress.with_entry('T"7', Entry(done=True)), shorter):
        assert encoder.encode(document) == encode(document)
