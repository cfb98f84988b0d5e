"""Frozen samples of every stored format open whole. A sample is never edited: a new format adds one."""

import json

import pytest

from gw_sidecar.model.problems import Unavailable
from gw_sidecar.model.state import DOCUMENTS
from gw_sidecar.store.backups import Backups
from tests.store.support import (
    SAMPLES,
    SAVED_AS,
    done,
    everything,
    load,
    reasons,
    restarted,
    sample,
    unzipped,
)

VERSIONS = range(1, 7)


@pytest.fixture(params=VERSIONS)
def version(request):
    return request.param


@pytest.fixture
def old(version, tmp_path):
    return sample(f"node-{version}", tmp_path)


def test_the_plan_day_ticks_and_notes_are_the_same(old, version):
    state = old.get("/state")
    assert state["metrics"]["day"] == (9 if version == 6 else 7)
    assert state["metrics"]["completion"] == {"done": 3, "total": 5, "rate": 0.6}
    assert state["metrics"]["evidence"] == {"成果": 0, "过程": 1, "自述": 1, "无证据": 1}
    entries = state["progress"]["tasks"]
    assert (entries["T2"]["evidence"], entries["T2"]["checkInDates"]) == (
        "练习做完了 错了两处",
        ["2027-03-02", "2027-03-03"],
    )
    assert entries["T3"]["evidence"] == "和上一题重复", "the entry of a deleted task stays"


def test_refs_become_ids_and_the_counter_is_above_every_id_seen(old, version):
    plan = old.get("/export")["data"]["plan"]
    assert {task["id"]: task["dependsOn"] for task in plan["phases"][0]["tasks"]} == {
        "T1": [], "T2": ["T1"], "T7": ["T2"], "T4": ["T7"], "T5": [],
    }  # fmt: skip
    assert plan["nextTaskNumber"] == (10 if version == 6 else 8), "a stray file of version 6 names T9"
    assert (plan["phases"][1]["weeks"][0]["week"], plan["portfolio"][0]["name"]) == (3, "完整作品")
    assert (plan["resources"][0]["title"], plan["resources"][0]["type"]) == ("入门讲义", "讲义")


def test_rounds_get_an_id_a_model_their_real_coverage_and_a_paper(old, version):
    state = old.get("/state")
    rating, review = load(old, "assessments")["history"]
    assert (rating["id"], rating["coverage"], review["id"], review["coverage"]) == (
        "R1",
        "全量",
        "R2",
        "定向",
    )
    assert (review["paper"], review["plan"], review["total"]) == ("week-1", "P1", 60)
    assert (
        rating["model"] == review["model"] == state["plan"]["model"] == state["catalog"]["activeRole"]["key"]
    )
    adjustment = review["adjustments"][0]
    assert (adjustment["taskId"], adjustment["action"], adjustment["why"]) == (
        "T4",
        "先只问一个问题",
        "约不到人",
    )
    assert len(state["curve"]) == (7 if version >= 5 else 11)


@pytest.mark.parametrize("version", [5, 6])
def test_files_drafts_and_the_generated_model_are_kept(old):
    state = old.get("/state")
    assert [item["name"] for item in state["catalog"]["activeRole"]["items"]][:2] == ["选题判断", "通读审稿"]
    assert (state["metrics"]["gapWeight"], state["metrics"]["gap"]) == (920, 360 / 920)
    file = old.get("/evidence", file="T4-20270306090000-c3d4.csv")
    assert (file.download_as, file.content.read_text("utf-8")) == (
        "同行意见.csv",
        "意见,处理\n标题太长,已改\n",
    )
    assert (state["progress"]["tasks"]["T4"]["tier"], state["metrics"]["streak"]) == ("自述", 6)
    assert load(old, "assessments")["drafts"]["节点-2"]["answers"] == {"Q1": "能独立推进。\n还有"}


def test_it_happens_once_after_a_backup_of_the_old_bytes(old):
    original = old.stored()
    first = old.get("/storage")["backups"][-1]
    held = unzipped((old.directory / "backups" / f"{first['id']}.zip").read_bytes())
    assert (first["reason"], {name: held[name] for name in original}) == ("migration", original)
    assert all(json.loads(data)["format"] == 1 for data in old.stored().values())
    migrated = everything(old.directory)
    restarted(old).get("/state")
    assert everything(old.directory) == migrated


def test_work_goes_on_afterwards(old):
    old.tick("T4", evidence="接着做")
    old.post("/plan", edits=[{"op": "move", "id": "T5", "day": 13}])
    assert (done(old), old.get("/today")["dailyMinutes"]) == ({"T1", "T2", "T7", "T4"}, 30)


@pytest.mark.parametrize("way", SAVED_AS)
def test_old_documents_read_the_same_however_an_editor_saved_them(tmp_path, way):
    clean, edited = sample("node-6", tmp_path / "a"), sample("node-6", tmp_path / "b")
    for path in edited.directory.glob("*.json"):
        path.write_bytes(SAVED_AS[way](path.read_text("utf-8")))
    assert edited.get("/export") == clean.get("/export")


def test_without_its_backup_the_migration_does_not_start(tmp_path, monkeypatch):
    old = sample("node-6", tmp_path)
    original = old.stored()

    def full(*_):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as patch, pytest.raises(Unavailable):  # noqa: PT012
        patch.setattr(Backups, "take", full)
        old.get("/today")
    assert old.stored() == original
    assert old.get("/today")["day"] == 9


def test_one_damaged_document_holds_up_the_migration_until_it_is_dealt_with(tmp_path):
    old = sample("node-6", tmp_path)
    (old.directory / "assessments.json").write_text('{"history": [')
    assert set(old.refused("/checkin", Unavailable, taskId="T4", done=True).values()) == {"migration_waits"}
    old.post("/repair", document="assessments", empty=True)
    assert (old.get("/today")["day"], done(old)) == (9, {"T1", "T2", "T7"})
    assert "migration" in reasons(old)


def contains(new, old):
    if isinstance(old, dict):
        return all(key in new and contains(new[key], value) for key, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(contains, new, old))
    return new == old


def test_format_1_opens_on_the_same_day_with_the_same_ticks(tmp_path):
    desk = sample("format-1", tmp_path)
    assert (desk.get("/today")["day"], done(desk)) == (7, {"T1", "T4", "T5"})


@pytest.mark.parametrize("name", DOCUMENTS)
def test_each_document_of_format_1_is_read_as_it_is_and_would_be_written_back_whole(tmp_path, name):
    (path,) = SAMPLES.glob(f"format-1*/{name}.json")
    desk = sample(path.parent.name, tmp_path)
    document = desk.workbench.repository.read().documents[name]
    assert desk.stored()[path.name] == path.read_bytes()
    assert contains(document.model_dump(mode="json"), json.loads(path.read_bytes()))
