"""The Node edition checked little of what it stored."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gw_sidecar.operations.registry import OPERATIONS
from tests.desk import Desk
from tests.store.support import SAMPLES, done, edit, load, restarted, sample

VIEWS = [op.path for op in OPERATIONS if op.pure and not op.input.model_fields] + ["/journal"]


@pytest.fixture
def old(tmp_path):
    return sample("node-4", tmp_path)


def migrated(desk, name):
    desk.get("/state")
    return load(desk, name)


def edit_task(desk, position, **fields):
    edit(desk, "plan", lambda plan: plan["phases"][0]["tasks"][position].update(fields))


def test_tasks_that_shared_an_id_get_their_own_and_keep_their_tick(old):
    edit_task(old, 4, id="T1")
    assert list(old.days()) == ["T1", "T2", "T7", "T4", "T8"]
    assert done(old) == {"T1", "T2", "T7", "T8"}


def test_an_impossible_start_date_gives_the_plan_day_that_it_gave_before(old):
    edit(old, "plan", lambda plan: plan.update(planStart="2027-02-31"))
    assert old.get("/today")["day"] == 5


def test_a_dependency_on_itself_or_on_nothing_is_set_aside(old):
    edit_task(old, 0, dependsOn="1.1")
    edit_task(old, 1, dependsOn="第 1 天")
    tasks = migrated(old, "plan")["phases"][0]["tasks"]
    assert [(t["dependsOn"], t["legacy"]["dependsOn"]) for t in tasks[:2]] == [([], "1.1"), ([], "第 1 天")]


def test_a_phase_without_days_follows_the_one_before(old):
    edit(old, "plan", lambda plan: plan["phases"].append({"name": "x"}))
    assert migrated(old, "plan")["phases"][2]["days"] == [61, 61]


def test_unknown_fields_survive_and_values_that_do_not_fit_are_kept_as_legacy(old):
    edit(
        old,
        "profile",
        lambda p: p.update(mine={"a": 1}, route="慢慢来", deadline="年底", pending=["猜测", 7]),
    )
    profile = migrated(old, "profile")
    assert (profile["mine"], profile["route"], profile["deadline"]) == ({"a": 1}, "稳妥路线", None)
    assert profile["pending"] == ["猜测"]
    assert profile["legacy"] == {"route": "慢慢来", "deadline": "年底", "pending": ["猜测", 7]}


def test_a_link_that_is_not_a_web_address_is_no_link(old):
    edit(old, "plan", lambda plan: plan.update(resources=[{"name": "讲义", "url": "javascript:void(0)"}]))
    assert migrated(old, "plan")["resources"][0]["url"] == ""


def test_half_an_emoji_does_not_stop_the_migration(old):
    edit(old, "progress", lambda progress: progress["tasks"]["T1"].update(evidence="做完了\ud83d"))
    assert migrated(old, "progress")["tasks"]["T1"]["evidence"] == "做完了?"


@pytest.mark.parametrize(("answer", "minutes", "rest"), [("C", 120, []), ("D", 180, [1, 2, 3, 4, 5])])
def test_the_daily_time_becomes_a_budget_and_rest_days(old, answer, minutes, rest):
    edit(old, "profile", lambda profile: profile["intake"].update(q2=answer))
    assert (migrated(old, "settings")["dailyMinutes"], load(old, "settings")["restDays"]) == (minutes, rest)


def test_a_tick_after_midnight_does_not_end_up_in_the_future(old):
    old.go_to(5, hour=1)
    assert old.get("/today")["today"] == "2027-03-05"


def test_a_self_rating_of_one_item_is_no_whole_round(old):
    edit(old, "assessments", lambda a: a["history"][0].update(curvePoints=a["history"][0]["curvePoints"][:1]))
    assert migrated(old, "assessments")["history"][0]["coverage"] == "定向"


def test_each_review_settles_the_paper_that_it_most_likely_answered(old):
    def reviews(assessments):
        held = [(5, "定向"), (15, "全量"), (16, "定向"), (17, "定向"), (17, "定向")]
        assessments["history"] = [assessments["history"][1] | {"day": day, "coverage": c} for day, c in held]

    edit(old, "assessments", reviews)
    papers = [record["paper"] for record in migrated(old, "assessments")["history"]]
    assert papers == ["week-1", "phase-1", "week-2", "week-3", ""]


@pytest.mark.parametrize(("made_for", "in_force"), [("data-ops", True), ("custom", False)])
def test_a_generated_model_is_in_force_only_for_its_own_slug_and_is_kept_either_way(
    tmp_path, made_for, in_force
):
    old = sample("node-5", tmp_path)
    edit(
        old,
        "profile",
        lambda p: (p.update(targetRoleSlug="data-ops"), p["capabilityModel"].update(forSlug=made_for)),
    )
    assert len(old.get("/state")["catalog"]["activeRole"]["items"]) == (8 if in_force else 20)
    assert len(load(old, "profile")["parkedModels"]) == (0 if in_force else 1)


def test_missing_documents_are_empty_and_leftover_temporary_files_are_ignored(old):
    (old.directory / "progress.json").rename(old.directory / "progress.json.4242.1800000000000.tmp")
    assert (done(old), len(old.days())) == (set(), 5)


def places(node, path=()):
    children = (
        node.items() if isinstance(node, dict) else enumerate(node[:2]) if isinstance(node, list) else ()
    )
    for key, child in children:
        yield (*path, key)
        yield from places(child, (*path, key))


ORIGINAL = json.dumps(
    {path.stem: json.loads(path.read_bytes()) for path in sorted(SAMPLES.glob("node-6/*.json"))}
)
PLACES = [place for place in places(json.loads(ORIGINAL)) if len(place) > 1 and place[-1] != "version"]
ODD = st.sampled_from(
    [None, True, 0, -3, 2.5, 10**12, "", "无", "7", "T1", "0001-01-01", "9999-12-31T23:59:59Z"]
)
JUNK = st.recursive(
    ODD,
    lambda inner: (
        st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(["id", "name", "day"]), inner)
    ),
    max_leaves=3,
)


@settings(max_examples=40)
@given(st.lists(st.tuples(st.sampled_from(PLACES), JUNK), min_size=4, max_size=25))
def test_any_shape_at_all_opens_and_every_view_shows_it(changes):
    documents = json.loads(ORIGINAL)
    for place, value in sorted(changes, key=lambda change: -len(change[0])):
        owner = documents
        for key in place[:-1]:
            owner = owner[key]
        owner[place[-1]] = value
    with TemporaryDirectory() as folder:
        desk = Desk(Path(folder))
        desk.go_to(7)
        for name, document in documents.items():
            Path(folder, f"{name}.json").write_text(json.dumps(document))
        export = desk.get("/export")
        desk = restarted(desk)
        assert desk.get("/export") == export
        for path in VIEWS:
            desk.get(path)
