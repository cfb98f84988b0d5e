"""Small, seeded runs of the proofs. `python -m tests.stress` runs them at full size."""

import sys

import pytest

from tests.stress.crashes import SCENARIOS, random_kills, stop_at_every_step
from tests.stress.limits import past_the_limits
from tests.stress.writers import concurrent_writers

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs fork and a cap on address space")


@linux_only
def test_random_kills_lose_no_acknowledged_write(tmp_path):
    assert random_kills(tmp_path / "data", 15)["acknowledged writes"] >= 15


@linux_only
@pytest.mark.parametrize(
    "scenario",
    [name if name == "commit" else pytest.param(name, marks=pytest.mark.slow) for name in SCENARIOS],
)
def test_a_stop_at_any_step_leaves_the_old_data_or_the_new(tmp_path, scenario):
    assert stop_at_every_step(tmp_path, scenario) > 10


@pytest.mark.slow
def test_two_processes_with_many_writers_lose_nothing(tmp_path):
    assert concurrent_writers(tmp_path / "data", writers=4, writes=10) == {"writes kept": 80}


@linux_only
def test_each_limit_is_named_in_its_refusal_under_a_memory_cap(tmp_path):
    assert past_the_limits(tmp_path / "data")


@pytest.mark.slow
def test_generated_requests_cause_no_server_error_and_no_change_after_a_refusal(tmp_path):
    from tests.stress.fuzzing import fuzz

    assert fuzz(tmp_path / "data", cases_each=2)["cases"] > 100
